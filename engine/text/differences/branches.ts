// Whether each step hangs on the right side of its condition.

import type { Claim, Test } from '../claims/claim';
import { type Finding, gist, mismatch, quote } from '../finding';
import { flatMapped } from '../lists';
import { rangeAgreement } from '../reading/amounts';
import type { Anchor } from '../reading/anchors';
import { governorOf, leadOf, polarityOf } from '../reading/governors';
import type { Reading } from '../reading/reading';
import { means, says, wordsOfAll } from '../words/words';
import { choiceFindings } from './choices';

function agreementOf(anchor: Anchor): number {
  return polarityOf(anchor) * rangeAgreement(anchor.topic, anchor.number) * (anchor.topic.negated ? -1 : 1);
}

function conditionFindings(text: string, { anchors, clauses }: Reading, tests: Test[]): Finding[] {
  if (tests.length === 0) return [];
  const steps = anchors.filter(({ topic, clause }) => topic.role === 'step' && !clause.aside);
  const testOf = ({ topic }: Anchor): Test | undefined => tests.find(({ parts }) => parts.includes(topic));
  const conditions = anchors.filter((anchor) => testOf(anchor) && !anchor.clause.aside && anchor.topic.need !== 'may');
  const several = new Set(conditions.map(testOf)).size > 1;
  const governors = steps.map(({ clause }) => governorOf(clause, conditions, steps, clauses));
  return flatMapped(steps, ({ topic, clause }, index): Finding[] => {
    const words = gist(clause.words);
    const { condition, otherwise } = governors[index] ?? {};
    const said = (test: Test, holds: boolean): string =>
      `${holds ? 'if' : 'unless'} ${test.parts.map((part) => `${part.role === 'cost' ? 'you ' : ''}${part.english()}`).join(` ${test.joint ?? 'and'} `)}`;
    if (!condition) {
      const [guard] = topic.guards ?? [];
      const mention = governors.find((each) => each && testOf(each.condition) === guard?.test)?.condition;
      const hinted = clauses.some((each) => says(each.words, 'instead', 'otherwise', 'if-so'));
      if (!guard || !mention?.topic.plain || hinted || mention.clause.sentence === clause.sentence) return [];
      const follows = guard.holds && clauses.indexOf(clause) > clauses.indexOf(mention.clause);
      return follows
        ? []
        : [
            mismatch(
              words,
              `The text always has "${quote(text, words)}"; the effect does that only ${said(guard.test, guard.holds)}.`,
            ),
          ];
    }
    const test = testOf(condition) as Test;
    const guard = topic.guards?.find((each) => each.test === test);
    const sign = agreementOf(condition) * (otherwise ? -1 : 1);
    const explicit =
      condition.topic.role === 'if' && (condition.topic.plain || says(condition.clause.words, 'if', 'unless', 'until'));
    // In "if your weapons or your shields are at zero" the first noun has no number of its own.
    const { sentence } = condition.clause;
    const shares =
      condition.topic.holds &&
      !condition.number &&
      says(sentence[sentence.indexOf(condition.clause) + 1]?.words.slice(0, 1) ?? [], 'or', 'and');
    if (
      sign === 0 ||
      shares ||
      (otherwise && several) ||
      (!explicit && (condition.clause === clause || condition.topic.role === 'if')) ||
      (!topic.plain && !condition.topic.holds && !condition.topic.plain)
    ) {
      return [];
    }
    if (guard) {
      return guard.holds === sign > 0
        ? []
        : [
            mismatch(
              words,
              `The text has "${quote(text, words)}" the other way round; the effect does that ${said(test, guard.holds)}.`,
            ),
          ];
    }
    const free = explicit && condition.topic.plain && !topic.guards?.length && topic.plain;
    return free
      ? [mismatch(words, `The text makes "${quote(text, words)}" depend on a condition; the effect always does it.`)]
      : [];
  });
}

/** "A and B" for "A or B" in a condition, or one part denied and the other not. */
function jointFindings(text: string, { anchors, clauses }: Reading, tests: Test[]): Finding[] {
  return flatMapped(tests, ({ parts, joint }) => {
    const [first, second] = anchors.filter(
      ({ topic, clause }) => parts.includes(topic) && topic.plain && !clause.aside,
    );
    if (!joint || !first || !second || first.topic === second.topic || leadOf(second.clause) !== leadOf(first.clause)) {
      return [];
    }
    const words = wordsOfAll(clauses.slice(clauses.indexOf(first.clause), clauses.indexOf(second.clause) + 1));
    const [link] = second.clause.words;
    const signs = [first, second].map(agreementOf);
    const wrong =
      means(link, joint === 'and' ? 'or' : 'and') &&
      signs.every((sign) => sign > 0) &&
      !says(words, 'unless') &&
      polarityOf(first) > 0 &&
      polarityOf(second) > 0 &&
      (joint === 'and' || first.topic.name !== second.topic.name);
    if (
      !wrong &&
      ([first, second].some(({ topic, number }) => topic.holds && !number) ||
        Math.min(...signs) * Math.max(...signs) >= 0)
    ) {
      return [];
    }
    return [
      mismatch(
        words,
        `The text says "${quote(text, words)}"; the effect asks if ${parts.map((part) => part.english()).join(` ${joint} `)}.`,
      ),
    ];
  });
}

export function branchFindings(text: string, reading: Reading, claims: Claim[]): Finding[] {
  const tests = [...new Set(flatMapped(claims, ({ guards = [] }) => guards.map(({ test }) => test)))];
  return [
    ...conditionFindings(text, reading, tests),
    ...jointFindings(text, reading, tests),
    ...choiceFindings(text, reading),
  ];
}
