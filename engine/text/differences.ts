// Where the words of a claim and the claim itself differ: how many, who, may or must.
import { own } from '../core/data';
import { describeDeck, thirdPerson } from '../effects/english';
import { amountAgrees, rangeAgreement } from './amounts';
import type { Anchor } from './anchors';
import type { Claim, Party } from './claim';
import type { Context } from './context';
import { doubt, type Finding, gist, mismatch, quote } from './finding';
import { amountInEffect, amountInText, mayInEffect, type Subject, whoInEffect } from './mends';
import { mayFor, partiesSaid, whoWords } from './parties';
import type { Reading } from './reading';
import { means, says, type Word, wordsOfSentence } from './words';

/** "repairs 3", to follow "the effect". */
function doing(context: Context, claim: Claim): string {
  const english = claim.english();
  const said = own(context.vocabulary.verbs, claim.verb ?? '')?.said;
  const [, verb, amount] = /^(?:have .*? player(?: of your choice)? )?(\w+) (\d+) /.exec(english) ?? [];
  if (claim.role === 'cost') return english.replace('pay', 'costs');
  if (claim.role !== 'step') return `has "${english}"`;
  return amount && verb ? `${said?.does ?? thirdPerson(verb)} ${amount}` : thirdPerson(english);
}

function amountFindings(subject: Subject, anchor: Anchor, claims: Claim[]): Finding[] {
  const { context, text } = subject;
  const { topic, number, words, clause } = anchor;
  const shown = number ? [number, ...(number.count?.units ?? [])] : gist(clause.words);
  if (topic.holds) {
    // In a chain of tests on one fact, a branch's range is set by its neighbours too.
    const edges = claims.flatMap(({ name, holds }) =>
      name === topic.name && holds ? [holds.low, holds.high + 1] : [],
    );
    const { low = 1, high = Infinity } = number?.count ?? {};
    const fits = (edge: number): boolean =>
      edges.includes(edge) ||
      edge <= Number(topic.domain?.low) ||
      edge > Number(topic.domain?.high) ||
      !Number.isFinite(edge);
    if (rangeAgreement(topic, number) !== 0 || (edges.length > 2 && fits(low) && fits(high + 1))) return [];
    const message = `The text says "${quote(text, shown)}"; the effect asks if ${topic.english()}.`;
    return [number ? mismatch(shown, message) : doubt(shown, message)];
  }
  if (!topic.amount) return [];
  if (!number) {
    const plural = words.some(
      (word) => /[^s]s$/.test(word.text) && topic.unit?.split('|').some((unit) => means(word, unit)),
    );
    const usual =
      topic.verb === 'roll'
        ? topic.amount.value === 6
        : topic.name === 'die' || (Math.abs(topic.amount.value) === 1 && !plural);
    const worked = claims.some(({ of, name }) => of === topic && name === 'source');
    return usual || worked || !topic.unit
      ? []
      : [doubt(shown, `The text gives no number here; the effect ${doing(context, topic)}.`)];
  }
  if (amountAgrees(topic, number)) return [];
  const mends = { retext: amountInText(subject, topic, number), reeffect: amountInEffect(subject, topic, number) };
  const said =
    topic.amount.change || topic.role === 'uses' ? `"${quote(text, gist(number.clause.words))}"` : quote(text, shown);
  return [mismatch(shown, `The text says ${said}; the effect ${doing(context, topic)}.`, mends)];
}

const PARTIES: Record<Party, string> = {
  you: 'you alone',
  'each-player': 'each player',
  'each-other': 'each other player',
  one: 'one chosen player',
};

function whoFindings(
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

function whoseFindings(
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

function mayFindings(subject: Subject, { topic, clause }: Anchor, { clauses, anchors }: Reading): Finding[] {
  const sentence = wordsOfSentence(clause);
  if (topic.optional) {
    // Another step's "may" counts only if it comes first, or that step is optional too.
    const loose = clauses.filter(
      (each) =>
        !anchors.some(
          (anchor) =>
            anchor.clause === each &&
            (anchor.topic.role === 'cost' || (anchor.topic.role === 'step' && !anchor.topic.optional)),
        ),
    );
    const leading = sentence.filter(
      (word) =>
        word.clause === clause ||
        (word.start < (clause.words[0]?.start ?? 0) && !says(word.clause.words.slice(0, 1), 'if')),
    );
    const shown = gist(clause.words);
    const offered =
      says(leading, 'may', 'can', 'if-so') ||
      says(
        loose.flatMap(({ words }) => words),
        'may',
      );
    const message = `The text makes "${quote(subject.text, shown)}" a must; the effect lets the player decline.`;
    return offered ? [] : [mismatch(shown, message, { reeffect: mayInEffect(subject, topic) })];
  }
  const may = mayFor(clause);
  const leave = own(subject.context.vocabulary.verbs, topic.verb ?? '')?.said?.permits?.split(' ') ?? [];
  if (
    !may ||
    topic.voluntary ||
    clause.words.some(({ text }) => leave.includes(text)) ||
    ['modify', 'set', 'reorder'].includes(topic.verb ?? '')
  )
    return [];
  return [
    mismatch([may], `The text says "${may.text}"; the effect gives no choice.`, {
      reeffect: mayInEffect(subject, topic),
    }),
  ];
}

/** The deck that a step's clause names, if it is not the step's. */
export function wrongDeck({ text }: Subject, claim: Claim, { anchors }: Reading): Finding[] {
  const words =
    claim.name === 'deck'
      ? (anchors.find(({ topic }) => topic === claim.of && topic.role === 'step')?.clause.words ?? [])
      : [];
  const rival = words.find(
    (word, at) => means(word, 'DECK') && (!means(word, 'TOKEN') || means(words[at + 1], 'card', 'deck')),
  );
  if (!rival || says(words, ...claim.by)) return [];
  const deck = [...rival.senses].find((sense) => sense.startsWith('deck:'))?.slice('deck:'.length);
  const name = describeDeck(claim.by.join().slice('deck:'.length));
  const before = text.slice(0, rival.start).replace(/\b(a)n? $/i, `$1${/^[aeiou]/.test(name) ? 'n' : ''} `);
  return [
    mismatch([rival], `The text says "${quote(text, [rival])}"; the effect uses ${claim.english()}.`, {
      retext: { title: `Change the text to "${name}"`, text: before + name + text.slice(rival.end) },
      reeffect:
        claim.path.at(-1) === 'deck'
          ? { title: `Change the effect to \`${deck}\``, changes: [{ path: claim.path, value: deck }] }
          : undefined,
    }),
  ];
}

function denialFindings({ text }: Subject, { topic, clause }: Anchor): Finding[] {
  if (!topic.negated || says(wordsOfSentence(clause), 'not', 'cancel', 'false', 'off')) return [];
  const shown = gist(clause.words);
  return [doubt(shown, `The text says "${quote(text, shown)}"; the effect would ${topic.english()}.`)];
}

export function differences(subject: Subject, anchor: Anchor, reading: Reading, claims: Claim[]): Finding[] {
  const { role } = anchor.topic;
  if (anchor.clause.aside) return [];
  const found = [
    ...amountFindings(subject, anchor, claims),
    ...(role === 'step'
      ? [
          ...whoFindings(subject, anchor, reading, claims),
          ...mayFindings(subject, anchor, reading),
          ...denialFindings(subject, anchor),
        ]
      : []),
    ...(role === 'when' ? whoseFindings(subject, anchor, reading) : []),
  ];
  return anchor.topic.need === 'may' ? found.filter(({ code }) => code === 'text-mismatch') : found;
}
