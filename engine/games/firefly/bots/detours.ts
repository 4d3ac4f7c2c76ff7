// The errands to abilities that can only be used in some sectors.
import type { Random } from '../../../core/random';
import type { Errand } from './choice';
import { Outlook } from './outlook';
import { cardMoves, tryEach } from './trials';
import { WEIGHTS } from './weights';

/** Of the sectors where it could use something, it tries the nearest few. */
const MOST_DETOURS = 4;

export function detours(outlook: Outlook, random: Random): Errand[] {
  const { table, player, memory, study, ship } = outlook;
  if (!study.activated || table.state.now.flight) return [];
  const usableHere = cardMoves(table, player).map(({ arg }) => arg);
  const steps = study.steps[study.numbers.get(ship.at) as number] as number[];
  return study.sectors
    .flatMap(({ id, name }, number) => {
      const there = outlook.supposing({ at: id });
      const moves = cardMoves(there, player).filter(({ arg }) => !usableHere.includes(arg));
      return moves.length === 0 ? [] : { id, name, there, moves, away: steps[number] as number };
    })
    .sort((a, b) => a.away - b.away)
    .slice(0, MOST_DETOURS)
    .map(({ id, name, there, moves }) => {
      const [untried = 0, ...worths] = tryEach(
        { outlook: new Outlook(there, player, memory), goal: undefined, random },
        [undefined, ...moves],
      );
      const worth = Math.min(Math.max(...worths) - untried, outlook.turn * WEIGHTS.win);
      return { sites: [id], worth, tries: 1, aim: () => `use an ability at ${name}` };
    });
}
