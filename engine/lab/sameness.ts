// Whether two versions have the same content, whatever their names, seeds, paths, comments and wording.
import type { Json } from '../core/data';
import { allUnlocked, lockedPacks } from './unlocks';
import { LABELS, type Version } from './version';

/** The content at first and with every pack unlocked, and what a campaign's own file adds to it. */
export function contentsOf(version: Version): Json[] {
  const { games = [], unlocks = [] } = version.campaign?.own.root ?? {};
  return [version.ready.content, allUnlocked(version).content, { games, unlocks }] as Json[];
}

/** A card with any text at all can be played, so it counts that there is some. */
function unworded(key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return key === 'text' ? '' : ['name', 'flavor', 'art', 'notes'].includes(key) ? undefined : value;
}

export function contentKeyOf(version: Version): string {
  const inPlay = (part: Json): unknown[] =>
    Object.entries(Object(part))
      .filter(([key]) => !LABELS.includes(key))
      // A seat's name is no mere word: it says who holds the titles, and whose hands are open.
      .map(([key, value]) => [key, key === 'players' ? JSON.stringify(value) : value]);
  // A pack that unlocks later may hide an edit to an earlier one.
  const parts = [...contentsOf(version), ...lockedPacks(version).map(({ root }) => root)];
  return JSON.stringify(
    [parts.map(inPlay), version.ready.owners.flatMap(({ root }) => root.abilities ?? [])],
    unworded,
  );
}

export function playAlike(one: Version, other: Version): boolean {
  return contentKeyOf(one) === contentKeyOf(other);
}
