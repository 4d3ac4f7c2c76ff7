// Finds the words that make a claim. Scores only rank the ways in which one text could be read.
import { type Claim, isClaim, type Topic } from './claim';
import { groupsOf } from './lexicon';
import { numberFit, unitsOf } from './number-fit';
import { type Clause, concedes, hasAny, isMarked, means, type Word, wordsOfSentence } from './words';

export interface Anchor<T extends Topic = Claim> {
  topic: T;
  clause: Clause;
  /** The number is one of them. */
  words: Word[];
  number?: Word;
  score: number;
}

/** What has been made of each word so far. */
export type Uses = Map<Word, Topic[]>;

/** Adjusts a score, or refuses the anchor with -Infinity. */
export type Judge<T extends Topic> = (anchor: Anchor<T>) => number;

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

/** The words in which a topic is looked for. Only what the effect does, and is not plain, may span a sentence. */
function poolFor(topic: Topic, clause: Clause): { pool: Word[]; borrowed: Word[] } {
  const { role, plain } = topic;
  const wide = isClaim(topic) && !plain && role !== 'detail' && !clause.aside;
  const borrows = role === 'step' || role === 'cost' || (role === 'if' && isClaim(topic));
  return {
    pool: wide ? wordsOfSentence(clause).filter((word) => !word.aside) : clause.words,
    borrowed: borrows ? clause.borrowed.filter((word) => isClaim(topic) || plain || means(word, 'VERB')) : [],
  };
}

function bestNumber(
  topic: Topic,
  signature: string,
  clause: Clause,
  pool: Word[],
  uses: Uses,
): [Word | undefined, number] {
  const wanted = isClaim(topic)
    ? (topic.amount ?? topic.holds)
    : topic.unit || signature.includes('#') || topic.verb === 'modify';
  let best: [Word | undefined, number] = [undefined, 0];
  for (const word of wanted ? pool : []) {
    const taken =
      !word.count?.soft && uses.get(word)?.some(({ role, unit }) => role !== 'detail' || unit || signature === '#');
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
  const nouns = [...words, ...(number?.count?.units ?? []), ...borrowed];
  const vague = (word: Word): boolean =>
    means(word, 'gain', 'fill') && !topic.by.some((each) => each.startsWith(word.text));
  const named = !topic.unit || nouns.some((word) => hasAny(word, unitsOf(topic)));
  return topic.role === 'step' && !named && borrowed.length > 0 && words.some(vague);
}

function anchorIn<T extends Topic>(topic: T, signature: string, clause: Clause, uses: Uses): Anchor<T> | undefined {
  if (!isClaim(topic) && signature.startsWith('~')) return undefined;
  const groups = groupsOf(signature);
  const { pool, borrowed } = poolFor(topic, clause);
  const within = (words: Word[], group: string[]): boolean => words.some((word) => hasAny(word, group));
  const possible = (group: string[]): boolean => group.includes('#') || within(pool, group) || within(borrowed, group);
  if (groups.length === 0 || !groups.every(possible)) return undefined;

  const [number, fit] = bestNumber(topic, signature, clause, pool, uses);
  const anchor: Anchor<T> = { topic, clause, words: number ? [number] : [], number, score: fit };
  const nouns = number?.count?.units ?? [];
  const numbered = number !== undefined && !number.count?.soft;
  const isFree = (word: Word): boolean => (uses.get(word) ?? []).every((user) => canShare(topic, user, numbered));
  const centre = (number ?? clause.words[0])?.start ?? 0;
  const distance = (word: Word): number =>
    Math.abs(word.start - centre) + (word.clause === clause ? 0 : 1000) - (nouns.includes(word) ? 500 : 0);
  for (const group of groups) {
    const [word] = pool.filter((each) => hasAny(each, group) && isFree(each)).sort((a, b) => distance(a) - distance(b));
    if (word) anchor.words.push(word);
    else if (!(number && group.includes('#')) && !within(borrowed, group)) return undefined;
    anchor.score += word?.clause === clause ? 1 : 0.4;
  }
  // A lone "twice" does not make its clause the home of a setting.
  const settles = (word: Word): boolean =>
    word.clause === clause && (word !== number || !word.count?.factor || signature === '#');
  if (!anchor.words.some(settles)) return undefined;
  if (topic.role === 'if' && isClaim(topic) && concedes(clause)) return undefined;
  if (owns(topic) && (isOverruled(anchor) || isOfAnotherNoun(anchor, borrowed))) return undefined;

  anchor.words = [...new Set([...anchor.words, ...nouns.filter((noun) => hasAny(noun, unitsOf(topic)))])];
  if (isMarked(clause) && topic.role !== 'detail') {
    anchor.score += ['if', 'when', 'until'].includes(topic.role) ? 3 : -3;
  }
  if (clause.aside) anchor.score -= 10;
  return anchor;
}

function bestAnchor<T extends Topic>(topic: T, clauses: Clause[], uses: Uses, judge: Judge<T>): Anchor<T> | undefined {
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
  judge: Judge<T>,
  repeating: boolean = false,
): Generator<Anchor<T>> {
  for (let waiting = topics; ; ) {
    const found = waiting.flatMap((topic) => bestAnchor(topic, clauses, uses, judge) ?? []);
    const best = found.reduce<Anchor<T> | undefined>((a, b) => (a && a.score >= b.score ? a : b), undefined);
    if (!best) return;
    for (const word of best.words) uses.set(word, [...(uses.get(word) ?? []), best.topic]);
    yield best;
    waiting = found.map(({ topic }) => topic).filter((topic) => repeating || topic !== best.topic);
  }
}
