// Where the words of a claim and the claim itself differ: how many, who, may or must.
import { own } from '../../core/data';
import { describeDeck } from '../../effects/english';
import type { Claim, Role } from '../claims/claim';
import { doubt, type Finding, gist, mismatch, quote } from '../finding';
import { flatMapped } from '../lists';
import { mayInEffect, type Subject } from '../mends';
import type { Anchor } from '../reading/anchors';
import { mayFor } from '../reading/parties';
import type { Reading } from '../reading/reading';
import { means, says, wordsOfAll, wordsOfSentence } from '../words/words';
import { repeatFindings } from './repeats';
import { amountFindings } from './wrong-amounts';
import { endingFindings, timingFindings } from './wrong-moments';
import { deciderFindings, holderFindings, whoFindings } from './wrong-players';

function mayFindings(subject: Subject, { topic, clause }: Anchor, { clauses, anchors }: Reading): Finding[] {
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
    const leading = wordsOfSentence(clause).filter(
      (word) =>
        word.clause === clause ||
        (word.start < (clause.words[0]?.start ?? 0) && !says(word.clause.words.slice(0, 1), 'if')),
    );
    const offered = says(leading, 'may', 'can', 'if-so') || says(wordsOfAll(loose), 'may');
    if (offered) return [];
    const shown = gist(clause.words);
    const message = `The text makes "${quote(subject.text, shown)}" a must; the effect lets the player decline.`;
    return [mismatch(shown, message, { reeffect: mayInEffect(subject, topic) })];
  }
  const may = mayFor(clause);
  if (!may) return [];
  const leave = own(subject.context.vocabulary.verbs, topic.verb ?? '')?.said?.permits?.split(' ') ?? [];
  if (
    topic.voluntary ||
    clause.words.some(({ text }) => leave.includes(text)) ||
    ['modify', 'set', 'reorder'].includes(topic.verb ?? '')
  ) {
    return [];
  }
  return [
    mismatch([may], `The text says "${may.text}"; the effect gives no choice.`, {
      reeffect: mayInEffect(subject, topic),
    }),
  ];
}

/** The deck that a step's clause names, if it is not the step's. */
export function wrongDeck({ text }: Subject, claim: Claim, { anchors }: Reading): Finding[] {
  if (claim.name !== 'deck') return [];
  const words = anchors.find(({ topic }) => topic === claim.of && topic.role === 'step')?.clause.words ?? [];
  const rival = words.find(
    (word, at) => means(word, 'DECK') && (!means(word, 'TOKEN') || means(words[at + 1], 'card', 'deck')),
  );
  if (!rival || says(words, ...claim.by)) return [];
  const deck = rival.senses.find((sense) => sense.startsWith('deck:'))?.slice('deck:'.length);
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

/** A detail that stands with another step, while that step's detail stands with its own: the two are swapped. */
function swapFindings({ text }: Subject, { topic, clause }: Anchor, { anchors }: Reading): Finding[] {
  const home = anchors.find((each) => each.topic === topic.of && each.topic.role === 'step')?.clause;
  if (!home || home.sentence === clause.sentence) return [];
  const rival = anchors.find(
    (each) => each.clause === home && each.topic.name === topic.name && each.topic.by.join() !== topic.by.join(),
  );
  if (!rival) return [];
  return [
    mismatch(rival.words, `The text says "${quote(text, rival.words)}"; the effect does that for ${topic.english()}.`),
  ];
}

type Check = (subject: Subject, anchor: Anchor, reading: Reading, claims: Claim[]) => Finding[];

const CHECKS: Record<Role, Check[]> = {
  step: [whoFindings, mayFindings, deciderFindings, denialFindings],
  cost: [holderFindings],
  if: [holderFindings],
  when: [timingFindings],
  until: [endingFindings],
  uses: [],
  detail: [swapFindings],
};

export function differences(subject: Subject, anchor: Anchor, reading: Reading, claims: Claim[]): Finding[] {
  if (anchor.clause.aside) return [];
  const found = [
    ...(repeatFindings(subject, anchor, reading, claims) ?? amountFindings(subject, anchor, claims)),
    ...flatMapped(CHECKS[anchor.topic.role], (check) => check(subject, anchor, reading, claims)),
  ];
  return anchor.topic.need === 'may' ? found.filter(({ code }) => code === 'text-mismatch') : found;
}
