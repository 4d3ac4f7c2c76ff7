// The game as the panels and the board should show it right now.

import type { Scalar } from '../../engine/core/data';
import type { GameEvent } from '../../engine/core/events';
import type { Decision } from '../../engine/core/game';
import { type Option, options } from '../../engine/core/moves';
import { pendingDecision } from '../../engine/core/run';
import { tableAt, viewFor } from '../../engine/core/table';
import type { Timeline } from '../../engine/core/timeline';
import type { EffectTable } from '../../engine/effects/vocabulary';
import type { GameView } from '../boards/view';
import { botSeats } from '../bots/seating';
import type { PageState } from './page-state';
import type { Store } from './store';

export interface Play<T extends EffectTable = EffectTable> {
  timeline: Timeline;
  /** In the hot seat, with what the viewer may not know turned face down. */
  table: T;
  decision?: Decision;
  /** Those that people may take: none of a bot's. */
  options: Option[];
  /** The skill of each seat that a bot has. */
  bots: Map<string, string>;
  botToMove?: string;
  /** How many steps are on show: one fewer than taken while a flick is still sliding. */
  shownAt: number;
  hotSeat: boolean;
  /** In the hot seat, unless there is one person among bots. */
  isPassedRound: boolean;
  /** The person whose forms and cards are laid out, of those who are deciding. Behind a hand-over, only once they look. */
  actor?: string;
  /** Whether the viewer may know what this player knows. */
  sees(player: string | undefined): boolean;
}

/** What every panel and board is given. */
export interface Props<T extends EffectTable = EffectTable> {
  store: Store;
  state: PageState;
  play: Play<T>;
  view: GameView<T>;
}

export function playOf(timeline: Timeline, state: PageState, { handOver = false, ownMoves = [] }: GameView): Play {
  const { showing } = state;
  const { hotSeat = handOver } = state.preferences;
  const bots = botSeats(timeline, state);
  const people = timeline.scenario.players.filter((player) => !bots.has(player));
  // One person among bots has nobody to pass the device to.
  const isAlone = bots.size > 0 && people.length === 1;
  const eyes = isAlone ? people[0] : people.find((player) => player === state.eyes);
  const real = showing ? tableAt(timeline.scenario, showing.before.state) : timeline.table;
  const decision = pendingDecision(real);
  const sees = (player: string | undefined): boolean => !hotSeat || player === eyes;
  // Even the reason for a refusal can give a hand away, unless the move is one of the board's own.
  const secret = ({ move, refusal }: Option): boolean => {
    const { schema } = real.scenario.game.moves[move.name] ?? {};
    const namesCard = schema?.['x-names'] === 'card' || schema?.properties?.card !== undefined;
    const telling = refusal !== undefined && !ownMoves.includes(move.name);
    return handOver || telling || namesCard || (move.name === 'choose' && decision?.about === 'card');
  };
  const open = state.bots.finishing ? [] : options(real).filter(({ move }) => !bots.has(move.by));
  const asked = (decision?.players ?? []).filter((player) => people.includes(player));
  // Moves that are made in the open need nobody to say who is looking.
  const deciding = handOver || asked.some(sees) ? asked.filter(sees) : asked;
  return {
    timeline,
    table: (hotSeat ? viewFor(real, eyes ?? '') : real) as EffectTable,
    decision,
    options: open.filter((option) => sees(option.move.by) || !secret(option)),
    bots,
    botToMove: decision?.players.find((player) => bots.has(player)),
    shownAt: timeline.at - (showing ? 1 : 0),
    hotSeat,
    isPassedRound: hotSeat && !isAlone,
    actor: deciding.find((player) => player === state.seat) ?? deciding[0],
    sees,
  };
}

export function textOf(event: GameEvent, play: Play): string {
  return (play.sees(event.player) && event.secret) || event.text;
}

/** The place that an option would pick, for one that is made by pointing at the board. */
export function placeOf({ move }: Pick<Option, 'move'>, play: Play): Scalar | undefined {
  const { schema } = play.table.scenario.game.moves[move.name] ?? {};
  const picksPlace = move.name === 'choose' ? play.decision?.about === 'place' : schema?.['x-names'] === 'place';
  return picksPlace && move.arg !== true ? (move.arg as Scalar) : undefined;
}

/** The options on offer on the board, by place. A question about a place offers them unasked. */
export function placesOnOffer(play: Play, picking: string = 'choose'): Map<string, Option> {
  const offered = play.options.filter(
    (option) => option.move.name === picking && !option.refusal && placeOf(option, play) !== undefined,
  );
  return new Map(offered.map((option) => [String(option.move.arg), option]));
}
