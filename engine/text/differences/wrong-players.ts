// Whether a step is for the players that the text names, and a condition or a cost about them.
import { isMapping, own } from '../../core/data';
import { findFact } from '../../core/facts';
import { titled } from '../../core/words';
import type { Claim, Party } from '../claims/claim';
import { type Context, isNamed } from '../context';
import { doubt, type Finding, gist, mismatch, quote } from '../finding';
import { type Subject, whoInEffect } from '../mends';
import type { Anchor } from '../reading/anchors';
import { isSeveral, isYou, mayFor, partiesSaid, subjectBefore } from '../reading/parties';
import type { Reading } from '../reading/reading';
import { means, neighbour, opensWith, says, whoWords, wordsOfSentence } from '../words/words';
import { pointerAtTrigger, triggersOf } from './pointers';

const CONCERNED = 'the player who sets it off';
const PARTIES: Record<Party, string> = {
  you: 'you alone',
  'each-player': 'each player',
  'each-other': 'each other player',
  one: 'one chosen player',
};

function describeTarget({ context }: Subject, { who = 'you', target }: Claim): string {
  if (who === 'one' && target === 'event.player') return CONCERNED;
  return isNamed(context, 'player', target) ? titled(String(target)) : PARTIES[who];
}

/** Cancelling an event, or changing its numbers, is for its own player whoever does it. */
function isPersonal({ context }: Subject, { verb = '', name }: Claim): boolean {
  if (verb === 'add' || verb === 'set') return isNamed(context, 'player-counter', name) || isShipFact(context, name);
  return verb === 'modify' || own(context.vocabulary.verbs, verb)?.schema.properties?.who !== undefined;
}

function isShipFact(context: Context, name: string): boolean {
  const [player] = context.names.ids.get('player') ?? [];
  return findFact(context, `${player}.${name}`) !== undefined;
}

/** Undefined unless the text gives the step to whoever sets it off. */
function concernedFindings(subject: Subject, step: Anchor, reading: Reading, claims: Claim[]): Finding[] | undefined {
  const { topic } = step;
  const pointer = pointerAtTrigger(step, reading, claims);
  if (!pointer || !isPersonal(subject, topic)) return undefined;
  if (topic.target === 'event.player') return [];
  const watchesOthers = triggersOf(step, reading).some((each) => each.topic.who !== 'you');
  const isOwner = topic.target === undefined || topic.target === 'you';
  if (isOwner && (subject.onBoard || !watchesOthers)) return undefined;
  const message = `The text says "${quote(subject.text, [pointer])}", ${CONCERNED}; the effect is for ${describeTarget(subject, topic)}.`;
  // In "they take 1 damage and reload" the second verb may be an order to you.
  if (pointer.clause !== step.clause) return [doubt(gist(step.clause.words), message)];
  // A query may come down to that very player.
  if (!isOwner && claims.some(({ role, of }) => role === 'if' && of !== undefined)) return [doubt([pointer], message)];
  return [mismatch([pointer], message, { reeffect: whoInEffect(subject, topic, 'event.player') })];
}

/** "Every ship on this tile" against every ship anywhere. */
function nearnessFindings({ text }: Subject, { topic, clause }: Anchor, claims: Claim[]): Finding[] {
  const several = clause.words.find(isSeveral);
  if (!several) return [];
  const after = clause.words.filter(({ start }) => start > several.start);
  const [place] =
    /^(?:here|(?:on|in|at) (?:this|that|your|the same) (?:tile|hex|space))\b/.exec(
      after.map((word) => word.text).join(' '),
    ) ?? [];
  const narrowed = isMapping(topic.target) && claims.some(({ of }) => of === topic);
  const looped = claims.some(({ of }) => of?.name === 'each');
  if (!place || topic.who === 'you' || narrowed || looped) return [];
  const shown = [several, ...after.slice(0, place.split(' ').length)];
  return [
    mismatch(
      shown,
      `The text says "${quote(text, shown)}"; the effect is for ${PARTIES[topic.who ?? 'you']}, on any tile.`,
    ),
  ];
}

/** "When you land, each player ..." has one subject for the trigger and another for the step. */
function widensTrigger(step: Anchor, reading: Reading): boolean {
  const hasOwnSubject = ({ clause }: Anchor): boolean =>
    clause !== step.clause && (clause.words.some(isYou) || clause.players.some((word) => !means(word, 'they')));
  const several = step.clause.words.find(isSeveral);
  return (
    several !== undefined && !means(neighbour(several, -1), 'for') && triggersOf(step, reading).some(hasOwnSubject)
  );
}

