// Cuts a file at its indentation into entries that can be parsed alone. A half-typed line then
// spoils only itself, and a keystroke in a large pack costs one small parse.
import { LIMITS } from '../core/limits';

interface Line {
  start: number;
  indent: number;
  /** Without its indentation. */
  text: string;
}

export interface Block {
  /** From the start of its first line to the start of the next block. */
  start: number;
  end: number;
  /** For a plain key alone on its line: the key, and the blocks under it. */
  heading?: { key: string; at: number; blocks: Block[] };
}

const HEADING = /^([\p{L}\p{N}_][\p{L}\p{N}_.-]*):(?:[ \t]+(?:#.*)?)?$/u;
const ITEM = /^-(\s|$)/;
const KEY = /^(?:"[^"]*"|'[^']*'|[^\s"'[{&*!|>][^:]*?)[ \t]*:(\s|$)/;
const MARKER = /^(?:---|\.\.\.)(?:\s*$|\s+#)|^%/;

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const { 1: blank = '', 2: rest = '', index } of text.matchAll(/(?<=^\uFEFF?|\n)([ \t]*)([^\s#][^\r\n]*)/g)) {
    lines.push({ start: index, indent: blank.length, text: rest });
  }
  return lines;
}

function startsBlocks({ text }: Line): boolean {
  return ITEM.test(text) || KEY.test(text);
}

function cut(lines: Line[], end: number, depth: number): Block[] {
  const [first] = lines;
  if (!first) return [];
  const isList = ITEM.test(first.text);
  const groups: Line[][] = [];
  for (const line of lines) {
    // A list may stand at the indentation of its key, and so may a closing bracket.
    const follows = line.indent > first.indent || /^([\]}]|:\s)/.test(line.text) || (!isList && ITEM.test(line.text));
    const last = groups.at(-1);
    if (last && follows) last.push(line);
    else groups.push([line]);
  }
  const blocks: Block[] = [];
  for (const [index, group] of groups.entries()) {
    const [head = first, second] = group;
    if (head.indent === 0 && MARKER.test(head.text)) continue;
    const next = groups[index + 1]?.[0]?.start ?? end;
    const key = second && depth < LIMITS.nesting && startsBlocks(second) ? HEADING.exec(head.text)?.[1] : undefined;
    const heading = key
      ? { key, at: head.start + head.indent, blocks: cut(group.slice(1), next, depth + 1) }
      : undefined;
    blocks.push({ start: head.start, end: next, heading });
  }
  return blocks;
}

export function blocksOf(text: string): Block[] {
  const lines = linesOf(text);
  const first = lines.findIndex((line) => !MARKER.test(line.text));
  const opening = lines[first];
  if (!opening) return [];
  // A file written as JSON has no indentation to go by.
  return /^(\{|--- )/.test(opening.text)
    ? [{ start: opening.start, end: text.length }]
    : cut(lines.slice(first), text.length, 0);
}
