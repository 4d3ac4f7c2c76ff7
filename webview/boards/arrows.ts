import type { Point } from '../../engine/physics/geometry';

/** The way that each arrow key points on a board. */
export const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
