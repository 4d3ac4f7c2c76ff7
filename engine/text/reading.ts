// Accounts for every word of a text: it makes one of the effect's claims, makes another, or is not understood.
import { rangeAgreement } from './amounts';
import { type Anchor, hasAny, inOrderOfFit, type Uses } from './anchors';
import type { Claim, Topic } from './claim';
import { type Context, FILLER_SENSES } from './context';
import { sensesIn } from './lexicon';
import { partiesSaid, WHO } from './parties';
import { topicsOf } from './topics';
import { type Clause, clausesIn, isMarked, means, says, type Word, wordsOfSentence } from './words';

export interface Reading {
  clauses: Clause[];
  /** In the order of the text. A condition can be there twice, once for each branch. */
  anchors: Anchor[];
  /** What the text claims and the effect does not. */
  extras: Anchor<Topic>[];
  /** The words that are not understood. */
  strays: Word[];
}

const ALWAYS = 'requirement or may can including';
const BY_ROLE: Record<Topic['role'], string> = {
  step: 'more choose make any board',
  cost: 'if',
  if: 'if when unless until any case where wherever game',
  when: 'if when matter whose',
  until: 'until unless',
  uses: '',
  detail: '',
};
/** What may stand round a step that the effect lacks, saying where or how many. */
const ROUND_A_STEP = 'choose any tile deck each half equal round down TOKEN COUNTER campaign otherwise instead one-of';
const TIMES = ['setup', 'turn-start', 'turn-end', 'round-start', 'round-end', 'game-end', 'each-turn'];

/** Every sense that a topic gives a text a reason to use. */
export function sensesOf({ by, unit, also }: Topic): string[] {
  return [...by.flatMap((signature) => sensesIn(signature)), ...sensesIn(unit), ...sensesIn(also)];
}

/** Whether the words round an anchor are such as would make that claim, with no effect to go by. */
function isPlainlySaid(
  { vocabulary }: Context,
  { topic: { role, name, verb, plain, unit }, clause, words, number }: Anchor<Topic>,
): boolean {
  const denied = says(clause.words, 'not');
  const marked = isMarked(clause);
  if (verb === 'modify' && !number && vocabulary.settings[name]?.minimum !== undefined) return false;
  if (name === 'reach') return number?.count?.low === -Infinity;
  // "Its discards" is no verb.
  if (name === 'discard' && !number) return false;
  if (
    role === 'step' &&
    plain &&
    unit &&
    !number &&
    words.some((word) => hasAny(word, sensesIn(unit))) &&
    !says(clause.words, 'equal', 'half')
  )
    return false;
  if (role === 'step')
    return !marked && (!denied || number?.count?.value === 0 || verb === 'modify' || name.startsWith('event.'));
  if (role === 'cost')
    return (
      !denied &&
      number !== undefined &&
      [...words, ...clause.borrowed].some(({ text }) => /^(pa[yi]|spen|cost|as$)/.test(text))
    );
  if (role === 'if' && says(clause.words, 'pay')) return false;
  if (role === 'if' && name === 'die')
    return (
      (marked || says(clause.words.slice(0, 2), 'on')) &&
      says(clause.words, 'on', 'roll', 'result', 'die') &&
      !says(clause.words, 'gain', 'pay')
    );
  if (role === 'if')
    return (
      says(clause.words.slice(0, 2), 'if', 'unless', 'until') ||
      (marked && name === 'at') ||
      (says(clause.words.slice(0, 2), 'on', 'in') && !says(clause.words, 'VERB'))
    );
  if (role === 'when' && name === 'setup')
    return says(clause.words, 'at', 'during', 'with') || words.some(({ text }) => /game|set/.test(text));
  if (role === 'when')
    return marked || says(clause.words, 'during') || (says(words, ...TIMES) && !says(clause.words, 'time', 'use'));
  if (role === 'uses') return says(wordsOfSentence(clause), 'each-turn', 'this-turn', 'each-round', 'game', 'campaign');
  return true;
}

