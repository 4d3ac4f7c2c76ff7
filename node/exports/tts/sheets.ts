// Lays cards out on the sheets that Tabletop Simulator cuts up.
import { range } from '../../../engine/core/data';
import type { Size } from './raster';

const MOST = { columns: 10, rows: 7, pixels: 4096 };
/** Its dialog for a deck offers no fewer columns or rows. */
const LEAST = 2;
const PIXELS_A_MM = 10;

export const SLOTS = MOST.columns * MOST.rows;

interface Grid {
  columns: number;
  rows: number;
  /** In pixels. */
  cell: Size;
}

/** The pixels for something of this size in mm, with no side over `most`. */
export function sharpest({ width, height }: Size, most: number = MOST.pixels): Size {
  const scale = Math.min(PIXELS_A_MM, most / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** The grid with the sharpest cards; of those, the one with the fewest slots. */
export function gridFor(count: number, card: Size): Grid {
  const { width, height } = sharpest(card);
  const grids = range(MOST.columns - LEAST + 1).map((index): Grid => {
    const columns = LEAST + index;
    const rows = Math.max(LEAST, Math.ceil(count / columns));
    const scale = Math.min(1, MOST.pixels / (columns * width), MOST.pixels / (rows * height));
    return { columns, rows, cell: { width: Math.floor(width * scale), height: Math.floor(height * scale) } };
  });
  const [best] = grids
    .filter(({ rows }) => rows <= MOST.rows)
    .sort((a, b) => b.cell.width - a.cell.width || a.columns * a.rows - b.columns * b.rows || a.rows - b.rows);
  return best as Grid;
}
