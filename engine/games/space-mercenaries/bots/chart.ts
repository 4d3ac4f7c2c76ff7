// The board with numbers for squares, for the inner loops of a search.

import { sure } from '../../../core/data';
import { oncePer } from '../../../core/once';
import type { Direction, Square } from '../../../grid/grid';
import type { Arena } from '../arena';
import type { Aim } from '../items';
import type { Pattern } from '../patterns';

interface Line {
  cells: number[];
  /** How many of them, from the first, an earlier ray crosses too. A ship there is hit only once. */
  shared: number;
  /** The edge has cut it short. */
  cut: boolean;
}

/** A pattern's rays, by the cell that they start from. */
export type Lines = Line[][];

export class Chart {
  readonly size: number;
  private readonly cells: Map<Square, number>;
  private readonly laid = new Map<Pattern, Map<string, Lines>>();
  private readonly distances: number[][];

  constructor(
    readonly squares: readonly Square[],
    arena: Arena,
  ) {
    this.size = squares.length;
    this.cells = new Map(squares.map((square, cell) => [square, cell]));
    this.distances = squares.map((from) => squares.map((to) => arena.grid.distance(from, to)));
  }

  /** -1 for what is no square in play. */
  cell(square: Aim | null | undefined): number {
    return this.cells.get(square as Square) ?? -1;
  }

  distance(from: number, to: number): number {
    return this.distances[from]?.[to] ?? Infinity;
  }

  lines(pattern: Pattern, aim: Aim | undefined, range: number | undefined): Lines {
    const known = this.laid.get(pattern) ?? new Map<string, Lines>();
    const direction = pattern.aims.length > 0 ? (aim as Direction) : undefined;
    const key = `${direction}/${range}`;
    if (!known.has(key)) {
      const from = (square: Square): Line[] =>
        pattern.rays(square, direction, range).map(({ squares, cut }, index, rays) => {
          const isNew = (each: Square): boolean => !rays.slice(0, index).some((ray) => ray.squares.includes(each));
          const first = squares.findIndex(isNew);
          return { cells: squares.map((each) => this.cell(each)), shared: first < 0 ? squares.length : first, cut };
        });
      this.laid.set(pattern, known.set(key, this.squares.map(from)));
    }
    return sure(known.get(key), 'a pattern');
  }

  /** A number for each cell, all 0. */
  blank(): number[] {
    return new Array(this.size).fill(0);
  }
}

export const chartOf = oncePer((arena: Arena): Chart => new Chart(arena.squares, arena));
