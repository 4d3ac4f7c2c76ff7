// Card text as words with their possible meanings, in clauses and sentences.
import { NUMBER_WORDS } from './common-words';
import { type Phrases, STOP, stem } from './lexicon';
import { type Count, readNumbers } from './numbers';

/** A word, or a phrase that counts as one. */
export interface Word {
  start: number;
  end: number;
  /** In lower case. */
  text: string;
  senses: Set<string>;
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
  asks?: boolean;
  /** What it leaves to its neighbour to say: the verb in "gain 1 action and 5 seconds", the noun in "or else 2". */
  borrowed: Word[];
}

export function means(word: Word | undefined, ...senses: string[]): boolean {
  return word !== undefined && senses.some((sense) => word.senses.has(stem(sense)));
}

export function says(words: Word[], ...senses: string[]): boolean {
  return words.some((word) => means(word, ...senses));
}

/** Like `means`, for senses that are stems already. */
export function hasAny(word: Word, senses: string[]): boolean {
  return senses.some((sense) => word.senses.has(sense));
}

export function neighbour(word: Word, steps: number): Word | undefined {
  return word.clause.words[word.clause.words.indexOf(word) + steps];
}

/** Its first word may be an "and" or a "play". */
export function opensWith({ words: [first, second] }: Clause, ...senses: string[]): boolean {
  return means(first, ...senses) || means(second, ...senses);
}

/** It starts with "if", "when" or the like, or asks as much. */
export function isMarked(clause: Clause): boolean {
  return clause.asks === true || opensWith(clause, 'if', 'unless', 'when', 'until', 'during');
}

/** "Even if you are on a moon, or in flight" names what makes no difference. */
export function concedes(clause: Clause): boolean {
  if (clause.words.slice(0, 2).some(({ text }) => text.startsWith('even '))) return true;
  const before = clause.sentence[clause.sentence.indexOf(clause) - 1];
  const goesOn = means(clause.words[0], 'or') || (means(clause.words[0], 'and') && !clause.apart);
  return before !== undefined && goesOn && !isMarked(clause) && !says(clause.words, 'VERB') && concedes(before);
}

export function wordsOfSentence({ sentence }: Clause): Word[] {
  return sentence.flatMap(({ words }) => words);
}

