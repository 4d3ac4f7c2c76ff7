// Space Borne's pieces, off the board.
import type { Container } from '@svgdotjs/svg.js';
import type { Piece } from '../../../engine/effects/program';
import type { SpaceScenario } from '../../../engine/games/space-borne/state';
import type { GameArt } from '../art';
import { dot, INK, label, shape } from '../paint';
import { bandOf, illustrate } from './card-art';
import { hexagon } from './motifs';
import { type Drawn, drawGround, drawPiece, drawTileArt } from './tiles';

/** Of a token with no zone of its own. */
const TOKEN_RADIUS = 13;

function figure(parent: Container, scenario: SpaceScenario, piece: Piece): number {
  const size = scenario.printed['tile-size'];
  const tile = piece.kind === 'tile' ? scenario.tiles.get(piece.id) : undefined;
  if (tile) {
    // The ground lets the board's dark show through.
    shape(parent, hexagon(size), { fill: INK });
    drawGround(parent, tile, size, tile.type === 'black-hole');
    drawTileArt(parent, tile, size);
    const letters = Math.min(size * 0.1, size / tile.name.length);
    label(parent, tile.name, [0, size * 0.42], { fill: '#e6ebff', 'font-size': letters, 'font-weight': 700 });
    return size / Math.sqrt(3);
  }
  const { zones = {} }: Drawn = piece;
  const reaches = Object.values(zones).map(({ radius, offset = [0, 0] }) => radius + Math.hypot(...offset));
  const reach = Math.max(TOKEN_RADIUS, ...reaches) * 1.3;
  dot(parent, [0, 0], reach, { fill: INK });
  drawPiece(parent, piece, TOKEN_RADIUS);
  return reach;
}

export const spaceBorneArt: GameArt<SpaceScenario> = {
  pieces: ({ tiles, pilots, stickers }) => ({ tiles, pilots, stickers }),
  bandOf,
  illustrate,
  figure,
};
