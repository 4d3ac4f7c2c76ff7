// What an edit was, to set beside what it did.
import { distinct, isMapping, type Json, own } from '../core/data';
import { written } from '../core/script';
import { quoted } from '../core/words';
import { LABELS, type Version } from './version';

function differences(before: Json | undefined, now: Json | undefined, path: string[]): string[] {
  const name = quoted(path.join('.'));
  if (JSON.stringify(before) === JSON.stringify(now)) return [];
  if (before === undefined || now === undefined) {
    const plain = now !== undefined && typeof now !== 'object';
    return [plain ? `${name} is now ${now}` : `${name} is ${now === undefined ? 'gone' : 'new'}`];
  }
  if (isMapping(before) && isMapping(now)) {
    return distinct([...Object.keys(now), ...Object.keys(before)])
      .filter((key) => path.length > 0 || !LABELS.includes(key))
      .flatMap((key) => differences(own(before, key), own(now, key), [...path, key]));
  }
  if (Array.isArray(before) && Array.isArray(now) && before.length === now.length && now.some(isMapping)) {
    return now.flatMap((item, index) => differences(before[index], item, [...path, String(index)]));
  }
  const change = `from ${written(before)} to ${written(now)}`;
  return [`${name} ${change.length > 60 ? 'is changed' : change}`];
}

/** Each path is one that a sweep can vary. */
export function changesBetween(before: Version, now: Version): string[] {
  return differences(before.ready.content as unknown as Json, now.ready.content as unknown as Json, []);
}
