// Where a hand's flicks end on an empty galaxy, and how many it takes to land. No deal changes that, so games share it.
import { range } from '../../../core/data';
import { chord, gap, minus, type Point, times } from '../../../physics/geometry';
import {
  centreOf,
  cross,
  distance,
  distanceRound,
  indexOf,
  type Place,
  placeAt,
  placesUpTo,
  ringOf,
  sixthOf,
  straddled,
  turned,
} from '../galaxy/hex';

interface Terms {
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

/** Every aim from a tile in the first sixth of the galaxy. Tiles go by their index. */
export interface Row {
  aims: Int16Array;
  edge: Float32Array;
  hole: Float32Array;
  /** Those of each aim in turn, each packed into one number so that a row stays in the processor's cache. */
  outcomes: Int32Array;
  /** To each tile. */
  distances: Uint8Array;
}

/** Chances are stored in 1,023rds. */
export const CERTAIN = 1023;

function packed(tile: number, chance: number, clean: number, last: boolean): number {
  return tile | (chance << 10) | (clean << 20) | (Number(last) << 30);
}

export function tileOf(outcome: number): number {
  return outcome & 1023;
}

export function chanceOf(outcome: number): number {
  return (outcome >> 10) & 1023;
}

/** The part of its chance in which the ship lies across no border: a recon, or about a landing. */
export function cleanOf(outcome: number): number {
  return (outcome >> 20) & 1023;
}

/** 1 for an aim's last outcome. Every aim has one. */
export function endsAim(outcome: number): number {
  return outcome >> 30;
}

/** A tile's row, and by the index of each tile in that row, the tile that it stands for from here. */
export interface Outlook {
  row: Row;
  tiles: Int16Array;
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
/** In flicks, for routes. The flick in hand is weighed with the ship's real state. */
const COSTS = { strike: 0.4, edge: 4, hole: 15 };

interface Spray {
  edge: number;
  hole: number;
  rests: Map<Place, [chance: number, clean: number]>;
}

export class Chart {
  /** By index, also those that are swallowed. */
  readonly places: Place[];
  /** The index of the first tile that is left. */
  readonly first: number;
  /** By sixths and then by index, the index that a tile is turned to. Every sixth is charted as the first is. */
  private readonly turns: Int16Array[];
  private readonly outlooks: (Outlook | undefined)[];
  private readonly routes: (Float32Array | undefined)[];
  private readonly walks: (Float32Array | undefined)[];

  constructor(private readonly terms: Terms) {
    this.places = placesUpTo(terms.rings);
    this.first = terms.swallowed === 0 ? 0 : placesUpTo(terms.swallowed - 1).length;
    this.turns = range(6).map((sixths) => Int16Array.from(this.places, (place) => indexOf(turned(place, sixths))));
    this.outlooks = this.places.map(() => undefined);
    this.routes = this.places.map(() => undefined);
    this.walks = this.places.map(() => undefined);
  }

  outlook(from: number): Outlook {
    this.outlooks[from] ??= this.outlookFrom(from);
    return this.outlooks[from];
  }

  /** From each tile, the flicks that it should take to land on this one. */
  route(to: number): Float32Array {
    this.routes[to] ??= sixthOf(this.places[to] as Place) === 0 ? this.routeTo(to) : this.turnedRoute(to);
    return this.routes[to];
  }

  /** From each tile, the tiles to drift to this one, round the black hole. */
  walk(to: number): Float32Array {
    this.walks[to] ??= Float32Array.from(this.places, (from) =>
      distanceRound(this.terms.swallowed, from, this.places[to] as Place),
    );
    return this.walks[to];
  }

  private outlookFrom(from: number): Outlook {
    const place = this.places[from] as Place;
    const tiles = this.turns[sixthOf(place)] as Int16Array;
    return { row: sixthOf(place) === 0 ? this.rowFrom(place) : this.outlook(tiles.indexOf(from)).row, tiles };
  }

  private turnedRoute(to: number): Float32Array {
    const back = this.turns[6 - sixthOf(this.places[to] as Place)] as Int16Array;
    const route = this.route(back[to] as number);
    return route.map((_, index) => route[back[index] as number] as number);
  }

