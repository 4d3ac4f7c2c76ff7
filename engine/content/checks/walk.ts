// Walks checked data beside its schema, for what a schema cannot say: ids that must exist, keys that
// a merged entry needs, and the rules of the effect language.

import { isMapping, type Json, type Mapping } from '../../core/data';
import { complainOfId, type FactType } from '../../core/fact-types';
import type { FactScope } from '../../core/facts';
import type { TSchema } from '../../core/schema';
import { joined, nearest, quoted, unknown } from '../../core/words';
import type { GameDefinition, Report } from '../definition';
import { definitionsOf } from '../file-schemas';
import { keysBeside, replacedBy, rewritten } from '../fixes';
import type { Key } from '../origins';
import { resolved, schemaOfEntry } from '../schema-paths';
import { isBroken } from './broken';
import { needsKey } from './validate';

export interface Context extends FactScope {
  definition: GameDefinition;
  report: Report;
  /** There are problems enough, and working out more suggestions would only take time. */
  full(): boolean;
  /** By a definition's name or a schema's `x-check`. */
  checks: Record<string, Check>;
  /** Says what is wrong with an id of some kind. */
  complain(context: Context, kind: string, spot: Spot): string | undefined;
  /** The names that an effect has picked or rolled so far. */
  bound: Map<string, FactType>;
  /** The moment whose data `event.*` reads, and whether it is being interrupted. */
  event?: { moment: string; before: boolean };
  /** Inside something that is asked again and again, where a die cannot be rolled. */
  asking?: boolean;
}

/** One value, where it stands. */
export interface Spot<T = Json> {
  parent: object;
  key: Key;
  value: T;
  schema: TSchema;
}

/** Returns the context for each entry inside, or `stop` to leave them unchecked. */
export type Check = (
  context: Context,
  spot: Spot<never>,
) => ((key: Key) => Context | undefined) | 'stop' | undefined | void;

export function knownId(context: Context, kind: string, { value }: Spot): string | undefined {
  return complainOfId(context.names, kind, String(value))?.message;
}

export function walk(context: Context, outer: TSchema, parent: object, key: Key): void {
  const value = (parent as Record<Key, Json>)[key];
  if (value === undefined || isBroken(parent, key) || context.full()) return;
  const definitions = definitionsOf(context.definition);
  const { schema, name } = resolved(definitions, outer);
  if (value === null) {
    context.report(
      'schema',
      '`null` removes what an earlier layer set, and there is nothing to remove here. Give a value.',
      parent,
      key,
    );
    return;
  }
  const spot = { parent, key, value, schema };
  if (value === false && schema['x-bare']) {
    context.report('schema', `Write ${quoted(key)} alone or with \`true\`, or leave it out.`, parent, key);
  }
  if (isMapping(value) && !isBroken(value) && lacksKeys(context, spot as Spot<Mapping>)) return;
  const inner = context.checks[schema['x-check'] ?? name ?? '']?.(context, spot as Spot<never>);
  if (inner === 'stop') return;
  if (typeof value !== 'object') {
    const named = schema['x-names'] && (typeof value === 'string' || !('minimum' in schema));
    const complaint = named && context.complain(context, schema['x-names'], spot);
    if (complaint) context.report('unknown-id', complaint, parent, key);
    return;
  }
  const idKind = schema['x-keys'];
  for (const entry of Array.isArray(value) ? value.map((_, index) => index) : Object.keys(value)) {
    if (context.full()) return;
    const wrongKey = idKind && complainOfId(context.names, idKind, entry);
    if (wrongKey) context.report('unknown-id', wrongKey.message, value, entry, 'key');
    const entrySchema = schemaOfEntry(schema, value, entry);
    if (entrySchema && !wrongKey) walk(inner?.(entry) ?? context, entrySchema, value, entry);
  }
}

function lacksKeys({ definition, report }: Context, { parent, key, value, schema }: Spot<Mapping>): boolean {
  const missing: string | undefined = schema['x-needs']?.find((need: string) => value[need] === undefined);
  if (missing === undefined) return false;
  if (key === 'rules') {
    report(
      'schema',
      `The setting ${quoted(missing)} cannot be removed. Give it a value, or leave it out.`,
      value,
      missing,
      'key',
    );
  } else {
    // A patch with a mistyped id looks like a new entry that lacks nearly everything.
    const meant = nearest(
      String(key),
      Object.keys(parent).filter((id) => id !== key),
    );
    const message = needsKey(definitionsOf(definition), schema, quoted(key), missing);
    if (meant === undefined) report('schema', message, parent, key, 'key');
    else {
      const mend = replacedBy(meant, keysBeside(parent, key));
      report('schema', `${message} Or did you mean to patch ${quoted(meant)}?`, parent, key, 'key', mend);
    }
  }
  return true;
}

/** Checks that a mapping has just one of some keys, and returns it. */
export function oneOf(
  { report }: Context,
  { parent, key, value }: Spot<Mapping>,
  keys: string[],
  what: string,
): string | undefined {
  const [first, second] = Object.keys(value).filter((each) => keys.includes(each));
  if (second !== undefined) {
    report('schema', `${what} has both ${quoted(first)} and ${quoted(second)}. Keep one.`, value, second, 'key');
  } else if (first === undefined && !isBroken(value)) {
    report('schema', `${what} needs ${joined(keys.map(quoted), 'or')}.`, parent, key, 'key');
  }
  return second === undefined ? first : undefined;
}

/** For a bare word that is no verb or move. Often it is one with its value, and no `: ` between them. */
export function reportWord(
  report: Report,
  kind: string,
  { parent, key, value }: Omit<Spot<string>, 'schema'>,
  known: string[],
): void {
  const [, name = '', rest] = /^([\w-]+)[: ]+(.+)$/.exec(value) ?? [];
  const entry = `${name}: ${rest}`;
  if (known.includes(name)) {
    const mend = rewritten(`Change to ${quoted(entry)}`, () => (Array.isArray(parent) ? entry : `{ ${entry} }`));
    report('unknown-id', `A value follows a colon and a space. Write ${quoted(entry)}.`, parent, key, 'value', mend);
  } else report('unknown-id', unknown(kind, value, known), parent, key);
}

/** Reports the first of some keys that a mapping has, though it should not. */
export function forbid({ report }: Context, value: Mapping, keys: string[], why: string): void {
  const key = keys.find((each) => value[each] !== undefined);
  if (key !== undefined) report('schema', `${quoted(key)} ${why}`, value, key, 'key');
}
