// Whether a text is plain enough to draft from. A wrong draft is worse than none.

import type { Role, Topic } from './claims/claim';
import type { Context } from './context';
import type { Anchor } from './reading/anchors';
import { mayFor } from './reading/parties';
import type { Reading } from './reading/reading';
import { type Clause, isAmong, means, says, type Word } from './words/words';

type Said = Anchor<Topic>;

const linkOf = ({ words }: Clause): string => words[0]?.text ?? '';

/** Each verb and noun makes a claim, or is one of the few that cannot change one. */
function isSpokenFor({ units }: Context, { clauses, extras }: Reading): boolean {
  const used = new Set(extras.flatMap(({ words }) => words));
  const matters = (word: Word, at: number): boolean =>
    (means(word, 'VERB') ||
      isAmong(word, units) ||
      means(word, 'not', 'instead', 'each', 'if-so', 'can', 'or', 'otherwise')) &&
    !means(word, 'choose', 'tile', 'card', 'die', 'suffer', 'fuel') &&
    !(at === 0 && means(word, 'or', 'otherwise') && word.text !== 'or else') &&
    !(means(word, 'not') && word.clause.marked);
  return clauses.every(({ words, aside }) =>
    aside
      ? !words.some(({ count }) => count && !count.soft)
      : words.every((word, at) => used.has(word) || !matters(word, at)),
  );
}

/** One thing to a clause, and no step or setting inside what goes on from an "if". */
function isOneByOne({ extras }: Reading): boolean {
  const main = extras.filter(({ topic }) => ['step', 'if', 'when'].includes(topic.role));
  const continues = ({ clause, topic }: Said): boolean => {
    const before = clause.sentence[clause.sentence.indexOf(clause) - 1];
    return before?.marked === true && !clause.apart && topic.role !== 'until' && /^(and|or)$/.test(linkOf(clause));
  };
  const leads = ({ topic, clause }: Said): boolean =>
    topic.role !== 'when' || says(clause.words.slice(0, 3), 'when', 'at', 'during', 'rest');
  return new Set(main.map(({ clause }) => clause)).size === main.length && !main.some(continues) && main.every(leads);
}

export function isPlain(context: Context, reading: Reading): boolean {
  const { clauses, extras, strays } = reading;
  const those = (role: Role): Said[] => extras.filter(({ topic }) => topic.role === role);
  const [steps, costs] = [those('step'), those('cost')];
  const words = clauses.flatMap((clause) => (clause.aside ? [] : clause.words));
  const choosing = says(words, 'one-of', 'or');
  const [first] = steps;
  const mixed =
    says(words, 'if', 'unless') ||
    steps.some(
      ({ clause, topic }) =>
        /^(and|then)/.test(linkOf(clause)) || topic.verb === 'modify' || clause.sentence !== first?.clause.sentence,
    );
  const paysFirst = costs.every(({ clause }) => first && clauses.indexOf(clause) <= clauses.indexOf(first.clause));
  // How far a "may" reaches is anyone's guess.
  const mayRunsOn = steps.some(
    (step, at) => mayFor(step.clause) && steps[at + 1]?.clause.sentence === step.clause.sentence,
  );
  return (
    strays.length === 0 &&
    first !== undefined &&
    those('when').length < 2 &&
    !(choosing && mixed) &&
    !mayRunsOn &&
    (costs.length === 0 || (paysFirst && !choosing && !says(words, 'unless', 'otherwise'))) &&
    (!says(words, 'may') || costs.length > 0 || steps.some(({ clause }) => mayFor(clause))) &&
    isOneByOne(reading) &&
    isSpokenFor(context, reading)
  );
}
