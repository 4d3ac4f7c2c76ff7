// A board of squares on paper, and the pieces that lie on it.
import type { Container } from '@svgdotjs/svg.js';
import { range } from '../../../engine/core/data';
import { minus, type Point, times } from '../../../engine/physics/geometry';
import { groupAt, INK } from '../paint';
import type { Cutout } from '../print';
import { boundsOf, type GridLayout, middleOf, SQUARE } from './layout';
import { PLATE_COLOUR } from './pieces';
import { drawSquares } from './scene';

/** In mm. It takes a pawn or a die. */
const SIDE = 25;
const SCALE = SIDE / SQUARE;

type Drawing = (parent: Container) => void;

/** `draw` and `back` fill a square of the board. */
export function counter(name: string, copies: number, draw: Drawing, back?: Drawing): Cutout {
  // A little inside the square, so that a careless cut spares a name.
  const within = (parent: Container): Container => groupAt(parent, [0, 0], SCALE * 0.94);
  return {
    name,
    shape: 'rectangle',
    size: [SIDE, SIDE],
    copies,
    ground: PLATE_COLOUR,
    draw: (parent) => draw(within(parent)),
    back: back && ((parent) => back(within(parent))),
  };
}

export function gridBoard(name: string, layout: GridLayout, draw: Drawing): Cutout {
  const { centre, size } = boundsOf(layout);
  const corner = minus(centre, times(size, 0.5));
  const line = (x: number, y: number): Point =>
    times(minus(middleOf(layout, { x, y, width: 0, height: 0 }), corner), SCALE);
  return {
    name,
    shape: 'rectangle',
    size: times(size, SCALE),
    copies: 1,
    ground: INK,
    seams: [range(layout.grid.columns).map((x) => line(x, 0)[0]), range(layout.grid.rows).map((y) => line(0, y)[1])],
    draw(parent: Container): void {
      const layer = groupAt(parent, times(centre, -SCALE), SCALE);
      // Ink spreads, and would close over the screen's thin lines.
      drawSquares(layer, layout, { stroke: '#6673b8', 'stroke-width': 1.3 });
      draw(layer);
    },
  };
}
