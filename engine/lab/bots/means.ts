// Counters that are turned into another, as cargo is by a delivery. Holding them is a step towards a goal that counts the other.

import { distinct, isMapping, sum } from '../../core/data';
import { oncePer } from '../../core/once';
import { counterName } from '../../effects/facts';
import type { Program } from '../../effects/program';
import { wordsOf } from '../../effects/scope';
import type { EffectTable } from '../../effects/vocabulary';
import { type Use, usesIn } from './counters';
import { namesIn } from './naming';

interface Means {
  id: string;
  /** How many of its points make one of the other's. */
  price: number;
}

/** The counters that an effect raises, each with the amount as written. */
function raisedIn(node: unknown): [id: string, amount: unknown][] {
  if (Array.isArray(node)) return node.flatMap(raisedIn);
  if (!isMapping(node)) return [];
  const added = Object.entries(isMapping(node.add) ? node.add : {}).filter(([, amount]) => !(Number(amount) <= 0));
  return [
    ...added.map(([fact, amount]): [string, unknown] => [wordsOf(fact).at(-1) ?? '', amount]),
    ...Object.values(node).flatMap(raisedIn),
  ];
}

/** A counter that is only asked about, or that is raised too, is not turned into anything. */
function meansIn({ counters }: Program, { parts }: Use, amount: unknown): Means[] {
  const raised = raisedIn(parts.effect).map(([id]) => id);
  const named = distinct(namesIn([parts.cost, parts.effect]).map(({ words }) => words.at(-1) ?? ''));
  const paid = (id: string): number => Number((parts.cost as Record<string, unknown> | undefined)?.[id]) || 1;
  return named
    .filter((id) => counters.has(id) && !raised.includes(id) && (counters.get(id)?.start ?? 0) === 0)
    .map((id) => ({ id, price: paid(id) / (Number(amount) || 1) }));
}

/** By counter, with the best price for each. */
const meansOf = oncePer((program: Program): Map<string, Means[]> => {
  const all = new Map<string, Means[]>();
  for (const use of usesIn(program)) {
    for (const [id, amount] of raisedIn(use.parts.effect)) {
      if (program.counters.has(id)) all.set(id, [...(all.get(id) ?? []), ...meansIn(program, use, amount)]);
    }
  }
  for (const [id, means] of all) {
    const cheapest = means.toSorted((a, b) => b.price - a.price).map((each): [string, Means] => [each.id, each]);
    all.set(id, [...new Map(cheapest).values()]);
  }
  return all;
});

/** The points of a counter that the means in hand would bring: anyone's for the table's counter, and else the player's own. */
export function pointsDue({ state, scenario }: EffectTable, you: string, fact: string): number {
  const { program, players } = scenario;
  if (program.counters.size === 0) return 0;
  const [first = '', id = first] = wordsOf(fact);
  const holders = program.counters.get(id)?.per === 'player' ? [first === 'you' ? you : first] : players;
  return sum(
    (meansOf(program).get(id) ?? []).map((means) => {
      const names = distinct(
        holders.map((holder) => counterName(means.id, program.counters.get(means.id)?.per, holder)),
      );
      return sum(names.map((name) => Math.max(0, state.counters[name] ?? 0))) / means.price;
    }),
  );
}
