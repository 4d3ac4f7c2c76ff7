// The house terms of a pack, and the wordings that it avoids.
import { isMapping, listOf } from '../core/data';
import type { Finding } from './finding';
import { withTerm } from './words/inflection';
import { stem, wordsIn } from './words/lexicon';

interface Term {
  term: string;
  avoided: string[];
}

export function termsIn(glossary: unknown): Term[] {
  return Object.entries(isMapping(glossary) ? glossary : {}).map(([term, avoided]) => ({
    term,
    avoided: listOf(avoided).filter((wording) => typeof wording === 'string'),
  }));
}

/** Each wording by the stem of its first word. A house term is there too, since a wording inside one is no fault. */
export type Glossary = Map<string, { stems: string[]; wording: string; term?: string }[]>;

export function glossaryOf(terms: Term[]): Glossary {
  const glossary: Glossary = new Map();
  const add = (wording: string, term?: string): void => {
    const stems = wordsIn(wording).map(stem);
    const [first = ''] = stems;
    const others = glossary.get(first) ?? [];
    glossary.set(
      first,
      [...others, { stems, wording, term }].sort((a, b) => b.stems.length - a.stems.length),
    );
  };
  for (const { term } of terms) add(term);
  for (const { term, avoided } of terms) for (const wording of avoided) add(wording, term);
  return glossary;
}

export function glossaryFindings(glossary: Glossary, text: string): Finding[] {
  const words = glossary.size === 0 ? [] : [...text.matchAll(/[\p{L}\p{N}]+/gu)];
  const stems = words.map(([word]) => stem(word.toLowerCase()));
  const findings: Finding[] = [];
  for (let at = 0; at < words.length; at++) {
    const start = words[at]?.index ?? 0;
    const writtenAs = (length: number): string =>
      text.slice(start, (words[at + length - 1]?.index ?? 0) + (words[at + length - 1]?.[0].length ?? 0));
    const fitting =
      glossary.get(stems[at] ?? '')?.filter((entry) => entry.stems.every((each, step) => each === stems[at + step])) ??
      [];
    // Two forms of one word can be the term and the wording to avoid.
    const entry =
      fitting.find(
        ({ stems: { length }, wording }) =>
          length === fitting[0]?.stems.length && wordsIn(wording).join() === wordsIn(writtenAs(length)).join(),
      ) ?? fitting[0];
    if (!entry) continue;
    const written = writtenAs(entry.stems.length);
    at += entry.stems.length - 1;
    if (entry.term === undefined) continue;
    const end = start + written.length;
    const retext = withTerm(text, { start, end }, entry.wording, entry.term);
    findings.push({
      code: 'glossary',
      start,
      end,
      message: `The glossary avoids "${written}". The house term is "${entry.term}".`,
      retext,
    });
  }
  return findings;
}
