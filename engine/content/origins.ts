// Remembers where each mapping and list was written, without putting anything in the data itself.

import {
  isAlias,
  isMap,
  isNode,
  isPair,
  isScalar,
  type LineCounter,
  type Node,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { oncePer } from '../core/once';
import type { Span } from '../core/source';

export type Key = string | number;

export type Part = 'key' | 'value';

export interface Page {
  file: string;
  text: string;
  lines: LineCounter;
}

export interface Origin {
  page: Page;
  node: YAMLMap | YAMLSeq;
}

/** A constructor that returns another object lends it the private fields of its subclasses. */
class Lender {
  constructor(value: object) {
    // biome-ignore lint/correctness/noConstructorReturn: see above
    return value;
  }
}

/** A private field is as unseen as an entry in a WeakMap, which with a million keys slows every garbage collection. */
class Written extends Lender {
  readonly #origins: Origin[];

  constructor(value: object, origins: Origin[]) {
    super(value);
    this.#origins = origins;
  }

  static originsOf(value: object): Origin[] {
    return #origins in value ? value.#origins : [];
  }
}

/** A merged mapping has several origins, the one with the last word first. */
export function originsOf(value: object): Origin[] {
  return typeof value === 'object' && value !== null ? Written.originsOf(value) : [];
}

/** For a mapping or a list that has just been made. */
export function setOrigins<T extends object>(value: T, from: Origin[]): T {
  new Written(value, from);
  return value;
}

export function spanOf({ file, text, lines }: Page, start: number, rawEnd: number): Span {
  let end = Math.min(rawEnd, text.length);
  while (end > start + 1 && /\s/.test(text.charAt(end - 1))) end--;
  const [from, to] = [lines.linePos(start), lines.linePos(end)];
  return {
    file,
    start,
    end,
    line: from.line || 1,
    column: from.col || 1,
    endLine: to.line || 1,
    endColumn: to.col || 1,
  };
}

export function nodeSpan(page: Page, node: Node): Span {
  const [start = 0, end = 0] = node.range ?? [];
  return spanOf(page, start, end);
}

export function keyText(key: unknown): string | undefined {
  return isScalar(key) && key.value !== null ? String(key.value) : undefined;
}

export function keysOf(node: unknown): string[] {
  return isMap(node) ? node.items.flatMap((pair) => keyText(pair.key) ?? []) : [];
}

const pairsOf = oncePer(
  (node: YAMLMap): Map<string | undefined, unknown> => new Map(node.items.map((pair) => [keyText(pair.key), pair])),
);

/** The mapping in which an entry has its last word. */
export function originOfEntry(parent: object, key: Key): Origin | undefined {
  return originsOf(parent).find(({ node }) => isMap(node) && pairsOf(node).has(String(key)));
}

/** The characters of an entry; for a key that is not there, the start of the mapping. */
export function locate(parent: object, key: Key, part: Part = 'value'): Span | undefined {
  for (const { page, node } of originsOf(parent)) {
    const item = isMap(node) ? pairsOf(node).get(String(key)) : node.items[Number(key)];
    const value = isPair(item) ? item.value : item;
    const written = isNode(value) && (isAlias(value) || value.range?.[0] !== value.range?.[1]);
    if (isPair(item) && isNode(item.key) && (part === 'key' || !written)) return nodeSpan(page, item.key);
    // The "key" of a mapping in a list is its first key.
    const first = part === 'key' && isMap(value) ? value.items[0]?.key : undefined;
    if (isNode(value)) return nodeSpan(page, isNode(first) ? first : value);
  }
  const [home] = originsOf(parent);
  const first = home && isMap(home.node) ? home.node.items[0]?.key : undefined;
  return home && nodeSpan(home.page, isNode(first) ? first : home.node);
}
