// Finds the words that make a claim.
import { amountAgrees, rangeAgreement } from './amounts';
import type { Claim, Topic } from './claim';
import { groupsOf, sensesIn } from './lexicon';
import { type Clause, isMarked, means, type Word, wordsOfSentence } from './words';

export interface Anchor<T extends Topic = Claim> {
  topic: T;
  clause: Clause;
  /** The number is one of them. */
  words: Word[];
  number?: Word;
  score: number;
}

/** What has been made of a text so far. */
export type Uses = Map<Word, Topic[]>;

export function take(uses: Uses, { topic, words }: Anchor<Topic>): void {
  for (const word of words) uses.set(word, [...(uses.get(word) ?? []), topic]);
}

export function hasAny(word: Word, senses: string[]): boolean {
  return senses.some((sense) => word.senses.has(sense));
}

function owns({ role, plain }: Topic): boolean {
  return plain === true && (role === 'step' || role === 'cost');
}

function isClaim(topic: Topic): topic is Claim {
  return 'need' in topic;
}

/** "1 event" is 1 card. */
function unitsOf({ unit }: Topic): string[] {
  return sensesIn(unit?.replace('card', 'card|DECK'));
}

/** How well a number suits a topic, or 0 if it is about something else. */
function numberScore(topic: Topic, word: Word, clause: Clause): number {
  const { count } = word;
  if (!count) return 0;
  const units = unitsOf(topic);
  // "1 pirate" is a token, though a deck has that name too.
  const counted =
    count.units.some((unit) => hasAny(unit, means(unit, 'TOKEN') ? sensesIn(topic.unit) : units)) ||
    (topic.verb === 'modify' && word.text === 'free');
  const nothing =
    count.soft && count.value === 0 && (topic.role === 'if' || ['modify', 'set'].includes(topic.verb ?? ''));
  if (count.soft && count.value === 0 && !nothing && word.text !== 'no') return 0;
  const bare =
    (count.units.length === 0 && topic.verb !== 'roll') ||
    (topic.verb === 'modify' &&
      ((!topic.unit && isClaim(topic)) || (count.factor && !count.soft && word.clause === clause)));
  if (
    !counted &&
    !nothing &&
    (!bare ||
      (count.soft && word.text !== 'one') ||
      (topic.role === 'uses' &&
        !means(word.clause.words[word.clause.words.indexOf(word) + 1], 'each', 'each-turn', 'each-round')) ||
      topic.name === 'reach')
  )
    return 0;
  if ((topic.name === 'min' && count.high !== Infinity) || (topic.name === 'max' && count.low !== -Infinity)) return 0;
  // "At least 1" is a bound on a step's amount, and never the amount.
  if (topic.role === 'step' && topic.verb !== 'set' && topic.verb !== 'modify' && count.high === Infinity) return 0;
  const claim = isClaim(topic) ? topic : undefined;
  if (claim?.role === 'step' && claim.amount && !claim.amount.path && count.low !== count.high) return 0;
  const agrees = claim && (claim.holds ? rangeAgreement(claim, word) !== 0 : amountAgrees(claim, word));
  // Only a number in the same clause, or with the right noun, can be held against a claim.
  if (
    !agrees &&
    ((word.clause !== clause && !counted) ||
      (nothing && !counted) ||
      (count.value === claim?.amount?.from && count.soft))
  )
    return 0;
  const former = count.value === claim?.amount?.from;
  return (
    (agrees ? 5 : 0) +
    (counted || (word.clause === clause && clause.words.some((each) => hasAny(each, units))) ? 2 : 1) +
    (counted ? 0.2 : 0) +
    (word.clause === clause ? 0.5 : 0) -
    (count.soft ? 0.7 : 0) -
    (former ? 0.6 : 0)
  );
}

/** In "pay 1 shield to gain 2 actions" nothing gains a shield, and "reduce the damage by 2" deals none. */
function isOverruled(matched: Word[], number: Word | undefined, { words }: Clause): boolean {
  const purposes = words.filter((word, at) => word.text === 'to' && means(words[at + 1], 'VERB'));
  const verb = matched.find((word) => means(word, 'VERB'));
  const parted = verb && number && purposes.some(({ start }) => start > verb.start !== start > number.start);
  return parted || words.some((word) => means(word, 'less', 'lower') && !matched.includes(word) && !means(word, 'put'));
}