function anchorClaims(claims: Claim[], clauses: Clause[], uses: Uses): Anchor[] {
  const anchors: Anchor[] = [];
  const anchorOf = (claim: Claim | undefined): Anchor | undefined => anchors.find(({ topic }) => topic === claim);
  const judge = ({ topic, clause }: Anchor): number => {
    const home = anchorOf(topic.of)?.clause;
    const details = claims.filter(({ of, by }) => of === topic && by[0]?.includes(':'));
    const neighbours = anchors.filter((each) => each.clause.sentence === clause.sentence);
    return (
      (home === clause ? 2 : home?.sentence === clause.sentence ? 1 : 0) +
      (topic.role === 'step' && partiesSaid(clause, clauses).has(topic.who ?? 'you') ? 1.5 : 0) +
      2 * details.filter(({ by }) => clause.words.some((word) => hasAny(word, by))).length +
      (neighbours.some((each) => each.topic.home === topic.home) ? 0.3 : 0)
    );
  };
  for (const round of [0, 1, 2, 3]) {
    const due = claims.filter(({ role, need }) => Number(role === 'detail') + 2 * Number(need === 'may') === round);
    for (const anchor of inOrderOfFit(due, clauses, uses, judge)) anchors.push(anchor);
  }
  const tests = anchors.map(({ topic }) => topic).filter(({ role, plain, holds }) => role === 'if' && (plain || holds));
  const again = ({ topic, number, words, clause }: Anchor): number =>
    words.every((word) => !uses.has(word)) &&
    (isMarked(clause) || !topic.holds || topic.domain?.low === 1 || (!topic.plain && number)) &&
    rangeAgreement(topic, number) !== 0
      ? 0
      : -Infinity;
  anchors.push(...inOrderOfFit(tests, clauses, uses, again, true));
  return anchors.sort((a, b) => clauses.indexOf(a.clause) - clauses.indexOf(b.clause));
}

