// A comment at the end of a line would go with a key that the sheet removes. It moves to above its card.
import { dataOf } from '../content/editing/changes';
import type { Splice } from '../content/editing/edits';
import { lostComments } from '../content/editing/splicing/comments';
import { applied, lineStart, startsLine } from '../content/editing/splicing/layout';
import { locate } from '../content/origins';
import { isMapping, type Json } from '../core/data';
import { MARK } from './drafts';

/** Where each key of a mapping is written, in the order of the text. */
export function startsIn(table: Json | undefined): [key: string, start: number][] {
  if (!isMapping(table)) return [];
  return Object.keys(table)
    .map((key): [string, number] => [key, locate(table, key, 'key')?.start ?? 0])
    .sort((a, b) => a[1] - b[1]);
}

function entriesIn(text: string): Map<string, Splice> {
  const shift = text.startsWith('\uFEFF') ? 1 : 0;
  const starts = startsIn(dataOf(text).cards);
  return new Map(
    starts.map(([id, from], at) => {
      const [start, end] = [from + shift, (starts[at + 1]?.[1] ?? text.length) + shift];
      return [id, { start, end, text: text.slice(start, end) }];
    }),
  );
}

export function withComments(before: string, after: string): string {
  if (!before.includes('#')) return after;
  // A new last card takes over what followed the old one, so a comment must be gone from the whole text too.
  const lost = new Set(lostComments(before, after).filter((comment) => MARK.exec(comment)?.index !== 0));
  if (lost.size === 0) return after;
  const eol = before.includes('\r\n') ? '\r\n' : '\n';
  const now = entriesIn(after);
  const splices = [...entriesIn(before)].flatMap(([id, old]): Splice[] => {
    const entry = now.get(id);
    if (!entry || entry.text === old.text || !startsLine(after, entry.start)) return [];
    const indent = after.slice(lineStart(after, entry.start), entry.start);
    const comments = lostComments(old.text, entry.text).filter((comment) => lost.has(comment));
    return [{ start: entry.start, end: entry.start, text: comments.map((each) => each + eol + indent).join('') }];
  });
  return applied(
    after,
    splices.filter(({ text }) => text),
  );
}
