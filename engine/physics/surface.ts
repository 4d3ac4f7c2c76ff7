// What a disc slides on, and the sums that need no simulation.
import { tenths } from '../core/data';
import { chord, gap, length, minus, type Point, plus, times } from './geometry';

const GRAVITY = 9810;

/** A round patch of the table. */
export interface Zone {
  centre: Point;
  radius: number;
  /** The disc bounces off it, keeping this share of its speed. */
  bounce?: number;
  /** Replaces the table's friction under the disc's centre. */
  friction?: number;
  /** A hole: it catches a disc whose centre crosses it slower than this, in mm/s. */
  catches?: number;
}

export interface Surface<Z extends Zone = Zone> {
  discRadius: number;
  friction: number;
  topSpeed: number;
  zones: Z[];
}

export interface Slide<Z extends Zone = Zone> {
  /** The start, each bounce and the rest, to 0.1 mm. The disc went straight between them. */
  corners: Point[];
  /** The solid zone met at each corner between the first and the last. */
  bounces: Z[];
  rest: Point;
  caught?: Z;
  /** Positions at 60 a second, for animation, each with the number of bounces so far. */
  frames: [x: number, y: number, bounces: number][];
}

export function rounded([x, y]: Point): Point {
  return [tenths(x), tenths(y)];
}

export function decelerationAt(surface: Surface, point: Point): number {
  const patch = surface.zones.findLast((zone) => zone.friction !== undefined && gap(point, zone.centre) <= zone.radius);
  return (patch?.friction ?? surface.friction) * GRAVITY;
}

/** The nearest flick to this velocity that the table allows: whole mm/s, at most the top speed. */
export function wholeVelocity(surface: Surface, velocity: Point): Point {
  const speed = length(velocity);
  const [x, y] = speed > surface.topSpeed - 1 ? times(velocity, (surface.topSpeed - 1) / speed) : velocity;
  return [Math.round(x) + 0, Math.round(y) + 0];
}

/** The flick that would stop on `to`, allowing for sticky ground but not for obstacles. */
export function shotTo(surface: Surface, from: Point, to: Point): Point {
  const distance = gap(from, to);
  if (distance === 0) return [0, 0];
  const heading = times(minus(to, from), 1 / distance);
  const borders = surface.zones
    .flatMap((zone) => (zone.friction === undefined ? [] : (chord(from, heading, zone.centre, zone.radius) ?? [])))
    .filter((along) => along > 0 && along < distance)
    .sort((a, b) => a - b);
  let energy = 0;
  let start = 0;
  for (const end of [...borders, distance]) {
    energy += decelerationAt(surface, plus(from, times(heading, (start + end) / 2))) * (end - start);
    start = end;
  }
  return wholeVelocity(surface, times(heading, Math.sqrt(2 * energy)));
}

/** Where a disc stops on a bare table. */
export function freeRest(surface: Surface, from: Point, velocity: Point): Point {
  return plus(from, times(velocity, length(velocity) / (2 * surface.friction * GRAVITY)));
}

/** The slide in closed form, if it comes near no zone and is over within `seconds`. */
export function freeSlide<Z extends Zone>(
  surface: Surface<Z>,
  from: Point,
  velocity: Point,
  seconds: number,
): Slide<Z> | undefined {
  const speed = length(velocity);
  if (speed === 0 || speed / (surface.friction * GRAVITY) >= seconds - 1) return undefined;
  const stop = freeRest(surface, from, velocity);
  const heading = times(velocity, 1 / speed);
  const distance = gap(from, stop);
  for (const zone of surface.zones) {
    const crossing = chord(from, heading, zone.centre, zone.radius + surface.discRadius + 1);
    if (crossing && crossing[1] > 0 && crossing[0] < distance) return undefined;
  }
  const rest = rounded(stop);
  return { corners: [from, rest], bounces: [], rest, frames: [] };
}
