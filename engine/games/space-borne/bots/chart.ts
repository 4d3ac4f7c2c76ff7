// How many flicks it takes a hand to get from tile to tile. No deal changes that, so games share it.
import { range, repeated } from '../../../core/data';
import { distance, indexOf, neighbours, type Place, placesUpTo } from '../galaxy/hex';
import { firstOf, type Sprays, SURE, secondOf, spraysOf, type Terms } from './sprays';

/** The way to one tile from every other. */
interface Route {
  /** By tile, the flicks that it should take to land. */
  flicks: Float32Array;
  /** By the distance that makes a recon, or 0 for none: each tile's `SHORTLIST` best aims. Filled as asked for. */
  shortlists: (Int32Array | undefined)[];
}

export const SHORTLIST = 8;
/** What follows the last aim of a list that is shorter. */
export const NO_AIM = -1;
const UNASKED = -2;
/** In flicks, for routes. The flick in hand is weighed with the ship's real state. */
const COSTS = { strike: 0.4, edge: 4, hole: 15, recon: -4 };

export class Chart {
  /** By index, also those that are swallowed. */
  readonly places: Place[];
  readonly sprays: Sprays;
  /** The index of the first tile that is left. */
  private readonly first: number;
  private readonly routes: (Route | undefined)[];
  private readonly walks: (Float32Array | undefined)[];

  constructor(private readonly terms: Terms) {
    this.places = placesUpTo(terms.rings);
    this.sprays = spraysOf(terms);
    this.first = terms.swallowed === 0 ? 0 : placesUpTo(terms.swallowed - 1).length;
    this.routes = this.places.map(() => undefined);
    this.walks = this.places.map(() => undefined);
  }

  route(to: number): Route {
    this.routes[to] ??= this.routeTo(to);
    return this.routes[to];
  }

  /** From each tile, the tiles to drift to this one, round the black hole. */
  walk(to: number): Float32Array {
    this.walks[to] ??= this.walkTo(to);
    return this.walks[to];
  }

  /** The best aims from one tile to another, best first. They begin at `from * SHORTLIST` in the list that this gives. */
  shortlist(from: number, to: number, reconReach: number): Int32Array {
    const { flicks, shortlists } = this.route(to);
    const reach = Math.min(reconReach, shortlists.length - 1);
    shortlists[reach] ??= new Int32Array(this.places.length * SHORTLIST).fill(UNASKED);
    const list = shortlists[reach];
    if (list[from * SHORTLIST] === UNASKED) list.set(this.bestAims(from, to, flicks, reach), from * SHORTLIST);
    return list;
  }

  private bestAims(from: number, to: number, flicks: Float32Array, reconReach: number): number[] {
    const { firstAim } = this.sprays;
    const [aims, costs] = [repeated(NO_AIM, SHORTLIST), repeated(Number.POSITIVE_INFINITY, SHORTLIST)];
    for (let aim = firstAim[from] as number; aim < (firstAim[from + 1] as number); aim++) {
      const cost = this.costOf(aim, from, to, flicks, reconReach || Number.POSITIVE_INFINITY);
      let at = SHORTLIST - 1;
      if (cost >= (costs[at] as number)) continue;
      for (; at > 0 && (costs[at - 1] as number) > cost; at--) {
        aims[at] = aims[at - 1] as number;
        costs[at] = costs[at - 1] as number;
      }
      aims[at] = aim;
      costs[at] = cost;
    }
    return aims;
  }

  /** In flicks: this one, those that it leaves, and what it risks or gains. */
  private costOf(aim: number, from: number, to: number, flicks: Float32Array, reconReach: number): number {
    const { falls, firstRest, spots, chances } = this.sprays;
    const fall = falls[aim] as number;
    const stay = flicks[from] as number;
    const end = firstRest[aim + 1] as number;
    let cost = firstOf(fall) * (COSTS.edge + stay) + secondOf(fall) * (COSTS.hole + stay);
    for (let rest = firstRest[aim] as number; rest < end; rest++) {
      const spot = spots[rest] as number;
      const chance = chances[rest] as number;
      const left = flicks[firstOf(spot)] as number;
      cost += firstOf(chance) * (secondOf(spot) <= 1 ? left + COSTS.strike : left);
      if (firstOf(spot) === to) cost -= secondOf(chance) * left;
      else if (secondOf(spot) >= reconReach) cost += secondOf(chance) * COSTS.recon;
    }
    return 1 + cost / SURE;
  }

  private walkTo(to: number): Float32Array {
    const steps = new Float32Array(this.places.length).fill(-1);
    steps[to] = 0;
    const reached = [to];
    for (const from of reached) {
      for (const index of neighbours(this.places[from] as Place).map(indexOf)) {
        if (index < this.first || steps[index] !== -1) continue;
        steps[index] = (steps[from] as number) + 1;
        reached.push(index);
      }
    }
    return steps;
  }

  /** Value iteration, outwards from the goal. */
  private routeTo(to: number): Route {
    const { firstAim } = this.sprays;
    const away = this.places.map((place) => distance(place, this.places[to] as Place));
    const order = range(this.places.length).sort((a, b) => (away[a] as number) - (away[b] as number));
    const flicks = Float32Array.from(away, (tiles) => 1.5 + tiles);
    for (let sweep = 0; sweep < 4; sweep++) {
      for (const from of order) {
        let least = Number.POSITIVE_INFINITY;
        for (let aim = firstAim[from] as number; aim < (firstAim[from + 1] as number); aim++) {
          least = Math.min(least, this.costOf(aim, from, to, flicks, Number.POSITIVE_INFINITY));
        }
        flicks[from] = least;
      }
    }
    return { flicks, shortlists: repeated(undefined, this.terms.reach + 3) };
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
