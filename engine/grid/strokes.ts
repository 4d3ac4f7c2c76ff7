// What the painter of a board of squares offers, and what it sends.
import { EditError } from '../content/editing/edits';
import { distinct } from '../core/data';
import { counted, joined, unknown } from '../core/words';
import type { Grid, Square } from './grid';

export interface GridBrush {
  id: string;
  name: string;
  /** The heading that it stands under in the palette. */
  group: string;
  /** What it does, in a sentence. */
  description: string;
  /** It places one thing, so only the end of a stroke counts. */
  single?: boolean;
}

export interface GridStroke {
  brush: string;
  squares: Square[];
}

/** The brush in hand and the squares that it touches. The file may have changed since the page sent the stroke. */
export function strokeOn<B extends GridBrush>(
  grid: Grid,
  brushes: B[],
  stroke: GridStroke,
): { brush: B; squares: [Square, ...Square[]] } {
  const brush = brushes.find(({ id }) => id === stroke.brush);
  const ids = brushes.map(({ id }) => id);
  if (!brush) throw new EditError(unknown('brush', stroke.brush, ids));
  const touched = stroke.squares.filter((square) => grid.has(square));
  const [first, ...rest] = brush.single ? touched.slice(-1) : distinct(touched);
  if (first === undefined) throw new EditError('That is not on the board.');
  return { brush, squares: [first, ...rest] };
}

/** A few squares by name, or many by their number. */
export function listed(squares: Square[], noun: string = 'square'): string {
  return squares.length > 4 ? counted(squares.length, noun) : joined(squares);
}
