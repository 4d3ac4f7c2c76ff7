// A step that the text says again: "Draw a bonus card. Then draw another."

import type { Claim } from '../claims/claim';
import { FILLER_SENSES } from '../context';
import { doubt, type Finding, gist, mismatch, quote } from '../finding';
import { amountInEffect, type Subject } from '../mends';
import type { Anchor } from '../reading/anchors';
import { sensesOf } from '../reading/excuses';
import { unitsOf } from '../reading/number-fit';
import type { Reading } from '../reading/reading';
import { type Clause, hasAny, isAmong, means, says, type Word, wordsOfAll, wordsOfSentence } from '../words/words';
import { doing } from './wrong-amounts';

const HEDGES = ['if', 'unless', 'may', 'can', 'or', 'otherwise', 'instead', 'if-so'];

/** "Another", or "a card": a number too slight to be taken for a claim of its own. */
function countsOneMore({ topic }: Anchor, { text, count }: Word): boolean {
  if (!count?.soft || count.value !== 1) return false;
  return count.units.length === 0
    ? /^(another|one)$/.test(text)
    : count.units.some((unit) => hasAny(unit, unitsOf(topic)));
}

function isUsual(word: Word, { topic }: Anchor): boolean {
  return isAmong(word, FILLER_SENSES) || hasAny(word, sensesOf(topic));
}

function restates(anchor: Anchor, clause: Clause): boolean {
  const isForeignVerb = (word: Word): boolean => means(word, 'VERB') && !isUsual(word, anchor);
  return clause.words.some((word) => countsOneMore(anchor, word)) && !clause.words.some(isForeignVerb);
}

/** The other clauses that say a step. One with no verb of its own belongs to the step before it. */
function repeatsOf(anchor: Anchor, { clauses, anchors, extras }: Reading): Clause[] {
  const { role, plain, amount } = anchor.topic;
  if (role !== 'step' || !plain || !amount?.path) return [];
  const restating = clauses.filter((clause) => !clause.aside && !clause.marked && restates(anchor, clause));
  if (restating.length === 0) return [];
  const claimed = [...anchors, ...extras].filter(({ topic }) => topic.role !== 'detail');
  const isClaimed = (clause: Clause): boolean =>
    claimed.some(({ words }) => words.some((word) => word.clause === clause));
  const stepBefore = (later: Clause): Clause | undefined =>
    clauses
      .slice(0, clauses.indexOf(later))
      .findLast((clause) => claimed.some((each) => each.clause === clause && each.topic.role === 'step'));
  return restating.filter(
    (clause) => !isClaimed(clause) && (says(clause.words, 'VERB') || stepBefore(clause) === anchor.clause),
  );
}

/** Whether it surely adds 1, for the same player and with no condition or choice. */
function addsOne(clause: Clause, anchor: Anchor): boolean {
  const { topic, clause: home } = anchor;
  const hedged = [clause, home].some((each) => says(wordsOfSentence(each), ...HEDGES));
  const usual = clause.words.every((word) => isUsual(word, anchor) || means(word, 'more'));
  return topic.who === 'you' && !hedged && usual && says([...home.words, ...clause.words], 'more');
}

/** Undefined if the step is said once, so that its number is all that there is to compare. */
export function repeatFindings(
  subject: Subject,
  anchor: Anchor,
  reading: Reading,
  claims: Claim[],
): Finding[] | undefined {
  const repeats = repeatsOf(anchor, reading);
  if (repeats.length === 0) return undefined;
  const { topic, number, clause } = anchor;
  const again = gist(wordsOfAll(repeats));
  const does = doing(subject.context, topic);
  const said = quote(subject.text, again);
  const unsure = doubt(
    again,
    `Orrery cannot tell what "${said}" adds. Give one number, or check it yourself and waive it.`,
  );
  if (!number?.count || !repeats.every((each) => addsOne(each, anchor))) return [unsure];
  const value = number.count.value + repeats.length;
  const kin = claims.filter(({ role, name, home }) => role === 'step' && name === topic.name && home === topic.home);
  if (value === kin.reduce((sum, { amount }) => sum + Number(amount?.value), 0)) return [];
  if (kin.length > 1) return [unsure];
  const total = { ...number, count: { ...number.count, value, low: value, high: value } };
  return [
    mismatch([...gist(clause.words), ...again], `The text comes to ${value} in all; the effect ${does}.`, {
      reeffect: amountInEffect(subject, topic, total),
    }),
  ];
}
