// What stands on the galaxy: ships, pirates, bases, patrols, flags, crystals and the designer's tokens.

import type { Container } from '@svgdotjs/svg.js';
import { distinct, range } from '../../../engine/core/data';
import { fleetsOf } from '../../../engine/games/space-borne/battle/pirates';
import { COLOURS } from '../../../engine/games/space-borne/content';
import { legEnds } from '../../../engine/games/space-borne/family';
import { bodyOf, exists } from '../../../engine/games/space-borne/galaxy/galaxy';
import type { Place } from '../../../engine/games/space-borne/galaxy/hex';
import { centre } from '../../../engine/games/space-borne/galaxy/zones';
import { playing, rule, type SpaceTable, shipOf } from '../../../engine/games/space-borne/state';
import { gap, type Point, plus } from '../../../engine/physics/geometry';
import { dot, glow, groupAt, INK, initialOf, label, polar, shadesOf, shape, stroke, through } from '../paint';
import { hexagon, PIRATE } from './motifs';
import { raider } from './pictures';
import { drawPiece } from './tiles';

const GEM = 'M0-9 7-3 0 9-7-3Z';

/** The disc is its true size; the halo and the pin make it easy to find. */
export function drawShip(layer: Container, table: SpaceTable, player: string, at: Point, active: boolean): Container {
  const radius = rule['ship-radius'](table, player);
  const shades = shadesOf(player);
  const ship = groupAt(layer, at).attr('data-ship', player);
  if (active) {
    dot(ship, [0, 0], radius + 22, { fill: glow(layer, '#fff', 0.5, 0.25) });
    dot(ship, [0, 0], radius + 9, stroke('#fff', 1.8, { 'stroke-dasharray': '6 5', class: 'halo' }));
  }
  dot(ship, [0, 0], radius + 3, { fill: INK });
  dot(ship, [0, 0], radius - 1.5, { fill: shades[1], stroke: '#fff', 'stroke-width': 3, class: 'disc' });
  // A disc this small is lost on a planet of its own colour, so it carries a pin.
  const pin = groupAt(ship, [0, -radius + 2], active ? 1.15 : 0.9);
  shape(pin, 'M0 0-9-11A14 14 0 1 1 9-11Z', {
    fill: '#fff',
    stroke: INK,
    'stroke-width': 2.5,
    'stroke-linejoin': 'round',
  });
  dot(pin, [0, -21.7], 10.5, { fill: shades[1] });
  label(pin, initialOf(player), [0, -21.2], { fill: INK, 'font-size': 15, 'font-weight': 800 });
  for (const [index, crystal] of shipOf(table, player).carrying.entries()) {
    drawCrystal(ship, polar(radius + 8, 50 + index * 45), crystal);
  }
  return ship;
}

export function drawCrystal(parent: Container, at: Point, crystal: string): void {
  shape(groupAt(parent, at), GEM, { fill: shadesOf(crystal)[1], stroke: '#fff', 'stroke-width': 1.4 });
}

/** Ships that are only markers step aside for those drawn before them. */
export function shipSpots(table: SpaceTable, active: string): Map<string, Point> {
  const spots = new Map<string, Point>();
  for (const player of distinct([active, ...playing(table)]).filter((each) => playing(table).includes(each))) {
    const { position } = shipOf(table, player);
    const tries = [position, ...range(6).map((turn) => plus(position, polar(25, 150 + turn * 60)))];
    spots.set(player, tries.find((spot) => [...spots.values()].every((other) => gap(spot, other) > 20)) ?? position);
  }
  return spots;
}

export function drawBase(parent: Container): void {
  dot(parent, [0, 0], 32, { fill: glow(parent, '#ff3b30', 0.7, 0.3) });
  shape(
    parent,
    through(
      range(16).map((corner) => polar(corner % 2 ? 15 : 21, corner * 22.5)),
      true,
    ),
    { fill: '#2a0b10', stroke: PIRATE, 'stroke-width': 2 },
  );
  shape(parent, 'M-8 2a8.5 8.5 0 1 1 16 0L5 5v4H-5V5Z', { fill: '#fff' });
  for (const x of [-3.4, 3.4]) dot(parent, [x, -1], 2.3, { fill: '#2a0b10' });
}

export function drawPatrol(parent: Container): void {
  shape(parent, 'M0-12 10-8V1Q10 9 0 13-10 9-10 1V-8Z', { fill: '#0f766e', stroke: '#99f6e4', 'stroke-width': 2 });
}

function drawPirates(parent: Container, count: number): void {
  // The one before a base matters most, so it is the loudest.
  parent.rect(38, 23).attr({
    x: -19,
    y: -11.5,
    rx: 11.5,
    fill: count > 2 ? '#8c1414' : '#240d12',
    stroke: PIRATE,
    'stroke-width': count > 2 ? 2.5 : 1.3,
  });
  raider(parent, [-7.5, 0.5], 0.8);
  label(parent, String(count), [8, 0.5], { fill: '#fff', 'font-size': 17, 'font-weight': 800 });
}

function drawFlags(parent: Container, table: SpaceTable, planet: string): void {
  const planted = Object.entries(table.state.flags[planet] ?? {}).filter(([, count]) => count > 0);
  for (const [index, [player, count]] of planted.entries()) {
    const flag = groupAt(parent, [(index - (planted.length - 1) / 2) * 23 - 10, 21]);
    shape(flag, 'M0 12V-7h21l-3 6.5 3 6.5H0', {
      fill: shadesOf(player)[1],
      stroke: table.state.rulers[planet] === player ? '#fff' : INK,
      'stroke-width': 1.5,
    });
    label(flag, `${initialOf(player)}${count}`, [9, 0], {
      fill: INK,
      'font-size': 10,
      'font-weight': 800,
    });
  }
}

export function drawPieces(layer: Container, table: SpaceTable, active: string): void {
  const { scenario, state } = table;
  const size = scenario.printed['tile-size'];
  const on = (place: Place, [x, y]: Point = [0, 0]): Container =>
    groupAt(layer, plus(centre(table, place), [x * size, y * size]));
  const { voyage } = state.now;
  for (const place of voyage && voyage.leg !== 'done' ? legEnds(table, state.turn, voyage) : []) {
    shape(on(place), hexagon(size - 6), stroke('#7dffc9', 4, { 'stroke-dasharray': '10 7' }));
  }
  for (const token of scenario.program.tokens.values()) {
    for (const [index, place] of (state.tokens[token.id] ?? []).entries()) {
      const stacked = (state.tokens[token.id] ?? []).slice(0, index).filter((each) => each === place).length;
      drawPiece(
        on(place as Place, (token as { zones?: object }).zones ? [0, 0] : [0.4 - stacked * 0.08, 0.14]).attr(
          'data-token',
          token.id,
        ),
        token,
        13,
      );
    }
  }
  for (const planet of COLOURS) {
    const place = bodyOf(table, 'planet', planet);
    if (place === undefined || !exists(table, place)) continue;
    drawFlags(on(place), table, planet);
    if (state.dropped.includes(planet)) drawCrystal(on(place), [size * 0.42, 0], planet);
  }
  for (const place of state.patrols) drawPatrol(on(place, [-0.32, -0.32]).addClass('patrol'));
  for (const { place, size: count } of fleetsOf(table)) {
    drawPirates(on(place, [0.38, -0.35]).addClass('pirates'), count);
  }
  for (const place of state.bases) drawBase(on(place, [0.36, -0.3]).addClass('base'));
  for (const [player, spot] of [...shipSpots(table, active)].reverse()) {
    drawShip(layer, table, player, spot, player === active);
  }
}
