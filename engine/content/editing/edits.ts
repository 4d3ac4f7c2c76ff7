// Small splices of a file's text, which leave every other character as it was.

import { Document, isScalar, isSeq, type Node, visit } from 'yaml';
import type { Json } from '../../core/data';
import { BUNDLED, baseName } from '../files';

export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** An edit that cannot be made without risk to what the user wrote. */
export class EditError extends Error {}

export function refuseBundled(path: string): void {
  if (path.startsWith(BUNDLED)) {
    throw new EditError('A bundled file cannot be changed. Copy it to a folder of your own first.');
  }
}

/** Why a block cannot be edited, and the way out. */
export function inNote(path: string): string {
  return `This is written in ${baseName(path)}, and Orrery never changes a note. Type the change in the block, or move its text to a file and name that file in the block.`;
}

export function spliced(text: string, { start, end, text: added }: Splice): string {
  return text.slice(0, start) + added + text.slice(end);
}

/** The shortest splice that turns one text into another. It never parts a CRLF or a surrogate pair, as no editor can. */
export function spliceBetween(before: string, after: string): Splice {
  const parts = (text: string, at: number): boolean =>
    at > 0 && /^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(at - 1, at + 1));
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  if (parts(before, start) || parts(after, start)) start--;
  let tail = 0;
  while (tail < most - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && (parts(before, before.length - tail) || parts(after, after.length - tail))) tail--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

/** YAML in the style of the bundled files: whatever `inline` picks stays on one line. */
export function toYaml(value: Json, inline: (path: string[], node: Node) => boolean): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, ancestors) {
      const path = ancestors.flatMap((each) =>
        isSeq(each) ? ['-'] : 'key' in each && isScalar(each.key) ? [String(each.key.value)] : [],
      );
      node.flow = inline(path, node);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
