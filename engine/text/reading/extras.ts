// Finds what a text claims and its effect does not. With no effect to go by, the words must be plain.

import type { Role, Topic } from '../claims/claim';
import { topicsOf } from '../claims/topics';
import type { Context } from '../context';
import { sensesIn } from '../words/lexicon';
import { type Clause, hasAny, means, opensWith, says, type Word, wordsOfSentence } from '../words/words';
import { type Anchor, anchorInOrderOfFit, type Uses } from './anchors';
import { sensesOf } from './excuses';

type Said = Anchor<Topic>;

const TIMES = ['turn-start', 'turn-end', 'round-start', 'round-end', 'game-end', 'each-turn'];
export const PERIODS_SAID = ['each-turn', 'this-turn', 'each-round', 'game', 'campaign'];

function isPlainStep(
  { topic: { name, verb, plain, unit }, clause, words, number }: Said,
  { vocabulary }: Context,
): boolean {
  if (clause.marked) return false;
  if (verb === 'modify') return number !== undefined || vocabulary.settings[name]?.minimum === undefined;
  // With no number, "its discards" and "your shields" are only nouns.
  const counts =
    name === 'discard' ||
    (plain && words.some((word) => hasAny(word, sensesIn(unit))) && !says(clause.words, 'equal', 'half'));
  if (counts && !number) return false;
  return !says(clause.words, 'not') || number?.count?.value === 0 || name.startsWith('event.');
}

function isPlainTest({ topic: { name }, clause }: Said): boolean {
  const { words } = clause;
  if (says(words, 'pay')) return false;
  if (name === 'die') {
    return (
      (clause.marked || opensWith(clause, 'on')) && says(words, 'on', 'roll', 'result', 'die') && !says(words, 'gain')
    );
  }
  const bare = opensWith(clause, 'on', 'in') && !says(words, 'VERB');
  return bare || opensWith(clause, 'if', 'unless', 'until') || (clause.marked && name === 'at');
}

function isPlainTrigger({ topic, clause, words }: Said): boolean {
  if (topic.name === 'setup') {
    return says(clause.words, 'at', 'during', 'with') || words.some(({ text }) => /game|set/.test(text));
  }
  // In "once each turn" the turn is a period, not a moment.
  return clause.marked || says(clause.words, 'during') || (says(words, ...TIMES) && !says(clause.words, 'time', 'use'));
}

const IS_PLAIN: Record<Role, (said: Said, context: Context) => boolean> = {
  step: isPlainStep,
  if: isPlainTest,
  when: isPlainTrigger,
  cost: ({ clause, words, number }) =>
    number !== undefined &&
    !says(clause.words, 'not') &&
    [...words, ...clause.borrowed].some(({ text }) => /^(pa[yi]|spen|cost|as$)/.test(text)),
  uses: ({ clause }) => says(wordsOfSentence(clause), ...PERIODS_SAID),
  until: () => true,
  detail: ({ topic, number }) => topic.name !== 'reach' || number?.count?.low === -Infinity,
};

export function extrasIn(
  context: Context,
  topics: Topic[] | undefined,
  clauses: Clause[],
  anchors: Anchor[],
  uses: Uses,
  isExplained: (word: Word) => boolean,
): Said[] {
  const steps = anchors.filter(({ topic }) => topic.role === 'step');
  const isUnused = (word: Word): boolean => !uses.has(word);
  const isVacant = (clause: Clause): boolean =>
    !clause.aside && !steps.some(({ words }) => words.some((word) => word.clause === clause));
  const countsOne = (word: Word): boolean =>
    !word.aside && isUnused(word) && word.count?.value === 1 && word.count.units.some(isUnused);
  const doubtful = clauses.filter((clause) =>
    clause.words.some((word) => !isExplained(word) || countsOne(word) || (means(word, 'VERB') && isVacant(clause))),
  );

  /** "Gain an action" is a claim even where each of its words has an excuse. */
  const standsAlone = ({ topic, words, number, clause }: Said): boolean => {
    if (topic.role !== 'step') return false;
    const whole = topic.plain && number?.count?.value === 1 && clause.words.every(isUnused);
    if (whole && !anchors.some((each) => each.topic.name === topic.name)) return true;
    const restates = ({ topic: { verb, also } }: Anchor): boolean =>
      verb === topic.verb || words.some((word) => means(word, 'VERB') && hasAny(word, sensesIn(also)));
    return (
      topic.verb !== 'modify' && words.length > 1 && isVacant(clause) && words.every(isUnused) && !steps.some(restates)
    );
  };
  const judge = (said: Said): number => {
    const { topic, words, clause } = said;
    if (!IS_PLAIN[topic.role](said, context) || (words.every(isExplained) && !standsAlone(said))) return -Infinity;
    const senses = sensesOf(topic);
    const explains = clause.words.filter((word) => !isExplained(word) && hasAny(word, senses)).length;
    return explains + (topic.plain ? 0.5 : 0) - (topic.role === 'detail' ? 20 : 0);
  };
  const extras: Said[] = [];
  if (doubtful.length > 0) anchorInOrderOfFit(extras, topics ?? topicsOf(context), doubtful, uses, judge, true);
  return extras;
}
