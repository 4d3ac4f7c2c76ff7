// The parts of the galaxy that seldom change: the stars, the tiles and the black hole.

import type { Container, Element } from '@svgdotjs/svg.js';
import { titled } from '../../../engine/core/words';
import type { Picture, ZoneText } from '../../../engine/games/space-borne/content';
import { BLANK } from '../../../engine/games/space-borne/galaxy/deal';
import { places, tileAt } from '../../../engine/games/space-borne/galaxy/galaxy';
import { ringOf } from '../../../engine/games/space-borne/galaxy/hex';
import { centre } from '../../../engine/games/space-borne/galaxy/zones';
import type { SpaceTable, Tile } from '../../../engine/games/space-borne/state';
import { dot, glow, groupAt, hueOf, INK, initialOf, label, shadesOf, shape, stroke } from '../paint';
import { hexagon } from './motifs';
import { KIND_PICTURES, PICTURE_RADIUS, PICTURES, spiral } from './pictures';

export interface Drawn {
  id: string;
  type?: string;
  color?: string;
  picture?: Picture;
  hue?: number;
  zones?: Record<string, ZoneText>;
}

/** A tile's or token's picture at its true size, with each zone outlined where it takes effect. */
export function drawPiece(
  parent: Container,
  { id, type, color, picture, hue, zones = {} }: Drawn,
  radius: number,
): void {
  const body = KIND_PICTURES[type ?? ''];
  // A token covers the tile's own picture, and must not blend into it.
  if (!type && zones.main) dot(parent, zones.main.offset ?? [0, 0], zones.main.radius, { fill: INK });
  const draw = picture ? PICTURES[picture] : (body ?? (type ? PICTURES.reef : PICTURES.beacon));
  draw(
    groupAt(parent, zones.main?.offset ?? [0, 0], (zones.main?.radius ?? radius) / PICTURE_RADIUS),
    color || (body && !picture) ? shadesOf(color) : hueOf(id, hue),
  );
  for (const [name, { radius: reach, offset = [0, 0] as [number, number], solid, friction }] of Object.entries(zones)) {
    if (solid) dot(parent, offset, reach, stroke('#fff', 1.6));
    else if (friction !== undefined) dot(parent, offset, reach, stroke('#ffd98a', 1.6, { 'stroke-dasharray': '.1 4' }));
    else if (!body || name !== 'main') {
      dot(parent, offset, reach, stroke('#ffb4a2', 0.8, { 'stroke-dasharray': '3 3', opacity: 0.6 }));
    }
  }
}

function drawBlackHole(layer: Container, { scenario, state }: SpaceTable): void {
  const radius = (state.swallowed - 0.42) * scenario.printed['tile-size'];
  dot(layer, [0, 0], radius * 1.35, { fill: glow(layer, '#a33bff', 0.75, 0.5) });
  dot(layer, [0, 0], radius, { fill: glow(layer, '#000', 1, 0.7) });
  spiral(layer, 7, radius, 250, stroke('#c79bff', 1.5, { opacity: 0.35 }));
  dot(layer, [0, 0], radius * 0.56, { fill: glow(layer, '#ff9a4d', 0.9, 0.55) });
  dot(layer, [0, 0], radius * 0.36, { fill: '#000', stroke: '#ffe2c2', 'stroke-width': 1.5 });
}

/** The hexagon under a tile's picture. It is darker `nearHole`. */
export function drawGround(parent: Container, tile: Tile, size: number, nearHole: boolean): Element {
  const blank = tile.id === BLANK;
  const plain = nearHole ? '#0b0c22' : '#16204a';
  return shape(parent, hexagon(size - 2), {
    fill: tile.color ? shadesOf(tile.color)[2] : tile.type === 'hazard' ? '#2b1c38' : plain,
    'fill-opacity': blank ? 0.55 : 0.62,
    stroke: blank ? '#34427c' : '#5a69ab',
    'stroke-width': 1,
  });
}

/** A tile's picture, and the badge that gives its colour as a letter. */
export function drawTileArt(parent: Container, tile: Tile, size: number): void {
  if (tile.id === BLANK) return;
  drawPiece(parent, tile, size / 3);
  if (!tile.color) return;
  dot(parent, [-size * 0.365, size * 0.16], 8, { fill: INK, stroke: shadesOf(tile.color)[1], 'stroke-width': 1.2 });
  label(parent, initialOf(tile.color), [-size * 0.365, size * 0.16 + 0.5], {
    fill: shadesOf(tile.color)[0],
    'font-size': 11,
    'font-weight': 700,
  });
}

export function drawTiles(layer: Container, table: SpaceTable): void {
  const size = table.scenario.printed['tile-size'];
  if (table.state.swallowed > 0) drawBlackHole(layer, table);
  const [ground, art, words] = [layer.group(), layer.group(), layer.group().addClass('words')];
  for (const place of places(table)) {
    const tile = tileAt(table, place);
    const at = centre(table, place);
    drawGround(groupAt(ground, at), tile, size, ringOf(place) <= 1).attr('data-place', place);
    label(words, String(place), [at[0], at[1] - size * 0.41], { class: 'place-number' });
    if (tile.id === BLANK) continue;
    drawTileArt(groupAt(art, at), tile, size);
    // The badge already gives the colour, and short names do not run into each other.
    label(words, tile.name.replace(`${titled(tile.color ?? '?')} `, ''), [at[0], at[1] + size * 0.42], {
      class: 'tile-name',
    });
  }
}
