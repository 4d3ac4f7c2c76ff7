// What a designer's counters are worth: each piece that names one is tried on the sample table, at each amount of it.

import { range, sum } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { copyOf } from '../../../core/table';
import { canAfford, pay } from '../../../effects/costs';
import { holds } from '../../../effects/evaluate';
import type { Ability, CounterText } from '../../../effects/language';
import { timingOf } from '../../../effects/play';
import type { Program } from '../../../effects/program';
import { runEffect } from '../../../effects/runner';
import { EVENT, scopeOf } from '../../../effects/scope';
import type { SpaceTable } from '../state';
import type { Almanac } from './almanac';
import type { CounterWorth } from './stocks';
import { gainOf, TRIFLE } from './trials';
import { WORTH } from './weights';

/** The most amounts above its least at which a counter is tried. */
const STEPS = 10;
/** How often a point is expected to meet a piece: one that is always in play, and one that must first come up. */
const [ALWAYS, BY_LUCK] = [1, 0.25];
/** What happens every turn does so this many times to one point. */
const TURNS = 3;
const EVERY_TURN = ['turn-start', 'actions-end', 'turn-end', 'round-start', 'round-end'];
/** A point is kept at this share of what it buys, so that spending it is a gain. */
const UNSPENT = 0.4;

/** A card or an ability that may go by a counter. */
interface Use extends Pick<Ability, 'if' | 'cost' | 'effect'> {
  chosen: boolean;
  often: number;
  card?: string;
}

function usesIn(program: Program): Use[] {
  const cards = [...program.cards.values()].flatMap((card): Use[] => {
    const { id, effect, cost, count, playable } = card;
    return count > 0 ? [{ if: timingOf(card).if, cost, effect, chosen: playable, often: BY_LUCK, card: id }] : [];
  });
  const abilities = program.abilities.map((number): Use => {
    const { if: condition, cost, effect, when = '', optional = false } = program.ability(number);
    const { kind, abilities: own } = program.line(number).piece;
    const inPlay = (kind === 'power' || kind === 'scenario') && own.includes(number) ? ALWAYS : BY_LUCK;
    const chosen = optional || when === 'activated';
    return { if: condition, cost, effect, chosen, often: inPlay * (!chosen && EVERY_TURN.includes(when) ? TURNS : 1) };
  });
  return [...cards, ...abilities].filter(({ effect }) => effect !== undefined);
}

/** The sample table has no event under way, so what reads one cannot be tried there. */
function goesBy(use: Use, id: string): boolean {
  const words = JSON.stringify([use.if, use.cost, use.effect]);
  return !words.includes(EVENT) && words.split(/[".]/).includes(id);
}

/** At each amount, what the use gains over what it does at the least. */
function gainsOf(tables: SpaceTable[], almanac: Almanac, use: Use): number[] {
  const scope = scopeOf(almanac.player);
  const gains = tables.map((table) => {
    const gain = gainOf(table, almanac, (tried) => {
      if (!holds(tried, scope, use.if) || !canAfford(tried, scope, use.cost)) return;
      pay(tried, scope, use.cost);
      runEffect(tried, use.effect, scope);
    });
    return use.chosen ? Math.max(0, gain) : gain;
  });
  return gains.map((gain) => gain - (gains[0] ?? 0));
}

/** At each amount, what it can buy from one use: at its best rate, and for as much as would pay for that some `times`. */
function savings(gains: number[], often: number, times: number): number[] {
  let [rate, price] = [0, 0];
  for (const [steps, gain] of gains.entries()) {
    if (gain > TRIFLE && gain / steps > rate) [rate, price] = [gain / steps, steps];
  }
  return gains.map((_, steps) => UNSPENT * often * rate * Math.min(steps, times * price));
}

function studied(sample: SpaceTable, almanac: Almanac, id: string, counter: CounterText, uses: Use[]): CounterWorth {
  const { per, start = 0, min: least = 0 } = counter;
  const usual = Math.max(least + STEPS, 2 * start);
  // A very large `max` is only a guard, and says nothing of the amounts in play.
  const most = counter.max !== undefined && counter.max <= STEPS * usual ? counter.max : usual;
  const step = Math.max(1, Math.ceil((most - least) / STEPS));
  const name = per === 'player' ? dotted(almanac.player, id) : per === 'campaign' ? dotted('campaign', id) : id;
  const tables = range(Math.ceil((most - least) / step) + 1).map((steps) => {
    const table = copyOf(sample);
    table.state.counters[name] = Math.min(most, least + steps * step);
    return table;
  });
  const tried = uses.map((use) => ({ ...use, gains: gainsOf(tables, almanac, use) }));
  const holding = new Map<string, number[]>();
  if (tried.every(({ gains }) => gains.every((gain) => Math.abs(gain) <= TRIFLE))) {
    // Its use may need pirates or a battle, which the sample lacks. Most of a player's own counters are for spending.
    const each = per === 'player' ? WORTH.counter : 0;
    return { name, least, step, holding, worths: tables.map((_, steps) => each * Math.min(STEPS, steps * step)) };
  }
  const [chosen, forced] = [tried.filter((use) => use.chosen), tried.filter((use) => !use.chosen)];
  const worthsWith = (saved: number[][]): number[] =>
    tables.map(
      (_, steps) =>
        Math.max(0, ...saved.map((each) => each[steps] ?? 0)) +
        sum(forced.map(({ gains, often }) => often * (gains[steps] ?? 0))),
    );
  for (const { card, gains } of chosen)
    if (card !== undefined) holding.set(card, worthsWith([savings(gains, ALWAYS, 1)]));
  return { name, least, step, holding, worths: worthsWith(chosen.map(({ gains, often }) => savings(gains, often, 2))) };
}

export function countersOn(sample: SpaceTable, almanac: Almanac): CounterWorth[] {
  const { program } = almanac.scenario;
  const uses = program.counters.size > 0 ? usesIn(program) : [];
  return [...program.counters].map(([id, counter]) =>
    studied(
      sample,
      almanac,
      id,
      counter,
      uses.filter((use) => goesBy(use, id)),
    ),
  );
}