const TOKEN =
  /<\/?[a-z]+>|(?<=^|\n)\s*\d[.)]\s|(?<=^|[\s(])[-+−]\d+|\d+(?:\.\d+)?\+?|\p{L}+(?:['’]\p{L}+)?|\s-\s|\n\s*[-•*]|[.,;:!?—–•()[\]&/]/gu;
const PUNCTUATION = /^[\s.,;:!?—–•()[\]*-]+$/;

interface Token {
  start: number;
  end: number;
  text: string;
  stem: string;
}

function tokensIn(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, index: start } of text.matchAll(TOKEN)) {
    // The number of an item in a list is only a bullet.
    const word = written
      .toLowerCase()
      .replace('’', "'")
      .replace(/^\s*\d[.)]\s$/, '•');
    const end = start + written.length;
    const negated = /^(?:(ca)n(?:no|')t|(\w+)n't)$/.exec(word);
    const spellings = negated ? [negated[1] ? 'can' : (negated[2] ?? '').replace(/^wo$/, 'will'), 'not'] : [word];
    // A dash between two numbers is a range.
    if (word === '–' && /\d–\d/.test(text.slice(start - 1, end + 1))) continue;
    for (const each of word.startsWith('<') ? [] : spellings) {
      const bare = each === '/' ? 'or' : each.replace(/'re$/, '').replace(/'\w+$/, '');
      tokens.push({ start, end, text: bare, stem: stem(bare) });
      if (each.endsWith("'re")) tokens.push({ start, end, text: 'are', stem: stem('are') });
    }
  }
  return tokens;
}

/** The longest phrase that starts at a token, as its length and its senses. */
function phraseAt(lexicons: Phrases[], tokens: Token[], from: number): [length: number, senses: string[]] {
  let found: [number, string[]] = [1, []];
  for (const root of lexicons) {
    let node: Phrases | undefined = root;
    for (let at = from; at < tokens.length; at++) {
      node = node.next.get(tokens[at]?.stem ?? '');
      if (!node) break;
      const ends = PUNCTUATION.test(tokens[at + 1]?.text ?? '.');
      const senses = (ends && node.next.get(STOP)?.senses) || node.senses;
      const length = at - from + 1;
      if (senses.length > 0 && length >= found[0]) {
        found = [length, length > found[0] ? senses : [...found[1], ...senses]];
      }
    }
  }
  return found;
}

const UNPLACED: Clause = { words: [], sentence: [], apart: false, aside: false, borrowed: [] };

export function lex(lexicons: Phrases[], text: string): Word[] {
  const tokens = tokensIn(text);
  const words: Word[] = [];
  let depth = 0;
  for (let at = 0; at < tokens.length; ) {
    const [length, meanings] = phraseAt(lexicons, tokens, at);
    const parts = tokens.slice(at, at + length);
    const [{ start, stem: root, text: first }] = parts as [Token];
    const senses = new Set(length === 1 ? [root, ...meanings] : meanings);
    // A synonym of "base" names the token as well.
    for (const sense of meanings) for (const id of lexicons.at(-1)?.next.get(sense)?.senses ?? []) senses.add(id);
    if (/^[-+−]\d/.test(first)) senses.add(first.startsWith('+') ? 'more' : 'less');
    if (first === '(' || first === '[') depth++;
    const written = parts.map((part) => part.text).join(' ');
    words.push({ start, end: parts.at(-1)?.end ?? start, text: written, senses, aside: depth > 0, clause: UNPLACED });
    if (first === ')' || first === ']') depth = Math.max(0, depth - 1);
    at += length;
  }
  return words;
}

export function isPunctuation({ text }: Word): boolean {
  return PUNCTUATION.test(text) && !NUMBER_WORDS.has(text);
}

const OPENERS = ['and', 'or', 'then', 'but', 'if', 'unless', 'when', 'until', 'otherwise', 'if-so'];

export function isUnit(word: Word | undefined, units: Set<string>): boolean {
  for (const sense of word?.senses ?? []) if (units.has(sense)) return true;
  return false;
}

function verbsLent(clause: Clause, units: Set<string>): Word[] {
  const verbsOf = ({ words }: Clause): Word[] => words.filter((word) => means(word, 'VERB') && !isUnit(word, units));
  const purpose = clause.words.find((word) => word.text === 'to')?.start ?? Infinity;
  if (verbsOf(clause).some(({ start }) => start < purpose) || isMarked(clause)) return [];
  const { sentence } = clause;
  const at = sentence.indexOf(clause);
  const neighbours = [...sentence.slice(0, at).reverse(), ...sentence.slice(at + 1)];
  const lender = neighbours.find((each) => !each.aside && !isMarked(each) && verbsOf(each).length > 0);
  return lender ? verbsOf(lender) : [];
}

function nounsLent(clause: Clause, clauses: Clause[], units: Set<string>): Word[] {
  const isGap = ({ count, text }: Word): boolean =>
    /^(it|them|none)$/.test(text) ||
    (count !== undefined && count.units.length === 0 && (!count.soft || text === 'one'));
  if (!clause.words.some(isGap)) return [];
  const nounsOf = ({ words, aside }: Clause): Word[] => (aside ? [] : words.filter((word) => isUnit(word, units)));
  const earlier = clauses.slice(0, clauses.indexOf(clause)).filter((each) => nounsOf(each).length > 0);
  return earlier.slice(-2).flatMap(nounsOf);
}

/** `units` are the senses of the things that numbers count. */
export function clausesIn(lexicons: Phrases[], units: Set<string>, text: string): Clause[] {
  const clauses: Clause[] = [];
  let sentence: Clause[] = [];
  let [open, outer]: (Clause | undefined)[] = [];
  let apart = false;
  for (const word of readNumbers(lex(lexicons, text), units)) {
    if (isPunctuation(word)) {
      // The clause goes on after a reminder.
      if (/[([]/.test(word.text)) [open, outer] = [undefined, outer ?? open];
      else if (/[)\]]/.test(word.text)) [open, outer] = [outer, undefined];
      else {
        if (word.text === '?' && open) open.asks = true;
        if (word.text === ':') open?.words.at(-1)?.senses.add('COLON');
        if (/[.!?]/.test(word.text) && !word.aside) sentence = [];
        [open, apart] = [undefined, true];
      }
      continue;
    }
    // In "or if" and "and then" the second word opens no clause of its own.
    if (
      !open ||
      ((means(word, ...OPENERS) || word.text.startsWith('if ')) && !open.words.every((each) => means(each, ...OPENERS)))
    ) {
      open = { words: [], sentence, apart, aside: word.aside, borrowed: [] };
      clauses.push(open);
      sentence.push(open);
      apart = false;
    }
    open.words.push(word);
    word.clause = open;
  }
  for (const clause of clauses) clause.borrowed = [...verbsLent(clause, units), ...nounsLent(clause, clauses, units)];
  return clauses;
}
