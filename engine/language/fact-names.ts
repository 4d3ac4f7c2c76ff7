// Takes the name of a fact apart, such as `you.song` into a player and a counter.
import { boundType } from '../content/checks/effect-names';
import { count, type FactType } from '../core/fact-types';
import { type FactFamily, kindIn } from '../core/facts';
import { wordsOf } from '../effects/scope';
import { sourcesOf } from './kinds';
import type { Scope } from './scope';
import type { Setting } from './setting';

export interface FactName {
  /** Missing for a name that the effect itself has given, or `event.*`. */
  family?: FactFamily;
  type: FactType;
  /** For each word of the name, the kind of id that it is, if any. */
  kinds: (string | undefined)[];
}

export function typeInEffect(setting: Setting, name: string): FactType | undefined {
  return setting.effect ? boundType(setting, name) : undefined;
}

function fits(scope: Scope, setting: Setting, word: string, kind: string): boolean {
  const { ids } = scope.names(true);
  const type = typeInEffect(setting, word);
  // As at the gate, any id of the right kind stands in for a name that is only known in play.
  const sample = (type?.kind === 'id' && ids.get(type.of)?.values().next().value) || word;
  if (ids.get(kind)?.has(sample)) return true;
  // A tile with several copies is a place where only one is pinned. A counter's `per` does decide its fact.
  return sourcesOf(scope.definition, kind).some(
    (each) => each !== 'counter' && scope.defines({ kind: each, id: word }),
  );
}

function match(scope: Scope, setting: Setting, words: string[]): FactName | undefined {
  for (const family of scope.definition.game.facts) {
    const pattern = family.name.split('.');
    if (pattern.length !== words.length || pattern.some((word, at) => !kindIn(word) && word !== words[at])) continue;
    const kinds = pattern.map(kindIn);
    if (kinds.every((kind, at) => !kind || fits(scope, setting, words[at] ?? '', kind))) {
      return { family, type: family.type, kinds };
    }
  }
  return undefined;
}

/** In a `cost`, `shields` is short for `you.shields`. */
export function factNamed(scope: Scope, setting: Setting, name: string, isCost: boolean = false): FactName | undefined {
  const whole = typeInEffect(setting, name);
  if (whole) return { type: whole, kinds: [whole.kind === 'id' ? whole.of : 'number'] };
  const words = wordsOf(name);
  const yours = isCost ? match(scope, setting, ['you', ...words]) : undefined;
  if (yours) return { ...yours, kinds: yours.kinds.slice(1) };
  const fact = match(scope, setting, words);
  const list = !fact && words.at(-1) === 'size' ? match(scope, setting, words.slice(0, -1)) : undefined;
  return list?.type.kind === 'list' ? { ...list, type: count() } : fact;
}

/** The kind of id that a fact's value holds: itself, as its entries, or as its keys. */
export function kindHeldBy(type: FactType | undefined): string | undefined {
  if (type?.kind === 'list') return kindHeldBy(type.of);
  return type?.kind === 'id' || type?.kind === 'counts' ? type.of : undefined;
}
