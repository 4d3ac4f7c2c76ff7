// CSV and TSV to rows of text.
import Papa from 'papaparse';
import { decode, isPicture } from '../content/files';
import { LIMITS } from '../core/limits';
import { quoted } from '../core/words';
import { byLikelihood, type ColumnMap, headerOf, MOST_ABOVE } from './header';
import { type Book, isBlank, overLimit, type Row, SHEET_LIMITS, SheetError } from './sheet';

export const SEPARATORS: Readonly<Record<string, string>> = { comma: ',', semicolon: ';', tab: '\t', bar: '|' };

interface Split {
  rows: Row[];
  /** The row at which reading stopped, because of a quote. */
  broken?: Row;
}

function split(text: string, delimiter: string, firstLine: number, most: number, quoting: boolean = true): Split {
  const result: Split = { rows: [] };
  let [number, line] = [0, firstLine];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // Its fast mode knows no quotes.
    fastMode: !quoting,
    step({ data: cells, errors }, parser) {
      const row = { number: ++number, line: line++, cells };
      for (const cell of cells) if (cell.includes('\n')) line += cell.split('\n').length - 1;
      if (errors.length > 0) result.broken = row;
      else if (!cells.every(isBlank)) result.rows.push({ ...row, cells: trimmedToLimit(row) });
      if (result.broken || result.rows.length > most) parser.abort();
    },
  });
  return result;
}

function trimmedToLimit({ cells }: Row): string[] {
  const last = cells.findLastIndex((cell) => !isBlank(cell));
  // One cell past the limit is enough to refuse the row by.
  return last < SHEET_LIMITS.columns
    ? cells.slice(0, SHEET_LIMITS.columns)
    : [...cells.slice(0, SHEET_LIMITS.columns), '…'];
}

/** The one that gives the best header. The library's own guess goes by even rows, which a title or prose upsets. */
function separatorOf(text: string, map: ColumnMap): string {
  const tried = Object.values(SEPARATORS).flatMap((separator) => {
    const header = headerOf(split(text, separator, 1, MOST_ABOVE).rows, map);
    return header ? [{ separator, header }] : [];
  });
  return tried.sort((a, b) => byLikelihood(a.header, b.header) || b.header.width - a.header.width)[0]?.separator ?? ',';
}

function encodingOf(bytes: Uint8Array, text: string): string {
  if (bytes.subarray(0, 2).some((byte) => byte === 0) || (bytes[0] ?? 0) + (bytes[1] ?? 0) === 0xff + 0xfe)
    return 'UTF-16';
  // Each accent takes one byte in Windows-1252, and more in UTF-8.
  return new TextEncoder().encode(text).length > bytes.length ? 'Windows-1252' : 'UTF-8';
}

function rowsOf(text: string, separator: string, firstLine: number): Row[] {
  const { rows, broken } = split(text, separator, firstLine, SHEET_LIMITS.rows);
  const isEven = (all: Row[]): boolean => new Set(all.map(({ cells }) => cells.length)).size === 1;
  // Someone who types a space after each comma also types one before a quote.
  if (rows.some(({ cells }) => cells.some((cell) => cell.startsWith(' "')))) {
    const spaced = split(text, `${separator} `, firstLine, SHEET_LIMITS.rows);
    if (!spaced.broken && isEven(spaced.rows) && spaced.rows[0]?.cells.length === rows[0]?.cells.length)
      return spaced.rows;
  }
  if (!broken) return rows;
  // Some programs write tabs with no quoting at all, so that a cell may start with a quote of its own.
  const plain = separator === '\t' ? split(text, separator, firstLine, SHEET_LIMITS.rows, false).rows : [];
  if (isEven(plain)) return plain;
  throw new SheetError(
    'A cell that starts with a quote does not end with one. Put the whole cell in quotes, and double each quote inside it.',
    { row: broken },
  );
}

export function readDelimited(file: string, bytes: Uint8Array, map: ColumnMap, chosen?: string): Book {
  const decoded = decode(bytes);
  if (typeof decoded !== 'string') throw overLimit(`The file is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB.`);
  if (decoded.includes('\0') || isPicture(decoded))
    throw new SheetError('This is not a spreadsheet: it holds bytes that no text has. Save it as .csv, .tsv or .xlsx.');
  const whole = decoded
    .replace(/^\uFEFF+/, '')
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(/\cZ$/, '');
  const [hint = '', stated] = /^"?sep=([^\n"])"?[,;\t ]*(?:\n|$)/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const separator = chosen ?? stated ?? separatorOf(text, map);
  const name = Object.keys(SEPARATORS).find((each) => SEPARATORS[each] === separator);
  return {
    file,
    tabs: [{ rows: rowsOf(text, separator, hint ? 2 : 1) }],
    form: `${encodingOf(bytes, decoded)} with ${name ? `${name}s` : quoted(separator)}`,
  };
}
