// What the Vary field offers, with some values worth trying for each.
import { isBasePack } from '../../engine/content/files';
import { locate } from '../../engine/content/origins';
import { isFreeKey } from '../../engine/content/yaml/convert';
import { distinct, isMapping, type Json } from '../../engine/core/data';
import { written } from '../../engine/core/script';
import type { EffectScenario } from '../../engine/effects/vocabulary';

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

function isOwn(parent: object, key: string): boolean {
  const span = locate(parent, key);
  return span !== undefined && !isBasePack(span.file);
}

/** The numbers that a designer's own files put in a value. */
function* numbersIn(node: object, path: string): Generator<Variable> {
  for (const [key, value] of Object.entries(node)) {
    if (NOT_AMOUNTS.includes(key) || isFreeKey(key)) continue;
    if (typeof value === 'object' && value !== null) yield* numbersIn(value, `${path}.${key}`);
    else if (typeof value === 'number' && isOwn(node, key)) {
      const near = around(value, Number.isInteger(value) ? 1 : Math.abs(value) / 5);
      yield [`${path}.${key}`, key === 'count' ? [0, value, value + 1] : near.filter((each) => each >= 0 || value < 0)];
    }
  }
}

function ownNumbers(content: object): Variable[] {
  const found: Variable[] = [];
  for (const [kind, pieces] of Object.entries(content)) {
    if (!isMapping(pieces) || kind === 'rules' || !Object.values(pieces).every(isMapping)) continue;
    for (const variable of numbersIn(pieces, kind)) if (found.push(variable) === MOST_OWN) return found;
  }
  return found;
}

/** The designer's own settings and numbers come first. */
export function variablesOf(scenario: EffectScenario, content: object = {}): Map<string, string> {
  const settings = settingsOf(scenario);
  const changed = settings.filter(([path]) => isOwn(scenario.program.rules, path.slice('rules.'.length)));
  const all = [...changed, ...ownNumbers(content), ...settings].filter(([, values]) => values.length > 0);
  return new Map(all.map(([path, values]) => [path, distinct(values.map(written)).join(', ')]));
}
