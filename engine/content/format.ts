// What this Orrery can read. See docs/compatibility.md before changing either number.
import { isMapping, type Json, own } from '../core/data';

/** The newest that it knows. Whatever states neither is of format 1 and edition 1, for ever. */
export const NEWEST = { format: 1, edition: 1 } as const;

interface TooNew {
  key: keyof typeof NEWEST;
  message: string;
}

export function unknownVersion(key: keyof typeof NEWEST, stated: string): string {
  return `This Orrery knows only ${key} ${NEWEST[key]}, not ${stated}. Update Orrery, or correct the number.`;
}

/** What a later Orrery wrote may mean anything, so it is neither checked further nor written over. */
export function tooNew(stored: Json | undefined): TooNew | undefined {
  for (const key of ['format', 'edition'] as const) {
    const stated = isMapping(stored) ? own(stored, key) : undefined;
    if (typeof stated !== 'object' && Number(stated) > NEWEST[key]) {
      return { key, message: unknownVersion(key, `\`${Number(stated)}\``) };
    }
  }
  return undefined;
}
