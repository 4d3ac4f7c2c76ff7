// Reasons to doubt a difference: ways in which a true text can look like a false one.

import { type Claim, isClaim, type Topic } from '../claims/claim';
import { FILLER_SENSES } from '../context';
import type { Anchor } from '../reading/anchors';
import { sensesOf } from '../reading/excuses';
import { PERIODS_SAID } from '../reading/extras';
import { unitsOf } from '../reading/number-fit';
import type { Reading } from '../reading/reading';
import type { Senses } from '../words/lexicon';
import { type Clause, concedes, hasAny, isAmong, means, says, WHO, type Word } from '../words/words';

/** Whether words taken for an extra claim might be a way of making a missing one. */
function mightMean({ topic, clause }: Anchor<Topic>, claim: Claim): boolean {
  if (claim.role === 'detail') return false;
  if (topic.role === claim.role) {
    if (claim.role !== 'step' || (claim.plain && topic.plain)) return false;
    if (!claim.plain && !topic.plain && topic.verb !== claim.verb) return true;
  }
  const senses = sensesOf({ ...claim, also: claim.plain ? '' : claim.also }).filter(
    (sense) => !FILLER_SENSES.has(sense),
  );
  return clause.words.some((word) => !means(word, 'VERB', 'more', 'less') && hasAny(word, senses));
}

export function isAmbiguous(extra: Anchor<Topic>, { anchors }: Reading, missing: Claim[]): boolean {
  const { topic, clause } = extra;
  // "When you lose a battle" may only say what a setting is about.
  const besideSetting = anchors.some(
    (each) => each.topic.verb === 'modify' && each.clause.sentence === clause.sentence,
  );
  return (
    (besideSetting && (topic.role === 'when' || topic.role === 'cost')) ||
    missing.some((claim) => mightMean(extra, claim))
  );
}

/** An unread "do this twice" or "so does everyone else" changes what the other sentences mean. */
export function bearsOnOthers(sentence: Clause[]): boolean {
  const bears = (word: Word): boolean =>
    (word.count !== undefined && !word.count.soft) ||
    isAmong(word, WHO) ||
    means(word, 'may', 'retake', 'instead', 'same', 'do-so');
  return sentence.some(({ words }) => words.some(bears));
}

/** Whether the text may have split one step in two, or joined two in one. */
export function isRegrouped({ anchors, extras }: Reading, missing: Claim[]): boolean {
  const steps = anchors.filter(({ topic }) => topic.role === 'step');
  const kinOf = (topic: Topic): Anchor[] =>
    steps.filter((each) => each.topic !== topic && each.topic.name === topic.name);
  const differs = ({ topic, number }: Anchor<Topic>): boolean =>
    !isClaim(topic) || number?.count?.value !== topic.amount?.value;
  // "Repair 1, and 2 more on a moon."
  const topsUp = (said: Anchor<Topic>): boolean =>
    says(said.clause.words, 'more', 'also', 'again') && kinOf(said.topic).some((kin) => differs(kin) || differs(said));
  // "Refuel. Each other player refuels too." Or an amount that is worked out, told case by case.
  const isWide = ({ topic }: Anchor): boolean =>
    topic.who === 'each-player' || anchors.some((each) => each.topic.of === topic && each.topic.name === 'source');
  // "Repair 2" for 1 and 1, or "you and another player each draw".
  const takesIn = ({ topic, number, clause }: Anchor, claim: Claim): boolean =>
    number?.count?.value === Number(topic.amount?.value) + Number(claim.amount?.value) ||
    (topic.who !== claim.who && says(clause.words, 'each', 'both', 'each-player', 'and'));
  // "Your Fighters and Engineers get +1 Map" has one verb for two steps, and a detail of each.
  const sharesVerb = ({ clause }: Anchor, claim: Claim): boolean =>
    anchors.some((each) => each.topic.of === claim && each.clause.sentence === clause.sentence);
  // "Draw again" is no second flick.
  const saysAgain = ({ clause }: Anchor<Topic>): boolean =>
    clause.words.some(({ text }) => text === 'again') &&
    steps.some(({ topic }) => topic.plain && says(clause.words, topic.name));
  return (
    extras.some(saysAgain) ||
    [...steps, ...extras].some(topsUp) ||
    extras.some(({ topic }) => kinOf(topic).some(isWide)) ||
    missing.some((claim) => kinOf(claim).some((kin) => takesIn(kin, claim) || sharesVerb(kin, claim)))
  );
}

/** A reminder stands in for a claim only with its number, or with a verb beside one of its words. */
function remindsOf(claim: Claim, { words }: Clause, senses: Senses): boolean {
  const isItsNumber = ({ count }: Word): boolean =>
    count !== undefined &&
    !count.soft &&
    count.value === claim.amount?.value &&
    count.units.every((unit) => hasAny(unit, unitsOf(claim)));
  const named = words.some((word) => hasAny(word, senses) && isTelling(word) && !(claim.plain && means(word, 'VERB')));
  return words.some(isItsNumber) || (named && (claim.role !== 'step' || says(words, 'VERB')));
}

function isTelling(word: Word): boolean {
  return !isAmong(word, FILLER_SENSES);
}

/** Whether words that make no other claim might be making one that seems to be missing. */
export function mightBeSaid(claim: Claim, { clauses, anchors, extras }: Reading): boolean {
  const words = clauses.flatMap((clause) => (concedes(clause) ? [] : clause.words));
  if (claim.role === 'uses' && says(words, ...PERIODS_SAID)) return true;
  const found = [...anchors, ...extras];
  const hasStep = (clause: Clause): boolean =>
    found.some((each) => each.clause === clause && each.topic.role === 'step');
  // "It is a bonus card for everybody" names the deck, and no verb that we know.
  if (anchors.some(({ topic, clause }) => topic.of === claim && topic.name === 'deck' && !hasStep(clause))) return true;

  const used = new Set(found.flatMap((each) => each.words));
  const senses = sensesOf({ ...claim, also: '' });
  const manyWays = claim.role === 'step' ? !claim.plain : claim.role === 'when' || claim.role === 'until';
  const hints = (word: Word): boolean =>
    (hasAny(word, senses) && !(claim.plain && means(word, 'VERB', 'more'))) ||
    (manyWays && means(word, 'VERB', 'instead', 'not'));
  return (
    clauses.some((clause) => clause.aside && remindsOf(claim, clause, senses)) ||
    words.some((word) => !word.aside && !used.has(word) && isTelling(word) && hints(word))
  );
}
