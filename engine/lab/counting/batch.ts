// Plays a stretch of a run: every version of each game, on the same seed.
import { range } from '../../core/data';
import { playOut } from '../bots/play-out';
import { gamesIn, type Plan, seedOfGame } from '../plan';
import type { Version } from '../version';
import { type Counted, countGame } from './count';
import { Legacy } from './legacy';
import {
  addExample,
  addGame,
  addSeries,
  type CampaignTally,
  noPairs,
  noTally,
  noTotals,
  type Tally,
  type Totals,
} from './tally';

interface Game {
  number: number;
  seed: number;
  bot: string;
}

function countTrials(sums: Tally['wins'], trials: (boolean | undefined)[]): void {
  addSeries(sums, trials.filter(Boolean).length, trials.filter((trial) => trial !== undefined).length);
}

/** `lead` also counts who leads, and plays each game again with no legacy to see what a lead is worth. */
function playCampaign(plan: Plan, version: Version, games: Game[], tally: Tally, lead?: CampaignTally): Counted[] {
  const legacy = new Legacy(version);
  const names = legacy.people().map(({ name }) => name);
  const [kept, fair]: [(boolean | undefined)[], (boolean | undefined)[]] = [[], []];
  const credit = (name: string | undefined, what: 'titles' | 'leads'): void => {
    if (!lead || name === undefined) return;
    const person = lead.people[names.indexOf(name)] ?? { titles: 0, leads: 0 };
    lead.people[names.indexOf(name)] = { ...person, [what]: person[what] + 1 };
  };
  const results = games.map((game, index) => {
    const leader = lead && legacy.leader();
    const counted = countGame(tally, legacy.nextTable(game.seed), game, lead !== undefined);
    const champion = counted.table && legacy.champion(counted.table);
    legacy.record(counted.table, game.seed);
    if (!lead) return counted;
    credit(champion, 'titles');
    lead.games[index] ??= { games: 0, won: 0, led: 0, kept: 0 };
    if (counted.won !== undefined) addGame(lead.games, index, counted.won);
    if (leader === undefined) return counted;
    if (champion !== undefined) {
      kept.push(champion === leader);
      lead.games[index].led++;
      if (champion === leader) lead.games[index].kept++;
    }
    const { table, fault } = playOut(legacy.firstTable(), game.seed, game.bot);
    const without = table && !fault ? legacy.champion(table) : undefined;
    if (without !== undefined) fair.push(without === leader);
    return counted;
  });
  if (lead) {
    countTrials(lead.leader, kept);
    countTrials(lead.fair, fair);
  }
  if (lead && games.length === plan.length) {
    lead.whole++;
    credit(legacy.leader(), 'leads');
  }
  return results;
}

function playSeries(plan: Plan, totals: Totals, key: string, version: Version, games: Game[]): Counted[] {
  totals.versions[key] ??= noTally();
  const tally = totals.versions[key];
  const results = version.campaign
    ? playCampaign(plan, version, games, tally, key === 'main' ? totals.campaign : undefined)
    : games.map((game) => countGame(tally, version.ready.scenario, game, key === 'main'));
  countTrials(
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
