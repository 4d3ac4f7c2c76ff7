// What a PDF holds: the chosen pieces, the board with its counters, and a key to the pieces that have no room for words.
import { CARD_FORMATS, FORMATS, formatOf } from '../../../engine/cards/layout';
import type { Problem } from '../../../engine/content/problem';
import type { Piece } from '../../../engine/effects/program';
import type { Choices, Version } from '../exporter';
import { boardOf, type Item, isReworded, pieceItem, printOf, type Side, wordsOn } from '../items';
import { type Lot, lotsOf } from '../lots';
import { warningsOn } from '../warnings';
import { cardItem } from './cards';

export interface Entry {
  piece: Piece;
  picture: Side;
  words: string;
}

export interface Contents {
  items: Item[];
  key: Entry[];
  problems: Problem[];
}

function keyOf(version: Version, { against, ...choices }: Choices): Entry[] {
  return lotsOf(version, choices).flatMap((lot) => {
    const { key, piece } = lot;
    if (FORMATS.has(key) || (against && !isReworded(against, version, lot))) return [];
    const words = wordsOn(version.scenario, piece);
    const picture = pieceItem(version, lot).face;
    // A disc does not bear its name.
    return words || picture.shape === 'disc' ? [{ piece, picture, words }] : [];
  });
}

export function contentsOf(version: Version, choices: Choices): Contents {
  const print = printOf(version.scenario);
  const cards = CARD_FORMATS[choices.cardSize ?? 'poker'];
  const chosen = lotsOf(version, choices);
  const board = boardOf(version, choices);
  const isUncut = ({ key }: Lot): boolean =>
    board.some(({ noun }) => noun === 'board') && print.uncut?.includes(key) === true && !choices.only?.includes(key);
  const problems = warningsOn(version, chosen, cards);
  const backs = new Map<string, Item['back']>();
  const pieces = chosen
    .filter((lot) => !isUncut(lot))
    .map((lot): Item => {
      const format = formatOf(lot.key, cards);
      return format ? cardItem(version, lot, format, backs) : pieceItem(version, lot, problems);
    })
    .sort((a, b) => Number(a.isBlank === true) - Number(b.isBlank === true));
  return { items: [...pieces, ...board], key: keyOf(version, choices), problems };
}
