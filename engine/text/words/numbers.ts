// The numbers in card text: their values, their bounds and what they count.
import { NUMBER_WORDS } from './common-words';
import { sensesIn } from './lexicon';
import { addSense, isAmong, means, type Word } from './words';

export interface Count {
  value: number;
  /** What "at least 2" or "5 or 6" takes in. Both are `value` for a plain number. */
  low: number;
  high: number;
  /** "a", "no" or a lone "one", which may be no number at all. */
  soft?: boolean;
  /** "doubled", "twice". */
  factor?: boolean;
  /** "exactly 3". */
  exact?: boolean;
  /** +1 or -1 if it is written with a sign. */
  sign?: number;
  /** The words for what it counts. */
  units: Word[];
  /** Where the number itself is written, without its bounds. */
  digits: [start: number, end: number];
}

const TIMES = new Map([
  ['once', 1],
  ['twice', 2],
  ['thrice', 3],
]);
const FACTORS = new Map([
  ['double', 2],
  ['doubled', 2],
  ['triple', 3],
  ['tripled', 3],
  ['halved', 0.5],
]);
const ORDINALS = new Map(['first', 'second', 'third', 'fourth', 'fifth', 'sixth'].map((word, at) => [word, at + 1]));

/** These come before their number: "ring 3". */
const NUMBERED = new Set(sensesIn('ring stage round range distance'));

/** A number's noun is never further off than one of these. */
const BARRIERS = new Set(
  sensesIn('to for from on in with by at is are and or then if when unless until as each per away'),
);
const DENIALS = new Set(sensesIn('not cancel free no-action empty'));
const ARTICLES = new Set(['a', 'an', 'another', 'the next']);
const TRAILING_BOUNDS = new Set(sensesIn('or-more or-less'));
const BOUNDS = new Set([...sensesIn('at-least at-most more-than less-than'), ...TRAILING_BOUNDS]);

function counting({ text, start, end }: Word, value: number, more?: Partial<Count>): Count {
  return {
    value,
    low: more?.low ?? value,
    high: text.endsWith('+') ? Infinity : value,
    soft: more?.soft,
    factor: more?.factor,
    exact: undefined,
    sign: more?.sign,
    units: more?.units ?? [],
    digits: [start, end],
  };
}

function countOf(word: Word, next: Word | undefined): Count | undefined {
  const { text } = word;
  const digits = /^([-+−])?([\d.]+)\+?$/.exec(text);
  if (digits && text !== '.') {
    return counting(word, Number(digits[2]), digits[1] ? { sign: digits[1] === '+' ? 1 : -1 } : undefined);
  }
  const spelt = NUMBER_WORDS.get(text);
  if (spelt !== undefined) return counting(word, spelt, { soft: text === 'one' || text === 'single' });
  const times = TIMES.get(text);
  if (times !== undefined || (text === 'first' && !means(next, 'player'))) {
    addSense(word, 'time');
    return counting(word, times ?? 1, { units: [word], soft: times === undefined, factor: true });
  }
  const factor = FACTORS.get(text);
  if (factor !== undefined) return counting(word, factor, { factor: true });
  if (means(word, 'adjacent')) {
    addSense(word, 'tile');
    return counting(word, 1, { low: -Infinity, units: [word] });
  }
  if (ARTICLES.has(text)) return counting(word, 1, { soft: true });
  if (isAmong(word, DENIALS)) return counting(word, 0, { soft: true });
  const place = text === 'second' ? undefined : ORDINALS.get(text);
  return place === undefined ? undefined : counting(word, place);
}

/** Folds a word into its neighbour, so that the two are claimed together. */
function absorb(words: Word[], keeper: Word, other: Word, stretch: boolean = true): void {
  words.splice(words.indexOf(other), 1);
  if (stretch) [keeper.start, keeper.end] = [Math.min(keeper.start, other.start), Math.max(keeper.end, other.end)];
}

