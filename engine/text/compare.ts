// A piece's text against its effect. Only a sentence that is understood to the last word can be a mismatch.
import { distinct } from '../core/data';
import { capitalised, joined } from '../core/words';
import { type Anchor, hasAny } from './anchors';
import { branchFindings } from './branches';
import type { Claim, Role, Topic } from './claim';
import { claimsOf } from './claims';
import { FILLER_SENSES } from './context';
import { differences, wrongDeck } from './differences';
import { doubt, type Finding, gist, mismatch, quote, rangeOf } from './finding';
import { addedToText, removedFromEffect, type Subject } from './mends';
import { WHO } from './parties';
import { type Reading, read, sensesOf } from './reading';
import { type Clause, means, says, type Word, wordsOfSentence } from './words';

/** Several times what fits on a card. The search is quadratic in both. */
const LONGEST_TEXT = 2000;
const MOST_CLAIMS = 120;

const NOUNS: Record<Role, string> = {
  step: 'step',
  cost: 'cost',
  if: 'condition',
  when: 'timing',
  until: 'duration',
  uses: 'limit',
  detail: 'detail',
};

/** The words to underline: a whole clause, or the few that make a detail. */
function shownFor({ topic, clause, words }: Anchor<Topic>, { anchors, extras }: Reading): Word[] {
  const shared = [...anchors, ...extras].some(
    (each) => each.clause === clause && each.topic !== topic && each.topic.role !== 'detail',
  );
  return topic.role === 'detail' || shared ? words : gist(clause.words);
}

/** Whether words taken for an extra claim might be a way of making a missing one. */
function mightMean({ topic, clause }: Anchor<Topic>, claim: Claim): boolean {
  if (topic.role === 'step' && claim.role === 'step' && !topic.plain && !claim.plain && topic.verb !== claim.verb)
    return true;
  if (claim.role === topic.role && (claim.role !== 'step' || (claim.plain && topic.plain))) return false;
  const senses = sensesOf({ ...claim, also: claim.plain ? '' : claim.also }).filter(
    (sense) => !FILLER_SENSES.has(sense),
  );
  return (
    claim.role !== 'detail' && clause.words.some((word) => !means(word, 'VERB', 'more', 'less') && hasAny(word, senses))
  );
}

/** Whether the text may have split one step in two, or joined two in one: "1, plus 2 more on a moon". */
function isRegrouped({ anchors, extras }: Reading, missing: Claim[]): boolean {
  const steps = anchors.filter(({ topic }) => topic.role === 'step');
  const kin = (topic: Topic): Anchor[] =>
    steps.filter((each) => each.topic !== topic && each.topic.name === topic.name);
  const adds = ({ topic, clause, number }: Anchor<Topic>): boolean =>
    says(clause.words, 'more', 'also', 'again') &&
    kin(topic).some(
      (each) =>
        each.number?.count?.value !== each.topic.amount?.value ||
        number?.count?.value !== (topic as Claim).amount?.value,
    );
  return (
    [...steps, ...extras].some(adds) ||
    extras.some(({ topic }) =>
      kin(topic).some(
        (each) =>
          each.topic.who === 'each-player' ||
          anchors.some((other) => other.topic.of === each.topic && other.topic.name === 'source'),
      ),
    ) ||
    missing.some((claim) =>
      kin(claim).some(
        ({ topic, number, clause }) =>
          number?.count?.value === Number(topic.amount?.value) + Number(claim.amount?.value) ||
          (topic.who !== claim.who && says(clause.words, 'each', 'both', 'each-player', 'and')),
      ),
    )
  );
}

function unreadable(text: string, sentence: Clause[], strays: Word[]): Finding {
  const words = distinct(strays.map((word) => `"${quote(text, [word])}"`)).slice(0, 3);
  const reason =
    words.length > 0
      ? `Orrery cannot tell what ${joined(words)} ${words.length > 1 ? 'do' : 'does'} here`
      : 'Orrery cannot follow how this is put';
  return doubt(
    sentence.flatMap((clause) => clause.words),
    `${reason}, so this sentence is not checked. Reword it, or check it yourself and waive it.`,
  );
}

