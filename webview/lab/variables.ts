// What the Vary field offers, with some values worth trying for each.
import type { Assembled } from '../../engine/content/assemble';
import { BUNDLED, type Files, isBasePack, kindOf } from '../../engine/content/files';
import { locate } from '../../engine/content/origins';
import { isFreeKey } from '../../engine/content/yaml/convert';
import { distinct, isMapping, type Json, type Mapping } from '../../engine/core/data';
import { written } from '../../engine/core/script';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { LabError } from '../../engine/lab/request';
import { varied } from '../../engine/lab/vary';
import { loadVersion } from '../../engine/lab/version';

type Variable = [path: string, values: Json[]];

/** A large pack has more numbers than anyone would scroll through. */
const MOST_OWN = 200;

/** These say where or how something looks, and a neighbouring number means nothing. */
const NOT_AMOUNTS = ['at', 'to', 'from', 'of', 'hue', 'offset'];

function around(value: number, step: number): number[] {
  return [-step, 0, step].map((by) => Number((value + by).toPrecision(6)));
}

/** All the values of a setting with few, or the nearest. */
function settingsOf({ vocabulary, program }: EffectScenario): Variable[] {
  return Object.entries(vocabulary.settings).map(([name, schema]) => {
    const value = program.rules[name];
    const near = typeof value === 'number' ? around(value, schema.type === 'integer' ? 1 : value / 5) : [];
    const allowed = near.filter((each) => each >= schema.minimum && each <= schema.maximum);
    return [`rules.${name}`, schema.enum ?? (schema.type === 'boolean' ? [false, true] : allowed)];
  });
}

/** Whether a value was written in a file of some sort. */
type Wrote = (parent: object, key: string) => boolean;

function wroteIn(fits: (file: string) => boolean): Wrote {
  return (parent, key) => {
    const file = locate(parent, key)?.file;
    // Bots play a playtest's scenario, without what its `with` adds.
    return file !== undefined && !isBasePack(file) && kindOf(file) !== 'playtest' && fits(file);
  };
}

const BY_DESIGNER = wroteIn((file) => !file.startsWith(BUNDLED));
const BY_EXPANSION = wroteIn((file) => file.startsWith(BUNDLED));

function* numbersIn(node: object, path: string, wrote: Wrote): Generator<Variable> {
  const isOfPlace = /\.at$/.test(String((node as Mapping).fact));
  for (const [key, value] of Object.entries(node)) {
    if (NOT_AMOUNTS.includes(key.split('.').at(-1) ?? '') || isFreeKey(key) || isOfPlace) continue;
    if (typeof value === 'object' && value !== null) yield* numbersIn(value, `${path}.${key}`, wrote);
    else if (typeof value === 'number' && wrote(node, key)) {
      const near = around(value, Number.isInteger(value) ? 1 : Math.abs(value) / 5);
      yield [`${path}.${key}`, key === 'count' ? [0, value, value + 1] : near.filter((each) => each >= 0 || value < 0)];
    }
  }
}

/** Those of the pieces, of the file's own `abilities`, and of `given`, whose lists hold places. */
function* numbersOf({ content, layers: [head] }: Assembled, wrote: Wrote): Generator<Variable> {
  for (const [kind, pieces] of Object.entries(content)) {
    if (isMapping(pieces) && kind !== 'rules' && Object.values(pieces).every(isMapping))
      yield* numbersIn(pieces, kind, wrote);
  }
  const { abilities = [], given = {} } = head.root as { abilities?: Json[]; given?: Mapping };
  yield* numbersIn(abilities, 'abilities', wrote);
  for (const variable of numbersIn(given, 'given', wrote)) if (!/\.\d+$/.test(variable[0])) yield variable;
}

/** The designer's own settings and numbers come first, and then those of any bundled expansion. */
export function variablesOf(scenario: EffectScenario, assembled: Assembled | undefined): Map<string, Json[]> {
  const settings = settingsOf(scenario);
  const writtenBy = (wrote: Wrote): Variable[] => {
    const found = settings.filter(([path]) => wrote(scenario.program.rules, path.slice('rules.'.length)));
    for (const variable of assembled ? numbersOf(assembled, wrote) : []) if (found.push(variable) >= MOST_OWN) break;
    return found;
  };
  const all = [...writtenBy(BY_DESIGNER), ...writtenBy(BY_EXPANSION), ...settings];
  return new Map(all.filter(([, values]) => values.length > 0));
}

/** Undefined if the lab refuses it. */
function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof LabError) return undefined;
    throw thrown;
  }
}

/** Those that the gate takes, as the Values field writes them: one that it refused would stop the whole sweep. */
export function valuesFor(files: Files, file: string, path: string, values: Json[]): string {
  const version = unlessRefused(() => loadVersion(files, file));
  const allowed = values.filter((value) => version && unlessRefused(() => varied(version, path, value)));
  // With none, the run says why.
  return distinct((allowed.length > 0 ? allowed : values).map(written)).join(', ');
}
