// How games ended, how long they took, and who did best.
import { distinct, sum } from '../core/data';
import { titled } from '../core/words';
import { catalogueOf } from './catalogue';
import { allUnlocked } from './legacy';
import type { Advantage, Ending, Report } from './report';
import { wilson } from './statistics';
import { inOrder, partsOf, type Tally } from './tally';
import type { Version } from './version';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'];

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

export function advantagesOf(version: Version, { seats }: Tally): Report['advantages'] {
  const catalogue = catalogueOf(version);
  const { players } = version.ready.scenario;
  const keys = distinct([...players.map((player) => `seat/${player}`), ...inOrder(seats).map(([key]) => key)]);
  const rowsOf = (kind: string): Advantage[] =>
    keys.flatMap((key) => {
      const [[ofKind, id], seat] = [partsOf(key), seats[key]];
      if (ofKind !== kind || !seat) return [];
      const name = kind === 'order' ? ORDINALS[Number(id) - 1] : catalogue.get(key)?.piece.name;
      const championRate = seat.contests > 0 ? wilson(seat.titles, seat.contests) : undefined;
      return [{ name: name ?? titled(id), games: seat.games, winRate: wilson(seat.won, seat.games), championRate }];
    });
  return distinct(['seat', 'order', ...keys.map((key) => partsOf(key)[0])])
    .map((kind) => ({ title: kind === 'order' ? 'Turn order' : titled(kind), rows: rowsOf(kind) }))
    .filter(({ rows }) => rows.length > 0);
}
