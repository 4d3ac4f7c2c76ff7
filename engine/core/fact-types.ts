// What values a fact can take, and when two of them are the same.
import { isMapping, type Json, type Scalar, same } from './data';
import type { Names } from './facts';
import type { Table } from './game';
import { LIMITS } from './limits';
import { quoted, unknown } from './words';

export type FactType =
  | { kind: 'number'; min: number; max: number; whole: boolean }
  | { kind: 'flag' }
  | { kind: 'text' }
  | { kind: 'id'; of: string; orNone?: boolean }
  | { kind: 'list'; of: FactType; ordered: boolean }
  | { kind: 'counts'; of: string; max: number };

export function count(max: number = LIMITS.number, min: number = 0): FactType {
  return { kind: 'number', min, max, whole: true };
}

export function idOf(of: string, orNone: boolean = false): FactType {
  return { kind: 'id', of, orNone };
}

export function idsOf(kind: string, ordered: boolean = false): FactType {
  return { kind: 'list', of: idOf(kind), ordered };
}

export function holdsCards(type: FactType): boolean {
  return type.kind === 'list' && type.of.kind === 'id' && type.of.of === 'card';
}

/** What is wrong with a value, and where inside it. */
export interface Complaint {
  code: 'schema' | 'unknown-id';
  message: string;
  path: (string | number)[];
  onKey?: boolean;
}

/** `bounded` is off for an expectation, which may well expect too much. */
export function complainOf(names: Names, type: FactType, value: Json, bounded: boolean): Complaint | undefined {
  const wrong = (wanted: string): Complaint => ({
    code: 'schema',
    message: `This fact takes ${wanted}, not ${quoted(value)}.`,
    path: [],
  });
  const inside = (key: string | number, complaint: Complaint | undefined): Complaint | undefined =>
    complaint && { ...complaint, path: [key, ...complaint.path] };
  switch (type.kind) {
    case 'number':
      if (typeof value !== 'number') return wrong('a number');
      if (type.whole && !Number.isInteger(value)) return wrong('a whole number');
      if (bounded && (value < type.min || value > type.max)) return wrong(`${type.min} to ${type.max}`);
      return undefined;
    case 'flag':
      return typeof value === 'boolean' ? undefined : wrong('`true` or `false`');
    case 'text':
      return typeof value === 'string' ? undefined : wrong('text');
    case 'id':
      if (typeof value !== 'string' && typeof value !== 'number') return wrong(`one ${type.of}`);
      if (type.orNone && value === 'none') return undefined;
      return complainOfId(names, type.of, value);
    case 'list':
      if (!Array.isArray(value)) return wrong('a list in square brackets');
      if (value.length > LIMITS.cards) return wrong(`at most ${LIMITS.cards} entries`);
      return value.map((item, at) => inside(at, complainOf(names, type.of, item, bounded))).find(Boolean);
    case 'counts':
      if (!isMapping(value)) return wrong(`a count for each ${type.of}, such as \`{}\` for none`);
      for (const [key, amount] of Object.entries(value)) {
        const badKey = complainOfId(names, type.of, key);
        if (badKey) return { ...badKey, path: [key], onKey: true };
        const badAmount = inside(key, complainOf(names, count(type.max), amount, bounded));
        if (badAmount) return badAmount;
      }
      return undefined;
  }
}

export function complainOfId(names: Names, kind: string, id: Scalar): Complaint | undefined {
  const known = names.ids.get(kind) ?? new Set();
  if (known.has(String(id)) || names.open?.includes(kind)) return undefined;
  const message = names.explain?.(kind, String(id)) ?? unknown(kind, String(id), known);
  return { code: 'unknown-id', message, path: [] };
}

/** One spelling for each value: ids settled, unordered lists sorted, zero counts left out. */
export function canonical(table: Table, type: FactType, value: Json, sorting: boolean = true): Json {
  const identify = (kind: string, id: Scalar): Scalar => table.scenario.game.identify?.(table, kind, id) ?? String(id);
  if (type.kind === 'id' && typeof value !== 'object') return identify(type.of, value);
  if (type.kind === 'list' && Array.isArray(value)) {
    const items = value.map((item) => canonical(table, type.of, item, sorting));
    return type.ordered || !sorting ? items : items.sort();
  }
  if (type.kind === 'counts' && isMapping(value)) {
    const counts = Object.entries(value).filter(([, amount]) => amount !== 0);
    return Object.fromEntries(counts.map(([id, amount]) => [identify(type.of, id), amount]).sort());
  }
  return value;
}

export function sameValue(table: Table, type: FactType, a: Json, b: Json): boolean {
  return a === b || same(canonical(table, type, a), canonical(table, type, b));
}
