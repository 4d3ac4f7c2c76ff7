// Bots play every seat, with no animation, to the end of the turn or of the game.

import { sure } from '../../engine/core/data';
import { pendingDecision } from '../../engine/core/run';
import { inSlices, sparingly } from '../slices';
import type { Notice } from '../state/page-state';
import type { Store } from '../state/store';
import { noticeOf, playedOn } from './moves';
import { botSeats, isHistory, setBots, standInOf } from './seating';

/** Some tables have no ending. A whole game is a few hundred moves. */
const MOST_MOVES = 3000;
const REDRAW = 250;

/** Returns a way to stop, which leaves the game at the position on show. */
export function finish(store: Store, what: 'turn' | 'game'): () => void {
  let shown = sure(store.state.timeline, 'a game');
  let timeline = isHistory(shown) ? shown.fork() : shown;
  const { at: start, position } = timeline;
  const turn = position.state.turnNumber;
  let notice: Notice | undefined;

  function step(): boolean {
    const [player] = pendingDecision(timeline.table)?.players ?? [];
    if (player === undefined || (what === 'turn' && timeline.position.state.turnNumber > turn)) return false;
    if (timeline.at - start >= MOST_MOVES) {
      notice = { ok: false, text: `The bots stopped after ${MOST_MOVES} moves, and the game has not ended.` };
      return false;
    }
    try {
      const skill = botSeats(timeline, store.state).get(player) ?? standInOf(timeline, store.state);
      timeline = playedOn(timeline, player, skill);
    } catch (thrown) {
      notice = noticeOf(thrown);
    }
    return notice === undefined;
  }

  function show(done: boolean): void {
    // A rewind or an edit in the meantime has the last word.
    if (store.state.timeline !== shown) setBots(store, { finishing: undefined, paused: true });
    else {
      shown = timeline;
      store.travel(timeline, done ? { notice, bots: { paused: notice !== undefined } } : {});
    }
  }

  return inSlices(store.window, () => store.state.timeline === shown && step(), sparingly(REDRAW, show));
}
