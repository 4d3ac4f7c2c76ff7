import { isFreeKey } from '../content/yaml/convert';
import type { Json, Mapping } from '../core/data';

/** Visits each mapping in a value, outermost first, but not the designer's own notes. */
export function eachMapping(value: Json | undefined, visit: (mapping: Mapping) => void): void {
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value)) {
    for (const item of value) eachMapping(item, visit);
    return;
  }
  visit(value);
  for (const key in value) if (!isNote(value, key)) eachMapping(value[key], visit);
}

/** Each `fact` that a value reads. */
export function factsIn(value: Json | undefined): string[] {
  const facts: string[] = [];
  eachMapping(value, ({ fact }) => typeof fact === 'string' && facts.push(fact));
  return facts;
}

/** A card may be called `x-ray`. */
export function isNote(parent: Mapping, key: string): boolean {
  const value = parent[key] as Mapping | null;
  return isFreeKey(key) && !(value?.deck || value?.abilities || value?.outcome);
}
