// The squares of a board, and what is written on them.
import { clamp } from '../../core/data';
import { chessboard, type Grid, type Square } from '../../grid/grid';
import { LONGEST_SIDE, type SurveyContent } from './content';

/** It has every square that any board can have. */
export const LARGEST: Grid = chessboard(LONGEST_SIDE, LONGEST_SIDE);

/** It is asked before the board is known to be whole. */
export function gridIn({ board }: SurveyContent): Grid {
  const side = (length: unknown): number => clamp(Math.floor(Number(length)) || LONGEST_SIDE, 1, LONGEST_SIDE);
  return chessboard(side(board?.columns), side(board?.rows));
}

/** What lies on the board, from the north-west. A smaller board leaves out what the base pack has beyond its edge. */
export function laidOn<T>(grid: Grid, layer: Record<Square, T> | undefined): Map<Square, T> {
  const laid = new Map<Square, T>();
  for (const square of grid.squares) if (layer?.[square] !== undefined) laid.set(square, layer[square]);
  return laid;
}
