// Which way a lasting effect leans for its holder, for a bot that has no weight for each setting.

import type { Json } from '../../core/data';
import { setting } from '../../effects/settings';
import type { EffectTable, Lasting } from '../../effects/vocabulary';

/** The setting for the holder, without and with this change. It may lift a penalty, so the printed value is no guide. */
export function beforeAndAfter(table: EffectTable, lasting: Lasting, rule: string): [Json, Json] {
  const { state } = table;
  const under = (count: number): Json =>
    setting({ ...table, state: { ...state, lasting: state.lasting.slice(0, count) } }, rule, lasting.scope.you);
  const at = state.lasting.indexOf(lasting);
  return [under(at), under(at + 1)];
}

/**
 * 1 for better, -1 for worse, and 0 for no change or no telling. More of a setting is better, unless it is a `burden`.
 * Abilities are taken to be good, and so is a change for the whole table, which favours no side.
 */
export function leaningOf(table: EffectTable, lasting: Lasting, burdens: readonly string[]): number {
  const { program, vocabulary } = table.scenario;
  if (!lasting.modify || program.topics.setting(lasting.modify.rule, vocabulary).shared) return 1;
  const { rule, to, by = 0 } = lasting.modify;
  const [before, after] = to === undefined ? [0, by] : beforeAndAfter(table, lasting, rule);
  const moved = Number(after) - Number(before);
  return Math.sign(burdens.includes(rule) ? -moved : moved) || 0;
}
