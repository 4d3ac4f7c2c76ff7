// The base game at the same table as a scenario, a pack or a campaign, to show what all of its content does.
import type { Document } from '../content/documents';
import { kindsOf, ownKeysOf } from '../content/file-schemas';
import { type Files, kindOf } from '../content/files';
import { isMapping, type Json, type Mapping } from '../core/data';
import { allUnlocked } from './unlocks';
import { loadVersion, type Version } from './version';

function idsIn(version: Version): string[] {
  const content = allUnlocked(version).content as unknown as Record<string, Mapping | undefined>;
  return Object.keys(kindsOf(version.definition)).flatMap((key) => Object.keys(content[key] ?? {}));
}

/** A key may hold an id as one part of a fact, as `red.ore` does. */
function without(ids: Set<string>, value: Json): Json {
  const stays = (each: Json): boolean => typeof each !== 'string' || !each.split('.').some((part) => ids.has(part));
  if (Array.isArray(value)) return value.filter(stays).map((each) => without(ids, each));
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).filter((entry) => entry.every(stays));
  return Object.fromEntries(entries.map(([key, each]) => [key, without(ids, each)]));
}

/** A file with this version's seats, board, position and record, less the pieces that the base game lacks. */
export function baseGameOf(version: Version, beside: string): { path: string; text: string } {
  const { definition, head, files, campaign } = version;
  const bare = { game: definition.game.id };
  const path = `${beside}.base.scenario.yaml`;
  const withBare: Files = (each) => (each === path ? JSON.stringify(bare) : files(each));
  const known = new Set(idsIn(loadVersion(withBare, path)));
  const added = new Set(idsIn(version).filter((id) => !known.has(id)));
  const kept = ({ root }: Document, keys: string[]): Mapping =>
    without(added, Object.fromEntries(Object.entries(root).filter(([key]) => keys.includes(key)))) as Mapping;
  const keys = kindOf(head.file) === 'pack' ? [] : [...ownKeysOf(definition), 'given', 'begun'];
  const scenario = { ...bare, ...kept(head, keys) };
  if (!campaign) return { path, text: JSON.stringify(scenario) };
  const record = kept(campaign.own, Object.keys(definition.campaign?.keys ?? {}));
  return { path: `${beside}.base.campaign.yaml`, text: JSON.stringify({ scenario, ...record }) };
}
