// Places are ring x 100 + position, on flat-topped hexes, counted clockwise from due north.
import { range, sure } from '../../core/data';
import { dot, minus, type Point, plus, times } from '../../physics/geometry';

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
const NORMALS = SIDES.map((side) => toPoint(side, 1));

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

function axial(place: Place): Axial {
  return sure(axials.get(place), `the place ${place}`);
}

function toPoint([q, r]: Axial, size: number): Point {
  return [q * HALF_ROOT_3 * size, (r + q / 2) * size];
}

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

export function placesUpTo(ring: number): Place[] {
  return ALL_PLACES.slice(0, 1 + 3 * ring * (ring + 1));
}

export function distance(from: Place, to: Place): number {
  const [q, r] = minus(axial(from), axial(to));
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export function neighbours(place: Place): Place[] {
  return SIDES.flatMap((side) => byAxial.get(keyOf(plus(axial(place), side))) ?? []);
}

/** `size` is a tile's width across the flats. */
export function centreOf(place: Place, size: number): Point {
  return toPoint(axial(place), size);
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
  return neighbours(place).filter((_, side) => dot(offset, NORMALS[side] as Point) + radius > size / 2);
}

/** Each tile that a straight line enters after the one it starts on, and where. */
export function* crossings(start: Place, from: Point, to: Point, size: number): Generator<[Place, Point]> {
  const line = minus(to, from);
  for (let place = start; ; ) {
    const offset = minus(from, centreOf(place, size));
    const exits = NORMALS.map((normal) =>
      dot(line, normal) > 0 ? (size / 2 - dot(offset, normal)) / dot(line, normal) : 1,
    );
    const share = Math.min(...exits);
    const next = neighbours(place)[exits.indexOf(share)];
    if (share >= 1 || next === undefined) return;
    place = next;
    yield [place, plus(from, times(line, share))];
  }
}