/** "a single", "twenty five", "5 or 6", "1 to 3". */
function joinNumbers(words: Word[], word: Word, count: Count): void {
  const after = (steps: number): Word | undefined => words[words.indexOf(word) + steps];
  const before = after(-1);
  if (before?.count?.soft && before.count.value === 1 && /^(single|pair|couple|dozen)$/.test(word.text)) {
    absorb(words, word, before);
    count.digits[0] = before.start;
  }
  const ones = after(1);
  if (count.value >= 20 && ones?.count && /^[a-z]/.test(word.text) && ones.count.value < 10 && !ones.count.soft) {
    count.value = count.low = count.high = count.value + ones.count.value;
    count.digits[1] = ones.end;
    absorb(words, word, ones);
  }
  for (;;) {
    const gap = words.slice(words.indexOf(word) + 1, words.indexOf(word) + 5);
    const length = gap.findIndex(({ text }) => !/^(,|or|to|through|a|an)$/.test(text));
    const next = gap[length];
    if (!next?.count) return;
    const between = gap.slice(0, length).map(({ text }) => text);
    const runsOn = between.length === 0 || /to|through/.test(between.join()) || next.count.value === count.high + 1;
    if (next.count.soft || next.count.factor || next.count.value <= count.high || !runsOn) return;
    if (before?.text === 'from' || (between.length === 0 && !/^\d/.test(next.text))) return;
    count.high = next.count.value;
    count.soft = false;
    for (const each of gap.slice(0, length + 1)) absorb(words, word, each);
  }
}

function bound(words: Word[], word: Word, count: Count): void {
  const at = words.indexOf(word);
  const before = words[at - (isAmong(words[at - 1], NUMBERED) ? 2 : 1)];
  const after = words
    .slice(at + 1, at + 4)
    .find(
      (each) => each.count || each.punctuation || isAmong(each, TRAILING_BOUNDS) || /^at (most|least)$/.test(each.text),
    );
  const trailing = after && !words[words.indexOf(after) + 1]?.count ? after : undefined;
  const limit = [before, trailing].find((each) => isAmong(each, BOUNDS));
  if (!limit || (count.units.length > 0 && !count.factor) || (limit === before && isAmong(limit, TRAILING_BOUNDS))) {
    return;
  }
  if (means(limit, 'at-least', 'or-more')) count.high = Infinity;
  else if (means(limit, 'more-than')) [count.low, count.high] = [count.value + 1, Infinity];
  else [count.low, count.high] = [-Infinity, count.value - Number(means(limit, 'less-than'))];
  count.soft &&= word.text !== 'one';
  if (limit.text === 'within') addSense(word, 'within');
  absorb(words, word, limit, Math.abs(words.indexOf(limit) - at) === 1);
}

function unitsOf(words: Word[], at: number, units: Set<string>): Word[] {
  const found: Word[] = [];
  for (const word of words.slice(at + 1, at + 6)) {
    const ends = word.punctuation || isAmong(word, BARRIERS) || (word.count && !means(word, 'more'));
    if (ends || (found.length > 0 && !isAmong(word, units) && !means(word, 'of'))) break;
    if (isAmong(word, units)) found.push(word);
  }
  const before = words[at - 1];
  return found.length === 0 && isAmong(before, NUMBERED) && before && isAmong(before, units) ? [before] : found;
}

export function readNumbers(words: Word[], units: Set<string>): Word[] {
  words.forEach((word, at) => {
    word.count = countOf(word, words[at + 1]);
  });
  for (const word of words) {
    if (word.count && (!word.count.soft || /one|single/.test(word.text)) && word.count.units.length === 0) {
      joinNumbers(words, word, word.count);
    }
  }
  for (const word of [...words]) {
    if (word.count && (!word.count.soft || word.text === 'one')) bound(words, word, word.count);
  }
  for (let at = 0; at < words.length; at++) {
    const word = words[at] as Word;
    const { count } = word;
    if (!count || count.units.length > 0) continue;
    count.units = unitsOf(words, at, units);
    if (/^(one|single)$/.test(word.text) && count.units.some((unit) => !means(unit, 'tile', 'die'))) count.soft = false;
    const last = words.indexOf(count.units.at(-1) ?? word);
    count.exact = means(words[at - 1], 'exactly') || means(words[Math.max(at, last) + 1], 'exactly');
    count.factor ||= means(words[at + 1], 'time');
    if (means(words[at - 1], 'die') && words[at - 1]?.text === 'd') addSense(word, 'side');
    else if (word.senses.includes('within') && count.units.length === 0) addSense(word, 'tile');
    else continue;
    count.units = [word];
  }
  return words;
}
