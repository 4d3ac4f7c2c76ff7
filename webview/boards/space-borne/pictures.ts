// Our own drawing for each kind of tile and token. Each fills a circle of radius 30, and is scaled to its true size.
import type { Container } from '@svgdotjs/svg.js';
import { range } from '../../../engine/core/data';
import { stream } from '../../../engine/core/random';
import type { Picture } from '../../../engine/games/space-borne/content';
import type { Point } from '../../../engine/physics/geometry';
import { dot, GREY, glow, groupAt, INK, polar, type Shades, shape, sphere, stroke, through } from '../paint';
import { PIRATE } from './motifs';

export const PICTURE_RADIUS = 30;
const ORIGIN: Point = [0, 0];

type Drawing = (g: Container, shades: Shades) => void;

function haze(g: Container, colour: string, opacity: number = 0.55): void {
  dot(g, ORIGIN, 30, { fill: glow(g, colour, opacity, 0.35) });
}

function rock(g: Container, at: Point, radius: number, shades: Shades): void {
  const random = stream(7, ...at.map(Math.round));
  const outline = range(8).map((corner) => polar(radius * (0.78 + random() * 0.3), corner * 45 + random() * 20));
  const stone = groupAt(g, at);
  shape(stone, through(outline, true), { fill: sphere(g, shades), stroke: INK, 'stroke-width': 0.6 });
  dot(stone, [radius * 0.2, radius * 0.15], radius * 0.2, { fill: INK, opacity: 0.3 });
}

export function spiral(
  g: Container,
  arms: number,
  radius: number,
  twist: number,
  attributes: ReturnType<typeof stroke>,
): void {
  for (const arm of range(arms)) {
    shape(
      g,
      through(
        range(25).map((step) => polar(radius * (0.12 + (0.88 * step) / 24), (arm * 360) / arms + (twist * step) / 24)),
      ),
      attributes,
    );
  }
}

export function raider(g: Container, at: Point, scale: number): void {
  shape(groupAt(g, at, scale), 'M0-10 9 8 0 3-9 8Z', {
    fill: PIRATE,
    stroke: INK,
    'stroke-width': 1.2,
    'stroke-linejoin': 'round',
  });
}

const STONE: Shades = ['#e0c9a6', '#96785a', '#382a24'];

const planet: Drawing = (g, shades) => {
  dot(g, ORIGIN, 39, { fill: glow(g, shades[1], 0.5, 0.65) });
  dot(g, ORIGIN, 30, { fill: sphere(g, shades) });
  shape(g, 'M-25-13Q-6-7 22-18M-28 0Q0 9 28-5M-23 15Q2 22 25 11', stroke(shades[0], 2.6, { opacity: 0.3 }));
  shape(g, 'M-27-6Q-2 1 26-11M-26 8Q0 16 27 3', stroke(shades[2], 2, { opacity: 0.35 }));
};

const moon: Drawing = (g, shades) => {
  dot(g, ORIGIN, 30, { fill: sphere(g, [GREY[0], shades[0], shades[2]]), stroke: shades[1], 'stroke-width': 2.5 });
  for (const [x, y, r] of [
    [-10, -9, 6],
    [11, 4, 7.5],
    [-7, 14, 4],
    [8, -17, 3],
  ] as const)
    dot(g, [x, y], r, { fill: shades[2], opacity: 0.3 });
};

const satellite: Drawing = (g, shades) => {
  dot(g, ORIGIN, 30, { fill: shades[2], 'fill-opacity': 0.45, stroke: shades[1], 'stroke-width': 2 });
  const craft = groupAt(g, ORIGIN, 1, -30);
  shape(craft, 'M-26-8h15v16h-15zM11-8h15v16H11z', { fill: shades[1], stroke: shades[0], 'stroke-width': 1.4 });
  shape(craft, 'M-18.5-8V8M18.5-8V8M-26 0H26', stroke(shades[0], 1.2));
  shape(craft, 'M-6-9H6V10H-6z', { fill: GREY[0] });
  shape(craft, 'M-9-18Q0-7 9-18M0-12v-9', stroke(GREY[0], 2));
};

