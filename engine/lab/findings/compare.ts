// Two versions on the same seeds.

import { distinct } from '../../core/data';
import { joined, titled } from '../../core/words';
import { endedAlike, noPairs, noTally, type Pairs, type Tally, type Totals } from '../counting/tally';
import { differenceInWords, many, points, rateName } from '../figures';
import type { Comparison, Estimate } from '../report';
import { playAlike } from '../sameness';
import { rivalIn, type Version } from '../version';
import { changesBetween, confoundersBetween } from './changes';
import { endingsOf, isOftenAbandoned, meanTurnsOf, onCeiling } from './outcomes';
import { leadsCompared } from './runaway';
import { excludesZero, meanOf, NO_DIFFERENCE, pairedDifference, rateOf } from './statistics';

export function stillHiding(differences: Estimate[]): string {
  const most = Math.max(...differences.flatMap(({ low, high }) => [-low, high]));
  return `A change of up to ${points(most)} could still be hiding; four times the games would about halve that.`;
}

/** With fewer, the interval is a little too narrow: five results that all go one way pass it, and come by luck once in 16. */
const FEW_CHANGES = 10;

export function onFewChanges({ gained, lost }: Pairs): string {
  return gained + lost < FEW_CHANGES
    ? ` That rests on only ${many(gained + lost, 'game')} with another result, so play more to be sure.`
    : '';
}

function verdictOn(difference: Estimate, pairs: Pairs, against: string, idle: boolean, rival?: string): string {
  const { sums, gained, lost } = pairs;
  const { value, high } = difference;
  if (sums.n === 0) return 'No pair of games was played to its end, so there is nothing to compare.';
  if (excludesZero(difference)) {
    const often = `${value > 0 ? 'more' : 'less'} often than ${against}: ${differenceInWords(difference)}.${onFewChanges(pairs)}`;
    return rival === undefined ? `This version is won ${often}` : `${titled(rival)} wins this version ${often}`;
  }
  if (gained + lost > 0)
    return `No evidence of a difference in the win rate: ${differenceInWords(difference)}. ${stillHiding([difference])}`;
  const found = idle ? ' or length, so the edit may never have come into play' : '';
  return `No evidence of a difference in the win rate: none of ${many(sums.n, 'pair')} had another result${found}. A change of up to ${points(high)} could still be hiding.`;
}

/** Where nearly every game is won, or lost, an edit may show only in how long they take. */
function onLength(turns: Estimate | undefined): string {
  if (!turns || !excludesZero(turns)) return '';
  const [least, mean, most] = [turns.low, turns.value, turns.high]
    .map(Math.abs)
    .sort((a, b) => a - b)
    .map((size) => size.toFixed(1));
  return ` Games are ${mean} turns ${turns.value > 0 ? 'longer' : 'shorter'} (${least} to ${most}).`;
}

function onAbandoned(now: Tally, before: Tally): string {
  if (!isOftenAbandoned(now) && !isOftenAbandoned(before)) return '';
  return ` Abandoned games are left out: ${now.abandoned} of ${many(now.games, 'game')} in this version, and ${before.abandoned} in that.`;
}

function onBroken({ errors: now }: Tally, { errors: before }: Tally): string {
  return now === before ? '' : ` Broken games are left out: ${now} in this version, and ${before} in that.`;
}

function onTables(ways: string[]): string {
  return ways.length > 0 ? ` They also differ in ${joined(ways)}, so this does not show what the pieces alone do.` : '';
}

/** By seat, what `given` sets. */
function givenToSeats({ ready: { scenario } }: Version): string[][] {
  return scenario.players.map((player) =>
    scenario.given.flatMap(({ fact, value }) =>
      fact.startsWith(`${player}.`) ? JSON.stringify([fact.slice(player.length), value]) : [],
    ),
  );
}

/** Whether `given` changes some seats, and not all of them alike. */
function singlesOut(version: Version, other: Version): boolean {
  const before = givenToSeats(other);
  const changes = givenToSeats(version).map((now, seat) => {
    const old = before[seat] ?? [];
    return [now.filter((each) => !old.includes(each)).sort(), old.filter((each) => !now.includes(each)).sort()].join(
      '/',
    );
  });
  return distinct(changes).length > 1;
}

/** "No evidence" would otherwise read as a clean bill for a piece that wins the game for whoever gets it. */
export function onRivals(version: Version, others: Version[]): string {
  const rival = rivalIn(version);
  if (rival === undefined || others.some((other) => singlesOut(version, other))) return '';
  return ` This is ${rateName({ rival })}, which a change that reaches every seat alike need not move, however strong.`;
}

export function pairedIn({ sums, turns, second }: Pairs): Comparison['paired'] {
  const pairs = Math.max(1, sums.n);
  return {
    before: { winRate: second.won / pairs, meanTurns: second.turns / pairs },
    now: { winRate: (second.won + sums.x) / pairs, meanTurns: (second.turns + turns.x) / pairs },
  };
}

export function comparisonOf(
  version: Version,
  other: Version,
  against: string,
  totals: Totals,
  diverging: Comparison['diverging'],
): Comparison {
  const [tally, pairs] = [totals.versions.other ?? noTally(), totals.pairs.other ?? noPairs()];
  const main = totals.versions.main ?? noTally();
  const { gained, lost, examples } = pairs;
  // An interval allows for games that were not played, but the same content gives the same game on any seed.
  const same = gained + lost === 0 && playAlike(version, other);
  const difference = same ? NO_DIFFERENCE : pairedDifference(pairs);
  const turnsDifference = meanOf(pairs.turns);
  const changes = changesBetween(other, version);
  return {
    against,
    changes,
    winRate: rateOf(tally.wins),
    difference,
    turnsDifference,
    verdict: same
      ? `No difference: ${changes.length > 0 ? 'only words and pictures changed, and bots play neither' : 'both versions have the same content'}.`
      : verdictOn(difference, pairs, against, endedAlike(pairs, main, tally), rivalIn(version)) +
        onLength(turnsDifference) +
        onAbandoned(main, tally) +
        onBroken(main, tally) +
        (pairs.sums.n === 0 || excludesZero(difference) ? '' : onRivals(version, [other]) || onCeiling([main, tally])) +
        onTables(confoundersBetween(other, version)),
    lead: leadsCompared(main, tally, same),
    pairs: pairs.sums.n,
    gained,
    lost,
    examples,
    paired: pairedIn(pairs),
    errors: tally.errors,
    abandoned: tally.abandoned,
    endings: endingsOf(other, tally),
    meanTurns: meanTurnsOf(tally),
    diverging,
  };
}
