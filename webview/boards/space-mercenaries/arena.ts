// The arena as it is drawn: its zones and portals, and a scene of play on them.
import type { Container } from '@svgdotjs/svg.js';
import type { Scene } from '../../../engine/games/space-mercenaries/shown';
import type { MercScenario } from '../../../engine/games/space-mercenaries/state';
import type { Square } from '../../../engine/grid/grid';
import { centreOf, type GridLayout } from '../grid/layout';
import { caption, drawPip, drawRock } from '../grid/pieces';
import { dot, GREY, glow, groupAt, INK, initialOf, shadesOf, shape, stroke } from '../paint';
import { CROSSHAIR } from '../signs';
import { drawDevice, drawPortal, drawShields, drawShip, STONE } from './pictures';

export function drawZone(parent: Container, zone: string, isInPlay: boolean): void {
  const fill = !isInPlay ? INK : zone === 'white' ? '#b9ccff' : '#8d8d8d';
  parent.rect(58, 58).attr({ x: -29, y: -29, rx: 5, fill, opacity: isInPlay ? (zone === 'white' ? 0.17 : 0.13) : 0.9 });
  if (!isInPlay)
    shape(parent, 'M-25 5 5-25M-5 25 25-5M-25 25 25-25', stroke(zone === 'void' ? '#6b2f4a' : '#2a3152', 1.5));
}

export function drawGround(ground: Container, { arena, tiles, players }: MercScenario, layout: GridLayout): void {
  for (const square of arena.grid.squares) {
    const group = groupAt(ground, centreOf(layout, square));
    const tile = tiles.get(arena.tiles.get(square) ?? '');
    const seat = arena.portals.get(square);
    drawZone(group, arena.zones.get(square) ?? 'white', arena.inPlay.has(square));
    if (seat !== undefined) drawPortal(group, players[seat - 1] ? shadesOf(players[seat - 1]) : GREY);
    if (tile) drawDevice(group, tile);
    if (tile?.picture) caption(group, tile.name, [0, 24], 8, 38);
  }
}

function drawMercenary(
  parent: Container,
  player: string,
  { shields, immune, reflecting }: Scene['ships'][string],
): void {
  const shades = shadesOf(player);
  if (immune > 0) dot(parent, [0, 0], 28, { fill: glow(parent, '#9ad4ff', 0.75, 0.7) });
  if (reflecting > 0) dot(parent, [0, 0], 28, stroke('#fff', 1.2, { 'stroke-dasharray': '2 3' }));
  drawShields(parent, shields, shades[1]);
  drawShip(groupAt(parent, [0, 0], 0.92), shades, initialOf(player));
  caption(parent, String(shields), [23, 23], 11);
}

/** Returns the group of whatever stands on each square, so that it can be moved. */
export function drawScene(
  pieces: Container,
  scenario: MercScenario,
  layout: GridLayout,
  { ships, asteroids, tokens }: Scene,
): Map<Square, Container> {
  const standing = new Map<Square, Container>();
  const on = (square: Square, names: Record<string, string>): Container => {
    const group = pieces.group().attr({ ...names, 'data-at': square });
    standing.set(square, group);
    return groupAt(group, centreOf(layout, square));
  };
  for (const { token, at, owner } of tokens) {
    const [group, piece] = [on(at, { 'data-token': token }), scenario.program.tokens.get(token)];
    if (piece) drawDevice(group, piece, owner === undefined ? undefined : shadesOf(owner));
    if (owner) drawPip(group, owner, [20, -20], 5.5);
  }
  for (const square of asteroids) {
    const group = on(square, { 'data-asteroid': square });
    drawRock(group, square, 22, STONE);
    for (const [index, player] of Object.keys(ships)
      .filter((each) => ships[each]?.mark === square)
      .entries()) {
      shape(group, CROSSHAIR, stroke(shadesOf(player)[1], 2));
      drawPip(group, player, [20 - 12 * index, -20], 5.5);
    }
  }
  for (const [player, ship] of Object.entries(ships)) {
    if (ship.at !== null) drawMercenary(on(ship.at, { 'data-mercenary': player }), player, ship);
  }
  return standing;
}
