// The files parsed lately, so that an unchanged one is not parsed twice.
import { sum } from '../../core/data';
import { LIMITS } from '../../core/limits';
import { NODE_LIMIT } from './convert';
import { type Parsed, parse } from './parse';

const MOST_FILES = 200;
/** Room for the largest file, and everyday ones beside it. */
const MOST_VALUES = 1.2 * LIMITS.nodes;

/** The oldest first. */
const recent = new Map<string, Parsed & { text: string }>();

/** The old trees go before the new one is built, or all would be in memory at once. */
function makeRoomFor(text: string): void {
  // A value takes at least two characters.
  let values = Math.min(text.length / 2, LIMITS.nodes) + sum([...recent.values()].map(({ size = 0 }) => size));
  for (const [path, { size = 0 }] of recent) {
    if (values <= MOST_VALUES && recent.size < MOST_FILES) return;
    recent.delete(path);
    values -= size;
  }
}

/** Undefined if it has more values than there is `room` for, which is found before they are all in memory. */
export function parseOnce(path: string, text: string, room: number): Parsed | undefined {
  let parsed = recent.get(path)?.text === text ? recent.get(path) : undefined;
  recent.delete(path);
  if (!parsed) {
    makeRoomFor(text);
    parsed = { ...parse(path, text, Math.min(room, LIMITS.nodes)), text };
    if (room < LIMITS.nodes && parsed.problems[0]?.message === NODE_LIMIT) return undefined;
  }
  recent.set(path, parsed);
  return (parsed.size ?? 0) > room ? undefined : parsed;
}
