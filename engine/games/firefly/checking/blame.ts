// A mistake can come of several layers. It is shown in the last of them, which is the one being written.
import type { Report } from '../../../content/definition';
import { type Key, originOfEntry, originsOf, type Part } from '../../../content/origins';

export type Entry = [parent: object, key: Key, part?: Part];

/** Of these entries of merged content, the first that the latest layer wrote or removed. */
export function latest(content: object, first: Entry, ...others: Entry[]): Entry {
  const files = originsOf(content).map(({ page }) => page.file);
  const age = ([parent, key]: Entry): number => {
    const origin = Array.isArray(parent) ? originsOf(parent)[0] : originOfEntry(parent, key);
    const layer = files.indexOf(origin?.page.file ?? '');
    return layer < 0 ? files.length : layer;
  };
  return others.reduce((best, entry) => (age(entry) < age(best) ? entry : best), first);
}

/** Reports a mistake where it stands, or on one of `causes` if a later layer wrote that. */
export type Blame = (message: string, at: Entry, ...causes: Entry[]) => void;

export function blaming(content: object, report: Report): Blame {
  return (message, at, ...causes) => report('schema', message, ...latest(content, at, ...causes));
}
