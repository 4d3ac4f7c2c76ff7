// The keys of a card that a column can give, and the form of their cells.

import type { GameDefinition } from '../content/definition';
import { definitionsOf } from '../content/file-schemas';
import { resolved } from '../content/schema-paths';
import { isFreeKey } from '../content/yaml/convert';
import { own } from '../core/data';
import type { TSchema } from '../core/schema';
import { MECHANICS } from '../text/draft';
import { DEFINITIONS } from './definitions';
import { HEADINGS } from './header';

/** `plain` is a number, a flag or one of a few words; `words` is a list with commas; `yaml` is anything else. */
export type Form = 'text' | 'plain' | 'words' | 'yaml';

/** `load.cargo` is one entry of `load`. */
export function pathOf(key: string): string[] {
  return isFreeKey(key) ? [key] : key.split('.');
}

export function schemaOf(definition: GameDefinition, key: string): TSchema | undefined {
  const definitions = definitionsOf(definition);
  return pathOf(key).reduce<TSchema | undefined>((schema, name) => {
    const outer = own<TSchema>(schema?.properties, name);
    return outer && resolved(definitions, outer).schema;
  }, definitions.Card);
}

/** Of a list, the schema of each entry. */
export function wordSchemaOf(definition: GameDefinition, key: string): TSchema | undefined {
  const schema = schemaOf(definition, key);
  return schema?.type === 'array' ? resolved(definitionsOf(definition), schema.items).schema : schema;
}

export function formOf(definition: GameDefinition, key: string): Form {
  if (key === DEFINITIONS) return 'yaml';
  const schema = schemaOf(definition, key);
  if (!schema || schema.type === 'string') return 'text';
  if (schema.enum || ['integer', 'number', 'boolean'].includes(schema.type)) return 'plain';
  const item = schema.type === 'array' && wordSchemaOf(definition, key);
  return item && (item.enum || item.type === 'string') ? 'words' : 'yaml';
}

/** The entries of a key that can each have a column, such as `load.cargo`. */
export function entriesUnder(definition: GameDefinition, key: string): string[] {
  if ((MECHANICS as readonly string[]).includes(key)) return [];
  const entries = Object.keys(schemaOf(definition, key)?.properties ?? {}).map((name) => `${key}.${name}`);
  const holdsNumbers = entries.some((entry) => schemaOf(definition, entry)?.type === 'integer');
  return holdsNumbers ? entries.filter((entry) => formOf(definition, entry) !== 'yaml') : [];
}

export function keysToMap(definition: GameDefinition): string[] {
  const keys = Object.keys(definitionsOf(definition).Card?.properties);
  const entries = keys.flatMap((key) => entriesUnder(definition, key));
  return [...new Set([...Object.keys(HEADINGS), ...keys, 'notes', ...entries])];
}
