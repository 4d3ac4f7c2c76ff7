// Testers' reports put together: outcomes and lengths by version, and every note.
import type { Files } from '../content/files';
import { ownFault } from '../content/problem';
import { distinct, sum } from '../core/data';
import { OUTCOMES, type Outcome } from '../core/game';
import { type Line, type ReadNote, readReport, type Skipped, type TestersReport, type Today } from './read';

/** Where a game or a note is to be found, and whose it is. */
export interface Found {
  file: string;
  playtest: number;
  fingerprint: string;
  tester?: string;
}

export type FoundGame = Found & Omit<Line, 'id' | 'takenBack' | 'notes'>;
export type FoundNote = Found & ReadNote & Pick<Line, 'takenBack'>;

export interface Spread {
  least: number;
  median: number;
  most: number;
}

export type VersionTally = TestersReport['about'] & {
  /** Whether it is today's content, if that was given. */
  current?: boolean;
  games: number;
  testers: string[];
  outcomes: Record<Outcome, number>;
  /** The lengths of the games that ended. */
  turns?: Spread;
  moves?: Spread;
};

export interface Collation {
  reports: number;
  /** The earliest to be reported on comes first. */
  versions: VersionTally[];
  games: FoundGame[];
  /** Those about the game, then by card; and within those, by version. */
  notes: FoundNote[];
  skipped: Skipped[];
}

function spreadOf(numbers: number[]): Spread | undefined {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1);
  const [least, most = least] = [sorted[0], sorted.at(-1)];
  return least === undefined || most === undefined ? undefined : { least, median: sum(middle) / middle.length, most };
}

function tallyOf(about: TestersReport['about'], all: FoundGame[], today?: Today): VersionTally {
  const games = all.filter(({ fingerprint }) => fingerprint === about.fingerprint);
  const ended = games.filter(({ outcome }) => outcome !== 'playing');
  const outcomes = OUTCOMES.map((each) => [each, games.filter(({ outcome }) => outcome === each).length]);
  return {
    ...about,
    current: today && today.fingerprint === about.fingerprint,
    games: games.length,
    testers: distinct(games.flatMap(({ tester }) => tester ?? [])),
    outcomes: Object.fromEntries(outcomes),
    turns: spreadOf(ended.map(({ turns }) => turns)),
    moves: spreadOf(ended.map(({ moves }) => moves)),
  };
}

/** A tester may save again and again. Of each game the last save counts, or of equal ones the soundest and fullest. */
function withoutRepeats(reports: TestersReport[]): TestersReport[] {
  const faults = ({ lines }: TestersReport): number => lines.filter(({ fault }) => fault).length;
  const size = ({ lines }: TestersReport): number => sum(lines.map(({ moves, notes }) => moves + notes.length));
  const notesOn = ({ lines }: TestersReport, game: string): number =>
    sum(lines.map(({ id, notes }) => (id === game ? notes.length : 0)));
  // A save that was cut short on the way has lost notes that an earlier one still holds.
  const isCut = (report: TestersReport, { id }: Line): boolean =>
    faults(report) > 0 && reports.some((other) => notesOn(other, id) > notesOn(report, id));
  const seen = new Set<string>();
  return reports
    .toSorted(
      (a, b) =>
        b.saved.localeCompare(a.saved) || faults(a) - faults(b) || size(b) - size(a) || a.file.length - b.file.length,
    )
    .map((report) => {
      const keyOf = ({ id }: Line): string => `${report.about.fingerprint} ${id}`;
      const lines = report.lines.filter((line) => !seen.has(keyOf(line)) && !isCut(report, line));
      for (const line of lines) seen.add(keyOf(line));
      return { ...report, lines };
    })
    .reverse();
}

export function collate(files: Files, paths: string[], today?: Today): Collation {
  const read = paths.flatMap((file): (TestersReport | Skipped)[] => {
    try {
      return [readReport(files, file, today) ?? []].flat();
    } catch (thrown) {
      return [{ file, why: 'broken', message: ownFault(file, thrown).message }];
    }
  });
  const all = withoutRepeats(read.filter((each) => 'lines' in each));
  const reports = all.filter(({ lines }) => lines.length > 0);
  const message = 'Its games are in another report, which is as late or holds more.';
  const repeats = all.flatMap(({ file, lines }): Skipped[] =>
    lines.length > 0 ? [] : [{ file, why: 'duplicate', message }],
  );
  const lines = reports.flatMap(({ file, tester, about: { fingerprint }, lines }) =>
    lines.map(({ id: _, playtest, takenBack, notes, ...game }) => {
      const found: Found = { file, playtest, fingerprint, tester };
      return { takenBack, game: { ...found, ...game }, notes: notes.map((note) => ({ ...note, ...found, takenBack })) };
    }),
  );
  const games = lines.flatMap(({ game, takenBack }) => (takenBack ? [] : game));
  const abouts = new Map(reports.map(({ about }) => [about.fingerprint, about]));
  const order = [...abouts.keys()];
  const byCard = (a: FoundNote, b: FoundNote): number =>
    (a.card ?? '').localeCompare(b.card ?? '') || order.indexOf(a.fingerprint) - order.indexOf(b.fingerprint);
  return {
    reports: reports.length,
    versions: [...abouts.values()].map((about) => tallyOf(about, games, today)),
    games,
    notes: lines.flatMap(({ notes }) => notes).sort(byCard),
    skipped: [...read.filter((each) => 'why' in each), ...repeats].sort((a, b) => a.file.localeCompare(b.file)),
  };
}

/** The names under which a report may arrive. Its text decides whether it is one. */
export function mayBeReport(name: string): boolean {
  return /\.(ya?ml|txt)$|\.playtest$/i.test(name);
}
