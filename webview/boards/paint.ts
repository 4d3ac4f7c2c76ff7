// Colours and the few strokes that every drawing is made of. The board is dark in every theme.
import type { Container, Element } from '@svgdotjs/svg.js';
import { printable } from '../../engine/cards/wrap';
import { own } from '../../engine/core/data';
import { chance } from '../../engine/core/random';
import type { Point } from '../../engine/physics/geometry';

export type Attributes = Record<string, string | number>;

/** Light, middle and dark. */
export type Shades = [string, string, string];

const SHADES: Record<string, Shades> = {
  red: ['#ffb4a2', '#f2504b', '#6e1523'],
  blue: ['#b5e2ff', '#3f9bff', '#14307a'],
  green: ['#c4f7c0', '#3cc46f', '#0d4a35'],
  yellow: ['#fff6c2', '#f7c936', '#8a4f0b'],
  purple: ['#ead4ff', '#b57bff', '#43187a'],
};
export const GREY: Shades = ['#eef1f7', '#9aa3b8', '#343a52'];
export const INK = '#070a18';

export function shadesOf(colour: string | undefined): Shades {
  return own(SHADES, colour ?? '') ?? GREY;
}

/** A piece that states no hue gets one from its id, so that two are seldom alike. */
export function hueOf(id: string, hue: number = Math.round(chance(1, id) * 360)): Shades {
  return [`hsl(${hue},95%,85%)`, `hsl(${hue},85%,60%)`, `hsl(${hue},65%,22%)`];
}

export function stroke(colour: string, width: number, more: Attributes = {}): Attributes {
  return {
    fill: 'none',
    stroke: colour,
    'stroke-width': width,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    ...more,
  };
}

export function dot(parent: Container, [cx, cy]: Point, r: number, attributes: Attributes): Element {
  return parent.circle().attr({ cx, cy, r, ...attributes });
}

export function shape(parent: Container, path: string, attributes: Attributes): Element {
  return parent.path().attr({ d: path, ...attributes });
}

/** A colour's letter, so that nothing is told by colour alone. */
export function initialOf(colour: string): string {
  return colour.charAt(0).toUpperCase();
}

/** `plain` sets text, never markup. */
export function label(parent: Container, text: string, [x, y]: Point, attributes: Attributes = {}): Element {
  return parent
    .plain(printable(text))
    .attr({ x, y, 'text-anchor': 'middle', 'dominant-baseline': 'central', ...attributes });
}

export function groupAt(parent: Container, [x, y]: Point, scale: number = 1, turn: number = 0): Container {
  return parent.group().attr('transform', `translate(${x} ${y}) scale(${scale}) rotate(${turn})`);
}

export function polar(radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

export function through(points: Point[], closed: boolean = false): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}${closed ? 'Z' : ''}`;
}

/** A radial fill. Each is defined once in a drawing, and found again by its stops. */
function radial(parent: Container, stops: [offset: number, colour: string, opacity: number][], centre: number): string {
  const defs = parent.defs();
  const key = JSON.stringify([stops, centre]);
  if (!defs.remember(key)) {
    const gradient = defs.gradient('radial', (add) => {
      for (const [offset, colour, opacity] of stops) add.stop(offset, colour, opacity);
    });
    defs.remember(key, gradient.attr({ cx: centre, cy: centre, r: centre === 0.5 ? 0.5 : 0.8 }).url());
  }
  return defs.remember(key);
}

export function sphere(parent: Container, [light, middle, dark]: Shades): string {
  return radial(
    parent,
    [
      [0, light, 1],
      [0.45, middle, 1],
      [1, dark, 1],
    ],
    0.32,
  );
}

export function glow(parent: Container, colour: string, opacity: number = 0.7, core: number = 0): string {
  return radial(
    parent,
    [
      [core, colour, opacity],
      [1, colour, 0],
    ],
    0.5,
  );
}
