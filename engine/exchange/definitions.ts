// The decks, counters, tokens and the like that cards name, carried in a column so that the cards work in another pack.
import { entriesOf } from '../cards/overflow';
import type { Assembled } from '../content/assemble';
import type { GameDefinition } from '../content/definition';
import type { Change } from '../content/editing/changes';
import { kindsOf } from '../content/file-schemas';
import { emptyMapping, isFreeKey } from '../content/yaml/convert';
import { type Json, type Mapping, own, valueAt } from '../core/data';

export const DEFINITIONS = 'definitions';

const PROSE = ['name', 'text', 'flavor', 'say'];

export function kindsBesideCards(definition: GameDefinition): string[] {
  const tables = Object.entries(definition.packKeys ?? {}).flatMap(([key, { propertyNames }]) =>
    propertyNames ? key : [],
  );
  return [...Object.keys(kindsOf(definition)).filter((key) => key !== 'cards'), ...tables];
}

/** Every word that could be an id, also within a fact such as `you.song`. */
function wordsIn(value: Json): string[] {
  if (typeof value !== 'object' || value === null) return String(value).split('.');
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  return Object.entries(value).flatMap(([key, inner]) =>
    PROSE.includes(key) || isFreeKey(key) ? [] : [...key.split('.'), ...wordsIn(inner)],
  );
}

/** Gives what a card names and the base game lacks, with what that names in turn. Each is given only once. */
export function definer(assembled: Assembled): (card: Mapping) => Mapping | undefined {
  const left = new Map<string, [kind: string, id: string, entry: Json][]>();
  for (const kind of kindsBesideCards(assembled.effects.definition)) {
    for (const [id, entry] of Object.entries(entriesOf(assembled, kind))) {
      if (valueAt(assembled.owners[0]?.root, [kind, id]) !== undefined) continue;
      // The fact that counts a token is its plural.
      for (const word of [id, `${id}s`]) left.set(word, [...(left.get(word) ?? []), [kind, id, entry]]);
    }
  }
  const given = new Set<string>();
  return (card) => {
    const found: Record<string, Mapping> = {};
    const words = new Set(wordsIn(card));
    for (const word of words) {
      for (const [kind, id, entry] of left.get(word) ?? []) {
        if (given.has(`${kind}.${id}`)) continue;
        given.add(`${kind}.${id}`);
        found[kind] = Object.assign(found[kind] ?? emptyMapping(), { [id]: entry });
        for (const more of wordsIn(entry)) words.add(more);
      }
    }
    return Object.keys(found).length > 0 ? found : undefined;
  };
}

/** Only those that the pack lacks. One that it has is never changed. */
export function definitionsToAdd(assembled: Assembled, cells: (Json | undefined)[]): Change[] {
  return kindsBesideCards(assembled.effects.definition).flatMap((kind) => {
    const entries = cells.flatMap((cell) => Object.entries(valueAt(cell, [kind]) ?? {}));
    return [...new Map<string, Json>(entries)]
      .filter(([id, entry]) => entry !== null && own(entriesOf(assembled, kind), id) === undefined)
      .map(([id, value]) => ({ path: [kind, id], value }));
  });
}
