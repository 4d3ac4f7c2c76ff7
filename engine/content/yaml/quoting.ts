// Text that YAML reads as something else for want of quotes.

import { inBrackets, lineEnd, lineStart, textAt } from '../editing/splicing/layout';
import type { Edit, Mend } from '../fixes';

export const HASH =
  'A ` #` starts a comment, which cuts this text short. Put the text in quotes, or set the comment off with two spaces.';

const PROSE_KEYS = ['name', 'text', 'flavor', 'say', 'note'];
const UNFINISHED = / (a|an|the|of|and|or|your)$/;

/**
 * Whether what follows a plain value is more of its text, though YAML takes it for a comment. A `#` with a
 * space after it is a comment unless the sentence plainly runs on.
 */
export function isCutShort(value: string, after: string, key: string | undefined): boolean {
  const prose = PROSE_KEYS.includes(key ?? '');
  if (/^ #+[^\s#]/.test(after)) return prose || /\w \w/.test(value);
  return prose && /^ # \S/.test(after) && (UNFINISHED.test(value) || /\w # (of |\d+\b.*[.!?]$)/.test(value + after));
}

/** Between brackets, text runs to the next key or to the closing bracket. */
function endInBrackets(text: string, start: number): number {
  const rest = text.slice(start, lineEnd(text, start));
  let depth = 0;
  for (const { 0: mark, index } of rest.matchAll(/[[\]{}]|, *[a-z][\w.-]*:(?=\s)|,$/g)) {
    if (mark === '[' || mark === '{') depth++;
    else if (depth === 0) return start + index;
    else if (!mark.startsWith(',')) depth--;
  }
  return start + rest.length;
}

/** Elsewhere it runs over the lines that are indented under its key, up to a comment after `from`. */
function endInBlock(text: string, start: number, from: number): number {
  const column = textAt(text, lineStart(text, start), / *(- +)*/y).length;
  const lines = textAt(text, start, new RegExp(`.*((\\r?\\n *)*\\r?\\n {${column + 1},}[^\\s#].*)*`, 'y'));
  // A ` # ` within an opening quotation is part of it.
  const quotation = textAt(text, start, /"[^"\r\n]*"|'[^'\r\n]*'/y);
  const last = Math.max(from, start + quotation.length, lineStart(text, start + lines.length));
  const comment = text.slice(last, start + lines.length).search(/\s#(\s|$)/);
  return comment < 0 ? start + lines.length : last + comment;
}

/** Past an anchor that an alias names. Any other `&word` is taken for text. */
function pastAnchor(text: string, offset: number): number {
  const anchor = textAt(text, offset, /&[\w-]+ +/y);
  return anchor && text.includes(`*${anchor.slice(1).trimEnd()}`) ? offset + anchor.length : offset;
}

/** Quotes the value that begins at `offset`, which is known to run at least to `from`. */
export function quoting(text: string, offset: number, from: number = offset): Edit {
  const start = pastAnchor(text, offset);
  const end = inBrackets(text, start) ? endInBrackets(text, start) : endInBlock(text, start, from);
  const written = text.slice(start, end).trimEnd();
  const inQuotes = /["\\]/.test(written) ? `'${written.replaceAll("'", "''")}'` : `"${written}"`;
  return { title: 'Put the text in quotes', splice: { start, end: start + written.length, text: inQuotes } };
}

/** Where the value that holds an offset begins: after the nearest key before it, or the line's own key or dash. */
export function valueStart(text: string, offset: number): number {
  const line = lineStart(text, offset);
  const own = line + textAt(text, line, / *(- +)*([\w.-]+: +)?/y).length;
  const key = [...text.slice(line, offset).matchAll(/(?:[{[,] *|^ *)[a-z][\w.-]*: +/g)].at(-1);
  return key && inBrackets(text, line + key.index + key[0].length) ? line + key.index + key[0].length : own;
}

/** Quotes the whole of the value in which the problem lies. */
export const quoteValue: Mend = (text, { start }) => [quoting(text, valueStart(text, start))];

/** For a problem that ends just before a ` #`. */
export const mendHash: Mend = (text, { start, end }) => [
  quoting(text, start, end + 2),
  { title: 'Set the comment off', splice: { start: end, end, text: ' ' } },
];
