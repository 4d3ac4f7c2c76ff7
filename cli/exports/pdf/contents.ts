// What a PDF holds: the chosen pieces, the board with its counters, and a key to the pieces that have no room for words.
import { CARD_FORMATS, FORMATS, formatOf } from '../../../engine/cards/layout';
import { error, type Problem, startOf } from '../../../engine/content/problem';
import { own, sure } from '../../../engine/core/data';
import type { Piece } from '../../../engine/effects/program';
import type { EffectScenario } from '../../../engine/effects/vocabulary';
import type { GamePrint } from '../../../webview/boards/print';
import { PRINTS } from '../../../webview/boards/prints';
import { piecesOf } from '../../../webview/drawing/piece';
import { svgText } from '../../../webview/pictures';
import type { Choices, Version } from '../exporter';
import { BOARD, isWhole, type Lot, lotsOf } from '../lots';
import { warningsOn } from '../warnings';
import { cardItem, cutoutItem, type Item, type Side } from './items';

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

export function printOf({ game }: EffectScenario): GamePrint {
  return sure(PRINTS.get(game.id), "a game's print");
}

function lookOf({ face }: Item): string {
  return `${face.size} ${svgText((svg) => face.draw(svg, 0))}`;
}

function boardItems({ scenario }: Version): Item[] {
  const board = printOf(scenario).board(scenario);
  const counters = printOf(scenario).counters(scenario);
  return [...counters.map((each) => cutoutItem(each, 'counter')), cutoutItem(board, 'board', board.name)];
}

/** Against another version, the board and each counter go by the same rule as any piece. */
export function boardOf(version: Version, choices: Choices): Item[] {
  const { only, against } = choices;
  if (only ? !only.includes(BOARD) : !against && !isWhole(version, choices)) return [];
  const printed = new Map((against ? boardItems(against) : []).map((item) => [lookOf(item), item.copies]));
  return boardItems(version)
    .map((item) => (against ? { ...item, copies: item.copies - (printed.get(lookOf(item)) ?? 0) } : item))
    .filter(({ copies }) => copies > 0);
}

export function wordsOn(scenario: EffectScenario, piece: Piece): string {
  return [piece.text, ...(printOf(scenario).notes?.(scenario, piece) ?? [])].filter(Boolean).join('\n');
}

/** A tile's words can change while its picture stays. */
function keyOf(version: Version, { against, ...choices }: Choices): Entry[] {
  const { scenario } = version;
  const before = against && piecesOf(against.scenario);
  return lotsOf(version, choices).flatMap(({ key, piece }) => {
    if (FORMATS.has(key)) return [];
    const words = wordsOn(scenario, piece);
    const old = own(before, key)?.get(piece.id);
    if (against && old?.name === piece.name && wordsOn(against.scenario, old) === words) return [];
    const picture = cutoutItem(printOf(scenario).cutout(scenario, piece), piece.kind).face;
    // A disc does not bear its name.
    return words || picture.shape === 'disc' ? [{ piece, picture, words }] : [];
  });
}

export function contentsOf(version: Version, choices: Choices): Contents {
  const { scenario, path } = version;
  const print = printOf(scenario);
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
      if (format) return cardItem(version, lot, format, backs);
      const cutout = print.cutout(scenario, lot.piece);
      if (cutout.lost) problems.push(error('cut-off', cutout.lost, lot.piece.source() ?? startOf(path)));
      return cutoutItem({ ...cutout, copies: lot.copies }, lot.piece.kind);
    });
  return { items: [...pieces, ...board], key: keyOf(version, choices), problems };
}
