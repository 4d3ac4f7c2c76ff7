// Which way a lasting effect leans for its holder, for a bot that has no weight for each setting.

import type { Json } from '../../core/data';
import { setting } from '../../effects/settings';
import type { EffectTable, Lasting } from '../../effects/vocabulary';

export function isForGood({ until }: Lasting): boolean {
  return until.every((ending) => ending === 'game-end');
}

/**
 * The setting for the holder, without and with this change. It may lift a penalty, so the printed value is no guide.
 * A change for good is not measured against one that will pass.
 */
export function beforeAndAfter(table: EffectTable, change: Lasting, rule: string): [Json, Json] {
  const { state } = table;
  const { lasting } = state;
  const earlier = lasting.slice(0, lasting.indexOf(change)).filter((each) => isForGood(each) || !isForGood(change));
  // On the table itself, since a spread of it would have another shape, and slow every rule that reads one.
  try {
    state.lasting = earlier;
    const before = setting(table, rule, change.scope.you);
    state.lasting = [...earlier, change];
    return [before, setting(table, rule, change.scope.you)];
  } finally {
    state.lasting = lasting;
  }
}

/**
 * 1 for better, -1 for worse, and 0 for no change or no telling. More of a setting is better, unless it is a `burden`.
 * Abilities are taken to be good, and so is a change for the whole table, which favours no side.
 */
export function leaningOf(table: EffectTable, lasting: Lasting, burdens: readonly string[]): number {
  const { program, vocabulary } = table.scenario;
  // Nobody gains by a game that is abandoned.
  if (lasting.modify?.rule === 'turn-limit') return 0;
  if (!lasting.modify || program.topics.setting(lasting.modify.rule, vocabulary).shared) return 1;
  const { rule, to, by = 0 } = lasting.modify;
  const [before, after] = to === undefined ? [0, by] : beforeAndAfter(table, lasting, rule);
  const moved = Number(after) - Number(before);
  return Math.sign(burdens.includes(rule) ? -moved : moved) || 0;
}
