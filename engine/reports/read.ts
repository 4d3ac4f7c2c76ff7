// One file that may be a tester's report. Its notes are read even when its games no longer replay.

import type { Assembled } from '../content/assemble';
import { type Reading, readDocument } from '../content/documents';
import { baseName, type Files, kindOf } from '../content/files';
import { loadPlaytests, type Playtest } from '../content/load-playtests';
import { isMapping, type Json, type Mapping, own } from '../core/data';
import { OUTCOMES, type Outcome, type State } from '../core/game';
import { moveIn, perform } from '../core/script';
import { PlayError } from '../core/source';
import { openTable } from '../core/table';
import { titled } from '../core/words';
import { filesAgainst } from './against';
import { stampOf } from './handout';

export interface ReadNote {
  /** The id of the card that it is about, and that card's name. */
  card?: string;
  name?: string;
  text: string;
  /** Its place among the playtest's steps, from 1. */
  step: number;
  turn?: number;
}

/** One playtest of a report. */
export interface Line {
  id: string;
  /** Its place in the file, from 1. */
  playtest: number;
  takenBack: boolean;
  seed?: number;
  outcome: Outcome;
  reason?: string;
  winners: string[];
  turns: number;
  moves: number;
  bots: string[];
  notes: ReadNote[];
  /** Why it does not replay on its own content, and on today's; empty if it does. */
  fault: string;
  against?: string;
}

export interface TestersReport {
  file: string;
  tester?: string;
  saved: string;
  about: { name: string; game?: string; file?: string; version?: string; fingerprint: string };
  lines: Line[];
}

export interface Skipped {
  file: string;
  why: 'broken' | 'not-a-report' | 'duplicate';
  message: string;
}

/** Today's content: a scenario or a pack. */
export interface Today {
  path: string;
  game: string;
  fingerprint: string;
}

/** For content that has no errors. */
export function todayOf(assembled: Assembled): Today {
  const {
    layers: [{ file }],
    table,
  } = assembled;
  return { path: file, game: table.definition.game.id, fingerprint: stampOf(assembled).fingerprint };
}

/** The gate knows a file by its name, which may have been changed on the way. */
export function playablePath(file: string): string {
  return kindOf(file) === 'playtest' ? file : `${file}.playtest.yaml`;
}

function textOf(value: Json | undefined): string | undefined {
  return typeof value === 'object' || value === undefined ? undefined : String(value).trim() || undefined;
}

function mappingOf(value: Json | undefined): Mapping {
  return isMapping(value) ? value : {};
}

function itemsOf(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

interface Replayed {
  fault: string;
  /** The turn after each step that fits. */
  turns: number[];
  end?: State;
  cards?: ReadonlyMap<string, { name: string }>;
}

function replayed({ playtests, problems }: ReturnType<typeof loadPlaytests>, index: number): Replayed {
  const playtest: Playtest | undefined = playtests[index];
  const { scenario, problems: [first] = problems } = playtest?.load() ?? {};
  if (!playtest || !scenario) return { fault: first?.message ?? 'It has errors.', turns: [] };
  const [table, { cards }] = [openTable(scenario), scenario.program];
  const turns: number[] = [];
  try {
    for (const step of playtest.steps) {
      perform(table, step);
      turns.push(table.state.turnNumber);
    }
  } catch (thrown) {
    if (!(thrown instanceof PlayError)) throw thrown;
    return { fault: `Step ${turns.length + 1}: ${thrown.message}`, turns, cards };
  }
  return { fault: '', turns, cards, end: table.state };
}

function lineOf(entry: Mapping, index: number, { fault, turns, end, cards }: Replayed): Line {
  const played = mappingOf(entry.played);
  const steps = itemsOf(entry.steps).map((step) => (isMapping(step) ? step : String(step)));
  const notes = steps.flatMap((step, at): ReadNote[] => {
    const [text, card] = [textOf(mappingOf(step).note), textOf(mappingOf(step).card)];
    const name = card && (cards?.get(card)?.name ?? titled(card));
    return text === undefined ? [] : [{ card, name, text, step: at + 1, turn: turns[at] }];
  });
  return {
    id: textOf(played.id) ?? '',
    playtest: index + 1,
    takenBack: played['taken-back'] === true,
    seed: Number(mappingOf(entry.with).seed ?? 1),
    outcome: end?.outcome ?? OUTCOMES.find((each) => each === played.outcome) ?? 'playing',
    reason: end?.reason === 'none' ? undefined : end?.reason,
    winners: end?.winners ?? [],
    turns: end?.turnNumber ?? (Number(played.turns) || 0),
    moves: steps.filter((step) => !['note', 'expect'].includes(moveIn(step).name)).length,
    bots: itemsOf(played.bots).map(String),
    notes,
    fault,
  };
}

/** Nothing, for a file that is no playtest by its name or by its text. */
export function readReport(disk: Files, file: string, today?: Today): TestersReport | Skipped | undefined {
  const text = disk(file);
  const marked = typeof text === 'string' && /\bfingerprint\b/.test(text) && /\bplaytests\b/.test(text);
  if (!marked && !/\.playtest/i.test(baseName(file))) return undefined;
  const path = playablePath(file);
  const files: Files = (each) => (each === path ? text : disk(each));
  const reading: Reading = { files, problems: [] };
  const root = readDocument(reading, path, 'playtest')?.root;
  const broken = (message: string): Skipped => ({ file, why: 'broken', message: `${message} Ask for it again.` });
  const [problem] = reading.problems;
  if (!root) {
    if (typeof text === 'string' && text.trim() === '') return broken('It is empty.');
    return { file, why: 'broken', message: `Line ${problem?.span.line}: ${problem?.message}` };
  }
  if (root.report === undefined)
    return { file, why: 'not-a-report', message: "It is a playtest, but no tester's report." };
  const report = mappingOf(root.report);
  const fingerprint = textOf(report.fingerprint);
  if (!fingerprint) return broken('Its `report` has no `fingerprint`.');

  const scenario = mappingOf(root.scenario);
  const game = textOf(own(scenario, 'game'));
  const loaded = loadPlaytests(files, path);
  const tried = today && today.game === game && loadPlaytests(filesAgainst(files, today.path), path);
  const lines = itemsOf(root.playtests).flatMap((entry, index): Line[] => {
    // The designer may have added playtests of their own.
    if (!isMapping(entry) || !textOf(mappingOf(entry.played).id)) return [];
    return [
      { ...lineOf(entry, index, replayed(loaded, index)), against: tried ? replayed(tried, index).fault : undefined },
    ];
  });
  if (lines.length === 0) return broken('It holds no game.');
  const name = textOf(scenario.name) ?? textOf(report.file) ?? 'A scenario';
  const about = { name, game, file: textOf(report.file), version: textOf(report.version), fingerprint };
  return { file, tester: textOf(report.tester), saved: textOf(report.saved) ?? '', about, lines };
}
