// What can be written for the piece at the cursor: its text from its effect, or its effect from its text.
import { entriesOf } from '../cards/overflow';
import { kindsOf } from '../content/file-schemas';
import { BUNDLED, kindOf } from '../content/files';
import { originsOf } from '../content/origins';
import type { Fix } from '../content/problem';
import { openTarget } from '../content/targets';
import { isMapping, own } from '../core/data';
import { rewritesOf } from '../text/proof';
import type { Position, Project } from './focus';
import { stackOf, treeAt } from './layers';
import { type Entry, type Node, type Range, touches } from './nodes';
import { kindDefinedIn, slotsOf } from './slots';
import { spanIn, type Tree } from './tree';

/** `table` is where it is in a pack: `cards`, `tiles`. */
type Written = Entry & { table: string };

/** A block's own range runs on over the comments below it, which are about the next piece. */
function endOf(node: Node): number {
  if (node.type === 'word' || node.flow) return node.end;
  const parts = node.type === 'list' ? node.items : node.entries.flatMap(({ key, value }) => [key, value]);
  return parts.reduce((end, part) => Math.max(end, endOf(part)), node.start);
}

function rangeOf({ text }: Tree, { key, value }: Entry): Range {
  // An alias is written before the key, and a folded text ends with its line break.
  const written = text.slice(key.start, Math.max(key.end, endOf(value)));
  return { start: key.start, end: key.start + written.trimEnd().length };
}

/** Indentation and comments on a piece's lines count as the piece. Pieces in flow style may share a line. */
function pieceAt(tree: Tree, pieces: Written[], offset: number): Written | undefined {
  const { line } = spanIn(tree, { start: offset, end: offset });
  const near = pieces.filter((piece) => {
    const span = spanIn(tree, rangeOf(tree, piece));
    return span.line <= line && line <= span.endLine;
  });
  return near.find((piece) => touches(rangeOf(tree, piece), offset)) ?? near[0];
}

export function rewritesAt({ files }: Project, { path, offset }: Position): Fix[] {
  const kind = kindOf(path);
  const tree = (kind === 'pack' || kind === 'scenario') && !path.startsWith(BUNDLED) && treeAt(files, path);
  if (!tree) return [];
  const { definition } = stackOf(files, tree);
  // A goal's text tells a story, which no effect can write.
  const tables = Object.keys(kindsOf(definition)).filter((table) => table !== 'goals');
  const pieces = slotsOf(tree, definition).flatMap(({ word, spot, value }): Written[] =>
    value && kindDefinedIn(spot) && tables.includes(spot.key)
      ? [{ table: spot.key, key: word, value: value.node }]
      : [],
  );
  const found = pieceAt(tree, pieces, offset);
  const assembled = found && openTarget(files, { path }).assembled;
  if (!found || !assembled) return [];
  const { table, key, value } = found;
  const piece = own(entriesOf(assembled, table), key.text);
  // An entry for a mode that is not in play is no part of the piece, so its effect is not the one to describe.
  const counts =
    isMapping(piece) &&
    originsOf(piece).some(({ page, node }) => page.file === path && touches(value, node.range?.[0] ?? -1));
  return counts ? rewritesOf(assembled, table, key.text, files) : [];
}
