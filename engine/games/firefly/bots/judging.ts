// How good a position is, and by that what a counter or an effect that cannot be read is worth.

import { clamp } from '../../../core/data';
import { oncePer } from '../../../core/once';
import { PlayError } from '../../../core/source';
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

const scaleOf = oncePer((scenario: FireflyScenario): Scale<FireflyTable> & { outlook: Outlook } => {
  const sample = sampleOf<FireflyTable>(scenario);
  // This one only reads effects, or to try one would take trying the others.
  const outlook = new Outlook(sample, sample.state.turn, new Memory(scenario, () => 0));
  return { sample, outlook, worth: (table) => judged(outlook, table), point: WEIGHTS.counter * outlook.turn, goal: 0 };
});

const lessonsOf = learning(scaleOf, []);

/** A trial that ends the game must not make planning for it seem better than ending it. */
export function bounded({ turn }: Outlook, gain: number): number {
  return clamp(gain, -WEIGHTS.win * turn, WEIGHTS.win * turn);
}

const triedIn = oncePer((_: FireflyScenario) => new Map<Effect, number>());

/** What an effect does for a ship at the start of a game. */
export function triedWorth(scenario: FireflyScenario, effect: Effect): number {
  const known = triedIn(scenario);
  const worth = known.get(effect) ?? (readsEvent(effect) ? 0 : tryEffect(scenario, effect));
  known.set(effect, worth);
  return worth;
}

function tryEffect(scenario: FireflyScenario, effect: Effect): number {
  try {
    const { sample, outlook, worth } = scaleOf(scenario);
    const you = outlook.player;
    const gain = gainOn(
      sample,
      you,
      (table) => worth(table, you),
      (table) => runEffect(table, effect, scopeOf(you)),
    );
    return bounded(outlook, gain);
  } catch (thrown) {
    if (thrown instanceof PlayError) return 0;
    throw thrown;
  }
}
