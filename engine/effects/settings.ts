import { clamp, distinct, type Json } from '../core/data';
import type { TSchema } from '../core/schema';
import { look, metered } from './budget';
import { amountOf, holds } from './evaluate';
import { abilitiesOf } from './holders';
import type { EffectTable, Lasting } from './vocabulary';

type Change = NonNullable<Lasting['modify']>;

/** A modifier may read the setting that it changes; it then sees the printed value. */
const beingWorkedOut = new Set<string>();

/** A setting as it stands for a player, with every modifier that holds. */
export function setting(table: EffectTable, name: string, player: string): Json {
  const { program, vocabulary } = table.scenario;
  const printed = program.rules[name] as Json;
  if (!program.heard.has(`modify:${name}`) || beingWorkedOut.has(name)) return printed;
  const schema = vocabulary.settings[name] as TSchema;
  beingWorkedOut.add(name);
  try {
    const changes = metered(() =>
      changesTo(table, name, schema['x-table'] ? distinct([...vocabulary.playing(table), player]) : [player]),
    );
    const base = changes.findLast(({ to }) => to !== undefined)?.to ?? printed;
    const by = changes.reduce((total, change) => total + (change.by ?? 0), 0);
    return by === 0 ? base : shifted(base, by, schema);
  } finally {
    beingWorkedOut.delete(name);
  }
}

function changesTo(table: EffectTable, name: string, players: string[]): Change[] {
  const changes: Change[] = [];
  for (const [seat, player] of players.entries()) {
    const abilities = abilitiesOf(table, player, `modify:${name}`);
    look(table, abilities.length + table.state.lasting.length);
    for (const { number, scope } of abilities) {
      const { modify, if: condition } = table.scenario.program.ability(number);
      if (modify?.rule !== name || (scope.forAll && seat > 0) || !holds(table, scope, condition)) continue;
      changes.push({ rule: name, to: modify.to, by: amountOf(table, scope, modify.by ?? 0) });
    }
  }
  for (const { modify, scope } of table.state.lasting) {
    if (modify?.rule === name && (scope.forAll || players.includes(scope.you))) changes.push(modify);
  }
  return changes;
}

/** `by` moves a number, or each number of a list, but never out of the setting's range. */
function shifted(value: Json, by: number, schema: TSchema): Json {
  if (Array.isArray(value)) return value.map((item) => shifted(item, by, schema.items));
  const moved = Number(value) + by;
  return clamp(schema.type === 'integer' ? Math.floor(moved) : moved, schema.minimum, schema.maximum) + 0;
}
