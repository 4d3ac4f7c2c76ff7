// What lies on the squares of any game: tokens, rocks, small print, and pieces that glide from square to square.
import type { Container } from '@svgdotjs/svg.js';
import { range } from '../../../engine/core/data';
import { stream } from '../../../engine/core/random';
import type { Piece } from '../../../engine/effects/program';
import { minus, type Point, plus, times } from '../../../engine/physics/geometry';
import { animate, prefersStillness } from '../motion';
import {
  dot,
  glow,
  groupAt,
  hueOf,
  INK,
  initialOf,
  label,
  polar,
  type Shades,
  shadesOf,
  shape,
  sphere,
  stroke,
  through,
} from '../paint';
import { drawSign, signFor } from '../signs';
import { SQUARE } from './layout';

/** Outlined, to be read over any picture, and shrunk to stay within `room`. */
export function caption(parent: Container, text: string, at: Point, size: number = 11, room: number = 56): void {
  label(parent, text, at, {
    fill: '#eef1ff',
    'font-size': Math.min(size, (1.6 * room) / text.length),
    'font-weight': 600,
    stroke: INK,
    'stroke-width': 3,
    'stroke-linejoin': 'round',
    'paint-order': 'stroke',
  });
}

export const PLATE_COLOUR = '#0d1330';

/** One square of the board, for a piece that is shown off it. */
export function drawPlate(parent: Container): void {
  parent.rect(SQUARE, SQUARE).attr({ x: -SQUARE / 2, y: -SQUARE / 2, rx: 6, fill: PLATE_COLOUR });
}

/** A player's colour and initial. */
export function drawPip(parent: Container, player: string, at: Point, radius: number = 7): void {
  dot(parent, at, radius, { fill: shadesOf(player)[1], stroke: INK, 'stroke-width': 1.5 });
  label(parent, initialOf(player), at, { fill: INK, 'font-size': radius * 1.45, 'font-weight': 800 });
}

/** The same `seed` gives the same rock. */
export function drawRock(parent: Container, seed: string, radius: number, shades: Shades): void {
  const random = stream(1, 'rock', seed);
  const corners = range(9).map((corner) => polar(radius * (0.78 + 0.22 * random()), 40 * corner + 20 * random()));
  shape(parent, through(corners, true), { fill: sphere(parent, shades), stroke: INK, 'stroke-width': 1 });
  for (const crater of range(3)) {
    const at = polar(radius * 0.42, 120 * crater + 80 * random());
    dot(parent, at, radius * (0.09 + 0.09 * random()), { fill: shades[2], opacity: 0.55 });
  }
}

/** A designer's token has no art, so it gets its hue, a sign of what it does, and its name. */
export function drawToken(parent: Container, token: Piece & { hue?: number }, signs: Record<string, string>): void {
  const [light, middle] = hueOf(token.id, token.hue);
  dot(parent, [0, -4], 27, { fill: glow(parent, middle, 0.65) });
  dot(parent, [0, -4], 16, stroke(middle, 1.5, { fill: INK, 'fill-opacity': 0.55 }));
  drawSign(groupAt(parent, [0, -4], 0.8), signFor(token, signs), light);
  caption(parent, token.name, [0, 21]);
}

/** Where each of several pieces on one square stands, and at what size. */
export function crowded(index: number, count: number): { at: Point; scale: number } {
  if (count === 1) return { at: [0, 0], scale: 1 };
  return { at: polar(13, 215 + (360 * index) / count), scale: count > 3 ? 0.5 : 0.66 };
}

/** A group that is drawn at the end of `way`. */
export interface Glide {
  group: Container;
  way: Point[];
}

/** Brings each along its way. Returns a way to stop. */
export function glide(glides: Glide[]): (() => void) | undefined {
  const moving = prefersStillness() ? [] : glides.filter(({ way }) => way.length > 1);
  const [first] = moving;
  if (!first) return undefined;
  const frame = (share: number): void => {
    for (const { group, way } of moving) {
      const along = share * (2 - share) * (way.length - 1);
      const leg = Math.min(Math.floor(along), way.length - 2);
      const [from, to, end] = [way[leg], way[leg + 1], way.at(-1)] as [Point, Point, Point];
      group.attr('transform', `translate(${minus(plus(from, times(minus(to, from), along - leg)), end).join(' ')})`);
    }
  };
  frame(0);
  const legs = Math.max(...moving.map(({ way }) => way.length - 1));
  return animate(first.group.node, Math.min(600, 130 + 90 * legs), frame, () => frame(1));
}

/** A dashed line through the middles of squares. */
export function drawWay(layer: Container, way: Point[], colour: string = '#7dffc9'): void {
  if (way.length > 1) shape(layer, through(way), stroke(colour, 3, { 'stroke-dasharray': '1 7', class: 'way' }));
}
