// Plays a stretch of a run: every version of each game, on the same seed.
import { range } from '../../core/data';
import { gamesIn, type Plan, seedOfGame } from '../plan';
import type { Version } from '../version';
import { playCampaign } from './campaign';
import { type Counted, countGame, type Game } from './count';
import { countSeats } from './seats';
import { addExample, addSeries, addTrials, noPairs, noTally, noTotals, type Totals } from './tally';

function playSeries(plan: Plan, totals: Totals, key: string, version: Version, games: Game[]): Counted[] {
  totals.versions[key] ??= noTally();
  const tally = totals.versions[key];
  const results = version.campaign
    ? playCampaign(version, games, games.length === plan.length, tally, key === 'main' ? totals.campaign : undefined)
    : games.map((game) => countGame(tally, version.ready.scenario, game, key === 'main'));
  countSeats(tally, results);
  addTrials(
    tally.wins,
    results.map(({ won }) => won),
  );
  return results;
}

/** A pair is left out if either of its games erred or was abandoned. */
function countPairs(totals: Totals, key: string, these: Counted[], those: Counted[]): void {
  totals.pairs[key] ??= noPairs();
  const pairs = totals.pairs[key];
  let [difference, turns, trials] = [0, 0, 0];
  for (const [index, { won, ref }] of these.entries()) {
    const other = those[index];
    if (won === undefined || other?.won === undefined) continue;
    trials++;
    turns += ref.turns - other.ref.turns;
    pairs.second.turns += other.ref.turns;
    if (other.won) pairs.second.won++;
    if (won === other.won) continue;
    difference += won ? 1 : -1;
    pairs[won ? 'gained' : 'lost']++;
    if (key === 'other') addExample(pairs.examples[won ? 'gained' : 'lost'], ref);
  }
  addSeries(pairs.sums, difference, trials);
  addSeries(pairs.turns, turns, trials);
}

export function playBatch(plan: Plan, from: number, to: number): Totals {
  const { version, other, points, length, bot } = plan;
  const totals = noTotals();
  for (let series = from; series < to; series++) {
    const games = range(gamesIn(plan, series, series + 1)).map((index): Game => {
      const number = series * length + index + 1;
      return { number, seed: seedOfGame(plan, number), bot };
    });
    const main = playSeries(plan, totals, 'main', version, games);
    if (other) countPairs(totals, 'other', main, playSeries(plan, totals, 'other', other, games));
    const swept = points.map((point, at) =>
      point === version ? main : playSeries(plan, totals, `${at}`, point, games),
    );
    for (const [at, results] of swept.entries()) {
      countPairs(totals, `${at}`, results, main);
      for (const [before, earlier] of swept.slice(0, at).entries()) {
        countPairs(totals, `${before}/${at}`, earlier, results);
      }
    }
  }
  return totals;
}
