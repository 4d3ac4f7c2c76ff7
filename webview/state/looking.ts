// When the hot seat turns cards face down again.

import { options } from '../../engine/core/moves';
import { pendingDecision } from '../../engine/core/run';
import { moveIn } from '../../engine/core/script';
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

/** Whether the last move was this player's, in something of several moves that they are not yet done with. */
function isStillPicking(timeline: Timeline, player: string | undefined): boolean {
  const last = timeline.taken.at(-1);
  if (last === undefined || moveIn(last).by !== player) return false;
  return options(timeline.table).some(({ move, refusal }) => move.name === 'done' && move.by === player && !refusal);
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
  const undisturbed = now.join() === before.join() && (!isOutOfTurn(state, timeline) || isStillPicking(timeline, eyes));
  return stillAtIt || undisturbed ? { eyes, seat } : NOBODY;
}

/** A look out of turn ends as another seat is opened. */
export function lookingOn(state: PageState, timeline: Timeline, seat: string): Looking {
  return { seat, eyes: [seat, ...deciding(timeline)].find((player) => player === state.eyes) };
}
