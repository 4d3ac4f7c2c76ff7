// All that passes between the playtester and its host. Everything here survives JSON.
import type { Source } from '../engine/content/files';
import type { Mapping } from '../engine/core/data';
import type { ScriptStep } from '../engine/core/script';
import type { Span } from '../engine/core/source';
import type { SavedGame } from '../engine/core/timeline';

/** The games in progress on one file. The host holds them, because a hidden page is destroyed. */
export interface Kept {
  /** Which playtest or campaign game is open. */
  index?: number;
  key?: string;
  games: Record<string, SavedGame>;
  /** How the playtester likes the table. Only the page reads it. */
  preferences?: object;
}

export type ToPage =
  /** Sent when the page is ready, with `kept`, and again without it whenever a file changes. */
  | { type: 'files'; path: string; sources: Record<string, Source>; kept?: Kept; hasEditor: boolean }
  /** Another page on the same file has played on. */
  | { type: 'kept'; kept: Kept }
  | { type: 'open'; index: number; step?: number }
  | { type: 'show-campaign' }
  | { type: 'try-card'; card: string }
  | { type: 'notice'; ok: boolean; text: string };

export type ToHost =
  | { type: 'ready' }
  | { type: 'keep'; kept: Kept }
  | { type: 'reveal'; source: Span }
  | { type: 'save-playtest'; index?: number; file: string; name: string; steps: ScriptStep[] }
  | { type: 'save-position'; index?: number; file: string; name: string; steps: ScriptStep[] }
  | { type: 'record-game'; record: Mapping; number: number }
  | { type: 'take-back-game'; number: number };
