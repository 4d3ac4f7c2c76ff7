// One file against its JSON Schema, with each of ajv's errors put in a designer's words.
import type { ErrorObject } from 'ajv';
import { isMapping, type Json, listOf, type Mapping } from '../core/data';
import { LIMITS } from '../core/limits';
import type { TSchema } from '../core/schema';
import { capitalised, joined, quoted, wayOut } from '../core/words';
import { validators } from '../generated/validators';
import type { GameDefinition } from './definition';
import { type Definitions, definitionsOf, resolved, schemaOfEntry } from './file-schemas';
import type { FileKind } from './files';
import { locate } from './origins';
import { error, type Problem, type ProblemCode, startOf } from './problem';

type Key = string | number;
type Parent = Record<Key, Json>;

export interface Mistake {
  problem: Problem;
  /** From the top of the file to the wrong entry. */
  path: Key[];
}

/** Entries that are known to be wrong, which later checks pass over. */
const broken = new WeakMap<object, Set<string>>();

/** A merged mapping is wrong wherever one of its layers is. */
export function inheritBroken(merged: object, layers: object[]): void {
  const keys = layers.flatMap((layer) => [...(broken.get(layer) ?? [])]);
  if (keys.length > 0) broken.set(merged, new Set(keys));
}

export function isBroken(parent: object, key?: Key): boolean {
  return key === undefined ? broken.has(parent) : (broken.get(parent)?.has(String(key)) ?? false);
}

function typesOf(schema: TSchema): string[] {
  return listOf<string>(schema.type);
}

/** Reads a value as it was surely meant: a quoted number, a number as text, `Rookie` for `rookie`. */
function asMeant(schema: TSchema, value: Json): Json {
  const types = typesOf(schema);
  if (typeof value === 'string') {
    const word = value.trim().toLowerCase();
    const known = schema.enum?.find((each: Json) => String(each) === word.replace(/[\s_]+/g, '-'));
    if (known !== undefined) return known;
    if ((types.includes('integer') || types.includes('number')) && /^[-+]?\d+(\.\d+)?$/.test(word)) return Number(word);
    if (types.includes('boolean') && /^(true|yes|on|false|no|off)$/.test(word)) return /^(true|yes|on)$/.test(word);
  }
  return typeof value === 'number' && schema.type === 'string' ? String(value) : value;
}

function tidy(definitions: Definitions, schema: TSchema, parent: Parent): void {
  for (const [key, value] of Object.entries(parent)) {
    const outer = schemaOfEntry(schema, parent, key);
    const inner = outer && resolved(definitions, outer).schema;
    if (!inner || value === null) continue;
    if (typeof value === 'object') tidy(definitions, inner, value as Parent);
    else parent[key] = asMeant(inner, value);
  }
}

export function validate(definition: GameDefinition, kind: FileKind, file: string, root: Mapping): Mistake[] {
  const definitions = definitionsOf(definition);
  const top = definitions[kind];
  const validator = validators[definition.game.id]?.[kind];
  if (!top || !validator)
    return [{ path: [], problem: error('schema', `${definition.game.name} has no ${kind}s.`, startOf(file)) }];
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
    if (!mistakes.has(mistake.path.join('\n'))) mistakes.set(mistake.path.join('\n'), mistake);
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
    part: 'key' | 'value',
  ): Mistake => {
    if (key !== undefined) broken.set(holder, (broken.get(holder) ?? new Set<string>()).add(String(key)));
    const span = (key === undefined ? undefined : locate(holder, key, part)) ?? startOf(file);
    return { path: holder === value && key !== undefined ? [...path, key] : path, problem: error(code, message, span) };
  };
  const last = path.at(-1);
  const subject = Array.isArray(parent)
    ? `each entry of ${quoted(path.findLast((key) => !/^\d+$/.test(String(key))) ?? '')}`
    : quoted(last ?? 'the file');

  if (failure.keyword === 'additionalProperties') {
    const key = String(failure.params.additionalProperty);
    const noun = { Step: 'verb', PlaytestStep: 'move', Move: 'move', Rules: 'setting' }[name ?? ''] ?? 'key';
    const comma =
      (value as Mapping)[key] === null ? ' If it is part of a text with a comma, put the text in quotes.' : '';
    return mistake(
      'schema',
      `Unknown ${noun} ${quoted(key)}. ${wayOut(key, Object.keys(schema.properties))}${comma}`,
      value as Parent,
      key,
      'key',
    );
  }
  if (failure.keyword === 'pattern') {
    const id = failure.propertyName ?? String(value);
    const advice = `${quoted(id)} cannot be an id. Use letters, digits and hyphens, as in ${quoted(
      id
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 40) || 'ion-reef',
    )}.`;
    return failure.propertyName === undefined
      ? mistake('schema', advice, parent, last, 'value')
      : mistake('schema', advice, value as Parent, id, 'key');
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
  const pastLimit = failure.keyword === 'maximum' && (schema['x-limit'] || schema.maximum === LIMITS.number);
  return mistake(
    pastLimit ? 'limit' : 'schema',
    wrongValue(failure, schema, capitalised(subject), String(last), value),
    parent,
    last,
    'value',
  );
}

