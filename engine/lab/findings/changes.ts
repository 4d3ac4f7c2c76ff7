// What an edit was, to set beside what it did.
import { kindsOf } from '../../content/file-schemas';
import { baseName } from '../../content/files';
import { distinct, isMapping, type Json, listOf, own, valueAt } from '../../core/data';
import { written } from '../../core/script';
import { quoted } from '../../core/words';
import { contentsOf } from '../sameness';
import { allUnlocked, lockedPacks } from '../unlocks';
import { LABELS, type Version } from '../version';

interface Change {
  path: string[];
  text: string;
}

/** Words with spaces would run into the sentence around them. */
function shown(value: Json): string {
  return typeof value === 'string' && value.includes(' ') ? quoted(value) : written(value);
}

function differences(before: Json | undefined, now: Json | undefined, path: string[]): Change[] {
  const name = quoted(path.join('.'));
  if (JSON.stringify(before) === JSON.stringify(now)) return [];
  // The first token or goal of a game that has none is named as any other would be.
  if (path.length === 1 && isMapping(before ?? now) && (before === undefined || now === undefined))
    return differences(before ?? {}, now ?? {}, path);
  if (before === undefined || now === undefined) {
    const plain = now !== undefined && typeof now !== 'object';
    return [
      { path, text: plain ? `${name} is now ${shown(now)}` : `${name} is ${now === undefined ? 'gone' : 'new'}` },
    ];
  }
  if (isMapping(before) && isMapping(now)) {
    return distinct([...Object.keys(now), ...Object.keys(before)])
      .filter((key) => path.length > 0 || !LABELS.includes(key))
      .flatMap((key) => differences(own(before, key), own(now, key), [...path, key]));
  }
  if (Array.isArray(before) && Array.isArray(now) && before.length === now.length && now.some(isMapping)) {
    return now.flatMap((item, index) => differences(before[index], item, [...path, String(index)]));
  }
  const change = `from ${shown(before)} to ${shown(now)}`;
  return [{ path, text: `${name} ${change.length > 60 ? 'is changed' : change}` }];
}

/** What the files say in so many words, before a mode or a variant lays its own values on them. */
function stated(version: Version, path: string[]): string | undefined {
  const layers = [...allUnlocked(version).owners, version.head, ...listOf(version.campaign?.own)];
  const values = layers.map(({ root }) => valueAt(root, path));
  return JSON.stringify(values.findLast((value) => value !== undefined));
}

/** The values of locked packs that both versions have, which a pack that unlocks later may hide. */
function lockedEdits(before: Version, now: Version): Change[] {
  const old = lockedPacks(before);
  return lockedPacks(now).flatMap(({ file, root }) => {
    // Versions may lie in different folders. Namesakes are paired in order.
    const at = old.findIndex((each) => baseName(each.file) === baseName(file));
    const was = (at < 0 ? undefined : old.splice(at, 1)[0]?.root) ?? {};
    return differences(was, root, []).filter(({ path }) =>
      [was, root].every((each) => valueAt(each, path) !== undefined),
    );
  });
}

function editsBetween(before: Version, now: Version): { edited: Change[]; following: Change[] } {
  const old = contentsOf(before);
  const found = [...contentsOf(now).flatMap((part, at) => differences(old[at], part, [])), ...lockedEdits(before, now)];
  const all = [...new Map(found.map((change) => [change.text, change])).values()];
  const edited = new Set(all.filter(({ path }) => stated(before, path) !== stated(now, path)));
  return { edited: [...edited], following: all.filter((change) => !edited.has(change)) };
}

/** The ways in which the tables differ, if the pieces differ too: the one could pass for an effect of the other. */
export function confoundersBetween(before: Version, now: Version): string[] {
  const { overlays } = now.definition;
  const tableOf = ({ ready: { content, scenario } }: Version): [name: string, value: Json | undefined][] => [
    ...overlays.map(({ scenarioKey, fallback }): [string, Json] => [
      quoted(scenarioKey),
      valueAt(content as unknown as Json, [scenarioKey]) ?? fallback,
    ]),
    ['the number of players', scenario.players.length],
  ];
  const [old, kinds] = [new Map(tableOf(before)), kindsOf(now.definition)];
  const ways = tableOf(now).flatMap(([name, value]) => (old.get(name) === value ? [] : name));
  const isOfPiece = ({ path: [top = ''] }: Change): boolean => own(kinds, top) !== undefined;
  return ways.length > 0 && editsBetween(before, now).edited.some(isOfPiece) ? ways : [];
}

/** Each path into the content is one that a sweep can vary. What was edited comes before what follows from it, as rules do from a mode. */
export function changesBetween(before: Version, now: Version): string[] {
  const { edited, following } = editsBetween(before, now);
  return [...edited, ...following].map(({ text }) => text);
}
