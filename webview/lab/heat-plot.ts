// The heat map: each place as a tile, with its figure written in it.
import { dot, plot, text } from '@observablehq/plot';
import type { Heat } from '../../engine/lab/report';
import { perGame } from './figures';

const TALLEST = 480;
/** A tile narrower than this has no room for its figure. */
const LEGIBLE = 26;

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

export function heatMap(places: Heat['places'], values: number[], room: number): Element {
  const reach = (axis: 'x' | 'y'): [number, number] => {
    const all = places.map((place) => place[axis]);
    return [Math.min(...all) - 0.6, Math.max(...all) + 0.6];
  };
  const [[west, east], [north, south]] = [reach('x'), reach('y')];
  const size = Math.min(room / (east - west), TALLEST / (south - north));
  const most = Math.max(...values) || 1;
  const data = places.map((place, index) => ({ ...place, value: values[index] ?? 0 }));
  type Tile = (typeof data)[number];
  const corners = cornersOf(places);
  const tile = {
    x: 'x',
    y: 'y',
    symbol: {
      draw(path: CanvasPath): void {
        for (const [index, [x, y]] of corners.entries())
          path[index ? 'lineTo' : 'moveTo'](x * (size - 2), y * (size - 2));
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
        pointerEvents: 'none',
      }),
    ],
  });
}
