// How games ended, and how long they took.
import { sum } from '../core/data';
import { titled } from '../core/words';
import { allUnlocked } from './legacy';
import type { Ending, Report } from './report';
import { inOrder, partsOf, type Tally } from './tally';
import type { Version } from './version';

/** Commonest first. */
export function endingsOf(version: Version, { endings }: Tally): Ending[] {
  const goals = [version.ready, allUnlocked(version)].flatMap(({ scenario }) => scenario.program.goals);
  const all = inOrder(endings).map(([key, { games, examples }]): Ending => {
    const [outcome, reason] = partsOf(key);
    const goal = goals.find(({ id }) => id === reason);
    return { outcome, reason, text: goal?.text ?? `${goal?.name ?? titled(reason)}.`, games, examples };
  });
  return all.sort((a, b) => b.games - a.games);
}

export function lengthsOf({ lengths }: Tally): Report['lengths'] {
  return Object.entries(lengths).map(([turns, { games, won }]) => ({ turns: Number(turns), won, other: games - won }));
}

export function meanTurnsOf(tally: Tally): number {
  const turns = sum(lengthsOf(tally).map((each) => each.turns * (each.won + each.other)));
  return turns / Math.max(1, tally.games - tally.errors);
}
