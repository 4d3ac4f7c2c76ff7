// Everything that the playtester knows.
import type { Source } from '../../engine/content/files';
import type { Problem } from '../../engine/content/problem';
import type { Opened } from '../../engine/content/targets';
import type { GameEvent } from '../../engine/core/events';
import type { Position } from '../../engine/core/playthrough';
import type { Span } from '../../engine/core/source';
import type { Timeline } from '../../engine/core/timeline';
import type { BotPreferences, BotState } from '../bots/seating';
import { type Ask, type LabState, USUAL_ASK } from '../lab/messages';
import type { Cursor, ViewName } from '../protocol';
import type { Visit } from './visit';

export type Tab = 'log' | 'notes' | 'rules' | 'inspector' | 'keep' | 'campaign';

export interface Preferences {
  view: ViewName;
  tab: Tab;
  /** Until it is set, the game decides. */
  hotSeat?: boolean;
  /** The board's own, such as which hand flicks. */
  board: Record<string, string | boolean>;
  bots?: BotPreferences;
  lab: Ask;
}

export interface Notice {
  ok: boolean;
  text: string;
  rule?: string;
  source?: Span;
  /** It says that the host is silent, and goes when that ends. */
  untilHeard?: boolean;
}

export interface PageState {
  path: string;
  sources: Record<string, Source>;
  hasEditor: boolean;
  /** Those of the files as they are now. `opened` and `timeline` are from when they last had none. */
  problems: Problem[];
  opened?: Opened;
  timeline?: Timeline;
  /** The game on the table, while it is not the file's own. Only the play view shows it. */
  visit?: Visit;
  lab: LabState;
  preferences: Preferences;
  /** An event that the board is still showing. Until it is done, the table is as it was before. */
  showing?: { event: GameEvent; before: Position };
  /** The events of the step just taken, for brief effects. */
  fresh: GameEvent[];
  /** Hot seat: who has said that they are looking. */
  eyes?: string;
  /** Whose cards are laid out, if not the deciding player's. */
  seat?: string;
  /** The log line under the pointer. */
  pointedAt?: GameEvent;
  /** The move whose place is being picked on the board. */
  picking?: string;
  /** By player, a move that is being put together in one of the game's own forms. Only that game reads it. */
  drafts?: Record<string, unknown>;
  bots: BotState;
  /** The game was last moved on this page, and not on another or before a reload. */
  playedHere?: boolean;
  notice?: Notice;
  cursor?: Cursor;
  dialog?: { rule: string } | { source: Span } | { sheet: 'note' | 'new-game' | 'help' };
}

export const BLANK: PageState = {
  path: '',
  sources: {},
  hasEditor: false,
  problems: [],
  fresh: [],
  bots: {},
  preferences: { view: 'play', tab: 'log', board: {}, lab: USUAL_ASK },
  lab: {},
};