function extraFindings(text: string, reading: Reading, missing: Claim[], decks: Finding[]): Finding[] {
  const { extras } = reading;
  return extras.flatMap((extra): Finding[] => {
    const { role, name } = extra.topic;
    const shown = shownFor(extra, reading);
    const said = `The text says "${quote(text, shown)}"`;
    const swallowed =
      role === 'detail' &&
      extras.some((each) => each.topic.role !== 'detail' && each.clause.sentence === extra.clause.sentence);
    const partner = swallowed
      ? undefined
      : missing.find((claim) => claim.role === role && (role !== 'detail' || claim.name === name));
    if (partner) {
      // The partner's own details go with it.
      for (const claim of missing.filter((each) => each === partner || each.of === partner))
        missing.splice(missing.indexOf(claim), 1);
      const english = partner.english();
      const does = {
        step: `would ${english}`,
        cost: `has you ${english}`,
        if: `asks if ${english}`,
        when: `works ${english}`,
        until: `lasts ${english}`,
      }[role as string];
      return [mismatch(shown, `${said}; the effect ${does ?? `has ${english}`}.`)];
    }
    if (swallowed || (name === 'deck' && decks.some(({ start }) => start === shown[0]?.start))) return [];
    if (role === 'detail' && name !== 'reach') return [unreadable(text, extra.clause.sentence, extra.words)];
    return [mismatch(shown, `${said}; the effect has no such ${role === 'detail' ? 'limit' : NOUNS[role]}.`)];
  });
}

/** Whether a word that makes no other claim might be making this one. */
function mightBeSaid(claim: Claim, { clauses, anchors, extras }: Reading): boolean {
  if (
    anchors.some(
      ({ topic, words }) =>
        topic.of === claim &&
        topic.name === 'deck' &&
        !anchors.some(
          (each) => each.topic !== topic && each.clause === words[0]?.clause && each.topic.verb === claim.verb,
        ),
    )
  )
    return true;
  const used = new Set([...anchors, ...extras].flatMap(({ words }) => words));
  const idle = clauses
    .flatMap(({ words }) => words)
    .filter((word) => !used.has(word) && !hasAny(word, [...FILLER_SENSES]));
  const senses = sensesOf({ ...claim, also: '' });
  if (
    claim.role === 'uses' &&
    says(
      clauses.flatMap(({ words }) => words),
      'each-turn',
      'each-round',
      'game',
      'campaign',
    )
  )
    return true;
  const open = claim.role === 'step' ? !claim.plain : claim.role === 'when' || claim.role === 'until';
  return idle.some(
    (word) =>
      (hasAny(word, senses) && !(claim.plain && means(word, 'VERB', 'more'))) ||
      (open && means(word, 'VERB', 'instead', 'not')) ||
      (word.aside && word.count?.value === claim.amount?.value && word.count),
  );
}

function missingFinding(subject: Subject, claim: Claim, reading: Reading): Finding {
  const { clauses, anchors } = reading;
  const home = anchors.find(({ topic }) => topic === claim.of)?.clause;
  const shown = home ? gist(home.words) : clauses.flatMap(({ words }) => words);
  const range = shown.length > 0 ? shown : [{ start: 0, end: subject.text.length }];
  const english = `${claim.role === 'if' ? 'if ' : ''}${claim.english()}`;
  if (claim.need === 'should' || mightBeSaid(claim, reading)) {
    return doubt(
      range,
      `Orrery cannot find where the text says "${english}". Say it more plainly, or check it yourself and waive it.`,
    );
  }
  if (claim.name === 'nothing')
    return mismatch(range, 'The text says that something happens; the effect has an empty list of steps.');
  const mends = { retext: addedToText(subject, claim), reeffect: removedFromEffect(claim) };
  return mismatch(range, `The text leaves out a ${NOUNS[claim.role]} of the effect: "${capitalised(english)}".`, mends);
}