export function needsKey(definitions: Definitions, schema: TSchema, subject: string, key: string): string {
  const inner = resolved(definitions, schema.properties[key]).schema;
  const hint = inner.enum ? `Use ${joined(inner.enum.map(quoted), 'or')}.` : (inner.description ?? '');
  return `${subject} needs ${quoted(key)}. ${hint}`.trim();
}

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: '`true` or `false`',
  array: 'a list',
  object: 'a mapping',
};

function wrongValue({ keyword }: ErrorObject, schema: TSchema, subject: string, key: string, value: Json): string {
  const actual = Array.isArray(value) ? 'a list' : isMapping(value) ? 'a mapping' : quoted(value);
  if (keyword === 'enum') {
    if (key === 'format' || key === 'edition')
      return `This Orrery knows only ${key} ${schema.enum.join(', ')}, not ${actual}. Update Orrery, or correct the number.`;
    return `${subject} cannot be ${actual}. ${wayOut(String(typeof value === 'object' ? '' : value), schema.enum.map(String))}`;
  }
  if (keyword === 'minimum')
    return `${subject} must be at least ${schema.minimum.toLocaleString('en')}, not ${actual}.`;
  if (keyword === 'maximum') return `${subject} is over the limit of ${schema.maximum.toLocaleString('en')}. Lower it.`;
  if (keyword === 'minItems' || keyword === 'maxItems') {
    const { minItems = 0, maxItems } = schema;
    const size =
      minItems === maxItems ? minItems : maxItems === undefined ? `at least ${minItems}` : `${minItems} to ${maxItems}`;
    return `${subject} must have ${size} entries, not ${(value as Json[]).length}.`;
  }
  const types = typesOf(schema);
  const hint =
    (schema.type === 'array' && ' Put it in square brackets, or start each entry with `- `.') ||
    (schema.type === 'string' && ' If it is meant as text, put it in quotes.') ||
    (types.includes('object') && Array.isArray(value) && ' Write `key: value` entries, with no `- `.');
  return `${subject} must be ${joined(
    types.map((type) => TYPE_WORDS[type] ?? type),
    'or',
  )}, not ${actual}.${hint || ''}`;
}

/** What is wrong with a value for a setting, in the words that a pack's `rules` would get. */
export function settingMistake(definition: GameDefinition, name: string, value: Json): string | undefined {
  const pack = { game: definition.game.id, rules: { [name]: value } };
  return value === null ? `${quoted(name)} needs a value.` : validate(definition, 'pack', '', pack)[0]?.problem.message;
}

/** What is wrong with a computed amount that stands where a schema allows any value. */
export function amountMistake(definition: GameDefinition, amount: Mapping): string | undefined {
  const pack = { game: definition.game.id, cards: { card: { effect: [{ add: { amount } }] } } };
  return validate(definition, 'pack', '', pack)[0]?.problem.message;
}
