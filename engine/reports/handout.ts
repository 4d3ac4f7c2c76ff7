// The content as it is handed to a tester: one scenario with its packs in place, and nothing of the designer's desk.

import { pathOfArt } from '../cards/art';
import type { Assembled } from '../content/assemble';
import type { GameDefinition } from '../content/definition';
import { definitionsOf } from '../content/file-schemas';
import { baseName } from '../content/files';
import { locate, originsOf } from '../content/origins';
import { resolved, schemaOfEntry } from '../content/schema-paths';
import { type Json, type Mapping, sure } from '../core/data';
import type { TSchema } from '../core/schema';
import { fingerprintOf } from './fingerprint';

/** Which content a report is about. */
export interface Stamp {
  file: string;
  version?: string;
  fingerprint: string;
}

/** What a picture is to be called, by its path. One with no name is left out. */
type ArtNames = (path: string) => string | undefined;

/** They name other files, or play no part in a single game. */
const LEFT_OUT = ['format', 'packs', 'unlocks', 'glossary', 'seed'];

/** Without `notes` and `x-*`. Only the schema can tell those from a card whose id is `x-wing`. */
function bare(definition: GameDefinition, outer: TSchema | undefined, value: Json, art: ArtNames): Json {
  if (!outer || typeof value !== 'object' || value === null) return value;
  const { schema } = resolved(definitionsOf(definition), outer);
  if (Array.isArray(value)) return value.map((item) => bare(definition, schema.items, item, art));
  const entries = Object.entries(value).flatMap(([key, item]): [string, Json][] => {
    const inner = schemaOfEntry(schema, value, key);
    if (!inner && schema.patternProperties) return [];
    const span = key === 'art' && schema.properties?.art && typeof item === 'string' && locate(value, key);
    const kept = span ? art(pathOfArt({ written: String(item), span })) : bare(definition, inner, item, art);
    return kept === undefined ? [] : [[key, kept]];
  });
  return Object.fromEntries(entries);
}

/** In the order that they apply, from the game's base pack to the scenario. */
function layersOf({ owners, layers: [head], table: { definition } }: Assembled, art: ArtNames): Mapping[] {
  return [...owners.slice(0, -1), head].map(({ root }) => {
    const layer = bare(definition, definitionsOf(definition).scenario, root, art) as Mapping;
    return Object.fromEntries(Object.entries(layer).filter(([key]) => !LEFT_OUT.includes(key)));
  });
}

/** The base pack is not in it, since `edition` pins that; nor the seed, which each game has of its own. */
export function heldScenario(assembled: Assembled, art: ArtNames = () => undefined): Mapping {
  const [, ...packs] = layersOf(assembled, art);
  const { game = null, name: _, ...head } = sure(packs.pop(), 'the scenario');
  return { game, name: sure(assembled.scenario, 'the scenario').name, ...(packs.length > 0 && { packs }), ...head };
}

/** As typed, since YAML reads `1.10` as 1.1. */
function versionIn(root: Mapping): string | undefined {
  const span = locate(root, 'version');
  if (typeof root.version !== 'string' || !span) return undefined;
  const typed = originsOf(root)[0]?.page.text.slice(span.start, span.end) ?? '';
  return /^[\d.]+$/.test(typed) ? typed : root.version;
}

/** The fingerprint is of the data, so comments, layout, line ends, folders and pictures do not change it. */
export function stampOf(assembled: Assembled): Stamp {
  const [head] = assembled.layers;
  const [, ...layers] = layersOf(assembled, () => undefined);
  const version = [...assembled.owners.slice(1, -1), head].map(({ root }) => versionIn(root)).findLast(Boolean);
  const fingerprint = fingerprintOf(definitionsOf(assembled.table.definition), layers);
  return { file: baseName(head.file), ...(version && { version }), fingerprint };
}
