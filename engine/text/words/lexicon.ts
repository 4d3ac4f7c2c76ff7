// What each word and phrase can mean. A meaning is a stem, a hyphenated name such as `this-turn`, an id such as
// `deck:bonus`, or a kind in capitals such as `DECK`.

import { stemmer } from 'stemmer';
import { own } from '../../core/data';
import { oncePer } from '../../core/once';
import type { PieceText } from '../../effects/language';
import type { Vocabulary } from '../../effects/vocabulary';
import { remembering } from '../remembering';
import { COMMON_VERBS, COMMON_WORDS, PAST_FORMS } from './common-words';

export type Senses = readonly string[];

/** Phrases that start alike share their first nodes. */
export interface Phrases {
  senses: string[];
  next: Map<string, Phrases>;
}

/** In a phrase: the clause must end here. */
export const STOP = 'STOP';

export function stemOnce(word: string): string {
  const base = own(PAST_FORMS, word);
  // The stemmer would make `one` the same as `on`, and `its` as `it`.
  return base || /^(?!one$|its$)[a-z]{3,}$/.test(word) ? stemmer(base ?? word) : word;
}

/** For words that the checker asks about again and again. */
export const stem = remembering(stemOnce);

export function noPhrases(): Phrases {
  return { senses: [], next: new Map() };
}

export function insert(node: Phrases, [slot, ...rest]: string[], senses: string[]): void {
  if (slot === undefined) {
    node.senses.push(...senses.filter((sense) => !node.senses.includes(sense)));
    return;
  }
  if (slot.endsWith('?')) insert(node, rest, senses);
  for (const word of slot.replace('?', '').split('|').map(stem)) {
    const next = node.next.get(word) ?? noPhrases();
    node.next.set(word, next);
    insert(next, rest, senses);
  }
}

export const phrasesOf = oncePer((vocabulary: Vocabulary): Phrases => {
  const phrases = noPhrases();
  const { verbs, words } = vocabulary.wording;
  for (const table of [COMMON_VERBS, verbs, COMMON_WORDS, words]) {
    for (const [word, synonyms] of Object.entries(table)) {
      const senses = table === COMMON_VERBS || table === verbs ? [stem(word), 'VERB'] : [stem(word)];
      for (const phrase of [word, ...synonyms.split(', ')].filter(Boolean)) insert(phrases, phrase.split(' '), senses);
    }
  }
  return phrases;
});

export function wordsIn(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Teaches the words for one id: itself, its name and, for a token or counter, each of its words. */
export function addName(phrases: Phrases, kind: string, id: string, { name }: PieceText = {}): void {
  const words = wordsIn(id);
  const short = kind === 'token' ? [words.slice(-1)] : kind === 'counter' ? [words.toReversed()] : [];
  const spellings = [words, wordsIn(typeof name === 'string' ? name : '').filter((word) => word !== 'the'), ...short];
  for (const spelling of spellings.filter(({ length }) => length > 0 && length < 8)) {
    insert(phrases, spelling, [`${kind}:${id}`, kind.toUpperCase()]);
  }
}

/** `repair|gain shield` as senses: one from each group must be there. `=` marks a word that is a sense already. */
export const groupsOf = remembering((signature: string): Senses[] =>
  signature
    .replace(/^~/, '')
    .split(' ')
    .filter(Boolean)
    .map((group) => (group.startsWith('=') ? [group.slice(1)] : group.split('|').map(stem))),
);

const allOf = remembering((signature: string): Senses => groupsOf(signature).flat());

export function sensesIn(words: string = ''): Senses {
  return allOf(words);
}
