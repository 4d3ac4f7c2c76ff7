// Trying content on a sample table, which is the same in every game. What a bot learns there holds whichever game asks first.

import { firstTurnOf, MOST_QUESTIONS, repliesTo } from '../../core/first-turn';
import type { Decision } from '../../core/game';
import { type Move, playOn } from '../../core/moves';
import { copyOf } from '../../core/table';
import type { EffectTable } from '../../effects/vocabulary';
import { meanGain, overDice } from './dice';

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
