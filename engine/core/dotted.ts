import type { Scalar } from './data';

/** Edits bring new names for as long as an editor is open. */
const MOST_NAMES = 50_000;
const names = new Map<Scalar, Map<Scalar, string>>();
let made = 0;

/** The copy of a string that the runtime keeps for keys. Two of those are compared by address, not letter by letter. */
export function interned(name: string): string {
  const holder: Record<string, true> = Object.create(null);
  holder[name] = true;
  return Object.keys(holder)[0] as string;
}

/** `start.end`, and the same string each time: looking a key up by a fresh one costs ten times as much. */
export function dotted(start: Scalar, end: Scalar): string {
  return names.get(start)?.get(end) ?? join(start, end);
}

function join(start: Scalar, end: Scalar): string {
  if (++made % MOST_NAMES === 0) names.clear();
  const name = interned(`${start}.${end}`);
  names.set(start, (names.get(start) ?? new Map()).set(end, name));
  return name;
}
