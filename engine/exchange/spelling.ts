// A sheet says `Dry Fork` and `Medic`, where a pack says `dry-fork` and `medic`.
import { entriesOf } from '../cards/overflow';
import { kindsOf } from '../content/file-schemas';
import { isFreeKey } from '../content/yaml/convert';
import { type Json, listOf, valueAt } from '../core/data';
import { idFor } from './header';
import { formOf, pathOf, wordSchemaOf } from './keys';
import type { Match } from './matching';
import type { Target } from './target';

/** The known word that a cell means, if any. */
type Speller = (word: string) => string | undefined;

/** Undefined for a key that holds no words of the game's. `fresh` are the ids of the sheet's own cards. */
export function spellerFor({ assembled, cards }: Target, key: string, fresh: string[] = []): Speller | undefined {
  const { definition, names } = assembled.effects;
  const schema = isFreeKey(key) ? undefined : wordSchemaOf(definition, key);
  const isList = formOf(definition, key) === 'words';
  const kind = schema?.['x-names'];
  if (!schema || !(schema.enum || kind || isList)) return undefined;
  const inUse = isList ? [...cards.values()].flatMap((card) => listOf<Json>(valueAt(card, pathOf(key)) ?? [])) : [];
  const known = new Set<string>([...(schema.enum ?? []), ...(names.ids.get(kind) ?? []), ...inUse].map(String));
  const named = Object.keys(kind ? kindsOf(definition) : {})
    .flatMap((each) => Object.entries(entriesOf(assembled, each)))
    .flatMap(([id, piece]) => (known.has(id) ? [[String(valueAt(piece, ['name']) ?? id), id] as const] : []));
  const ids = [...(isList ? [] : fresh), ...known].map((id) => [id, id] as const);
  const meanings = new Map([...named, ...ids].map(([word, id]) => [idFor(word), id]));
  meanings.delete('');
  return (word) => (known.has(word) ? word : meanings.get(idFor(word)));
}

export function respell(target: Target, matches: Match[]): void {
  const fresh = matches.map(({ id }) => id);
  for (const key of new Set(matches.flatMap(({ from }) => [...from.values.keys()]))) {
    const speller = spellerFor(target, key, fresh);
    if (!speller) continue;
    const spelt = (word: Json): Json => (typeof word === 'string' ? (speller(word) ?? word) : word);
    for (const { from } of matches) {
      const value = from.values.get(key);
      if (value !== undefined) from.values.set(key, Array.isArray(value) ? value.map(spelt) : spelt(value));
    }
  }
}
