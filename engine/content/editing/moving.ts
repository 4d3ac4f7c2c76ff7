// When a value moves from one key to another, its entry is given the new key, so that its comments go with it.
import { type Json, valueAt } from '../../core/data';
import type { Key } from '../origins';
import { type Change, dataOf, spliceFor } from './changes';
import { EditError, spliced } from './edits';

interface Move {
  from: Key[];
  to: Key[];
  value: Json;
}

function movesIn(text: string, changes: Change[]): Move[] {
  const data = dataOf(text);
  const arrivals = [...changes];
  return changes.flatMap(({ path: from, value: next }) => {
    const value = valueAt(data, from);
    if (typeof value !== 'string' || value === next) return [];
    const at = arrivals.findIndex((change) => change.value === value);
    return at < 0 ? [] : arrivals.splice(at, 1).map(({ path: to }) => ({ from, to, value }));
  });
}

function rekeyed(text: string, { from, to, value }: Move): string {
  const splice = spliceFor(text, [{ path: from }, { path: to, value }]);
  if (/[:,]/.test(splice.text)) throw new EditError('The entry is written elsewhere, under an anchor.');
  return spliced(text, splice);
}

/** The text with each entry that these changes move under its new key. The changes themselves are still to be made. */
export function withEntriesMoved(text: string, changes: Change[]): string {
  // Two entries can only trade keys by way of spare ones. These are as wide, so that no comment shifts.
  const moves = movesIn(text, changes).map((move, index) => ({
    ...move,
    spare: move.from.with(-1, `x${index}`.padEnd(String(move.from.at(-1)).length, 'x')),
  }));
  try {
    const aside = moves.reduce((now, move) => rekeyed(now, { ...move, to: move.spare }), text);
    return moves.reduce((now, move) => {
      const vacated = spliced(now, spliceFor(now, [{ path: move.to }]));
      return rekeyed(vacated, { ...move, from: move.spare });
    }, aside);
  } catch (thrown) {
    // What comes through an alias or a merge has no line here to keep.
    if (thrown instanceof EditError) return text;
    throw thrown;
  }
}
