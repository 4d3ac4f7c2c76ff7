// The paths that files must now use for one another, after some were renamed or moved.
import type { Splice } from '../content/editing/edits';
import { afterRename, kindOf, relativePath, resolvePath } from '../content/files';
import { distinct } from '../core/data';
import type { Project } from './focus';
import { treeAt } from './layers';
import type { Node, Word } from './nodes';

/** A file or a folder. */
export interface Move {
  from: string;
  to: string;
}

const PATH_KEYS = ['packs', 'scenario', 'art'];

function pathsIn(node: Node, key: string = ''): Word[] {
  if (node.type === 'word') return PATH_KEYS.includes(key) ? [node] : [];
  if (node.type === 'list') return node.items.flatMap((item) => pathsIn(item, key));
  return node.entries.flatMap((entry) => pathsIn(entry.value, entry.key.text));
}

function respelt(text: string, { start, end }: Word, name: string): Splice {
  const quote = /['"]/.test(text.charAt(start - 1)) ? 1 : 0;
  const isPlain = /^[\p{L}\p{N}_./-]+$/u.test(name);
  return { start: start - quote, end: end + quote, text: isPlain && !quote ? name : JSON.stringify(name) };
}

/** One edit for each file that needs it. The project is as it is after the moves. A path that was already wrong stays. */
export function pathEdits({ files, paths }: Project, moves: Move[]): Map<string, Splice> {
  const now = (path: string): string => moves.reduce((at, { from, to }) => afterRename(at, from, to), path);
  const before = (path: string): string => moves.reduceRight((at, { from, to }) => afterRename(at, to, from), path);
  const edits = new Map<string, Splice>();
  for (const path of paths) {
    const [source, tree] = [files(path), treeAt(files, path)];
    if (!tree || typeof source !== 'string') continue;
    const splices = distinct(pathsIn(tree.root)).flatMap((word) => {
      const old = resolvePath(before(path), word.text, 'pack');
      const target = now(old);
      if (target === resolvePath(path, word.text, 'pack') || kindOf(target) !== kindOf(old)) return [];
      const name = relativePath(path, target);
      const canBeWritten = !name.includes('\\') && !source.slice(word.start, word.end).includes('\n');
      return canBeWritten && typeof files(target) === 'string' ? respelt(source, word, name) : [];
    });
    const [first, ...rest] = splices.sort((a, b) => a.start - b.start);
    if (!first) continue;
    const join = (whole: Splice, { start, end, text }: Splice): Splice => ({
      start: whole.start,
      end,
      text: whole.text + source.slice(whole.end, start) + text,
    });
    edits.set(path, rest.reduce(join, first));
  }
  return edits;
}
