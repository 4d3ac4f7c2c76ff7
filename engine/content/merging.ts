// Lays one layer on another. Games use this too, so it must not import the validators that are generated from them.
import { isMapping, type Json, type Mapping } from '../core/data';
import { inheritBroken } from './checks/broken';
import { originsOf, setOrigins } from './origins';
import { emptyMapping } from './yaml/convert';

/**
 * Mappings merge, lists replace and `null` removes. A condition and a `given` fact are replaced whole.
 * A result that will itself lie on packs must keep its `null`s, which may remove something from those.
 */
export function merged(base: Json | undefined, patch: Mapping, nulls?: 'keep-nulls', whole: boolean = false): Mapping {
  const under = isMapping(base) ? base : undefined;
  const from = under ? [...originsOf(patch), ...originsOf(under)] : originsOf(patch);
  const result = setOrigins(Object.assign(emptyMapping(), under), from);
  inheritBroken(result, under ? [patch, under] : [patch]);
  for (const key in patch) {
    const value = patch[key] as Json;
    if (value === null && !nulls) delete result[key];
    else
      result[key] =
        isMapping(value) && !whole && key !== 'if' ? merged(result[key], value, nulls, key === 'given') : value;
  }
  return result;
}

export const NOTHING = emptyMapping();
const results = new WeakMap<Mapping, WeakMap<Mapping, Mapping>>();

/** Every playtest and campaign game lays its patch on the same packs, which are merged only once. */
export function layered(content: Mapping, patch: Mapping): Mapping {
  const known = results.get(content) ?? new WeakMap<Mapping, Mapping>();
  const result = known.get(patch) ?? merged(content, patch);
  results.set(content, known.set(patch, result));
  return result;
}
