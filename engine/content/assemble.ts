// Layers to a Scenario: merged, cross-checked, compiled and set up once to see that it can be.
import { own as entryOf, type Mapping } from '../core/data';
import { LIMITS } from '../core/limits';
import { type Cause, PlayError, type Span } from '../core/source';
import { openTable } from '../core/table';
import { titled } from '../core/words';
import type { PieceText } from '../effects/language';
import { Program } from '../effects/program';
import type { EffectScenario } from '../effects/vocabulary';
import { checkReferences, effectContext, type Reporter, tableContext } from './checks/references';
import { blamingRemovals } from './checks/removals';
import type { Context } from './checks/walk';
import type { Content, GameDefinition, Report } from './definition';
import type { Document, Reading } from './documents';
import { stemOf } from './files';
import { problemOn } from './fixes';
import { loadPacks, stack } from './layers';
import { namesIn } from './names';
import { locate } from './origins';
import { error, hasErrors, type Problem, startOf } from './problem';

/** A scenario or a pack, and perhaps a patch on it. */
export type Layers = [Document] | [Document, Document];

export interface Assembled {
  layers: Layers;
  /** Every layer merged. Where there are errors, parts of it are not what their types say. */
  content: Content;
  /** What is wrong with it, if anything. */
  errors: Problem[];
  /** Missing if anything is wrong. */
  scenario?: EffectScenario;
  /** For checking what is written against this table, such as a playtest's steps. */
  table: Context;
  effects: Context;
  /** The layers whose own `abilities` and `unlocks` count. */
  owners: Document[];
}

export function reporter({ problems }: Reading, file: string): Reporter {
  const full = (): boolean => problems.length >= LIMITS.problems;
  const report: Report = (...mistake) => {
    if (!full()) problems.push(problemOn(file, ...mistake));
  };
  return { report, full };
}

/** The last of a scenario and its patch to have a key: a patch's list replaces the scenario's. */
function having(key: string, own: Document[]): Document[] {
  return own.filter(({ root }) => root[key] !== undefined).slice(-1);
}

/** `extra` holds packs to load after its own. */
export function assemble(
  reading: Reading,
  definition: GameDefinition,
  own: Layers,
  extra: Document[] = [],
): Assembled | undefined {
  const [head] = own;
  const packs = loadPacks(reading, definition, [...having('packs', own), ...extra]);
  if (!packs) return undefined;
  const reports = reporter(reading, head.file);
  const { report } = reports;
  const stacked = stack(
    definition,
    [...packs, ...own].map(({ root }) => root),
    report,
  );
  const content = stacked.content as unknown as Content;
  const owners = [...packs, ...own.map((layer) => ({ ...layer, root: listsOf(layer, own) }))];
  const roots = owners.map(({ root }) => root);
  const abilities = roots.map((root) => ({ abilities: root.abilities ?? [] }));
  const table = tableContext(definition, namesIn(definition, content, abilities, false), reports);
  const effects = effectContext(definition, namesIn(definition, content, abilities, true), reports);
  blamingRemovals(
    definition,
    [...packs, ...own].map(({ root }) => root),
    report,
    (blaming) => checkReferences({ ...table, report: blaming }, { ...effects, report: blaming }, content, roots),
  );
  if (!hasErrors(reading.problems)) definition.check(content, report, stacked.everKnown);
  const errors = reading.problems.filter(({ severity }) => severity === 'error');
  const assembled = { layers: own, content, errors, table, effects, owners };
  if (hasErrors(reading.problems)) return assembled;

  const name = String(having('name', own)[0]?.root.name ?? titled(stemOf(head.file)));
  const pieces = roots
    .filter((root) => root.abilities)
    .map((root) => ({ name: root.name ?? name, abilities: root.abilities }) as PieceText);
  const program = new Program(content, pieces, locate, definition.vocabulary.parts);
  const { given = {} } = content;
  const scenario = definition.build(content, {
    game: definition.game,
    vocabulary: definition.vocabulary,
    program,
    name,
    seed: content.seed ?? 1,
    players: definition.players(content),
    names: table.names,
    given: Object.entries(given).map(([fact, value]) => ({ fact, value, source: locate(given, fact, 'key') })),
    begun: content.begun,
    cause: (number) => program.cause(number),
    settingFor(rule): Cause | undefined {
      const setting = entryOf(definition.ruleSettings, rule);
      return setting === undefined ? undefined : { name: setting, source: locate(content.rules, setting, 'key') };
    },
  });
  return setsUp(reading, scenario, startOf(head.file)) ? { ...assembled, scenario } : assembled;
}

function listsOf(layer: Document, own: Document[]): Mapping {
  const kept = ['name', 'abilities', 'unlocks'].filter(
    (key) => having(key, own).includes(layer) && layer.root[key] !== null,
  );
  return Object.fromEntries(kept.map((key) => [key, layer.root[key] ?? null]));
}

function setsUp({ problems }: Reading, scenario: EffectScenario, fallback: Span): boolean {
  try {
    openTable(scenario);
    return true;
  } catch (thrown) {
    if (!(thrown instanceof PlayError)) throw thrown;
    problems.push(
      error(thrown.details.code === 'limit' ? 'limit' : 'setup', thrown.message, thrown.details.source ?? fallback),
    );
    return false;
  }
}

export function unlocksIn(owners: Document[]): Document[] {
  return owners.flatMap(({ file, root }) =>
    ((root.unlocks ?? []) as Mapping[]).map((entry) => ({ file, root: entry })),
  );
}

/** A file may be read again while another version is in use, so an unlock is known by what it says. */
export function unlockKey({ file, root }: Document): string {
  return JSON.stringify([file, root]);
}

/** Every unlock, with those of a locked pack after the one that brings it. `ownersWith` loads some. */
export function unlocksReached(ownersWith: (unlocked: Document[]) => Document[]): Document[] {
  const all = new Map<string, Document>();
  for (let known = -1; all.size > known; ) {
    known = all.size;
    for (const each of unlocksIn(ownersWith([...all.values()]))) all.set(unlockKey(each), each);
  }
  return [...all.values()];
}

/** A pack that is still locked is checked all the same, or its mistakes would surface in mid-campaign. */
export function checkLocked(
  reading: Reading,
  definition: GameDefinition,
  { layers, owners }: Assembled,
  more: Document[] = [],
): void {
  unlocksReached((unlocked) => {
    if (hasErrors(reading.problems)) return [];
    const loaded = unlocked.length > 0 ? assemble(reading, definition, layers, unlocked)?.owners : owners;
    return [...(loaded ?? []), ...more];
  });
}
