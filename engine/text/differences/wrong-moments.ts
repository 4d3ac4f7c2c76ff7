// Whether a timing or a duration waits for the event that the text names: whose, on which side of it, of which sort.
import { type Mapping, own, valueAt } from '../../core/data';
import type { Sorts } from '../../effects/wording';
import type { Claim, Party } from '../claims/claim';
import { factKey } from '../context';
import { doubt, type Finding, gist, mismatch, quote } from '../finding';
import type { Subject } from '../mends';
import type { Anchor } from '../reading/anchors';
import { isYou } from '../reading/parties';
import type { Reading } from '../reading/reading';
import { means, says, type Word, whoWords, wordsOfSentence } from '../words/words';

/** Whose event some words name, if they leave no doubt of it. */
function whoseSaid(words: Word[]): Party | undefined {
  const [named, second] = whoWords(words);
  const yours = words.some((word) => word !== named && isYou(word));
  if (!named) return yours ? 'you' : undefined;
  if (yours || second) return undefined;
  if (means(named, 'other-player', 'each-other')) return 'each-other';
  return means(named, 'each-player') || /^any( player| ship|one|body)/.test(named.text) ? 'each-player' : undefined;
}

function hasPlayer({ context }: Subject, moment: string): boolean {
  const { moments, periods } = context.vocabulary;
  return Boolean(own(periods, moment) ?? own(moments, moment)?.data.player);
}

function whoseFindings(subject: Subject, { topic, clause, words }: Anchor, { anchors }: Reading): Finding[] {
  const { context, text, onBoard } = subject;
  const { periods } = context.vocabulary;
  if (!hasPlayer(subject, topic.name)) return [];
  const shared = anchors.some(
    (each) => each.topic.home === topic.home && each.topic.role === 'step' && each.topic.who !== 'you',
  );
  const hasStep = anchors.some((each) => each.clause === clause && each.topic.role === 'step');
  const any = clause.words.filter(
    (word, at) =>
      word.text === 'any' &&
      words.includes(clause.words[at + 1] as Word) &&
      topic.path[0] === 'play' &&
      own(periods, topic.name),
  );
  const others = [...clause.players, ...any];
  const yours =
    clause.words.some(({ text: word }) => /^(you|your|own)\b/.test(word)) ||
    words.some(({ text: word }) => /\byour\b/.test(word));
  const wrong =
    topic.who === 'you'
      ? others.length > 0 && !onBoard && !shared && !yours
      : yours && whoWords(wordsOfSentence(clause)).length + any.length === 0 && !says(clause.words, 'any', 'each');
  const said = whoseSaid(clause.words);
  // "Any player" for "another player", or the other way round.
  const crossed = topic.who !== 'you' && said !== undefined && said !== 'you' && said !== topic.who && !hasStep;
  const shown = gist(clause.words);
  return wrong || crossed
    ? [mismatch(shown, `The text says "${quote(text, shown)}"; the effect works ${topic.english()}.`)]
    : [];
}

/** A bare ending is anyone's, and `{when}` is your own. */
export function endingFindings(subject: Subject, { topic, clause, words }: Anchor, { anchors }: Reading): Finding[] {
  // The turn in which a card is played is "this turn" and "your turn" alike.
  if (!hasPlayer(subject, topic.name) || topic.name === 'turn-end') return [];
  const from = clause.words.findIndex((word) => means(word, 'until', 'unless', 'when'));
  const last = clause.words.findLastIndex((word) => words.includes(word));
  const shown = clause.words.slice(Math.max(0, from), last + 1);
  const said = whoseSaid(shown);
  const forOthers = anchors.some((each) => each.topic.role === 'step' && each.topic.who !== 'you');
  if (said === undefined || said === topic.who) return [];
  const message = `The text says "${quote(subject.text, shown)}"; the effect lasts ${topic.english()}.`;
  if (from < 0 || (forOthers && topic.who === 'you')) return [doubt(shown, message)];
  return [mismatch(shown, message, { reeffect: endingInEffect(subject, topic, said) })];
}

