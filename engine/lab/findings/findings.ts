// Totals as a report.

import { baseName } from '../../content/files';
import type { Problem } from '../../content/problem';
import { distinct, listOf } from '../../core/data';
import { oncePer } from '../../core/once';
import { joined, quoted } from '../../core/words';
import { lintProblems } from '../../lints';
import { endingAtOnce } from '../../lints/ends-at-once';
import { textProblems } from '../../text/proof';
import { RANDOM } from '../bots/bots';
import { inOrder, noTally, type Tally, type Totals } from '../counting/tally';
import { many } from '../figures';
import type { Plan } from '../plan';
import type { Broken, Comparison, Report } from '../report';
import { allUnlocked } from '../unlocks';
import { rivalIn, type Version } from '../version';
import { advantagesOf } from './advantages';
import { comparisonOf } from './compare';
import { flagsOnGoals, ownGoalsOf } from './goals';
import { heatOf } from './heat';
import { endingsOf, lengthsOf, meanTurnsOf } from './outcomes';
import { piecesOf } from './pieces';
import { campaignOf } from './runaway';
import { rateOf } from './statistics';
import { sweepOf } from './sweep';

/** All that a host has gathered so far. */
export interface Gathered {
  totals: Totals;
  seconds: number;
  cancelled?: boolean;
  /** Missing until every saved playtest has been tried. */
  diverging?: Comparison['diverging'];
  /** In the order of `brokenIn`. */
  playtests?: Broken['playtest'][];
}

/** Commonest first. A sweep's faults count if the scenario as written does not have them too. */
export function brokenIn({ points }: Plan, { versions }: Totals): Broken[] {
  const found = new Map<string, Broken>();
  for (const point of [undefined, ...points.keys()]) {
    for (const [key, { games, examples }] of inOrder(versions[point ?? 'main']?.faults ?? {})) {
      if (found.has(key) || !examples[0]) continue;
      const { fault, ...example } = examples[0];
      found.set(key, { ...fault, games, example: { ...example, point } });
    }
  }
  return [...found.values()].sort((a, b) => b.games - a.games);
}

const mismatchesIn = oncePer((version: Version): Problem[] =>
  textProblems(allUnlocked(version)).filter(({ code }) => code === 'text-mismatch'),
);

/** A rule writer would otherwise take the figures for those of the cards as they read. */
function onMismatches({ version, other, request }: Plan): string | false {
  const [own, others] = [mismatchesIn(version), other ? mismatchesIn(other) : []];
  const filesOf = (found: Problem[]): string => joined(distinct(found.map(({ span }) => baseName(span.file))));
  const there = `${many(others.length, 'place')} in ${request.against?.name ?? filesOf(others)}`;
  const differ = "Bots play a piece's effect and not its text, and the two differ in";
  if (own.length === 0) return others.length > 0 && `${differ} ${there}.`;
  const also = others.length > 0 ? ` They differ in ${there}.` : '';
  return `${differ} ${many(own.length, 'place')}. Open or check ${filesOf(own)} to see where.${also}`;
}

const endingOf = oncePer(({ ready }: Version): string[] => listOf(endingAtOnce(ready.scenario, 0)));

/** The games must bear it out: the bots' answers, other seeds or a campaign's record may avoid it. */
function onEndingAtOnce(version: Version, { lengths }: Tally): string[] {
  const turns = Object.keys(lengths).map(Number);
  if (turns.length === 0 || turns.some((each) => each > 1)) return [];
  return endingOf(version).map(
    (reason) => `${quoted(reason)} ends the game before anyone has moved. Change that goal, or how the game starts.`,
  );
}

function caveatsOn(plan: Plan, tally: Tally, { diverging, cancelled }: Gathered): string[] {
  const { bot, version, request } = plan;
  const left = tally.errors + tally.abandoned;
  const caveats = [
    ...lintProblems(version.ready).map(({ code, message }) => code === 'unwinnable' && message),
    ...onEndingAtOnce(version, tally),
    onMismatches(plan),
    bot === RANDOM
      ? 'The random bot finds broken content, but says little about how people would fare.'
      : (version.definition.lab?.caveats?.bots ?? 'Bots are not people. Trust a difference more than a rate.'),
    bot !== RANDOM && ownGoalsOf(version).length > 0 && version.definition.lab?.caveats?.goals,
    'Bundled content has stand-ins for whatever the rulebook does not list. Until you patch in the real values, a win rate says little about the boxed game.',
    `Going with winning is a correlation, among ${rivalIn(version) ? 'players who had' : 'games that saw'} as many pieces of the same deck or kind. To test a cause, change the piece and compare.`,
    left > 0 &&
      `The win rate and the length leave out ${many(left, 'game')} that broke or ${left === 1 ? 'was' : 'were'} abandoned.`,
    version.campaign && 'Bots pick each legacy reward at random from the best that is on offer.',
    cancelled && request.against && !diverging && 'The run was cancelled before every saved playtest had been tried.',
  ];
  return caveats.filter((caveat) => typeof caveat === 'string');
}

export function reportOf(plan: Plan, gathered: Gathered): Report {
  const { request, version, other, seed, bot } = plan;
  const { totals, seconds, cancelled, diverging = [], playtests = [] } = gathered;
  const tally = totals.versions.main ?? noTally();
  const { games, errors, abandoned, decisions } = tally;
  const { pieces, flags } = piecesOf(version, tally);
  return {
    name: version.name,
    file: request.path,
    seed,
    bot,
    games,
    cancelled,
    errors,
    abandoned,
    decisions,
    seconds,
    winRate: rateOf(tally.wins),
    rival: rivalIn(version),
    endings: endingsOf(version, tally),
    lengths: lengthsOf(tally),
    meanTurns: meanTurnsOf(tally),
    advantages: advantagesOf(version, tally, bot),
    heat: heatOf(version.ready.scenario, tally),
    pieces,
    flags: [...flagsOnGoals(version, tally), ...flags],
    broken: brokenIn(plan, totals).map((broken, index) => ({ ...broken, playtest: playtests[index] })),
    caveats: caveatsOn(plan, tally, gathered),
    comparison: other && comparisonOf(version, other, request.against?.name ?? other.name, totals, diverging),
    sweep: sweepOf(plan, totals),
    campaign: campaignOf(plan, tally, totals.campaign),
  };
}
