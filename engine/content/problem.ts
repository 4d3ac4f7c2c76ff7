import type { Span } from '../core/source';

export type ProblemCode = 'syntax' | 'schema' | 'unknown-id' | 'limit' | 'file' | 'setup' | 'no-effect';

export interface Problem {
  span: Span;
  severity: 'error' | 'warning' | 'info';
  code: ProblemCode;
  message: string;
}

/** The very start of a file, for a problem with the whole of it. */
export function startOf(file: string): Span {
  return { file, start: 0, end: 0, line: 1, column: 1, endLine: 1, endColumn: 1 };
}

/** `no-effect` is the one code that is only a warning. */
export function error(code: ProblemCode, message: string, span: Span): Problem {
  return { span, severity: code === 'no-effect' ? 'warning' : 'error', code, message };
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
