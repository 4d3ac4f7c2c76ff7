// Whether each step hangs on the right side of its condition, and whether "or" is a real choice.
import { rangeAgreement } from './amounts';
import type { Anchor } from './anchors';
import type { Claim, Test, Topic } from './claim';
import { type Finding, gist, mismatch, quote } from './finding';
import type { Reading } from './reading';
import { type Clause, isMarked, means, says } from './words';

/** What a step's clause hangs on: a condition as written, or else its opposite. */
export interface Governor<T extends Topic> {
  condition: Anchor<T>;
  otherwise: boolean;
}

/** "Or a moon" goes on from the clause before it. */
function leadOf(clause: Clause): Clause {
  const before = clause.sentence[clause.sentence.indexOf(clause) - 1];
  return before &&
    !isMarked(clause) &&
    says(clause.words.slice(0, 1), 'and', 'or') &&
    isMarked(leadOf(before)) &&
    clause.words.length < 8 &&
    !clause.apart
    ? leadOf(before)
    : clause;
}

/** -1 if its clause denies the condition, as "unless" or "not" does. */
export function polarityOf({ clause, number }: Anchor<Topic>): number {
  const lead = leadOf(clause);
  const denials = (clause.words.length > 4 || says(clause.words, 'not') ? clause : lead).words.filter(
    (word) => means(word, 'not') && word !== number,
  );
  // "You cannot play this unless" turns it round again.
  const barred =
    says(lead.words, 'unless') &&
    lead.sentence.some(({ words }) => words !== lead.words && says(words, 'not') && says(words, 'play', 'this'));
  return (-1) ** (Number(barred) + denials.length + Number(says(lead.words, 'unless', 'until')));
}

export function governorOf<T extends Topic>(
  clause: Clause,
  conditions: Anchor<T>[],
  steps: Anchor<Topic>[],
  all: Clause[],
): Governor<T> | undefined {
  const clauses = all.filter(({ aside }) => !aside);
  const at = clauses.indexOf(clause);
  const conditionIn = (each: Clause | undefined): Anchor<T> | undefined =>
    conditions.find((anchor) => anchor.clause === each);
  const acts = (each: Clause | undefined): boolean => steps.some((step) => step.clause === each);
  const opposite = (index: number): Governor<T> | undefined => {
    const condition = clauses.slice(0, index).reverse().map(conditionIn).find(Boolean);
    return condition && { condition, otherwise: true };
  };
  const isTrailing = (index: number): boolean => {
    const each = clauses[index];
    if (!each || acts(each) || !acts(clauses[index - 1]) || clauses[index - 1]?.sentence !== each.sentence)
      return false;
    const joined = !each.apart && !says(each.words.slice(0, 1), 'and', 'or', 'but', 'then');
    return joined || !each.sentence.slice(each.sentence.indexOf(each)).some(acts);
  };
  const own = conditionIn(clause);
  if (own) return { condition: own, otherwise: false };
  if (says(clause.words, 'otherwise')) return opposite(at);
  if (isTrailing(at + 1)) {
    const next = conditionIn(clauses[at + 1]);
    if (next) return { condition: next, otherwise: false };
    if (says(clauses[at + 1]?.words ?? [], 'otherwise')) return opposite(at);
  }
  for (let index = at - 1; clauses[index]?.sentence === clause.sentence; index--) {
    const [each, next] = [clauses[index] as Clause, clauses[index + 1] as Clause];
    // Past a comma or an "or", a condition may or may not still hold.
    if (acts(each) && (next.apart || !says(next.words.slice(0, 1), 'and'))) return undefined;
    const condition = conditionIn(each);
    if (isTrailing(index) && (condition || says(each.words, 'otherwise'))) return undefined;
    if (condition) return { condition, otherwise: says(clause.words.slice(0, 1), 'or') };
    if (says(each.words, 'otherwise')) return opposite(index);
  }
  return undefined;
}

function agreementOf(anchor: Anchor): number {
  return polarityOf(anchor) * rangeAgreement(anchor.topic, anchor.number) * (anchor.topic.negated ? -1 : 1);
}

