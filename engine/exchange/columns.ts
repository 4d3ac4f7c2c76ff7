// Which key of a card each column gives, and what its cells say.

import type { GameDefinition } from '../content/definition';
import { isFreeKey } from '../content/yaml/convert';
import { LIMITS } from '../core/limits';
import { keyFor, quoted, stemFor, wayOut } from '../core/words';
import type { Grid } from './book';
import { type Reading, readCell, SET_ASIDE, TYPED, unguarded } from './cells';
import { DEFINITIONS } from './definitions';
import { type ColumnMap, HEADINGS, mappedKey, SKIP, usualKey, wordOf } from './header';
import { formOf, keysToMap, pathOf } from './keys';
import { ChoiceError, isBlank, lettersOf, overLimit, type Row, SheetError } from './sheet';

export interface Column {
  index: number;
  /** Its header, or its letter if it has none. */
  heading: string;
  key: string;
  /** One for each row under the header, and undefined for a blank. */
  readings: (Reading | undefined)[];
  /** The key that its header names, if its cells are something else. */
  unlike?: string;
  /** Its key was chosen, not guessed. */
  mapped: boolean;
}

interface Manner {
  definition: GameDefinition;
  map: ColumnMap;
  /** What stands for a line break in a text, such as `\n`. */
  lineBreak?: string;
}

const ART_WORDS = ['image', 'picture', 'artwork'];
const PICTURE = /\.(png|jpe?g)$/i;

/** The rows under the header, without any that repeat it. */
export function bodyOf({ tab, header }: Grid): Row[] {
  const repeats = ({ cells }: Row): boolean =>
    header.width > 1 && header.row.cells.every((cell, at) => cell.trim() === (cells[at] ?? '').trim());
  return tab.rows.filter((row) => row.number > header.row.number && !repeats(row));
}

export function headingsOf(grid: Grid): Pick<Column, 'index' | 'heading'>[] {
  const { cells } = grid.header.row;
  const used = new Set(
    [grid.header.row, ...bodyOf(grid)].flatMap((row) => row.cells.flatMap((cell, at) => (isBlank(cell) ? [] : at))),
  );
  return [...used]
    .sort((a, b) => a - b)
    .map((index) => ({
      index,
      heading: isBlank(cells[index]) ? `Column ${lettersOf(index)}` : unguarded(cells[index] ?? '').trim(),
    }));
}

export function checkMap({ definition, map }: Manner, grids: Grid[]): void {
  if (map.size === 0) return;
  const keys = [...keysToMap(definition), SKIP];
  const headings = grids.flatMap(headingsOf).map(({ heading }) => heading);
  for (const [from, key] of map) {
    if (!headings.some((heading) => wordOf(heading) === wordOf(from))) {
      throw new ChoiceError(`No column is headed ${quoted(from)}. ${wayOut(from, new Set(headings))}`);
    }
    if (!keys.includes(key) && !isFreeKey(key)) {
      throw new ChoiceError(
        `A card has no key ${quoted(key)}. ${wayOut(key, keys)} Keys of your own start with \`x-\`.`,
      );
    }
  }
}

export function ownKeyFor(heading: string, index: number): string {
  if (heading.startsWith('x-')) return heading;
  return `x-${stemFor(heading.slice(0, 200)).replace(/^x-/, '') || `column-${lettersOf(index).toLowerCase()}`}`;
}

/** `Profession` is `professions`. A column of `Rules` is no rule's id, though. */
function keyNamed(title: string, keys: string[]): string | undefined {
  const word = wordOf(title);
  const plurals = keys.filter((key) => !['rule', DEFINITIONS].includes(key));
  return (
    keys.find((key) => wordOf(key) === word) ?? plurals.find((key) => key === keyFor(word) || keyFor(key) === word)
  );
}

