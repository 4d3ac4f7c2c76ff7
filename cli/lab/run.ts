// What `simulate` and `merge` share: progress, Ctrl+C, and what is done with the report.
import { many, rateInWords } from '../../engine/lab/figures';
import type { Report } from '../../engine/lab/report';
import { LabError, type LabRequest } from '../../engine/lab/request';
import { UsageError } from '../../node/disk';
import { checkPlaytestFile, checkWritable, Refusal, writeGames } from '../../node/lab/files';
import { type Progress, type Run, type RunOptions, runLab } from '../../node/lab/pool';
import { writeReport } from '../../node/lab/report-file';
import { print, printJson, refuse, refuseFile } from '../output';
import { reportJson } from './report-json';
import { summaryOf } from './summary';

export interface ReportFlags {
  workers?: number;
  report?: string;
  saveBroken?: string;
  force?: boolean;
  json?: boolean;
}

/** What a shell gives for a command that Ctrl+C stopped, so that no script takes part of a run for the whole. */
const INTERRUPTED = 130;
const REDRAW_MS = 250;
const CLEAR_LINE = '\r\x1b[K';

function progressLine(): (progress: Progress) => void {
  const began = performance.now();
  let drawn = 0;
  return ({ games, of, report }) => {
    const now = performance.now();
    if (now - drawn < REDRAW_MS) return;
    drawn = now;
    const left = Math.ceil((((now - began) / games) * (of - games)) / 1000);
    const line = `${games.toLocaleString('en')} of ${many(of, 'game')}, won ${rateInWords(report().winRate)}, ${left} s to go`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  };
}

/** The first Ctrl+C ends the run with the games so far, and a second ends the command. */
export async function runWatched(request: LabRequest, options: RunOptions): Promise<Run> {
  const stop = new AbortController();
  const cancel = (): void => stop.abort();
  const { isTTY } = process.stderr;
  process.once('SIGINT', cancel);
  try {
    return await runLab(request, { ...options, signal: stop.signal, progress: isTTY ? progressLine() : undefined });
  } finally {
    process.off('SIGINT', cancel);
    if (isTTY) process.stderr.write(CLEAR_LINE);
  }
}

function exitCodeOf({ cancelled, broken, comparison }: Report): number {
  if (cancelled) return INTERRUPTED;
  return broken.length > 0 || comparison?.errors ? 1 : 0;
}

/** Refuses, before any game is played, a file that `deliver` could not write. */
export function checkOutputs({ report, saveBroken, force }: ReportFlags): void {
  if (report && !/\.html?$/i.test(report)) {
    throw new UsageError(
      `A report is a web page, so its name must end in .html, and ${report} does not. For a PDF, print it from a browser.`,
    );
  }
  checkWritable(report, force);
  checkPlaytestFile(saveBroken, force);
}

/** Prints the report, writes what was asked for, and returns the exit code. */
export function deliver({ plan, report }: Run, { report: page, saveBroken, force, json }: ReportFlags): number {
  // First, so that a file that cannot be written does not cost the figures of a long run.
  if (!json) print(summaryOf(report));
  if (page !== undefined) writeReport({ plan, report }, page, force);
  const playtests = report.broken.flatMap(({ playtest }) => playtest ?? []);
  if (saveBroken !== undefined && playtests.length > 0) writeGames(plan, playtests, saveBroken, force);
  if (json) printJson(reportJson(report));
  if (!json && playtests.length > 0) {
    print(
      saveBroken === undefined
        ? '\nTo keep the broken games as playtests, add --save-broken NAME.playtest.yaml.'
        : `\nSaved ${many(playtests.length, 'playtest')} in ${saveBroken}.`,
    );
  }
  if (!json && saveBroken !== undefined && playtests.length === 0) {
    const why = report.broken.length > 0 ? 'No broken game was shrunk' : 'No game broke';
    print(`\n${why}, so ${saveBroken} was not written.`);
  }
  if (!json && page !== undefined) print(`\nWrote ${page}, which opens in any browser.`);
  return exitCodeOf(report);
}

/** Turns what the lab refuses into an exit code. */
export async function refusing(json: boolean | undefined, command: () => Promise<number>): Promise<number> {
  try {
    return await command();
  } catch (thrown) {
    if (thrown instanceof Refusal) return refuse(thrown.message, json);
    if (!(thrown instanceof LabError)) throw thrown;
    if (thrown.problems.length > 0) return refuseFile(thrown.problems, json);
    throw new UsageError(thrown.message);
  }
}
