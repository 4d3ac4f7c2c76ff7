// How good a position is, and by that what a counter or an effect that cannot be read is worth.

import { clamp } from '../../../core/data';
import { oncePer } from '../../../core/once';
import { PlayError } from '../../../core/source';
import { copyOf } from '../../../core/table';
import type { Effect } from '../../../effects/language';
import { runEffect } from '../../../effects/runner';
import { scopeOf } from '../../../effects/scope';
import { learning, type Scale } from '../../../lab/bots/lessons';
import { readsEvent } from '../../../lab/bots/naming';
import { gainOn, sampleOf } from '../../../lab/bots/sample';
import { actionsLeft } from '../actions';
import { flightOf } from '../flight/flying';
import { stepsBetween } from '../flight/map';
import type { FireflyScenario, FireflyTable } from '../state';
import { journeyCost } from './course';
import { Memory } from './memory';
import { Outlook } from './outlook';
import { WEIGHTS } from './weights';

/** How good a position is: its own standing against its rivals', and how far it has still to fly. */
export function judged(outlook: Outlook, table: FireflyTable, goal?: string): number {
  const { player, memory, turn } = outlook;
  const { outcome, winners, ships } = table.state;
  if (outcome !== 'playing') return (winners.includes(player) ? 100 : -100) * WEIGHTS.win * turn;
  const after = new Outlook(table, player, memory);
  let worth = after.standing(outlook) + (table.state.turn === player ? (actionsLeft(table) * turn) / 3 : 0);
  worth += lessonsOf(table.scenario).countersWorth(table, player);
  for (const { loaded } of after.ship.jobs) worth += loaded ? turn : 0;
  if (goal && table.state.turn === player) {
    const flight = flightOf(table, player);
    worth -= journeyCost(after, stepsBetween(table, after.ship.at, goal), flight && !flight.stopped ? flight.left : 0);
  }
  const rivals = Object.entries(ships).filter(([each]) => each !== player);
  for (const [, { money, crew, warrants, goals }] of rivals) {
    const theirs = money + turn * (crew.length * WEIGHTS.kill - warrants * WEIGHTS.warrant + goals * WEIGHTS.goal);
    worth -= (theirs * WEIGHTS.spite) / rivals.length;
  }
  return worth;
}

/** For judging a trial, or to try one effect would take trying the others. */
const readingOnly = oncePer((scenario: FireflyScenario) => new Memory(scenario, () => 0));

const scaleOf = oncePer((scenario: FireflyScenario): Scale<FireflyTable> => {
  const sample = sampleOf<FireflyTable>(scenario);
  const outlook = new Outlook(sample, sample.state.turn, readingOnly(scenario));
  return { sample, worth: (table) => judged(outlook, table), point: WEIGHTS.counter * outlook.turn, goal: 0 };
});

const lessonsOf = learning(scaleOf, []);

/** What an event does for a ship at the start of a sample game. It is the first to play, unless `as` names another. */
export function gainAtStart(
  scenario: FireflyScenario,
  event: (tried: FireflyTable) => void,
  as?: { player: string; counters: FireflyTable['state']['counters'] },
): number {
  try {
    const { sample } = scaleOf(scenario);
    const table = copyOf(sample);
    Object.assign(table.state.counters, as?.counters);
    const outlook = new Outlook(table, as?.player ?? table.state.turn, readingOnly(scenario));
    const gain = gainOn(table, outlook.player, (tried) => judged(outlook, tried), event);
    return clamp(gain, -WEIGHTS.win * outlook.turn, WEIGHTS.win * outlook.turn);
  } catch (thrown) {
    if (thrown instanceof PlayError) return 0;
    throw thrown;
  }
}

const triedIn = oncePer((_: FireflyScenario) => new Map<Effect, number>());

/** `gainAtStart` for an effect. */
export function triedWorth(scenario: FireflyScenario, effect: Effect): number {
  const known = triedIn(scenario);
  const run = (tried: FireflyTable): void => runEffect(tried, effect, scopeOf(tried.state.turn));
  const worth = known.get(effect) ?? (readsEvent(effect) ? 0 : gainAtStart(scenario, run));
  known.set(effect, worth);
  return worth;
}
