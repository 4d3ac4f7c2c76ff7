// Walks a file beside its schema, and says what each word is there for.

import type { GameDefinition } from '../content/definition';
import { definitionsOf } from '../content/file-schemas';
import { kindOf } from '../content/files';
import { resolved, schemaOfEntry } from '../content/schema-paths';
import type { TSchema } from '../core/schema';
import { kindUnder } from '../core/words';
import { grammar } from '../effects/grammar';
import { entriesOf, type ListNode, type MapNode, type Node, textAt, touches, type Word } from './nodes';
import { type Setting, settingUnder, stepSettings } from './setting';
import type { Tree } from './tree';

/** A node with its schema, and the way to it from the top of the file. */
export interface Spot<N extends Node = Node> {
  node: N;
  schema: TSchema;
  /** The schema's `x-check`, or else the name of its definition. */
  name?: string;
  description?: string;
  setting: Setting;
  /** The key that it stands under. An item has its list's. */
  key: string;
  parent?: Spot<MapNode | ListNode>;
  /** It is the value of this fact, or part of it. The fact's type then says more than the schema. */
  fact?: string;
}

/** A word, as a value or as a key. A key's spot is that of its mapping, and `value` is what follows it. */
export interface Slot {
  word: Word;
  spot: Spot;
  value?: Spot;
}

const ANYTHING = {} as TSchema;
const AMOUNT = { $ref: '#/definitions/Amount' } as unknown as TSchema;
const KEYED_BY_FACTS = ['given', 'expect', 'set', 'add', 'Cost'];

export function isKeyedByFacts({ name = '' }: Spot): boolean {
  return KEYED_BY_FACTS.includes(name);
}

/** The fact whose value stands under this key. */
function factUnder(spot: Spot, key: string): string | undefined {
  if (isKeyedByFacts(spot)) return spot.name === 'add' || spot.name === 'Cost' ? undefined : key;
  const compares = spot.name === 'Condition' && (key === 'is' || key === 'has');
  // A `count` is compared like a fact that has no name.
  return compares ? (textAt(spot.node, 'fact') ?? '') : undefined;
}

/** With an `offset`, only the way to it is walked. */
function walk(tree: Tree, definition: GameDefinition, offset?: number): Slot[] {
  const definitions = definitionsOf(definition);
  const inEffects = new Set([...Object.keys(grammar(definition.vocabulary)), 'Play', 'Goal']);
  const slots: Slot[] = [];
  const isOnWay = (node: Node): boolean => offset === undefined || touches(node, offset);

  function spotOf(node: Node, outer: TSchema, around: Setting, key: string, parent?: Spot, fact?: string): Spot {
    // In an effect, a mapping that is given to a fact is a computed amount.
    const computed = fact !== undefined && around.effect && node.type === 'map';
    const { schema, name } = resolved(definitions, computed ? AMOUNT : outer);
    const setting = !around.effect && inEffects.has(name ?? '') ? { ...around, effect: true } : around;
    return {
      node,
      schema,
      name: schema['x-check'] ?? name,
      description: outer.description ?? schema.description,
      setting,
      key,
      parent: parent as Spot['parent'],
      fact: computed ? undefined : fact,
    };
  }

  function schemaUnder({ schema, name, node }: Spot, key: string): TSchema {
    const setting = name === 'Modify' && key === 'to' && textAt(node, 'rule');
    const found = setting ? schemaOfEntry(definitions.Rules ?? ANYTHING, {}, setting) : schemaOfEntry(schema, {}, key);
    return found ?? ANYTHING;
  }

  function visit(spot: Spot): void {
    const { node, schema, name, setting, key } = spot;
    if (node.type === 'word') slots.push({ word: node, spot });
    else if (node.type === 'list') {
      const settings = name === 'Effect' ? stepSettings(setting, node.items) : [];
      const arePlaytests = key === 'playtests' && !spot.parent?.parent;
      for (const [index, item] of node.items.entries()) {
        if (!isOnWay(item)) continue;
        const inner = arePlaytests ? { ...setting, playtest: index } : (settings[index] ?? setting);
        visit(spotOf(item, schema.items ?? ANYTHING, inner, key, spot, spot.fact));
      }
    } else {
      for (const { key: word, value: under } of entriesOf(node)) {
        if (!isOnWay(word) && !isOnWay(under)) continue;
        const { text } = word;
        const inner = settingUnder(setting, name, node, text);
        const value = spotOf(under, schemaUnder(spot, text), inner, text, spot, factUnder(spot, text));
        slots.push({ word, spot, value });
        // What has no schema is the designer's own, and counts only where an alias brings it in.
        if (value.schema !== ANYTHING) visit(value);
      }
    }
  }

  const top = definitions[kindOf(tree.file) ?? ''] ?? ANYTHING;
  visit(spotOf(tree.root, top, { definition, effect: false, bound: new Map() }, ''));
  return slots;
}

const walked = new WeakMap<Tree, { definition: GameDefinition; slots: Slot[] }>();

/** A word under an anchor has a slot for each place that it is brought to. */
export function slotsOf(tree: Tree, definition: GameDefinition): Slot[] {
  const known = walked.get(tree);
  const slots = known?.definition === definition ? known.slots : walk(tree, definition);
  walked.set(tree, { definition, slots });
  return slots;
}

export function slotAt(tree: Tree, definition: GameDefinition, offset: number): Slot | undefined {
  const isThere = ({ word }: Slot): boolean => word.text !== '' && touches(word, offset);
  // What stands under an `x-` key has a slot only where an alias brings it in.
  return walk(tree, definition, offset).find(isThere) ?? slotsOf(tree, definition).find(isThere);
}

/** The kind of thing that a mapping's keys define, such as `card` for `cards`. Keys marked `x-local` mean nothing outside it. */
export function kindDefinedIn({ schema, key }: Spot): string | undefined {
  return schema.propertyNames && !schema['x-local'] ? kindUnder(key) : undefined;
}
