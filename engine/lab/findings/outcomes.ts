// How games ended, and how long they took.

import { own, sum } from '../../core/data';
import { counted, titled } from '../../core/words';
import type { Fault } from '../bots/play-out';
import { EXAMPLES, inOrder, partsOf, type Tally, UNCLAIMED } from '../counting/tally';
import type { Ending, Report } from '../report';
import { allUnlocked } from '../unlocks';
import type { Version } from '../version';
import { rateOf } from './statistics';

const NEARLY_ALWAYS = 0.9;

const FAULTS: Record<Fault['kind'], string> = {
  loop: 'An effect or a turn never ended.',
  error: 'A move erred.',
  stuck: 'Nobody had a legal move.',
};

function brokenEndings(faults: Tally['faults']): Ending[] {
  return Object.entries(FAULTS).flatMap(([reason, text]) => {
    const alike = Object.entries(faults).flatMap(([key, each]) => (partsOf(key)[0] === reason ? each : []));
    const refs = alike.flatMap(({ examples }) => examples.map(({ fault, ...ref }) => ref));
    const examples = refs.sort((a, b) => a.number - b.number).slice(0, EXAMPLES);
    const games = sum(alike.map((each) => each.games));
    return games > 0 ? { outcome: 'broken', reason, text, games, examples } : [];
  });
}

/** Every game has one. Commonest first. */
export function endingsOf(version: Version, { endings, faults }: Tally): Ending[] {
  const goals = [version.ready, allUnlocked(version)].flatMap(({ scenario }) => scenario.program.goals);
  const all = inOrder(endings).map(([key, { games, examples }]): Ending => {
    const [outcome, reason] = partsOf(key);
    const goal = goals.find(({ id }) => id === reason);
    const words =
      reason === 'turn-limit' ? `The game did not end in ${counted(examples[0]?.turns ?? 0, 'turn')}` : titled(reason);
    const text = goal ? goal.text : own(version.definition.lab?.endings ?? {}, reason);
    const ending = { outcome, reason, text: text ?? `${goal?.name ?? words}.`, games, examples };
    return outcome === UNCLAIMED
      ? { ...ending, outcome: 'won', unclaimed: true, text: `By nobody. ${ending.text}` }
      : ending;
  });
  return [...all, ...brokenEndings(faults)].sort((a, b) => b.games - a.games);
}

export function lengthsOf({ lengths }: Tally): Report['lengths'] {
  return Object.entries(lengths).map(([turns, { games, won }]) => ({ turns: Number(turns), won, other: games - won }));
}

/** Enough games that a rate which leaves them out may mislead. */
export function isOften(leftOut: number, games: number): boolean {
  return leftOut > 0 && leftOut >= games / 10;
}

export function isOftenAbandoned({ abandoned, games }: Tally): boolean {
  return isOften(abandoned, games);
}

export function meanTurnsOf(tally: Tally): number {
  const turns = sum(lengthsOf(tally).map((each) => each.turns * (each.won + each.other)));
  return turns / Math.max(1, tally.games - tally.errors - tally.abandoned);
}

/** For a verdict of no evidence, where more games would be the wrong advice. */
export function onCeiling(tallies: Tally[]): string {
  const rates = tallies.map(({ wins }) => rateOf(wins));
  const won = rates.every(({ low }) => low > NEARLY_ALWAYS);
  if (!won && !rates.every(({ high }) => high < 1 - NEARLY_ALWAYS)) return '';
  return ` Nearly every game is ${won ? 'won' : 'lost'}, which leaves an edit little room to show: go by the length, or make the scenario ${won ? 'harder' : 'easier'}.`;
}
