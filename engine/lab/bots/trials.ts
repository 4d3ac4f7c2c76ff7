import type { Move } from '../../core/moves';
import { PlayError } from '../../core/source';
import type { EffectTable } from '../../effects/vocabulary';

/** Of cards and abilities in one turn, in case one has no limit. */
export const MOST_USES = 20;

export function isCardMove({ name }: Move): boolean {
  return name === 'use' || name === 'play';
}

/** The worth of a move whose trial threw. Only by making a move that breaks the game can the lab report it. */
export function worthOfFailure(thrown: unknown): number {
  if (!(thrown instanceof PlayError)) throw thrown;
  return thrown.details.code === 'refused' ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
}

/** Changes whenever a die is rolled or a card is drawn. */
function luckOf({ state: { streams, piles } }: EffectTable): string {
  return JSON.stringify([streams, Object.keys(piles).map((name) => name.startsWith('decks.') && piles[name]?.length)]);
}

/** The mean of what `play` makes of each imagined table. One will do for a move that meets no chance. */
export function meanWorth<T extends EffectTable>(
  samples: number,
  imagine: (sample: number) => T,
  play: (table: T) => number,
): number {
  let total = 0;
  for (let sample = 0; sample < samples; sample++) {
    const table = imagine(sample);
    const before = sample === 0 && luckOf(table);
    try {
      total += play(table);
    } catch (thrown) {
      return worthOfFailure(thrown);
    }
    if (before && before === luckOf(table)) return total;
  }
  return total / samples;
}
