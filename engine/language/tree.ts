// As much as can be made of a file's text, however broken. The gate refuses such text; an editor cannot.
import { isAlias, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import { type Page, spanOf } from '../content/origins';
import type { Scalar } from '../core/data';
import { LIMITS } from '../core/limits';
import type { Span } from '../core/source';
import { type Block, blocksOf } from './blocks';
import { type Entry, emptyAt, type Node, type Range, type Word } from './nodes';

export interface Tree extends Page {
  /** An alias is the very node that it names. */
  root: Node;
}

const REMEMBERED = 500;
const trees = new Map<string, { source: string; tree: Tree; parsed: Map<string, unknown> }>();

function parseBlock(text: string): unknown {
  // The gate refuses far more values than this; parsing them would take gigabytes.
  if (text.length > LIMITS.nodes) return undefined;
  return parseDocument(text, { uniqueKeys: false, merge: false, schema: 'core', prettyErrors: false }).contents;
}

function build(text: string, parse: (block: string) => unknown): Node {
  const anchors = new Map<string, { node: Node; size: number }>();
  let count = 0;

  function convert(source: unknown, shift: number, fallback: number, depth: number): Node {
    if (!isNode(source) || depth > LIMITS.nesting) return emptyAt(fallback);
    const start = shift + (source.range?.[0] ?? 0);
    const end = shift + (source.range?.[1] ?? 0);
    if (isAlias(source)) {
      const target = anchors.get(source.source);
      if (!target || count + target.size > LIMITS.nodes) return emptyAt(start);
      count += target.size;
      return target.node;
    }
    const before = count++;
    let node: Node;
    if (isScalar(source)) {
      const quote = source.type?.startsWith('QUOTE') ? 1 : 0;
      const value = typeof source.value === 'object' ? null : (source.value as Scalar);
      node = { type: 'word', text: source.source ?? '', value, start: start + quote, end: end - quote };
    } else if (isSeq(source)) {
      node = {
        type: 'list',
        items: source.items.map((item) => convert(item, shift, end, depth + 1)),
        flow: !!source.flow,
        start,
        end,
      };
    } else {
      const entries: Entry[] = [];
      for (const pair of source.items) {
        const key = convert(pair.key, shift, start, depth + 1);
        if (key.type === 'word') entries.push({ key, value: convert(pair.value, shift, key.end, depth + 1) });
      }
      node = { type: 'map', entries, flow: !!source.flow, start, end };
    }
    if (source.anchor) anchors.set(source.anchor, { node, size: count - before });
    return node;
  }

  function read({ start, end, heading }: Block, depth: number): Node {
    if (!heading) return convert(parse(text.slice(start, end)), start, start, depth);
    const { key: name, at, blocks } = heading;
    const key: Word = { type: 'word', text: name, value: name, start: at, end: at + name.length };
    return { type: 'map', entries: [{ key, value: join(blocks, depth + 1) }], flow: false, start: at, end };
  }

  function join(blocks: Block[], depth: number): Node {
    const parts = blocks.map((block) => read(block, depth));
    const [first] = parts;
    if (first && first.type !== 'word' && parts.length === 1) return first;
    const range = { start: first?.start ?? 0, end: blocks.at(-1)?.end ?? 0, flow: false };
    if (first?.type === 'list') {
      return { type: 'list', items: parts.flatMap((part) => (part.type === 'list' ? part.items : [part])), ...range };
    }
    // A word alone on its line is a key that still lacks its colon.
    const entries = parts.flatMap((part): Entry[] =>
      part.type === 'word' ? [{ key: part, value: emptyAt(part.end) }] : part.type === 'map' ? part.entries : [],
    );
    return { type: 'map', entries, ...range };
  }

  return join(blocksOf(text), 0);
}

/** Offsets count in `source` as it is. Only the blocks that changed since the last call are parsed. */
export function treeOf(file: string, source: string): Tree {
  const known = trees.get(file);
  if (known?.source === source) return known.tree;
  const text = source.replace(/\r(?!\n)/g, '\n');
  const parsed = new Map<string, unknown>();
  const root = build(text, (block) => {
    const contents = parsed.get(block) ?? known?.parsed.get(block) ?? parseBlock(block);
    parsed.set(block, contents);
    return contents;
  });
  const lines = new LineCounter();
  lines.addNewLine(text.startsWith('\uFEFF') ? 1 : 0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  const tree = { file, text, lines, root };
  trees.delete(file);
  trees.set(file, { source, tree, parsed });
  if (trees.size > REMEMBERED) trees.delete(trees.keys().next().value ?? '');
  return tree;
}

export function spanIn(tree: Tree, { start, end }: Range): Span {
  return spanOf(tree, start, end);
}
