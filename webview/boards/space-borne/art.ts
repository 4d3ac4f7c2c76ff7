// Space Borne's pieces, off the board.
import type { Container } from '@svgdotjs/svg.js';
import type { Piece } from '../../../engine/effects/program';
import { BLANK, dealGalaxy } from '../../../engine/games/space-borne/galaxy/deal';
import { placesUpTo } from '../../../engine/games/space-borne/galaxy/hex';
import type { SpaceScenario } from '../../../engine/games/space-borne/state';
import type { GameArt } from '../art';
import { dot, INK, label, shape } from '../paint';
import { bandOf, illustrate } from './card-art';
import { hexagon } from './motifs';
import { type Drawn, drawGround, drawPiece, drawTileArt } from './tiles';

/** Of a token with no zone of its own. */
export const TOKEN_RADIUS = 13;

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

/** Enough tiles to lay out the galaxy: Open Space fills what the others leave. */
function copies(scenario: SpaceScenario, { kind, id }: Piece): number | undefined {
  const tile = kind === 'tile' ? scenario.tiles.get(id) : undefined;
  if (!tile) return undefined;
  const dealt = Object.values(dealGalaxy(scenario, 1));
  if (id === BLANK) return placesUpTo(scenario.rings).length - dealt.length;
  return Math.max(tile.count, dealt.filter((each) => each === id).length);
}

export const spaceBorneArt: GameArt<SpaceScenario> = {
  pieces: ({ tiles, pilots, stickers }) => ({ tiles, pilots, stickers }),
  bandOf,
  illustrate,
  figure,
  copies,
};
