// A piece's text against its effect. Only a sentence that is understood to the last word can be a mismatch.

import { distinct } from '../core/data';
import type { Restated } from '../effects/wording';
import { type Claim, MOST_CLAIMS } from './claims/claim';
import { claimsOf } from './claims/claims';
import { branchFindings } from './differences/branches';
import { bearsOnOthers, isAmbiguous, isRegrouped } from './differences/caution';
import { differences, wrongDeck } from './differences/differences';
import { omission, pair } from './differences/gaps';
import { doubt, type Finding, mismatch, unreadable } from './finding';
import { flatMapped } from './lists';
import type { Subject } from './mends';
import { type Reading, read } from './reading/reading';
import type { Lexer } from './words/lexer';
import { addSense, means } from './words/words';

/** Several times what fits on a card. The search is quadratic in it. */
const LONGEST_TEXT = 2000;

function missingFrom({ anchors, extras }: Reading, claims: Claim[]): Claim[] {
  // "Once" alone means once a game, but another period is wrong.
  const otherPeriod = extras.some(({ topic }) => topic.name === 'period');
  const needed = ({ need, name, of }: Claim): boolean =>
    need !== 'may' || (otherPeriod && name === 'period' && of?.need === 'must');
  return claims.filter((claim) => needed(claim) && !anchors.some(({ topic }) => topic === claim));
}

export function restatedBy({ context, key, piece, within, text }: Subject): Restated[] {
  return context.vocabulary.wording.restated?.(within?.part ?? piece, text, key) ?? [];
}

/** Spaces take their place, so that offsets still fit the text. */
export function without(text: string, restated: Restated[]): string {
  return restated.reduce(
    (left, { start, end }) => left.slice(0, start) + ' '.repeat(end - start) + left.slice(end),
    text,
  );
}

export function compare(subject: Subject): Finding[] {
  const restated = restatedBy(subject);
  if (restated.length === 0) return compareWords(subject, subject.text);
  const rest = without(subject.text, restated);
  const wrongs = restated.flatMap((each) => (each.wrong ? mismatch([each], each.wrong) : []));
  return [...wrongs, ...compareWords(subject, rest)].sort((a, b) => a.start - b.start);
}

/** In a token's own text, "this token" is its name. */
function lexerFor({ context, key, id }: Subject): Lexer {
  if (key !== 'tokens') return context.lex;
  return (text) => {
    const words = context.lex(text);
    for (const [at, word] of words.entries()) {
      const before = words[at - 1];
      if (!before || !/\bthis$/.test(before.text) || !means(word, 'token', 'marker')) continue;
      // "On this token" only says where.
      if (means(words[at - 2], 'on', 'onto', 'over', 'at', 'from', 'to', 'touch')) continue;
      addSense(word, `token:${id}`);
      // "Discard this" was taken for the playing of a card.
      before.senses = context.lex(before.text.split(' ')[0] ?? '')[0]?.senses ?? [];
    }
    return words;
  };
}

function compareWords(subject: Subject, words: string): Finding[] {
  const { context, id, piece, text } = subject;
  const whole = (why: string): Finding[] => [
    doubt(
      [{ start: 0, end: text.trimEnd().length }],
      `${why}, so it is not checked. Reword it, or check it yourself and waive it.`,
    ),
  ];
  const claims = claimsOf(context, id, piece);
  if (text.length > LONGEST_TEXT || claims.length > MOST_CLAIMS) return whole('This text or its effect is very long');
  const reading = read(context, words, claims, undefined, lexerFor(subject));
  const { clauses, anchors, extras, strays } = reading;
  if (words === text && anchors.length === 0 && clauses.every(({ aside }) => aside)) {
    return whole('This text has no words outside brackets');
  }

  const missing = missingFrom(reading, claims);
  const ambiguous = extras.filter((extra) => isAmbiguous(extra, reading, missing));
  const unread = distinct([...strays, ...ambiguous].map(({ clause }) => clause.sentence));
  const doubts = unread.map((sentence) =>
    unreadable(
      text,
      sentence,
      strays.filter(({ clause }) => clause.sentence === sentence),
    ),
  );
  if (unread.some(bearsOnOthers)) return doubts;

  const decks = new Map(
    flatMapped(claims, (claim) => wrongDeck(subject, claim, reading).map((found) => [claim, found] as const)),
  );
  const { findings, left, unpaired } = pair(
    text,
    reading,
    extras.filter(({ topic }) => topic.name !== 'deck' || decks.size === 0),
    missing.filter((claim) => !decks.has(claim)),
  );
  const found = [
    ...decks.values(),
    ...flatMapped(anchors, (anchor) => differences(subject, anchor, reading, claims)),
    ...branchFindings(text, reading, claims),
    ...findings,
  ].filter((finding) => !doubts.some(({ start, end }) => finding.start < end && start < finding.end));
  // Whatever is in doubt may be saying the very thing that seems to be left out.
  if (doubts.length === 0 && found.every(({ code }) => code === 'text-mismatch')) {
    found.push(...left.filter(({ of }) => !of || !left.includes(of)).map((claim) => omission(subject, claim, reading)));
  }
  // Something unusual left out here and something added there is likelier one thing put another way.
  const tangled = doubts.length === 0 && unpaired > 0 && left.some(({ plain, role }) => !plain || role !== 'step');
  if (found.length > 0 && (tangled || isRegrouped(reading, missing))) {
    return whole('Orrery cannot follow how this text is put together');
  }
  return [...found, ...doubts].sort((a, b) => a.start - b.start);
}
