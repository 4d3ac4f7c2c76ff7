// Reads values as they were surely meant, before they are validated.
import { type Json, listOf } from '../core/data';
import type { TSchema } from '../core/schema';
import { type Definitions, resolved, schemaOfEntry } from './file-schemas';

/** A quoted number, a number as text, `Rookie` for `rookie`. */
function asMeant(schema: TSchema, value: Json): Json {
  const types = listOf<string>(schema.type);
  if (typeof value === 'string') {
    const word = value.trim().toLowerCase();
    const known = schema.enum?.find((each: Json) => String(each) === word.replace(/[\s_]+/g, '-'));
    if (known !== undefined) return known;
    if ((types.includes('integer') || types.includes('number')) && /^[-+]?\d+(\.\d+)?$/.test(word)) return Number(word);
    if (types.includes('boolean') && /^(true|yes|on|false|no|off)$/.test(word)) return /^(true|yes|on)$/.test(word);
  }
  return typeof value === 'number' && schema.type === 'string' ? String(value) : value;
}

export function tidy(definitions: Definitions, schema: TSchema, parent: Record<string, Json>): void {
  for (const [key, value] of Object.entries(parent)) {
    const outer = schemaOfEntry(schema, parent, key);
    const inner = outer && resolved(definitions, outer).schema;
    if (!inner || value === null) continue;
    if (typeof value === 'object') tidy(definitions, inner, value as Record<string, Json>);
    else parent[key] = asMeant(inner, value);
  }
}
