import { dictionary, type Scalar } from './data';

/** Edits bring new names for as long as an editor is open. */
const MOST_NAMES = 50_000;

/** The copy of a string that the runtime keeps for keys. Two of those are compared by address, not letter by letter. */
export function interned(name: string): string {
  return Object.keys(dictionary([[name, true]]))[0] as string;
}

/** Gives the same string for the same two parts: looking a key up by a fresh one costs ten times as much. */
export function joining(mark: string): (start: Scalar, end: Scalar) => string {
  let names = dictionary<Record<string, string>>();
  let made = 0;
  function join(start: string, end: string): string {
    if (++made % MOST_NAMES === 0) names = dictionary();
    names[start] ??= dictionary();
    names[start][end] = interned(`${start}${mark}${end}`);
    return names[start][end];
  }
  return (start, end) => names[start as string]?.[end as string] ?? join(start as string, end as string);
}

export const dotted = joining('.');
export const slashed = joining('/');
