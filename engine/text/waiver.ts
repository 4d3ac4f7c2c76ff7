// A waiver is a fingerprint of a piece's text and rules, so it lapses when either changes.
import { isMapping, type Json, type Mapping } from '../core/data';
import { chance } from '../core/random';
import type { Piece } from './claims/claims';
import { MECHANICS } from './draft';

export function waiverFor(piece: Piece): string {
  // By name, and only those that it has, so that a key which a later Orrery learns lapses no waiver.
  const parts = Object.fromEntries(['text', 'zones', ...MECHANICS].map((key) => [key, (piece as Mapping)[key]]));
  // Layout, the order of keys and the designer's own notes are no change.
  const settled = (key: string, value: Json): Json | undefined => {
    if (key === 'notes' || key.startsWith('x-')) return undefined;
    if (typeof value === 'string') return value.trim().replace(/\s+/g, ' ');
    return isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  };
  return `ok-${(chance(0, JSON.stringify(parts, settled)) * 2 ** 32).toString(36)}`;
}
