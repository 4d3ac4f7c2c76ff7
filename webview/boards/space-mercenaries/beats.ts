// What one beat of a turn looks like, over the scene that it leaves.
import type { Container } from '@svgdotjs/svg.js';
import { range } from '../../../engine/core/data';
import type { Shown } from '../../../engine/games/space-mercenaries/shown';
import type { Square } from '../../../engine/grid/grid';
import { minus, type Point, plus, times } from '../../../engine/physics/geometry';
import { centreOf, type GridLayout } from '../grid/layout';
import { caption, type Glide } from '../grid/pieces';
import { dot, glow, groupAt, polar, type Shades, shape, stroke, through } from '../paint';

function drawBlast(layer: Container, at: Point, radius: number): void {
  const points = range(18).map((point) => polar(point % 2 === 0 ? radius : radius * 0.45, 20 * point));
  dot(layer, at, radius * 1.3, { fill: glow(layer, '#ff6a3d', 0.8) });
  shape(groupAt(layer, at), through(points, true), { fill: '#ffe9a8', opacity: 0.85 });
}

/** `standing` has the piece on each square. Returns whatever is to glide. */
export function drawBeat(
  layer: Container,
  layout: GridLayout,
  beat: Shown,
  [light, middle]: Shades,
  standing: Map<Square, Container>,
): Glide[] {
  const centre = (square: Square): Point => centreOf(layout, square);
  const say = (square: Square, text: string): void => caption(layer, text, plus(centre(square), [0, -16]), 16);
  switch (beat.kind) {
    case 'shot':
      for (const path of beat.paths.map((squares) => through(squares.map(centre)))) {
        shape(layer, path, stroke(middle, 9, { opacity: 0.45 }));
        shape(layer, path, stroke(light, 2.5, { class: 'beam' }));
      }
      return [];
    case 'bump': {
      const from = centre(beat.from);
      drawBlast(layer, beat.to === undefined ? from : plus(from, times(minus(centre(beat.to), from), 0.5)), 11);
      return [];
    }
    case 'damage':
    case 'repair':
      if (beat.kind === 'damage') drawBlast(layer, centre(beat.at), 14);
      say(beat.at, `${beat.kind === 'damage' ? '−' : '+'}${beat.amount}`);
      return [];
    case 'stopped':
    case 'reflected':
      say(beat.at, beat.kind);
      return [];
    case 'destroyed':
    case 'token-gone':
    case 'asteroid-gone':
      drawBlast(layer, centre(beat.at), beat.kind === 'destroyed' ? 30 : 16);
      return [];
    default: {
      const group = 'to' in beat ? standing.get(beat.to) : undefined;
      if ('at' in beat) dot(layer, centre(beat.at), 27, stroke(light, 2));
      return group && 'to' in beat ? [{ group, way: [beat.from, beat.to].map(centre) }] : [];
    }
  }
}
