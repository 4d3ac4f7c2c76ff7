// The best use of what is left of a turn, and the best square for a Station.
import { leaders } from '../../../core/data';
import { chance } from '../../../core/random';
import type { Square } from '../../../grid/grid';
import { mappingsLeft } from '../mapping';
import { mapRange, moveRange, statAt, statOf, stepsLeft, whyIdle } from '../ranges';
import { type Figure, figuresAt, figuresOf, type SurveyTable, statsOf, WAITING } from '../state';
import { FAR } from './almanac';
import { Outlook, prospects, type Stand, scoreOf, type Temper } from './outlook';

/** It keeps a ship from moving for next to nothing. */
const STEP = 0.001;
const EVICTION = 0.4;

/** With no `figure`, it is to do nothing. */
export interface Plan {
  /** The peg that it gains, and how the fleet stands after it. */
  score: number;
  figure?: Figure;
  /** Where the figure goes first: to map `target` from there, or else to stay. */
  to?: Square;
  target?: Square;
  /** It goes there to stand on what the opponent wants. */
  blocks?: boolean;
}

interface Stop {
  square: Square;
  steps: number;
  x: number;
  y: number;
  stand: Stand;
  /** What standing here adds besides prospects. */
  extra: number;
}

function stopsOf(table: SurveyTable, outlook: Outlook, figure: Figure, avoided: readonly Square[]): Stop[] {
  const others = outlook.reachWithout(figure);
  const curve = prospects(statOf(table, figure, 'move'), statOf(table, figure, 'map'));
  const stops: Stop[] = [];
  for (const [square, steps] of moveRange(table, figure)) {
    if (avoided.includes(square)) continue;
    const [x, y] = table.scenario.grid.xy(square);
    const extra = outlook.denial(square) - outlook.denial(figure.at) - STEP * steps;
    stops.push({ square, steps, x, y, stand: outlook.stand(others, curve, square), extra });
  }
  return stops;
}

/** A figure's Map on each square. Squares with no token are taken to be alike, but for its own. */
function mapsOf(table: SurveyTable, figure: Figure): (at: Square) => number {
  const here = statOf(table, figure, 'map');
  if (!table.scenario.program.modified.has('map-bonus')) return () => here;
  const tokens = new Set(Object.values(table.state.tokens).flat());
  let plain: number | undefined;
  return (at) => {
    if (at === figure.at) return here;
    if (tokens.has(at)) return statAt(table, { ...figure, at }, 'map');
    plain ??= statAt(table, { ...figure, at }, 'map');
    return plain;
  };
}

/** The spots worth mapping from a square, by their number. Tracing a path is slow, so it comes last. */
function targetsFrom(table: SurveyTable, outlook: Outlook, figure: Figure, at: Square, map: number): number[] {
  const steps = outlook.distances(at);
  const near: number[] = [];
  let furthest = 0;
  for (let index = 0; index < steps.length; index++) {
    const distance = steps[index] as number;
    if (distance > map || !outlook.worth[index] || outlook.barred.has(outlook.spots[index] as Square)) continue;
    near.push(index);
    furthest = Math.max(furthest, distance);
  }
  const isInTheWay = (other: Figure): boolean =>
    other.owner !== figure.owner && other.at !== WAITING && table.scenario.grid.distance(at, other.at) < furthest;
  if (furthest <= 1 || (furthest < FAR && !table.state.figures.some(isInTheWay))) return near;
  const range = mapRange(table, { ...figure, at });
  return near.filter((index) => range.has(outlook.spots[index] as Square));
}

/** The way on from a mapping is guessed as the crow flies, since the turn is planned afresh after it. */
function bestAfter(stops: Stop[], from: Stop, left: number, target: number): number {
  let best = Number.NEGATIVE_INFINITY;
  for (const stop of stops) {
    if (Math.abs(stop.x - from.x) > left || Math.abs(stop.y - from.y) > left) continue;
    best = Math.max(best, scoreOf(stop.stand, target) + stop.extra);
  }
  return best;
}

/** `avoided` are squares not to go to. */
export function planTurn(table: SurveyTable, temper: Temper, avoided: readonly Square[] = []): Plan {
  const outlook = new Outlook(table, temper);
  const idle = outlook.stand(outlook.reachWithout());
  const canMap = mappingsLeft(table) > 0;
  let best: Plan = { score: scoreOf(idle) };
  for (const figure of figuresOf(table, temper.player)) {
    if (whyIdle(table, figure)) continue;
    const stops = stopsOf(table, outlook, figure, avoided);
    const steps = stepsLeft(table, figure);
    const mapOn = mapsOf(table, figure);
    for (const stop of stops) {
      const to = stop.square;
      const score = scoreOf(stop.stand) + stop.extra;
      if (stop.steps > 0 && score > best.score) best = { score, figure, to, blocks: outlook.denial(to) > 0 };
      for (const index of canMap ? targetsFrom(table, outlook, figure, to, mapOn(to)) : []) {
        const gain = (outlook.worth[index] ?? 0) + bestAfter(stops, stop, steps - stop.steps, index);
        if (gain > best.score) best = { score: gain, figure, to, target: outlook.spots[index] };
      }
    }
    if (figure.at !== WAITING || !canMap) continue;
    for (const target of mapRange(table, figure).keys()) {
      const index = outlook.spots.indexOf(target);
      const worth = outlook.worth[index] ?? 0;
      const score = worth + scoreOf(idle, index);
      if (worth > 0 && score > best.score) best = { score, figure, to: WAITING, target };
    }
  }
  return best;
}

export function bestSite(table: SurveyTable, temper: Temper, piece: string, sites: Square[]): Square | undefined {
  const outlook = new Outlook(table, temper);
  const others = outlook.reachWithout();
  const curve = prospects(0, statsOf(table, temper.player, piece).map);
  const [best] = leaders(sites, (square) => {
    const evicted = figuresAt(table, square).filter(({ owner }) => owner !== temper.player).length;
    const whim = STEP * chance(temper.seed, square);
    return scoreOf(outlook.stand(others, curve, square)) + outlook.denial(square) + EVICTION * evicted + whim;
  });
  return best;
}
