// Studies a designer's counters: each card and ability that names one is tried on the sample table, at the amounts that matter.

import { clamp, distinct } from '../../core/data';
import { copyOf } from '../../core/table';
import { canAfford, pay } from '../../effects/costs';
import { holds } from '../../effects/evaluate';
import { counterName } from '../../effects/facts';
import { type Ability, type CounterText, isChosen } from '../../effects/language';
import type { Goal, Program } from '../../effects/program';
import { runEffect } from '../../effects/runner';
import { scopeOf } from '../../effects/scope';
import type { EffectTable } from '../../effects/vocabulary';
import type { Bearing, CounterWorth } from './counter-worth';
import { EVERY_TURN, namesIn, readsEvent } from './naming';

/** The most amounts at which a counter is tried. */
const MOST_AMOUNTS = 24;
/** With no number to go by, points past this many add nothing. */
const PLENTY = 10;
/** The odds of a piece that must first come up. */
const BY_LUCK = 0.25;
/** The turns for which an amount is expected to stay. */
const TURNS_KEPT = 3;
/** A point is kept at this share of what it buys, so that spending it is a gain. */
const UNSPENT = 0.4;

/** A game's own scale. */
export interface Judge<T> {
  /** What an event would change, with counters worth nothing. */
  gainOf(table: T, event: (tried: T) => void): number;
  /** A gain that is too small to count. */
  trifle: number;
  /** A point on one of a player's own counters, where no trial shows it to do harm or good. */
  point: number;
}

/** A card or an ability that may name a counter. */
export interface Use extends Omit<Bearing, 'worths'> {
  parts: Pick<Ability, 'if' | 'cost' | 'effect'>;
  /** How often it is expected to meet the same points. */
  repeats: number;
}

export function usesIn(program: Program): Use[] {
  const cards = [...program.cards.values()].flatMap((card): Use[] => {
    const { effect, cost, count, playable } = card;
    const parts = { if: card.timing.if, cost, effect };
    return [{ parts, chosen: playable || cost !== undefined, piece: card, odds: count > 0 ? BY_LUCK : 0, repeats: 1 }];
  });
  const abilities = program.abilities.map((number): Use => {
    const { if: condition, cost, effect, when = '' } = program.ability(number);
    const { piece } = program.line(number);
    const always = (piece.kind === 'power' || piece.kind === 'scenario') && piece.abilities.includes(number);
    const chosen = isChosen(program.ability(number));
    return {
      parts: { if: condition, cost, effect },
      chosen,
      piece: always ? undefined : piece,
      odds: piece.kind === 'pilot' ? 0 : BY_LUCK,
      repeats: chosen ? 2 : EVERY_TURN.includes(when) ? TURNS_KEPT : 1,
    };
  });
  return [...cards, ...abilities].filter(({ parts }) => parts.effect !== undefined);
}

export function goalsOnCounters({ goals, counters }: Program): Goal[] {
  return goals.filter((goal) => namesIn(goal.if).some(({ words }) => counters.has(words.at(-1) ?? '')));
}

/** The numbers that a use sets beside a counter, if it names it. */
function numbersFor({ parts }: Use, id: string): number[] | undefined {
  const own = namesIn(parts).filter(({ words }) => words.at(-1) === id);
  return own.length > 0 && !readsEvent(parts) ? own.flatMap(({ numbers }) => numbers) : undefined;
}

function amountsOf({ start = 0, min = 0, max = Number.POSITIVE_INFINITY }: CounterText, named: number[]): number[] {
  const around = named.flatMap((number) => [number - 1, number, number + 1, 2 * number]);
  const all = distinct([0, start, start + PLENTY, start - PLENTY, ...around].map((each) => clamp(each, min, max) + 0));
  return all.slice(0, MOST_AMOUNTS).sort((a, b) => a - b);
}

export function using<T extends EffectTable>(player: string, parts: Use['parts']): (tried: T) => void {
  const scope = scopeOf(player);
  return (tried) => {
    if (!holds(tried, scope, parts.if) || !canAfford(tried, scope, parts.cost)) return;
    pay(tried, scope, parts.cost);
    runEffect(tried, parts.effect, scope);
  };
}

/** What each number of points is worth unspent: their best rate, for as many as would pay for that some `repeats`. */
function savings(points: number[], gains: number[], repeats: number, trifle: number): number[] {
  let [rate, price] = [0, 0];
  for (const [at, each] of points.entries()) {
    const gain = gains[at] ?? 0;
    if (each > 0 && gain > trifle && gain / each > rate) [rate, price] = [gain / each, each];
  }
  return points.map((each) => UNSPENT * rate * clamp(each, 0, repeats * price));
}

function counterOn<T extends EffectTable>(
  sample: T,
  player: string,
  { gainOf, trifle, point }: Judge<T>,
  [id, counter]: [string, CounterText],
  all: Use[],
): CounterWorth {
  const { per, min = 0, max = Number.POSITIVE_INFINITY } = counter;
  const named = all.map((use) => numbersFor(use, id));
  const uses = all.filter((_, at) => named[at]);
  const amounts = amountsOf(
    counter,
    named.flatMap((numbers) => numbers ?? []),
  );
  const none = clamp(0, min, max);
  const points = amounts.map((amount) => amount - none);
  const bearings = uses.flatMap((use): Bearing[] => {
    const { chosen, piece, odds, repeats } = use;
    const tried = amounts.map((amount) => {
      const table = copyOf(sample);
      table.state.counters[counterName(id, per, player)] = amount;
      const gain = gainOf(table, using(player, use.parts));
      return chosen ? Math.max(0, gain) : gain;
    });
    const gains = tried.map((gain) => gain - (tried[points.indexOf(0)] ?? 0));
    if (gains.every((gain) => Math.abs(gain) <= trifle)) return [];
    const worths = chosen ? savings(points, gains, repeats, trifle) : gains.map((gain) => repeats * gain);
    return [{ worths, chosen, piece, odds }];
  });
  // Its use may need an enemy or a place that the sample lacks. Most of a player's own counters are for spending.
  if (per === 'player' && bearings.length === 0) {
    bearings.push({ worths: points.map((each) => point * each), chosen: false, odds: 1 });
  }
  return { id, per, amounts, bearings };
}

export function countersOn<T extends EffectTable>(sample: T, player: string, judge: Judge<T>): CounterWorth[] {
  const { program } = sample.scenario;
  const uses = program.counters.size > 0 ? usesIn(program) : [];
  return [...program.counters].map((counter) => counterOn(sample, player, judge, counter, uses));
}
