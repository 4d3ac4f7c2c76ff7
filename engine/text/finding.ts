import type { Change } from '../content/editing/changes';
import { distinct } from '../core/data';
import { joined } from '../core/words';
import type { Clause, Word } from './words/words';

/** One thing wrong with a piece's text. Offsets are into the text itself, and paths start at the piece. */
export interface Finding {
  code: 'text-mismatch' | 'text-unverified' | 'glossary';
  start: number;
  end: number;
  message: string;
  /** The text with just this put right. */
  retext?: { title: string; text: string };
  /** The effect with just this put right. */
  reeffect?: { title: string; changes: Change[] };
}

export type Range = Pick<Finding, 'start' | 'end'>;

function rangeOf(words: Range[]): Range {
  return { start: Math.min(...words.map(({ start }) => start)), end: Math.max(...words.map(({ end }) => end)) };
}

/** The words as written, on one line. */
export function quote(text: string, words: Range[]): string {
  const { start, end } = rangeOf(words);
  return text.slice(start, end).replace(/\s+/g, ' ');
}

export function mismatch(words: Range[], message: string, mends: Pick<Finding, 'retext' | 'reeffect'> = {}): Finding {
  return { code: 'text-mismatch', ...rangeOf(words), message, ...mends };
}

export function doubt(words: Range[], message: string): Finding {
  return { code: 'text-unverified', ...rangeOf(words), message };
}

/** A clause without the "and" or "then" that leads into it. */
export function gist(words: Word[]): Word[] {
  const first = words.findIndex(({ text }) => !/^(and|or|then|but|and then)$/.test(text));
  return words.slice(Math.max(0, first));
}

export function unreadable(text: string, sentence: Clause[], strays: Word[]): Finding {
  const words = distinct(strays.map((word) => `"${quote(text, [word])}"`)).slice(0, 3);
  const reason =
    words.length > 0
      ? `Orrery cannot tell what ${joined(words)} ${words.length > 1 ? 'do' : 'does'} here`
      : 'Orrery cannot follow how this is put';
  return doubt(
    sentence.flatMap((clause) => clause.words),
    `${reason}, so this sentence is not checked. Reword it, or check it yourself and waive it.`,
  );
}
