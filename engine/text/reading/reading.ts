// Accounts for every word of a text: it makes one of the effect's claims, makes another, or is not understood.

import type { Claim, Topic } from '../claims/claim';
import type { Context } from '../context';
import { clausesIn } from '../words/clauses';
import type { Lexer } from '../words/lexer';
import { type Clause, concedes, hasAny, type Word, wordsOfAll } from '../words/words';
import { rangeAgreement } from './amounts';
import { type Anchor, anchorInOrderOfFit, type Uses } from './anchors';
import { Excuses } from './excuses';
import { extrasIn } from './extras';
import { partiesSaid } from './parties';

export interface Reading {
  clauses: Clause[];
  /** In the order of the text. A condition can be there twice, once for each branch. */
  anchors: Anchor[];
  /** What the text claims and the effect does not. */
  extras: Anchor<Topic>[];
  /** The words that are not understood. */
  strays: Word[];
}

/** A claim is likeliest near its own kin: its step, its player, its deck, its ability. */
function kinship({ topic, clause }: Anchor, claims: Claim[], anchors: Anchor[], clauses: Clause[]): number {
  const home = anchors.find((each) => each.topic === topic.of)?.clause;
  const named = claims.filter(
    ({ of, by }) => of === topic && by[0]?.includes(':') && clause.words.some((word) => hasAny(word, by)),
  );
  return (
    (home === clause ? 2 : home?.sentence === clause.sentence ? 1 : 0) +
    (topic.role === 'step' && partiesSaid(clause, clauses).has(topic.who ?? 'you') ? 1.5 : 0) +
    2 * named.length +
    (anchors.some((each) => each.clause.sentence === clause.sentence && each.topic.home === topic.home) ? 0.3 : 0)
  );
}

/** "On 1 to 3 ...; on 4 to 6 ..." names one test twice. */
function isSecondMention({ topic, number, words, clause }: Anchor, uses: Uses): boolean {
  const isDie = topic.domain?.low === 1;
  const stated = clause.marked || !topic.holds || isDie || (!topic.plain && number !== undefined);
  return stated && words.every((word) => !uses.has(word)) && rangeAgreement(topic, number) !== 0;
}

function anchorClaims(claims: Claim[], clauses: Clause[], uses: Uses): Anchor[] {
  const anchors: Anchor[] = [];
  // What must be said has first pick of the words, and a claim comes before its details.
  for (const round of [0, 1, 2, 3]) {
    const due = claims.filter(({ role, need }) => Number(role === 'detail') + 2 * Number(need === 'may') === round);
    anchorInOrderOfFit(anchors, due, clauses, uses, (each) => kinship(each, claims, anchors, clauses));
  }
  const tests = anchors.map(({ topic }) => topic).filter(({ role, plain, holds }) => role === 'if' && (plain || holds));
  anchorInOrderOfFit(anchors, tests, clauses, uses, (each) => (isSecondMention(each, uses) ? 0 : -Infinity), true);
  return anchors;
}

/** `topics` are what it may claim besides, which is by default anything in the game. */
export function read(
  context: Context,
  text: string,
  claims: Claim[],
  topics?: Topic[],
  lex: Lexer = context.lex,
): Reading {
  const clauses = clausesIn(lex, context.units, text);
  const uses: Uses = new Map();
  const anchors = anchorClaims(claims, clauses, uses);
  const excuses = new Excuses(claims, [...anchors]);
  const isExplained = (word: Word): boolean => uses.has(word) || excuses.covers(word);
  const extras = extrasIn(context, topics, clauses, anchors, uses, isExplained);
  for (const extra of extras) excuses.addExtra(extra);
  const inOrder = (a: Anchor<Topic>, b: Anchor<Topic>): number => clauses.indexOf(a.clause) - clauses.indexOf(b.clause);
  const strays = wordsOfAll(clauses).filter((word) => !isExplained(word));
  // What follows "even if" must be understood, but it claims nothing.
  const claimed = extras.filter(({ topic, clause }) => topic.role === 'step' || !concedes(clause));
  return { clauses, anchors: anchors.sort(inOrder), extras: claimed.sort(inOrder), strays };
}
