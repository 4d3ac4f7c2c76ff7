// Squares are named as in chess: `a1` is the south-west corner.
import { Grid } from '../../grid/grid';

/** A column is one letter. */
export const LONGEST_SIDE = 26;

export function gridOf(columns: number, rows: number): Grid {
  return new Grid(columns, rows, (x, y) => `${String.fromCharCode('a'.charCodeAt(0) + x)}${rows - y}`);
}

/** It has every square that any board can have. */
export const LARGEST: Grid = gridOf(LONGEST_SIDE, LONGEST_SIDE);
