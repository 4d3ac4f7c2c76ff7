// A patch that says only what the packs beneath it say already.

import { kindsOf } from '../content/file-schemas';
import { baseName, basePackOf } from '../content/files';
import { merged } from '../content/merging';
import { isMapping, type Json, type Mapping, own, same } from '../core/data';
import { quoted } from '../core/words';
import { changing } from './changing';
import type { Finding, Linting } from './linting';

/** A value for each of the game's overlays, such as a mode and a variant. */
type Choice = [packKey: string, value: string][];

/** A scenario has chosen. A pack may be loaded under any choice. */
function choicesFor({ table, root, isPack }: Linting, fixed?: [string, string]): Choice[] {
  return table.definition.overlays.reduce<Choice[]>(
    (choices, { packKey, scenarioKey, values, fallback }) => {
      const open =
        packKey === fixed?.[0] ? [fixed[1]] : isPack || fixed ? values : [String(root[scenarioKey] ?? fallback)];
      return choices.flatMap((choice) => open.map((value): Choice => [...choice, [packKey, value]]));
    },
    [[]],
  );
}

function withOverlays(layer: Mapping, choice: Choice): Mapping[] {
  return [layer, ...choice.map(([packKey, value]) => own(layer[packKey] as Mapping, value))].filter(isMapping);
}

/** One entry, once these layers have applied. */
function entryAfter(layers: Mapping[], key: string, id: string): Json | undefined {
  return layers.reduce<Json | undefined>((under, layer) => {
    const patch = layer[key] === null ? null : own(layer[key] as Mapping | undefined, id);
    if (patch === undefined) return under;
    return isMapping(patch) ? merged(under, patch) : (patch ?? undefined);
  }, undefined);
}

/** A piece with no `count` has one copy. */
function counted(entry: Json | undefined): Json | undefined {
  return isMapping(entry) ? { count: 1, ...entry } : entry;
}

function idlePatches(linting: Linting, patch: Mapping, fixed?: [string, string]): Finding[] {
  const stacks = choicesFor(linting, fixed).map((choice) => {
    const mine = withOverlays(linting.root, choice);
    return [...linting.beneath.flatMap((pack) => withOverlays(pack, choice)), ...mine.slice(0, mine.indexOf(patch))];
  });
  return ['rules', ...Object.keys(kindsOf(linting.table.definition))].flatMap((key) => {
    const entries = patch[key];
    if (!isMapping(entries)) return [];
    const changesNothing = (id: string): boolean =>
      stacks.every((layers) => {
        const before = entryAfter(layers, key, id);
        return before !== undefined && same(counted(before), counted(entryAfter([...layers, patch], key, id)));
      });
    const path = [...(fixed ?? []), key];
    const ids = Object.keys(entries);
    return ids.filter(changesNothing).map(
      (id): Finding => ({
        code: 'no-change',
        message: `This changes nothing: ${quoted(id)} is already ${isMapping(entries[id]) ? 'like this' : quoted(entries[id])}. Change it, or remove it.`,
        at: [entries, id, 'key'],
        mend: changing(`Remove ${quoted(id)}`, { path: ids.length > 1 ? [...path, id] : path }),
      }),
    );
  });
}

export function noChange(linting: Linting): Finding[] {
  const { root, layers, table } = linting;
  // The base pack, or a designer's copy of it, lies on top of itself.
  if (baseName(layers[0].file) === baseName(basePackOf(table.definition.game.id))) return [];
  const overlays = table.definition.overlays.flatMap(({ packKey, values }) =>
    values.flatMap((value) => {
      const patch = own(root[packKey] as Mapping | undefined, value);
      return isMapping(patch) ? idlePatches(linting, patch, [packKey, value]) : [];
    }),
  );
  return [...idlePatches(linting, root), ...overlays];
}
