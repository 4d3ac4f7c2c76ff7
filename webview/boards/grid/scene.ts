// The layers of a board of squares.
import { type Container, SVG, type Svg } from '@svgdotjs/svg.js';
import type { Square } from '../../../engine/grid/grid';
import { animate, prefersStillness } from '../motion';
import { type Attributes, dot, label, stroke } from '../paint';
import { drawStars } from '../sky';
import { Viewport } from '../viewport';
import { areaOf, boundsOf, centreOf, type GridLayout, middleOf, SQUARE } from './layout';
import { outline } from './marks';

export interface Flash {
  at: Square;
  colour: string;
}

/** The squares, and the names of the rows and columns. */
export function drawSquares(layer: Container, layout: GridLayout, lines: Attributes = {}): void {
  const { grid, zones = [] } = layout;
  const look = stroke('#34427c', 1, { fill: '#111a3d', 'fill-opacity': 0.55, ...lines });
  for (const place of [...grid.squares, ...zones.map(({ id }) => id)]) {
    outline(layer, layout, place, 1, { ...look, 'data-square': place });
  }
  const name = (text: string, x: number, y: number): void =>
    void label(layer, text, middleOf(layout, { x, y, width: 0, height: 0 }), {
      fill: '#aab5ea',
      'font-size': text.length > 2 ? 13 : 16,
    });
  for (const [x, text] of grid.columnNames.entries()) name(text, x + 0.5, grid.rows + 0.24);
  for (const [y, text] of grid.rowNames.entries()) name(text, -0.28, y + 0.5);
}

export class GridScene {
  readonly viewport: Viewport;
  readonly layers: Record<'squares' | 'ground' | 'marks' | 'pieces' | 'preview' | 'effects' | 'cursor', Container>;

  constructor(element: SVGSVGElement) {
    const svg = SVG(element) as Svg;
    drawStars(svg.group());
    const [squares, ground, marks, preview] = [svg.group(), svg.group(), svg.group(), svg.group()];
    this.layers = { squares, ground, marks, preview, pieces: svg.group(), effects: svg.group(), cursor: svg.group() };
    this.viewport = new Viewport(svg, () => undefined);
  }

  drawSquares(layout: GridLayout): void {
    drawSquares(this.layers.squares.clear(), layout);
    this.viewport.show(boundsOf(layout));
  }

  /** A ring that spreads from each. Returns a way to stop. */
  flash(layout: GridLayout, flashes: Flash[]): () => void {
    const group = this.layers.effects.group();
    const rings = (prefersStillness() ? [] : flashes)
      .filter(({ at }) => areaOf(layout, at))
      .map(({ at, colour }) => dot(group, centreOf(layout, at), 0, stroke(colour, 5, { class: 'flash' })));
    const spread = (share: number): void => {
      for (const ring of rings) ring.attr({ r: 0.8 * SQUARE * Math.sqrt(share), opacity: 1 - share * share });
    };
    const stop = animate(group.node, rings.length > 0 ? 800 : 0, spread, () => group.remove());
    return () => {
      stop();
      group.remove();
    };
  }
}
