// Where a change to a card's count must be written for it to take effect.
import type { Assembled } from '../content/assemble';
import { BUNDLED, baseName, kindOf } from '../content/files';
import type { Key } from '../content/origins';
import type { Target } from '../content/targets';
import { type Json, valueAt } from '../core/data';
import type { DeckCard } from './composition';

export interface Spot {
  file: string;
  path: Key[];
}

/** One layer of content, and where it is in its file. */
interface Layer extends Spot {
  root?: Json;
}

/** The layers that are written, or could be, in the order that they apply. `head` is the scenario or pack itself. */
function layersOf({ owners, layers, content, table }: Assembled, target: Target): { all: Layer[]; head: Layer } {
  const [own, patch] = layers;
  const inline = kindOf(own.file) === 'playtest' || kindOf(own.file) === 'campaign';
  const head = { ...own, path: inline ? ['scenario'] : [] };
  const written: Layer[] = [...owners.slice(0, -layers.length).map((pack) => ({ path: [], ...pack })), head];
  // A campaign's patch is worked out from its games, and is written nowhere.
  if (kindOf(target.path) === 'playtest') {
    written.push({ file: target.path, path: ['playtests', target.index ?? 0, 'with'], root: patch?.root });
  }
  const overlays = table.definition.overlays.map(({ packKey, scenarioKey, fallback }) => [
    packKey,
    String(valueAt(content as unknown as Json, [scenarioKey]) ?? fallback),
  ]);
  const withOverlays = (layer: Layer): Layer[] => [
    layer,
    ...overlays
      .map((path) => ({ file: layer.file, path: [...layer.path, ...path], root: valueAt(layer.root, path) }))
      .filter(({ root }) => root !== undefined),
  ];
  return { all: written.flatMap(withOverlays), head };
}

/**
 * The layer with the last word on the count, if it is the user's. Otherwise the user's layer that already has the
 * card, or else a patch in the scenario or pack that is open. A string says why there is no such place.
 */
export function countSpot(assembled: Assembled, target: Target, { card, setting }: DeckCard): Spot | string {
  const { all, head } = layersOf(assembled, target);
  const path = setting === undefined ? ['cards', card.id, 'count'] : ['rules', setting];
  const entry = path.slice(0, 2);
  const has = ({ root }: Layer, at: Key[]): boolean => valueAt(root, at) !== undefined;
  // Nothing before a layer that removed the card still counts, and nothing before the first to have it can.
  const last = all.findLastIndex((layer) => has(layer, path) || valueAt(layer.root, entry) === null);
  const from = Math.max(
    last,
    all.findIndex((layer) => has(layer, entry)),
  );
  const users = all.slice(from).filter(({ file }) => !file.startsWith(BUNDLED));
  const layer =
    users.find((each) => has(each, path)) ??
    users.findLast((each) => has(each, entry) && valueAt(each.root, entry) !== null) ??
    users.find((each) => each === head) ??
    users.find((each) => each.file === target.path);
  if (layer) return { file: layer.file, path: [...layer.path, ...path] };
  return target.path.startsWith(BUNDLED)
    ? `${baseName(target.path)} is bundled with Orrery and cannot be changed. Open a scenario or pack of your own to edit counts.`
    : `This campaign plays the bundled ${baseName(head.file)}, which cannot be changed. Give it a \`scenario\` of your own to edit counts.`;
}
