// The ships, tokens and patterns of Space Mercenaries, each about the origin and the size of a square.
import type { Container } from '@svgdotjs/svg.js';
import { isMapping, range } from '../../../engine/core/data';
import type { Piece } from '../../../engine/effects/program';
import type { Drawn, Picture } from '../../../engine/games/space-mercenaries/content';
import type { Item } from '../../../engine/games/space-mercenaries/items';
import type { MercScenario } from '../../../engine/games/space-mercenaries/state';
import { drawRock, drawToken } from '../grid/pieces';
import { dot, glow, groupAt, hueOf, INK, label, polar, type Shades, shape, sphere, stroke, through } from '../paint';
import { BOLT, CHEVRONS, CROSSHAIR, drawSign, PIN, REPAIR, SHIELD, SPIRAL, signFor } from '../signs';

/** By the first of these words that an effect uses. */
export const SIGNS: Record<string, string> = {
  reflect: `${SHIELD}M-5 4 0-4 5 4`,
  guard: SHIELD,
  jump: SPIRAL,
  'mark-asteroid': PIN,
  'save-energy': 'M-8-10H8V13H-8ZM-3-13H3M2-6-4 2H4L-2 10',
  repair: REPAIR,
  shields: REPAIR,
  rerolls: 'M-11-11H11V11H-11ZM-5-5h.1M0 0h.1M5 5h.1',
  'extra-energy': BOLT,
  'gain-energy': BOLT,
  damage: CROSSHAIR,
  fire: CROSSHAIR,
  fly: CHEVRONS,
};

export const TYPE_COLOURS: Record<Item['type'], [bright: string, deep: string]> = {
  move: ['#7dffc9', '#0d6b62'],
  attack: ['#ff8a7a', '#7a1626'],
  guard: ['#9ad4ff', '#14568c'],
  utility: ['#ffc24d', '#8a4f0b'],
  passive: ['#d9c2ff', '#5b3bbf'],
};

export const STONE: Shades = ['#e2d8cb', '#8f8578', '#35302f'];

export function drawShip(parent: Container, shades: Shades, letter: string = ''): void {
  const hull = 'M0-19 5-9 7-2 12-9 16 3 14 15 7 10 4 15H-4L-7 10-14 15-16 3-12-9-7-2-5-9Z';
  shape(parent, hull, {
    fill: sphere(parent, shades),
    stroke: shades[0],
    'stroke-width': 0.9,
    'stroke-linejoin': 'round',
  });
  label(parent, letter, [0, 3], { fill: INK, 'font-size': 11, 'font-weight': 800 });
}

/** One arc for each shield. */
export function drawShields(parent: Container, shields: number, colour: string): void {
  const [arcs, radius] = [Math.min(shields, 24), 24];
  const span = 360 / Math.max(4, arcs);
  for (const arc of range(arcs)) {
    const [from, to] = [polar(radius, span * (arc + 0.1) - 90), polar(radius, span * (arc + 0.9) - 90)];
    shape(parent, `M${from.join(' ')}A${radius} ${radius} 0 0 1 ${to.join(' ')}`, stroke(colour, 2.2));
  }
}

export function drawPortal(parent: Container, [light, middle]: Shades): void {
  dot(parent, [0, 0], 25, { fill: glow(parent, middle, 0.3) });
  dot(parent, [0, 0], 18, stroke(middle, 1.2, { 'stroke-dasharray': '6 3.4', opacity: 0.8 }));
  dot(parent, [0, 0], 11, stroke(light, 0.8, { 'stroke-dasharray': '2 3', opacity: 0.7 }));
}

function spiked(points: number, outer: number, inner: number): string {
  return through(
    range(2 * points).map((point) => polar(point % 2 === 0 ? outer : inner, (180 * point) / points - 90)),
    true,
  );
}

