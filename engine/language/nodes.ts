// The nodes of a tree, and ways to read them that forgive a node of the wrong shape.

import { type Definitions, resolved, schemaOfEntry } from '../content/schema-paths';
import { emptyMapping } from '../content/yaml/convert';
import { type Json, listOf, type Scalar } from '../core/data';
import type { TSchema } from '../core/schema';

export interface Range {
  start: number;
  end: number;
}

/** A scalar. Its range leaves out any quotes. */
export interface Word extends Range {
  type: 'word';
  text: string;
  value: Scalar | null;
}

export interface Entry {
  key: Word;
  value: Node;
}

export interface MapNode extends Range {
  type: 'map';
  entries: Entry[];
  flow: boolean;
}

export interface ListNode extends Range {
  type: 'list';
  items: Node[];
  flow: boolean;
}

export type Node = Word | MapNode | ListNode;

export function emptyAt(offset: number): Word {
  return { type: 'word', text: '', value: null, start: offset, end: offset };
}

export function touches({ start, end }: Range, offset: number): boolean {
  return start <= offset && offset <= end;
}

export function itemsOf(node: Node | undefined): Node[] {
  return node?.type === 'list' ? node.items : [];
}

/** What `<<` merges comes first, so the last entry of a name is the one that counts. */
export function entriesOf(node: Node | undefined): Entry[] {
  if (node?.type !== 'map') return [];
  const merges = node.entries.filter(({ key }) => key.text === '<<');
  if (merges.length === 0) return node.entries;
  const sources = merges.flatMap(({ value }) => (value.type === 'list' ? value.items : [value]));
  return [...sources.reverse().flatMap(entriesOf), ...node.entries.filter((entry) => !merges.includes(entry))];
}

export function child(node: Node | undefined, name: string): Node | undefined {
  return entriesOf(node).findLast(({ key }) => key.text === name)?.value;
}

export function textAt(node: Node | undefined, name: string): string | undefined {
  const found = child(node, name);
  return found?.type === 'word' && found.value !== null ? found.text : undefined;
}

/** A written `null`, which an empty value is not. */
export function isRemoval(node: Node): boolean {
  return node.type === 'word' && node.value === null && node.text !== '';
}

export function allows(schema: TSchema, type: string): boolean {
  return listOf<string>(schema.type).includes(type);
}

/** Plain data, less whatever has not the shape that the schema wants, so that a game's code can read it. */
export function dataOf(definitions: Definitions, outer: TSchema, node: Node): Json | undefined {
  const { schema } = resolved(definitions, outer);
  if (node.type === 'list') {
    if (!schema.items) return undefined;
    return node.items.map((item) => dataOf(definitions, schema.items, item) ?? null).filter((item) => item !== null);
  }
  if (node.type === 'word') {
    if (isRemoval(node)) return null;
    if (schema.type === 'object') return emptyMapping();
    if (node.value === null || schema.type === 'array') return undefined;
    if (allows(schema, 'integer') && /^-?\d+$/.test(node.text)) return Number(node.text);
    if (allows(schema, 'string')) return node.text;
    return typeof node.value === 'string' && schema.type ? undefined : node.value;
  }
  if (!allows(schema, 'object')) return undefined;
  const mapping = emptyMapping();
  for (const { key, value } of entriesOf(node)) {
    const inner = schemaOfEntry(schema, mapping, key.text);
    const data = inner && dataOf(definitions, inner, value);
    if (data !== undefined) mapping[key.text] = data;
  }
  return mapping;
}
