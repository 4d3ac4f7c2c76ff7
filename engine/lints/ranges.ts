// The least and the most that a number in a condition can ever be.
import { own } from '../core/data';
import type { FactType } from '../core/fact-types';
import { findFact } from '../core/facts';
import { LIMITS } from '../core/limits';
import type { Condition } from '../effects/language';
import { EVENT, wordsOf } from '../effects/scope';
import type { Linting } from './linting';

export interface Range {
  min: number;
  max: number;
  whole: boolean;
}

/** The sides of each die that has been rolled so far, by its name. */
export type Dice = ReadonlyMap<string, number>;

/** A picked name may stand first for a player, or last for a place. */
function typeOf({ effects }: Linting, name: string): FactType | undefined {
  const words = wordsOf(name);
  if (words.length === 1 && name.startsWith(EVENT)) {
    const moments = Object.values(effects.definition.vocabulary.moments);
    return moments.map(({ data }) => own(data, name.slice(EVENT.length))).find(Boolean);
  }
  const [[player = ''] = [], [place = ''] = []] = ['player', 'place'].map((kind) => effects.names.ids.get(kind));
  const spellings = words.length > 1 ? [words.with(0, player), words, words.with(-1, place)] : [words];
  for (const spelling of spellings) {
    const fact = findFact(effects, spelling.join('.'));
    if (fact) return fact.type;
  }
  return undefined;
}

export function rangeOf(linting: Linting, dice: Dice, { fact = '', count }: Condition): Range | undefined {
  const { content, effects } = linting;
  const upTo = (max: number, min: number = 0): Range => ({ min, max, whole: true });
  if (count) {
    const token = own(content.tokens, count.token ?? '');
    if (token) return upTo(token.supply ?? 1);
    return upTo((count.player && effects.names.ids.get('player')?.size) || LIMITS.number);
  }
  const sides = dice.get(fact);
  if (sides !== undefined) return upTo(sides, 1);
  const type = typeOf(linting, fact);
  if (type?.kind !== 'number') return undefined;
  // Only a counter can be below zero.
  const counter = type.min < 0 ? own(content.counters, wordsOf(fact).at(-1) ?? '') : undefined;
  if (counter) return upTo(counter.max ?? LIMITS.number, counter.min ?? 0);
  // The round and the turn number are 0 during set-up.
  return { ...type, min: Math.min(0, type.min), max: own(effects.definition.lints.most, fact) ?? type.max };
}
