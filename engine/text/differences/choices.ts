// Whether the text's "or" is a real choice, and its "and" is none.

import type { Claim } from '../claims/claim';
import { type Finding, mismatch } from '../finding';
import { flatMapped } from '../lists';
import type { Anchor } from '../reading/anchors';
import type { Reading } from '../reading/reading';
import { means, says } from '../words/words';

function areAlternatives(a: Claim, b: Claim): boolean {
  return (a.ways ?? []).some(({ choice, way }) =>
    b.ways?.some((other) => other.choice === choice && other.way !== way),
  );
}

export function choiceFindings(text: string, { anchors, clauses }: Reading): Finding[] {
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
  return flatMapped(steps.slice(1), ({ topic, clause }, index): Finding[] => {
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