export function read(context: Context, text: string, claims: Claim[], topics: Topic[] = topicsOf(context)): Reading {
  const clauses = clausesIn(context.lexicons, context.units, text);
  const uses: Uses = new Map();
  const anchors = anchorClaims(claims, clauses, uses);
  const extras: Anchor<Topic>[] = [];
  const allowed = new Set(sensesIn(ALWAYS));
  const allow = (topic: Topic): void => {
    for (const sense of [...sensesOf(topic), ...sensesIn(BY_ROLE[topic.role])]) allowed.add(sense);
  };
  for (const claim of claims) if (claim.need === 'may' || anchors.some(({ topic }) => topic === claim)) allow(claim);

  const forks =
    claims.some(({ guards, ways }) => ways || guards?.some(({ holds }) => !holds)) ||
    claims.filter(({ role }) => role === 'if').length > 1;
  const options = forks || new Set(claims.map(({ home }) => home)).size > 2 || claims.some(({ role }) => role === 'if');
  for (const sense of sensesIn(`${forks ? 'otherwise instead unless' : ''} ${options ? 'one-of' : ''}`))
    allowed.add(sense);

  const isExplained = (word: Word): boolean => {
    if (word.aside || uses.has(word)) return true;
    const { count, clause } = word;
    const here = [...anchors, ...extras].filter((each) => each.clause.sentence === clause.sentence);
    // "9 instead of 7", or the same limit twice.
    if (count && !count.soft) {
      if (count.value === 1 && says(count.units, 'die')) return true;
      if (
        count.low !== count.high &&
        extras.some((each) => each.topic.role === 'step' && each.clause.sentence === clause.sentence)
      )
        return true;
      return anchors.some(
        ({ topic: { amount, plain } }) =>
          !plain && (count.value === amount?.from || (amount?.change === 'to' && count.value === amount.value)),
      );
    }

    if (
      means(word, 'not') &&
      claims.some(({ role, need, negated }) => role === 'if' && need === 'may' && negated) &&
      !says(clause.words, 'VERB', 'can')
    )
      return true;
    if (
      means(word, 'not') &&
      here.some(
        (each) =>
          each.clause === clause &&
          (each.topic.role === 'if' ||
            (each.topic as Claim).negated ||
            (each.topic.role === 'cost' && isMarked(clause))),
      )
    )
      return true;
    if (means(word, ...WHO) && here.some(({ topic }) => topic.role === 'step' || topic.role === 'when')) return true;
    if (means(word, ...WHO) && says(clause.words, 'choose') && claims.some(({ who }) => who === 'one')) return true;
    if (/^(each|both)$/.test(word.text) && claims.some(({ who }) => who?.startsWith('each') || who === 'one'))
      return true;
    if (
      word.text === 'or else' ||
      (word.text === 'after' && says(clause.words, 'VERB') && here.some((each) => each.clause === clause))
    )
      return true;
    if (means(word, ...WHO) && claims.some(({ role, who }) => role === 'when' && who !== 'you')) return true;
    if (means(word, 'not') && says(clause.words, 'play', 'this') && says(wordsOfSentence(clause), 'unless'))
      return true;
    if (means(word, 'choose', 'any') && claims.some(({ who, ways }) => who === 'one' || ways)) return true;
    return [...word.senses].some((sense) => allowed.has(sense) || FILLER_SENSES.has(sense));
  };
  const words = clauses.flatMap((clause) => clause.words);
  const idle = (word: Word): boolean =>
    !word.aside && !uses.has(word) && word.count?.value === 1 && word.count.units.some((unit) => !uses.has(unit));
  const isVacant = (clause: Clause): boolean =>
    !clause.aside &&
    !anchors.some((each) => each.topic.role === 'step' && each.words.some((word) => word.clause === clause));
  const doubtful = clauses.filter((clause) =>
    clause.words.some((word) => !isExplained(word) || idle(word) || (means(word, 'VERB') && isVacant(clause))),
  );
  const judge = (anchor: Anchor<Topic>): number => {
    const { topic, words: own, number, clause } = anchor;
    // "Gain an action" is a claim even where each of its words has another excuse.
    const whole =
      topic.plain &&
      topic.role === 'step' &&
      number?.count?.value === 1 &&
      clause.words.every((word) => !uses.has(word)) &&
      !anchors.some((each) => each.topic.name === topic.name);
    const spare =
      topic.role === 'step' &&
      topic.verb !== 'modify' &&
      own.length > 1 &&
      isVacant(clause) &&
      own.every((word) => !uses.has(word)) &&
      !anchors.some(
        (each) =>
          each.topic.verb === topic.verb ||
          (each.topic.role === 'step' &&
            own.some((word) => means(word, 'VERB') && hasAny(word, sensesIn(each.topic.also)))),
      );
    const news = own.filter((word) => !isExplained(word)).length;
    if (!isPlainlySaid(context, anchor) || (news === 0 && !whole && !spare)) return -Infinity;
    const senses = sensesOf(topic);
    return (
      clause.words.filter((word) => !isExplained(word) && hasAny(word, senses)).length +
      (topic.plain ? 0.5 : 0) -
      (topic.role === 'detail' ? 20 : 0)
    );
  };
  if (doubtful.length > 0) extras.push(...inOrderOfFit(topics, doubtful, uses, judge, true));
  for (const { topic } of extras) {
    allow(topic);
    for (const sense of sensesIn(
      topic.role === 'step' ? ROUND_A_STEP : topic.role === 'detail' ? '' : 'otherwise instead',
    ))
      allowed.add(sense);
  }
  extras.sort((a, b) => clauses.indexOf(a.clause) - clauses.indexOf(b.clause));
  return { clauses, anchors, extras, strays: words.filter((word) => !isExplained(word)) };
}