  private meetsHole(from: Place, start: Point, end: Point): boolean {
    const { swallowed, rings } = this.terms;
    const way = gap(start, end);
    if (swallowed === 0 || way === 0) return false;
    const near = chord(start, times(minus(end, start), 1 / way), [0, 0], swallowed - 0.4);
    if (!near || near[1] < 0 || near[0] > way) return false;
    const gone = cross([from], start, end, 1, swallowed, rings);
    return gone !== undefined && ringOf(gone.place) < swallowed;
  }

  private spray(from: Place, aim: Place): Spray {
    const { rings, swallowed, ship, angle, speed, blind } = this.terms;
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
        // A line along a border can end on a swallowed tile that it never crossed.
        if (this.meetsHole(from, start, end) || (at !== undefined && ringOf(at) < swallowed))
          spray.hole += share * part;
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

  private rowFrom(from: Place): Row {
    const [aims, edge, hole, outcomes]: [number[], number[], number[], number[]] = [[], [], [], []];
    for (const aim of this.places.slice(this.first)) {
      const away = distance(from, aim);
      if (away > Math.max(1, this.terms.reach)) continue;
      const spray = this.spray(from, aim);
      if (away > 1 && spray.edge + spray.hole > RECKLESS) continue;
      const likely = [...spray.rests].filter(([at, [chance]]) => chance >= RARE || at === aim);
      if (likely.length === 0) likely.push([aim, [0, 0]]);
      const kept = likely.reduce((total, [, [chance]]) => total + chance, 0);
      const scale = kept > 0 ? (1 - spray.edge - spray.hole) / kept : 0;
      aims.push(indexOf(aim));
      edge.push(spray.edge);
      hole.push(spray.hole);
      // What rounding takes from one chance goes to the next, so that they still add up.
      let [exact, given] = [0, 0];
      for (const [each, [at, [chance, inside]]] of likely.entries()) {
        exact += chance * scale * CERTAIN;
        const parts = Math.round(exact) - given;
        given += parts;
        outcomes.push(
          packed(indexOf(at), parts, Math.round((parts * inside) / (chance || 1)), each === likely.length - 1),
        );
      }
    }
    return {
      aims: Int16Array.from(aims),
      edge: Float32Array.from(edge),
      hole: Float32Array.from(hole),
      outcomes: Int32Array.from(outcomes),
      distances: Uint8Array.from(this.places, (place) => distance(from, place)),
    };
  }

  /** Value iteration, outwards from the goal. */
  private routeTo(to: number): Float32Array {
    const away = (index: number): number => distance(this.places[index] as Place, this.places[to] as Place);
    const order = range(this.places.length)
      .slice(this.first)
      .sort((a, b) => away(a) - away(b));
    const flicks = Float32Array.from(this.places, (_, index) => 1.5 + away(index));
    for (let sweep = 0; sweep < 4; sweep++) {
      for (const from of order) {
        const { row, tiles } = this.outlook(from);
        const { edge, hole, outcomes, distances } = row;
        const stay = flicks[from] as number;
        let least = Number.POSITIVE_INFINITY;
        for (let at = 0, aim = 0, onward = 0; at < outcomes.length; at++) {
          const outcome = outcomes[at] as number;
          const tile = tiles[tileOf(outcome)] as number;
          onward += (chanceOf(outcome) - (tile === to ? cleanOf(outcome) : 0)) * (flicks[tile] as number);
          if ((distances[tileOf(outcome)] as number) <= 1) onward += chanceOf(outcome) * COSTS.strike;
          if (!endsAim(outcome)) continue;
          const falls = (edge[aim] as number) * (COSTS.edge + stay) + (hole[aim] as number) * (COSTS.hole + stay);
          least = Math.min(least, 1 + falls + onward / CERTAIN);
          onward = 0;
          aim++;
        }
        flicks[from] = least;
      }
    }
    return flicks;
  }
}

/** A sweep of a hand or a size makes new charts for each value. */
const MOST_CHARTS = 100;
const charts = new Map<string, Chart>();

export function chartFor(terms: Terms): Chart {
  const key = Object.values(terms).join();
  if (!charts.has(key) && charts.size >= MOST_CHARTS) charts.clear();
  const chart = charts.get(key) ?? new Chart(terms);
  charts.set(key, chart);
  return chart;
}
