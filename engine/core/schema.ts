// The few shapes from which every JSON Schema here is made. They avoid unions, for which ajv
// reports every branch; `x-names` marks a word that the gate checks against the scenario's ids.
import {
  type Static,
  type TArray,
  type TBoolean,
  type TInteger,
  type TNumber,
  type TObject,
  type TOptional,
  type TProperties,
  type TSchema,
  type TString,
  type TUnsafe,
  Type,
} from '@sinclair/typebox';
import { LIMITS } from './limits';

export type { Static, TProperties, TSchema };

export const ID_PATTERN = '^[\\p{L}\\p{N}_][\\p{L}\\p{N}_-]{0,79}$';

export function Text(description: string): TString {
  return Type.String({ description });
}

export function Flag(description: string): TBoolean {
  return Type.Boolean({ description });
}

export function Whole(description: string, minimum: number = 0, maximum: number = LIMITS.number): TInteger {
  return Type.Integer({ description, minimum, maximum });
}

export function Measure(description: string, minimum: number = 0, maximum: number = LIMITS.number): TNumber {
  return Type.Number({ description, minimum, maximum });
}

export function OneOf<const T extends string | number>(values: readonly T[], description: string): TUnsafe<T> {
  return Type.Unsafe<T>({ description, enum: [...values] });
}

/** An id that the designer coins here. */
export function NewId(description: string): TString {
  return Type.String({ description, pattern: ID_PATTERN });
}

/** An id that must be known: a `card`, a `deck`, a `tile`. */
export function Named(kind: string, description: string): TString {
  return Type.String({ description, 'x-names': kind });
}

export function PlaceName(description: string): TUnsafe<number | string> {
  return Type.Unsafe({ description, type: ['integer', 'string'], 'x-names': 'place' });
}

export function List<T extends TSchema>(items: T, description: string, size: object = {}): TArray<T> {
  return Type.Array(items, { description, ...size });
}

export function Maybe<T extends TSchema>(schema: T): TOptional<T> {
  return Type.Optional(schema) as TOptional<T>;
}

/** A mapping with fixed keys. `notes` and `x-*` are the designer's own. */
export function Shape<T extends TProperties>(properties: T, description: string): TObject<T> {
  return Type.Object(properties, {
    description,
    additionalProperties: false,
    patternProperties: { '^(notes|x-.*)$': {} },
  });
}

/** A mapping keyed by ids that the designer coins. */
export function ById<T extends TSchema>(entry: T, description: string): TUnsafe<Record<string, Static<T>>> {
  return Type.Unsafe({
    description,
    type: 'object',
    propertyNames: { pattern: ID_PATTERN },
    additionalProperties: entry,
  });
}

/** A mapping whose keys the gate checks in code. */
export function Keyed<T extends TSchema>(entry: T, description: string): TUnsafe<Record<string, Static<T>>> {
  return Type.Unsafe({ description, type: 'object', additionalProperties: entry });
}

/** A short and a long form of different JSON types, as one schema. */
export function Either<A extends TSchema, B extends TSchema>(short: A, long: B): TUnsafe<Static<A> | Static<B>> {
  return Type.Unsafe({ ...short, ...long, type: [short.type, long.type].flat() });
}

export function Anything<T>(description: string): TUnsafe<T> {
  return Type.Unsafe<T>({ description });
}

/** One of the game's shared definitions, some of which are recursive. */
export function Defined<T>(name: string, description?: string): TUnsafe<T> {
  return Type.Unsafe<T>({ $ref: `#/definitions/${name}`, ...(description && { description }) });
}
