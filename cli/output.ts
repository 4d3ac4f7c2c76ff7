import type { Problem } from '../engine/content/problem';
import type { Span } from '../engine/core/source';
import { shownPath } from '../node/disk';

/** Text from a file must not be able to steer the terminal. */
export function print(line: string, stream: NodeJS.WriteStream = process.stdout): void {
  stream.write(`${line.replace(/[^\P{Cc}\n]/gu, '\uFFFD')}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function where({ file, line, column }: Span): string {
  return `${shownPath(file)}:${line}:${column}`;
}

export function problemJson({ span: { file, line, column }, severity, code, message }: Problem): object {
  return { file: shownPath(file), line, column, severity, code, message };
}

export function printProblems(problems: Problem[], stream?: NodeJS.WriteStream): void {
  for (const { span, severity, code, message } of problems) {
    print(`${where(span)}: ${severity}: ${message} [${code}]`, stream);
  }
}

/** For a command that cannot go on because its file has errors. Returns the exit code. */
export function refuseFile(problems: Problem[], json: boolean | undefined): number {
  if (json) printJson({ problems: problems.map(problemJson) });
  else printProblems(problems, process.stderr);
  return 1;
}

/** For a command that cannot do what was asked. Returns the exit code. */
export function refuse(error: string, json: boolean | undefined): number {
  if (json) printJson({ error });
  print(error, process.stderr);
  return 1;
}
