/** What a YAML file, a saved game or a message can hold. */
export type Json = string | number | boolean | null | Json[] | Mapping;
export interface Mapping {
  [key: string]: Json;
}

export type Scalar = string | number | boolean;

export function isMapping(value: unknown): value is Mapping {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Copies plain data. `structuredClone` costs some sixty times as much on a game state. */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => (typeof item === 'object' ? clone(item) : item)) as T;
  const copy = { ...value };
  for (const key in copy) {
    const item = copy[key];
    if (typeof item === 'object') copy[key] = clone(item);
  }
  return copy;
}

/** A table by name, which inherits no key. It is quicker to read than a `Map` or a large object. */
export function dictionary<T>(entries: Iterable<readonly [string, T]> = []): Record<string, T> {
  const table: Record<string, T> = Object.create(null);
  for (const [name, entry] of entries) table[name] = entry;
  return table;
}

/** Gives every entry the same keys in the same order, which makes reading them several times faster. */
export function alike<T extends object>(entries: Record<string, T>): Record<string, T> {
  const keys = [...new Set(Object.values(entries).flatMap((entry) => Object.keys(entry)))].sort() as (keyof T)[];
  const filled = (entry: T): T => Object.fromEntries(keys.map((key) => [key, entry[key]])) as T;
  return dictionary(Object.entries(entries).map(([name, entry]) => [name, filled(entry)]));
}

/** Reads a key that a designer chose, so that `constructor` is an id like any other. */
export function own<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  const value = table?.[key];
  return value !== undefined && Object.hasOwn(table as object, key) ? value : undefined;
}

export function valueAt(data: Json | undefined, path: (string | number)[]): Json | undefined {
  return path.reduce<Json | undefined>((inner, key) => {
    if (Array.isArray(inner)) return inner[Number(key)];
    return isMapping(inner) ? own(inner, String(key)) : undefined;
  }, data);
}

/** The order of a mapping's keys does not count. */
export function same(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((each, at) => same(each, b[at]));
  if (!isMapping(a) || !isMapping(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], own(b, key)));
}

export function listOf<T>(value: T | T[] | undefined): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

export function range(length: number): number[] {
  // `Array.from` takes ten times as long.
  const all: number[] = [];
  for (let index = 0; index + 1 <= length; index++) all.push(index);
  return all;
}

export function repeated<T>(item: T, times: number): T[] {
  return range(times).map(() => item);
}

export function distinct<T>(items: Iterable<T>): T[] {
  // A set is slower than a search for the short lists of play.
  if (Array.isArray(items) && items.length <= 16) return items.filter((item, index) => items.indexOf(item) === index);
  return [...new Set(items)];
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** 0 for none. */
export function mean(numbers: number[]): number {
  return numbers.length === 0 ? 0 : sum(numbers) / numbers.length;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Rounds to one decimal, and never to -0, which JSON would not keep. */
export function tenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

/** `includes` for the short lists of play, where calling that costs more than the search. It stays fast by taking only names. */
export function has(items: readonly string[], item: string): boolean {
  for (let at = 0; at < items.length; at++) if (items[at] === item) return true;
  return false;
}

/** `indexOf`, for the same reason. */
export function indexIn(items: readonly string[], item: string): number {
  for (let at = 0; at < items.length; at++) if (items[at] === item) return at;
  return -1;
}

export function copiesOf(items: readonly string[], item: string): number {
  let copies = 0;
  for (let at = 0; at < items.length; at++) copies += Number(items[at] === item);
  return copies;
}

/** Takes the first such item out of a list, and says whether there was one. */
export function takeOut<T>(items: T[], item: T): boolean {
  const index = items.indexOf(item);
  if (index >= 0) items.splice(index, 1);
  return index >= 0;
}

/** The items that share the highest score. */
export function leaders<T>(items: T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const best = Math.max(...scores);
  return items.filter((_, index) => scores[index] === best);
}

/** For look-ups that the content gate has already vouched for. */
export function sure<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Orrery lost track of ${what}.`);
  return value;
}
