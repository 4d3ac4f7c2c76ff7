// One setting against the win rate.

import { leaders, sure } from '../../core/data';
import { written } from '../../core/script';
import { joined, quoted } from '../../core/words';
import { endedAlike, noPairs, noTally, type Pairs, type Tally, type Totals } from '../counting/tally';
import { many, percent, rateInWords } from '../figures';
import type { Plan } from '../plan';
import type { Sweep } from '../report';
import { valueAsWritten } from '../vary';
import type { Version } from '../version';
import { givenTo } from './catalogue';
import { onFewChanges, onRivals, pairedIn, stillHiding } from './compare';
import { isOftenAbandoned, meanTurnsOf, onCeiling } from './outcomes';
import { ENOUGH_CHANCES } from './pieces';
import { leaderRateOf, onLeads } from './runaway';
import { barFor, excludesZero, meanOf, NO_DIFFERENCE, pairedDifference, rateOf, standsOut } from './statistics';

type Point = Sweep['points'][number];
/** Whether the games tell two points apart, by a test at `z`. */
type Apart = (one: Point, other: Point, z?: number) => boolean;

function named({ value }: Point): string {
  return quoted(written(value));
}

/** What the differences are measured from. */
export function baselineOf({ baseline }: Pick<Sweep, 'baseline'>): string {
  const value = baseline === undefined ? '' : written(baseline);
  return value === '' || value.length > 40 ? 'the scenario as written' : `${quoted(value)}, the value as written`;
}

function trendOf(
  { path, baseline }: Pick<Sweep, 'path' | 'baseline'>,
  points: Point[],
  pairsOf: (...both: Point[]) => Pairs,
  bar: number,
  obstacle: string | undefined,
): string {
  const sorted = points.toSorted((a, b) => a.winRate.value - b.winRate.value);
  const [worst, best] = [sure(sorted[0], 'a point'), sure(sorted.at(-1), 'a point')];
  if (points.length === 1) return `With ${named(best)} the win rate is ${rateInWords(best.winRate)}.`;
  const extremes = pairsOf(worst, best);
  if (!excludesZero(pairedDifference(extremes, bar))) {
    const clear = points.filter((point) => point.clear);
    if (clear[0]) {
      return `${quoted(path)} matters: the win rate with ${joined(clear.map(named), 'or')} differs from that with ${baselineOf({ baseline })}.${onFewChanges(pairsOf(clear[0]))}`;
    }
    const doubtful = points.filter(({ difference }) => excludesZero(difference)).map(named);
    const more =
      doubtful.length > 0
        ? `The interval for ${joined(doubtful)} misses 0, but among several values luck does that too often. More games would tell.`
        : stillHiding([...points.map(({ difference }) => difference), pairedDifference(extremes)]);
    return `No evidence that ${quoted(path)} changes the win rate over these values. ${obstacle ?? more}`;
  }
  return `${quoted(path)} matters: the win rate runs from ${percent(worst.winRate.value)} with ${named(worst)} to ${percent(best.winRate.value)} with ${named(best)}.${onFewChanges(extremes)}`;
}

/** By the pairs alone, since a value that abandons the long games would otherwise seem to shorten them. */
function onLengths(points: Point[], pairsOf: (...both: Point[]) => Pairs, tests: number): string {
  const sorted = points.toSorted((a, b) => a.meanTurns - b.meanTurns);
  const extremes = points.filter((point) => point === sorted[0] || point === sorted.at(-1));
  const both = [extremes, ...points.map((point) => [point])].find((each) => {
    const gap = meanOf(pairsOf(...each).turns);
    return gap !== undefined && standsOut(gap, 0, tests);
  });
  if (!both) return '';
  const { now, before } = pairedIn(pairsOf(...both));
  const [one, other = 'as written'] = both.map((point) => `with ${named(point)}`);
  return ` It changes the length of games: ${now.meanTurns.toFixed(1)} turns ${one}, against ${before.meanTurns.toFixed(1)} ${other}.`;
}

function onGiven({ ready: { scenario } }: Version, path: string): string {
  const [, card] = /^cards\.([^.]+)\.count$/.exec(path) ?? [];
  const pile = card && givenTo(scenario, card)[0];
  return pile
    ? ` Whatever its count, \`given\` puts this card in ${quoted(pile)}. Take it out there to play without it.`
    : '';
}

function onAbandoned(points: Point[], tallies: Tally[]): string {
  const counts = tallies.flatMap((tally, at) =>
    isOftenAbandoned(tally)
      ? `${tally.abandoned} of ${many(tally.games, 'game')} with ${named(sure(points[at], 'a point'))}`
      : [],
  );
  return counts.length > 0 ? ` The rates leave out abandoned games: ${joined(counts)}.` : '';
}

/** A ruling that never arises, or a card that is never played, is not the same finding as a small effect. */
function onIdle(idle: Point[]): string {
  if (idle.length === 0) return '';
  return ` With ${joined(idle.map(named), 'or')}, no game had another result or length than as written.`;
}

const MOST_PAIRED = 0.9;

