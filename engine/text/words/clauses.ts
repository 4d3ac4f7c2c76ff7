// Card text as clauses and sentences.

import { flatMapped } from '../lists';
import type { Lexer } from './lexer';
import { sensesIn } from './lexicon';
import { readNumbers } from './numbers';
import { addSense, type Clause, isAmong, means, type Word, whoWords } from './words';

const MARKS = new Set(sensesIn('if unless when until during'));
const OPENERS = new Set(sensesIn('and or then but if unless when until otherwise if-so'));

function verbsLent(clause: Clause, units: Set<string>): Word[] {
  const isVerb = (word: Word): boolean => means(word, 'VERB') && !isAmong(word, units);
  const purpose = clause.words.find((word) => word.text === 'to')?.start ?? Infinity;
  if (clause.marked || clause.words.some((word) => word.start < purpose && isVerb(word))) return [];
  const { sentence } = clause;
  const at = sentence.indexOf(clause);
  const neighbours = [...sentence.slice(0, at).reverse(), ...sentence.slice(at + 1)];
  const lender = neighbours.find((each) => !each.aside && !each.marked && each.words.some(isVerb));
  return lender?.words.filter(isVerb) ?? [];
}

function nounsLent(clause: Clause, clauses: Clause[], units: Set<string>): Word[] {
  const isGap = ({ count, text }: Word): boolean =>
    text === 'it' ||
    text === 'them' ||
    text === 'none' ||
    (count !== undefined && count.units.length === 0 && (!count.soft || text === 'one'));
  if (!clause.words.some(isGap)) return [];
  const nounsOf = ({ words, aside }: Clause): Word[] => (aside ? [] : words.filter((word) => isAmong(word, units)));
  const earlier = clauses.slice(0, clauses.indexOf(clause)).filter((each) => nounsOf(each).length > 0);
  return flatMapped(earlier.slice(-2), nounsOf);
}

/** `units` are the senses of the things that numbers count. */
export function clausesIn(lex: Lexer, units: Set<string>, text: string): Clause[] {
  const clauses: Clause[] = [];
  let sentence: Clause[] = [];
  let [open, outer]: (Clause | undefined)[] = [];
  let apart = false;
  for (const word of readNumbers(lex(text), units)) {
    if (word.punctuation) {
      // The clause goes on after a reminder.
      if (/[([]/.test(word.text)) [open, outer] = [undefined, outer ?? open];
      else if (/[)\]]/.test(word.text)) [open, outer] = [outer, undefined];
      else {
        if (word.text === '?' && open) open.asks = true;
        if (word.text === ':' && open) addSense(open.words.at(-1) as Word, 'COLON');
        if (/[.!?]/.test(word.text) && !word.aside) sentence = [];
        [open, apart] = [undefined, true];
      }
      continue;
    }
    // In "or if" and "and then" the second word opens no clause of its own.
    if (
      !open ||
      ((isAmong(word, OPENERS) || word.text.startsWith('if ')) && !open.words.every((each) => isAmong(each, OPENERS)))
    ) {
      open = { words: [], sentence, apart, aside: word.aside, asks: false, marked: false, players: [], borrowed: [] };
      clauses.push(open);
      sentence.push(open);
      apart = false;
    }
    open.words.push(word);
    word.clause = open;
  }
  for (const clause of clauses) {
    // Its first word may be an "and" or a "play".
    clause.marked = clause.asks || isAmong(clause.words[0], MARKS) || isAmong(clause.words[1], MARKS);
    clause.players = whoWords(clause.words);
  }
  for (const clause of clauses) clause.borrowed = [...verbsLent(clause, units), ...nounsLent(clause, clauses, units)];
  return clauses;
}
