// Reads a spreadsheet by what its bytes are, whatever its name, and picks the tabs that hold cards.
import { joined, quoted, unknown } from '../core/words';
import { readDelimited } from './delimited';
import { type ColumnMap, type Header, headerOf } from './header';
import { type Book, ChoiceError, isBlank, overLimit, type Remark, SHEET_LIMITS, SheetError, type Tab } from './sheet';
import { readWorkbook } from './workbook';

/** A tab with its header. */
export interface Grid {
  tab: Tab;
  header: Header;
}

/** Asked before the file is read. */
export function checkSize(bytes: number): void {
  if (bytes > SHEET_LIMITS.workbookBytes) {
    throw overLimit(`The file is over the limit of ${SHEET_LIMITS.workbookBytes / 2 ** 20} MB.`);
  }
}

/** Throws a `SheetError`. `map` helps to find the header, and so the separator. */
export async function readBook(file: string, bytes: Uint8Array, map: ColumnMap, separator?: string): Promise<Book> {
  const startsWith = (...marks: number[]): boolean => marks.every((mark, at) => bytes[at] === mark);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) {
    throw new SheetError('This is an old .xls workbook, or has a password. Save it as a plain .xlsx or .csv.');
  }
  return startsWith(0x50, 0x4b, 3, 4) ? readWorkbook(file, bytes) : readDelimited(file, bytes, map, separator);
}

export function gridsIn({ tabs }: Book, map: ColumnMap): Grid[] {
  return tabs.flatMap((tab) => {
    const header = headerOf(tab.rows, map);
    return header ? [{ tab, header }] : [];
  });
}

/** A list of people has a `Name` too, so beside a real table of cards one known word is not enough. */
export function likelyGrids(grids: Grid[]): Grid[] {
  const named = grids.filter(({ header }) => header.names);
  const sure = named.filter(({ header }) => header.known > 1);
  return sure.length > 0 ? sure : named;
}

function tabNamed({ tabs }: Book, wanted: string): Tab {
  const names = tabs.flatMap(({ name }) => name ?? []);
  if (names.length === 0) throw new ChoiceError('Only a workbook has sheets to choose from.');
  const tab =
    tabs.find(({ name }) => name === wanted) ??
    tabs.find(({ name }) => name?.trim().toLowerCase() === wanted.trim().toLowerCase()) ??
    tabs[Number(wanted) - 1];
  if (!tab) throw new ChoiceError(unknown('sheet', wanted, names));
  return tab;
}

function headless({ tab, header }: Grid): SheetError {
  const found = header.row.cells.filter((cell) => !isBlank(cell)).map((cell) => cell.trim());
  return new SheetError(
    `No column is headed \`name\`, \`title\` or \`id\`. This row has ${joined(found.slice(0, 8).map(quoted))}. ` +
      'Add a header row, or map a column to `name`.',
    { tab, row: header.row },
  );
}

/** Only one table of a tab is read. A lone row such as `Title, Reef` heads none. */
function warnOfTableAbove({ tab, header }: Grid, map: ColumnMap, remark: Remark): void {
  const other = headerOf(tab.rows.slice(0, Math.max(0, tab.rows.indexOf(header.row) - 1)), map);
  if (!other?.names || other.width < 2) return;
  remark(
    'sheet-doubt',
    { tab, row: other.row },
    `This looks like a header too, but row ${header.row.number} is the one that was read. If there are cards above that, move them under it.`,
  );
}

/** `wanted` holds names of tabs, or their numbers from 1. */
export function gridsToRead(book: Book, map: ColumnMap, wanted: string[], remark: Remark): Grid[] {
  const all = gridsIn(book, map);
  const tabs = wanted.map((name) => tabNamed(book, name));
  const grids = tabs.length > 0 ? all.filter(({ tab }) => tabs.includes(tab)) : likelyGrids(all);
  const lacking = grids.length === 0 && tabs.length === 0 ? all[0] : grids.find(({ header }) => !header.names);
  if (lacking) throw headless(lacking);
  if (grids.length === 0)
    throw new SheetError('There is nothing in the sheet. Start with a header row: `name,text,count`.');
  for (const grid of tabs.length > 0 ? [] : all.filter((each) => !grids.includes(each))) {
    const code = grid.header.names ? 'sheet-doubt' : 'sheet-note';
    remark(
      code,
      { tab: grid.tab },
      'It does not look like cards, so it was passed over. Choose it by name to read it.',
    );
  }
  for (const grid of grids) warnOfTableAbove(grid, map, remark);
  const rows = grids.flatMap(({ tab }) => tab.rows.map((row) => ({ tab, row })));
  if (rows.length > SHEET_LIMITS.rows) {
    throw overLimit(`The sheet is over the limit of ${SHEET_LIMITS.rows.toLocaleString('en')} rows.`);
  }
  const wide = rows.find(({ row }) => row.cells.length > SHEET_LIMITS.columns);
  if (wide) throw overLimit(`This is over the limit of ${SHEET_LIMITS.columns} columns.`, wide);
  return grids;
}
