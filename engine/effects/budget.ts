// Queries and settings inside one another multiply, and take no steps that the step limit would see.
import { causeOf } from '../core/events';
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
  if (looks > LIMITS.looks) throw tooManyLooks(table, LIMITS.looks);
  if (table.spent && table.spent.looks > LIMITS.looksAMove) throw tooManyLooks(table, LIMITS.looksAMove);
}

function tooManyLooks(table: EffectTable, limit: number): PlayError {
  const source = causeOf(table)?.source;
  const advice = 'Nest fewer queries or computed settings in one another.';
  return new PlayError(`An effect passed the limit of ${limit.toLocaleString('en')} things looked at. ${advice}`, {
    code: 'limit',
    source,
  });
}
