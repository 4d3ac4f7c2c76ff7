// Loads the packs under a scenario, and merges the layers into one.

import { isMapping, type Mapping, own } from '../core/data';
import { LIMITS } from '../core/limits';
import type { Span } from '../core/source';
import { kindUnder, quoted, wayOut } from '../core/words';
import type { Mistake } from './checks/validate';
import type { GameDefinition, Report } from './definition';
import { type Document, gameOf, type Reading, readDocument, schemaMistakes } from './documents';
import { kindsOf } from './file-schemas';
import { baseName, basePackOf, kindOf, resolvePath } from './files';
import { layered, NOTHING } from './merging';
import { locate } from './origins';
import { error } from './problem';

/**
 * Whether the rest can still be cross-checked. A mistake in what gives the ids their meaning, such as
 * the players or a misspelt `cards`, would set off false alarms everywhere else.
 */
export function isContained({ path: [top, id, key] }: Pick<Mistake, 'path'>): boolean {
  if (top === 'name' || top === 'seed') return true;
  if (top === 'tiles' || top === 'tokens') {
    return ['abilities', 'name', 'text', 'zones', 'picture', 'hue'].includes(String(key));
  }
  return (
    id !== undefined &&
    ['cards', 'rules', 'abilities', 'goals', 'powers', 'pilots', 'stickers', 'given', 'glossary'].includes(String(top))
  );
}

/** The base pack, then each pack that one of `owners` names, each after its own. Undefined if one is unusable. */
export function loadPacks(reading: Reading, definition: GameDefinition, owners: Document[]): Document[] | undefined {
  const loaded = new Map<string, Document>();
  let usable = true;
  const fail = (message: string, code: 'limit' | 'file' | 'schema', at: Span): void => {
    reading.problems.push(error(code, message, at));
    usable = false;
  };

  function loadNamedBy({ file, root }: Document, chain: string[]): void {
    const names = Array.isArray(root.packs) ? root.packs : [];
    for (const [index, name] of names.entries()) {
      if (isMapping(name)) {
        const pack = { file, root: name, path: ['scenario', 'packs', index] };
        loadNamedBy(pack, chain);
        loaded.set(`${file}#${index}`, pack);
        continue;
      }
      const path = resolvePath(file, String(name), 'pack');
      const at = locate(names, index) as Span;
      if (chain.includes(path)) {
        const circle = [...chain.slice(chain.indexOf(path)), path].map(baseName).join(' > ');
        fail(`These packs load each other in a cycle: ${circle}. Remove one from \`packs\`.`, 'limit', at);
      } else if (chain.length > LIMITS.packDepth) {
        fail(`Packs are nested past the limit of ${LIMITS.packDepth}. List some side by side instead.`, 'limit', at);
      } else if (!loaded.has(path) && usable) load(path, chain, at);
      // Asked for all the same, so that a host which fetches files can fetch them in one go.
      else if (kindOf(path) === 'pack') reading.files(path);
    }
  }

  function load(path: string, chain: string[], at?: Span): void {
    const pack = readDocument(reading, path, 'pack', at);
    const game = pack && gameOf(reading, pack);
    if (game && game !== definition && at) {
      fail(`This pack is for ${game.game.name}, not ${definition.game.name}. Remove it.`, 'schema', at);
    } else if (!pack || !game || !schemaMistakes(reading, definition, 'pack', pack).every(isContained)) usable = false;
    else {
      loadNamedBy(pack, [...chain, path]);
      loaded.set(path, pack);
    }
  }

  load(basePackOf(definition.game.id), []);
  for (const owner of owners) loadNamedBy(owner, [owner.file]);
  return usable ? [...loaded.values()] : undefined;
}

interface Stacked {
  content: Mapping;
  /** By pack key, the ids of every layer. */
  everKnown: Map<string, Set<string>>;
}

/** Each layer applies, then its patches for the chosen mode and variant, so a later layer beats both. */
export function stack(definition: GameDefinition, layers: Mapping[], report: Report): Stacked {
  const chosen = definition.overlays.map(({ scenarioKey, packKey, fallback }): [string, string] => {
    const picked = layers.findLast((layer) => layer[scenarioKey] !== undefined)?.[scenarioKey];
    return [packKey, String(picked ?? fallback)];
  });
  const everKnown = new Map(Object.keys(kindsOf(definition)).map((key) => [key, new Set<string>()]));
  let content = NOTHING;
  for (const layer of layers) {
    const overlays = chosen.map(([packKey, value]) => own(layer[packKey] as Mapping | undefined, value));
    for (const patch of [layer, ...overlays].filter(isMapping)) {
      checkPatch(content, patch, everKnown, report);
      content = layered(content, patch);
    }
  }
  return { content, everKnown };
}

function checkPatch(content: Mapping, patch: Mapping, everKnown: Map<string, Set<string>>, report: Report): void {
  for (const [key, known] of everKnown) {
    const table = patch[key];
    if (!isMapping(table)) continue;
    let strays = 0;
    for (const [id, entry] of Object.entries(table)) {
      if (entry === null && !known.has(id) && ++strays > LIMITS.problems) continue;
      const old = own(content[key] as Record<string, Mapping> | undefined, id);
      if (entry === null && !known.has(id)) {
        report(
          'unknown-id',
          `There is no ${kindUnder(key)} ${quoted(id)} to remove. ${wayOut(id, known)}`,
          table,
          id,
          'key',
        );
      } else if (key === 'cards' && isMapping(entry) && old?.deck && entry.deck && entry.deck !== old.deck) {
        report(
          'schema',
          `${quoted(id)} is already a card of the ${quoted(old.deck)} deck, and a patch cannot move it. Give this card another id.`,
          entry,
          'deck',
        );
      }
      if (entry !== null) known.add(id);
    }
  }
}
