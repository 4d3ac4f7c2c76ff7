// A flick on matter-js. It moves the disc and resolves bounces; we slow the disc ourselves, because
// a sliding disc decelerates evenly and `frictionAir` does not.
import Matter from 'matter-js';
import { LIMITS } from '../core/limits';
import { PlayError } from '../core/source';
import { chord, gap, length, type Point, times, unitPolygon } from './geometry';
import { decelerationAt, freeSlide, rounded, type Slide, type Surface, type Zone } from './surface';

const FRAMES_A_SECOND = 60;
/** At 60 Hz a fast disc jumps clean over an obstacle. */
const STEPS_A_FRAME = 8;
const STEP = 1 / FRAMES_A_SECOND / STEPS_A_FRAME;
/** World units to the millimetre. At this scale only a crawl is under matter's resting threshold. */
const SCALE = 20;
/** matter's own circles have 26 sides at most, and bounce up to 28 degrees wrong. */
const CIRCLE = unitPolygon(128);
/** A disc that starts deeper than this inside a solid was put there, and may leave freely. */
const OVERLAP = 0.5;
/** How far past a border a shortened step ends, so that matter sees the contact. */
const BITE = 0.15;

/** `animated` always runs matter-js; otherwise a flick that meets nothing takes the closed form. */
export function slide<Z extends Zone>(
  surface: Surface<Z>,
  from: Point,
  velocity: Point,
  animated: boolean = false,
): Slide<Z> {
  return (
    (animated ? undefined : freeSlide(surface, from, velocity, LIMITS.flickSeconds, STEP)) ??
    simulate(surface, from, velocity)
  );
}

function disc([x, y]: Point, radius: number): Matter.Body {
  const vertices = CIRCLE.map(([dx, dy]) => ({ x: dx * radius * SCALE, y: dy * radius * SCALE }));
  const position = { x: x * SCALE, y: y * SCALE };
  return Matter.Body.create({ position, vertices, friction: 0, frictionAir: 0, frictionStatic: 0, restitution: 0 });
}

function simulate<Z extends Zone>(surface: Surface<Z>, from: Point, start: Point): Slide<Z> {
  // A reused engine gives other results than a fresh one.
  const engine = Matter.Engine.create({ gravity: { x: 0, y: 0, scale: 0 } });
  const ship = disc(from, surface.discRadius);
  Matter.Body.setInertia(ship, Number.POSITIVE_INFINITY);
  Matter.Composite.add(engine.world, ship);
  const solids = new Map<Matter.Body, Z>();
  for (const zone of surface.zones) {
    if (zone.bounce === undefined || gap(from, zone.centre) < zone.radius + surface.discRadius - OVERLAP) continue;
    const body = disc(zone.centre, zone.radius);
    Matter.Body.setStatic(body, true);
    // Making a body static resets its restitution.
    body.restitution = zone.bounce;
    solids.set(body, zone);
    Matter.Composite.add(engine.world, body);
  }

  const result: Slide<Z> = { corners: [from], bounces: [], rest: from, frames: [] };
  let met: Z[] = [];
  Matter.Events.on(engine, 'collisionStart', ({ pairs }) => {
    met = pairs.flatMap(({ bodyA, bodyB }) => solids.get(bodyA) ?? solids.get(bodyB) ?? []);
  });
  let position = from;
  let heading: Point = times(start, 1 / (length(start) || 1));
  let speed = length(start);
  for (let step = 0; speed > 0 && !result.caught; step++) {
    if (step * STEP > LIMITS.flickSeconds) {
      const advice = 'Raise `friction`, or lower a `bounce`.';
      throw new PlayError(`The flick passed the limit of ${LIMITS.flickSeconds} seconds. ${advice}`, { code: 'limit' });
    }
    if (step % STEPS_A_FRAME === 0) result.frames.push([...rounded(position), result.bounces.length]);
    const deceleration = decelerationAt(surface, position);
    let slowed = Math.max(0, speed - deceleration * STEP);
    let travel = (speed * speed - slowed * slowed) / (2 * deceleration);
    const clear = clearAhead(surface, position, heading);
    if (clear < travel) {
      travel = clear;
      slowed = Math.sqrt(speed * speed - 2 * deceleration * travel);
    }
    result.caught = holeCrossed(surface, position, heading, travel, speed);
    const [x, y] = times(heading, travel * SCALE * STEPS_A_FRAME);
    // matter counts velocity in units a frame, and scales it by the body's last step.
    Object.assign(ship, { deltaTime: STEP * 1000 });
    Matter.Body.setVelocity(ship, { x, y });
    met = [];
    Matter.Engine.update(engine, STEP * 1000);
    position = [ship.position.x / SCALE, ship.position.y / SCALE];
    speed = slowed;
    if (engine.pairs.list.some((pair: Matter.Pair) => pair.isActive)) {
      const after = Matter.Body.getVelocity(ship);
      const bounced: Point = times([after.x, after.y], FRAMES_A_SECOND / SCALE);
      const gained = length(bounced);
      if (gained > 0) heading = times(bounced, 1 / gained);
      speed = Math.min(surface.topSpeed, (gained * slowed * STEP) / travel);
    }
    for (const zone of met) {
      result.corners.push(rounded(position));
      result.bounces.push(zone);
    }
  }
  result.rest = rounded(result.caught?.centre ?? position);
  result.corners.push(result.rest);
  result.frames.push([...result.rest, result.bounces.length]);
  return result;
}

/** How far to the next solid or change of friction. A step ends just past it: a deep overlap bounces crooked. */
function clearAhead(surface: Surface, from: Point, heading: Point): number {
  let clear = Number.POSITIVE_INFINITY;
  for (const zone of surface.zones) {
    const solid = zone.bounce !== undefined;
    if (!solid && zone.friction === undefined) continue;
    for (const along of chord(from, heading, zone.centre, zone.radius + (solid ? surface.discRadius : 0)) ?? []) {
      if (along > 0) clear = Math.min(clear, along + BITE);
    }
  }
  return clear;
}

/** Swept, so that no hole is stepped over. */
function holeCrossed<Z extends Zone>(
  surface: Surface<Z>,
  from: Point,
  heading: Point,
  travel: number,
  speed: number,
): Z | undefined {
  return surface.zones.find((zone) => {
    if (zone.catches === undefined || speed >= zone.catches) return false;
    const crossing = chord(from, heading, zone.centre, zone.radius);
    return crossing !== undefined && crossing[1] >= 0 && crossing[0] <= travel;
  });
}
