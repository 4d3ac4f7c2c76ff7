// Every id that merged content knows, by kind.

import { isMapping, type Json, listOf } from '../core/data';
import type { Names } from '../core/facts';
import { OUTCOMES } from '../core/game';
import { kindUnder } from '../core/words';
import { PERIODS } from '../effects/language';
import type { Content, GameDefinition } from './definition';
import { kindsOf } from './file-schemas';

function abilityIds(node: Json | undefined, owner: string, found: string[]): string[] {
  if (typeof node !== 'object' || node === null) return found;
  if (isMapping(node) && Array.isArray(node.abilities)) {
    for (const ability of node.abilities) {
      found.push(isMapping(ability) && typeof ability.id === 'string' ? ability.id : owner);
    }
  }
  if (Array.isArray(node)) for (const item of node) abilityIds(item, owner, found);
  else for (const key in node) abilityIds(node[key], owner, found);
  return found;
}

/** `alone` gives the names for content, which must make sense at any table. */
export function namesIn(definition: GameDefinition, content: Content, owners: Json[], alone: boolean): Names {
  const { vocabulary } = definition;
  const names = definition.names(content, alone);
  const add = (kind: string, ids: Iterable<string>): void => {
    names.ids.set(kind, new Set([...ids, ...(names.ids.get(kind) ?? [])]));
  };
  const abilities = abilityIds(owners, 'scenario', []);
  for (const key of Object.keys(kindsOf(definition))) {
    const table = (content as unknown as Record<string, Record<string, Json> | undefined>)[key] ?? {};
    add(kindUnder(key), Object.keys(table));
    if (!alone) for (const [id, piece] of Object.entries(table)) abilityIds(piece, id, abilities);
  }
  const counters = Object.entries(content.counters ?? {});
  for (const per of ['player', 'game', 'campaign']) {
    add(
      `${per}-counter`,
      counters.filter(([, each]) => (each.per ?? 'game') === per).map(([id]) => id),
    );
  }
  const settings = Object.entries(vocabulary.settings);
  add('own-token', Object.keys(content.tokens ?? {}));
  add('token', Object.keys(vocabulary.tokens));
  add('ability', abilities);
  // In the editor, a seat may have no colour yet.
  add('player', definition.players(alone ? { rules: {} } : content).filter(Boolean));
  add('outcome', OUTCOMES);
  add('verb', [...Object.keys(vocabulary.verbs), 'nothing']);
  add('moment', Object.keys(vocabulary.moments));
  add('period', Object.keys(vocabulary.periods));
  add('hand', vocabulary.cards.hands);
  add(
    'setting',
    settings.map(([name]) => name),
  );
  add(
    'number-setting',
    settings.filter(([, { type }]) => ['integer', 'number'].includes(listOf(type)[0])).map(([name]) => name),
  );
  add(
    'uses',
    PERIODS.map((period) => `once-a-${period}`),
  );
  add('play', ['never']);
  add('player-filter', ['any', 'other']);
  return names;
}
