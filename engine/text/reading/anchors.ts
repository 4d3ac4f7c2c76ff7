// Finds the words that make a claim. Scores only rank the ways in which one text could be read.
import { type Claim, isClaim, type Topic } from '../claims/claim';
import { groupsOf, type Senses } from '../words/lexicon';
import { type Clause, concedes, hasAny, means, type Word, wordsOfSentence } from '../words/words';
import { numberFit, unitsOf } from './number-fit';

export interface Anchor<T extends Topic = Claim> {
  topic: T;
  clause: Clause;
  /** The number is one of them. */
  words: Word[];
  number?: Word;
  /** Before it is judged. */
  score: number;
}

/** What has been made of each word so far. */
export type Uses = Map<Word, Topic[]>;

/** Adjusts a score, or refuses the anchor with -Infinity. */
type Judge<T extends Topic> = (anchor: Anchor<T>) => number;

/** Its words can serve nothing else. A trigger or a setting shares its own: "cancel the damage". */
function owns({ role, plain }: Topic): boolean {
  return plain === true && (role === 'step' || role === 'cost');
}

function canShare(topic: Topic, user: Topic, numbered: boolean): boolean {
  if (topic.role === 'detail') return true;
  if (owns(user) || (user.name === topic.name && user.role === topic.role && topic.role !== 'if')) return false;
  if (!isClaim(topic) && topic.role === 'step') return user.role !== 'step';
  if (!isClaim(topic) && user.role === 'step') return false;
  return !owns(topic) || numbered || user.role === 'detail';
}

/** One signature of a topic, and a clause that has its words. */
interface Lead<T extends Topic> {
  topic: T;
  signature: string;
  groups: Senses[];
  clause: Clause;
  /** The words in which it is looked for. */
  pool: Word[];
  borrowed: Word[];
  /** What it last came to, before judging; `null` if nothing. It stands until a word of the pool is put to use. */
  anchor: Anchor<T> | null | undefined;
}

const NONE: Word[] = [];

function hasGroup(words: Word[], group: Senses): boolean {
  for (const word of words) if (hasAny(word, group)) return true;
  return false;
}

function hasAll(groups: Senses[], pool: Word[], borrowed: Word[]): boolean {
  for (const group of groups) {
    if (!hasGroup(pool, group) && !hasGroup(borrowed, group) && !group.includes('#')) return false;
  }
  return groups.length > 0;
}

/** Only what the effect does, and is not plain, may span a sentence. */
function leadsOf<T extends Topic>(topic: T, clauses: Clause[]): Lead<T>[] {
  const { role, plain, by } = topic;
  const claimed = isClaim(topic);
  const wide = claimed && !plain && role !== 'detail';
  const borrows = role === 'step' || role === 'cost' || (role === 'if' && claimed);
  const leads: Lead<T>[] = [];
  for (const clause of clauses) {
    const pool = wide && !clause.aside ? wordsOfSentence(clause).filter((word) => !word.aside) : clause.words;
    const lent = borrows ? clause.borrowed : NONE;
    const borrowed = claimed || plain ? lent : lent.filter((word) => means(word, 'VERB'));
    for (const signature of by) {
      const groups = groupsOf(signature);
      if (hasAll(groups, pool, borrowed) && (claimed || !signature.startsWith('~'))) {
        leads.push({ topic, signature, groups, clause, pool, borrowed, anchor: undefined });
      }
    }
  }
  return leads;
}

function bestNumber({ topic, signature, clause, pool }: Lead<Topic>, uses: Uses): [Word | undefined, number] {
  const wanted = isClaim(topic)
    ? (topic.amount ?? topic.holds)
    : topic.unit || signature.includes('#') || topic.verb === 'modify';
  let best: [Word | undefined, number] = [undefined, 0];
  for (const word of wanted ? pool : []) {
    if (!word.count) continue;
    const taken =
      !word.count.soft && uses.get(word)?.some(({ role, unit }) => role !== 'detail' || unit || signature === '#');
    const fit = taken ? 0 : numberFit(topic, word, clause);
    if (fit > best[1]) best = [word, fit];
  }
  return best;
}

/** In "pay 1 shield to gain 2 actions" nothing gains a shield, and "reduce the damage by 2" deals none. */
function isOverruled({ words, number, clause }: Anchor<Topic>): boolean {
  const purposes = clause.words.filter((word, at) => word.text === 'to' && means(clause.words[at + 1], 'VERB'));
  const verb = words.find((word) => means(word, 'VERB'));
  const parted = verb && number && purposes.some(({ start }) => start > verb.start !== start > number.start);
  return (
    parted || clause.words.some((word) => means(word, 'less', 'lower') && !means(word, 'put') && !words.includes(word))
  );
}

