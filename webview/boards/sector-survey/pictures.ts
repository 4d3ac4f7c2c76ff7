// Sector Survey's ships, resources and tokens, each about the origin and the size of a square.
import type { Container } from '@svgdotjs/svg.js';
import { own, range } from '../../../engine/core/data';
import type { Token } from '../../../engine/effects/program';
import type { Terrain } from '../../../engine/games/sector-survey/content';
import type { Kind, ResourceType, SurveyScenario } from '../../../engine/games/sector-survey/state';
import { drawRock, drawToken } from '../grid/pieces';
import {
  dot,
  GREY,
  glow,
  groupAt,
  hueOf,
  INK,
  label,
  polar,
  type Shades,
  shape,
  sphere,
  stroke,
  through,
} from '../paint';
import { BOLT, CARDS, CHEVRONS, CROSSHAIR, DROP, SHIELD, SPIRAL } from '../signs';

const RADAR = 'M-12 4a13 13 0 0 1 24 0M-7 7a8 8 0 0 1 14 0M-16 0a18 18 0 0 1 32 0M0 10v.1';

/** By the first of these words that an effect uses. */
export const SIGNS: Record<string, string> = {
  'upgrade-move': CHEVRONS,
  'move-bonus': CHEVRONS,
  'upgrade-map': RADAR,
  'map-bonus': RADAR,
  map: RADAR,
  reveal: 'M-13 0Q0-13 13 0 0 13-13 0ZM-3 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  warp: SPIRAL,
  recall: CROSSHAIR,
  cancel: SHIELD,
  draw: CARDS,
  add: BOLT,
};

/** Nose to the north. */
const HULLS: Record<string, string> = {
  fighter: 'M0-22 5-4 18 12 17 18 5 12 0 16-5 12-17 18-18 12-5-4Z',
  dreadnaught: 'M0-23 9-14V-5H12V-13H18V15L10 21H-10L-18 15V-13H-12V-5H-9V-14Z',
  engineer: 'M-5-20V-9H5V-20L15-14V0L10 5V12L15 20H-15L-10 12V5L-15 0V-14Z',
};
const OTHER_HULL = 'M0-21Q13-12 12 8L17 19 0 14-17 19-12 8Q-13-12 0-21Z';

/** The two fleets face each other, so a ship's side is never told by colour alone. */
export function drawFigure(parent: Container, { id, name, station }: Kind, shades: Shades, turn: number = 0): void {
  const paint = { fill: sphere(parent, shades), stroke: shades[0], 'stroke-width': 1.2, 'stroke-linejoin': 'round' };
  const body = groupAt(parent, [0, 0], 1, turn);
  dot(body, [0, 0], 29, { fill: glow(parent, INK, 0.9, 0.5) });
  if (station) {
    dot(body, [0, 0], 17, stroke(shades[1], 4));
    for (const arm of range(3)) shape(groupAt(body, [0, 0], 1, 120 * arm), 'M-2-6V-17H-6V-24H6V-17H2V-6Z', paint);
    dot(body, [0, 0], 9, paint);
  } else shape(body, own(HULLS, id) ?? OTHER_HULL, paint);
  label(parent, name.charAt(0), [0, station ? 0 : turn ? -3 : 3], {
    fill: '#fff',
    'font-size': 12,
    'font-weight': 800,
  });
}

const EMBLEMS: Record<string, string> = {
  solid: 'M-6-11H6L13-3 0 13-13-3Z',
  liquid: DROP,
  gas: 'M-7 9a6 6 0 0 1-1-12 8 8 0 0 1 15-1 6.5 6.5 0 0 1 0 13Z',
  energy: 'M4-14-9 3H-1L-4 14 9-4H1Z',
};

/** A designer's type gets a regular shape, with more corners than the one before it. */
export function emblemOf({ types }: SurveyScenario, type: string): string {
  const corners = 3 + [...types.keys()].filter((id) => !own(EMBLEMS, id)).indexOf(type);
  return (
    own(EMBLEMS, type) ??
    through(
      range(corners).map((corner) => polar(13, (360 * corner) / corners - 90)),
      true,
    )
  );
}

export function drawResource(parent: Container, scenario: SurveyScenario, { id, hue }: ResourceType): void {
  const shades = hueOf(id, hue);
  dot(parent, [0, 0], 26, { fill: glow(parent, shades[1], 0.5) });
  shape(groupAt(parent, [0, 0], 1.1), emblemOf(scenario, id), {
    fill: sphere(parent, shades),
    stroke: shades[0],
    'stroke-width': 0.8,
  });
}

export function drawFaceDown(parent: Container): void {
  parent.rect(28, 36).attr({ x: -14, y: -18, rx: 4, fill: '#26346e', stroke: '#7f8fd6', 'stroke-width': 1.5 });
  dot(parent, [0, 0], 10, stroke('#5a69ab', 1));
  label(parent, '?', [0, 0], { fill: '#cfd7ff', 'font-size': 16, 'font-weight': 700 });
}

export function drawTerrain(parent: Container, token: Token & Terrain, seed: string = ''): void {
  if (!token.blocks) {
    drawToken(parent, token, SIGNS);
    return;
  }
  const shades: Shades = token.hue === undefined ? GREY : [GREY[0], `hsl(${token.hue},22%,52%)`, GREY[2]];
  for (const [x, y, radius] of [
    [-8, -7, 17],
    [15, 9, 12],
    [-11, 17, 9],
    [17, -16, 7],
  ] as const) {
    drawRock(groupAt(parent, [x, y]), `${seed}${radius}`, radius, shades);
  }
}

/** A chevron that points the way in. */
export function drawEntry(parent: Container, shades: Shades, turn: number): void {
  parent.rect(58, 58).attr({ x: -29, y: -29, rx: 5, fill: shades[1], opacity: 0.16 });
  shape(groupAt(parent, [0, 0], 1, turn), 'M-11 23 0 15 11 23', stroke(shades[1], 3.5));
}
