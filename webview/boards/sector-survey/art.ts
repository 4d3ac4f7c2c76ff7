// Sector Survey's pieces, off the board.
import type { Container } from '@svgdotjs/svg.js';
import type { Box } from '../../../engine/cards/fit';
import { isMapping } from '../../../engine/core/data';
import type { Card, Piece } from '../../../engine/effects/program';
import { type Requiring, UPGRADE } from '../../../engine/games/sector-survey/content';
import type { SurveyScenario } from '../../../engine/games/sector-survey/state';
import type { GameArt } from '../art';
import { SQUARE } from '../grid/layout';
import { caption, drawPlate } from '../grid/pieces';
import { GREY, groupAt, hueOf, label, shape } from '../paint';
import { drawSign, signFor } from '../signs';
import { FIELD, starryField } from '../sky';
import { drawFigure, drawResource, drawTerrain, emblemOf, SIGNS } from './pictures';

/** Powers are drawn as cards, and have none of a card's own keys. */
type Printed = Piece & Partial<Card> & Requiring;

function bandOf({ tags = [], kind }: Printed): string {
  if (tags.includes(UPGRADE)) return '#0d6b62';
  if (tags.includes('deployment')) return '#9a3b12';
  return kind === 'card' ? '#5b3bbf' : '#343a52';
}

/** What a card requires, along the foot of its picture. */
function drawRequired(field: Container, scenario: SurveyScenario, requires: [string, number][]): void {
  const apart = Math.min(17, FIELD.width / requires.length);
  for (const [index, [type, count]] of requires.entries()) {
    const at = groupAt(field, [(index - (requires.length - 1) / 2) * apart, 12], apart / 17);
    shape(groupAt(at, [3, 0], 0.33), emblemOf(scenario, type), { fill: hueOf(type, scenario.types.get(type)?.hue)[1] });
    label(at, String(count), [-4, 0], { fill: '#fff', 'font-size': 9, 'font-weight': 700 });
  }
}

function illustrate(parent: Container, scenario: SurveyScenario, card: Printed, box: Box): void {
  const field = starryField(parent, card.id, box);
  const requires = Object.entries(card.requires ?? {}).filter(([, count]) => count > 0);
  const subject = requires.length > 0 ? groupAt(field, [0, -5], 0.72) : field;
  const [first] = card.effect ?? [];
  const [named] = Object.values(isMapping(first) ? first : {}).filter(isMapping);
  const kind = scenario.kinds.get(String(named?.piece));
  const isDeployed = isMapping(first) && 'deploy' in first;
  if (kind) drawFigure(groupAt(subject, [isDeployed ? 0 : -17, 0], 0.58), kind, GREY);
  if (!kind || !isDeployed) drawSign(groupAt(subject, [kind ? 17 : 0, 0], kind ? 0.8 : 1), signFor(card, SIGNS));
  drawRequired(field, scenario, requires);
}

function figure(parent: Container, scenario: SurveyScenario, { kind, id, name }: Piece): number {
  const ship = kind === 'piece' ? scenario.kinds.get(id) : undefined;
  const type = kind === 'resource' ? scenario.types.get(scenario.resources.get(id)?.type ?? '') : undefined;
  const token = kind === 'token' ? scenario.program.tokens.get(id) : undefined;
  drawPlate(parent);
  if (ship) drawFigure(parent, ship, GREY);
  if (token) drawTerrain(parent, token);
  if (type) {
    drawResource(groupAt(parent, [0, -5]), scenario, type);
    caption(parent, name, [0, 20], 10, 52);
  }
  return SQUARE / 2;
}

export const sectorSurveyArt: GameArt<SurveyScenario> = {
  pieces: ({ kinds, resources }) => ({ pieces: kinds, resources }),
  bandOf,
  illustrate,
  figure,
};
