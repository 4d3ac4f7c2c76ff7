// What a key is written with, as a snippet: `$1` is the first stop of the cursor and `${1:x}` has a default.

import type { GameDefinition } from '../content/definition';
import { definitionsOf } from '../content/file-schemas';
import { resolved } from '../content/schema-paths';
import { own } from '../core/data';
import type { Names } from '../core/facts';
import type { TSchema } from '../core/schema';
import { allows } from './nodes';

export interface Style {
  definition: GameDefinition;
  flow: boolean;
  /** Up to the column of the key. */
  indent: string;
}

/** Stops are written with this in place of their numbers, and counted at the end. */
const STOP = '§';
const STEP = '  ';

function stop(usual?: string | number): string {
  return usual === undefined ? `$${STOP}` : `\${${STOP}:${usual}}`;
}

function numbered(snippet: string): string {
  let count = 0;
  return snippet.replaceAll(STOP, () => String(++count));
}

export function literal(text: string): string {
  return text.replace(/[\\$}]/g, '\\$&');
}

export function neededIn(schema: TSchema): string[] {
  return schema.required ?? schema['x-needs'] ?? [];
}

/** What follows a key's colon. */
function valueFor(style: Style, outer: TSchema): string {
  const definitions = definitionsOf(style.definition);
  const { schema, name } = resolved(definitions, outer);
  const below = `\n${style.indent}${STEP}`;
  if (schema['x-bare']) return ` ${stop('true')}`;
  if (schema.type === 'array') {
    const { schema: item } = resolved(definitions, schema.items);
    const isLong = allows(item, 'object') || item.type === 'array';
    return isLong && !style.flow ? `${below}- ${stop()}` : ` [${stop()}]`;
  }
  if (schema.type !== 'object')
    return ` ${stop(allows(schema, 'object') && allows(schema, 'integer') ? 1 : undefined)}`;
  // What a layer may patch needs nothing, and tables and settings grow long.
  const isLong = schema.propertyNames || schema['x-needs'] || name === 'Given' || outer.else;
  if (isLong && !style.flow && name !== 'Cost' && name !== 'Condition') return below + stop();
  const needed = (schema.required ?? []).map(
    (key: string) => `${key}:${valueFor({ ...style, flow: true }, schema.properties[key])}`,
  );
  return ` { ${needed.join(', ') || stop()} }`;
}

/** `isVerb` brings the first key that belongs beside it, such as `then`. */
export function keySnippet(style: Style, key: string, schema: TSchema, isVerb: boolean = false): string {
  const [beside] = Object.entries((isVerb && own(style.definition.vocabulary.verbs, key)?.beside) || {});
  const entries = [[key, schema] as const, ...(beside ? [beside] : [])];
  const written = entries.map(([name, inner]) => `${literal(name)}:${valueFor(style, inner)}`);
  return numbered(written.join(style.flow ? ', ' : `\n${style.indent}`));
}

/** The keys that a new entry is written with, if its kind has them. */
const USUAL = ['text', 'effect'];

/** A whole new card, tile or the like. A deck or a kind is picked from a list. */
export function entrySnippet(style: Style, kind: string, outer: TSchema, { ids }: Names): string {
  const { schema } = resolved(definitionsOf(style.definition), outer);
  const keys = ['name', ...neededIn(schema), ...USUAL].filter((key) => schema.properties?.[key]);
  if (!keys.includes('effect') && schema.properties?.abilities) keys.push('abilities');
  const inner = { ...style, indent: style.indent + STEP };
  const entries = keys.map((key) => {
    const { schema: value } = resolved(definitionsOf(style.definition), schema.properties[key]);
    const choices = [...(value.enum ?? ids.get(value['x-names']) ?? [])].map((id) => id.replace(/[\\,|]/g, '\\$&'));
    return choices.length > 0
      ? `${key}: \${${STOP}|${choices.join()}|}`
      : `${key}:${valueFor(inner, schema.properties[key])}`;
  });
  const body = style.flow ? ` { ${entries.join(', ')} }` : entries.map((entry) => `\n${inner.indent}${entry}`).join('');
  return numbered(`${stop(`my-${kind}`)}:${body}`);
}
