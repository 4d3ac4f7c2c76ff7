// Draws a side of a tile, a token or the board in the way that Tabletop Simulator takes its shape from.
import type { Svg } from '@svgdotjs/svg.js';
import { range } from '../../../engine/core/data';
import { type Point, plus, times } from '../../../engine/physics/geometry';
import { dot, polar, shape, through } from '../../../webview/boards/paint';
import type { Side } from '../items';

/** A token is cut out along the clear pixels around it, so it needs some on every side. */
const CLEAR_MARGIN = 1.04;

/** A tile is a rectangle that fills its picture. Any other shape is a token. */
export function isTile({ shape }: Side): boolean {
  return shape === 'rectangle';
}

/** The size of its picture in mm. A token's is square, so that one scale fits them all. */
export function frameOf(side: Side): Point {
  const across = Math.max(...side.size) * CLEAR_MARGIN;
  return isTile(side) ? side.size : [across, across];
}

export function drawSide(svg: Svg, side: Side): void {
  const [width, height] = frameOf(side);
  const middle = times(side.size, 0.5);
  const [radius] = middle;
  svg.viewbox(middle[0] - width / 2, middle[1] - height / 2, width, height);
  const cut = svg.group();
  side.draw(cut.nested(), 0);
  if (isTile(side)) return;
  const outline = svg.defs().element('clipPath').attr('id', 'cut');
  const corners = range(6).map((corner) => plus(middle, polar(radius, 60 * corner)));
  outline.add(side.shape === 'disc' ? dot(svg, middle, radius, {}) : shape(svg, through(corners, true), {}));
  cut.attr('clip-path', 'url(#cut)');
}
