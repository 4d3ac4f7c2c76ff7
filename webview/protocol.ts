// All that passes between the playtester and its host. Everything here survives JSON.
import type { Change } from '../engine/content/editing/changes';
import type { Nudge, WantedFix, WantedText } from '../engine/content/editing/requests';
import type { Source } from '../engine/content/files';
import type { Mapping } from '../engine/core/data';
import type { ScriptStep } from '../engine/core/script';
import type { Span } from '../engine/core/source';
import type { SavedGame } from '../engine/core/timeline';
import type { LabMessage, LabState } from './lab/messages';
import type { Visit } from './state/visit';

export const VIEW_NAMES = ['play', 'board', 'decks', 'proof', 'lab'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

/** Where the editor's cursor is. */
export type Cursor = Pick<Span, 'file' | 'line' | 'column'>;

/** The games in progress on one file. The host holds them, because a hidden page is destroyed. */
export interface Kept {
  /** Which playtest or campaign game is open. */
  index?: number;
  key?: string;
  games: Record<string, SavedGame>;
  visit?: Visit;
  /** How the playtester likes the table. */
  preferences?: { view?: ViewName };
  /** When a panel of the editor last changed it, by `Date.now`. */
  time?: number;
}

export type ToPage =
  /** Sent when the page is ready, with `kept`, and again without it whenever a file changes. */
  | { type: 'files'; path: string; sources: Record<string, Source>; kept?: Kept; hasEditor: boolean }
  /** Another page on the same file has played on. */
  | { type: 'kept'; kept: Kept }
  | { type: 'open'; index: number; step?: number }
  | { type: 'visit'; visit: Visit; step: number }
  | { type: 'show-campaign' }
  | { type: 'show-view'; view: ViewName }
  | { type: 'cursor'; cursor: Cursor }
  /** A card's `art`, when it has been asked for and whenever it changes. */
  | { type: 'art'; path: string; picture: Source }
  | { type: 'try-card'; card: string }
  /** Start a run, with the lab's controls as they stand. */
  | { type: 'simulate' }
  /** The parts of a report that are left out have not changed. */
  | { type: 'lab'; lab: LabState }
  /** The host has had a message, or the line to it has failed. */
  | { type: 'heard' }
  | { type: 'unheard'; text: string }
  | { type: 'notice'; ok: boolean; text: string; source?: Span };

/** Edits of the content, which are like typing: an editor leaves them unsaved. Each is worked out when its turn comes. */
export type Authoring =
  /** Changes a file that the table loads. */
  | { type: 'change'; file: string; changes: (Change | Nudge)[] }
  /** Applies a problem's quick fix. */
  | ({ type: 'fix' } & WantedFix)
  /** Gives a piece that has no text the English of its effect. */
  | ({ type: 'write-text' } & WantedText)
  | { type: 'paint'; index?: number; gesture: unknown };

/** Edits that keep what was played, and so are saved. */
export type Keeping =
  | { type: 'save-playtest'; index?: number; visit?: Visit; file: string; name: string; steps: ScriptStep[] }
  | { type: 'save-position'; index?: number; visit?: Visit; file: string; name: string; steps: ScriptStep[] }
  | { type: 'record-game'; record: Mapping; number: number }
  | { type: 'take-back-game'; number: number };

export type Saving = Extract<Keeping, { file: string }>;

export function isSaving(message: ToHost): message is Saving {
  return message.type === 'save-playtest' || message.type === 'save-position';
}

export type ToHost =
  | { type: 'ready' }
  /** One that `isLate` went unheard at the time, and another panel may have played on since. */
  | { type: 'keep'; kept: Kept; isLate?: boolean }
  | { type: 'reveal'; source: Span }
  /** Marks some text where it is on show, or none. */
  | { type: 'point'; source?: Span; scroll: boolean }
  | { type: 'art'; path: string }
  | { type: 'undo' }
  | { type: 'redo' }
  | LabMessage
  | Authoring
  | Keeping;
