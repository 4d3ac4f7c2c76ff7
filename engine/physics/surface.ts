// What a disc slides on, and the sums that need no simulation.
import { tenths } from '../core/data';
import { chord, gap, length, minus, type Point, plus, point, times } from './geometry';

export const GRAVITY = 9810;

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

export function rounded(exact: Point): Point {
  return point(tenths(exact[0]), tenths(exact[1]));
}

export function decelerationAt(surface: Surface, at: Point): number {
  const patch = surface.zones.findLast((zone) => zone.friction !== undefined && gap(at, zone.centre) <= zone.radius);
  return (patch?.friction ?? surface.friction) * GRAVITY;
}

/** The nearest flick to this velocity that the table allows: whole mm/s, at most the top speed. */
export function wholeVelocity(topSpeed: number, velocity: Point): Point {
  const speed = length(velocity);
  const share = speed > topSpeed - 1 ? (topSpeed - 1) / speed : 1;
  return point(Math.round(velocity[0] * share) + 0, Math.round(velocity[1] * share) + 0);
}

/** The flick that would stop on `to`, allowing for sticky ground but not for obstacles. */
export function shotTo(surface: Surface, from: Point, to: Point): Point {
  const distance = gap(from, to);
  if (distance === 0) return [0, 0];
  const heading = times(minus(to, from), 1 / distance);
  const energy = surface.zones.some(isSticky)
    ? energyAlong(surface, from, heading, distance)
    : surface.friction * GRAVITY * distance;
  return wholeVelocity(surface.topSpeed, times(heading, Math.sqrt(2 * energy)));
}

function isSticky({ friction }: Zone): boolean {
  return friction !== undefined;
}

/** What a slide loses to the ground, patch by patch. */
function energyAlong(surface: Surface, from: Point, heading: Point, distance: number): number {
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
  return energy;
}

/** Where a disc stops on a bare table. */
export function freeRest(surface: Surface, from: Point, velocity: Point): Point {
  return plus(from, times(velocity, length(velocity) / (2 * surface.friction * GRAVITY)));
}

/** In mm. matter's polygons are not quite our circles, so a way that comes this near one is stepped. */
const DOUBT = 1;
/** Stepping drifts by about 1e-9 mm, which matters to a rest that lies just between two tenths. */
const DRIFT = 1e-5;

function liesBetweenTenths(value: number): boolean {
  return Math.abs(value * 10 - Math.floor(value * 10) - 0.5) < DRIFT;
}

/** The slide in closed form, if it meets nothing but holes and is over within `seconds`. `step` is the simulation's. */
export function freeSlide<Z extends Zone>(
  surface: Surface<Z>,
  from: Point,
  velocity: Point,
  seconds: number,
  step: number,
): Slide<Z> | undefined {
  const speed = length(velocity);
  const deceleration = surface.friction * GRAVITY;
  if (speed === 0 || speed / deceleration >= seconds - 1) return undefined;
  const stop = freeRest(surface, from, velocity);
  const heading = times(velocity, 1 / speed);
  const distance = gap(from, stop);
  let caught: Z | undefined;
  for (const zone of surface.zones) {
    const isHole = zone.catches !== undefined && zone.bounce === undefined && zone.friction === undefined;
    const crossing = chord(from, heading, zone.centre, zone.radius + (isHole ? 0 : surface.discRadius + DOUBT));
    if (!crossing || crossing[1] < -DRIFT || crossing[0] > distance + DRIFT) continue;
    const verdict =
      isHole && !caught ? catches(zone.catches ?? 0, crossing[0], crossing[1], speed, deceleration, step) : undefined;
    if (verdict === undefined) return undefined;
    if (verdict) caught = zone;
  }
  if (liesBetweenTenths(stop[0]) || liesBetweenTenths(stop[1])) return undefined;
  const rest = rounded(caught?.centre ?? stop);
  return { corners: [from, rest], bounces: [], rest, caught, frames: [] };
}

/** Whether a hole that lies along this stretch of the way catches the disc; undefined if it is too close to call. */
function catches(
  below: number,
  near: number,
  far: number,
  speed: number,
  deceleration: number,
  step: number,
): boolean | undefined {
  const wayAt = (slowed: number): number => (speed * speed - slowed * slowed) / (2 * deceleration);
  // A simulation looks at the speed only between steps, so the hole opens at the first one that begins slow enough.
  const steps = (speed - below) / (deceleration * step);
  const opens = steps < 0 ? 0 : wayAt(speed - (Math.floor(steps) + 1) * deceleration * step);
  const margin = Math.min(
    Math.abs(far - opens),
    Math.abs(wayAt(0) - near),
    far - near,
    Math.abs(steps - Math.round(steps)),
  );
  if (below <= deceleration * step || margin < DRIFT) return undefined;
  return far > opens && wayAt(0) > near;
}
