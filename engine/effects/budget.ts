// Queries and settings inside one another multiply, and take no steps that the step limit would see.
import { LIMITS } from '../core/limits';
import { PlayError } from '../core/source';
import type { EffectTable } from './vocabulary';

let depth = 0;
let looks = 0;

/** Counts the looks of some work together with those of any work that it is part of. */
export function metered<T>(work: () => T): T {
  if (depth++ === 0) looks = 0;
  try {
    return work();
  } finally {
    depth--;
  }
}

export function look(table: EffectTable, things: number): void {
  looks = depth > 0 ? looks + things + 1 : 0;
  if (table.spent) table.spent.looks += things + 1;
  const limit =
    looks > LIMITS.looks ? LIMITS.looks : (table.spent?.looks ?? 0) > LIMITS.looksAMove && LIMITS.looksAMove;
  if (!limit) return;
  const source = table.cause === undefined ? undefined : table.scenario.cause(table.cause)?.source;
  const advice = 'Nest fewer queries or computed settings in one another.';
  throw new PlayError(`An effect passed the limit of ${limit.toLocaleString('en')} things looked at. ${advice}`, {
    code: 'limit',
    source,
  });
}