function anchorIn<T extends Topic>(topic: T, signature: string, clause: Clause, uses: Uses): Anchor<T> | undefined {
  const claim = isClaim(topic) ? topic : undefined;
  const nearby = claim && !topic.plain && topic.role !== 'detail' && !clause.aside;
  const pool = nearby ? wordsOfSentence(clause).filter((word) => !word.aside) : clause.words;
  const groups = groupsOf(signature);
  const borrowed =
    topic.role === 'step' || topic.role === 'cost' || (topic.role === 'if' && claim)
      ? clause.borrowed.filter((word) => claim || topic.plain || means(word, 'VERB'))
      : [];
  const present = (group: string[]): boolean =>
    group[0] === '#' ||
    group.includes('#') ||
    pool.some((word) => hasAny(word, group)) ||
    borrowed.some((word) => hasAny(word, group));
  if (groups.length === 0 || (!claim && signature.startsWith('~')) || !groups.every(present)) return undefined;

  let number: Word | undefined;
  let score = 0;
  if (claim ? (claim.amount ?? claim.holds) : topic.unit || signature.includes('#') || topic.verb === 'modify') {
    for (const word of pool) {
      const fit =
        uses.get(word)?.some((user) => user.role !== 'detail' || user.unit || signature === '#') && !word.count?.soft
          ? 0
          : numberScore(topic, word, clause);
      if (fit > score) [number, score] = [word, fit];
    }
  }
  const sure = number !== undefined && !number.count?.soft;
  const isFree = (word: Word): boolean =>
    topic.role === 'detail' ||
    (uses.get(word) ?? []).every(
      (user) =>
        !owns(user) &&
        (claim || user.role !== 'step') &&
        (user.name !== topic.name || user.role !== topic.role || topic.role === 'if') &&
        (sure || (!claim && topic.role === 'step') || !owns(topic) || user.role === 'detail'),
    );
  const centre = (number ?? clause.words[0] ?? pool[0])?.start ?? 0;
  const distance = (word: Word): number =>
    Math.abs(word.start - centre) +
    (word.clause === clause ? 0 : 1000) -
    (number?.count?.units.includes(word) ? 500 : 0);
  const words = number ? [number] : [];
  for (const group of groups) {
    const [word] = pool.filter((each) => hasAny(each, group) && isFree(each)).sort((a, b) => distance(a) - distance(b));
    if (word) words.push(word);
    else if (!(group.includes('#') && number) && !borrowed.some((each) => hasAny(each, group))) return undefined;
    score += word?.clause === clause ? 1 : 0.4;
  }
  if (!words.some((word) => word.clause === clause && (word !== number || !word.count?.factor || signature === '#')))
    return undefined;
  if (owns(topic) && isOverruled(words, number, clause)) return undefined;
  // "Regain 2" could be of anything. It takes the noun that came before.
  const vague =
    owns(topic) &&
    topic.unit &&
    ![...words, ...(number?.count?.units ?? []), ...borrowed].some((word) => hasAny(word, unitsOf(topic)));
  if (
    vague &&
    topic.role === 'step' &&
    borrowed.length > 0 &&
    words.some((word) => means(word, 'gain', 'fill') && !topic.by.some((each) => each.startsWith(word.text)))
  )
    return undefined;
  words.push(...(number?.count?.units.filter((unit) => hasAny(unit, unitsOf(topic))) ?? []));
  const conditional = topic.role === 'if' || topic.role === 'when' || topic.role === 'until';
  if (isMarked(clause) && topic.role !== 'detail') score += conditional ? 3 : -3;
  if (clause.aside) score -= 10;
  return { topic, clause, words: [...new Set(words)], number, score };
}

/** The best words for a topic that are still free. `judge` adjusts the score, and refuses with -Infinity. */
export function bestAnchor<T extends Topic>(
  topic: T,
  clauses: Clause[],
  uses: Uses,
  judge: (anchor: Anchor<T>) => number,
): Anchor<T> | undefined {
  let best: Anchor<T> | undefined;
  for (const clause of clauses) {
    for (const signature of topic.by) {
      const anchor = anchorIn(topic, signature, clause, uses);
      if (anchor) anchor.score += judge(anchor);
      if (anchor && anchor.score > (best?.score ?? -Infinity)) best = anchor;
    }
  }
  return best;
}

/** Anchors the surest topic first, so that a vague one cannot take its words. */
export function* inOrderOfFit<T extends Topic>(
  topics: T[],
  clauses: Clause[],
  uses: Uses,
  judge: (anchor: Anchor<T>) => number,
  repeating: boolean = false,
): Generator<Anchor<T>> {
  for (let waiting = topics; ; ) {
    const found = waiting.flatMap((topic) => bestAnchor(topic, clauses, uses, judge) ?? []);
    const best = found.reduce<Anchor<T> | undefined>((a, b) => (a && a.score >= b.score ? a : b), undefined);
    if (!best) return;
    take(uses, best);
    yield best;
    waiting = found.map(({ topic }) => topic).filter((topic) => repeating || topic !== best.topic);
  }
}
