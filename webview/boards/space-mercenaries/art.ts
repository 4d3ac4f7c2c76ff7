// The pieces of Space Mercenaries, off the board.
import type { Container } from '@svgdotjs/svg.js';
import type { Box } from '../../../engine/cards/fit';
import type { Piece } from '../../../engine/effects/program';
import type { ItemText } from '../../../engine/games/space-mercenaries/content';
import type { MercScenario } from '../../../engine/games/space-mercenaries/state';
import type { GameArt } from '../art';
import { SQUARE } from '../grid/layout';
import { drawPlate } from '../grid/pieces';
import { groupAt } from '../paint';
import { drawSign, signFor } from '../signs';
import { FIELD, starryField } from '../sky';
import { drawAction, drawDevice, SIGNS, TYPE_COLOURS } from './pictures';

function bandOf({ kind, type = 'passive' }: Piece & Pick<ItemText, 'type'>): string {
  return kind === 'card' ? TYPE_COLOURS[type][1] : '#343a52';
}

function illustrate(parent: Container, scenario: MercScenario, piece: Piece, box: Box): void {
  const field = starryField(parent, piece.id, box);
  const item = piece.kind === 'card' ? scenario.items.get(piece.id) : undefined;
  if (item) drawAction(groupAt(field, [0, 0], FIELD.height / SQUARE), scenario, item);
  else drawSign(field, signFor(piece, SIGNS));
}

function figure(parent: Container, _: MercScenario, piece: Piece): number {
  drawPlate(parent);
  drawDevice(parent, piece);
  return SQUARE / 2;
}

/** Of a token whose supply is more than the arena could hold, and so stands for no limit. */
const TOKENS_A_PLAYER = 4;

function copies({ program, arena, players }: MercScenario, { kind, id }: Piece): number | undefined {
  const supply = (kind === 'token' && program.tokens.get(id)?.supply) || 0;
  return supply > arena.squares.length ? TOKENS_A_PLAYER * players.length : undefined;
}

export const spaceMercenariesArt: GameArt<MercScenario> = {
  pieces: ({ tiles }) => ({ tiles }),
  bandOf,
  illustrate,
  figure,
  copies,
};
