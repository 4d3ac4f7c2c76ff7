// Where a scenario's own text speaks of each square.
import type { Document } from '../content/documents';
import { locate } from '../content/origins';
import type { Span } from '../core/source';
import type { Grid, Square } from './grid';

/** Each mention under these keys, as a key or a value, with a patch's before its scenario's. */
export function squareSpans(layers: Document[], keys: string[], grid: Grid): Map<Square, Span[]> {
  const spans = new Map<Square, Span[]>();
  const note = (square: Square, span: Span | undefined): void => {
    if (span) spans.set(square, [...(spans.get(square) ?? []), span]);
  };
  function visit(parent: unknown): void {
    if (typeof parent !== 'object' || parent === null) return;
    for (const [name, value] of Object.entries(parent)) {
      const key = Array.isArray(parent) ? Number(name) : name;
      if (grid.has(key)) note(key, locate(parent, key, 'key'));
      if (grid.has(value)) note(value, locate(parent, key));
      else visit(value);
    }
  }
  for (const { root } of layers.toReversed()) for (const key of keys) visit(root[key]);
  return spans;
}
