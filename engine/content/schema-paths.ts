// Following a file's schema from a value to the values inside it.
import type { TSchema } from '../core/schema';

export type Definitions = Record<string, TSchema>;

interface Resolved {
  schema: TSchema;
  name?: string;
}

/** Asked for at every value of a file. Games share some schemas, so each game has its own answers. */
const answers = new WeakMap<Definitions, WeakMap<TSchema, Resolved>>();

/** A schema with its `null` wrapper and reference followed, and the definition's name if it has one. */
export function resolved(definitions: Definitions, outer: TSchema): Resolved {
  const known = answers.get(definitions)?.get(outer);
  if (known) return known;
  const schema: TSchema = outer.else ?? outer;
  const name: string | undefined = schema.$ref?.slice('#/definitions/'.length);
  const answer = { schema: (name && definitions[name]) || schema, name };
  answers.set(definitions, (answers.get(definitions) ?? new WeakMap<TSchema, Resolved>()).set(outer, answer));
  return answer;
}

/** The schema of an entry, unless it is one that the designer is free to fill. */
export function schemaOfEntry(schema: TSchema, parent: object, key: string | number): TSchema | undefined {
  if (Array.isArray(parent)) return schema.items;
  return (
    (schema.properties && Object.hasOwn(schema.properties, key)
      ? schema.properties[key]
      : schema.additionalProperties) || undefined
  );
}
