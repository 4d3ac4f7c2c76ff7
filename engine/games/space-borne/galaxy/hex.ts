// Places are ring x 100 + position, on flat-topped hexes, counted clockwise from due north.
import { range } from '../../../core/data';
import { type Point, plus, point } from '../../../physics/geometry';

export type Place = number;
type Axial = [q: number, r: number];

/** The last ring whose positions fit in two digits. */
export const FARTHEST_RING = 16;
const HALF_ROOT_3 = Math.sqrt(3) / 2;
const SIDES: Axial[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
/** East and then south, for each side. */
const NORMALS = Float64Array.from(SIDES.flatMap(([q, r]) => [q * HALF_ROOT_3, r + q / 2]));

const axials = new Map<Place, Axial>([[0, [0, 0]]]);
for (let ring = 1; ring <= FARTHEST_RING; ring++) {
  let hex: Axial = [0, -ring];
  for (let index = 0; index < 6 * ring; index++) {
    axials.set(ring * 100 + index + 1, hex);
    hex = plus(hex, SIDES[Math.floor(index / ring)] as Axial);
  }
}
const keyOf = ([q, r]: Axial): number => q * 1000 + r;
const byAxial = new Map([...axials].map(([place, hex]) => [keyOf(hex), place]));

// Rules and bots measure in their innermost loops, so these go by place in plain arrays.
const SPAN = 100 * (FARTHEST_RING + 1);
const QS = Int8Array.from(range(SPAN), (place) => axials.get(place)?.[0] ?? 0);
const RS = Int8Array.from(range(SPAN), (place) => axials.get(place)?.[1] ?? 0);
const RINGS = Int8Array.from(range(SPAN), (place) => (axials.has(place) ? ringOf(place) : -1));
const NEIGHBOURS = range(SPAN).map((place) => {
  const hex = axials.get(place);
  return hex ? SIDES.flatMap((side) => byAxial.get(keyOf(plus(hex, side))) ?? []) : [];
});

export function isPlace(place: number): boolean {
  return liesIn(place, 0, FARTHEST_RING);
}

/** False too for a number that is no place. */
export function liesIn(place: number, firstRing: number, lastRing: number): boolean {
  const ring = RINGS[place] ?? -1;
  return ring >= firstRing && ring <= lastRing;
}

export function ringOf(place: Place): number {
  return (place / 100) | 0;
}

/** Its number among all places, from the centre outwards. */
export function indexOf(place: Place): number {
  const ring = ringOf(place);
  return ring === 0 ? 0 : 3 * ring * (ring - 1) + place - 100 * ring;
}

/** The place that this one comes to when the galaxy is turned clockwise by some sixths. */
export function turned(place: Place, sixths: number): Place {
  const ring = ringOf(place);
  return ring === 0 ? 0 : 100 * ring + 1 + (((place % 100) - 1 + sixths * ring) % (6 * ring));
}

/** The sixths by which a place lies clockwise of its like in the first sixth of the galaxy. */
export function sixthOf(place: Place): number {
  return place === 0 ? 0 : (((place % 100) - 1) / ringOf(place)) | 0;
}

/** `copiesOf` for places. One search that took both names and numbers would be slow for each. */
export function timesIn(places: readonly Place[], place: Place): number {
  let times = 0;
  for (let at = 0; at < places.length; at++) times += Number(places[at] === place);
  return times;
}

export function isAmong(places: readonly Place[], place: Place): boolean {
  return timesIn(places, place) > 0;
}

export function placesIn(ring: number): Place[] {
  return ring === 0 ? [0] : range(6 * ring).map((index) => ring * 100 + index + 1);
}

const ALL_PLACES = [...axials.keys()];

export function placesUpTo(ring: number, from: number = 0): Place[] {
  return ALL_PLACES.slice(from === 0 ? 0 : 1 + 3 * from * (from - 1), 1 + 3 * ring * (ring + 1));
}

export function distance(from: Place, to: Place): number {
  const q = (QS[from] as number) - (QS[to] as number);
  const r = (RS[from] as number) - (RS[to] as number);
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export function neighbours(place: Place): readonly Place[] {
  return NEIGHBOURS[place] ?? [];
}

const waysRound = new Map<number, Int8Array>();

/** `distance`, by a way that keeps to `firstRing` and beyond. It is -1 from a place inside that. */
export function distanceRound(firstRing: number, from: Place, to: Place): number {
  const key = firstRing * SPAN + to;
  const steps = waysRound.get(key) ?? new Int8Array(SPAN).fill(-1);
  if (steps[to] === -1) {
    waysRound.set(key, steps);
    steps[to] = 0;
    const reached = [to];
    for (const place of reached) {
      for (const next of neighbours(place)) {
        if (ringOf(next) < firstRing || steps[next] !== -1) continue;
        steps[next] = (steps[place] as number) + 1;
        reached.push(next);
      }
    }
  }
  return steps[from] as number;
}

function eastOf(place: Place, size: number): number {
  return (QS[place] as number) * HALF_ROOT_3 * size;
}

function southOf(place: Place, size: number): number {
  return ((RS[place] as number) + (QS[place] as number) / 2) * size;
}

/** How far an offset goes towards a side. */
function towards(side: number, x: number, y: number): number {
  return x * (NORMALS[2 * side] as number) + y * (NORMALS[2 * side + 1] as number);
}

/** `size` is a tile's width across the flats. */
export function centreOf(place: Place, size: number): Point {
  return point(eastOf(place, size), southOf(place, size));
}

export function placeAt([x, y]: Point, size: number): Place | undefined {
  const q = x / (HALF_ROOT_3 * size);
  const r = y / size - q / 2;
  const [roundQ, roundR, roundS] = [Math.round(q), Math.round(r), Math.round(-q - r)];
  const [offQ, offR, offS] = [Math.abs(roundQ - q), Math.abs(roundR - r), Math.abs(roundS + q + r)];
  if (offQ > offR && offQ > offS) return byAxial.get(keyOf([-roundR - roundS, roundR]));
  return byAxial.get(keyOf([roundQ, offR > offS ? -roundQ - roundS : roundR]));
}

/** The neighbours that a disc lying on a tile reaches into. */
export function straddled(place: Place, position: Point, radius: number, size: number): Place[] {
  const x = position[0] - eastOf(place, size);
  const y = position[1] - southOf(place, size);
  const across: Place[] = [];
  const around = neighbours(place);
  for (let side = 0; side < around.length; side++) {
    if (towards(side, x, y) + radius > size / 2) across.push(around[side] as Place);
  }
  return across;
}

const exitSides = new Int32Array(SIDES.length);
const exitRates = new Float64Array(SIDES.length);

/**
 * Adds each tile that a straight line enters to `crossed`, which ends with the one that it starts on.
 * At the first that is outside the rings it stops, and says where.
 */
export function cross(
  crossed: Place[],
  from: Point,
  to: Point,
  size: number,
  firstRing: number,
  lastRing: number,
): { place: Place; border: Point } | undefined {
  const east = to[0] - from[0];
  const south = to[1] - from[1];
  // A line can leave only by the sides that it heads towards: three at most, and the same for every tile.
  let ahead = 0;
  for (let side = 0; side < SIDES.length; side++) {
    exitSides[ahead] = side;
    exitRates[ahead] = towards(side, east, south);
    ahead += Number((exitRates[ahead] as number) > 0);
  }
  for (let place = crossed[crossed.length - 1] as Place; ; ) {
    const x = from[0] - eastOf(place, size);
    const y = from[1] - southOf(place, size);
    let share = 1;
    let exitSide = -1;
    for (let each = 0; each < ahead; each++) {
      const side = exitSides[each] as number;
      const exit = (size / 2 - towards(side, x, y)) / (exitRates[each] as number);
      if (exit >= share) continue;
      share = exit;
      exitSide = side;
    }
    const next = exitSide < 0 ? undefined : neighbours(place)[exitSide];
    if (next === undefined) return undefined;
    if (!liesIn(next, firstRing, lastRing))
      return { place: next, border: [from[0] + east * share, from[1] + south * share] };
    place = next;
    crossed.push(place);
  }
}
