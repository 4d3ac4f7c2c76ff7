// The exact odds of drawing a card, with no card put back.
import { range, sum } from '../core/data';

/** A stretch of a deck that is shuffled on its own. The cards `placed` in it are known; the rest could be any others. */
export interface Pile {
  size: number;
  placed: string[];
}

/** The chance that `draws` cards of `size` miss all of `hits`. */
function missing(size: number, hits: number, draws: number): number {
  if (hits > 0 && hits + draws > size) return 0;
  // The two can change places, and the shorter product is the quicker.
  const [fewer, more] = hits < draws ? [hits, draws] : [draws, hits];
  let chance = 1;
  for (let taken = 0; taken < fewer; taken++) chance *= (size - more - taken) / (size - taken);
  return chance;
}

/** By how many of `marked` cards are among them, the chances for `draws` cards of `size`. */
function spread(size: number, marked: number, draws: number): number[] {
  let chances = [1];
  // Each marked card in turn takes one of the places that are still free, inside the draw or outside it.
  for (let placed = 0; placed < marked; placed++) {
    const inside = (already: number): number => Math.max(0, draws - already) / (size - placed);
    const before = chances;
    chances = range(placed + 2).map(
      (count) => (before[count] ?? 0) * (1 - inside(count)) + (before[count - 1] ?? 0) * inside(count - 1),
    );
  }
  return chances;
}

/**
 * The chance of at least one wanted card among the top `draws` of a deck of these piles, top first.
 * `copies` is how many wanted cards the whole deck holds.
 */
export function atLeastOne(piles: Pile[], wanted: (card: string) => boolean, copies: number, draws: number): number {
  const loose = sum(piles.map(({ size, placed }) => size - placed.length));
  const looseHits = copies - sum(piles.map(({ placed }) => placed.filter(wanted).length));
  let left = draws;
  let looseDrawn = 0;
  for (const { size, placed } of piles) {
    const hits = placed.filter(wanted).length;
    if (left < size) {
      // Given that no wanted card placed here is drawn, each other placed card that is takes a loose card's turn.
      const looseMissed = spread(size - hits, placed.length - hits, Math.min(left, size - hits)).map(
        (chance, others) => (chance === 0 ? 0 : chance * missing(loose, looseHits, looseDrawn + left - others)),
      );
      // Chances that add up to 1 only nearly would make an impossible draw seem possible.
      return 1 - missing(size, hits, left) * (looseHits === 0 ? 1 : sum(looseMissed));
    }
    if (hits > 0) return 1;
    left -= size;
    looseDrawn += size - placed.length;
  }
  return copies > 0 ? 1 : 0;
}

/** To a tenth of a per cent, and never "0%" or "100%" for what only comes close. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  return chance > 0.999 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}
