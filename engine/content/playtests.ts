// Runs the playtests of a file.
import { perform } from '../core/script';
import { type Difference, PlayError, type Span } from '../core/source';
import { openTable } from '../core/table';
import { baseName, type Files } from './files';
import { loadPlaytests, type Playtest } from './load-playtests';
import { type Problem, startOf } from './problem';

export interface Result {
  name: string;
  covers: string[];
  ok: boolean;
  /** Empty for a pass. */
  message: string;
  /** The playtest or, for a failure, what failed. */
  source: Span;
  /** The step that failed, from 0, and for an `expect` the facts that differ. */
  step?: number;
  difference?: Difference;
}

function stoppedBy([first, ...others]: Problem[]): Pick<Result, 'ok' | 'message'> & Partial<Result> {
  return {
    ok: false,
    message: `${first?.message}${others.length > 0 ? ` (and ${others.length} more)` : ''}`,
    ...(first && { source: first.span }),
  };
}

function runPlaytest(playtest: Playtest): Result {
  const { name, covers, steps, source } = playtest;
  const { scenario, problems } = playtest.load();
  if (!scenario) return { name, covers, source, ...stoppedBy(problems) };
  const table = { ...openTable(scenario), animated: true };
  for (const [index, step] of steps.entries()) {
    try {
      perform(table, step);
    } catch (thrown) {
      if (!(thrown instanceof PlayError)) throw thrown;
      const { code, rule, difference, source: cause } = thrown.details;
      const cited = rule ? ` (${rule})` : cause ? ` (${baseName(cause.file)}:${cause.line})` : '';
      const message = `Step ${index + 1}${code === 'refused' ? ' is refused' : ''}: ${thrown.message}${cited}`;
      return { name, covers, ok: false, message, source: playtest.stepSource(index), step: index, difference };
    }
  }
  return { name, covers, ok: true, message: '', source };
}

export function runPlaytests(files: Files, path: string): Result[] {
  const { playtests, problems } = loadPlaytests(files, path);
  if (playtests.length > 0 || problems.length === 0) return playtests.map(runPlaytest);
  return [{ name: baseName(path), covers: [], source: startOf(path), ...stoppedBy(problems) }];
}
