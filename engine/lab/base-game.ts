// The base game at the same table as a scenario or a pack, to show what all of its content does.
import { kindsOf, ownKeysOf } from '../content/file-schemas';
import { type Files, kindOf } from '../content/files';
import { isMapping, type Json, type Mapping } from '../core/data';
import { loadVersion, type Version } from './version';

function idsIn({ definition, ready }: Version): string[] {
  const content = ready.content as unknown as Record<string, Mapping | undefined>;
  return Object.keys(kindsOf(definition)).flatMap((key) => Object.keys(content[key] ?? {}));
}

/** A key may hold an id as one part of a fact, as `red.ore` does. */
function without(ids: Set<string>, value: Json): Json {
  const stays = (each: Json): boolean => typeof each !== 'string' || !each.split('.').some((part) => ids.has(part));
  if (Array.isArray(value)) return value.filter(stays).map((each) => without(ids, each));
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).filter((entry) => entry.every(stays));
  return Object.fromEntries(entries.map(([key, each]) => [key, without(ids, each)]));
}

/** The text of a scenario with this version's seats, board and position, less the pieces that the base game lacks. */
export function baseGameOf(version: Version, path: string): string {
  const { definition, head, files } = version;
  const bare = { game: definition.game.id };
  const withBare: Files = (each) => (each === path ? JSON.stringify(bare) : files(each));
  const known = new Set(idsIn(loadVersion(withBare, path)));
  const added = new Set(idsIn(version).filter((id) => !known.has(id)));
  const keys = kindOf(head.file) === 'pack' ? [] : [...ownKeysOf(definition), 'given', 'begun'];
  const table = Object.fromEntries(Object.entries(head.root).filter(([key]) => keys.includes(key)));
  return JSON.stringify({ ...bare, ...(without(added, table) as Mapping) });
}
