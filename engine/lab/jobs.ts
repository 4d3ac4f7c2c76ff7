// The slow parts of a run, as plain data, for a host to hand to its workers.
import { playBatch } from './counting/batch';
import type { Totals } from './counting/tally';
import { divergingIn } from './diverging';
import type { Plan } from './plan';
import type { Comparison, GameRef, SavedGame } from './report';
import { shrunk } from './shrinking/shrink';

export type Job =
  { kind: 'play'; from: number; to: number } | { kind: 'diverge'; file: string } | { kind: 'shrink'; example: GameRef };

export interface Results {
  play: Totals;
  diverge: Comparison['diverging'];
  shrink: SavedGame | undefined;
}

export function doJob(plan: Plan, job: Job): Results[Job['kind']] {
  if (job.kind === 'play') return playBatch(plan, job.from, job.to);
  return job.kind === 'diverge' ? divergingIn(plan, job.file) : shrunk(plan, job.example);
}
