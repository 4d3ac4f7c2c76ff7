import { expect, test } from 'vitest';
import { playRandomGame } from '../../../support/random-games';

// GAMES=20000 runs the long version, and FIRST=n starts from game n.
const GAMES = Number(process.env.GAMES ?? 300);
const FIRST = Number(process.env.FIRST ?? 0);

test(`${GAMES} games of random legal moves keep every property`, { timeout: 1000 * GAMES + 60_000 }, () => {
  const games = Array.from({ length: GAMES }, (_, index) => playRandomGame(FIRST + index));
  const tally = (key) =>
    Object.fromEntries(
      [...new Set(games.map((game) => game[key]))]
        .sort()
        .map((value) => [value, games.filter((game) => game[key] === value).length]),
    );
  if (process.env.GAMES) {
    console.log({
      moves: games.reduce((total, { moves }) => total + moves, 0),
      endings: tally('ending'),
      tables: tally('kind'),
    });
  }
  expect(Object.keys(tally('kind'))).toHaveLength(12);
});
