// The word at an offset of a file, with what is known there.
import type { Files } from '../content/files';
import { stackOf, treeAt } from './layers';
import { touches } from './nodes';
import { Scope } from './scope';
import { type Slot, slotsOf } from './slots';
import { type Term, termsOf } from './terms';
import type { Tree } from './tree';

/** The files that a host can reach. */
export interface Project {
  files: Files;
  /** Every file of ours in the workspace. Others are read only when one of these names them. */
  paths: string[];
}

export interface Position {
  path: string;
  offset: number;
}

export interface Focus {
  tree: Tree;
  scope: Scope;
  slot: Slot;
  /** The part of the word that the offset is in, if that names something. */
  term?: Term;
}

export function focusOn(files: Files, { path, offset }: Position): Focus | undefined {
  const tree = treeAt(files, path);
  if (!tree) return undefined;
  const slot = slotsOf(tree, stackOf(files, tree).definition).find(
    ({ word }) => word.text !== '' && touches(word, offset),
  );
  if (!slot) return undefined;
  const scope = new Scope(stackOf(files, tree, slot.spot.setting.playtest));
  return { tree, scope, slot, term: termsOf(scope, slot).find((term) => touches(term, offset)) };
}
