// A pack remembers how columns were mapped, so that the next import reads them the same way.

import type { GameDefinition } from '../content/definition';
import { spliceFor } from '../content/editing/changes';
import { spliced } from '../content/editing/edits';
import { isFreeKey } from '../content/yaml/convert';
import { parse } from '../content/yaml/parse';
import { isMapping, valueAt } from '../core/data';
import { quoted, wayOut } from '../core/words';
import { type Grid, gridsIn } from './book';
import { headingsOf } from './columns';
import { type ColumnMap, mappedKey, SKIP } from './header';
import { keysToMap } from './keys';
import { type Book, ChoiceError } from './sheet';

const KEY = 'x-import-map';

export function mapIn(pack: string): ColumnMap {
  const table = pack.includes(KEY) ? valueAt(parse('', pack).value, [KEY]) : undefined;
  return new Map(Object.entries(isMapping(table) ? table : {}).map(([heading, key]) => [heading, String(key)]));
}

function hasColumn(grid: Grid, from: string): boolean {
  const map = new Map([[from, from]]);
  return headingsOf(grid).some(({ heading }) => mappedKey(heading, map));
}

/** An export's headers mean what they say, whatever the same words meant in the designer's sheet. */
function isExport({ header }: Grid): boolean {
  return header.row.cells.slice(0, 5).join() === 'id,name,deck,count,text';
}

/** Whether the stated map gives an entry's column another key, or its key to a column beside it. */
function isOverruled([from, key]: [string, string], stated: ColumnMap, grids: Grid[]): boolean {
  const isRival = ([other, its]: [string, string]): boolean =>
    its === key && key !== SKIP && grids.some((grid) => hasColumn(grid, from) && hasColumn(grid, other));
  return mappedKey(from, stated) !== undefined || [...stated].some(isRival);
}

/** `map` is what to read this sheet by, and `all` is what the pack is to remember, for other sheets too. */
export function recalled(
  definition: GameDefinition,
  pack: string,
  book: Book,
  stated: ColumnMap,
): { map: ColumnMap; all: ColumnMap } {
  const old = mapIn(pack);
  if (old.size === 0) return { map: stated, all: stated };
  const keys = [...keysToMap(definition), SKIP];
  const grids = gridsIn(book, new Map([...old, ...stated]));
  const kept = [...old].filter((entry) => !isOverruled(entry, stated, grids));
  const isKey = (word: string): boolean => keys.includes(word) || isFreeKey(word);
  const used = kept.filter(([from]) =>
    grids.some((grid) => hasColumn(grid, from) && !(isExport(grid) && isKey(from.toLowerCase()))),
  );
  const [, wrong] = used.find(([, key]) => !isKey(key)) ?? [];
  if (wrong !== undefined) {
    throw new ChoiceError(`The pack's \`${KEY}\` names ${quoted(wrong)}, which no card has. ${wayOut(wrong, keys)}`);
  }
  return { map: new Map([...used, ...stated]), all: new Map([...kept, ...stated]) };
}

export function remembering(pack: string, all: ColumnMap): string {
  const old = mapIn(pack);
  if (old.size === all.size && [...all].every(([heading, key]) => old.get(heading) === key)) return pack;
  return spliced(pack, spliceFor(pack, [{ path: [KEY], value: Object.fromEntries(all) }]));
}
