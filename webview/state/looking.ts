// When the hot seat turns cards face down again.

import { pendingDecision } from '../../engine/core/run';
import type { Timeline } from '../../engine/core/timeline';
import { botSeats } from '../bots/seating';
import type { PageState } from './page-state';

type Looking = Pick<PageState, 'eyes' | 'seat'>;

const NOBODY: Looking = { eyes: undefined, seat: undefined };

function deciding(timeline: Timeline | undefined): string[] {
  return (timeline && pendingDecision(timeline.table)?.players) ?? [];
}

/** Whether someone has their cards up while it is for another person to decide. */
function isOutOfTurn(state: PageState, timeline: Timeline): boolean {
  const [players, bots] = [deciding(timeline), botSeats(timeline, state)];
  return state.eyes !== undefined && !players.includes(state.eyes) && players.some((player) => !bots.has(player));
}

/** Who is still looking once the game has come to this position, by a move, a rewind or an edit. */
export function lookingAt(state: PageState, timeline: Timeline): Looking {
  const [eyes, seat] = [state.eyes, state.seat].map((player) =>
    timeline.scenario.players.find((each) => each === player),
  );
  const [before, now] = [deciding(state.timeline), deciding(timeline)];
  // Where several choose at once, another's finishing does not interrupt whoever is still at it.
  const stillAtIt =
    now.includes(eyes ?? seat ?? '') && (now.length === 1 || now.every((each) => before.includes(each)));
  return stillAtIt || (now.join() === before.join() && !isOutOfTurn(state, timeline)) ? { eyes, seat } : NOBODY;
}

/** A look out of turn ends as another seat is opened. */
export function lookingOn(state: PageState, timeline: Timeline, seat: string): Looking {
  return { seat, eyes: seat !== state.eyes && isOutOfTurn(state, timeline) ? undefined : state.eyes };
}
