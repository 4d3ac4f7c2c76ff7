// Tells versions of the content apart. Reports carry it, so the same content must give the same one in every release.
import { type Definitions, resolved, schemaOfEntry } from '../content/schema-paths';
import type { Json, Mapping } from '../core/data';
import { hashOf } from '../core/random';
import type { TSchema } from '../core/schema';

/** Orrery's own keys are sorted. Ids and facts stay as written, since tiles are dealt and facts are set in that order. */
function settled(definitions: Definitions, outer: TSchema | undefined, value: Json): Json {
  if (!outer || typeof value !== 'object' || value === null) return value;
  const { schema } = resolved(definitions, outer);
  if (Array.isArray(value)) return value.map((item) => settled(definitions, schema.items, item));
  const entries = Object.entries(value).map(([key, item]): [string, Json] => [
    key,
    settled(definitions, schemaOfEntry(schema, value, key), item),
  ]);
  return Object.fromEntries(schema.properties ? entries.sort(([a], [b]) => (a < b ? -1 : 1)) : entries);
}

/** `layers` leaves the base pack out: a release may reword that, and `edition` pins how it plays. */
export function fingerprintOf(definitions: Definitions, layers: Mapping[]): string {
  const data = layers.map((layer) => settled(definitions, definitions.scenario, { edition: 1, ...layer }));
  return (hashOf(0, JSON.stringify(data)) >>> 0).toString(16).padStart(8, '0');
}
