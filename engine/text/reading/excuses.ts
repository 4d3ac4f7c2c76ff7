// Why a word that makes no claim may stand in a text all the same.

import { type Claim, isClaim, type Role, type Topic } from '../claims/claim';
import { FILLER_SENSES } from '../context';
import { flatMapped } from '../lists';
import { sensesIn } from '../words/lexicon';
import { hasAny, isAmong, means, says, WHO, type Word, wordsOfSentence } from '../words/words';
import type { Anchor } from './anchors';

const ALWAYS = 'requirement or may can including';
const BY_ROLE: Record<Role, string> = {
  step: 'more choose make any board',
  cost: 'if',
  if: 'if when unless until any case where wherever game',
  when: 'if when matter whose',
  until: 'until unless',
  uses: '',
  detail: '',
};
/** What may stand round a step that the effect lacks, saying where or how many. */
const ROUND_A_STEP = 'choose any tile deck each half equal round down TOKEN COUNTER campaign one-of';

/** Every sense that a topic gives a text a reason to use. */
export function sensesOf({ by, unit, also }: Topic): string[] {
  return flatMapped([...by, unit, also], (words) => sensesIn(words));
}

/** The words for the shape of an effect as a whole. */
function shapeWords(claims: Claim[]): string[] {
  const tests = claims.filter(({ role }) => role === 'if').length;
  const forks = tests > 1 || claims.some(({ guards, ways }) => ways || guards?.some(({ holds }) => !holds));
  const options = forks || tests > 0 || new Set(claims.map(({ home }) => home)).size > 2;
  const picks = claims.some(({ who, ways }) => who === 'one' || ways);
  const several = claims.some(({ who }) => who === 'each-player' || who === 'each-other');
  return [
    ALWAYS,
    several ? 'in-turn' : '',
    forks ? 'otherwise instead unless' : '',
    options ? 'one-of' : '',
    picks ? 'choose any' : '',
  ];
}

function givesReasonFor(word: Word, topic: Topic): boolean {
  const isIn = (words: string | undefined): boolean => hasAny(word, sensesIn(words));
  return isIn(BY_ROLE[topic.role]) || topic.by.some(isIn) || isIn(topic.unit) || isIn(topic.also);
}

export class Excuses {
  /** Those whose words may stand anywhere. */
  private readonly topics: Topic[];
  /** More words that may. Like the topics, they are looked through only for the few words that are left over. */
  private readonly signatures: string[];

  /** `found` holds the anchors of the claims, and later of the extras too. */
  constructor(
    private readonly claims: Claim[],
    private readonly found: Anchor<Topic>[],
  ) {
    this.signatures = shapeWords(claims);
    this.topics = claims.filter((claim) => claim.need === 'may' || found.some(({ topic }) => topic === claim));
  }

  addExtra(extra: Anchor<Topic>): void {
    const { role } = extra.topic;
    this.found.push(extra);
    this.topics.push(extra.topic);
    if (role !== 'detail') this.signatures.push('otherwise instead');
    if (role === 'step') this.signatures.push(ROUND_A_STEP);
  }

  covers(word: Word): boolean {
    if (word.aside) return true;
    if (word.count && !word.count.soft) return this.coversNumber(word);
    return (
      isAmong(word, FILLER_SENSES) ||
      this.signatures.some((signature) => hasAny(word, sensesIn(signature))) ||
      this.coversWhereItStands(word) ||
      this.topics.some((topic) => givesReasonFor(word, topic))
    );
  }

  private coversWhereItStands(word: Word): boolean {
    if (means(word, 'not')) return this.coversDenial(word);
    if (isAmong(word, WHO)) return this.coversPlayer(word);
    if (word.text === 'each' || word.text === 'both') {
      return this.claims.some(({ who }) => who !== undefined && who !== 'you');
    }
    // "After drawing 2 cards, discard 1" gives only the order.
    return (
      word.text === 'or else' ||
      (word.text === 'after' && says(word.clause.words, 'VERB') && this.inClause(word).length > 0)
    );
  }

  private inClause(word: Word): Topic[] {
    return this.found.filter(({ clause }) => clause === word.clause).map(({ topic }) => topic);
  }

  private inSentence(word: Word): Topic[] {
    return this.found.filter(({ clause }) => clause.sentence === word.clause.sentence).map(({ topic }) => topic);
  }

  private coversNumber(word: Word): boolean {
    const { value, low, high, units = [] } = word.count ?? {};
    if (value === 1 && says(units, 'die')) return true;
    if (low !== high && this.inSentence(word).some((topic) => topic.role === 'step' && !isClaim(topic))) return true;
    // "9 instead of 7", or a new value said twice.
    return this.found.some(({ topic }) => {
      const amount = isClaim(topic) && !topic.plain ? topic.amount : undefined;
      return amount !== undefined && (value === amount.from || (amount.change === 'to' && value === amount.value));
    });
  }

  private coversDenial(word: Word): boolean {
    const { clause } = word;
    const denies = (topic: Topic): boolean =>
      topic.role === 'if' || (isClaim(topic) && topic.negated === true) || (topic.role === 'cost' && clause.marked);
    const unsaid = this.claims.some(({ role, need, negated }) => role === 'if' && need === 'may' && negated);
    const barsPlay = says(clause.words, 'play', 'this') && says(wordsOfSentence(clause), 'unless');
    return this.inClause(word).some(denies) || barsPlay || (unsaid && !says(clause.words, 'VERB', 'can'));
  }

  /** Whether it is the right player is checked with the step or the trigger. */
  private coversPlayer(word: Word): boolean {
    const picked = says(word.clause.words, 'choose') && this.claims.some(({ who }) => who === 'one');
    const watched = this.claims.some(({ role, who }) => role === 'when' && who !== 'you');
    return picked || watched || this.inSentence(word).some(({ role }) => role === 'step' || role === 'when');
  }
}