export function compare(subject: Subject): Finding[] {
  const { context, id, piece, text } = subject;
  const claims = claimsOf(context, id, piece);
  if (text.length > LONGEST_TEXT || claims.length > MOST_CLAIMS) {
    return [
      doubt(
        [{ start: 0, end: text.length }],
        'This is too long for Orrery to check. Split it, or check it yourself and waive it.',
      ),
    ];
  }
  const reading = read(context, text, claims);
  const { clauses, anchors, extras, strays } = reading;
  if (clauses.every(({ aside }) => aside) && anchors.length === 0)
    return [{ ...unreadable(text, [], []), start: 0, end: text.length }];
  const missing = claims.filter((claim) => claim.need !== 'may' && !anchors.some(({ topic }) => topic === claim));
  // "When you lose a battle" may only say what a setting is about.
  const glosses = ({ topic, clause }: Anchor<Topic>): boolean =>
    (topic.role === 'when' || topic.role === 'cost') &&
    anchors.some((each) => each.topic.verb === 'modify' && each.clause.sentence === clause.sentence);
  const ambiguous = extras.filter((extra) => glosses(extra) || missing.some((claim) => mightMean(extra, claim)));
  const unread = distinct([...strays, ...ambiguous].map(({ clause }) => clause.sentence));
  // "Once" alone means once a game, but another period is wrong.
  const periods = extras.some(({ topic }) => topic.name === 'period')
    ? claims.filter(
        (claim) =>
          claim.name === 'period' &&
          claim.need === 'may' &&
          claim.of?.need === 'must' &&
          !anchors.some(({ topic }) => topic === claim),
      )
    : [];
  const left = [...missing.filter((claim) => wrongDeck(subject, claim, reading).length === 0), ...periods];
  const decks = claims.flatMap((claim) => wrongDeck(subject, claim, reading));
  const found = [
    ...decks,
    ...anchors.flatMap((anchor) => differences(subject, anchor, reading, claims)),
    ...branchFindings(text, reading, claims),
    ...extraFindings(text, reading, left, decks),
  ];
  const doubts = unread.map((sentence) =>
    unreadable(
      text,
      sentence,
      strays.filter(({ clause }) => clause.sentence === sentence),
    ),
  );
  // "Do this twice" or "so does everyone else" changes what the other sentences mean.
  const reaches = unread.some(
    ([clause]) =>
      clause &&
      wordsOfSentence(clause).some(
        (word) => (word.count && !word.count.soft) || means(word, ...WHO, 'may', 'retake', 'instead', 'same'),
      ),
  );
  const certain = found.filter(
    (finding) => !reaches && !doubts.some(({ start, end }) => finding.start < end && start < finding.end),
  );
  if (unread.length === 0 && certain.every(({ code }) => code === 'text-mismatch')) {
    certain.push(
      ...left.filter(({ of }) => !of || !left.includes(of)).map((claim) => missingFinding(subject, claim, reading)),
    );
  }
  // Something left out here and something else added there is likelier one thing put another way.
  const tangled =
    left.some(({ plain, role }) => !plain || role !== 'step') &&
    extras.filter(({ topic }) => topic.role !== 'detail').length >
      missing.filter((claim) => !left.includes(claim) && claim.role !== 'detail').length;
  const [first] = clauses;
  if (first && certain.length > 0 && ((tangled && unread.length === 0) || isRegrouped(reading, missing)))
    return [{ ...unreadable(text, first.sentence, []), ...rangeOf(clauses.flatMap(({ words }) => words)) }];
  return [...certain, ...doubts].sort((a, b) => a.start - b.start);
}
