// Studies a designer's counters: each card and ability that names one is tried on the sample table, at the amounts that matter.

import { isFreeKey } from '../../../content/yaml/convert';
import { clamp, distinct, isMapping } from '../../../core/data';
import { copyOf } from '../../../core/table';
import { canAfford, pay } from '../../../effects/costs';
import { holds } from '../../../effects/evaluate';
import { counterName } from '../../../effects/facts';
import type { Ability, CounterText } from '../../../effects/language';
import { timingOf } from '../../../effects/play';
import type { Program } from '../../../effects/program';
import { runEffect } from '../../../effects/runner';
import { EVENT, scopeOf, wordsOf } from '../../../effects/scope';
import type { SpaceTable } from '../state';
import type { Almanac } from './almanac';
import type { Bearing, CounterWorth } from './counter-worth';
import { gainOf, TRIFLE } from './trials';
import { WORTH } from './weights';

/** The most amounts at which a counter is tried, and the most endings of each trial. */
const [MOST_AMOUNTS, MOST_ENDINGS] = [24, 40];
/** With no number to go by, points past this many add nothing. */
const PLENTY = 10;
/** The odds of a piece that must first come up. */
const BY_LUCK = 0.25;
const EVERY_TURN = ['turn-start', 'actions-end', 'turn-end', 'round-start', 'round-end'];
/** The turns for which an amount is expected to stay. */
const TURNS_KEPT = 3;
/** A point is kept at this share of what it buys, so that spending it is a gain. */
const UNSPENT = 0.4;

/** A card or an ability that may name a counter. */
interface Use extends Omit<Bearing, 'worths'> {
  parts: Pick<Ability, 'if' | 'cost' | 'effect'>;
  /** How often it is expected to meet the same points. */
  repeats: number;
}

function usesIn(program: Program): Use[] {
  const cards = [...program.cards.values()].flatMap((card): Use[] => {
    const { id, effect, cost, count, playable } = card;
    const parts = { if: timingOf(card).if, cost, effect };
    return count > 0 ? [{ parts, chosen: playable, odds: BY_LUCK, repeats: 1, card: id }] : [];
  });
  const abilities = program.abilities.map((number): Use => {
    const { if: condition, cost, effect, when = '', optional = false } = program.ability(number);
    const { id, kind, abilities: own } = program.line(number).piece;
    const chosen = optional || when === 'activated';
    return {
      parts: { if: condition, cost, effect },
      chosen,
      odds: (kind === 'power' || kind === 'scenario') && own.includes(number) ? 1 : BY_LUCK,
      repeats: chosen ? 2 : EVERY_TURN.includes(when) ? TURNS_KEPT : 1,
      pilot: kind === 'pilot' ? id : undefined,
    };
  });
  return [...cards, ...abilities].filter(({ parts }) => parts.effect !== undefined);
}

/** Each name in an effect, with the numbers that stand beside it. */
function namesIn(node: unknown): { words: string[]; numbers: number[] }[] {
  if (Array.isArray(node)) return node.flatMap(namesIn);
  if (!isMapping(node)) return [];
  const entries = Object.entries(node).filter(([key]) => key !== 'say' && !isFreeKey(key));
  const numbers = entries.flatMap(([, value]) => (typeof value === 'number' ? value : []));
  const names = entries.flatMap(([key, value]) => (typeof value === 'string' ? [key, value] : key));
  return [
    ...names.map((name) => ({ words: wordsOf(name), numbers })),
    ...entries.flatMap(([, value]) => namesIn(value)),
  ];
}

/** The numbers that a use sets beside a counter, if it names it. One that reads an event cannot be tried on the sample. */
function numbersFor({ parts }: Use, id: string): number[] | undefined {
  const names = namesIn(parts);
  if (names.some(({ words }) => words.some((word) => word.startsWith(EVENT)))) return undefined;
  const own = names.filter(({ words }) => words.at(-1) === id);
  return own.length > 0 ? own.flatMap(({ numbers }) => numbers) : undefined;
}

function amountsOf({ start = 0, min = 0, max = Number.POSITIVE_INFINITY }: CounterText, named: number[]): number[] {
  const around = named.flatMap((number) => [number - 1, number, number + 1, 2 * number]);
  const all = distinct([0, start, start + PLENTY, start - PLENTY, ...around].map((each) => clamp(each, min, max) + 0));
  return all.slice(0, MOST_AMOUNTS).sort((a, b) => a - b);
}

function gainAt(sample: SpaceTable, almanac: Almanac, name: string, amount: number, { parts, chosen }: Use): number {
  const scope = scopeOf(almanac.player);
  const table = copyOf(sample);
  table.state.counters[name] = amount;
  const use = (tried: SpaceTable): void => {
    if (!holds(tried, scope, parts.if) || !canAfford(tried, scope, parts.cost)) return;
    pay(tried, scope, parts.cost);
    runEffect(tried, parts.effect, scope);
  };
  const gain = gainOf(table, almanac, use, MOST_ENDINGS);
  return chosen ? Math.max(0, gain) : gain;
}

/** What each number of points is worth unspent: their best rate, for as many as would pay for that some `repeats`. */
function savings(points: number[], gains: number[], repeats: number): number[] {
  let [rate, price] = [0, 0];
  for (const [at, each] of points.entries()) {
    const gain = gains[at] ?? 0;
    if (each > 0 && gain > TRIFLE && gain / each > rate) [rate, price] = [gain / each, each];
  }
  return points.map((each) => UNSPENT * rate * clamp(each, 0, repeats * price));
}

function counterOn(sample: SpaceTable, almanac: Almanac, id: string, counter: CounterText, all: Use[]): CounterWorth {
  const { per, min = 0, max = Number.POSITIVE_INFINITY } = counter;
  const name = counterName(id, per, almanac.player);
  const named = all.map((use) => numbersFor(use, id));
  const uses = all.filter((_, at) => named[at]);
  const amounts = amountsOf(
    counter,
    named.flatMap((numbers) => numbers ?? []),
  );
  const none = clamp(0, min, max);
  const points = amounts.map((amount) => amount - none);
  const bearings = uses.flatMap((use): Bearing[] => {
    const { chosen, odds, card, pilot, repeats } = use;
    const tried = amounts.map((amount) => gainAt(sample, almanac, name, amount, use));
    const gains = tried.map((gain) => gain - (tried[points.indexOf(0)] ?? 0));
    if (gains.every((gain) => Math.abs(gain) <= TRIFLE)) return [];
    const worths = chosen ? savings(points, gains, repeats) : gains.map((gain) => repeats * gain);
    return [{ worths, chosen, odds, card, pilot }];
  });
  if (bearings.length > 0 || per !== 'player') return { name, amounts, bearings };
  // Its use may need pirates or a battle, which the sample lacks. Most of a player's own counters are for spending.
  return { name, amounts, bearings: [{ worths: points.map((each) => WORTH.counter * each), chosen: false, odds: 1 }] };
}

export function countersOn(sample: SpaceTable, almanac: Almanac): CounterWorth[] {
  const { program } = almanac.scenario;
  const uses = program.counters.size > 0 ? usesIn(program) : [];
  return [...program.counters].map(([id, counter]) => counterOn(sample, almanac, id, counter, uses));
}
