// The shape of an attack or a move, laid on the board.
import { titled } from '../../core/words';
import { DIRECTIONS, type Direction, type Offset, type Square } from '../../grid/grid';
import type { Arena } from './arena';
import type { PatternText } from './content';

export interface Ray {
  /** In order, as far as the board goes. */
  squares: Square[];
  /** The edge of the board has cut it short. */
  cut: boolean;
}

/** The square `index` steps along a ray. Past its end, its last step repeats. */
function along(ray: Offset[], index: number): Offset {
  const written = ray[index];
  if (written) return written;
  const [last = [0, 0], before = [0, 0]] = [ray.at(-1), ray.at(-2)];
  const more = index - ray.length + 1;
  return [last[0] + more * (last[0] - before[0]), last[1] + more * (last[1] - before[1])];
}

export class Pattern {
  readonly name: string;
  /** Empty if it is not aimed. */
  readonly aims: Direction[];
  private readonly laid = new Map<Square, Map<Direction, Ray[][]>>();

  constructor(
    readonly id: string,
    private readonly text: PatternText,
    private readonly arena: Arena,
  ) {
    this.name = text.name ?? titled(id);
    this.aims = [...new Set(text.aims)];
  }

  /** Each ray as steps east and south of the ship, for drawing it off the board. With no `range`, as written. */
  offsets(aim: Direction = 'north', range?: number): Offset[][] {
    const [east, south] = DIRECTIONS[aim];
    return this.text.rays.map((ray) =>
      Array.from({ length: range ?? ray.length }, (_, index): Offset => {
        const [right, ahead] = along(ray, index);
        return [ahead * east - right * south + 0, ahead * south + right * east + 0];
      }),
    );
  }

  /** Its rays from a square, as though nothing stood in their way. They are shared, and must not be changed. */
  rays(from: Square, aim: Direction = 'north', range?: number): Ray[] {
    const byAim = this.laid.get(from) ?? new Map<Direction, Ray[][]>();
    const byRange = byAim.get(aim) ?? [];
    const slot = range === undefined ? 0 : range + 1;
    const known = byRange[slot];
    if (known) return known;
    const rays = this.offsets(aim, range).map((offsets) => this.lay(from, offsets));
    byRange[slot] = rays;
    this.laid.set(from, byAim.set(aim, byRange));
    return rays;
  }

  private lay(from: Square, offsets: Offset[]): Ray {
    const squares: Square[] = [];
    for (const offset of offsets) {
      const square = this.arena.grid.step(from, offset);
      if (square === undefined || !this.arena.inPlay.has(square)) return { squares, cut: true };
      squares.push(square);
    }
    return { squares, cut: false };
  }
}
