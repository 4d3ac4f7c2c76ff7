// Places are ring x 100 + position, on flat-topped hexes, counted clockwise from due north.
import { range } from '../../../core/data';
import { dot, minus, type Point, plus } from '../../../physics/geometry';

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
const NORMALS = SIDES.map(([q, r]): Point => [q * HALF_ROOT_3, r + q / 2]);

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
const NEIGHBOURS = range(SPAN).map((place) => {
  const hex = axials.get(place);
  return hex ? SIDES.flatMap((side) => byAxial.get(keyOf(plus(hex, side))) ?? []) : [];
});

export function isPlace(place: number): boolean {
  const ring = ringOf(place);
  return (
    place === 0 ||
    (Number.isInteger(place) && ring >= 1 && ring <= FARTHEST_RING && place % 100 >= 1 && place % 100 <= 6 * ring)
  );
}

export function ringOf(place: Place): number {
  return Math.floor(place / 100);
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

/** `size` is a tile's width across the flats. */
export function centreOf(place: Place, size: number): Point {
  const q = QS[place] as number;
  return [q * HALF_ROOT_3 * size, ((RS[place] as number) + q / 2) * size];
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
  const offset = minus(position, centreOf(place, size));
  const across: Place[] = [];
  const around = neighbours(place);
  for (let side = 0; side < around.length; side++) {
    if (dot(offset, NORMALS[side] as Point) + radius > size / 2) across.push(around[side] as Place);
  }
  return across;
}

/** Adds each tile that a straight line enters to `crossed`, which ends with the one that it starts on. At the first that is not `open` it stops, and says where. */
export function cross(
  crossed: Place[],
  from: Point,
  to: Point,
  size: number,
  open: (place: Place) => boolean,
): { place: Place; border: Point } | undefined {
  const line = minus(to, from);
  for (let place = crossed[crossed.length - 1] as Place; ; ) {
    const offset = minus(from, centreOf(place, size));
    let share = 1;
    let next: Place | undefined;
    for (let side = 0; side < NORMALS.length; side++) {
      const normal = NORMALS[side] as Point;
      const along = dot(line, normal);
      const exit = along > 0 ? (size / 2 - dot(offset, normal)) / along : 1;
      if (exit >= share) continue;
      share = exit;
      next = neighbours(place)[side];
    }
    if (next === undefined) return undefined;
    if (!open(next)) return { place: next, border: [from[0] + line[0] * share, from[1] + line[1] * share] };
    place = next;
    crossed.push(place);
  }
}
