// The files under one file, found without the gate, so that a mistake in one does not hide the others.
import type { GameDefinition } from '../content/definition';
import { basePackOf, type Files, kindOf, resolvePath } from '../content/files';
import { sure } from '../core/data';
import { LIMITS } from '../core/limits';
import { GAMES } from '../games';
import { child, itemsOf, type Node, textAt } from './nodes';
import { type Tree, treeOf } from './tree';

/** A pack, a scenario, or a playtest's patch on one. */
export interface Layer {
  tree: Tree;
  node: Node;
}

/** Everything that is loaded together: a file, or one playtest of it, and all that it names. */
export interface Stack {
  definition: GameDefinition;
  head: Tree;
  playtest?: number;
  /** In the order of loading. Packs that are still locked come last. */
  layers: Layer[];
}

export function treeAt(files: Files, path: string): Tree | undefined {
  const text = kindOf(path) && files(path);
  return typeof text === 'string' ? treeOf(path, text) : undefined;
}

export function playtestsIn({ file, root }: Tree): Node[] {
  return kindOf(file) === 'playtest' ? itemsOf(child(root, 'playtests')) : [];
}

function scenarioOf(files: Files, head: Tree): Layer | undefined {
  const kind = kindOf(head.file);
  if (kind === 'pack' || kind === 'scenario') return { tree: head, node: head.root };
  const node = child(head.root, 'scenario');
  if (node?.type !== 'word') return node && { tree: head, node };
  const tree = treeAt(files, resolvePath(head.file, node.text, 'scenario'));
  return tree && { tree, node: tree.root };
}

export function stackOf(files: Files, head: Tree, playtest?: number): Stack {
  const scenario = scenarioOf(files, head);
  const game = textAt(scenario?.node, 'game')
    ?.toLowerCase()
    .replace(/[\s_]+/g, '-');
  // A file that names no game yet still needs its keys completed.
  const definition = GAMES.get(game ?? '') ?? sure([...GAMES.values()][0], 'the games');
  const patch = playtest === undefined ? undefined : child(playtestsIn(head)[playtest], 'with');
  const own = [...(scenario ? [scenario] : []), ...(patch ? [{ tree: head, node: patch }] : [])];
  const layers: Layer[] = [];
  const seen = new Set([head.file]);

  function load(path: string, depth: number): void {
    if (seen.has(path) || depth > LIMITS.packDepth) return;
    seen.add(path);
    const tree = treeAt(files, path);
    if (!tree) return;
    loadNamedBy({ tree, node: tree.root }, depth + 1);
    layers.push({ tree, node: tree.root });
  }

  function loadNamedBy({ tree, node }: Layer, depth: number): void {
    for (const name of itemsOf(child(node, 'packs'))) {
      if (name.type === 'word') load(resolvePath(tree.file, name.text, 'pack'), depth);
    }
  }

  load(basePackOf(definition.game.id), 0);
  const naming = own.findLast(({ node }) => child(node, 'packs'));
  if (naming) loadNamedBy(naming, 0);
  layers.push(...own);
  const unlock = ({ tree, node }: Layer): void => {
    for (const entry of itemsOf(child(node, 'unlocks'))) loadNamedBy({ tree, node: entry }, 0);
  };
  unlock({ tree: head, node: head.root });
  // The list grows on the way, since an unlocked pack may unlock others.
  for (const layer of layers) unlock(layer);
  return { definition, head, playtest, layers };
}
