// Whether a step is for the players that the text names, and a trigger set off by them.
import { own } from '../core/data';
import type { Anchor } from './anchors';
import type { Claim, Party } from './claim';
import { type Finding, gist, mismatch, quote } from './finding';
import { type Subject, whoInEffect } from './mends';
import { partiesSaid, whoWords } from './parties';
import type { Reading } from './reading';
import { says, type Word, wordsOfSentence } from './words';

const PARTIES: Record<Party, string> = {
  you: 'you alone',
  'each-player': 'each player',
  'each-other': 'each other player',
  one: 'one chosen player',
};

export function whoFindings(
  subject: Subject,
  { topic, clause }: Anchor,
  { clauses, anchors }: Reading,
  claims: Claim[],
): Finding[] {
  const who = topic.who ?? 'you';
  const said = partiesSaid(clause, clauses);
  const named = whoWords(clause.words);
  const sentence = wordsOfSentence(clause);
  // "Any ship that rests here" is whoever sets the ability off, and "to another player" may be where something goes.
  const triggers = anchors.filter((each) => each.topic.role === 'when' && whoWords(each.clause.words).length > 0);
  const aboutOthers = [topic, ...claims].some(
    ({ also, role }) => (role === 'detail' || also === topic.also) && also?.includes('one-player'),
  );
  const goes = !topic.plain || claims.some(({ of, name }) => of === topic && name === 'place');
  const answers = !topic.plain && claims.some((each) => each.role === 'when' && each.who !== 'you');
  const visitor =
    answers ||
    subject.key === 'powers' ||
    (triggers.length > 0 && triggers[0]?.clause.sentence === clause.sentence) ||
    ((subject.onBoard || (aboutOthers && goes)) && said.has('one')) ||
    (subject.onBoard && says(sentence, 'here', 'this'));
  const impersonal = !topic.plain && whoWords(sentence).length === 0 && !says(sentence, 'you', 'your');
  if (said.has(who) || (who === 'you' && visitor) || (who === 'each-player' && impersonal)) return [];
  const [meant = 'you'] = said;
  const words = named.length > 0 ? named : gist(clause.words);
  const opening =
    meant === 'you' ? `The text has "${quote(subject.text, words)}" for you alone` : `The text says ${PARTIES[meant]}`;
  return [
    mismatch(words, `${opening}; the effect is for ${PARTIES[who]}.`, { reeffect: whoInEffect(subject, topic, meant) }),
  ];
}

export function whoseFindings(
  { context, text, onBoard }: Subject,
  { topic, clause, words }: Anchor,
  { anchors }: Reading,
): Finding[] {
  const { moments, periods } = context.vocabulary;
  if (!own(periods, topic.name) && !own(moments, topic.name)?.data.player) return [];
  const shared = anchors.some(
    (each) => each.topic.home === topic.home && each.topic.role === 'step' && each.topic.who !== 'you',
  );
  const any = clause.words.filter(
    (word, at) =>
      word.text === 'any' &&
      words.includes(clause.words[at + 1] as Word) &&
      topic.path[0] === 'play' &&
      own(periods, topic.name),
  );
  const others = [...whoWords(clause.words), ...any];
  const yours =
    clause.words.some(({ text: word }) => /^(you|your|own)\b/.test(word)) ||
    words.some(({ text: word }) => /\byour\b/.test(word));
  const wrong =
    topic.who === 'you'
      ? others.length > 0 && !onBoard && !shared && !yours
      : yours && whoWords(wordsOfSentence(clause)).length + any.length === 0 && !says(clause.words, 'any', 'each');
  const shown = gist(clause.words);
  return wrong ? [mismatch(shown, `The text says "${quote(text, shown)}"; the effect works ${topic.english()}.`)] : [];
}
