// The heat map: each place as a tile, with its figure and, if there is room, its name written in it.
import { dot, plot, text } from '@observablehq/plot';
import { clamp } from '../../engine/core/data';
import { perGame } from '../../engine/lab/figures';
import type { Heat } from '../../engine/lab/report';
import { areNamed } from './figures';

const TALLEST = 480;
/** A tile narrower than this has no room for its figure. */
const LEGIBLE = 26;
/** Nor has one narrower than this for its name. */
const NAMEABLE = 34;
/** The room for the names of rows and columns, in tiles. */
const RULER = 0.7;

/** The corners of a tile one unit wide. Columns that are not whole tiles apart are of hexagons, and so are such rows. */
function cornersOf(places: Heat['places']): [number, number][] {
  const packed = (axis: 'x' | 'y'): boolean =>
    places.some((place) => Math.abs(Math.sin((place[axis] - (places[0]?.[axis] ?? 0)) * 2 * Math.PI)) > 0.01);
  const [sides, turn] = packed('x') ? [6, 0] : packed('y') ? [6, 0.5] : [4, 0.5];
  const radius = 0.5 / Math.cos(Math.PI / sides);
  return Array.from({ length: sides }, (_, corner) => {
    const angle = ((corner + turn) * 2 * Math.PI) / sides;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** How wide a tile can be, up to one unit, if no two are to overlap. On a free-form map some places are nearer than that. */
function widthOf(places: Heat['places'], corners: [number, number][]): number {
  const sides = corners.map(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length] ?? [x, y];
    return [x + nextX, y + nextY] as const;
  });
  let width = 1;
  for (const [index, one] of places.entries())
    for (const other of places.slice(0, index))
      width = Math.min(width, Math.max(...sides.map(([x, y]) => x * (one.x - other.x) + y * (one.y - other.y))));
  return Math.max(0.5, width);
}

/** On a board of squares with ids such as `f6`, the name of each column and each row. */
function rulersOf(places: Heat['places']): Record<'x' | 'y', Map<number, string>> | undefined {
  const rulers = { x: new Map<number, string>(), y: new Map<number, string>() };
  for (const { place, x, y } of places) {
    const [, column, row] = /^([a-z]+)-?(\d+)$/i.exec(String(place)) ?? [];
    if (!column || !row || (rulers.x.get(x) ?? column) !== column || (rulers.y.get(y) ?? row) !== row) return undefined;
    rulers.x.set(x, column);
    rulers.y.set(y, row);
  }
  return rulers;
}

export function heatMap(places: Heat['places'], values: number[], room: number): Element {
  const reach = (axis: 'x' | 'y'): [number, number] => {
    const all = places.map((place) => place[axis]);
    return [Math.min(...all) - 0.6, Math.max(...all) + 0.6];
  };
  const rulers = rulersOf(places);
  const [[left, east], [north, bottom]] = [reach('x'), reach('y')];
  const [west, south] = rulers ? [left - RULER, bottom + RULER] : [left, bottom];
  const size = Math.min(room / (east - west), TALLEST / (south - north));
  const most = Math.max(...values) || 1;
  const data = places.map((place, index) => ({ ...place, value: values[index] ?? 0 }));
  type Tile = (typeof data)[number];
  const corners = cornersOf(places);
  const across = size * widthOf(places, corners) - 2;
  const named = size >= NAMEABLE && areNamed(places);
  const fontSize = clamp(size / 5.6, 8, 11);
  const tile = {
    x: 'x',
    y: 'y',
    symbol: {
      draw(path: CanvasPath): void {
        for (const [index, [x, y]] of corners.entries()) path[index ? 'lineTo' : 'moveTo'](x * across, y * across);
        path.closePath();
      },
    },
  };
  return plot({
    width: size * (east - west),
    height: size * (south - north),
    margin: 0,
    x: { domain: [west, east], axis: null },
    y: { domain: [south, north], axis: null },
    // The root keeps one busy place from washing all the others out.
    opacity: { type: 'sqrt', domain: [0, most], range: [0, 1] },
    marks: [
      dot(data, {
        ...tile,
        fill: 'var(--heat)',
        fillOpacity: 'value',
        stroke: 'var(--line)',
        strokeWidth: 1,
        title: ({ label, value }: Tile) => `${label}: ${perGame(value)} a game`,
      }),
      text(size < LEGIBLE ? [] : data.filter(({ value }) => value > 0), {
        x: 'x',
        y: 'y',
        text: ({ value }: Tile) => perGame(value),
        dy: named ? 1.3 * fontSize : 0,
        fontSize: named ? fontSize + 1 : undefined,
        fontWeight: named ? 'bold' : undefined,
        pointerEvents: 'none',
      }),
      text([...(rulers?.x ?? [])], { x: ([x]) => x, y: () => south - RULER / 2, text: ([, name]) => name }),
      text([...(rulers?.y ?? [])], { x: () => west + RULER / 2, y: ([y]) => y, text: ([, name]) => name }),
      text(named ? data : [], {
        x: 'x',
        y: 'y',
        text: 'label',
        fontSize,
        lineWidth: 4.5,
        dy: -0.4 * fontSize,
        pointerEvents: 'none',
      }),
    ],
  });
}
