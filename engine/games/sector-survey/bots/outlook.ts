// How well a fleet stands for the turns to come.
import { range } from '../../../core/data';
import { hashOf, mixed, share } from '../../../core/random';
import type { Square } from '../../../grid/grid';
import { barredTo, statOf } from '../ranges';
import { entriesOf, type Figure, figuresOf, opponentOf, rule, type SurveyTable, WAITING } from '../state';
import { almanacOf, distancesOn, FAR } from './almanac';
import { isCloseOnPegs, worthOfSpots } from './worth';

/** How a bot plays. */
export interface Temper {
  player: string;
  /** Keys its whims. */
  seed: number;
  /** The share of the resources that it overlooks in any one turn. */
  overlooks: number;
  /** It covers a resource that the opponent is about to win with. */
  blocks: boolean;
}

/** The share of a peg's worth that is left if it is one more turn away. */
const PATIENCE = 0.55;
/** The weights of the best peg in prospect, and of all of them together. */
const [NEXT, LATER] = [0.45, 0.06];
/** An enemy that stands on a resource will not stay for ever. */
const COVERED = 0.3;
/** How far chance sways what a spot seems worth, so that games from one deal differ. */
const WHIM = 0.15;
/** The share of the opponent's loss that it counts as its own gain. */
const SPITE = 0.5;

const curves = new Map<number, number[]>();

/** By distance, how much of a spot's worth a piece has in prospect: about 1 if it can map it next turn. */
export function prospects(move: number, map: number): number[] {
  let curve = curves.get(move * 100 + map);
  if (!curve) {
    curve = range(FAR + 1).map((distance) => {
      const steps = Math.max(0, distance - map);
      if (distance === FAR || (move === 0 && steps > 0)) return 0;
      let part = 1 / (1 + 0.03 * steps);
      for (let left = steps - move; left > 0; left -= move) part *= PATIENCE;
      return part;
    });
    curves.set(move * 100 + map, curve);
  }
  return curve;
}

/** The pegs in prospect from one stand of the fleet. The second best is kept in case the best is mapped first. */
export interface Stand {
  bySpot: number[];
  total: number;
  best: number;
  second: number;
}

export function scoreOf({ bySpot, total, best, second }: Stand, mapped?: number): number {
  const gone = mapped === undefined ? 0 : (bySpot[mapped] ?? 0);
  return NEXT * (gone === best ? second : best) + LATER * (total - gone);
}

export class Outlook {
  readonly spots: Square[];
  readonly worth: number[];
  readonly barred: Set<Square>;
  readonly distances: (square: Square) => Uint8Array;
  private readonly denials = new Map<Square, number>();
  private readonly reaches: Map<Figure, number[]>;

  constructor(
    private readonly table: SurveyTable,
    { player, seed, overlooks, blocks }: Temper,
  ) {
    this.spots = almanacOf(table.scenario).spots;
    this.distances = distancesOn(table);
    this.barred = barredTo(table, player);
    const whims = hashOf(seed, player, table.state.turnNumber);
    this.worth = worthOfSpots(table, player).map((worth, index) => {
      const whim = share(mixed(whims, index));
      const swayed = whim < overlooks ? 0 : worth * (1 + WHIM * (2 * whim - 1));
      return this.barred.has(this.spots[index] as Square) ? COVERED * swayed : swayed;
    });
    this.reaches = new Map(figuresOf(table, player).map((figure) => [figure, this.reachOf(figure)]));
    if (blocks && isCloseOnPegs(table, opponentOf(player))) this.weighDenials(player);
  }

  /** Covering one resource only costs the opponent what it is worth over their next choice. */
  private weighDenials(player: string): void {
    const enemy = opponentOf(player);
    const reach = this.together(figuresOf(this.table, enemy).map((figure) => this.reachOf(figure)));
    const wants = worthOfSpots(this.table, enemy, player).map((worth, index) => worth * (reach[index] ?? 0));
    const [best = 0, second = 0] = wants.toSorted((a, b) => b - a);
    if (best > second) this.denials.set(this.spots[wants.indexOf(best)] as Square, SPITE * (best - second));
  }

  private reachOf(figure: Figure): number[] {
    const { table } = this;
    const curve = prospects(statOf(table, figure, 'move'), statOf(table, figure, 'map'));
    if (figure.at !== WAITING) {
      const steps = this.distances(figure.at);
      return this.spots.map((_, index) => curve[steps[index] ?? FAR] ?? 0);
    }
    const entering = rule(table, 'entry-steps', figure.owner);
    const entries = entriesOf(table, figure.owner).map(this.distances);
    return this.spots.map((_, index) => {
      let steps = FAR;
      for (const from of entries) steps = Math.min(steps, (from[index] ?? FAR) + entering);
      return curve[steps] ?? 0;
    });
  }

  private together(reaches: number[][]): number[] {
    return this.spots.map((_, index) => {
      let most = 0;
      for (const reach of reaches) most = Math.max(most, reach[index] ?? 0);
      return most;
    });
  }

  /** By spot, what the fleet has in prospect without one of its figures. */
  reachWithout(left?: Figure): number[] {
    return this.together([...this.reaches].filter(([figure]) => figure !== left).map(([, reach]) => reach));
  }

  /** The stand of the `others`, with one more piece if it has a square. */
  stand(others: number[], curve: number[] = [], square?: Square): Stand {
    const steps = square === undefined ? undefined : this.distances(square);
    const stand: Stand = { bySpot: [], total: 0, best: 0, second: 0 };
    for (let index = 0; index < others.length; index++) {
      const own = steps ? (curve[steps[index] as number] as number) : 0;
      const value = (this.worth[index] as number) * Math.max(own, others[index] as number);
      stand.bySpot.push(value);
      stand.total += value;
      stand.second = Math.max(stand.second, Math.min(value, stand.best));
      stand.best = Math.max(stand.best, value);
    }
    return stand;
  }

  /** What the opponent loses while this square is held. */
  denial(square: Square): number {
    return this.denials.get(square) ?? 0;
  }
}
