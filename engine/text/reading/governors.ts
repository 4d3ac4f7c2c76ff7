// Which condition of a text each of its steps hangs on.

import type { Topic } from '../claims/claim';
import { type Clause, means, says } from '../words/words';
import type { Anchor } from './anchors';

/** What a step's clause hangs on: a condition as written, or else its opposite. */
interface Governor<T extends Topic> {
  condition: Anchor<T>;
  otherwise: boolean;
}

/** "Or a moon" goes on from the clause before it. */
export function leadOf(clause: Clause): Clause {
  const before = clause.sentence[clause.sentence.indexOf(clause) - 1];
  return before &&
    !clause.marked &&
    says(clause.words.slice(0, 1), 'and', 'or') &&
    leadOf(before).marked &&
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
    if (!each || acts(each) || !acts(clauses[index - 1]) || clauses[index - 1]?.sentence !== each.sentence) {
      return false;
    }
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
