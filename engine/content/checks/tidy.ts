// Reads values as they were surely meant, before they are validated.

import { isMapping, type Json, listOf } from '../../core/data';
import { count, type FactType } from '../../core/fact-types';
import type { Names } from '../../core/facts';
import type { TSchema } from '../../core/schema';
import { asId } from '../../core/words';
import type { Key } from '../origins';
import { type Definitions, resolved, schemaOfEntry } from '../schema-paths';

/** Kinds of id that no designer coins, so that case cannot tell two of them apart. */
const OUR_WORDS = new Set(['moment', 'period', 'uses', 'play', 'player-filter', 'hand', 'setting', 'number-setting']);

function asNumber(text: string): number | string {
  return /^\s*[-+]?\d+(\.\d+)?\s*$/.test(text) ? Number(text) : text;
}

function asFlag(text: string): boolean | string {
  return /^\s*(true|yes|on|false|no|off)\s*$/i.test(text) ? /true|yes|on/i.test(text) : text;
}

/** A quoted number, a number as text, `Rookie` for `rookie`. */
function asMeant(schema: TSchema, value: Json): Json {
  if (typeof value !== 'string') return typeof value === 'number' && schema.type === 'string' ? String(value) : value;
  if (OUR_WORDS.has(schema['x-names']) && /[^a-z-]/.test(value)) return asId(value);
  if (schema.type === 'string' && !schema.enum) return value;
  const types = listOf<string>(schema.type);
  const known = schema.enum?.find((each: Json) => String(each) === asId(value));
  if (known !== undefined) return known;
  const meant = types.includes('integer') || types.includes('number') ? asNumber(value) : value;
  return types.includes('boolean') && meant === value ? asFlag(value) : meant;
}

/** The same for the value of a fact, of which the schema knows nothing. Lists and mappings change in place. */
export function asFact(names: Names, type: FactType, value: Json): Json {
  if (type.kind === 'list' && Array.isArray(value)) {
    for (const [index, item] of value.entries()) value[index] = asFact(names, type.of, item);
  } else if (type.kind === 'counts' && isMapping(value)) {
    for (const [id, amount] of Object.entries(value)) value[id] = asFact(names, count(), amount);
  }
  if (typeof value !== 'string') return type.kind === 'text' && typeof value === 'number' ? String(value) : value;
  if (type.kind === 'number') return asNumber(value);
  if (type.kind === 'flag') return asFlag(value);
  if (type.kind !== 'id' || names.ids.get(type.of)?.has(value)) return value;
  return names.ids.get(type.of)?.has(asId(value)) || (type.orNone && asId(value) === 'none') ? asId(value) : value;
}

/** A bare verb or move, put right where it stands if only its case or spacing is off. */
export function asBareWord<T>({ parent, key, value }: { parent: object; key: Key; value: T }, known: object): T {
  if (typeof value !== 'string' || !Object.hasOwn(known, asId(value))) return value;
  Object.assign(parent, { [key]: asId(value) });
  return asId(value) as T;
}

export function tidy(definitions: Definitions, schema: TSchema, parent: Record<string, Json>): void {
  if (Array.isArray(parent)) for (let at = 0; at < parent.length; at++) tidyEntry(definitions, schema, parent, at);
  else for (const key of Object.keys(parent)) tidyEntry(definitions, schema, parent, key);
}

function tidyEntry(definitions: Definitions, schema: TSchema, parent: Record<Key, Json>, key: Key): void {
  const value = parent[key] as Json;
  if (value === null || typeof value === 'boolean') return;
  const outer = schemaOfEntry(schema, parent, key);
  const inner = outer && resolved(definitions, outer).schema;
  if (!inner) return;
  if (typeof value === 'object') tidy(definitions, inner, value as Record<string, Json>);
  else {
    const meant = asMeant(inner, value);
    if (meant !== value) parent[key] = meant;
  }
}
