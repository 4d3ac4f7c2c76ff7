// How good a position is, and by that what a counter or an ability that cannot be read is worth.

import { oncePer } from '../../../core/once';
import { PlayError } from '../../../core/source';
import { runEffect } from '../../../effects/runner';
import { scopeOf } from '../../../effects/scope';
import { readsEvent } from '../../../lab/bots/naming';
import { gainOn, type Scale, sampleOf, valuingCounters } from '../../../lab/bots/sample';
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
  worth += countersWorth(table, player);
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

const scaleOf = oncePer((scenario: FireflyScenario): Scale<FireflyTable> => {
  const sample = sampleOf<FireflyTable>(scenario);
  // This one only reads abilities, or to try one would take trying the others.
  const memory = new Memory(scenario, () => 0);
  const outlook = new Outlook(sample, sample.state.turn, memory);
  return { sample, worth: (table) => judged(outlook, table), point: WEIGHTS.counter * outlook.turn, goal: 0 };
});

const countersWorth = valuingCounters(scaleOf);

const triedIn = oncePer((_: FireflyScenario) => new Map<number, number>());

/** What an ability's effect does for a ship at the start of a game. */
export function triedWorth(scenario: FireflyScenario, number: number): number {
  const known = triedIn(scenario);
  const worth = known.get(number) ?? tryAbility(scenario, number);
  known.set(number, worth);
  return worth;
}

function tryAbility(scenario: FireflyScenario, number: number): number {
  const { effect, before } = scenario.program.ability(number);
  if (before !== undefined || readsEvent(effect)) return 0;
  try {
    const { sample, worth } = scaleOf(scenario);
    const you = sample.state.turn;
    return gainOn(
      sample,
      you,
      (table) => worth(table, you),
      (table) => runEffect(table, effect, scopeOf(you)),
    );
  } catch (thrown) {
    if (thrown instanceof PlayError) return 0;
    throw thrown;
  }
}
