// What one of a designer's counters is worth in a position, by what `countersOn` found out about it.

import { has } from '../../../core/data';
import { pile } from '../../../effects/piles';
import { type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';

/** What one card or ability makes of a counter. */
export interface Bearing {
  /** At each of the counter's `amounts`. */
  worths: number[];
  /** The player chooses it, and the same points cannot go to another that is chosen. */
  chosen: boolean;
  /** The chance that it comes into play, for one that is not a pilot's or a card in hand. */
  odds: number;
  card?: string;
  pilot?: string;
}

export interface CounterWorth {
  name: string;
  /** Those that were tried, from the least. */
  amounts: number[];
  bearings: Bearing[];
}

function oddsOf(table: SpaceTable, { player, hand, bonus }: Almanac, { odds, card, pilot }: Bearing): number {
  if (pilot !== undefined) return Number(shipOf(table, player).pilot === pilot);
  return card !== undefined && (has(pile(table, bonus), card) || has(pile(table, hand), card)) ? 1 : odds;
}

export function counterWorth(table: SpaceTable, almanac: Almanac, { name, amounts, bearings }: CounterWorth): number {
  const amount = table.state.counters[name] ?? 0;
  const below = Math.max(
    0,
    amounts.findLastIndex((each) => each <= amount),
  );
  const [low = 0, high = low] = amounts.slice(below, below + 2);
  const share = high > low && amount > low ? (amount - low) / (high - low) : 0;
  let [saved, forced] = [0, 0];
  for (const bearing of bearings) {
    const [least = 0, most = least] = bearing.worths.slice(below, below + 2);
    const worth = oddsOf(table, almanac, bearing) * (least + (most - least) * share);
    if (bearing.chosen) saved = Math.max(saved, worth);
    else forced += worth;
  }
  return saved + forced;
}
