// A spreadsheet as text in rows, whatever file it came from, and remarks on its cells.
import { error, type Problem, type ProblemCode, startOf } from '../content/problem';
import { LIMITS } from '../core/limits';
import { quoted } from '../core/words';

export const SHEET_LIMITS = {
  /** A workbook may hold pictures, which are not read. */
  workbookBytes: 50 * 1024 * 1024,
  unpackedBytes: 30 * 1024 * 1024,
  tabs: 200,
  rows: LIMITS.cards + 1000,
  columns: 200,
  /** From A1 to the last cell in use, over all tabs. */
  cells: 5_000_000,
} as const;

/** What a workbook held in a cell, where that was not text. `uncomputed` is a formula saved without its value. */
export type Oddity = 'number' | 'date' | 'error' | 'uncomputed';

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** Where it starts in a text file, in which a cell may take several lines. */
  line: number;
  cells: string[];
  /** By column. */
  oddities?: Map<number, Oddity>;
}

/** One sheet of a workbook, or all of a text file, which has no name. Empty rows are left out. */
export interface Tab {
  name?: string;
  rows: Row[];
}

export interface Book {
  file: string;
  tabs: Tab[];
  /** How it was read: "Windows-1252, with semicolons". */
  form: string;
}

export interface Place {
  tab?: Tab;
  row?: Pick<Row, 'number' | 'line'>;
  column?: number;
}

export interface SheetProblem extends Problem {
  sheet?: string;
  row?: number;
}

/** A sheet that cannot be read any further. */
export class SheetError extends Error {
  constructor(
    message: string,
    readonly place: Place = {},
    readonly code: ProblemCode = 'sheet',
  ) {
    super(message);
  }
}

/** A choice that does not fit the sheet or the pack, such as a sheet's name. */
export class ChoiceError extends Error {}

export function overLimit(what: string, place?: Place): SheetError {
  return new SheetError(`${what} Delete what is not cards, or split the file.`, place, 'limit');
}

export function isBlank(cell: string | undefined): boolean {
  return !cell || !/[^\s\u200B]/.test(cell);
}

/** `A` for 0, `AA` for 26. */
export function lettersOf(column: number): string {
  return (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

export function placeName({ tab, row, column }: Place): string {
  const parts = [
    tab?.name !== undefined && `sheet ${quoted(tab.name)}`,
    row && `row ${row.number}`,
    column !== undefined && `column ${lettersOf(column)}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function problemAt(file: string, place: Place, code: ProblemCode, message: string): SheetProblem {
  const [line, column] = [place.row?.line ?? 1, (place.column ?? 0) + 1];
  const span = { ...startOf(file), line, column, endLine: line, endColumn: column };
  const name = placeName(place);
  return {
    ...error(code, name ? `In ${name}: ${message}` : message, span),
    sheet: place.tab?.name,
    row: place.row?.number,
  };
}

export type Remark = (code: ProblemCode, place: Place, message: string) => void;

/** Each severity has its own limit, so that notes cannot crowd out an error. */
export function remarker(file: string, problems: SheetProblem[]): Remark {
  const counts = new Map<string, number>();
  return (code, place, message) => {
    const problem = problemAt(file, place, code, message);
    const count = (counts.get(problem.severity) ?? 0) + 1;
    counts.set(problem.severity, count);
    if (count <= LIMITS.problems) problems.push(problem);
  };
}
