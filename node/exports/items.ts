// Tiles, tokens, counters and the board, as the PDF and Tabletop Simulator both show them.
import type { Container, Svg } from '@svgdotjs/svg.js';
import { error, type Problem, startOf } from '../../engine/content/problem';
import { own, sure } from '../../engine/core/data';
import { titled } from '../../engine/core/words';
import type { Piece } from '../../engine/effects/program';
import type { EffectScenario } from '../../engine/effects/vocabulary';
import { times } from '../../engine/physics/geometry';
import { groupAt } from '../../webview/boards/paint';
import type { Cutout, GamePrint } from '../../webview/boards/print';
import { PRINTS } from '../../webview/boards/prints';
import { piecesOf } from '../../webview/drawing/piece';
import { svgText } from '../../webview/drawing/svg-text';
import type { Choices, Version } from './exporter';
import { BOARD, isWhole, type Lot } from './lots';

/** One side of a piece. It is drawn once, however many pieces have it. */
export interface Side extends Pick<Cutout, 'shape' | 'size'> {
  /** From the top left corner of the cut, and as far past it as the bleed. */
  draw(svg: Svg, bleed: number): void;
}

export interface Item extends Pick<Cutout, 'name' | 'copies' | 'seams' | 'isBlank'> {
  /** What it is counted as. */
  noun: string;
  /** What the footer calls it and its like. */
  family: string;
  face: Side;
  back?: Side & { ground: string };
}

function cutoutItem(cutout: Cutout, noun: string, family: string = titled(`${noun}s`)): Item {
  const { name, copies, seams, isBlank, shape, size, ground } = cutout;
  const sideOf = (draw: (parent: Container) => void): Side => ({
    shape,
    size,
    draw(svg: Svg, bleed: number): void {
      // A hexagon's corners grow by more than its flats.
      const past = 2 * bleed;
      svg.rect(size[0] + 2 * past, size[1] + 2 * past).attr({ x: -past, y: -past, fill: ground });
      draw(groupAt(svg, times(size, 0.5)));
    },
  });
  const back = cutout.back && { ...sideOf(cutout.back), ground };
  return { name, noun, family, copies, seams, isBlank, face: sideOf(cutout.draw), back };
}

export function printOf({ game }: EffectScenario): GamePrint {
  return sure(PRINTS.get(game.id), "a game's print");
}

/** `problems` is told of what the piece's edge cuts off. */
export function pieceItem({ scenario, path }: Version, lot: Lot, problems: Problem[] = []): Item {
  const { key, piece, copies } = lot;
  const cutout = printOf(scenario).cutout(scenario, piece);
  if (cutout.lost) problems.push(error('cut-off', cutout.lost, piece.source() ?? startOf(path)));
  return cutoutItem({ ...cutout, copies }, piece.kind, titled(key));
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

/** A tile's name and words can change while its picture stays. */
export function isReworded(other: Version, { scenario }: Version, { key, piece }: Lot): boolean {
  const old = own(piecesOf(other.scenario), key)?.get(piece.id);
  return old?.name !== piece.name || wordsOn(other.scenario, old) !== wordsOn(scenario, piece);
}
