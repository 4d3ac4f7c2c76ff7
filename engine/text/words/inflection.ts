// Puts a house term into a sentence in the form of the wording that it replaces. No fix is better than bad English.
import { own } from '../../core/data';
import { capitalised } from '../../core/words';
import type { Finding, Range } from '../finding';
import { NUMBER_WORDS, PAST_FORMS } from './common-words';
import { wordsIn } from './lexicon';

type Ending = '' | 's' | 'ed' | 'ing';

const UNCOUNTED = /\b(damage|harm|fuel|armou?r|ammo|ammunition|energy|health|ore|static|\w{3,}ing)$/;
const PARTICLE = / (up|down|out|off|back|away|over|in)$/;
const IRREGULAR = new Set([
  ...Object.values(PAST_FORMS).filter((verb) => !/^(add|dry|succeed)$/.test(verb)),
  ...'put set reset hit cut shoot steal buy sell run leave break blow rebuild spin'.split(' '),
]);
/** After one of these, the word before it was the noun itself and not part of a longer one. */
const NOUN_ENDS =
  /^\s*($|[^\s\p{L}-]|(and|or|then|to|from|on|in|at|for|if|when|unless|until|each|per|this|with|instead|is|are)\b)/iu;

function suffixed(word: string, ending: Ending): string {
  if (ending === '') return word;
  if (/[^aeiou]y$/.test(word) && ending !== 'ing') return `${word.slice(0, -1)}i${ending === 's' ? 'es' : 'ed'}`;
  if (ending === 's') return /(s|sh|ch|x|z)$/.test(word) ? `${word}es` : `${word}s`;
  if (word.endsWith('e')) return ending === 'ing' && word.endsWith('ee') ? `${word}ing` : word.slice(0, -1) + ending;
  const doubles = /^[^aeiou]*[aeiou][^aeiouwxy]$|([^aeiou]|u)el$|[^aeiou]ol$/.test(word);
  return word + (doubles ? word.slice(-1) : '') + ending;
}

function isPlural(term: string): boolean {
  return /[^su]s$/.test(term);
}

function singular(term: string): string {
  return isPlural(term) ? term.replace(/ies$/, 'y').replace(/(?<=ss|sh|ch|x)es$|s$/, '') : term;
}

function inflected(term: string, ending: Ending): string | undefined {
  if (ending === '') return term;
  if (ending === 's' && !PARTICLE.test(term))
    return isPlural(term) || UNCOUNTED.test(term) ? term : suffixed(term, 's');
  const [verb = '', ...rest] = term.split(' ');
  if (isPlural(verb) || (ending === 'ed' && IRREGULAR.has(verb))) return undefined;
  return [suffixed(verb, ending), ...rest].join(' ');
}

/** The term with the ending that the text adds to the listed wording, or takes from it. */
function inFormOf(written: string, wording: string, term: string): string | undefined {
  const [typed, listed] = [wordsIn(written), wordsIn(wording)];
  const at = typed.findIndex((word, index) => word !== listed[index]);
  if (at < 0) return term;
  const [word = '', base = ''] = [typed[at], listed[at]];
  if (word === singular(base)) return singular(term);
  if (word === suffixed(base, 's')) return inflected(term, 's');
  if (word.endsWith('ing')) return inflected(term, 'ing');
  return word.endsWith('ed') || (own(PAST_FORMS, word) && !word.endsWith('s')) ? inflected(term, 'ed') : undefined;
}

/** "2 armour" has no plural to keep, but "2 shields" needs one. */
function agreeingWithNumber(form: string, before: string, after: string): string {
  const [, number = ''] = /([\p{L}\d]+) (?:(?:more|extra|additional|fewer|less) )?$/iu.exec(before) ?? [];
  const count = /^\d+$/.test(number)
    ? Number(number)
    : /^an?$/i.test(number)
      ? 1
      : NUMBER_WORDS.get(number.toLowerCase());
  if (count === undefined || !NOUN_ENDS.test(after)) return form;
  return count === 1 ? singular(form) : (inflected(form, 's') ?? form);
}

/** The text before a term, with any "a" or "an" at its end made to suit. */
function withArticleFor(form: string, before: string, after: string): string {
  const vowel = /^([aeio]|u(?!ni|s[aeu])|hour|honou?r)/i.test(form) && !/^(one|eu)/i.test(form);
  const uncounted = UNCOUNTED.test(form) && NOUN_ENDS.test(after);
  return before.replace(/\b(a)n?(\s+)$/i, (_, a, space) => (uncounted ? '1' : a + (vowel ? 'n' : '')) + space);
}

export function withTerm(text: string, { start, end }: Range, wording: string, term: string): Finding['retext'] {
  const [before, written, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const plain = inFormOf(written, wording, term);
  if (plain === undefined) return undefined;
  const form = /(ed|ing)$/.test(written) && plain !== term ? plain : agreeingWithNumber(plain, before, after);
  const house = /^\p{Lu}/u.test(written) ? capitalised(form) : form;
  return { title: `Change to "${house}"`, text: withArticleFor(form, before, after) + house + after };
}