function conditionFindings(text: string, { anchors, clauses }: Reading, tests: Test[]): Finding[] {
  const steps = anchors.filter(({ topic, clause }) => topic.role === 'step' && !clause.aside);
  const testOf = ({ topic }: Anchor): Test | undefined => tests.find(({ parts }) => parts.includes(topic));
  const conditions = anchors.filter((anchor) => testOf(anchor) && !anchor.clause.aside && anchor.topic.need !== 'may');
  const several = new Set(conditions.map(testOf)).size > 1;
  const governors = steps.map(({ clause }) => governorOf(clause, conditions, steps, clauses));
  return steps.flatMap(({ topic, clause }, index): Finding[] => {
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
    )
      return [];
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
  return tests.flatMap(({ parts, joint }) => {
    const [first, second] = anchors.filter(
      ({ topic, clause }) => parts.includes(topic) && topic.plain && !clause.aside,
    );
    if (!joint || !first || !second || first.topic === second.topic || leadOf(second.clause) !== leadOf(first.clause))
      return [];
    const words = clauses
      .slice(clauses.indexOf(first.clause), clauses.indexOf(second.clause) + 1)
      .flatMap((each) => each.words);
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
    )
      return [];
    return [
      mismatch(
        words,
        `The text says "${quote(text, words)}"; the effect asks if ${parts.map((part) => part.english()).join(` ${joint} `)}.`,
      ),
    ];
  });
}

function areAlternatives(a: Claim, b: Claim): boolean {
  return (a.ways ?? []).some(({ choice, way }) =>
    b.ways?.some((other) => other.choice === choice && other.way !== way),
  );
}

function choiceFindings(text: string, { anchors, clauses }: Reading): Finding[] {
  const steps = anchors.filter(({ topic, clause }) => topic.role === 'step' && !clause.aside);
  const offered = clauses.some(({ words }) => says(words, 'or', 'one-of', 'otherwise', 'instead', 'choose'));
  const price = anchors.find(({ topic }) => topic.role === 'cost');
  const [first] = steps;
  const instead = first?.clause.words[0];
  if (
    price &&
    first &&
    instead?.text === 'or' &&
    price.clause !== first.clause &&
    price.topic.home === first.topic.home &&
    !first.topic.guards?.length &&
    !first.topic.ways
  ) {
    return [mismatch([instead], 'The text offers a choice; the effect has you pay and then do this.')];
  }
  return steps.slice(1).flatMap(({ topic, clause }, index): Finding[] => {
    const before = steps[index] as Anchor;
    const [link] = clause.words;
    if (!link) return [];
    const retext = (word: string): Finding['retext'] => ({
      title: `Change the text to "${word}"`,
      text: text.slice(0, link.start) + word + text.slice(link.end),
    });
    if (areAlternatives(before.topic, topic) && !offered) {
      const linked = means(link, 'and');
      return [
        mismatch(
          linked ? [link] : clause.words,
          'The text says to do both; the effect is a choice of one.',
          linked ? { retext: retext('or') } : {},
        ),
      ];
    }
    const apart =
      topic.ways ||
      before.topic.ways ||
      topic.guards?.length ||
      before.topic.guards?.length ||
      topic.home !== before.topic.home;
    const joins =
      link.text === 'or' &&
      before.clause !== clause &&
      clauses.slice(clauses.indexOf(before.clause) + 1, clauses.indexOf(clause)).every(({ aside }) => aside) &&
      topic.plain &&
      before.topic.plain;
    return joins && !apart
      ? [mismatch([link], 'The text offers a choice; the effect does both.', { retext: retext('and') })]
      : [];
  });
}

export function branchFindings(text: string, reading: Reading, claims: Claim[]): Finding[] {
  const tests = [...new Set(claims.flatMap(({ guards = [] }) => guards.map(({ test }) => test)))];
  return [
    ...conditionFindings(text, reading, tests),
    ...jointFindings(text, reading, tests),
    ...choiceFindings(text, reading),
  ];
}
