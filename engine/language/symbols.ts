// The outline of a file: its keys, and under them its cards, tiles, playtests and the like.
import type { Span } from '../core/source';
import { entriesOf, isRemoval, type Node, type Range, textAt } from './nodes';
import { spanIn, type Tree, treeOf } from './tree';

export interface Outline {
  name: string;
  detail: string;
  sort: 'section' | 'entry' | 'playtest' | 'value';
  /** All of it, and the part that names it. */
  span: Span;
  label: Span;
  children: Outline[];
}

/** The keys that best say which item of a list this is. */
const TITLES = ['name', 'id', 'when', 'before', 'color', 'outcome'];
/** These hold keys as the top of a file does, so they go one level deeper. */
const NESTED = ['scenario', 'galaxy', 'board', 'modes', 'variants'];

function detailOf(node: Node): string {
  if (node.type !== 'word') return textAt(node, 'name') ?? '';
  return isRemoval(node) ? 'removed' : node.text.slice(0, 80);
}

function outlines(tree: Tree, parent: Node, key: string, depth: number): Outline[] {
  const made = (name: string, label: Range, node: Node, sort: Outline['sort']): Outline => {
    // What an alias brings in is written elsewhere.
    const isHere = node.start >= label.start;
    const deeper = isHere && (depth === 0 || NESTED.includes(key));
    return {
      name: name.trim() || '(no name)',
      detail: detailOf(node) === name ? '' : detailOf(node),
      sort: node.type === 'word' ? 'value' : sort,
      span: spanIn(tree, { start: label.start, end: Math.max(label.end, isHere ? node.end : 0) }),
      label: spanIn(tree, label),
      children: deeper ? outlines(tree, node, name, depth + 1) : [],
    };
  };
  if (parent.type === 'map') {
    return parent.entries.map(({ key: word, value }) => made(word.text, word, value, depth ? 'entry' : 'section'));
  }
  return (parent.type === 'list' ? parent.items : []).flatMap((item, index) => {
    if (item.start < parent.start) return [];
    const title = item.type === 'word' ? item.text : TITLES.map((each) => textAt(item, each)).find(Boolean);
    const label = { start: item.start, end: Math.max(item.start, entriesOf(item)[0]?.key.end ?? item.end) };
    return [made(title ?? String(index + 1), label, item, key === 'playtests' ? 'playtest' : 'entry')];
  });
}

export function symbolsOf(path: string, text: string): Outline[] {
  const tree = treeOf(path, text);
  return outlines(tree, tree.root, '', 0);
}
