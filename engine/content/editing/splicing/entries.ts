// Adds entries to a mapping or a list, and takes them out. At least one entry stays.
import { isScalar } from 'yaml';
import type { Json } from '../../../core/data';
import type { Key } from '../../origins';
import type { Splice } from '../edits';
import {
  type Collection,
  columnOf,
  commentLines,
  type Entry,
  endOfLineAbove,
  lineEnd,
  lineStart,
  startsLine,
  textAt,
} from './layout';
import { entryLines, flowText, keyText, type Style, WIDTH } from './style';

export interface Shape {
  node: Collection;
  entries: Entry[];
  path: Key[];
}

const COMMA = /[ \t]*,/y;

function at(offset: number, text: string): Splice {
  return { start: offset, end: offset, text };
}

/** Takes out the entries from `first` to `last`. A comment at the end of an entry's line goes with it. */
export function removal({ text }: Style, { node, entries }: Shape, first: number, last: number): Splice {
  const [previous, next] = [entries[first - 1], entries[last + 1]];
  const [{ start }, { end }] = [entries[first] as Entry, entries[last] as Entry];
  const cut = (from: number, to: number): Splice => ({
    start: from,
    end: to,
    text: commentLines(text, from, to, node),
  });
  const plain = (from: number, to: number): boolean => !/\s#/.test(text.slice(from, to));
  const past = end + (node.flow ? textAt(text, end, COMMA).length : 0);
  const endsLine = /^\s*(#|$)/.test(text.slice(past, lineEnd(text, past)));
  const ownLines = startsLine(text, start) && endsLine && lineStart(text, start) > 0;
  // The last entry between brackets takes the comma before it.
  if (node.flow && !next && previous && plain(previous.end, ownLines ? lineEnd(text, end) : end)) {
    return cut(previous.end, end);
  }
  if (ownLines) {
    const above = endOfLineAbove(text, start);
    // Entries that are set apart by blank lines take one with them.
    const blank =
      previous && lineStart(text, above) === above && /^\s*$/.test(textAt(text, lineEnd(text, past), /\r?\n.*/y));
    return cut(blank ? endOfLineAbove(text, above) : above, lineEnd(text, past));
  }
  if (next && plain(start, next.start)) return cut(start, next.start);
  return cut(start, node.flow ? past : lineEnd(text, end));
}

/** Puts entries after the one at `index`, or before them all for -1. */
export function insertion(style: Style, shape: Shape, index: number, added: [Key, Json][]): Splice[] {
  if (added.length === 0) return [];
  return shape.node.flow ? intoFlow(style, shape, index, added) : [intoBlock(style, shape, index, added)];
}

function intoBlock(style: Style, { entries, path }: Shape, index: number, added: [Key, Json][]): Splice {
  const { text, eol } = style;
  const like = entries[Math.max(0, index)] as Entry;
  const column = columnOf(text, like.start);
  const newLine = eol + ' '.repeat(column);
  const before = entries[index - 1];
  const spaced =
    (style.entryText !== undefined && !like.key) || (before && /\n\s*\n/.test(text.slice(before.end, like.start)));
  // The keys of a card hold different things, so the quotes of one say nothing about the next.
  const quotesAlike = entries.every(({ value }) => value && /["']/.test(text.charAt(value.range?.[0] ?? 0)));
  const gap = like.key && like.value ? text.slice(like.lead, like.value.range?.[0]) : '';
  const model = {
    key: like.key,
    value: quotesAlike || !isScalar(like.value) ? like.value : undefined,
    width: /^ {2,}$/.test(gap) ? like.lead + gap.length - 1 - like.start : 0,
  };
  const written = added.map(([key, value]) => {
    const lines = entryLines(style, value, [...path, key], column, model);
    return {
      apart: spaced && lines.length > 1,
      text: lines.reduce((all, line) => all + (line ? newLine : eol) + line),
    };
  });
  if (index < 0) return at(like.start, written.map((each) => each.text + newLine).join(''));
  return at(lineEnd(text, like.end), written.map((each) => (each.apart ? eol : '') + newLine + each.text).join(''));
}

function intoFlow(style: Style, { entries }: Shape, index: number, added: [Key, Json][]): Splice[] {
  const { text, eol } = style;
  const like = entries[Math.max(0, index)] as Entry;
  const written = added.map(
    ([key, value]) => (like.key ? `${keyText(key, like.key)}: ` : '') + flowText(style, value, like.value),
  );
  const lineHead = entries.findLast(({ start }) => start <= like.start && startsLine(text, start)) ?? entries[0];
  const column = columnOf(text, lineHead?.start ?? 0);
  const newLine = eol + ' '.repeat(column);
  const ownLines = entries.every(({ start }) => startsLine(text, start));
  if (index < 0) return [at(like.start, written.map((each) => `${each},${ownLines ? newLine : ' '}`).join(''))];
  const comma = textAt(text, like.end, COMMA);
  if (ownLines && textAt(text, like.end + comma.length, /[ \t]+#/y)) {
    // The comment stays with the entry that it is about.
    const lines = at(lineEnd(text, like.end), newLine + written.join(`,${newLine}`) + (comma && ','));
    return comma ? [lines] : [at(like.end, ','), lines];
  }
  let width = columnOf(text, like.end);
  const joined = written.map((each) => {
    const wraps = ownLines || (width + each.length + 4 > WIDTH && column < WIDTH / 2);
    width = (wraps ? column : width + 2) + each.length;
    return `,${wraps ? newLine : ' '}${each}`;
  });
  return [at(like.end, joined.join(''))];
}
