import type { Span } from '../core/source';
import type { Splice } from './editing/edits';
import type { Files } from './files';

export const SEVERITIES = {
  syntax: 'error',
  schema: 'error',
  'unknown-id': 'error',
  limit: 'error',
  file: 'error',
  setup: 'error',
  'no-effect': 'warning',
  'no-change': 'warning',
  'never-holds': 'warning',
  'stale-text': 'warning',
  unmatched: 'warning',
  unused: 'warning',
  'tiles-apart': 'warning',
  'wrong-ring': 'warning',
  unwinnable: 'warning',
  'ends-at-once': 'warning',
  'never-ends': 'warning',
  'too-soon': 'warning',
  'text-mismatch': 'warning',
  'text-unverified': 'info',
  'text-overflow': 'warning',
  'missing-glyph': 'warning',
  'cut-off': 'warning',
  art: 'warning',
  glossary: 'warning',
  sheet: 'error',
  'sheet-doubt': 'warning',
  'sheet-note': 'info',
  'effect-kept': 'warning',
  'value-kept': 'warning',
} as const;

export type ProblemCode = keyof typeof SEVERITIES;

/** One small edit that mends a problem. */
export interface Fix {
  title: string;
  file: string;
  splice: Splice;
}

export interface Problem {
  span: Span;
  severity: 'error' | 'warning' | 'info';
  code: ProblemCode;
  message: string;
  /** Worked out only when asked for, on the texts that were checked. The likeliest comes first. */
  fixes?(files: Files): Fix[];
}

/** The very start of a file, for a problem with the whole of it. */
export function startOf(file: string): Span {
  return { file, start: 0, end: 0, line: 1, column: 1, endLine: 1, endColumn: 1 };
}

export function error(code: ProblemCode, message: string, span: Span): Problem {
  return { span, severity: SEVERITIES[code], code, message };
}

export function firstError(problems: Problem[]): Problem | undefined {
  return problems.find(({ severity }) => severity === 'error');
}

export function hasErrors(problems: Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** Once each, in file order. A pack is met again in every scenario that loads it. */
export function tidied(problems: Problem[]): Problem[] {
  const unique = new Map(
    problems.map((problem) => [`${problem.span.file}:${problem.span.start}:${problem.message}`, problem]),
  );
  return [...unique.values()].sort((a, b) => a.span.file.localeCompare(b.span.file) || a.span.start - b.span.start);
}

/** A fault of ours on one file must not stop the others, or the table. */
export function ownFault(file: string, thrown: unknown): Problem {
  return error(
    'file',
    `Orrery failed on this file, which is its own fault: ${thrown}. Undo the last edit, and please report it.`,
    startOf(file),
  );
}
