// The planets, badges and ships of Firefly, each about the origin.
import type { Container } from '@svgdotjs/svg.js';
import { stream } from '../../../engine/core/random';
import type { Patrol } from '../../../engine/games/firefly/flight/patrols';
import type { Alarm } from '../../../engine/games/firefly/state';
import type { Point } from '../../../engine/physics/geometry';
import { dot, glow, groupAt, hueOf, INK, label, type Shades, shadesOf, shape, sphere, stroke } from '../paint';

const LAW: Shades = ['#ffffff', '#b9c7e6', '#4a5a86'];
const RUST: Shades = ['#ff9d7a', '#a8231a', '#2e0707'];

/** The same id gives the same size, and a ring or none. */
export function drawGlobe(parent: Container, { id, hue }: { id: string; hue?: number }): void {
  const shades = hueOf(id, hue);
  const random = stream(1, 'globe', id);
  const [radius, isRinged] = [13 + 3 * random(), random() < 0.3];
  const ring = (sweep: number): void =>
    void (isRinged && shape(groupAt(parent, [0, 0], 1, -20), `M-22 0a22 6 0 0 ${sweep} 44 0`, stroke(shades[0], 1.8)));
  dot(parent, [0, 0], radius + 11, { fill: glow(parent, shades[1], 0.5) });
  ring(1);
  dot(parent, [0, 0], radius, { fill: sphere(parent, shades) });
  ring(0);
}

/** A small sign on a filled disc, or on a square. */
export function drawBadge(parent: Container, sign: string, at: Point, fill: string, isSquare: boolean = false): void {
  const group = groupAt(parent, at);
  group.rect(21, 21).attr({ x: -10.5, y: -10.5, rx: isSquare ? 3.5 : 10.5, fill, stroke: INK, 'stroke-width': 1.5 });
  shape(groupAt(group, [0, 0], 0.52), sign, stroke(INK, 3.2));
}

const FIGURE = { fill: INK, 'font-size': 15, 'font-weight': 800 };
const EDGED = { stroke: INK, 'stroke-width': 1.5, 'stroke-linejoin': 'round' };

export function drawGoal(parent: Container, number: number): void {
  shape(parent, 'M0-14 14 0 0 14-14 0Z', { fill: '#fff', ...EDGED });
  label(parent, String(number), [0, 0], FIGURE);
}

/** A job's letter: filled where it is worked next, and hollow where it goes after that. */
export function drawPin(parent: Container, letter: string, player: string | undefined, isNext: boolean): void {
  const [light, middle] = shadesOf(player);
  dot(parent, [0, 0], 10.5, isNext ? { fill: light, ...EDGED } : stroke(middle, 1.5, { fill: INK }));
  label(parent, letter, [0, -1], { ...FIGURE, fill: isNext ? INK : light });
}

const ALARM_LOOKS: Record<Alarm, [fill: string, path: string]> = {
  alliance: ['#9cc4ff', 'M-10-10H10V2Q10 9 0 13-10 9-10 2Z'],
  reaver: ['#ff8a7a', 'M0-16 14 9H-14Z'],
};

export function drawAlarm(parent: Container, alarm: Alarm, tokens: number): void {
  const [fill, path] = ALARM_LOOKS[alarm];
  shape(parent, path, { fill, ...EDGED });
  label(parent, String(tokens), [0, 0], FIGURE);
}

function drawHull(parent: Container, path: string, shades: Shades): void {
  dot(parent, [0, 0], 27, { fill: glow(parent, INK, 0.9, 0.5) });
  shape(parent, path, stroke(shades[0], 1.3, { fill: sphere(parent, shades) }));
}

/** A tramp freighter: a fat hull between two fins. */
export function drawFreighter(parent: Container, shades: Shades, letter: string = ''): void {
  drawHull(
    parent,
    'M0-24Q9-16 10-4L15 1V-6Q20-3 20 6V18L14 13H9L6 17H-6L-9 13H-14L-20 18V6Q-20-3-15-6V1L-10-4Q-9-16 0-24Z',
    shades,
  );
  shape(parent, 'M-4 19H4L0 25Z', { fill: '#ffe9a8' });
  label(parent, letter, [0, 1], { fill: INK, 'font-size': 18, 'font-weight': 800 });
}

const HULLS: Record<Patrol, [hull: string, lines: string]> = {
  cruiser: ['M0-24 9-14V-8L22-2V14L12 10 8 21H-8L-12 10-22 14V-2L-9-8V-14Z', 'M0-15V14M-15 3H15M-5-6H5'],
  corvette: ['M0-24 6-4 18 17 5 12 0 19-5 12-18 17-6-4Z', 'M0-10V10'],
  cutter: ['M-4-22 0-10 6-24 9-7 21-13 14 3 21 15 7 11 1 22-5 11-20 18-13 2-21-10-9-6Z', 'M-6-1-2 3M6-1 2 3'],
};

export function drawPatrol(parent: Container, patrol: Patrol): void {
  const [hull, lines] = HULLS[patrol];
  drawHull(parent, hull, patrol === 'cutter' ? RUST : LAW);
  shape(parent, lines, stroke(patrol === 'cutter' ? '#ffe9a8' : '#26346e', 2.2));
}
