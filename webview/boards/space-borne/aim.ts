// An aim, whether it comes from a pull, a clicked spot or the keyboard, and how it is drawn.
import type { Container } from '@svgdotjs/svg.js';
import { clamp } from '../../../engine/core/data';
import { gap, length, minus, type Point, plus, times } from '../../../engine/physics/geometry';
import { freeRest, type Surface, shotTo, wholeVelocity } from '../../../engine/physics/surface';
import { dot, INK, polar, shape, stroke, through } from '../paint';

/** Pixels of pull for the top speed, and the least that counts as a flick. */
const FULL_PULL = 190;
const LEAST_PULL = 12;

export interface Launch {
  from: Point;
  surface: Surface;
}

export interface Aim {
  velocity: Point;
  /** Where the hand is, for a pull. */
  pulledTo?: Point;
  /** Where it is meant to stop, for a shot at a spot. */
  spot?: Point;
}

export function aimByPull({ from, surface }: Launch, pulledTo: Point, scale: number): Aim | undefined {
  const pull = times(minus(from, pulledTo), scale);
  return length(pull) < LEAST_PULL
    ? undefined
    : { pulledTo, velocity: wholeVelocity(surface.topSpeed, times(pull, surface.topSpeed / FULL_PULL)) };
}

export function aimAt({ from, surface }: Launch, spot: Point): Aim {
  return { spot, velocity: shotTo(surface, from, spot) };
}

/** The arrows turn the aim and change its reach; Shift makes the steps fine. */
export function aimByKey(
  launch: Launch,
  aim: Aim | undefined,
  { key, shiftKey }: KeyboardEvent,
  tile: number,
): Aim | undefined {
  const turn = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const stretch = { ArrowUp: 1, ArrowDown: -1 }[key];
  if (!turn && !stretch) return undefined;
  const { from } = launch;
  // The first press aims two tiles towards the middle of the board.
  if (!aim?.spot) {
    return aimAt(
      launch,
      plus(from, from[0] === 0 && from[1] > -100 ? [0, -2 * tile] : times(from, (-2 * tile) / length(from))),
    );
  }
  const [x, y] = minus(aim.spot, from);
  const degrees = (Math.atan2(y, x) * 180) / Math.PI + (turn ?? 0) * (shiftKey ? 1 : 5);
  const reach = clamp(length([x, y]) + (stretch ?? 0) * tile * (shiftKey ? 0.1 : 0.5), tile / 10, 16 * tile);
  return aimAt(launch, plus(from, polar(reach, degrees)));
}

/** How far the flick would slide on a bare table, in millimetres. */
export function reachOf({ from, surface }: Launch, { velocity }: Aim): number {
  return gap(from, freeRest(surface, from, velocity));
}

/** A pull shows its direction, but not where it will stop: that is the skill. */
export function drawAim(layer: Container, launch: Launch, aim: Aim, scale: number): void {
  const { from, surface } = launch;
  const width = 2 / scale;
  const speed = length(aim.velocity);
  const tip = aim.spot ?? plus(from, times(aim.velocity, (40 + reachOf(launch, aim) * 0.45) / (speed || 1)));
  if (aim.pulledTo) {
    shape(layer, through([from, aim.pulledTo]), stroke('#ffd98a', width * 1.5, { opacity: 0.8 }));
    dot(layer, aim.pulledTo, width * 3, { fill: '#ffd98a' });
  }
  shape(
    layer,
    through([from, tip]),
    stroke('#fff', width, { 'stroke-dasharray': `${4 * width} ${3 * width}`, class: 'aim-line' }),
  );
  if (aim.spot) dot(layer, tip, surface.discRadius, stroke('#fff', width));
  else {
    const heading = (Math.atan2(aim.velocity[1], aim.velocity[0]) * 180) / Math.PI;
    shape(
      layer,
      through([plus(tip, polar(6 * width, heading + 150)), tip, plus(tip, polar(6 * width, heading - 150))]),
      stroke('#fff', width),
    );
  }
}

/** The way that a bot means its flick to go, bounces and all, with a cross-hair where it should stop. */
export function drawIntent(layer: Container, corners: Point[], scale: number): void {
  const width = 2 / scale;
  const [x, y] = corners.at(-1) ?? [0, 0];
  const sight = `M${x - 8 * width} ${y}h${16 * width}M${x} ${y - 8 * width}v${16 * width}`;
  for (const line of [stroke(INK, 2.4 * width), stroke('#ffd98a', width)]) {
    shape(layer, through(corners) + sight, { ...line, class: 'intent' });
    dot(layer, [x, y], 5 * width, line);
  }
}