const secretSatellite: Drawing = (g) => {
  dot(g, ORIGIN, 58, { fill: glow(g, '#d9b3ff', 0.55, 0.2) });
  dot(g, ORIGIN, 30, { fill: '#2b1857', stroke: '#ffe9a8', 'stroke-width': 3 });
  shape(
    g,
    through(
      range(8).map((corner) => polar(corner % 2 ? 8 : 25, corner * 45)),
      true,
    ),
    { fill: '#ffe9a8' },
  );
  dot(g, ORIGIN, 5, { fill: '#fff' });
};

const blackHole: Drawing = (g) => {
  dot(g, ORIGIN, 40, { fill: glow(g, '#8a5cff', 0.55, 0.2) });
  spiral(g, 4, 32, 260, stroke('#c5adff', 1.2, { opacity: 0.5 }));
  dot(g, ORIGIN, 13, { fill: '#000', stroke: '#ffc58f', 'stroke-width': 1.4 });
};

export const KIND_PICTURES: Record<string, Drawing> = {
  planet,
  moon,
  satellite,
  'secret-satellite': secretSatellite,
  'black-hole': blackHole,
};

export const PICTURES: Record<Picture, Drawing> = {
  asteroids(g) {
    haze(g, '#a9825a', 0.3);
    for (const [x, y, r] of [
      [-9, -9, 14],
      [14, 5, 11],
      [-7, 16, 9],
      [13, -16, 6],
      [-22, 7, 4],
    ] as const)
      rock(g, [x, y], r, STONE);
  },
  debris(g) {
    haze(g, '#8d93a8', 0.25);
    for (const index of range(13)) rock(g, polar(7 * Math.sqrt(index), index * 137.5), 3.4 + ((index * 7) % 3), GREY);
  },
  comet(g) {
    haze(g, '#4fd8ff', 0.35);
    shape(g, 'M-6-6Q10-22 19-21L14-13 25-14Q21-3 6 6Z', { fill: '#8fe8ff', opacity: 0.55 });
    shape(g, 'M2-5 18-19M5-1 23-13', stroke('#fff', 1.2, { opacity: 0.8 }));
    dot(g, ORIGIN, 14, { fill: glow(g, '#d5f7ff', 0.9) });
    dot(g, ORIGIN, 7.5, { fill: '#f2fdff' });
  },
  meteors(g) {
    haze(g, '#ff8c42', 0.3);
    for (const [x, y, r] of [
      [-14, 4, 4],
      [0, 15, 5],
      [2, -5, 3.5],
      [14, 8, 3],
      [-12, -11, 2.5],
    ] as const) {
      shape(g, `M${x - r * 0.7} ${y - r * 0.7}L${x + 13} ${y - 15}L${x + r * 0.7} ${y + r * 0.7}Z`, {
        fill: '#ff9d4d',
        opacity: 0.75,
      });
      dot(g, [x, y], r, { fill: '#ffe2a8' });
    }
  },
  lightning(g) {
    haze(g, '#38bdf8');
    shape(g, 'M-24-4l6-5 2 8 6-4M24 6l-6 4-2-7-5 5M-12 22l3-7M14-21l-2 6', stroke('#a5f3fc', 1.4));
    shape(g, 'M5-23-11 3h9L-5 23 12-5H2Z', { fill: '#fffbcc', stroke: '#fde047', 'stroke-width': 1 });
  },
  storm(g) {
    haze(g, '#d946ef');
    shape(
      g,
      'M-22-15Q0-24 22-15M-19-7Q0-14 17-6M-13 1Q2-4 14 3M-7 9Q3 6 11 11M-3 17Q2 15 6 18M-2 24h2',
      stroke('#fbd5ff', 3.2),
    );
  },
  vortex(g) {
    haze(g, '#14d9b4');
    spiral(g, 3, 26, 400, stroke('#b9fff0', 2));
    dot(g, ORIGIN, 4, { fill: '#fff' });
  },
  galaxy(g) {
    haze(g, '#8b8bff', 0.45);
    const disc = g.group().attr('transform', 'rotate(-25) scale(1 .6)');
    spiral(disc, 2, 28, 330, stroke('#c9ccff', 7, { opacity: 0.35 }));
    spiral(disc, 2, 28, 330, stroke('#fff', 2, { 'stroke-dasharray': '.1 3.5' }));
    dot(disc, ORIGIN, 14, { fill: glow(g, '#fff3d6', 1, 0.2) });
  },
  squad(g) {
    haze(g, '#e0403a', 0.45);
    raider(g, [-11, 6], 1.15);
    raider(g, [11, -5], 1.15);
  },
  'mother-ship'(g) {
    haze(g, '#e0403a');
    for (const angle of [45, 135, 225, 315]) {
      shape(groupAt(g, ORIGIN, 1, angle), 'M10-6 27 0 10 6Z', { fill: '#7d3340', stroke: PIRATE, 'stroke-width': 0.8 });
    }
    dot(g, ORIGIN, 14, { fill: sphere(g, ['#a7aec2', '#4c526b', '#191c2b']) });
    dot(g, ORIGIN, 9.5, stroke(PIRATE, 1.8, { 'stroke-dasharray': '.1 4.9' }));
    dot(g, ORIGIN, 4, { fill: '#ff4d4d' });
  },
  nebula(g, shades) {
    haze(g, shades[1], 0.6);
    for (const index of range(5)) {
      dot(g, polar(13, index * 72 + 20), 15, { fill: glow(g, index % 2 ? shades[1] : shades[0], 0.55) });
    }
    for (const index of range(6)) dot(g, polar(6 + index * 3.4, index * 137), 0.9, { fill: '#fff' });
  },
  star(g, shades) {
    dot(g, ORIGIN, 42, { fill: glow(g, shades[1], 0.8, 0.2) });
    shape(
      g,
      through(
        range(16).map((corner) => polar(corner % 2 ? 11 : corner % 4 ? 20 : 29, corner * 22.5)),
        true,
      ),
      { fill: shades[0] },
    );
    dot(g, ORIGIN, 9, { fill: '#fff' });
  },
  reef(g, shades) {
    haze(g, shades[1], 0.45);
    for (const [turn, scale] of [
      [-48, 0.75],
      [44, 0.8],
      [0, 1.1],
    ] as const) {
      shape(groupAt(g, [0, 17], scale, turn), 'M0 0-7-22 0-37 7-22Z', {
        fill: sphere(g, shades),
        stroke: shades[0],
        'stroke-width': 1,
      });
    }
  },
  creature(g) {
    haze(g, '#5ea8ff', 0.5);
    shape(
      g,
      'M-26 3C-26-14-2-16 9-4c4 4 8 2 9-3-4-2-5-6-4-9 3 2 5 3 7 4 2-2 4-3 7-3 0 5-2 8-5 9C22 12 4 17-10 15-20 14-26 10-26 3Z',
      { fill: sphere(g, ['#d6ecff', '#6aa6e8', '#243f80']) },
    );
    shape(g, 'M-25 6Q-15 10-8 7M-3 11l6 9 3-9', stroke('#17295c', 1.2));
    dot(g, [-14, 0], 1.6, { fill: INK });
  },
  spikes(g) {
    shape(
      g,
      range(8)
        .map((spike) => through([ORIGIN, polar(28, spike * 45)]))
        .join(''),
      stroke(GREY[1], 4),
    );
    dot(g, ORIGIN, 19, { fill: sphere(g, GREY) });
    dot(g, ORIGIN, 6, { fill: '#ff4d4d' });
  },
  beacon(g, shades) {
    dot(g, ORIGIN, 29, { fill: INK, stroke: shades[0], 'stroke-width': 3 });
    shape(g, 'M0-6 11 20H-11Z', { fill: shades[0] });
    shape(g, 'M-11-18Q-18-9-11 0M11-18Q18-9 11 0', stroke(shades[1], 3));
    dot(g, [0, -9], 6, { fill: '#fff' });
  },
};