function endingInEffect({ piece }: Subject, { path, name }: Claim, party: Party): Finding['reeffect'] {
  const written = valueAt(piece as Mapping, path);
  if (Array.isArray(written)) return undefined;
  const whose = { you: undefined, 'each-other': 'other', 'each-player': 'any', one: undefined }[party];
  const title = `Change the effect to \`{when: ${name}${whose ? `, whose: ${whose}` : ''}}\``;
  return typeof written === 'string'
    ? { title, changes: [{ path, value: { when: name, ...(whose && { whose }) } }] }
    : { title, changes: [{ path: [...path, 'whose'], value: whose }] };
}

/** "After" against `before`, and "before" against `when`. */
function sideFindings({ context, text }: Subject, { topic, clause }: Anchor, claims: Claim[]): Finding[] {
  const marksTime = own(context.vocabulary.wording.moments, topic.name)?.reads.startsWith('at ');
  if (topic.interrupts === undefined || marksTime) return [];
  const opposite = topic.interrupts ? /\b(after|following)\b/ : /\bbefore\b/;
  const side = clause.words.find((word) => means(word, 'when') && opposite.test(word.text));
  const early = !topic.interrupts && says(clause.words, 'would', 'about');
  if (!side && !early) return [];
  const shown = gist(clause.words);
  const works = topic.interrupts ? 'before it happens' : 'after it has happened';
  const message = `The text says "${quote(text, shown)}"; the effect works ${works}.`;
  // What undoes an event has to interrupt it, though to the players it comes afterwards.
  const undoes = claims.some(({ role, home, plain }) => role === 'step' && home === topic.home && !plain);
  return [side && !(topic.interrupts && undoes) ? mismatch(shown, message) : doubt(shown, message)];
}

/** The sorts of its event that an ability answers, or undefined if its conditions are too involved to tell. */
function sortsAnswered({ context }: Subject, trigger: Claim, sorts: Sorts, claims: Claim[]): string[] | undefined {
  const tests = claims.filter(({ role, home }) => role === 'if' && home === trigger.home);
  const [test, second] = tests.filter(({ name }) => name === factKey(context, sorts.fact));
  if (!test) return [sorts.is, sorts.otherwise];
  if (second || test.value === undefined || test.path.includes('effect')) return undefined;
  if (test.value === sorts.value) return [test.negated ? sorts.otherwise : sorts.is];
  return test.value === sorts.otherwise ? [test.negated ? sorts.is : sorts.otherwise] : undefined;
}

/** "When you win a battle" against a moment that takes in recoveries too. */
function sortFindings(subject: Subject, { topic, clause }: Anchor, claims: Claim[]): Finding[] {
  const { sorts } = own(subject.context.vocabulary.wording.moments, topic.name) ?? {};
  const answered = sorts && sortsAnswered(subject, topic, sorts, claims);
  if (!sorts || !answered) return [];
  const sentence = wordsOfSentence(clause);
  const named = [sorts.is, sorts.otherwise].filter((sort) => says(sentence, sort));
  const said = named.length > 0 ? named : [sorts.is, sorts.otherwise];
  if (said.join() === answered.join()) return [];
  const shown = gist(clause.words);
  const extent =
    answered.length > 1
      ? `both ${answered.map((sort) => sorts.reads[sort]).join(' and ')}`
      : `only ${sorts.reads[answered[0] ?? '']}`;
  const message = `The text says "${quote(subject.text, shown)}"; the effect works for ${extent}.`;
  // "A mission that is no battle" names the sort that it leaves out.
  return [(says(sentence, 'not', 'unless') ? doubt : mismatch)(shown, message)];
}

export function timingFindings(subject: Subject, anchor: Anchor, reading: Reading, claims: Claim[]): Finding[] {
  return [
    ...whoseFindings(subject, anchor, reading),
    ...sideFindings(subject, anchor, claims),
    ...sortFindings(subject, anchor, claims),
  ];
}