/** What stands in the way of evidence, where more games would be the wrong advice. */
function obstacleTo(isIdle: boolean, isThinned: boolean): string | undefined {
  if (isIdle)
    return 'It may not bear on this scenario, or the bots may not use it, so it could still matter to people.';
  if (!isThinned) return undefined;
  return 'Too many games were abandoned to tell: a change counts only the seeds that both values finished, and so is not the gap between their rates.';
}

function adviceOn(target: number, nearest: Point, points: Point[], apart: Apart): string {
  const { low, high } = nearest.winRate;
  // A rival may be as near because it plays alike, or because it is as far off on the other side.
  const reach = Math.abs(nearest.winRate.value - target);
  const gapTo = ({ winRate }: Point): number => Math.max(winRate.low - target, target - winRate.high);
  const across = (point: Point): boolean => (point.winRate.value - target) * (nearest.winRate.value - target) < 0;
  const rivals = points.filter(
    (point) => point !== nearest && (!apart(point, nearest) || (across(point) && gapTo(point) <= reach)),
  );
  const beyond = points.every((point) => !across(point)) && (target < low || target > high);
  return [
    `Nearest to ${percent(target)} is ${named(nearest)}, at ${rateInWords(nearest.winRate)}.`,
    ...(rivals.length > 0 ? [`These games cannot rule out that ${joined(rivals.map(named), 'or')} is nearer.`] : []),
    ...(beyond ? [`Every value tried is ${target < low ? 'above' : 'below'} the target.`] : []),
  ].join(' ');
}

export function sweepOf(
  { request: { vary, target }, version, points: versions }: Plan,
  totals: Totals,
): Sweep | undefined {
  if (!vary) return undefined;
  const main = totals.versions.main ?? noTally();
  const tallies = versions.map((each, at) => (each === version ? main : (totals.versions[at] ?? noTally())));
  // What stands out is picked after the fact, so it must clear the bar for every pair that could have been.
  const compared = versions.length + (versions.includes(version) ? 0 : 1);
  const tests = (compared * (compared - 1)) / 2;
  const bar = barFor(tests);
  const points = vary.values.map((value, at): Point => {
    const [tally, pairs] = [sure(tallies[at], 'a tally'), totals.pairs[at] ?? noPairs()];
    const difference = versions[at] === version ? NO_DIFFERENCE : pairedDifference(pairs);
    const clear = excludesZero(pairedDifference(pairs, bar));
    return {
      value,
      winRate: rateOf(tally.wins),
      difference,
      clear,
      leaderRate: leaderRateOf(tally),
      meanTurns: meanTurnsOf(tally),
      errors: tally.errors,
      abandoned: tally.abandoned,
    };
  });
  // One point alone is set against the version as written.
  const pairsOf = (...both: Point[]): Pairs =>
    totals.pairs[
      both
        .map((point) => points.indexOf(point))
        .sort((a, b) => a - b)
        .join('/')
    ] ?? noPairs();
  const apart: Apart = (one, other, z) => excludesZero(pairedDifference(pairsOf(one, other), z));
  const played = points.filter((_, at) => tallies[at]?.wins.n);
  const swept = { path: vary.path, baseline: valueAsWritten(version, vary.path), points };
  if (played.length === 0) return { ...swept, verdict: 'No game was played to its end.' };
  const idle = played.filter((point) => {
    const at = points.indexOf(point);
    return versions[at] !== version && endedAlike(pairsOf(point), main, tallies[at] ?? main);
  });
  const moved = played.some((one) => one.clear || played.some((other) => other !== one && apart(one, other, bar)));
  const leads = points.map((point, at): [string, Tally] => [`with ${named(point)}`, sure(tallies[at], 'a tally')]);
  if (!versions.includes(version)) leads.push(['as written', main]);
  const varied = versions.filter((each) => each !== version);
  const isIdle = main.wins.n >= ENOUGH_CHANCES && idle.length > 0 && idle.length === varied.length;
  // Seeds that every value abandons only make the run smaller, and more games mend that.
  const isThinned = tallies.some((tally, at) => {
    const paired = totals.pairs[at]?.sums.n ?? 0;
    const finished = Math.max(main.wins.n, tally.wins.n);
    return versions[at] !== version && [main, tally].some(isOftenAbandoned) && paired < MOST_PAIRED * finished;
  });
  if (varied.length === 0 && points.length > 1 && target === undefined)
    return {
      ...swept,
      verdict: 'No difference: every value gives the same game, since bots play no words or pictures.',
    };
  const verdict =
    // In a campaign it may still decide who takes the titles.
    trendOf(swept, played, pairsOf, bar, obstacleTo(isIdle && !version.campaign, isThinned)) +
    (moved ? '' : onRivals(version, varied) || onCeiling([main, ...tallies])) +
    onLeads(leads, tests) +
    onLengths(played, pairsOf, tests) +
    onIdle(idle) +
    onGiven(version, vary.path) +
    onAbandoned(points, tallies);
  if (target === undefined) return { ...swept, verdict };
  const nearest = sure(leaders(played, ({ winRate }) => -Math.abs(winRate.value - target))[0], 'a point');
  return {
    ...swept,
    target: { winRate: target, nearest: nearest.value },
    verdict: `${verdict} ${adviceOn(target, nearest, played, apart)}`,
  };
}
