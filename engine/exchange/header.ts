// Finds the row that heads the columns, and the keys that its words stand for.
import { nearest, stemFor } from '../core/words';
import { isBlank, type Row } from './sheet';

/** By header, as it is written in the sheet, the key of a card that its column gives. */
export type ColumnMap = ReadonlyMap<string, string>;

/** In a column map, for a column that is not wanted. */
export const SKIP = 'skip';

/** Where two columns could give one key, the earlier word wins. */
export const HEADINGS: Readonly<Record<string, string[]>> = {
  id: ['id', 'card-id'],
  name: ['name', 'title', 'card-name', 'card-title'],
  text: ['text', 'description', 'card-text', 'rules-text'],
  count: ['count', 'qty', 'quantity', 'copies', 'duplication'],
  deck: ['deck'],
  flavor: ['flavor', 'flavour', 'flavor-text', 'flavour-text'],
};

/** How many filled rows may stand above the header. */
export const MOST_ABOVE = 50;

const KEYS = new Map(Object.entries(HEADINGS).flatMap(([key, words]) => words.map((word) => [word, key])));

/** Case, spacing and marks do not count, unless the header is nothing but marks, such as `#`. */
export function wordOf(heading: string): string {
  return stemFor(heading.slice(0, 200).normalize('NFKC')) || heading.trim();
}

/** An id holds no combining marks, which some scripts need. The name keeps them. */
export function idFor(words: string): string {
  return stemFor(words.slice(0, 200).normalize('NFKC'))
    .replace(/\p{M}/gu, '')
    .slice(0, 70)
    .replace(/\p{Cs}|-$/gu, '');
}

export function mappedKey(heading: string, map: ColumnMap): string | undefined {
  if (map.size === 0) return undefined;
  const word = wordOf(heading);
  return map.get(heading.trim()) ?? [...map].find(([from]) => wordOf(from) === word)?.[1];
}

/** A remark in brackets does not count: `Qty (per deck)`. */
export function usualKey(heading: string): string | undefined {
  return KEYS.get(wordOf(heading.slice(0, 200).replace(/\([^()]*\)\s*$/, '')));
}

/** The key that a header may be a slip for. */
export function nearKey(heading: string): string | undefined {
  const word = wordOf(heading);
  return KEYS.get(word.length > 4 ? (nearest(word, KEYS.keys()) ?? '') : '');
}

export interface Header {
  row: Row;
  /** How many of the usual keys it gives. */
  known: number;
  /** Whether one of them is a name or an id. */
  names: boolean;
  width: number;
}

export function byLikelihood(a: Header, b: Header): number {
  // With no word to go by, a wider row further down is more likely a card than the header.
  const width = (header: Header): number => (header.known > 0 ? header.width : Math.min(header.width, 2));
  return b.known - a.known || width(b) - width(a);
}

/** The likeliest row, even if none of its words is known. */
export function headerOf(rows: Row[], map: ColumnMap): Header | undefined {
  const candidates = rows.slice(0, MOST_ABOVE + 1).map((row): Header => {
    const filled = row.cells.filter((cell) => !isBlank(cell));
    const keys = new Set(filled.flatMap((cell) => mappedKey(cell, map) ?? usualKey(cell) ?? []));
    return { row, known: keys.size, names: keys.has('name') || keys.has('id'), width: filled.length };
  });
  return candidates.sort(byLikelihood)[0];
}
