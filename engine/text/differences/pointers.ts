// The words that give a step to whoever sets it off: "when another player lands, they ...", "any ship that lands ...".

import type { Claim } from '../claims/claim';
import { gist } from '../finding';
import type { Anchor } from '../reading/anchors';
import type { Reading } from '../reading/reading';
import { type Clause, isAmong, means, neighbour, WHO, type Word, whoWords, wordsOfAll } from '../words/words';

export function triggersOf({ topic }: Anchor, { anchors }: Reading): Anchor[] {
  return anchors.filter((each) => each.topic.role === 'when' && each.topic.home === topic.home && !each.clause.aside);
}

function namesYou({ words }: Clause): boolean {
  return words.some(({ text }) => text === 'you' || text === 'yourself');
}

/** "They take", "it takes", or the "they take" that "and reload" goes on from. */
function subjectPronoun(clause: Clause): Word | undefined {
  const [first] = gist(clause.words);
  if (namesYou(clause)) return undefined;
  if (first?.text === 'it' || (means(first, 'they') && first?.text !== 'who')) return first;
  const before = clause.sentence[clause.sentence.indexOf(clause) - 1];
  const goesOn = means(clause.words[0], 'and') && !clause.apart && clause.players.length === 0;
  return before && goesOn && !before.marked ? subjectPronoun(before) : undefined;
}

/** "Deal 1 damage to them". In a step that has a place, that is where and not who. */
function isObjectPronoun(word: Word): boolean {
  return (word.text === 'them' || means(word, 'they')) && neighbour(word, -1)?.text === 'to' && !neighbour(word, 1);
}

export function pointerAtTrigger(step: Anchor, reading: Reading, claims: Claim[]): Word | undefined {
  const { clause, topic } = step;
  const triggers = triggersOf(step, reading).map((each) => each.clause);
  if (triggers.length === 0) return undefined;
  if (triggers.includes(clause)) {
    const [first, second] = gist(clause.words);
    const isRelative = /^(who|that)$/.test(second?.text ?? '') && !namesYou(clause);
    return isRelative && isAmong(first, WHO) ? first : undefined;
  }
  const hasPlace = claims.some(({ of, name }) => of === topic && name === 'place');
  const pronoun = subjectPronoun(clause) ?? (hasPlace ? undefined : clause.words.find(isObjectPronoun));
  if (!pronoun) return undefined;
  const earlier = wordsOfAll(reading.clauses).filter(({ start }) => start < pronoun.start);
  const antecedent = whoWords(earlier).findLast((word) => !means(word, 'they'));
  return antecedent && triggers.includes(antecedent.clause) ? pronoun : undefined;
}
