// What the lab counts. Every figure is a whole number and every example the earliest of its kind,
// so tallies merge exactly in any order, and their size does not grow with the games.

import type { Fault } from '../bots/play-out';
import { MOST_USES } from '../bots/trials';
import type { GameRef } from '../report';

export const EXAMPLES = 3;
/** Other pieces may have taken a few of a turn's uses. */
export const SPREE = MOST_USES - 5;

export interface Wins {
  games: number;
  won: number;
}

/** A total, `x`, over `n` trials. The squares are of each series' own totals, since a campaign's games go together. */
export interface Sums {
  n: number;
  x: number;
  nn: number;
  xx: number;
  xn: number;
}

export interface PieceTally {
  cameUp: number;
  usedIn: number;
  times: number;
  /** For a card, the games in which one of its abilities fired. A shard may lack it. */
  firedIn?: number;
  /** By how many pieces of its group came up in the same game or, among rivals, for the same player; and by era. */
  byCompany: Record<string, Wins>;
  /** Games in which it was used, and games in which it only came up. */
  uses: GameRef[];
  examples: GameRef[];
  /** Games in which it was used `SPREE` times in one turn. */
  spreesIn: number;
  sprees: GameRef[];
}

/** In an ending's key, in place of `won`, where the goal's `winners` found nobody. */
export const UNCLAIMED = 'unclaimed';

/** One version's games. Of those beside the first version, only the plain totals and endings are kept. */
export interface Tally {
  games: number;
  errors: number;
  abandoned: number;
  decisions: number;
  /** Games that erred or were abandoned are no trials. */
  wins: Sums;
  /** In campaigns, the titles that were at stake while one person led, and those that the leader took. */
  leader: Sums;
  /** By `outcome/reason`. */
  endings: Record<string, { games: number; examples: GameRef[] }>;
  /** By turns, of the games that were trials. */
  lengths: Record<string, Wins>;
  faults: Record<string, { games: number; examples: (GameRef & { fault: Fault })[] }>;
  /** By `seat/red`, `order/1` or `pilot/jack`. The trials of `titles` are the games that had a champion. */
  seats: Record<string, { wins: Sums; titles: Sums }>;
  /** By `red/pilot/jack`, the games in which a seat went with a row of `seats`. */
  pairings: Record<string, number>;
  /** By `layer/place`. */
  heat: Record<string, number>;
  /** By `kind/id`. */
  pieces: Record<string, PieceTally>;
  /** By `group/size`, the games in which that many of a deck, or of another kind of piece, came up. */
  companies: Record<string, Wins>;
  /** By `deck/dealt`, the games whose set-up dealt that many of a deck; and by `card/dealt`, those in which a card was early. */
  deals: Record<string, Wins>;
  early: Record<string, Wins>;
}

/** Two versions on the same seeds. `x` is the first one's wins less the second's. */
export interface Pairs {
  sums: Sums;
  /** The same for the turns that they took. */
  turns: Sums;
  gained: number;
  lost: number;
  /** The second one's own totals over these pairs. */
  second: { won: number; turns: number };
  examples: { gained: GameRef[]; lost: GameRef[] };
}

export interface CampaignTally {
  /** Those that were played to their full length. */
  whole: number;
  /** By game of the campaign, from 0. `led` counts the titles that were at stake while one person led. */
  games: Record<string, Wins & { led: number; kept: number }>;
  /** By their place in the campaign's list. */
  people: Record<string, { titles: Sums; leads: number }>;
  /** The titles that the leader took on the same seeds with no legacy. */
  fair: Sums;
}

export interface Totals {
  /** By `main`, `other`, or a sweep's point from 0. */
  versions: Record<string, Tally>;
  /** By `other`; by a point, against the main version; or by two points, as `0/1`. */
  pairs: Record<string, Pairs>;
  campaign: CampaignTally;
}

export function noSums(): Sums {
  return { n: 0, x: 0, nn: 0, xx: 0, xn: 0 };
}

export function addSeries(sums: Sums, x: number, n: number): void {
  sums.n += n;
  sums.x += x;
  sums.nn += n * n;
  sums.xx += x * x;
  sums.xn += x * n;
}

/** One series, in which `undefined` is no trial. */
export function addTrials(sums: Sums, trials: (boolean | undefined)[]): void {
  addSeries(sums, trials.filter(Boolean).length, trials.filter((trial) => trial !== undefined).length);
}

/** Whether every pair had the same result after as many turns, and no game was abandoned or broke in one version alone. */
export function endedAlike({ sums, turns, gained, lost }: Pairs, ...versions: Tally[]): boolean {
  return sums.n > 0 && gained + lost === 0 && turns.xx === 0 && versions.every(({ wins }) => wins.n === sums.n);
}

export function addGame(table: Record<string, Wins>, key: string | number, won: boolean): void {
  table[key] ??= { games: 0, won: 0 };
  table[key].games++;
  if (won) table[key].won++;
}

/** Games are played in order, so the first few are the earliest. */
export function addExample<T extends GameRef>(examples: T[], example: T): void {
  if (examples.length < EXAMPLES) examples.push(example);
}

export function noTally(): Tally {
  const tables = { endings: {}, lengths: {}, faults: {}, seats: {}, pairings: {}, heat: {}, pieces: {}, companies: {} };
  const totals = { games: 0, errors: 0, abandoned: 0, decisions: 0, wins: noSums(), leader: noSums() };
  return { ...totals, ...tables, deals: {}, early: {} };
}

export function noPairs(): Pairs {
  const [second, examples] = [
    { won: 0, turns: 0 },
    { gained: [], lost: [] },
  ];
  return { sums: noSums(), turns: noSums(), gained: 0, lost: 0, second, examples };
}

export function noPiece(): PieceTally {
  return { cameUp: 0, usedIn: 0, times: 0, firedIn: 0, byCompany: {}, examples: [], uses: [], spreesIn: 0, sprees: [] };
}

export function noTotals(): Totals {
  return { versions: {}, pairs: {}, campaign: { whole: 0, games: {}, people: {}, fair: noSums() } };
}

/** Adds `more` to `totals`, and may take parts of it over. */
export function merge<T extends object>(totals: T, more: T): T {
  const into = totals as Record<string, unknown>;
  for (const [key, value] of Object.entries(more)) {
    const old = into[key];
    if (!Object.hasOwn(into, key)) into[key] = value;
    else if (typeof old === 'number') into[key] = old + value;
    else if (Array.isArray(old)) into[key] = [...old, ...value].sort((a, b) => a.number - b.number).slice(0, EXAMPLES);
    else merge(old as object, value);
  }
  return totals;
}

/** A table in the order of its keys, since the order in which they were met depends on who played what. */
export function inOrder<T>(table: Record<string, T>): [string, T][] {
  return Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** `card/foam-armour` as its two parts. */
export function partsOf(key: string): [string, string] {
  const slash = key.indexOf('/');
  return [key.slice(0, slash), key.slice(slash + 1)];
}
