// Which number in a text belongs to which claim.

import { type Claim, isClaim, type Topic } from '../claims/claim';
import { remembering } from '../remembering';
import { type Senses, sensesIn } from '../words/lexicon';
import type { Count } from '../words/numbers';
import { type Clause, hasAny, means, neighbour, type Word } from '../words/words';
import { amountAgrees, rangeAgreement } from './amounts';

const sensesOfUnit = remembering((unit: string): Senses => sensesIn(unit.replace('card', 'card|DECK')));

/** "1 event" is 1 card. */
export function unitsOf({ unit = '' }: Topic): Senses {
  return sensesOfUnit(unit);
}

function isCounted(topic: Topic, word: Word, { units }: Count): boolean {
  // "1 pirate" is a token, though a deck has that name too.
  const fits = (unit: Word): boolean => hasAny(unit, means(unit, 'TOKEN') ? sensesIn(topic.unit) : unitsOf(topic));
  return units.some(fits) || (topic.verb === 'modify' && word.text === 'free');
}

/** Whether a number may be a topic's though it lacks that topic's noun. */
function needsNoNoun(topic: Topic, word: Word, { units, soft, factor }: Count, clause: Clause): boolean {
  if ((soft && word.text !== 'one') || topic.name === 'reach' || topic.verb === 'roll') return false;
  if (topic.role === 'uses') return units.length === 0 && means(neighbour(word, 1), 'each', 'each-turn', 'each-round');
  if (units.length === 0) return true;
  const multiplies = factor === true && !soft && word.clause === clause;
  return topic.verb === 'modify' && ((!topic.unit && isClaim(topic)) || multiplies);
}

/** Whether a bound, such as "at least 1", is of the kind that a topic can have. */
function boundSuits(topic: Topic, { low, high }: Count): boolean {
  if (topic.name === 'min' || topic.name === 'max') return topic.name === 'min' ? high === Infinity : low === -Infinity;
  if (topic.role !== 'step') return true;
  // An amount that is worked out has claims of its own for its bounds.
  if (isClaim(topic) && topic.amount && !topic.amount.path) return low === high;
  return high !== Infinity || topic.verb === 'set' || topic.verb === 'modify';
}

function agrees(claim: Claim, word: Word): boolean {
  return claim.holds ? rangeAgreement(claim, word) !== 0 : amountAgrees(claim, word);
}

/** How well a word suits a topic as its number, or 0 if it is about something else. */
export function numberFit(topic: Topic, word: Word, clause: Clause): number {
  const { count } = word;
  if (!count || !boundSuits(topic, count)) return 0;
  // "Never" and "immune" are 0 to a test or a setting, but no amount of anything.
  const denial = count.soft === true && count.value === 0;
  const none = denial && (topic.role === 'if' || topic.verb === 'modify' || topic.verb === 'set');
  if (denial && !none && word.text !== 'no') return 0;
  const counted = isCounted(topic, word, count);
  if (!counted && !none && !needsNoNoun(topic, word, count, clause)) return 0;

  const near = word.clause === clause;
  const right = isClaim(topic) && agrees(topic, word);
  const former = isClaim(topic) && count.value === topic.amount?.from;
  // Only a number that is surely this claim's can be held against it.
  if (!right && ((!counted && (!near || none)) || (former && count.soft))) return 0;
  const noun = counted ? 2.2 : near && clause.words.some((each) => hasAny(each, unitsOf(topic))) ? 2 : 1;
  return (right ? 5 : 0) + noun + (near ? 0.5 : 0) - (count.soft ? 0.7 : 0) - (former ? 0.6 : 0);
}