/** "Regain 2" could be of anything, so it is of the noun that came before. */
function isOfAnotherNoun({ topic, words, number }: Anchor<Topic>, borrowed: Word[]): boolean {
  if (topic.role !== 'step' || borrowed.length === 0) return false;
  const nouns = [...words, ...(number?.count?.units ?? []), ...borrowed];
  const vague = (word: Word): boolean =>
    means(word, 'gain', 'fill') && !topic.by.some((each) => each.startsWith(word.text));
  const named = !topic.unit || nouns.some((word) => hasAny(word, unitsOf(topic)));
  return !named && words.some(vague);
}

function anchorIn<T extends Topic>(lead: Lead<T>, uses: Uses): Anchor<T> | null {
  const { topic, signature, groups, clause, pool, borrowed } = lead;
  const [number, fit] = bestNumber(lead, uses);
  const anchor: Anchor<T> = { topic, clause, words: number ? [number] : [], number, score: fit };
  const nouns = number?.count?.units ?? [];
  const numbered = number !== undefined && !number.count?.soft;
  const isFree = (word: Word): boolean => uses.get(word)?.every((user) => canShare(topic, user, numbered)) ?? true;
  const centre = (number ?? clause.words[0])?.start ?? 0;
  const distance = (word: Word): number =>
    Math.abs(word.start - centre) + (word.clause === clause ? 0 : 1000) - (nouns.includes(word) ? 500 : 0);
  for (const group of groups) {
    let word: Word | undefined;
    for (const each of pool) {
      if (hasAny(each, group) && isFree(each) && (!word || distance(each) < distance(word))) word = each;
    }
    if (word && !anchor.words.includes(word)) anchor.words.push(word);
    if (!word && !(number && group.includes('#')) && !hasGroup(borrowed, group)) return null;
    anchor.score += word?.clause === clause ? 1 : 0.4;
  }
  // A lone "twice" does not make its clause the home of a setting.
  const settles = (word: Word): boolean =>
    word.clause === clause && (word !== number || !word.count?.factor || signature === '#');
  if (!anchor.words.some(settles)) return null;
  if (topic.role === 'if' && isClaim(topic) && concedes(clause)) return null;
  if (owns(topic) && (isOverruled(anchor) || isOfAnotherNoun(anchor, borrowed))) return null;

  for (const noun of nouns) if (!anchor.words.includes(noun) && hasAny(noun, unitsOf(topic))) anchor.words.push(noun);
  if (clause.marked && topic.role !== 'detail') {
    anchor.score += ['if', 'when', 'until'].includes(topic.role) ? 3 : -3;
  }
  if (clause.aside) anchor.score -= 10;
  return anchor;
}

/** Anchors the surest topic first, so that a vague one cannot take its words. Each joins `found` before the next is judged. */
export function anchorInOrderOfFit<T extends Topic>(
  found: Anchor<T>[],
  topics: T[],
  clauses: Clause[],
  uses: Uses,
  judge: Judge<T>,
  repeating: boolean = false,
): void {
  let waiting = topics.map((topic) => leadsOf(topic, clauses));
  while (waiting.length > 0) {
    let best: Anchor<T> | undefined;
    let bestScore = -Infinity;
    const hopeful: Lead<T>[][] = [];
    for (const leads of waiting) {
      for (const lead of leads) {
        if (lead.anchor === undefined) lead.anchor = anchorIn(lead, uses);
        if (!lead.anchor) continue;
        const score = lead.anchor.score + judge(lead.anchor);
        if (score > -Infinity && hopeful.at(-1) !== leads) hopeful.push(leads);
        if (score > bestScore) {
          best = lead.anchor;
          bestScore = score;
        }
      }
    }
    if (!best) return;
    const { topic, words } = best;
    for (const word of words) uses.set(word, uses.get(word)?.concat(topic) ?? [topic]);
    found.push(best);
    waiting = repeating ? hopeful : hopeful.filter((leads) => leads[0]?.topic !== topic);
    for (const leads of waiting) {
      for (const lead of leads) if (words.some((word) => lead.pool.includes(word))) lead.anchor = undefined;
    }
  }
}
