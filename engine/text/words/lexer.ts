// Text as words, each with its possible meanings.
import { type Phrases, type Senses, STOP, stemOnce } from './lexicon';
import type { Clause, Word } from './words';

export type Lexer = (text: string) => Word[];

const TOKEN =
  /<\/?[a-z]+>|(?<=^|\n)\s*\d[.)]\s|(?:(?<=^|[\s(])[-+−])?\$\d+(?:,\d{3})*|(?:(?<=^|[\s(])[-+−])?(?<![\d,])\d{1,3}(?:,\d{3})+(?!\d)\+?|(?<=^|[\s(])[-+−]\d+|\d+(?:\.\d+)?\+?|\p{L}+(?:['’]\p{L}+)?|\s-\s|\n\s*[-•*]|[.,;:!?—–•()[\]&/]/gu;
const PUNCTUATION = /^[\s.,;:!?—–•()[\]*-]+$/;

/** What a token is wherever it stands. */
interface Spelling {
  text: string;
  stem: string;
  punctuation: boolean;
  /** The lexicons' entries that start with it. */
  openings: Phrases[];
  /** Its senses when it is no part of a phrase, once they are known: within a clause, and at the end of one. */
  alone: [within: Senses | undefined, last: Senses | undefined];
}

interface Token {
  start: number;
  end: number;
  spelling: Spelling;
}

/** "Can't", "they're" and "$200" are two tokens each, and a tag is none. */
function spellingsOf(lexicons: Phrases[], written: string): Spelling[] {
  // The number of an item in a list is only a bullet.
  const word = written
    .toLowerCase()
    .replace('’', "'")
    .replace(/(?<=\d),/g, '')
    .replace(/^\s*\d[.)]\s$/, '•');
  if (word.startsWith('<')) return [];
  const negated = /^(?:(ca)n(?:no|')t|(\w+)n't)$/.exec(word);
  const texts = word.includes('$')
    ? [word.replace('$', ''), 'dollar']
    : negated
      ? [negated[1] ? 'can' : (negated[2] ?? '').replace(/^wo$/, 'will'), 'not']
      : [word === '/' ? 'or' : word.replace(/'\w+$/, ''), ...(word.endsWith("'re") ? ['are'] : [])];
  return texts.map((text) => {
    const stem = stemOnce(text);
    const openings = lexicons.map(({ next }) => next.get(stem)).filter((entry) => entry !== undefined);
    return { text, stem, punctuation: PUNCTUATION.test(text), openings, alone: [undefined, undefined] };
  });
}

function tokensIn(lexicons: Phrases[], text: string, known: Map<string, Spelling[]>): Token[] {
  const tokens: Token[] = [];
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const written = match[0];
    const start = match.index;
    const end = start + written.length;
    // A dash between two numbers is a range.
    if (written === '–' && /\d–\d/.test(text.slice(start - 1, end + 1))) continue;
    let spellings = known.get(written);
    if (!spellings) {
      spellings = spellingsOf(lexicons, written);
      known.set(written, spellings);
    }
    for (const spelling of spellings) tokens.push({ start, end, spelling });
  }
  return tokens;
}

function endsClause(tokens: Token[], at: number): boolean {
  return tokens[at + 1]?.spelling.punctuation ?? true;
}

function sensesAt(node: Phrases | undefined, last: boolean): string[] {
  return ((last && node?.next.get(STOP)) || node)?.senses ?? [];
}

/** How many tokens the longest phrase has that starts at one of them. */
function phraseLength(tokens: Token[], from: number): number {
  let length = 1;
  for (const opening of (tokens[from] as Token).spelling.openings) {
    let node: Phrases | undefined = opening;
    for (let at = from + 1; node && node.next.size > 0 && at < tokens.length; at++) {
      node = node.next.get((tokens[at] as Token).spelling.stem);
      if (node && at - from >= length && sensesAt(node, endsClause(tokens, at)).length > 0) length = at - from + 1;
    }
  }
  return length;
}

function sensesOfPhrase(lexicons: Phrases[], parts: Spelling[], last: boolean): Senses {
  const [{ text, stem }] = parts as [Spelling];
  const meanings: string[] = [];
  for (const root of lexicons) {
    const node = parts.reduce<Phrases | undefined>((before, part) => before?.next.get(part.stem), root);
    meanings.push(...sensesAt(node, last));
  }
  const senses = new Set(parts.length === 1 ? [stem, ...meanings] : meanings);
  // A synonym of "base" names the token as well.
  for (const sense of meanings) for (const id of lexicons.at(-1)?.next.get(sense)?.senses ?? []) senses.add(id);
  if (/^[-+−]\d/.test(text)) senses.add(text.startsWith('+') ? 'more' : 'less');
  return [...senses];
}

const UNPLACED: Clause = {
  words: [],
  sentence: [],
  apart: false,
  aside: false,
  asks: false,
  marked: false,
  players: [],
  borrowed: [],
};

/** It works out each spelling once, so the lexicons must not change afterwards. */
export function lexerOf(lexicons: Phrases[]): Lexer {
  const known = new Map<string, Spelling[]>();
  return (written) => {
    const tokens = tokensIn(lexicons, written, known);
    const words: Word[] = [];
    let depth = 0;
    for (let at = 0; at < tokens.length; ) {
      const { start, spelling } = tokens[at] as Token;
      const next = at + phraseLength(tokens, at);
      const last = endsClause(tokens, next - 1);
      let { text, punctuation } = spelling;
      let senses: Senses;
      if (next === at + 1) senses = spelling.alone[last ? 1 : 0] ??= sensesOfPhrase(lexicons, [spelling], last);
      else {
        const parts = tokens.slice(at, next).map((token) => token.spelling);
        senses = sensesOfPhrase(lexicons, parts, last);
        text = parts.map((part) => part.text).join(' ');
        punctuation = parts.every((part) => part.punctuation);
      }
      if (spelling.text === '(' || spelling.text === '[') depth++;
      const { end } = tokens[next - 1] as Token;
      words.push({ start, end, text, senses, punctuation, aside: depth > 0, count: undefined, clause: UNPLACED });
      if (spelling.text === ')' || spelling.text === ']') depth = Math.max(0, depth - 1);
      at = next;
    }
    return words;
  };
}
