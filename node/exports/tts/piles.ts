// Sorts what an export holds into what will lie on the table.
import { type Format, formatOf } from '../../../engine/cards/layout';
import type { Problem } from '../../../engine/content/problem';
import { sum } from '../../../engine/core/data';
import { backOf } from '../../../webview/drawing/back';
import type { Choices, Version } from '../exporter';
import { boardOf, type Item, isReworded, pieceItem, wordsOn } from '../items';
import { type Lot, lotsOf } from '../lots';

export interface Deck {
  id: string;
  name: string;
  format: Format;
  lots: Lot[];
}

/** A tile, a token, a counter or the board. */
export interface Figure extends Item {
  id: string;
  text?: string;
}

export interface Bag {
  id: string;
  name: string;
  figures: Figure[];
}

export interface Piles {
  lots: Lot[];
  decks: Deck[];
  bags: Bag[];
  board?: Figure;
  /** Of what a piece's edge cuts off. */
  problems: Problem[];
}

export function copiesIn(some: { copies: number }[]): number {
  return sum(some.map(({ copies }) => copies));
}

function decksOf({ scenario }: Version, lots: Lot[]): Deck[] {
  const decks = new Map<string, Deck>();
  for (const lot of lots) {
    const format = formatOf(lot.key);
    if (!format) continue;
    const back = backOf(scenario, lot.piece);
    // Only set-up or an effect brings in a card with no count.
    const aside = lot.piece.count === 0 ? ', set aside' : '';
    const id = `${lot.key} ${lot.piece.deck ?? ''} ${back.id}${aside}`;
    const deck = decks.get(id) ?? { id, name: back.pile + aside, format, lots: [] };
    deck.lots.push(lot);
    decks.set(id, deck);
  }
  return [...decks.values()];
}

function bagsOf(figures: Figure[]): Bag[] {
  const bags = new Map<string, Bag>();
  for (const figure of figures) {
    // A player reaches for one of a supply, but draws tiles blind.
    const isSupply = ['token', 'counter'].includes(figure.noun) && figure.copies > 1;
    const [id, name] = isSupply ? [figure.id, figure.name] : [figure.noun, figure.family];
    const bag = bags.get(id) ?? { id, name, figures: [] };
    bag.figures.push(figure);
    bags.set(id, bag);
  }
  return [...bags.values()];
}

/** Against another version, a piece is also new if its tooltip is. */
function lotsWithWords(version: Version, { against, ...choices }: Choices): Lot[] {
  const all = lotsOf(version, choices);
  if (!against) return all;
  const changed = new Map(lotsOf(version, { ...choices, against }).map((lot) => [lot.piece, lot]));
  return all.flatMap((lot) => (isReworded(against, version, lot) ? lot : (changed.get(lot.piece) ?? [])));
}

/** Each in the order written. */
export function pilesOf(version: Version, choices: Choices): Piles {
  const problems: Problem[] = [];
  const lots = lotsWithWords(version, choices);
  const pieces = lots
    .filter(({ key }) => !formatOf(key))
    .map(
      (lot): Figure => ({
        ...pieceItem(version, lot, problems),
        id: `${lot.key}/${lot.piece.id}`,
        text: wordsOn(version.scenario, lot.piece),
      }),
    );
  const rest = boardOf(version, choices).map((item): Figure => ({ ...item, id: `${item.noun}/${item.name}` }));
  const board = rest.find(({ noun }) => noun === 'board');
  return {
    lots,
    decks: decksOf(version, lots),
    bags: bagsOf([...pieces, ...rest.filter((each) => each !== board)]),
    board,
    problems,
  };
}
