// One file against its JSON Schema, with each of ajv's errors put in a designer's words.

import type { ErrorObject } from 'ajv';
import type { Json, Mapping } from '../../core/data';
import { LIMITS } from '../../core/limits';
import type { TSchema } from '../../core/schema';
import { capitalised, didYouMean, joined, quoted, wayOut } from '../../core/words';
import { validators } from '../../generated/validators';
import type { GameDefinition } from '../definition';
import { definitionsOf } from '../file-schemas';
import type { FileKind } from '../files';
import { keysBeside, type Mend, problemOn, replacedBy } from '../fixes';
import type { Key, Part } from '../origins';
import { error, type Problem, type ProblemCode, startOf } from '../problem';
import { type Definitions, resolved, schemaOfEntry } from '../schema-paths';
import { markBroken } from './broken';
import { tidy } from './tidy';
import { mendType, wrongValue } from './wrong-value';

type Parent = Record<Key, Json>;

/** Keys as other card tools and spreadsheets name them, which no spelling check would match. */
const OUR_WORD = new Map([
  ['copies', 'count'],
  ['quantity', 'count'],
  ['qty', 'count'],
  ['description', 'text'],
  ['title', 'name'],
  ['image', 'art'],
]);

function keyMeant(key: string, known: string[]): string {
  const ours = OUR_WORD.get(key.toLowerCase());
  return ours && known.includes(ours) ? didYouMean(ours) : wayOut(key, known);
}

export interface Mistake {
  problem: Problem;
  /** From the top of the file to the wrong entry. */
  path: Key[];
}

export function validate(definition: GameDefinition, kind: FileKind, file: string, root: Mapping): Mistake[] {
  const definitions = definitionsOf(definition);
  const top = definitions[kind];
  const validator = validators[definition.game.id]?.[kind];
  if (!top || !validator) {
    return [{ path: [], problem: error('schema', `${definition.game.name} has no ${kind}s.`, startOf(file)) }];
  }
  tidy(definitions, top, root);
  if (validator(root)) return [];
  const errors = (validator.errors ?? []).filter(({ keyword }) => keyword !== 'if' && keyword !== 'propertyNames');
  // A mistyped key is also a missing one, and that is still one mistake.
  const mistyped = new Set(
    errors.filter(({ keyword }) => keyword === 'additionalProperties').map(({ instancePath }) => instancePath),
  );
  const mistakes = new Map<string, Mistake>();
  for (const each of errors.slice(0, 2 * LIMITS.problems)) {
    if (each.keyword === 'required' && mistyped.has(each.instancePath)) continue;
    const mistake = explain(definitions, top, file, root, each);
    // A list whose entries all have the wrong form is one misunderstanding.
    const key =
      (each.keyword === 'type' ? each.instancePath.replace(/\/\d+$/, `/ ${each.params.type}`) : undefined) ??
      mistake.path.join('\n');
    if (!mistakes.has(key)) mistakes.set(key, mistake);
  }
  return [...mistakes.values()].slice(0, LIMITS.problems);
}

