// Sorts an export's pieces into what will lie on the table.
import { type Format, formatOf } from '../../../engine/cards/layout';
import { titled } from '../../../engine/core/words';
import type { EffectScenario } from '../../../engine/effects/vocabulary';
import { backOf } from '../../../webview/drawing/back';
import type { Lot } from '../lots';

/** A supply this large is a designer's way of saying that a token never runs out. */
const ENDLESS = 100;

/** A deck if its pieces have a format, and otherwise a bag. */
export interface Pile {
  id: string;
  name: string;
  format?: Format;
  /** A bag that holds one token, and gives out any number of copies. */
  isEndless?: boolean;
  lots: [Lot, ...Lot[]];
}

function pileFor(scenario: EffectScenario, { key, piece, copies }: Lot): Omit<Pile, 'lots'> {
  const format = formatOf(key);
  // A player reaches for a certain token, but draws tiles blind.
  if (key === 'tokens') return { id: `${key} ${piece.id}`, name: piece.name, isEndless: copies >= ENDLESS };
  if (!format) return { id: key, name: titled(key) };
  const { id, pile } = backOf(scenario, piece);
  return { id: `${key} ${piece.deck ?? ''} ${id}`, name: pile, format };
}

/** Decks first, each in the order written. */
export function pilesOf(scenario: EffectScenario, lots: Lot[]): Pile[] {
  const piles = new Map<string, Pile>();
  for (const lot of lots) {
    const pile = pileFor(scenario, lot);
    const known = piles.get(pile.id);
    if (known) known.lots.push(lot);
    else piles.set(pile.id, { ...pile, lots: [pile.isEndless ? { ...lot, copies: 1 } : lot] });
  }
  return [...piles.values()].sort((a, b) => Number(!a.format) - Number(!b.format));
}
