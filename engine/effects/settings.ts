import { clamp, distinct, has, type Json } from '../core/data';
import type { TSchema } from '../core/schema';
import { look, metered } from './budget';
import { amountOf, holds } from './evaluate';
import { abilitiesOf, addTableAbilities, type Held, standingOf } from './holders';
import { lastingIndex } from './lasting-index';
import type { SettingTopic, Standing, Total } from './topics';
import type { EffectScenario, EffectTable, Lasting } from './vocabulary';

type Change = NonNullable<Lasting['modify']>;

/** Marks a setting that is one value for the whole table, whoever modifies it. */
export function shared<T extends TSchema>(schema: T): T {
  return { ...schema, 'x-table': true };
}

/** Marks a setting that is read only in set-up. */
export function opening<T extends TSchema>(schema: T): T {
  return { ...schema, 'x-setup': true };
}

/** A modifier may read the setting that it changes; it then sees the printed value. */
const beingWorkedOut: string[] = [];

/** A setting as it stands for a player, with every modifier that holds. */
export function setting(table: EffectTable, name: string, player: string): Json {
  const topic = table.scenario.program.topics.setting(name, table.scenario.vocabulary);
  return topic.heard ? inForce(table, topic, player) : topic.printed;
}

/** A game's settings in the order of their schemas, so that its rules can read one with no name to look up. */
export interface NumberedSettings {
  /** Undefined where any content modifies it. */
  settled: (Json | undefined)[];
  settingTopics: (SettingTopic | undefined)[];
}

export function numberedSettings({ program, vocabulary }: EffectScenario): NumberedSettings {
  const settingTopics = Object.keys(vocabulary.settings).map((name) =>
    program.modified.has(name) ? program.topics.setting(name, vocabulary) : undefined,
  );
  return {
    settled: Object.keys(vocabulary.settings).map((name, index) =>
      settingTopics[index] ? undefined : program.rules[name],
    ),
    settingTopics,
  };
}

type NumberedTable = EffectTable & { scenario: NumberedSettings };
type Readers<S> = { [Name in keyof S]: (table: NumberedTable, player?: string) => S[Name] };

/** `setting` as one function for each. The player is the turn's unless stated. */
export function readersOf<S>(schemas: Record<keyof S, TSchema>): Readers<S> {
  const readers = Object.keys(schemas).map((name, index) => {
    const unsettled = (table: NumberedTable, player: string = table.state.turn): Json | undefined => {
      const topic = table.scenario.settingTopics[index];
      return topic && inForce(table, topic, player);
    };
    return [name, (table: NumberedTable, player?: string) => table.scenario.settled[index] ?? unsettled(table, player)];
  });
  return Object.fromEntries(readers);
}

/** A setting for something that no player owns, such as a card's ship: only what holds for all changes it. */
export function settingForNobody(table: EffectTable, name: string): Json {
  const topic = table.scenario.program.topics.setting(name, table.scenario.vocabulary);
  const abilities: Held[] = [];
  addTableAbilities(abilities, table, table.state.turn, topic);
  return changed(table, topic, abilities, []);
}

function inForce(table: EffectTable, topic: SettingTopic, player: string): Json {
  if (!topic.steady) return has(beingWorkedOut, topic.name) ? topic.printed : modified(table, topic, player);
  const standing = standingOf(table, player, topic);
  return standing.value ?? workedOut(table, topic, standing);
}

function workedOut(table: EffectTable, topic: SettingTopic, standing: Standing): Json {
  if (topic.shared && isEveryones(table, topic)) return modifiedByAll(table, topic, standing.you);
  standing.change ??= summed(topic.printed, changesBy(table, topic.name, standing.abilities));
  standing.value = withLasting(table, topic, standing.change, [standing.you]);
  return standing.value;
}

/** Whether one player's pieces or effects may change a shared setting for the others. */
function isEveryones(table: EffectTable, topic: SettingTopic): boolean {
  return topic.held || topic.granted || topic.ofPowers.length > 0 || isChanged(table, topic);
}

/** Whether a lasting effect changes it for anyone. */
function isChanged(table: EffectTable, { name }: SettingTopic): boolean {
  return has(lastingIndex(table).modified, name);
}

function summed(printed: Json, changes: Change[]): Total {
  const total = { to: printed, by: 0 };
  for (const { to, by = 0 } of changes) {
    total.to = to ?? total.to;
    total.by += by;
  }
  return total;
}

function modified(table: EffectTable, topic: SettingTopic, player: string): Json {
  if (topic.shared) return modifiedByAll(table, topic, player);
  const abilities = abilitiesOf(table, player, topic);
  return abilities.length > 0 || isChanged(table, topic) ? changed(table, topic, abilities, [player]) : topic.printed;
}

function modifiedByAll(table: EffectTable, topic: SettingTopic, player: string): Json {
  const players = distinct([...table.scenario.vocabulary.playing(table), player]);
  const abilities = players.flatMap((each, seat) =>
    abilitiesOf(table, each, topic).filter(({ scope }) => !scope.forAll || seat === 0),
  );
  return changed(table, topic, abilities, players);
}

/** The printed value under these abilities, and under the lasting changes that hold for all or for `players`. */
function changed(table: EffectTable, topic: SettingTopic, abilities: readonly Held[], players: string[]): Json {
  look(table, table.state.lasting.length);
  const changes = abilities.length > 0 ? changesBy(table, topic.name, abilities) : [];
  return withLasting(table, topic, summed(topic.printed, changes), players);
}

function withLasting(table: EffectTable, topic: SettingTopic, total: Total, players: string[]): Json {
  let { to, by } = total;
  for (const { modify, scope } of table.state.lasting) {
    if (!modify || modify.rule !== topic.name || !(scope.forAll || players.includes(scope.you))) continue;
    to = modify.to ?? to;
    by += modify.by ?? 0;
  }
  return by === 0 ? to : shifted(to, by, topic.schema);
}

function changesBy(table: EffectTable, rule: string, abilities: readonly Held[]): Change[] {
  const changes: Change[] = [];
  beingWorkedOut.push(rule);
  try {
    metered(() => {
      look(table, abilities.length);
      for (const { number, scope } of abilities) {
        const { modify, if: condition } = table.scenario.program.ability(number);
        if (!holds(table, scope, condition)) continue;
        changes.push({ rule, to: modify?.to, by: amountOf(table, scope, modify?.by ?? 0) });
      }
    });
    return changes;
  } finally {
    beingWorkedOut.pop();
  }
}

/** `by` moves a number, or each number of a list, but never out of the setting's range. */
function shifted(value: Json, by: number, schema: TSchema): Json {
  if (Array.isArray(value)) return value.map((item) => shifted(item, by, schema.items));
  const moved = Number(value) + by;
  return clamp(schema.type === 'integer' ? Math.floor(moved) : moved, schema.minimum, schema.maximum) + 0;
}
