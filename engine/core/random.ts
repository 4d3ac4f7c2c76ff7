// Randomness is keyed, not sequential: each deck, die and deal hashes its own name with the seed,
// so an edit to one of them leaves the others as they were.

type Key = string | number;

/** A number in [0, 1) that depends only on the seed and the keys. */
export function chance(seed: number, ...keys: Key[]): number {
  return share(hashOf(seed, ...keys));
}

/** `chance` in parts, for those who ask for many numbers with the same first keys. */
export function hashOf(seed: number, ...keys: Key[]): number {
  let hash = scramble(seed ^ 0x9e3779b9);
  for (const key of keys) hash = mixed(hash, key);
  return hash;
}

export function mixed(start: number, key: Key): number {
  let hash = start;
  if (typeof key === 'number') hash = Math.imul(hash ^ key, 0x01000193);
  else for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return scramble(hash + 1);
}

export function share(hash: number): number {
  return (hash >>> 0) / 2 ** 32;
}

function scramble(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** Sorts on a hash of each item and its copy number: a new item leaves the rest in order. */
export function shuffled<T extends Key>(items: readonly T[], seed: number, ...keys: Key[]): T[] {
  const copies = new Map<T, { hash: number; seen: number }>();
  const salt = hashOf(hashOf(seed, ...keys));
  // Hashes are evenly spread, so with a bucket for each item there is next to nothing left to sort.
  const buckets = items.map((): Ranked<T> | undefined => undefined);
  for (const item of items) {
    let copy = copies.get(item);
    if (!copy) {
      copy = { hash: mixed(salt, item), seen: 0 };
      copies.set(item, copy);
    }
    const rank = share(mixed(copy.hash, copy.seen++));
    const bucket = Math.floor(rank * items.length);
    buckets[bucket] = inserted(buckets[bucket], item, rank);
  }
  const order: T[] = [];
  for (let ranked of buckets) for (; ranked; ranked = ranked.next) order.push(ranked.item);
  return order;
}

interface Ranked<T> {
  item: T;
  rank: number;
  next: Ranked<T> | undefined;
}

function inserted<T>(first: Ranked<T> | undefined, item: T, rank: number): Ranked<T> {
  if (!first || rank < first.rank) return { item, rank, next: first };
  first.next = inserted(first.next, item, rank);
  return first;
}

export type Random = () => number;

/** A sequence of its own, for a bot or a simulated hand. */
export function stream(seed: number, ...keys: Key[]): Random {
  const salt = hashOf(hashOf(seed, ...keys));
  let drawn = 0;
  return () => share(mixed(salt, drawn++));
}

export function anyOf<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}
