// Each row as what it says of a card.
import { isFreeKey } from '../content/yaml/convert';
import type { Json } from '../core/data';
import { counted, quoted } from '../core/words';
import { ifOwn } from './advice';
import type { Grid } from './book';
import { SET_ASIDE } from './cells';
import { bodyOf, type Column } from './columns';
import { DEFINITIONS } from './definitions';
import { isBlank, type Place, type Remark, type Row, type Tab } from './sheet';

export interface CardRow {
  tab: Tab;
  row: Row;
  columns: Column[];
  id?: string;
  name?: string;
  /** As it is written in its cell. */
  deck?: string;
  setAside: boolean;
  definitions?: Json;
  /** The other keys that have a column, with undefined for a blank cell. */
  values: Map<string, Json | undefined>;
}

export function placeOf({ tab, row, columns }: CardRow, key?: string): Place {
  return { tab, row, column: columns.find((column) => column.key === key)?.index };
}

/** A spreadsheet writes these into a CSV in place of a formula's value. */
const ERROR_VALUE = /^#(N\/A|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?)$/;

const AS_TEXT = 'If you typed something else, format the column as Text and type it again.';

function checkCell(place: Place, row: Row, column: Column, mistake: string | undefined, remark: Remark): boolean {
  const { index, key } = column;
  const cell = row.cells[index]?.trim() ?? '';
  const oddity = row.oddities?.get(index) ?? (!row.oddities && ERROR_VALUE.test(cell) ? 'error' : undefined);
  if (oddity === 'error' || oddity === 'uncomputed') {
    const message =
      oddity === 'error'
        ? `The cell holds the error ${quoted(cell)}. Mend its formula.`
        : 'The formula was saved without its value. Open the workbook in a spreadsheet, and save it again.';
    // A column of the designer's own holds up no card.
    remark(isFreeKey(key) ? 'sheet-doubt' : 'sheet', place, message);
    return oddity === 'error' && isFreeKey(key);
  }
  if (oddity === 'date') {
    remark(
      mistake ? 'sheet' : 'sheet-doubt',
      place,
      `The spreadsheet has stored this as a date or time, ${cell}. ${AS_TEXT}`,
    );
  } else if (mistake) remark('sheet', place, mistake + ifOwn(column));
  else if (oddity === 'number' && (key === 'name' || key === 'text')) {
    remark('sheet-doubt', place, `The spreadsheet has stored this as the number ${cell}. ${AS_TEXT}`);
  }
  return mistake === undefined;
}

function isTotal(name: string | undefined, text: Json | undefined): boolean {
  return text === undefined && /^((grand |sub-? ?)?totals?|sum):?$/i.test(name ?? '');
}

export function cardRowsOf(grid: Grid, columns: Column[], remark: Remark): CardRow[] {
  const { tab, header } = grid;
  const cards = bodyOf(grid).flatMap((row, at): CardRow[] => {
    const word = (key: string): string | undefined => {
      const value = columns.find((column) => column.key === key)?.readings[at]?.value;
      return value === undefined ? undefined : String(value).trim();
    };
    // A spreadsheet saves every row at one width, so this one was typed, and its cells may have slipped.
    if (!row.oddities && !row.cells.slice(header.row.cells.length).every(isBlank)) {
      remark(
        'sheet',
        { tab, row },
        'It has more cells than the header. Put a cell that holds the separator in quotes.',
      );
      return [];
    }
    const [id, name, text] = [word('id'), word('name'), word('text')];
    if (isTotal(name ?? id, text) && (id === undefined || name === undefined)) {
      remark(
        'sheet-doubt',
        { tab, row },
        'It looks like a total, so it was passed over. If it is a card, give it a name and an id.',
      );
      return [];
    }
    if (id === undefined && name === undefined) {
      if (text) remark('sheet', { tab, row }, 'This card has no name. Give it a name or an id.');
      else remark('sheet-note', { tab, row }, 'It has no name, id or text, so it was passed over.');
      return [];
    }
    const values = new Map<string, Json | undefined>();
    for (const column of columns) {
      const { key, index, readings } = column;
      const sound = checkCell({ tab, row, column: index }, row, column, readings[at]?.mistake, remark);
      if (sound && !['id', 'deck', SET_ASIDE, DEFINITIONS].includes(key))
        values.set(key, key === 'name' ? name : readings[at]?.value);
    }
    const definitions = columns.find(({ key }) => key === DEFINITIONS)?.readings[at]?.value;
    const setAside = /^(yes|true)$/i.test(word(SET_ASIDE) ?? '');
    return [{ tab, row, columns, id, name, deck: word('deck'), setAside, definitions, values }];
  });
  const blanks = cards.filter(({ values }) => values.has('count') && values.get('count') === undefined);
  if (blanks[0]) {
    const more = blanks.length > 1 ? `, here and in ${counted(blanks.length - 1, 'more row')}` : '';
    remark('sheet-note', placeOf(blanks[0], 'count'), `A blank count is 1${more}.`);
  }
  return cards;
}
