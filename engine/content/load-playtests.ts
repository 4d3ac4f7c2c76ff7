// The playtests of a file, each with its own patch on the scenario.
import { isMapping, type Json, type Mapping } from '../core/data';
import { Defined, List } from '../core/schema';
import type { ScriptStep } from '../core/script';
import type { Span } from '../core/source';
import { type Assembled, assemble, reporter } from './assemble';
import { walk } from './checks/walk';
import type { Reading } from './documents';
import type { Files } from './files';
import { type Loaded, loaded, readOnScenario } from './gate';
import { isContained } from './layers';
import { locate } from './origins';
import { type Problem, startOf, tidied } from './problem';

export function playtestName(entry: Json, index: number): string {
  return String((isMapping(entry) && entry.name) || `Playtest ${index + 1}`);
}

/** Names made unique: a second "A" is "A (2)". */
export function keysFor(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const copy = (seen.get(name) ?? 0) + 1;
    seen.set(name, copy);
    return copy === 1 ? name : `${name} (${copy})`;
  });
}

export interface Playtest {
  name: string;
  covers: string[];
  steps: ScriptStep[];
  source: Span;
  stepSource(index: number): Span;
  /** Its scenario with its own patch, and every problem that bears on it. */
  load(): Loaded;
}

/** With a problem in the file as a whole there are no playtests; one in a playtest stops only that one. */
export function loadPlaytests(files: Files, path: string): { playtests: Playtest[]; problems: Problem[] } {
  const reading: Reading = { files, problems: [] };
  const file = readOnScenario(reading, path, 'playtest');
  if (!file) return { playtests: [], problems: tidied(reading.problems) };
  const { definition, document, own, mistakes } = file;
  const entries = own.root.playtests as Mapping[];
  const inPlaytests = mistakes.filter(({ path: [top] }) => top === 'playtests');
  const common = reading.problems.filter((problem) => !inPlaytests.some((mistake) => mistake.problem === problem));
  let plain: { assembled?: Assembled; problems: Problem[] } | undefined;

  const playtests = entries.map((entry, index): Playtest => {
    const fields = isMapping(entry) ? entry : {};
    const steps = Array.isArray(fields.steps) ? (fields.steps as ScriptStep[]) : [];
    const source = locate(entries, index, 'key') ?? startOf(path);
    const mine = inPlaytests.filter(({ path: [, at] }) => Number(at) === index);
    const load = (): Loaded => {
      const inner: Reading = { files, problems: [...common], sizes: new Map(reading.sizes) };
      const checkable = mine.every(
        ({ path: [, , key, ...inside] }) => key !== undefined && (key !== 'with' || isContained({ path: inside })),
      );
      let assembled: Assembled | undefined;
      if (checkable && !fields.with) {
        plain ??= { assembled: assemble(inner, definition, [document]), problems: [...inner.problems] };
        ({ assembled } = plain);
        inner.problems = [...plain.problems];
      }
      inner.problems.push(...mine.map(({ problem }) => problem));
      if (checkable && isMapping(fields.with)) {
        assembled = assemble(inner, definition, [document, { file: path, root: fields.with }]);
      }
      if (assembled) {
        walk({ ...assembled.table, ...reporter(inner, path) }, List(Defined('PlaytestStep'), ''), fields, 'steps');
      }
      return loaded(inner, assembled);
    };
    const covers = Array.isArray(fields.covers) ? fields.covers.map(String) : [];
    return {
      name: playtestName(entry, index),
      covers,
      steps,
      source,
      stepSource: (step) => locate(steps, step) ?? source,
      load,
    };
  });
  return { playtests, problems: tidied(reading.problems) };
}
