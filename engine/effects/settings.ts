import { clamp, distinct, type Json } from '../core/data';
import type { TSchema } from '../core/schema';
import { look, metered } from './budget';
import { amountOf, holds } from './evaluate';
import { abilitiesOf, addTableAbilities, type Held, isGranted, standingOf } from './holders';
import type { SettingTopic, Total } from './topics';
import type { EffectTable, Lasting } from './vocabulary';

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
  return topic.heard ? inForce(table, name, topic, player) : topic.printed;
}

/** A setting for something that no player owns, such as a card's ship: only what holds for all changes it. */
export function settingForNobody(table: EffectTable, name: string): Json {
  const topic = table.scenario.program.topics.setting(name, table.scenario.vocabulary);
  const abilities: Held[] = [];
  addTableAbilities(abilities, table, table.state.turn, topic);
  return changed(table, name, topic, abilities, []);
}

function inForce(table: EffectTable, name: string, topic: SettingTopic, player: string): Json {
  if (beingWorkedOut.length > 0 && beingWorkedOut.includes(name)) return topic.printed;
  const everyone =
    topic.shared &&
    (topic.held || topic.ofPowers.length > 0 || table.state.lasting.some(({ modify }) => modify?.rule === name));
  if (!topic.steady || everyone || isGranted(table, topic)) return modified(table, name, topic, player);
  const standing = standingOf(table, player, topic);
  standing.change ??= summed(topic.printed, changesBy(table, name, standing.abilities));
  return withLasting(table, name, topic, standing.change, [player]);
}

function summed(printed: Json, changes: Change[]): Total {
  const total = { to: printed, by: 0 };
  for (const { to, by = 0 } of changes) {
    total.to = to ?? total.to;
    total.by += by;
  }
  return total;
}

function modified(table: EffectTable, name: string, topic: SettingTopic, player: string): Json {
  const { vocabulary } = table.scenario;
  const { shared } = topic;
  const players = shared ? distinct([...vocabulary.playing(table), player]) : [player];
  const abilities = shared
    ? players.flatMap((each, seat) =>
        abilitiesOf(table, each, topic).filter(({ scope }) => !scope.forAll || seat === 0),
      )
    : abilitiesOf(table, player, topic);
  return changed(table, name, topic, abilities, players);
}

/** The printed value under these abilities, and under the lasting changes that hold for all or for `players`. */
function changed(
  table: EffectTable,
  name: string,
  topic: SettingTopic,
  abilities: readonly Held[],
  players: string[],
): Json {
  look(table, table.state.lasting.length);
  const changes = abilities.length > 0 ? changesBy(table, name, abilities) : [];
  return withLasting(table, name, topic, summed(topic.printed, changes), players);
}

function withLasting(table: EffectTable, name: string, topic: SettingTopic, total: Total, players: string[]): Json {
  let { to, by } = total;
  for (const { modify, scope } of table.state.lasting) {
    if (modify?.rule !== name || !(scope.forAll || players.includes(scope.you))) continue;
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
