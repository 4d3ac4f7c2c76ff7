// A tester's games and notes, written as a playtest file that needs no other.
import { toYaml } from '../content/editing/edits';
import { inPlaytest } from '../content/editing/saves';
import type { Mapping } from '../core/data';
import type { Outcome } from '../core/game';
import type { ScriptStep } from '../core/script';
import type { Stamp } from './handout';

/** A note is kept apart from the moves, so that no undo can lose it. */
export interface Note {
  text: string;
  card?: string;
  /** The steps that had been taken when it was written. */
  after: ScriptStep[];
}

export interface TestersGame {
  id: string;
  seed: number;
  steps: ScriptStep[];
  outcome: Outcome;
  turns: number;
  /** The seats for which a bot has moved. */
  bots: string[];
  notes: Note[];
}

export interface Sitting {
  tester: string;
  games: TestersGame[];
}

const HEADING = `# A playtest report. Send this file to the designer.
# \`orrery play\` opens it, \`orrery test\` replays it, and \`orrery report\` collates a folder of them.
`;

export function isOnLine({ after }: Note, steps: ScriptStep[]): boolean {
  return after.length <= steps.length && JSON.stringify(after) === JSON.stringify(steps.slice(0, after.length));
}

function withNotes(steps: ScriptStep[], notes: Note[]): ScriptStep[] {
  const at = (place: number): ScriptStep[] =>
    notes
      .filter(({ after }) => after.length === place)
      .map(({ text, card }) => ({ note: text, ...(card && { card }) }));
  return [...at(0), ...steps.flatMap((step, index) => [step, ...at(index + 1)])];
}

/** The game as it stands, and then each line that was taken back with a note on it. */
function playtestsOf({ id, seed, steps, outcome, turns, bots, notes }: TestersGame, index: number): Mapping[] {
  let left = notes;
  const along = (line: ScriptStep[]): ScriptStep[] => {
    const on = left.filter((note) => isOnLine(note, line));
    left = left.filter((note) => !on.includes(note));
    return withNotes(line, on);
  };
  const name = `Game ${index + 1}`;
  const played = { id, outcome, turns, ...(bots.length > 0 && { bots }) };
  const ending = { expect: { outcome, 'turn-number': turns } };
  const playtests: Mapping[] = [{ name, played, with: { seed }, steps: [...along(steps), ending] }];
  for (const note of notes.toSorted((a, b) => b.after.length - a.after.length)) {
    if (!left.includes(note)) continue;
    const played = { id, 'taken-back': true };
    playtests.push({ name: `${name}, moves taken back`, played, with: { seed }, steps: along(note.after) });
  }
  return playtests;
}

/** A playtest file with these keys. The content comes last, under what a person would read. */
export function playtestText(keys: Mapping, scenario: Mapping): string {
  const brief = (path: string[]): boolean => path.length === 3 && path[2] !== 'steps';
  const top = toYaml({ format: 1, ...keys }, (path, node) => brief(path) || inPlaytest(path, node));
  return top + toYaml({ scenario }, (path) => path.length > (path[1] === 'packs' ? 4 : 2));
}

export function isBegun({ steps, notes }: TestersGame): boolean {
  return steps.length + notes.length > 0;
}

/** A game in which nothing happened is left out, unless there is no other. */
export function reportedGames(games: TestersGame[]): TestersGame[] {
  return games.some(isBegun) ? games.filter(isBegun) : games.slice(-1);
}

/** `saved` is the time, in ISO form. */
export function reportText({ tester, games }: Sitting, stamp: Stamp, scenario: Mapping, saved: string): string {
  const report = { ...(tester.trim() && { tester: tester.trim() }), saved, ...stamp };
  const playtests = reportedGames(games).flatMap(playtestsOf);
  return HEADING + playtestText({ report, playtests }, scenario);
}
