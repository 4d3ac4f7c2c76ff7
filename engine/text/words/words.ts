// The words and clauses of card text, and what can be asked of them.

import { flatMapped } from '../lists';
import { type Senses, sensesIn, stem } from './lexicon';
import type { Count } from './numbers';

/** A word, or a phrase that counts as one. */
export interface Word {
  start: number;
  end: number;
  /** In lower case. */
  text: string;
  /** Shared by all words that are spelt alike. */
  senses: Senses;
  punctuation: boolean;
  /** It is reminder text in brackets, which is never held against the card. */
  aside: boolean;
  count?: Count;
  clause: Clause;
}

export interface Clause {
  words: Word[];
  /** The clauses of its sentence, itself among them. */
  sentence: Clause[];
  /** Punctuation comes before it. */
  apart: boolean;
  aside: boolean;
  /** It ends in a question mark. */
  asks: boolean;
  /** It starts with "if", "when" or the like, or asks as much. */
  marked: boolean;
  /** Its words for a player other than "you". */
  players: Word[];
  /** What it leaves to its neighbour to say: the verb in "gain 1 action and 5 seconds", the noun in "or else 2". */
  borrowed: Word[];
}

// The checker spends much of its time in these, and plain loops are the quickest.

function meansAny(word: Word, senses: string[]): boolean {
  for (let at = 0; at < senses.length; at++) if (word.senses.includes(stem(senses[at] as string))) return true;
  return false;
}

export function means(word: Word | undefined, ...senses: string[]): boolean {
  return word !== undefined && meansAny(word, senses);
}

export function says(words: Word[], ...senses: string[]): boolean {
  for (const sense of senses) {
    const root = stem(sense);
    for (const word of words) if (word.senses.includes(root)) return true;
  }
  return false;
}

/** Like `means`, for senses that are stems already. */
export function hasAny(word: Word, senses: Senses): boolean {
  for (let at = 0; at < senses.length; at++) if (word.senses.includes(senses[at] as string)) return true;
  return false;
}

/** Like `hasAny`, for more senses than a word has. */
export function isAmong(word: Word | undefined, senses: ReadonlySet<string>): boolean {
  if (word) for (let at = 0; at < word.senses.length; at++) if (senses.has(word.senses[at] as string)) return true;
  return false;
}

export function addSense(word: Word, sense: string): void {
  word.senses = [...word.senses, sense];
}

export const WHO: ReadonlySet<string> = new Set(sensesIn('each-player each-other one-player other-player they'));

export function whoWords(words: Word[]): Word[] {
  return words.filter((word) => isAmong(word, WHO) && !word.aside);
}

export function neighbour(word: Word, steps: number): Word | undefined {
  return word.clause.words[word.clause.words.indexOf(word) + steps];
}

/** Its first word may be an "and" or a "play". */
export function opensWith({ words: [first, second] }: Clause, ...senses: string[]): boolean {
  return means(first, ...senses) || means(second, ...senses);
}

/** "Even if you are on a moon, or in flight" names what makes no difference. */
export function concedes(clause: Clause): boolean {
  if (clause.words.slice(0, 2).some(({ text }) => text.startsWith('even '))) return true;
  const before = clause.sentence[clause.sentence.indexOf(clause) - 1];
  const goesOn = means(clause.words[0], 'or') || (means(clause.words[0], 'and') && !clause.apart);
  return before !== undefined && goesOn && !clause.marked && !says(clause.words, 'VERB') && concedes(before);
}

export function wordsOfAll(clauses: Clause[]): Word[] {
  return flatMapped(clauses, ({ words }) => words);
}

export function wordsOfSentence({ sentence }: Clause): Word[] {
  return wordsOfAll(sentence);
}
