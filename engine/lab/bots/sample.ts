// Trying content on a sample table, which is the same in every game. What a bot learns there holds whichever game asks first.

import { sum } from '../../core/data';
import type { Decision } from '../../core/game';
import { type Move, playOn } from '../../core/moves';
import { pendingDecision, run } from '../../core/run';
import { PlayError } from '../../core/source';
import { copyOf, openTable } from '../../core/table';
import type { EffectScenario, EffectTable } from '../../effects/vocabulary';
import { type CounterWorth, counterWorth } from './counter-worth';
import { countersOn } from './counters';
import { overDice } from './dice';

/** Content may ask the same question for ever. */
const MOST_QUESTIONS = 40;
const MOST_ANSWERS = 12;
/** The most ways in which a trial's dice are made to fall. */
const MOST_FALLS = 20;

/** The one that does least first. */
function repliesTo({ answers = [], decline, players: [by] }: Decision): Move[] {
  const moves = answers.slice(0, MOST_ANSWERS).map((arg): Move => ({ name: 'choose', arg, by }));
  return decline ? [{ name: 'decline', arg: true, by }, ...moves] : moves;
}

/** The first turn of a game, with the first answer to each question of set-up. */
export function sampleOf<T extends EffectTable>(scenario: T['scenario']): T {
  const table = openTable(scenario, undefined, 0) as T;
  let decision = pendingDecision(table);
  for (let asked = 0; decision && table.state.turnNumber === 0 && asked < MOST_QUESTIONS; asked++) {
    const [reply] = repliesTo(decision);
    decision = reply && playOn(table, reply, decision);
  }
  return table;
}

/** What an event changes of a player's `worth`, by the mean of its dice and the best answer to their first question. */
export function gainOn<T extends EffectTable>(
  sample: T,
  player: string,
  worth: (table: T) => number,
  event: (tried: T) => void,
): number {
  const waiting = sample.state.stack.length;
  const settled = (table: T, pending: Decision | undefined, choosing: boolean): number => {
    let decision = pending;
    for (let asked = 0; decision && table.state.stack.length > waiting && asked < MOST_QUESTIONS; asked++) {
      const replies = repliesTo(decision);
      if (choosing && replies.length > 1 && decision.players[0] === player) {
        const ends = replies.map((reply) =>
          overDice(
            copyOf(table),
            (tried) => playOn(tried, reply),
            (tried, next) => settled(tried, next, false),
            6,
          ),
        );
        return Math.max(...ends);
      }
      decision = replies[0] && playOn(table, replies[0], decision);
    }
    return worth(table);
  };
  const act = (tried: T): Decision | undefined => {
    event(tried);
    return run(tried);
  };
  try {
    return overDice(copyOf(sample), act, (tried, next) => settled(tried, next, true), MOST_FALLS) - worth(sample);
  } catch (thrown) {
    // The game reports broken content if it ever comes up.
    if (thrown instanceof PlayError) return 0;
    throw thrown;
  }
}

/** How a game's bot sees a position, for the study of its counters. */
export interface Scale<T> {
  sample: T;
  worth(table: T, player: string): number;
  /** A point on one of a player's own counters, where no trial shows it to do harm or good. */
  point: number;
}

function studied<T extends EffectTable>({ sample, worth, point }: Scale<T>): CounterWorth[] {
  const player = sample.state.turn;
  return countersOn(sample, player, {
    gainOf: (table, event) => gainOn(table, player, (tried) => worth(tried, player), event),
    trifle: point / 10,
    point,
  });
}

/** What the counters are worth to a player. They are studied once for a scenario, and count for nothing meanwhile. */
export function valuingCounters<T extends EffectTable>(
  scaleOf: (scenario: T['scenario']) => Scale<T>,
): (table: T, player: string) => number {
  const known = new WeakMap<EffectScenario, CounterWorth[]>();
  return (table, player) => {
    const { scenario } = table;
    if (scenario.program.counters.size === 0) return 0;
    if (!known.has(scenario)) {
      known.set(scenario, []);
      try {
        known.set(scenario, studied(scaleOf(scenario)));
      } catch (thrown) {
        // Set-up may fail on the sample's seed alone.
        if (!(thrown instanceof PlayError)) throw thrown;
      }
    }
    return sum((known.get(scenario) ?? []).map((counter) => counterWorth(table, player, counter)));
  };
}
