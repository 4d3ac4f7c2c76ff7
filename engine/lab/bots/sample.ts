// Trying content on a sample table, which is the same in every game. What a bot learns there holds whichever game asks first.

import { sum } from '../../core/data';
import { firstTurnOf, MOST_QUESTIONS, repliesTo } from '../../core/first-turn';
import type { Decision } from '../../core/game';
import { type Move, playOn } from '../../core/moves';
import { PlayError } from '../../core/source';
import { copyOf } from '../../core/table';
import type { EffectScenario, EffectTable } from '../../effects/vocabulary';
import { counterWorth } from './counter-worth';
import { countersOn, goalsOnCounters, type Judge } from './counters';
import { meanGain, overDice } from './dice';
import { progress } from './goals';

/** However the dice have thinned a trial's endings, or the order in which answers are written would decide. */
export const FEWEST_ANSWERS = 6;
/** Of one trial: dice and answers multiply. */
const MOST_ENDINGS = 40;

export function sampleOf<T extends EffectTable>(scenario: T['scenario']): T {
  return firstTurnOf(scenario, 0) as T;
}

/** What an event changes of a player's `worth`, by the mean of its dice and the best answer to their first question. */
export function gainOn<T extends EffectTable>(
  sample: T,
  player: string,
  worth: (table: T) => number,
  event: (tried: T) => void,
): number {
  const waiting = sample.state.stack.length;
  // `endings` is 0 once the player has had their choice.
  const settled = (table: T, pending: Decision | undefined, endings: number): number => {
    let decision = pending;
    for (let asked = 0; decision && table.state.stack.length > waiting && asked < MOST_QUESTIONS; asked++) {
      const replies = repliesTo(decision).slice(0, endings === 0 ? 1 : Math.max(FEWEST_ANSWERS, endings));
      if (replies.length > 1 && decision.players[0] === player) {
        const after = (reply: Move): number =>
          overDice(
            copyOf(table),
            (tried) => playOn(tried, reply),
            (tried, next) => settled(tried, next, 0),
            endings / replies.length,
          );
        return Math.max(...replies.map(after));
      }
      decision = replies[0] && playOn(table, replies[0], decision);
    }
    return worth(table);
  };
  return meanGain(
    sample,
    event,
    worth,
    (tried, next, ways) => settled(tried, next, MOST_ENDINGS / ways),
    MOST_ENDINGS / 2,
  );
}

/** How a game's bot sees a position, for the study of its counters. */
export interface Scale<T> extends Pick<Judge<T>, 'point'> {
  sample: T;
  worth(table: T, player: string): number;
  /** Meeting a goal that counts a counter. 0 for a bot that works towards such goals by itself. */
  goal: number;
}

type Valuing<T> = (table: T, player: string) => number;

function studied<T extends EffectTable>({ sample, worth, point, goal }: Scale<T>): Valuing<T> {
  const you = sample.state.turn;
  const goals = goal > 0 ? goalsOnCounters(sample.scenario.program) : [];
  const counters = countersOn(sample, you, {
    gainOf: (table, event) => gainOn(table, you, (tried) => worth(tried, you), event),
    trifle: point / 10,
    point,
  });
  return (table, player) =>
    sum(counters.map((counter) => counterWorth(table, player, counter))) + goal * progress(table, player, goals);
}

/** What the counters are worth to a player. They are studied once for a scenario, and count for nothing meanwhile. */
export function valuingCounters<T extends EffectTable>(scaleOf: (scenario: T['scenario']) => Scale<T>): Valuing<T> {
  const known = new WeakMap<EffectScenario, Valuing<T>>();
  return (table, player) => {
    const { scenario } = table;
    if (scenario.program.counters.size === 0) return 0;
    if (!known.has(scenario)) {
      known.set(scenario, () => 0);
      try {
        known.set(scenario, studied(scaleOf(scenario)));
      } catch (thrown) {
        // Set-up may fail on the sample's seed alone.
        if (!(thrown instanceof PlayError)) throw thrown;
      }
    }
    return known.get(scenario)?.(table, player) ?? 0;
  };
}
