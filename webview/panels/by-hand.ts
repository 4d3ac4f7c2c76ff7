import type { GameEvent } from '../../engine/core/events';
import { moveIn } from '../../engine/core/script';
import type { Timeline } from '../../engine/core/timeline';

/** The card that the players are resolving by hand. They are at it until the next move, however many facts they set. */
export function cardByHand({ taken, line }: Timeline): GameEvent | undefined {
  const moved = taken.findLastIndex((step) => !['set', 'note', 'expect'].includes(moveIn(step).name)) + 1;
  return line.positions[moved]?.events.find(({ type }) => type === 'by-hand');
}
