// An .xlsx workbook to rows of text. It is unpacked here first, since the library that reads it sets no limits.
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { type Book, isBlank, type Oddity, overLimit, type Row, SHEET_LIMITS, SheetError } from './sheet';

/** Deflate shrinks by 1,000 at most, so no step unpacks more than 16 MB. */
const STEP = 16 * 1024;
const MOST_PARTS = 10_000;

/** The library reads these cells as empty, so they are rewritten as text, behind a character that XML never holds. */
const MARK = '\uFFFF';

const DAMAGED = 'The workbook cannot be read. Open it in a spreadsheet, and save it again as .xlsx or .csv.';

function tooLarge(): SheetError {
  return overLimit(`Unpacked, the workbook is over the limit of ${SHEET_LIMITS.unpackedBytes / 2 ** 20} MB.`);
}

/** Counts what comes out, since a zip may lie about its sizes. */
function partsOf(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let [size, count] = [0, 0];
  const unzip = new Unzip((part) => {
    if (++count > MOST_PARTS) throw overLimit(`The workbook has over ${MOST_PARTS.toLocaleString('en')} parts.`);
    if (!/^xl\/.*\.xml(\.rels)?$/.test(part.name)) return;
    const decoder = new TextDecoder();
    let text = '';
    part.ondata = (failure, chunk, final) => {
      if (failure) throw failure;
      size += chunk.length;
      if (size > SHEET_LIMITS.unpackedBytes) throw tooLarge();
      text += decoder.decode(chunk, { stream: !final });
      if (final) parts.set(part.name, text);
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return parts;
}

/** Drops the cells and rows that hold only a style, and marks errors and formulas that have no value. */
function prepared(xml: string): string {
  return xml
    .replace(/<(?:\w+:)?c\s[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row\s[^<>]*(?:\/>|>\s*<\/(?:\w+:)?row>)/g, '')
    .replace(
      /<((?:\w+:)?)c(\s[^<>]*)>\s*(<\1f\b[^<>]*>(?:[^<]*<\/\1f>)?\s*)?(?:<\1v>([^<]*)<\/\1v>\s*|<\1v ?\/>\s*)?<\/\1c>/g,
      (cell, prefix: string, attributes: string, formula?: string, value?: string) => {
        const type = /\st=["'](\w+)["']/.exec(attributes);
        if (type?.[1] !== 'e' && (!formula || value || type?.[1] === 'str')) return cell;
        const others = attributes.replace(type?.[0] ?? '', '');
        return `<${prefix}c${others} t="str"><${prefix}v>${MARK}${value ?? ''}</${prefix}v></${prefix}c>`;
      },
    );
}

/** The library fills in every cell from A1 to the furthest. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [tag] of xml.matchAll(/<(?:[^\s<>:]+:)?(?:c|row)\s[^<]*/g)) {
    for (const [, address = ''] of tag.matchAll(/\br\s*=\s*["']([^"']*)/g)) {
      const [, letters, digits] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
      if (letters === undefined) throw new SheetError(DAMAGED);
      rows = Math.max(rows, Number(digits));
      columns = Math.max(
        columns,
        [...letters].reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0),
      );
    }
  }
  return Math.max(1, rows) * columns;
}

function repacked(bytes: Uint8Array): Uint8Array {
  const parts = partsOf(bytes);
  const workbook = parts.get('xl/workbook.xml');
  if (workbook === undefined) throw new SheetError('This is not an .xlsx workbook. Save it as .xlsx or .csv.');
  if ((workbook.match(/[<:]sheet\s/g) ?? []).length > SHEET_LIMITS.tabs) {
    throw overLimit(`The workbook is over the limit of ${SHEET_LIMITS.tabs} sheets.`);
  }
  let area = 0;
  const files = [...parts].map(([name, xml]): [string, Uint8Array] => {
    if (!/[<:]sheetData\b/.test(xml)) return [name, strToU8(xml)];
    const sheet = prepared(xml);
    area += areaOf(sheet);
    if (area <= SHEET_LIMITS.cells) return [name, strToU8(sheet)];
    throw overLimit(
      `From A1 to its furthest cells, the workbook is over the limit of ${SHEET_LIMITS.cells.toLocaleString('en')} cells.`,
    );
  });
  return zipSync(Object.fromEntries(files), { level: 0 });
}

function cellOf(value: unknown): [string, Oddity?] {
  if (value === null) return [''];
  // A spreadsheet shows 15 digits, and so hides the dust in 0.1 + 0.2.
  if (typeof value === 'number') return [String(Number(value.toPrecision(15))), 'number'];
  if (typeof value === 'boolean') return [value ? 'TRUE' : 'FALSE'];
  if (typeof value === 'object') {
    const moment = String(JSON.parse(JSON.stringify(value)));
    return [moment.replace(/^1899-12-3\dT|(T00:00)?(:00)?\.\d+Z$/g, '').replace('T', ' '), 'date'];
  }
  const text = String(value);
  if (text.startsWith(MARK)) return text === MARK ? ['=', 'uncomputed'] : [text.slice(1), 'error'];
  return [text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text];
}

function rowOf(values: unknown[], index: number): Row[] {
  const last = values.findLastIndex((value) => value !== null);
  const read = values.slice(0, last + 1).map(cellOf);
  const cells = read.map(([text]) => text);
  if (cells.every(isBlank)) return [];
  const oddities = new Map(read.flatMap(([, oddity], column) => (oddity ? [[column, oddity]] : [])));
  return [{ number: index + 1, line: index + 1, cells, oddities }];
}

/** Any number of cells may share one long text. */
function checkLength(rows: unknown[][]): void {
  let length = 0;
  for (const row of rows) for (const value of row) if (typeof value === 'string') length += value.length;
  if (length > SHEET_LIMITS.unpackedBytes) throw tooLarge();
}

export async function readWorkbook(file: string, bytes: Uint8Array): Promise<Book> {
  try {
    const sheets = await readXlsxFile(repacked(bytes).buffer as ArrayBuffer, { trim: false });
    checkLength(sheets.flatMap(({ data = [] }) => data));
    // A chart on a tab of its own has no data.
    const tabs = sheets.map(({ sheet, data = [] }) => ({ name: sheet, rows: data.flatMap(rowOf) }));
    return { file, tabs, form: 'a workbook' };
  } catch (thrown) {
    throw thrown instanceof SheetError ? thrown : new SheetError(DAMAGED);
  }
}
