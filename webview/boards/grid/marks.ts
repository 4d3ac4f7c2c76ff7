// The signs that say what a click on a square would do. Each has a shape of its own, as well as a colour.
import type { Container, Element } from '@svgdotjs/svg.js';
import type { Square } from '../../../engine/grid/grid';
import { type Attributes, groupAt, shape, stroke } from '../paint';
import { areaOf, centreOf, type GridLayout, SQUARE } from './layout';

export interface Mark {
  at: Square;
  /** A square to go to, one to act on, a piece to take up, the one in hand, or one that is merely within range. */
  kind: 'move' | 'target' | 'piece' | 'chosen' | 'range';
}

const GO = '#7dffc9';
const ACT = '#ffc24d';

/** The outline of a square or zone, drawn in by `inset`. */
export function outline(parent: Container, layout: GridLayout, at: Square, inset: number, look: Attributes): Element {
  const { width = 0, height = 0 } = areaOf(layout, at) ?? {};
  const [x, y] = centreOf(layout, at);
  const [across, down] = [Math.max(0, width * SQUARE - 2 * inset), Math.max(0, height * SQUARE - 2 * inset)];
  return parent.rect(across, down).attr({ x: x - across / 2, y: y - down / 2, rx: 5, ...look });
}

export function drawMark(layer: Container, layout: GridLayout, { at, kind }: Mark): void {
  const group = layer.group().attr({ 'data-mark': kind, 'data-at': at });
  const frame = (inset: number, look: Attributes): void => void outline(group, layout, at, inset, look);
  const middle = groupAt(group, centreOf(layout, at));
  if (kind === 'move') frame(3, stroke(GO, 1.5, { fill: GO, 'fill-opacity': 0.13 }));
  else if (kind === 'piece') frame(3, stroke(GO, 2, { 'stroke-dasharray': '7 6' }));
  else if (kind === 'chosen') frame(2, stroke('#fff', 3.5));
  else if (kind === 'range') frame(7, stroke(ACT, 2, { 'stroke-dasharray': '.1 6', opacity: 0.8 }));
  else shape(middle, 'M-24-12v-12h12M12-24h12v12M24 12v12h-12M-12 24h-12v-12', stroke(ACT, 3.5));
}
