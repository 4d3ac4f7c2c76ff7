// The picture on a card: its planets, the tile that it names, or else a sign of what it does.
import type { Container } from '@svgdotjs/svg.js';
import type { Box } from '../../../engine/cards/fit';
import { own } from '../../../engine/core/data';
import type { Card, Piece } from '../../../engine/effects/program';
import { COLOURS, type MissionText } from '../../../engine/games/space-borne/content';
import type { SpaceScenario, Tile } from '../../../engine/games/space-borne/state';
import { groupAt, INK, initialOf, label, shadesOf, shape, stroke } from '../paint';
import { BOLT, CARDS, CROSSHAIR, DROP, drawSign, HELMET, PIN, REPAIR, SHIELD, SPIRAL, signFor } from '../signs';
import { FIELD, starryField } from '../sky';
import { KIND_PICTURES } from './pictures';
import { drawPiece } from './tiles';

/** Pilots and powers are drawn as cards, and have none of a card's own keys. */
type Printed = Piece & Partial<Card> & { mission?: MissionText };

const BANDS: Record<string, string> = {
  coordinates: '#26346e',
  bonus: '#0d6b62',
  events: '#9a3b12',
  pirates: '#7a1626',
  missions: '#14568c',
};

/** By the first of these verbs that the card's effect uses. */
const SIGNS: Record<string, string> = {
  'win-mission':
    'M-12 0a12 12 0 1 0 24 0 12 12 0 1 0-24 0M-5 0a5 5 0 1 0 10 0A5 5 0 1 0-5 0M-8-8l4 4M8-8 4-4M-8 8l4-4M8 8 4 4',
  warp: SPIRAL,
  repair: REPAIR,
  cancel: SHIELD,
  'remove-pirates': CROSSHAIR,
  reload: CROSSHAIR,
  'gain-fuel': DROP,
  refuel: DROP,
  'gain-actions': BOLT,
  draw: CARDS,
  reorder: CARDS,
  place: PIN,
};

export function bandOf({ deck, kind }: Printed): string {
  if (deck !== undefined) return own(BANDS, deck) ?? '#5b3bbf';
  return kind === 'sticker' ? '#8a4f0b' : '#343a52';
}

/** Without its zones, which would give it its true size. */
function drawTile(field: Container, tile: Tile, radius: number): void {
  drawPiece(field, { ...tile, zones: {} }, radius);
}

function drawMission(field: Container, { tiles }: SpaceScenario, { crystal, destination, flags }: MissionText): void {
  const tile = tiles.get(destination);
  if (tile) drawTile(groupAt(field, [0, -5]), tile, 9);
  shape(groupAt(field, [-22, -5]), 'M0-9 7-3 0 9-7-3Z', { fill: shadesOf(crystal)[1], stroke: '#fff' });
  label(field, initialOf(crystal), [-22, -6], { fill: INK, 'font-size': 8, 'font-weight': 700 });
  shape(field, 'M19-4v-9h8l-2 2.5 2 2.5h-8', stroke('#ffe9a8', 1));
  const caption = (text: string, x: number, y: number, room: number): void =>
    void label(field, text, [x, y], { fill: '#fff', 'font-size': Math.min(6.5, (2 * room) / text.length) });
  caption(flags.join('/'), 22, 0, 18);
  caption(tile?.name ?? destination, 0, 12, FIELD.width);
}

function drawSubject(field: Container, scenario: SpaceScenario, card: Printed): void {
  const colours = COLOURS.filter((colour) => card.tags?.includes(colour));
  const tile = card.deck === 'pirates' ? scenario.tiles.get(card.id) : undefined;
  if (card.mission) drawMission(field, scenario, card.mission);
  else if (tile) drawTile(field, tile, 13);
  else if (colours.length > 0) {
    for (const [index, colour] of colours.entries()) {
      const at = groupAt(field, [(index - (colours.length - 1) / 2) * 13, 0], colours.length > 1 ? 0.19 : 0.45);
      KIND_PICTURES.planet?.(at, shadesOf(colour));
    }
  } else {
    drawSign(field, card.kind === 'pilot' ? HELMET : signFor(card, SIGNS));
  }
}

export function illustrate(parent: Container, scenario: SpaceScenario, card: Printed, box: Box): void {
  drawSubject(starryField(parent, card.id, box), scenario, card);
}
