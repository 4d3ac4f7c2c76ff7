// Changes to a file's data, made as one splice of its text.
import { isMapping, type Json, listOf, type Mapping, same, valueAt } from '../../core/data';
import { quoted } from '../../core/words';
import { type Key, originsOf } from '../origins';
import { emptyMapping } from '../yaml/convert';
import { parse } from '../yaml/parse';
import { EditError, type Splice, spliceBetween } from './edits';
import { applied } from './splicing/layout';
import { reconcile } from './splicing/reconcile';
import { styleOf } from './splicing/style';

/**
 * With no `value` the entry is removed; `null` is written like any other value. Missing mappings on the way are made,
 * or a list for the index 0. An index one past a list's end appends. Each change sees the ones before it.
 */
export interface Change {
  path: Key[];
  value?: Json;
}

export function dataOf(text: string): Mapping {
  const { value } = parse('', text);
  if (!isMapping(value)) throw new EditError('The file has errors. Fix them first.');
  return value;
}

/** A copy with one change made. What is not on the path is shared, which makes comparing it free. */
export function changed(data: Json | undefined, { path: [key, ...path], value }: Change): Json | undefined {
  if (key === undefined) return value;
  const old = valueAt(data, [key]);
  if (value === undefined && old === undefined) return data;
  const inner = changed(old, { path, value });
  const parent = data ?? (key === 0 ? [] : {});
  if (Array.isArray(parent) && Number(key) >= 0 && Number(key) <= parent.length) {
    return parent.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner]));
  }
  if (!isMapping(parent))
    throw new EditError(`The file has no place for ${quoted(key)}. It may have changed just now.`);
  const copy = Object.assign(emptyMapping(), parent);
  if (inner === undefined) delete copy[key];
  else copy[key] = inner;
  return copy;
}

function spliceOf(source: string, changesTo: (data: Mapping) => Change[], entryText?: string): Splice {
  const before = dataOf(source);
  const changes = changesTo(before);
  const after = changes.reduce<Json | undefined>(changed, before) ?? null;
  const [origin] = originsOf(before);
  const mark = source.startsWith('\uFEFF') ? '\uFEFF' : '';
  const text = source.slice(mark.length);
  const splices = origin
    ? reconcile(
        { ...styleOf(origin.page.text, origin.node, text), entryText },
        { node: origin.node, path: [], head: 0, lead: 0, inFlow: false },
        before,
        after,
      )
    : [];
  const result = mark + applied(text, splices);
  if (!same(parse('', result).value, after)) {
    const where = quoted(changes[0]?.path.join('.') ?? '');
    throw new EditError(`Orrery cannot safely edit ${where} as it is written here. Make this change in the text.`);
  }
  return spliceBetween(source, result);
}

/**
 * The one splice that makes these changes in the style of the text around them, proved by parsing the result.
 * An alias or a `<<` merge gets a local override. Throws an `EditError` where other data would change too.
 */
export function spliceFor(text: string, changes: Change[]): Splice {
  return spliceOf(text, () => changes);
}

/** Adds an entry to a list at the top of a file, and the list itself if need be. `yaml` is that entry written out. */
export function appendEntry(text: string, key: string, value: Json, yaml: string): Splice {
  return spliceOf(text, (data) => [{ path: [key, listOf(data[key]).length], value }], yaml.trimEnd());
}

/** Takes the last entry off a list at the top of a file. */
export function removeLastEntry(text: string, key: string): Splice {
  return spliceOf(text, ({ [key]: list }) => {
    if (Array.isArray(list) && list.length > 0) return [{ path: [key, list.length - 1] }];
    throw new EditError(`There is nothing under \`${key}\` to take back.`);
  });
}
