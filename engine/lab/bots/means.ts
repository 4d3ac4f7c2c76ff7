// Counters that are turned into another, as cargo is by a delivery. Holding them is a step towards a goal that counts the other.

import { distinct, isMapping, sum } from '../../core/data';
import { oncePer } from '../../core/once';
import { counterName } from '../../effects/facts';
import type { Program } from '../../effects/program';
import { wordsOf } from '../../effects/scope';
import type { EffectTable } from '../../effects/vocabulary';
import { type Use, usesIn } from './counters';

/** A fact by its last word, and an amount as written. */
type Entry = [id: string, amount: unknown];

function idOf(fact: unknown): string {
  return wordsOf(String(fact)).at(-1) ?? '';
}

function entriesOf(facts: unknown): Entry[] {
  return Object.entries(isMapping(facts) ? facts : {}).map(([fact, amount]) => [idOf(fact), amount]);
}

/** Of every step with this verb, however deep. */
function changesIn(node: unknown, verb: string): Entry[] {
  if (typeof node !== 'object' || node === null) return [];
  const inner = Object.values(node).flatMap((each) => changesIn(each, verb));
  return isMapping(node) ? [...entriesOf(node[verb]), ...inner] : inner;
}

/** Each counter that a use spends, with how much of `gained` a point of it buys. That is 0 where only play can tell. */
function ratesIn({ counters }: Program, { parts: { cost, effect } }: Use, gained: unknown): [string, number][] {
  const spent = [
    ...entriesOf(cost),
    ...changesIn(effect, 'add').flatMap(([id, amount]): Entry[] => (Number(amount) < 0 ? [[id, -Number(amount)]] : [])),
    ...changesIn(effect, 'set').flatMap(([id, amount]): Entry[] => (amount === 0 ? [[id, 'all']] : [])),
  ].filter(([id]) => counters.has(id));
  const whole = isMapping(gained) && Object.keys(gained).length === 1 ? idOf(gained.fact) : undefined;
  const rateOf = ([id, price]: Entry): number => {
    if (price === 'all') return Number(id === whole);
    return typeof gained === 'number' && typeof price === 'number' && price > 0 ? gained / price : 0;
  };
  return spent.map((each) => [each[0], rateOf(each) / spent.length]);
}

/** By the counter bought and then the one spent, the worst rate on offer, so that spending is always a gain. */
const ratesOf = oncePer((program: Program): Map<string, Map<string, number>> => {
  const all = new Map([...program.counters.keys()].map((id) => [id, new Map<string, number>()]));
  for (const use of usesIn(program)) {
    for (const [id, gained] of changesIn(use.parts.effect, 'add')) {
      const rates = all.get(id);
      if (!rates || Number(gained) <= 0) continue;
      for (const [means, rate] of ratesIn(program, use, gained)) {
        if (means !== id) rates.set(means, Math.min(rate, rates.get(means) ?? rate));
      }
    }
  }
  return new Map([...all].filter(([, rates]) => rates.size > 0));
});

/** The points of a counter that the means in hand would bring: anyone's for the table's counter, and else the player's own. */
export function pointsDue({ state, scenario }: EffectTable, you: string, fact: string): number {
  const { program, players } = scenario;
  if (ratesOf(program).size === 0) return 0;
  const [first = '', id = first] = wordsOf(fact);
  const holders = program.counters.get(id)?.per === 'player' ? [first === 'you' ? you : first] : players;
  const held = (means: string): number => {
    const names = distinct(holders.map((holder) => counterName(means, program.counters.get(means)?.per, holder)));
    return sum(names.map((name) => Math.max(0, state.counters[name] ?? 0)));
  };
  return sum([...(ratesOf(program).get(id) ?? [])].map(([means, rate]) => rate * held(means)));
}
