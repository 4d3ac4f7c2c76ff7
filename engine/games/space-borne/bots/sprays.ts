// Where a hand's flicks end on an empty galaxy, for every aim from every tile.
import { chord, gap, minus, type Point, times } from '../../../physics/geometry';
import { centreOf, cross, distance, indexOf, type Place, placeAt, placesUpTo, ringOf, straddled } from '../galaxy/hex';

export interface Terms {
  rings: number;
  swallowed: number;
  /** A ship's radius, in tiles. */
  ship: number;
  /** The hand's standard deviations, in degrees and in percent of the speed. */
  angle: number;
  speed: number;
  /** What multiplies them beside the black hole. */
  blind: number;
  /** The longest flick, in tiles. */
  reach: number;
}

/**
 * Tiles go by their index, and chances in parts of `SURE`. A bot reads these at every flick, so numbers are packed in pairs.
 * A clean rest lies across no border: it is a recon, or about a landing.
 */
export interface Sprays {
  /** By tile, the first of its aims. They end where the next tile's begin. */
  firstAim: Int32Array;
  /** By aim: its tile, its chances of the edge and of the hole as a pair, and the first of its rests. */
  targets: Uint16Array;
  falls: Int32Array;
  firstRest: Int32Array;
  /** By rest, two pairs: its tile and how far that is from the start; its chance and the clean part of that. */
  spots: Int32Array;
  chances: Int32Array;
}

export const SURE = 2 ** 14;

function paired(one: number, other: number): number {
  return one | (other << 16);
}

export function firstOf(pair: number): number {
  return pair & 0xffff;
}

export function secondOf(pair: number): number {
  return pair >> 16;
}

/** Deviates, each with the share of a normal error that is nearest to it. */
const SPEED_ERRORS: Point[] = [
  [-2.3, 0.0287],
  [-1.5, 0.1016],
  [-0.75, 0.2235],
  [0, 0.2924],
  [0.75, 0.2235],
  [1.5, 0.1016],
  [2.3, 0.0287],
];
const ANGLE_ERRORS: Point[] = [
  [-2, 0.0606],
  [-1, 0.2417],
  [0, 0.3954],
  [1, 0.2417],
  [2, 0.0606],
];
/** Rarer outcomes are left out, and so are aims that fall more often than this. */
const [RARE, RECKLESS] = [0.04, 0.5];

interface Spray {
  edge: number;
  hole: number;
  rests: Map<Place, [chance: number, clean: number]>;
}

function meetsHole({ swallowed, rings }: Terms, from: Place, start: Point, end: Point): boolean {
  const way = gap(start, end);
  if (swallowed === 0 || way === 0) return false;
  const near = chord(start, times(minus(end, start), 1 / way), [0, 0], swallowed - 0.4);
  if (!near || near[1] < 0 || near[0] > way) return false;
  const gone = cross([from], start, end, 1, swallowed, rings);
  return gone !== undefined && ringOf(gone.place) < swallowed;
}

function sprayOf(terms: Terms, from: Place, aim: Place): Spray {
  const { rings, swallowed, ship, angle, speed, blind } = terms;
  const spread = swallowed > 0 && ringOf(from) === swallowed ? blind : 1;
  const start = centreOf(from, 1);
  const [x, y] = minus(centreOf(aim, 1), start);
  const spray: Spray = { edge: 0, hole: 0, rests: new Map() };
  for (const [faster, share] of SPEED_ERRORS) {
    const force = Math.max(0, 1 + (faster * speed * spread) / 100);
    for (const [wider, part] of ANGLE_ERRORS) {
      const aside = (wider * angle * spread * Math.PI) / 180;
      const way = (force * force) / Math.sqrt(1 + aside * aside);
      const end: Point = [start[0] + (x - y * aside) * way, start[1] + (y + x * aside) * way];
      const at = placeAt(end, 1);
      if (meetsHole(terms, from, start, end)) spray.hole += share * part;
      else if (at === undefined || ringOf(at) > rings) spray.edge += share * part;
      else {
        const [chance, clean] = spray.rests.get(at) ?? [0, 0];
        const inside = straddled(at, end, ship, 1).length === 0;
        spray.rests.set(at, [chance + share * part, inside ? clean + share * part : clean]);
      }
    }
  }
  return spray;
}

export function spraysOf(terms: Terms): Sprays {
  const [targets, falls, spots, chances]: [number[], number[], number[], number[]] = [[], [], [], []];
  const [firstAim, firstRest] = [[0], [0]];
  const left = placesUpTo(terms.rings, terms.swallowed);
  const parts = (chance: number): number => Math.round(chance * SURE);
  for (const from of placesUpTo(terms.rings)) {
    for (const aim of left) {
      const away = distance(from, aim);
      // A ship that the black hole has left behind may still have to flick.
      if (away > Math.max(1, terms.reach, terms.swallowed - ringOf(from))) continue;
      const { edge, hole, rests } = sprayOf(terms, from, aim);
      if (away > Math.max(1, terms.swallowed - ringOf(from)) && edge + hole > RECKLESS) continue;
      const likely = [...rests].filter(([at, [chance]]) => chance >= RARE || at === aim);
      const kept = likely.reduce((total, [, [chance]]) => total + chance, 0);
      const scale = kept > 0 ? (1 - edge - hole) / kept : 0;
      targets.push(indexOf(aim));
      falls.push(paired(parts(edge), parts(hole)));
      for (const [at, [chance, clean]] of likely) {
        spots.push(paired(indexOf(at), distance(from, at)));
        chances.push(paired(parts(chance * scale), parts(clean * scale)));
      }
      firstRest.push(spots.length);
    }
    firstAim.push(targets.length);
  }
  return {
    firstAim: Int32Array.from(firstAim),
    targets: Uint16Array.from(targets),
    falls: Int32Array.from(falls),
    firstRest: Int32Array.from(firstRest),
    spots: Int32Array.from(spots),
    chances: Int32Array.from(chances),
  };
}
