// Cards and cutouts alike, as things to lay out on paper.
import type { Container, Svg } from '@svgdotjs/svg.js';
import type { Format } from '../../../engine/cards/layout';
import { titled } from '../../../engine/core/words';
import { type Point, times } from '../../../engine/physics/geometry';
import { groupAt } from '../../../webview/boards/paint';
import type { Cutout } from '../../../webview/boards/print';
import { BACK_COLOUR, backOf, drawBack } from '../../../webview/drawing/back';
import { drawPicture } from '../../../webview/drawing/piece';
import type { Version } from '../exporter';
import type { Lot } from '../lots';

/** One side of a piece. It is drawn once, however many pieces have it. */
export interface Side extends Pick<Cutout, 'shape' | 'size'> {
  /** From the top left corner of the cut, and as far past it as the bleed. */
  draw(svg: Svg, bleed: number): void;
}

export interface Item extends Pick<Cutout, 'name' | 'copies' | 'seams'> {
  /** What it is counted as. */
  noun: string;
  /** What the footer calls it and its like. */
  family: string;
  face: Side;
  back?: Side & { ground: string };
}

/** `backs` holds those met so far. */
export function cardItem(
  { scenario, art }: Version,
  { key, piece, copies }: Lot,
  format: Format,
  backs: Map<string, Item['back']>,
): Item {
  const cut = { shape: 'rectangle', size: [format.width, format.height] as Point } as const;
  const { id } = backOf(scenario, piece);
  if (format.noun === 'card' && !backs.has(id)) {
    backs.set(id, { ...cut, ground: BACK_COLOUR, draw: (svg, bleed) => drawBack(svg, scenario, piece, format, bleed) });
  }
  return {
    name: piece.name,
    noun: format.noun,
    family: scenario.program.decks.get(piece.deck ?? '')?.name ?? titled(key),
    copies,
    face: { ...cut, draw: (svg, bleed) => void drawPicture(svg, scenario, key, piece.id, { format, bleed, art }) },
    back: backs.get(id),
  };
}

export function cutoutItem(cutout: Cutout, noun: string, family: string = titled(`${noun}s`)): Item {
  const { name, copies, seams, shape, size, ground } = cutout;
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
  return { name, noun, family, copies, seams, face: sideOf(cutout.draw), back };
}

/** The size of a side with its bleed. */
export function bled({ shape, size: [width, height] }: Side, bleed: number): Point {
  return [width + 2 * bleed * (shape === 'hexagon' ? width / height : 1), height + 2 * bleed];
}
