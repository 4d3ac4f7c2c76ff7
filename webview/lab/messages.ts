// What passes between the Lab view and its host.
import type { Report } from '../../engine/lab/report';
import { type LabRequest, USUAL_GAMES } from '../../engine/lab/request';

export const BASELINES = {
  previous: 'the previous run',
  commit: 'the last commit',
  base: 'the base game',
  none: 'nothing',
} as const;
export type Baseline = keyof typeof BASELINES;

/** The view's controls. A blank one is missing. */
export interface Ask {
  games?: number;
  bot?: string;
  seed?: number;
  against: Baseline;
  /** A setting, its values as typed, and a win rate as `targetOf` reads it. */
  vary: string;
  values: string;
  target?: number;
  /** Run again, unasked, when the files change. */
  afterEdits?: boolean;
}

export const USUAL_ASK: Ask = { games: USUAL_GAMES, against: 'previous', vary: '', values: '' };

/** Nobody aims to win under 1% of games, so 0.5 is a half, as it is on the command line. */
export function targetOf({ target }: Ask): number | undefined {
  return target === undefined || target < 1 ? target : target / 100;
}

/** As `PATH=VALUES`. Vary may hold all of that, pasted from a report with its flag. */
export function sweepIn({ vary, values }: Ask): string {
  return (vary.includes('=') ? vary : `${vary}=${values}`).replace(/^\s*--vary\s+/, '');
}

export type LabMessage = { type: 'simulate'; ask: Ask } | { type: 'cancel-run' } | { type: 'save-report' };

/** What a report was made from, which is enough to play any of its games again. */
export type Played = Omit<LabRequest, 'against' | 'playtests' | 'shard'>;

export interface Findings {
  report: Report;
  run: Played;
}

/** The element of a saved report that holds its findings. */
export const FINDINGS_ID = 'findings';

export interface LabState extends Partial<Findings> {
  /** Only while a run is under way. The report is then of its games so far or, at first, still the last run's. */
  progress?: { games: number; of: number };
  /** Why the run has no comparison, though one was asked for. */
  note?: string;
  /** The page is a saved report, with no host to run anything. */
  saved?: boolean;
}

/** JSON drops what is undefined, so a message without these means that they are over. */
export const IDLE: LabState = { progress: undefined, note: undefined };
