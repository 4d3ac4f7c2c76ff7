// A board of squares. Each game spells their names in its own way.
import { range, sure } from '../core/data';

/** A square's name, as files write it. */
export type Square = string;

/** East and south. */
export type Offset = readonly [x: number, y: number];

export const DIRECTIONS = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  'north-east': [1, -1],
  'south-east': [1, 1],
  'south-west': [-1, 1],
  'north-west': [-1, -1],
} as const satisfies Record<string, Offset>;

export type Direction = keyof typeof DIRECTIONS;

export interface Obstacles {
  /** It cannot be entered. */
  blocked?(square: Square): boolean;
  /** It can be entered, but not passed through. */
  stops?(square: Square): boolean;
}

/** The fewest steps to each square within reach, nearest first. */
export type Reach = Map<Square, number>;

interface Cell {
  xy: Offset;
  around: Square[];
}

export class Grid {
  /** Row by row from the north-west corner. */
  readonly squares: readonly Square[];
  private readonly cells: Map<Square, Cell>;

  readonly columns: number;
  readonly rows: number;

  /** The names run from the west and from the north. A square's is its column's, then `between`, then its row's. */
  constructor(
    readonly columnNames: readonly string[],
    readonly rowNames: readonly string[],
    between: string = '',
  ) {
    const columns = columnNames.length;
    const xyOf = (index: number): Offset => [index % columns, Math.floor(index / columns)];
    this.columns = columns;
    this.rows = rowNames.length;
    this.squares = rowNames.flatMap((row) => columnNames.map((column) => column + between + row));
    this.cells = new Map(
      this.squares.map((square, index) => {
        const xy = xyOf(index);
        const beside = Object.values(DIRECTIONS).map(([east, south]) => this.at(xy[0] + east, xy[1] + south));
        return [square, { xy, around: beside.filter((each) => each !== undefined) }];
      }),
    );
  }

  has(square: unknown): square is Square {
    return this.cells.has(square as Square);
  }

  /** `x` counts east and `y` south, both from 0. */
  at(x: number, y: number): Square | undefined {
    return x < 0 || x >= this.columns || y < 0 ? undefined : this.squares[y * this.columns + x];
  }

  xy(square: Square): Offset {
    return this.cell(square).xy;
  }

  step(square: Square, [east, south]: Offset): Square | undefined {
    const [x, y] = this.xy(square);
    return this.at(x + east, y + south);
  }

  /** Its neighbours: straight ones first, then diagonal. */
  around(square: Square): readonly Square[] {
    return this.cell(square).around;
  }

  /** In steps to any of the 8 neighbours, with nothing in the way. */
  distance(from: Square, to: Square): number {
    const start = this.xy(from);
    const end = this.xy(to);
    return Math.max(Math.abs(start[0] - end[0]), Math.abs(start[1] - end[1]));
  }

  /** The starts are at 0 steps, and are left freely. */
  reach(starts: readonly Square[], most: number, { blocked, stops }: Obstacles = {}): Reach {
    const reach: Reach = new Map();
    for (const start of starts) reach.set(start, 0);
    for (const [square, steps] of reach) {
      if (steps >= most) break;
      if (steps > 0 && stops?.(square)) continue;
      for (const next of this.around(square)) if (!reach.has(next) && !blocked?.(next)) reach.set(next, steps + 1);
    }
    return reach;
  }

  /** A shortest way to a square within reach, from its start to the square itself. Pass the obstacles that made `reach`. */
  pathTo(reach: Reach, square: Square, { stops }: Obstacles = {}): Square[] {
    const path = [square];
    for (let steps = sure(reach.get(square), 'a way') - 1; steps >= 0; steps--) {
      const before = this.around(path[0] as Square).find(
        (each) => reach.get(each) === steps && (steps === 0 || !stops?.(each)),
      );
      path.unshift(sure(before, 'a way'));
    }
    return path;
  }

  private cell(square: Square): Cell {
    return sure(this.cells.get(square), 'a square');
  }
}

export function letters(count: number, first: 'a' | 'A'): string[] {
  return range(count).map((index) => String.fromCharCode(first.charCodeAt(0) + index));
}

/** Its squares are named as in chess: `a1` is the south-west corner. */
export function chessboard(columns: number, rows: number): Grid {
  return new Grid(
    letters(columns, 'a'),
    range(rows).map((y) => String(rows - y)),
  );
}
