// The planets, anomalies, goods and ships of Smugglers, each about the origin and the size of a sector.
import type { Container } from '@svgdotjs/svg.js';
import { range } from '../../../engine/core/data';
import { stream } from '../../../engine/core/random';
import type { Good, Planet, SmugglersScenario, Tile } from '../../../engine/games/smugglers/state';
import type { Point } from '../../../engine/physics/geometry';
import { caption, drawToken } from '../grid/pieces';
import { dot, glow, groupAt, hueOf, INK, label, polar, type Shades, shape, sphere, stroke, through } from '../paint';
import { CARDS, CHEVRONS, CROSSHAIR, REPAIR, SHIELD, SPIRAL } from '../signs';

const COIN = 'M-12 0a12 12 0 1 0 24 0 12 12 0 1 0-24 0M4-4a5 5.5 0 1 0 0 8M0-8v2M0 6v2';
const CRATE = 'M-11-6 0-12 11-6V6L0 12-11 6ZM-11-6 0 0 11-6M0 0V12';

/** By the first of these words that an effect uses. */
export const SIGNS: Record<string, string> = {
  fight: CROSSHAIR,
  damage: CROSSHAIR,
  'lasers-bonus': CROSSHAIR,
  'shields-bonus': SHIELD,
  'engines-bonus': CHEVRONS,
  'movement-bonus': CHEVRONS,
  'pods-bonus': CRATE,
  'customs-bonus': 'M-9-12H9V12H-9ZM-5-6H5M-5-1H5M-4 6l3 3 5-6',
  confiscate: CRATE,
  'gain-movement': CHEVRONS,
  repair: REPAIR,
  warp: SPIRAL,
  'gain-credits': COIN,
  'lose-credits': COIN,
  cancel: SHIELD,
  draw: CARDS,
};

export function initialsOf({ name }: Good): string {
  return name
    .split(/\s+/, 2)
    .map((word) => word.charAt(0))
    .join('');
}

/** Filled where it can be bought, and hollow where it is wanted. */
function drawGood(parent: Container, good: Good, [x, y]: Point, isWanted: boolean = false): void {
  const [light, middle] = hueOf(good.id, good.hue);
  const letters = initialsOf(good);
  parent.rect(13, 13).attr({
    x: x - 6.5,
    y: y - 6.5,
    rx: isWanted ? 6.5 : 2,
    fill: isWanted ? INK : middle,
    stroke: middle,
    'stroke-width': 1.3,
  });
  label(parent, letters, [x, y], {
    fill: isWanted ? light : INK,
    'font-size': letters.length > 1 ? 7 : 9.5,
    'font-weight': 800,
  });
}

/** A Large port has a ring, and a Military one has guns. */
export function drawGlobe(parent: Container, { id, hue, port }: Planet): void {
  const shades = hueOf(id, hue);
  const radius = port === 'small' ? 11 : 14;
  dot(parent, [0, 0], radius + 11, { fill: glow(parent, shades[1], 0.55) });
  if (port === 'military') {
    const points = range(16).map((point) => polar(point % 2 === 0 ? 19 : 13, 22.5 * point));
    shape(parent, through(points, true), { fill: '#59627e', stroke: '#c9d0e6', 'stroke-width': 0.8 });
  }
  const ring = (path: string): void => void shape(groupAt(parent, [0, 0], 1, -20), path, stroke(shades[0], 2));
  if (port === 'large') ring('M-20 0a20 6 0 0 1 40 0');
  dot(parent, [0, 0], radius, { fill: sphere(parent, shades) });
  if (port === 'large') ring('M-20 0a20 6 0 0 0 40 0');
}

/** What it sells stands to the west, and what it buys to the east. */
export function drawPlanet(parent: Container, { goods }: SmugglersScenario, planet: Planet): void {
  drawGlobe(groupAt(parent, [0, -5]), planet);
  for (const [x, ids] of [
    [-22, planet.sells],
    [22, planet.buys],
  ] as const) {
    for (const [index, good] of ids.flatMap((id) => goods.get(id) ?? []).entries()) {
      drawGood(parent, good, [x, -21 + index * Math.min(14, 30 / (ids.length - 1 || 1))], x > 0);
    }
  }
  caption(parent, planet.name, [0, 21], 12);
}

function drawNebula(parent: Container, [light, middle]: Shades, seed: string): void {
  const random = stream(1, 'nebula', seed);
  for (const puff of range(6)) {
    dot(parent, polar(10 * random() + 9, 60 * puff + 40 * random()), 19 + 8 * random(), {
      fill: glow(parent, puff % 3 ? middle : light, 0.42),
    });
  }
}

function drawWormhole(parent: Container, [light, middle]: Shades, number: number | undefined): void {
  dot(parent, [0, 0], 28, { fill: glow(parent, middle, 0.6) });
  for (const arm of range(5)) shape(groupAt(parent, [0, 0], 1, 72 * arm), 'M0-10A13 13 0 0 1 21 5', stroke(light, 1.8));
  dot(parent, [0, 0], 10, { fill: INK, stroke: light });
  if (number !== undefined)
    label(parent, String(number), [0, 0], { fill: '#fff', 'font-size': 14, 'font-weight': 800 });
}

export function drawTile(parent: Container, tile: Tile, seed: string = ''): void {
  if (tile.type === 'nebula') drawNebula(parent, hueOf(tile.id, tile.hue ?? 300), seed);
  else if (tile.type === 'wormhole') drawWormhole(parent, hueOf(tile.id, tile.hue ?? 175), tile.number);
  else if (tile.type === 'landmark') drawToken(parent, tile, SIGNS);
  else {
    const [light, middle] = hueOf(tile.id, tile.hue ?? 28);
    dot(parent, [0, -4], 27, { fill: glow(parent, middle, 1, 0.3) });
    for (const arm of range(3))
      shape(groupAt(parent, [0, -4], 1, 120 * arm), 'M0-13A15 15 0 0 1 19 4', stroke(light, 1.2));
    dot(parent, [0, -4], 12, { fill: '#000' });
  }
  if (tile.type === 'nebula' || tile.type === 'black-hole') caption(parent, tile.name, [0, 21], 10);
}

export function drawStart(parent: Container): void {
  dot(parent, [0, -4], 15, stroke('#7f8fd6', 1.5, { 'stroke-dasharray': '5 4' }));
  caption(parent, 'Start', [0, 21]);
}

export function drawShip(parent: Container, shades: Shades, letter: string = ''): void {
  dot(parent, [0, 0], 25, { fill: glow(parent, INK, 0.9, 0.5) });
  shape(parent, 'M0-21 8-11V-3L13-7 18-2V14L11 18 8 13H-8L-11 18-18 14V-2L-13-7-8-3V-11Z', {
    fill: sphere(parent, shades),
    stroke: shades[0],
    'stroke-width': 1.3,
    'stroke-linejoin': 'round',
  });
  label(parent, letter, [0, 2], { fill: INK, 'font-size': 16, 'font-weight': 800 });
}
