// What is known at one stack of files: its merged content, its ids, and where each was defined.

import type { Content, GameDefinition } from '../content/definition';
import { definitionsOf } from '../content/file-schemas';
import { kindOf } from '../content/files';
import { stack as merge } from '../content/layers';
import { namesIn } from '../content/names';
import { distinct, isMapping, type Mapping, own } from '../core/data';
import type { Names } from '../core/facts';
import { oncePer } from '../core/once';
import type { TSchema } from '../core/schema';
import { keyFor } from '../core/words';
import type { Stack } from './layers';
import { dataOf, isRemoval } from './nodes';
import { roleOf } from './roles';
import { kindDefinedIn, type Slot, slotsOf } from './slots';
import type { Tree } from './tree';

/** Something that a file defines, or a word of the game's own such as a moment. */
export interface Thing {
  kind: string;
  id: string;
}

export interface Site {
  tree: Tree;
  slot: Slot;
}

export function thingDefinedBy({ word, spot, value }: Slot): Thing | undefined {
  const kind = value ? kindDefinedIn(spot) : roleOf(spot) === 'ability' && 'ability';
  return kind ? { kind, id: word.text } : undefined;
}

const definitionsIn = oncePer((slots: Slot[]): Map<string, Slot[]> => {
  const index = new Map<string, Slot[]>();
  for (const slot of slots) {
    const thing = thingDefinedBy(slot);
    if (!thing || (slot.value && isRemoval(slot.value.node))) continue;
    const name = `${thing.kind} ${thing.id}`;
    if (!index.get(name)?.push(slot)) index.set(name, [slot]);
  }
  return index;
});

export class Scope {
  readonly definition: GameDefinition;
  /** In the order of loading. */
  readonly trees: Tree[];
  private merged?: { roots: Mapping[]; content: Mapping };
  private readonly named = new Map<boolean, Names>();

  constructor(readonly stack: Stack) {
    this.definition = stack.definition;
    this.trees = distinct([...stack.layers.map(({ tree }) => tree), stack.head]);
  }

  /** Of a file of playtests, only one playtest and what they all share belong to a scope. */
  holds({ spot: { setting } }: Slot): boolean {
    return setting.playtest === undefined || setting.playtest === this.stack.playtest;
  }

  /** Where something is defined, and then each patch on it. */
  sitesOf({ kind, id }: Thing): Site[] {
    return this.trees.flatMap((tree) =>
      (definitionsIn(slotsOf(tree, this.definition)).get(`${kind} ${id}`) ?? [])
        .filter((slot) => this.holds(slot))
        .map((slot) => ({ tree, slot })),
    );
  }

  defines(thing: Thing): boolean {
    return this.sitesOf(thing).length > 0;
  }

  private get layered(): { roots: Mapping[]; content: Mapping } {
    if (!this.merged) {
      const definitions = definitionsOf(this.definition);
      const roots = this.stack.layers
        .map(({ node }) => dataOf(definitions, definitions.Patch as TSchema, node))
        .filter(isMapping);
      this.merged = { roots, content: merge(this.definition, roots, () => undefined).content };
    }
    return this.merged;
  }

  /** One of the tables of the merged content, such as `cards` or `rules`. */
  table(key: string): Mapping {
    const table = own(this.layered.content, key);
    return isMapping(table) ? table : {};
  }

  entry({ kind, id }: Thing): Mapping | undefined {
    const entry = own(this.table(keyFor(kind)), id);
    return isMapping(entry) ? entry : undefined;
  }

  /** `anyTable` counts every seat and place, and a pack has no other kind of table. */
  names(anyTable: boolean = kindOf(this.stack.head.file) === 'pack'): Names {
    const { roots, content } = this.layered;
    const abilities = roots.map((root) => ({ abilities: root.abilities ?? [] }));
    const names =
      this.named.get(anyTable) ?? namesIn(this.definition, content as unknown as Content, abilities, anyTable);
    this.named.set(anyTable, names);
    return names;
  }
}
