// Which way a lasting effect leans for its holder, for a bot that has no weight for each setting.

import { type Json, sum } from '../../core/data';
import { setting } from '../../effects/settings';
import type { EffectTable, Lasting } from '../../effects/vocabulary';
import type { Recurring } from './recurring';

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

/** What a game's bot knows of its settings and abilities. */
export interface Leanings {
  /** The settings of which less is better. */
  burdens: readonly string[];
  recurring: Recurring;
}

/** A change for the whole table favours no side, and is taken to be good. */
function leaningOn({ scenario }: EffectTable, rule: string, moved: () => number, { burdens }: Leanings): number {
  // Nobody gains by a game that is abandoned.
  if (rule === 'turn-limit') return 0;
  if (scenario.program.topics.setting(rule, scenario.vocabulary).shared) return 1;
  return Math.sign(burdens.includes(rule) ? -moved() : moved()) || 0;
}

/** -1 if more of them show harm than not. Any other is taken to be good, so that the lab sees it in play. */
export function leaningOfAbilities(table: EffectTable, abilities: readonly number[], leanings: Leanings): number {
  const { program } = table.scenario;
  const each = abilities.map((number) => {
    const { modify } = program.ability(number);
    if (!modify) return Math.sign(leanings.recurring.get(number) ?? 1);
    const { rule, to, by } = modify;
    // An amount that is worked out may go either way.
    if (to === undefined && typeof by !== 'number') return 1;
    return leaningOn(
      table,
      rule,
      () => (to === undefined ? Number(by) : Number(to) - Number(program.rules[rule])),
      leanings,
    );
  });
  return sum(each) < 0 ? -1 : 1;
}

/** 1 for better, -1 for worse, and 0 for no change or no telling. */
export function leaningOf(table: EffectTable, lasting: Lasting, leanings: Leanings): number {
  if (!lasting.modify) return leaningOfAbilities(table, lasting.abilities, leanings);
  const { rule, to, by = 0 } = lasting.modify;
  const moved = (): number => {
    const [before, after] = to === undefined ? [0, by] : beforeAndAfter(table, lasting, rule);
    return Number(after) - Number(before);
  };
  return leaningOn(table, rule, moved, leanings);
}
