// Writes new values as the file writes its own or, where it gives no example, as the bundled packs do.
import { Document, isMap, isPair, isScalar, isSeq, type Node, Scalar, visit } from 'yaml';
import { isMapping, type Json } from '../../../core/data';
import type { Key } from '../../origins';
import { columnOf, startOf } from './layout';

export const WIDTH = 120;

export interface Style {
  text: string;
  eol: string;
  /** How far a nested mapping is indented, and a nested list. */
  step: number;
  listStep: number;
  /** What stands just inside a brace. */
  padding: string;
  /** The anchors that an alias names. */
  shared: Set<string>;
  /** A new entry of a block list, where the caller has written it out. */
  entryText?: string;
}

/** `text` is as it was parsed, and `source` as it is in the file: they differ in lone carriage returns. */
export function styleOf(text: string, root: Node, source: string): Style {
  const found: Partial<Style> = {};
  const shared = new Set<string>();
  visit(root, {
    Alias: (_, alias) => void shared.add(alias.source),
    Collection(_, node, ancestors) {
      const parent = ancestors.at(-1);
      if (node.flow) {
        if (isMap(node) && node.items.length > 0)
          found.padding ??= /\s/.test(text.charAt(startOf(node) + 1)) ? ' ' : '';
      } else if (isPair(parent) && isScalar(parent.key)) {
        found[isSeq(node) ? 'listStep' : 'step'] ??=
          columnOf(text, startOf(node)) - columnOf(text, startOf(parent.key));
      }
    },
  });
  const { step = found.listStep || 2, listStep = step, padding = ' ' } = found;
  return { text, eol: /\r\n|\n|\r/.exec(source)?.[0] ?? '\n', step, listStep, padding, shared };
}

/** What an older YAML reader, such as a designer's script may use, would take for a flag, a date or a number. */
const MISTAKABLE = /^(yes|no|on|off|=|\d{4}-\d\d?-\d\d?([T ].*)?|\d+(:\d\d?)+|\d+(_\d+)+)$/i;

/** Words that need no quotes anywhere. Asking the library of each takes a quarter of a large import. */
const PLAIN = /^(?!(true|false|null)$)[a-z][\w .-]*(?<! )$/i;

/** In the quotes of `like`, and otherwise in quotes only where it needs them. */
function scalarText(value: Json, inFlow: boolean, like?: Node): string {
  if (!like && typeof value === 'string' && PLAIN.test(value) && !MISTAKABLE.test(value)) return value;
  const scalar = new Scalar(value);
  if (typeof value === 'string' && /[\r\n]/.test(value)) return JSON.stringify(value);
  if (typeof value === 'string' && MISTAKABLE.test(value)) scalar.type = 'QUOTE_DOUBLE';
  if (typeof value === 'string' && isScalar(like) && like.type?.startsWith('QUOTE')) scalar.type = like.type;
  const options = { lineWidth: 0, flowCollectionPadding: false, collectionStyle: inFlow ? 'flow' : 'block' } as const;
  return new Document([scalar]).toString(options).slice(inFlow ? 1 : 2, inFlow ? -2 : -1);
}

export function keyText(key: Key, like?: Node): string {
  const bare = /^(0|[1-9]\d{0,9})$/.test(String(key)) && !(isScalar(like) && like.type?.startsWith('QUOTE'));
  return bare ? String(key) : scalarText(String(key), true, like);
}

export function flowText(style: Pick<Style, 'padding'>, value: Json, like?: Node): string {
  if (Array.isArray(value)) return `[${value.map((each) => flowText(style, each)).join(', ')}]`;
  if (!isMapping(value)) return scalarText(value, true, like);
  const pairs = Object.entries(value).map(([key, each]) => `${keyText(key)}: ${flowText(style, each)}`);
  return pairs.length > 0 ? `{${style.padding}${pairs.join(', ')}${style.padding}}` : '{}';
}

export function oneLine(value: Json): string {
  return flowText({ padding: ' ' }, value);
}

/** Tables of ids and of places, and whole cards, get a line to an entry. Steps and small patches stay on one. */
function spreads(value: Json, path: Key[]): boolean {
  if (Array.isArray(value)) return path.length === 1 && value.some(isMapping);
  if (!isMapping(value) || typeof path.at(-1) === 'number') return false;
  const keys = Object.keys(value);
  const large = keys.length > 2 || Object.values(value).some((each) => typeof each === 'object' && each !== null);
  return path.length === 1 || (path.length === 2 && large) || keys.every((key) => /^\d+$/.test(key));
}

function indented(lines: string[], by: number): string[] {
  return lines.map((line) => line && ' '.repeat(by) + line);
}

/**
 * What follows a key's colon or a list's dash: the rest of that line, then further lines indented from the key or dash,
 * which stands in `column`. The last of `path` is a number for an entry of a list.
 */
export function valueLines(style: Style, value: Json, path: Key[], column: number, like?: Node): string[] {
  if (typeof value !== 'object' || value === null) return [` ${scalarText(value, false, like)}`];
  const inList = typeof path.at(-1) === 'number';
  const given = style.entryText !== undefined;
  const inline = flowText(style, value);
  const fits = column + String(path.at(-1)).length + 2 + inline.length <= WIDTH;
  const blockLike = isMap(like) && !like.flow && isMapping(value) && Object.keys(value).length > 1;
  const spread = !fits || given || spreads(value, path) || (blockLike && path.length <= 2);
  if (Object.keys(value).length === 0 || !spread) return [` ${inline}`];
  const step = inList ? 2 : Array.isArray(value) ? style.listStep : style.step;
  const lines = Object.entries(value).flatMap(([key, each], index) =>
    entryLines(style, each, [...path, Array.isArray(value) ? index : key], column + step),
  );
  return inList ? [` ${lines[0]}`, ...indented(lines.slice(1), step)] : ['', ...indented(lines, step)];
}

/** A whole entry of a block, in the manner of its neighbour. `width` lines its value up with the others. */
export function entryLines(
  style: Style,
  value: Json,
  path: Key[],
  column: number,
  like: { key?: Node; value?: Node; width?: number } = {},
): string[] {
  const key = path.at(-1) ?? '';
  if (typeof key === 'number' && style.entryText !== undefined) {
    const [first, ...rest] = style.entryText.split('\n');
    return [`- ${first}`, ...indented(rest, 2)];
  }
  const [first = '', ...rest] = valueLines(style, value, path, column, like.value);
  const head = typeof key === 'number' ? '-' : `${keyText(key, like.key)}:`;
  return [first ? head.padEnd(like.width ?? 0) + first : head, ...rest];
}

/** A text under `|` or `>`, as `valueLines` gives a value. */
export function blockTextLines(style: Style, value: string, like: Scalar, column: number): string[] {
  const scalar = Object.assign(new Scalar(value), { type: like.type });
  const options = { indent: style.step, lineWidth: WIDTH - column };
  return new Document({ k: scalar }).toString(options).slice(2, -1).split('\n');
}