function explain(definitions: Definitions, top: TSchema, file: string, root: Mapping, failure: ErrorObject): Mistake {
  const path: Key[] = failure.instancePath
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
  let [parent, value, schema, name]: [Parent, Json, TSchema, string | undefined] = [root, root, top, undefined];
  for (const key of path) {
    parent = value as Parent;
    value = parent[key] as Json;
    ({ schema, name } = resolved(definitions, schemaOfEntry(schema, parent, key) ?? schema));
  }
  const mistake = (
    code: ProblemCode,
    message: string,
    holder: object,
    key: Key | undefined,
    part: Part,
    mend?: Mend,
  ): Mistake => {
    if (key === undefined) return { path, problem: error(code, message, startOf(file)) };
    markBroken(holder, key);
    return {
      path: holder === value ? [...path, key] : path,
      problem: problemOn(file, code, message, holder, key, part, mend),
    };
  };
  const last = path.at(-1);
  const subject = Array.isArray(parent)
    ? `each entry of ${quoted(path.findLast((key) => !/^\d+$/.test(String(key))) ?? '')}`
    : quoted(last ?? 'the file');

  if (failure.keyword === 'additionalProperties') {
    const key = String(failure.params.additionalProperty);
    const noun = { Step: 'verb', PlaytestStep: 'move', Move: 'move', Rules: 'setting' }[name ?? ''] ?? 'key';
    const advice =
      misplaced(definitions, schema, value as Mapping, key) ?? keyMeant(key, Object.keys(schema.properties));
    return mistake('schema', `Unknown ${noun} ${quoted(key)}. ${advice}`, value as Parent, key, 'key');
  }
  if (failure.keyword === 'pattern') {
    const id = failure.propertyName ?? String(value);
    const meant = id
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 40);
    const advice = `${quoted(id)} cannot be an id. Use letters, digits and hyphens, as in ${quoted(meant || 'ion-reef')}.`;
    const mend = meant ? replacedBy(meant, keysBeside(Object(value), id)) : undefined;
    return failure.propertyName === undefined
      ? mistake('schema', advice, parent, last, 'value', mend)
      : mistake('schema', advice, value as Parent, id, 'key', mend);
  }
  if (failure.keyword === 'required') {
    return mistake(
      'schema',
      needsKey(definitions, schema, Array.isArray(parent) ? 'This entry' : subject, failure.params.missingProperty),
      parent,
      last,
      'key',
    );
  }
  const pastLimit =
    ['maximum', 'maxItems'].includes(failure.keyword) && (schema['x-limit'] || schema.maximum === LIMITS.number);
  return mistake(
    pastLimit ? 'limit' : 'schema',
    wrongValue(failure, schema, capitalised(subject), String(last), value),
    parent,
    last,
    'value',
    failure.keyword === 'type' ? mendType(schema, value) : undefined,
  );
}

/** Advice for a key that is spelt right, but belongs one level in or out. */
function misplaced(definitions: Definitions, schema: TSchema, mapping: Mapping, key: string): string | undefined {
  const takes = (outer: TSchema | undefined): boolean =>
    Object.hasOwn((outer && resolved(definitions, outer).schema.properties) ?? {}, key);
  const owner = Object.keys(schema.properties).find(
    (sibling) => Object.hasOwn(mapping, sibling) && takes(schemaOfEntry(schema, mapping, sibling)),
  );
  if (owner) return `It belongs inside ${quoted(owner)}. Indent it further.`;
  if (takes(schema.properties.amount)) {
    return `A computed number goes under \`amount\`, as in \`{amount: {${key}: ...}}\`.`;
  }
  return ['then', 'else', 'do'].includes(key) ? 'It belongs beside its verb, at the same indentation.' : undefined;
}

export function needsKey(definitions: Definitions, schema: TSchema, subject: string, key: string): string {
  const inner = resolved(definitions, schema.properties[key]).schema;
  const hint = inner.enum ? `Use ${joined(inner.enum.map(quoted), 'or')}.` : (inner.description ?? '');
  return `${subject} needs ${quoted(key)}. ${hint}`.trim();
}

/** A value for a setting as a pack's `rules` would read it, and what is wrong with it in the same words. */
export function asSetting(definition: GameDefinition, name: string, value: Json): { value: Json; mistake?: string } {
  const rules = { [name]: value };
  const mistake = validate(definition, 'pack', '', { game: definition.game.id, rules })[0]?.problem.message;
  return { value: rules[name] ?? value, mistake };
}

/** What is wrong with a computed amount that stands where a schema allows any value. */
export function amountMistake(definition: GameDefinition, amount: Mapping): string | undefined {
  const pack = { game: definition.game.id, cards: { card: { effect: [{ add: { amount } }] } } };
  return validate(definition, 'pack', '', pack)[0]?.problem.message;
}
