// What a scenario's goals ask of a bot, beyond the usual game or instead of it.

import type { Goal, Program } from '../../../effects/program';
import { EVERY_TURN } from '../../../lab/bots/counters';

/** The endings that ordinary play already works towards, or against. */
function isUsual({ if: { fact = '', count } = {} }: Goal): boolean {
  return (
    ['delivered.size', 'stage', 'event.deck', 'event.token'].includes(fact) || (count?.player === 'any' && !count.where)
  );
}

/** No move brings it nearer. */
function isDeadline({ when = '', if: condition }: Goal): boolean {
  return condition ? ['round', 'turn-number'].includes(condition.fact ?? '') : EVERY_TURN.includes(when);
}

export function goalsToChase({ goals }: Program): Goal[] {
  return goals.filter((goal) => !isUsual(goal) && !isDeadline(goal));
}

/** Moments and facts that come of gathering coordinate cards. */
const OF_CRYSTALS = /"(find-crystal|deliver|draw)"|delivered|carrying|\.hand|\.bonus/;

/** They are worth their risks unless the game is won in other ways alone. */
export function needsCrystals(program: Program): boolean {
  const wins = program.goals.filter(({ outcome }) => outcome === 'won');
  const rewards = program.abilities.flatMap((number) => program.ability(number).when ?? []);
  if (rewards.includes('deliver') || rewards.includes('find-crystal')) return true;
  return wins.length === 0 || wins.some((goal) => OF_CRYSTALS.test(JSON.stringify([goal.when, goal.if])));
}
