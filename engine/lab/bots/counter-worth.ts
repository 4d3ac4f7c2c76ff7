// What one of a designer's counters is worth in a position, by what `countersOn` found out about it.

import { has } from '../../core/data';
import { counterName } from '../../effects/facts';
import { pile } from '../../effects/piles';
import type { Piece } from '../../effects/program';
import type { EffectTable } from '../../effects/vocabulary';

/** What one card or ability makes of a counter. */
export interface Bearing {
  /** At each of the counter's `amounts`. */
  worths: number[];
  /** The player chooses it, and the same points cannot go to another that is chosen. */
  chosen: boolean;
  /** Missing for what always holds. */
  piece?: Piece;
  /** The chance that it comes into play, for a player who does not have the piece. */
  odds: number;
}

export interface CounterWorth {
  id: string;
  per: string | undefined;
  /** Those that were tried, from the least. */
  amounts: number[];
  bearings: Bearing[];
}

function oddsOf(table: EffectTable, player: string, { odds, piece }: Bearing): number {
  const { vocabulary } = table.scenario;
  if (!piece || vocabulary.held(table, player).includes(piece)) return 1;
  if (piece.kind !== 'card') return odds;
  const inHand = vocabulary.cards.pilesOf(table, player).some((name) => has(pile(table, name), piece.id));
  return inHand || table.state.lasting.some(({ card, scope }) => card === piece.id && scope.you === player) ? 1 : odds;
}

export function counterWorth(table: EffectTable, player: string, { id, per, amounts, bearings }: CounterWorth): number {
  const amount = table.state.counters[counterName(id, per, player)] ?? 0;
  let below = 0;
  while (below + 1 < amounts.length && (amounts[below + 1] as number) <= amount) below++;
  const above = Math.min(below + 1, amounts.length - 1);
  const low = amounts[below] ?? 0;
  const high = amounts[above] ?? low;
  const share = high > low && amount > low ? (amount - low) / (high - low) : 0;
  let saved = 0;
  let forced = 0;
  for (const bearing of bearings) {
    const least = bearing.worths[below] ?? 0;
    const ifInPlay = least + ((bearing.worths[above] ?? least) - least) * share;
    if (ifInPlay === 0) continue;
    const worth = oddsOf(table, player, bearing) * ifInPlay;
    if (bearing.chosen) saved = Math.max(saved, worth);
    else forced += worth;
  }
  return saved + forced;
}