/** Mapped columns choose first, then those with the likeliest words. */
function rankOf(heading: string, map: ColumnMap, keys: string[]): number {
  if (mappedKey(heading, map)) return -2;
  const likelihood = HEADINGS[usualKey(heading) ?? '']?.indexOf(wordOf(heading)) ?? -1;
  if (heading.startsWith('x-')) return -1;
  return likelihood >= 0 ? likelihood : keys.includes(wordOf(heading)) ? 8 : 9;
}

export function columnsOf(grid: Grid, { definition, map, lineBreak }: Manner): Column[] {
  const body = bodyOf(grid);
  const keys = [...keysToMap(definition), SET_ASIDE, DEFINITIONS];
  const taken = new Set<string>();
  let size = 0;

  function readingsOf(index: number, key: string, typed: boolean): Column['readings'] {
    const form = typed && isFreeKey(key) ? 'yaml' : formOf(definition, key);
    return body.map((row) => {
      const cell = row.cells[index] ?? '';
      if (isBlank(cell)) return undefined;
      const text = lineBreak && (key === 'text' || key === 'flavor') ? cell.replaceAll(lineBreak, '\n') : cell;
      const place = { tab: grid.tab, row, column: index };
      try {
        const reading = readCell(definition, key, form, unguarded(text));
        // A workbook's shared text, or an alias, is far larger once it is written out.
        size += Math.max(text.length, JSON.stringify(reading.value ?? 0).length);
        if (size <= 2 * LIMITS.fileBytes) return reading;
      } catch (thrown) {
        throw thrown instanceof SheetError ? new SheetError(thrown.message, place, thrown.code) : thrown;
      }
      throw overLimit(`The cards are over the limit of ${LIMITS.fileBytes / 2 ** 20} MB for a pack.`, place);
    });
  }

  /** A designer's `Cost` of 3 or `Effect` in prose is not Orrery's, though it has the same name. */
  function isMeant(key: string, index: number, readings: Column['readings']): boolean {
    if (key === 'art') return readings.some((each) => PICTURE.test(String(each?.value))) || !readings.some(Boolean);
    const tries = (at: number): boolean => /^\s*(\[\s*\{|\{\s*[\w-]+:)/.test(body[at]?.cells[index] ?? '');
    return (
      !readings.some((each) => each?.mistake) ||
      readings.some((each, at) => (each?.value ?? null) !== null || tries(at))
    );
  }

  const ranked = headingsOf(grid).sort((a, b) => rankOf(a.heading, map, keys) - rankOf(b.heading, map, keys));
  const columns = ranked.flatMap(({ index, heading }): Column[] => {
    const typed = heading.endsWith(TYPED);
    const title = typed ? heading.slice(0, -TYPED.length) : heading;
    const mapped = mappedKey(heading, map);
    if (mapped === SKIP) return [];
    if (mapped && taken.has(mapped)) throw new ChoiceError(`Two columns are mapped to ${quoted(mapped)}. Choose one.`);
    const sure = mapped ?? usualKey(title);
    const named = sure ?? (ART_WORDS.includes(wordOf(title)) ? 'art' : keyNamed(title, keys));
    const free = named !== undefined && !taken.has(named);
    const readings = free ? readingsOf(index, named, typed) : [];
    if (free && (sure || isMeant(named, index, readings))) {
      taken.add(named);
      return [{ index, heading, key: named, readings, mapped: mapped !== undefined }];
    }
    const stem = named === 'effect' && !taken.has('text') ? 'text' : ownKeyFor(title, index);
    let key = stem;
    for (let number = 2; taken.has(key); number++) key = `${stem}-${number}`;
    taken.add(key);
    return [
      { index, heading, key, readings: readingsOf(index, key, typed), unlike: free ? named : undefined, mapped: false },
    ];
  });
  const part = [...taken].find((key) => pathOf(key).length > 1 && taken.has(pathOf(key)[0] ?? ''));
  if (part)
    throw new ChoiceError(`One column is ${quoted(part)}, and another all of ${quoted(pathOf(part)[0])}. Skip one.`);
  return columns.sort((a, b) => a.index - b.index);
}
