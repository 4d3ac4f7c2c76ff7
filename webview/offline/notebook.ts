// All that a tester has done, and its copy in the browser's storage, where there is any.

import type { ScriptStep } from '../../engine/core/script';
import { isOnLine, type Note, type Sitting, type TestersGame } from '../../engine/reports/write';
import type { Preferences } from '../state/page-state';

/** The last game is the one on the table. */
export interface Notebook extends Sitting {
  place: number;
  preferences?: Partial<Preferences>;
  welcomed?: boolean;
  /** A note that is still being typed. */
  draft?: { text: string; card?: string };
  /** Something has happened since the last report. */
  unsaved?: boolean;
}

/** Storage is small, so a note on the game's own line holds only its place. */
type StoredNote = Omit<Note, 'after'> & { after: ScriptStep[] | number };
type Stored = Omit<Notebook, 'games'> & { games: (Omit<TestersGame, 'notes'> & { notes: StoredNote[] })[] };

export function randomWhole(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function freshGame(seed: number): TestersGame {
  const id = randomWhole().toString(36) + randomWhole().toString(36);
  return { id, seed, steps: [], outcome: 'playing', turns: 0, bots: [], notes: [] };
}

/** Says whether it is kept. */
export function shelve(key: string, notebook: Notebook): boolean {
  const games = notebook.games.map((game) => ({
    ...game,
    notes: game.notes.map((note) => (isOnLine(note, game.steps) ? { ...note, after: note.after.length } : note)),
  }));
  try {
    localStorage.setItem(key, JSON.stringify({ ...notebook, games } satisfies Stored));
    return true;
  } catch {
    return false;
  }
}

/** Nothing, if storage is forbidden or holds something else. */
export function unshelve(key: string): Notebook | undefined {
  try {
    const stored: Stored = JSON.parse(localStorage.getItem(key) ?? '');
    const games = stored.games.map(({ steps, bots, notes, ...game }) => ({
      ...game,
      steps: [...steps],
      bots: [...bots],
      notes: notes.map(({ after, ...note }) => ({
        ...note,
        after: typeof after === 'number' ? steps.slice(0, after) : [...after],
      })),
    }));
    return games.length > 0 ? { ...stored, tester: stored.tester.toString(), games } : undefined;
  } catch {
    return undefined;
  }
}
