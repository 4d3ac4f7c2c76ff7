// The word at an offset of a file, with what is known there.
import type { Files } from '../content/files';
import { stackOf, treeAt } from './layers';
import { touches } from './nodes';
import { Scope } from './scope';
import { type Slot, slotAt } from './slots';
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

/** Leaves out the `term`, which takes a full walk of every file. */
export function glanceAt(files: Files, { path, offset }: Position): Focus | undefined {
  const tree = treeAt(files, path);
  const slot = tree && slotAt(tree, stackOf(files, tree).definition, offset);
  return slot && { tree, slot, scope: new Scope(stackOf(files, tree, slot.spot.setting.playtest)) };
}

export function focusOn(files: Files, position: Position): Focus | undefined {
  const focus = glanceAt(files, position);
  return focus && { ...focus, term: termsOf(focus.scope, focus.slot).find((term) => touches(term, position.offset)) };
}
