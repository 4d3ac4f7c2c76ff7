// One file against its JSON Schema, with each of ajv's errors put in a designer's words.

import type { ErrorObject } from 'ajv';
import { isMapping, type Json, listOf, type Mapping } from '../core/data';
import { LIMITS } from '../core/limits';
import type { TSchema } from '../core/schema';
import { capitalised, joined, quoted, wayOut } from '../core/words';
import { validators } from '../generated/validators';
import { markBroken } from './broken';
import type { GameDefinition } from './definition';
import { type Definitions, definitionsOf, resolved, schemaOfEntry } from './file-schemas';
import type { FileKind } from './files';
import type { Key } from './origins';
import { locate } from './origins';
import { error, type Problem, type ProblemCode, startOf } from './problem';
import { tidy } from './tidy';

type Parent = Record<Key, Json>;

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
    part: 'key' | 'value',
  ): Mistake => {
    if (key !== undefined) markBroken(holder, key);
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
    const advice = misplaced(definitions, schema, value as Mapping, key) ?? wayOut(key, Object.keys(schema.properties));
    return mistake('schema', `Unknown ${noun} ${quoted(key)}. ${advice}`, value as Parent, key, 'key');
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
  const pastLimit =
    ['maximum', 'maxItems'].includes(failure.keyword) && (schema['x-limit'] || schema.maximum === LIMITS.number);
  return mistake(
    pastLimit ? 'limit' : 'schema',
    wrongValue(failure, schema, capitalised(subject), String(last), value),
    parent,
    last,
    'value',
  );
}

/** Advice for a key that is spelt right, but belongs one level in or out. */
function misplaced(definitions: Definitions, schema: TSchema, mapping: Mapping, key: string): string | undefined {
  const takes = (outer: TSchema | undefined): boolean =>
    Object.hasOwn((outer && resolved(definitions, outer).schema.properties) ?? {}, key);
  const owner = Object.keys(mapping).find((sibling) => takes(schemaOfEntry(schema, mapping, sibling)));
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
    if (key === 'format' || key === 'edition') {
      return `This Orrery knows only ${key} ${schema.enum.join(', ')}, not ${actual}. Update Orrery, or correct the number.`;
    }
    return `${subject} cannot be ${actual}. ${wayOut(String(typeof value === 'object' ? '' : value), schema.enum.map(String))}`;
  }
  if (keyword === 'minimum') {
    return `${subject} must be at least ${schema.minimum.toLocaleString('en')}, not ${actual}.`;
  }
  if (keyword === 'maximum') {
    return `${subject} is over the limit of ${schema.maximum.toLocaleString('en')}. Use ${schema.minimum.toLocaleString('en')} to ${schema.maximum.toLocaleString('en')}.`;
  }
  if (keyword === 'minItems' || keyword === 'maxItems') {
    const { minItems = 0, maxItems } = schema;
    const size =
      minItems === maxItems ? minItems : maxItems === undefined ? `at least ${minItems}` : `${minItems} to ${maxItems}`;
    return `${subject} must have ${size} entries, not ${(value as Json[]).length}.`;
  }
  const types = listOf<string>(schema.type);
  const hint =
    (schema.type === 'array' && ' Put it in square brackets, or start each entry with `- `.') ||
    (schema.type === 'string' && ' If it is meant as text, put it in quotes.') ||
    (types.includes('object') && Array.isArray(value) && ' Write `key: value` entries, with no `- `.') ||
    (schema.properties && ` Its keys are ${joined(Object.keys(schema.properties).slice(0, 10).map(quoted))}.`) ||
    (schema.type === 'object' && ` ${schema.description}`);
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
