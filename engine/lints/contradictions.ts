// Why some conditions cannot all hold at once. Where a value is only known in play, they can.
import { type Json, same } from '../core/data';
import { LIMITS } from '../core/limits';
import { quoted } from '../core/words';
import type { Condition } from '../effects/language';
import type { Finding, Linting } from './linting';
import { type Dice, type Range, rangeOf } from './ranges';

type Clash = Pick<Finding, 'at'> & { why: string };

function isEmpty({ min, max }: Range): boolean {
  return min > max;
}

function narrowed({ min, max, whole }: Range, key: 'above' | 'below' | 'is', bound: number): Range {
  const gap = 1e-9;
  if (key === 'above') return { min: Math.max(min, whole ? Math.floor(bound) + 1 : bound + gap), max, whole };
  if (key === 'below') return { min, max: Math.min(max, whole ? Math.ceil(bound) - 1 : bound - gap), whole };
  return { min: Math.max(min, bound), max: Math.min(max, bound), whole };
}

function numbers(linting: Linting, dice: Dice, conditions: Condition[]): Clash | undefined {
  const left = new Map<string, { range: Range; asked: string[] }>();
  for (const condition of conditions) {
    for (const key of ['above', 'below', 'is'] as const) {
      const bound = condition[key];
      const full = typeof bound === 'number' && rangeOf(linting, dice, condition);
      if (!full) continue;
      const subject = condition.fact ?? JSON.stringify(condition.count);
      const name = condition.fact ? quoted(condition.fact) : 'the count';
      const before = left.get(subject) ?? { range: full, asked: [] };
      const asked = [...before.asked, key === 'is' ? String(bound) : `${key} ${bound}`];
      const range = narrowed(before.range, key, bound);
      left.set(subject, { range, asked });
      if (!isEmpty(range)) continue;
      const span =
        full.max >= LIMITS.number || bound <= full.min
          ? `is never below ${full.min}`
          : `runs from ${full.min} to ${full.max}`;
      const why = isEmpty(narrowed(full, key, bound)) ? `${name} ${span}` : `${name} cannot be ${asked.join(' and ')}`;
      return { why, at: [condition, key] };
    }
  }
  return undefined;
}

/** A word may be a picked name or a place that moves, so only flags and the ids of a fixed kind are compared. */
function values({ effects }: Linting, conditions: Condition[]): Clash | undefined {
  const { ids } = effects.names;
  const kinds = [...ids].filter(([kind]) => !['place', 'aim', 'pin', 'body'].includes(kind)).map(([, known]) => known);
  const areRivals = (a: Json | undefined, b: Json | undefined): boolean =>
    (typeof a === 'boolean' && typeof b === 'boolean') ||
    (typeof a === 'string' && typeof b === 'string' && kinds.some((known) => known.has(a) && known.has(b)));
  for (const [index, condition] of conditions.entries()) {
    const { fact, is } = condition;
    if (fact === undefined || /\b(at|home)$/.test(fact)) continue;
    const rival = conditions
      .slice(0, index)
      .find((each) => each.fact === fact && each.is !== is && areRivals(each.is, is));
    if (rival)
      return { why: `${quoted(fact)} cannot be both ${quoted(rival.is)} and ${quoted(is)}`, at: [condition, 'is'] };
  }
  return undefined;
}

function tiles({ content, effects }: Linting, conditions: Condition[]): Clash | undefined {
  const { lints } = effects.definition;
  const filters = conditions.flatMap((condition) => {
    const { at } = condition;
    return at === undefined ? [] : [{ condition, ...(typeof at === 'string' ? { is: at, ring: undefined } : at) }];
  });
  const overlap = (a: string, b: string): boolean =>
    a === b || lints.tilesCalled(content, a).some((id) => lints.tilesCalled(content, b).includes(id));
  for (const [index, { condition, is, ring }] of filters.entries()) {
    for (const other of filters.slice(0, index)) {
      if (is !== undefined && other.is !== undefined && !overlap(is, other.is)) {
        return { why: `no tile is both ${quoted(other.is)} and ${quoted(is)}`, at: [condition, 'at'] };
      }
      if (ring !== undefined && other.ring !== undefined && ring !== other.ring) {
        return { why: `no tile is in both ring ${other.ring} and ring ${ring}`, at: [condition, 'at'] };
      }
    }
  }
  return undefined;
}

function denial(conditions: Condition[]): Clash | undefined {
  const denied = conditions.find(({ not }) => not && conditions.some((each) => same(each as Json, not as Json)));
  return denied && { why: 'it asks for one thing and for its opposite', at: [denied, 'not', 'key'] };
}

/** Comparing each with each is only worth it for as many as a person would write. */
const MOST_COMPARED = 50;

export function clashIn(linting: Linting, dice: Dice, conditions: Condition[]): Clash | undefined {
  const clash = numbers(linting, dice, conditions);
  if (clash || conditions.length < 2 || conditions.length > MOST_COMPARED) return clash;
  return values(linting, conditions) ?? tiles(linting, conditions) ?? denial(conditions);
}