/** Whether a player that the text names may be `you` all the same. */
function mayBeYou(subject: Subject, step: Anchor, reading: Reading, claims: Claim[]): boolean {
  const { topic, clause } = step;
  if (!topic.plain && claims.some((each) => each.role === 'when' && each.who !== 'you')) return true;
  if (widensTrigger(step, reading)) return false;
  // "Any ship that rests here" is whoever sets the ability off, and "to another player" may be where something goes.
  const trigger = reading.anchors.find((each) => each.topic.role === 'when' && each.clause.players.length > 0);
  const aboutOthers = [topic, ...claims].some(
    ({ also, role }) => (role === 'detail' || also === topic.also) && also?.includes('one-player'),
  );
  const goes = !topic.plain || claims.some(({ of, name }) => of === topic && name === 'place');
  return (
    subject.forAll ||
    trigger?.clause.sentence === clause.sentence ||
    ((subject.onBoard || (aboutOthers && goes)) && partiesSaid(clause, reading.clauses).has('one')) ||
    (subject.onBoard && says(wordsOfSentence(clause), 'here', 'this'))
  );
}

/** Whose hand throws a die is no matter, but how many are thrown is. */
function rollFindings(
  { text, forAll, onBoard }: Subject,
  { topic, clause }: Anchor,
  said: ReadonlySet<Party>,
): Finding[] | undefined {
  if (topic.verb !== 'roll') return undefined;
  const shown = gist(clause.words);
  if (topic.who === 'you') {
    const once = `The text says "${quote(text, shown)}"; the effect rolls once for all.`;
    if (said.has('you') || said.has('one')) return [];
    // On a tile or a power, "each ship" may be each that uses it.
    return onBoard || forAll ? undefined : [mismatch(shown, once)];
  }
  const message = `The text says "${quote(text, shown)}"; the effect rolls once for ${PARTIES[topic.who ?? 'you']}.`;
  return said.has(topic.who ?? 'you') ? [] : [doubt(shown, message)];
}

export function whoFindings(subject: Subject, step: Anchor, reading: Reading, claims: Claim[]): Finding[] {
  const { topic, clause } = step;
  const who = topic.who ?? 'you';
  const said = partiesSaid(clause, reading.clauses);
  const settled = concernedFindings(subject, step, reading, claims) ?? rollFindings(subject, step, said);
  if (settled) return settled;
  if (said.has(who)) return nearnessFindings(subject, step, claims);
  const sentence = wordsOfSentence(clause);
  const impersonal = !topic.plain && whoWords(sentence).length === 0 && !says(sentence, 'you', 'your');
  if ((who === 'you' && mayBeYou(subject, step, reading, claims)) || (who === 'each-player' && impersonal)) return [];
  const [meant = 'you'] = said;
  const named = clause.players;
  const words = named.length > 0 ? named : gist(clause.words);
  const opening =
    meant === 'you' ? `The text has "${quote(subject.text, words)}" for you alone` : `The text says ${PARTIES[meant]}`;
  const reeffect = whoInEffect(subject, topic, meant === 'one' ? 'chosen' : meant);
  return [mismatch(words, `${opening}; the effect is for ${describeTarget(subject, topic)}.`, { reeffect })];
}

/** `may` and `choose` ask you, once, whomever their steps are for. */
export function deciderFindings({ text, onBoard }: Subject, { topic, clause }: Anchor): Finding[] {
  if (topic.target === undefined || topic.who === 'you') return [];
  const may = topic.optional ? mayFor(clause) : undefined;
  const decider = may && subjectBefore(may);
  if (may && decider) {
    const shown = [decider, may];
    const isVisitor = onBoard && !isSeveral(decider);
    return isVisitor
      ? []
      : [mismatch(shown, `The text says "${quote(text, shown)}"; the effect lets only you decide.`)];
  }
  const [first] = wordsOfSentence(clause);
  if (!topic.ways || !first || !isSeveral(first) || !means(clause.words[0], 'or')) return [];
  const shown = clause.words.slice(0, 1);
  return clause.players.length > 0
    ? []
    : [doubt(shown, 'The text seems to give each player a choice; the effect has you choose once for all.')];
}

/** Whether a condition reads, or a cost is paid from, the facts of the player that the text names. */
export function holderFindings({ text, forAll, onBoard }: Subject, { topic, clause, words }: Anchor): Finding[] {
  const first = clause.words.find((word) => words.includes(word));
  if (!first || topic.who === undefined || topic.of) return [];
  const named = subjectBefore(first);
  if (topic.who === 'you' && !named) return [];
  const shown = gist(clause.words);
  const said = `The text says "${quote(text, shown)}"; the effect`;
  if (topic.who !== 'you') {
    const yours = clause.marked && opensWith(clause, 'you', 'your') && clause.players.length === 0;
    return yours ? [mismatch(shown, `${said} asks that of another player.`)] : [];
  }
  // On a tile or a power, "a ship" is whoever uses it.
  const mayBeUser = (onBoard || forAll) && !means(named, 'other-player', 'each-other');
  if (mayBeUser) return [];
  if (topic.role === 'cost') return [doubt(shown, `${said} has you ${topic.english()}.`)];
  const sure = opensWith(clause, 'if', 'unless') && !clause.words.some(isYou);
  return [(sure ? mismatch : doubt)(shown, `${said} asks if ${topic.english()}.`)];
}
