// A goal that counts at the very moment that scores, and so misses the last points.

import { isMapping, type Json } from '../core/data';
import { quoted } from '../core/words';
import { wordsOf } from '../effects/scope';
import type { Finding, Linting } from './linting';
import { eachMapping, factsIn } from './mappings';

function lastWordOf(fact: string): string {
  return wordsOf(fact).at(-1) ?? '';
}

/** A `set` or a decay is left out: it is meant to come once the goal has read the counter. */
function scoredAt({ scenario: { program } }: Linting, moment: string): string[] {
  const scored: string[] = [];
  for (const number of program.abilities) {
    const { when, effect = [] } = program.ability(number);
    if (when !== moment) continue;
    eachMapping(effect as Json, ({ add }) => {
      for (const [fact, amount] of Object.entries(isMapping(add) ? add : {})) {
        if (typeof amount !== 'number' || amount > 0) scored.push(lastWordOf(fact));
      }
    });
  }
  return scored.filter((name) => program.counters.has(name));
}

export function tooSoon(linting: Linting): Finding[] {
  return Object.entries(linting.content.goals ?? {}).flatMap(([id, goal]): Finding[] => {
    const { when, if: condition = {}, winners = {} } = goal;
    if (when === undefined || !linting.wrote(goal, 'when')) return [];
    const read = factsIn([condition, winners] as Json).map(lastWordOf);
    const counter = scoredAt(linting, when).find((name) => read.includes(name));
    if (counter === undefined) return [];
    const later = when === 'round-end' ? 'the next `round-start`' : 'a later moment';
    const message = `${quoted(id)} is checked before the abilities of ${quoted(when)}, so it misses what they then add to ${quoted(counter)}. Check it at ${later}, or remove \`when\` to check it all the time.`;
    return [{ code: 'too-soon', message, at: [goal, 'when'] }];
  });
}
