// What a word is for, where its schema says only that it is text. Every game's files share these keys.
import type { Spot } from './slots';

export type Role = 'pack' | 'scenario' | 'rule' | 'answer' | 'use' | 'name' | 'ability' | 'tag';

const ROLES = new Map<string, Role>([
  ['packs', 'pack'],
  ['scenario', 'scenario'],
  ['rule', 'rule'],
  ['covers', 'rule'],
  ['because', 'rule'],
  ['choose', 'answer'],
  ['used', 'use'],
  ['as', 'name'],
  ['id', 'ability'],
  ['tag', 'tag'],
  ['tags', 'tag'],
]);

export function roleOf({ schema, key, parent, setting }: Spot): Role | undefined {
  const owner = parent?.node.type === 'list' ? parent.parent : parent;
  if (schema['x-names'] || !owner?.schema.properties) return undefined;
  const role = ROLES.get(key);
  return role === 'answer' && setting.effect ? undefined : role;
}
