// The one gate from unchecked text to a trusted Scenario, or to problems with their places.
import { isMapping, type Json, type Mapping } from '../core/data';
import { Defined, List } from '../core/schema';
import type { ScriptStep } from '../core/script';
import type { Span } from '../core/source';
import type { EffectScenario } from '../effects/vocabulary';
import { type Assembled, assemble, type Layers, reporter } from './assemble';
import type { GameDefinition } from './definition';
import { type Document, gameOf, type Reading, readDocument, schemaMistakes } from './documents';
import { type Files, kindOf, resolvePath } from './files';
import { isContained } from './layers';
import { locate } from './origins';
import { error, hasErrors, type Problem, startOf, tidied } from './problem';
import type { Mistake } from './validate';
import { walk } from './walk';

export interface Loaded {
  /** Missing if any problem is an error. */
  scenario?: EffectScenario;
  /** The scenario as written, and any patch on it. */
  layers?: Layers;
  problems: Problem[];
}

interface Head {
  definition: GameDefinition;
  document: Document;
}

function readHead(reading: Reading, path: string, kind: 'scenario' | 'pack', namedAt?: Span): Head | undefined {
  const document = readDocument(reading, path, kind, namedAt);
  const definition = document && gameOf(reading, document);
  return definition && schemaMistakes(reading, definition, kind, document).every(isContained)
    ? { definition, document }
    : undefined;
}

function loaded({ problems }: Reading, assembled: Assembled | undefined): Loaded {
  return {
    scenario: hasErrors(problems) ? undefined : assembled?.scenario,
    layers: assembled?.layers,
    problems: tidied(problems),
  };
}

/** A scenario; or a pack, on the game's default table. `ownCards` are the ids that the file itself writes. */
export function loadScenario(files: Files, path: string): Loaded & { ownCards: string[] } {
  const reading: Reading = { files, problems: [] };
  const head = readHead(reading, path, kindOf(path) === 'pack' ? 'pack' : 'scenario');
  const ownCards = Object.keys(head?.document.root.cards ?? {});
  return { ...loaded(reading, head && assemble(reading, head.definition, [head.document])), ownCards };
}

/** Reads a playtest or campaign file and the scenario that it names or holds. */
export function readOnScenario(
  reading: Reading,
  path: string,
  kind: 'playtest' | 'campaign',
): (Head & { own: Document; mistakes: Mistake[] }) | undefined {
  const own = readDocument(reading, path, kind);
  if (!own) return undefined;
  const { scenario } = own.root;
  const at = locate(own.root, 'scenario') ?? startOf(path);
  let head: Head | undefined;
  if (typeof scenario === 'string') head = readHead(reading, resolvePath(path, scenario, 'scenario'), 'scenario', at);
  else if (isMapping(scenario)) {
    const document = { file: path, root: scenario };
    const definition = gameOf(reading, document);
    head = definition && { definition, document };
  } else
    reading.problems.push(
      error('schema', `A ${kind} needs \`scenario\`: the path of one, or one written in place.`, at),
    );
  if (!head) return undefined;
  const mistakes = schemaMistakes(reading, head.definition, kind, own);
  const usable = ({ path: [top, ...inside] }: Mistake): boolean =>
    top === 'scenario' ? isContained({ path: inside }) : inside.length > 0;
  return mistakes.every(usable) ? { ...head, own, mistakes } : undefined;
}

export function playtestName(entry: Json, index: number): string {
  return String((isMapping(entry) && entry.name) || `Playtest ${index + 1}`);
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
      const inner: Reading = { files, problems: [...common] };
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
      if (checkable && isMapping(fields.with))
        assembled = assemble(inner, definition, [document, { file: path, root: fields.with }]);
      if (assembled)
        walk({ ...assembled.table, report: reporter(inner, path) }, List(Defined('PlaytestStep'), ''), fields, 'steps');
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
