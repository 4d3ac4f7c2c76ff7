// The pieces of Smugglers, off the board.
import type { Container } from '@svgdotjs/svg.js';
import type { Box } from '../../../engine/cards/fit';
import type { Card, Piece } from '../../../engine/effects/program';
import type { CardKind } from '../../../engine/games/smugglers/content';
import { kindOfCard } from '../../../engine/games/smugglers/ship';
import type { SmugglersScenario } from '../../../engine/games/smugglers/state';
import type { GameArt } from '../art';
import { SQUARE } from '../grid/layout';
import { drawPlate, drawToken } from '../grid/pieces';
import { GREY, groupAt } from '../paint';
import { drawSign, HELMET, signFor } from '../signs';
import { starryField } from '../sky';
import { drawPlanet, drawShip, drawTile, SIGNS } from './pictures';

/** Powers are drawn as cards, and have none of a card's own keys. */
type Printed = Piece & Partial<Card>;

const BANDS: Record<CardKind, string> = {
  event: '#26346e',
  spaceship: '#7a1626',
  friend: '#0d6b62',
  equipment: '#8a4f0b',
};

function kindOf({ tags }: Printed): CardKind | undefined {
  return tags && kindOfCard({ tags });
}

function bandOf(card: Printed): string {
  const kind = kindOf(card);
  return kind ? BANDS[kind] : '#343a52';
}

function illustrate(parent: Container, _: SmugglersScenario, card: Printed, box: Box): void {
  const field = starryField(parent, card.id, box);
  const kind = kindOf(card);
  if (kind === 'spaceship') drawShip(groupAt(field, [0, 0], 0.7, 60), GREY);
  else drawSign(groupAt(field, [kind === 'friend' ? 15 : 0, 0]), signFor(card, SIGNS));
  if (kind === 'friend') drawSign(groupAt(field, [-15, 0]), HELMET);
}

function figure(parent: Container, scenario: SmugglersScenario, piece: Piece): number {
  const tile = piece.kind === 'tile' ? scenario.tiles.get(piece.id) : undefined;
  const planet = piece.kind === 'planet' ? scenario.planets.get(piece.id) : undefined;
  drawPlate(parent);
  if (tile) drawTile(parent, tile);
  else if (planet) drawPlanet(parent, scenario, planet);
  else drawToken(parent, piece, SIGNS);
  return SQUARE / 2;
}

export const smugglersArt: GameArt<SmugglersScenario> = {
  pieces: ({ tiles, planets, verdicts }) => ({ tiles, planets, verdicts }),
  bandOf,
  illustrate,
  figure,
};