const OUTLINES: Record<Exclude<Picture, 'meteor' | 'nebula' | 'vortex'>, string> = {
  mine: spiked(8, 16, 9),
  node: 'M0-15 13-7.5V7.5L0 15-13 7.5V-7.5Z',
  satellite: 'M-20-6H-9V-1.5H-6V-7H6V-1.5H9V-6H20V6H9V1.5H6V7H-6V1.5H-9V6H-20Z',
  beacon: 'M0-17 5-10 2-7 9 15H-9L-2-7-5-10Z',
  crate: 'M-12-12H12V12H-12Z',
  star: spiked(4, 18, 6),
};

/** A token takes its owner's `shades`, and a tile its own hue. */
export function drawDevice(parent: Container, piece: Piece & Drawn, shades: Shades = hueOf(piece.id, piece.hue)): void {
  const { picture, id } = piece;
  if (!picture) {
    drawToken(parent, piece, SIGNS);
    return;
  }
  dot(parent, [0, 0], picture === 'nebula' ? 30 : 23, {
    fill: glow(parent, shades[1], picture === 'nebula' ? 0.9 : 0.45),
  });
  if (picture === 'meteor') {
    shape(parent, 'M-3-11 13-18M4-4 19-12M9 5 19 0', stroke(shades[0], 1.5));
    drawRock(groupAt(parent, [-3, 3]), id, 13, shades);
  } else if (picture === 'vortex') drawSign(groupAt(parent, [0, -3], 1.3), SPIRAL, shades[0]);
  else if (picture !== 'nebula') {
    shape(parent, OUTLINES[picture], {
      fill: sphere(parent, shades),
      stroke: shades[0],
      'stroke-width': 0.9,
      'stroke-linejoin': 'round',
    });
  }
  if (picture === 'node') shape(groupAt(parent, [0, 0], 0.7), BOLT, { fill: INK });
  if (picture === 'crate') shape(parent, 'M-12-12 12 12M12-12-12 12', stroke(shades[2], 1.5));
}

/** The first step that has a pattern, by its verb. */
function shapedIn(node: unknown): { verb: string; pattern: string; range?: unknown; token?: unknown } | undefined {
  if (Array.isArray(node)) return node.map(shapedIn).find(Boolean);
  if (!isMapping(node)) return undefined;
  for (const [verb, arg] of Object.entries(node)) {
    if (isMapping(arg) && typeof arg.pattern === 'string') return { ...arg, verb, pattern: arg.pattern };
  }
  return shapedIn(Object.values(node));
}

/** One way of an item: what it deploys, or its pattern with the other aims faint, or else a sign. */
export function drawAction(parent: Container, scenario: MercScenario, item: Item, way: number = 0): void {
  const [colour] = TYPE_COLOURS[item.type];
  const shaped = shapedIn(item.ways[way]?.effect);
  const pattern = scenario.patterns.get(shaped?.pattern ?? '');
  const token = scenario.program.tokens.get(String(shaped?.token));
  if (token) drawDevice(groupAt(parent, [0, 0], 1.2), token, hueOf(token.id, 40));
  else if (shaped?.verb === 'pull-asteroid') {
    drawRock(groupAt(parent, [12, 0]), item.id, 14, STONE);
    shape(parent, 'M-6 0H-25M-18-7-25 0-18 7', stroke(colour, 3));
  } else if (!shaped || !pattern) drawSign(groupAt(parent, [0, 0], 1.6), signFor(item.card, SIGNS), colour);
  else {
    const reach = typeof shaped.range === 'number' ? shaped.range : undefined;
    const aimed = (pattern.aims.length > 0 ? pattern.aims : [undefined]).map((aim) =>
      pattern.offsets(aim, reach).flat(),
    );
    const side = 54 / (2 * Math.max(1.5, ...aimed.flat(2).map(Math.abs)) + 1);
    for (const [index, squares] of [...aimed.entries()].reverse()) {
      const cells = squares.map(
        ([x, y]) => `M${(x - 0.42) * side} ${(y - 0.42) * side}h${0.84 * side}v${0.84 * side}h${-0.84 * side}z`,
      );
      shape(parent, cells.join(''), { fill: colour, opacity: index === 0 ? 1 : 0.35 });
    }
    dot(parent, [0, 0], side * 0.36, { fill: '#fff' });
  }
}
