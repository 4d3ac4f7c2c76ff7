// Where the squares of a board lie, in its own units, with its middle at the origin.
import { leaders } from '../../../engine/core/data';
import type { Grid, Square } from '../../../engine/grid/grid';
import { gap, type Point, plus, times } from '../../../engine/physics/geometry';
import type { Bounds } from '../viewport';

export const SQUARE = 60;
/** Room for the names of the rows and columns. */
const MARGIN = 0.5;

/** In squares from the north-west corner of the grid. */
interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A place beside the grid that can be pointed at, such as a home zone. */
export interface Zone extends Area {
  id: string;
}

export interface GridLayout {
  grid: Grid;
  zones?: Zone[];
}

/** Undefined for a place that is not on this board. */
export function areaOf({ grid, zones = [] }: GridLayout, place: Square): Area | undefined {
  if (!grid.has(place)) return zones.find(({ id }) => id === place);
  const [x, y] = grid.xy(place);
  return { x, y, width: 1, height: 1 };
}

export function middleOf({ grid }: GridLayout, { x, y, width, height }: Area): Point {
  return times([x + (width - grid.columns) / 2, y + (height - grid.rows) / 2], SQUARE);
}

export function centreOf(layout: GridLayout, place: Square): Point {
  const area = areaOf(layout, place);
  return area ? middleOf(layout, area) : [0, 0];
}

export function placeAt({ grid, zones = [] }: GridLayout, point: Point): Square | undefined {
  const [east, south] = [point[0] / SQUARE + grid.columns / 2, point[1] / SQUARE + grid.rows / 2];
  const holds = ({ x, y, width, height }: Area): boolean =>
    east >= x && east < x + width && south >= y && south < y + height;
  return grid.at(Math.floor(east), Math.floor(south)) ?? zones.find(holds)?.id;
}

export function boundsOf(layout: GridLayout): Bounds {
  const { grid, zones = [] } = layout;
  const all = [{ x: -MARGIN, y: -MARGIN, width: grid.columns + 2 * MARGIN, height: grid.rows + 2 * MARGIN }, ...zones];
  const [x, y] = [Math.min(...all.map((area) => area.x)), Math.min(...all.map((area) => area.y))];
  const width = Math.max(...all.map((area) => area.x + area.width)) - x;
  const height = Math.max(...all.map((area) => area.y + area.height)) - y;
  return { centre: middleOf(layout, { x, y, width, height }), size: times([width + 0.2, height + 0.2], SQUARE) };
}

/** The next square in a direction or, from the edge or a zone, the nearest place that way. */
export function byArrow(layout: GridLayout, from: Square, arrow: Point): Square {
  const { grid, zones = [] } = layout;
  const next = grid.has(from) ? grid.step(from, arrow) : undefined;
  if (next !== undefined) return next;
  const here = centreOf(layout, from);
  const ahead = [...grid.squares, ...zones.map(({ id }) => id)].filter((place) => {
    const [x, y] = centreOf(layout, place);
    return (x - here[0]) * arrow[0] + (y - here[1]) * arrow[1] > SQUARE / 4;
  });
  const goal = plus(here, times(arrow, SQUARE));
  return leaders(ahead, (place) => -gap(centreOf(layout, place), goal))[0] ?? from;
}
