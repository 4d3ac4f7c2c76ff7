// The galaxy as the painter shows it: as dealt, before set-up or play changes it.
import type { Layers } from '../../../content/assemble';
import { locate } from '../../../content/origins';
import type { Problem } from '../../../content/problem';
import { isMapping, own, sure, valueAt } from '../../../core/data';
import type { Span } from '../../../core/source';
import type { SpaceScenario, Tile } from '../state';
import { BLANK, dealGalaxy, isBody } from './deal';
import { type Place, placesUpTo } from './hex';

export const PINS = ['galaxy', 'tiles'];

export interface Hex {
  place: Place;
  tile: Tile;
  /** `empty` is open space that nothing was dealt to. `laid` is by an earlier game of a campaign. */
  how: 'pinned' | 'dealt' | 'empty' | 'laid' | 'centre';
}

export type Survey = Map<Place, Hex>;

export function survey(scenario: SpaceScenario): Survey {
  const { pins, legacy, rings, seed, tiles } = scenario;
  const galaxy = dealGalaxy(scenario, seed);
  const hexAt = (place: Place): Hex => {
    const tile = sure(tiles.get(galaxy[place] ?? BLANK), 'a tile');
    if (place === 0) return { place, tile, how: 'centre' };
    if (own(legacy.tiles, String(place)) === tile.id) return { place, tile, how: 'laid' };
    return { place, tile, how: pins.has(place) ? 'pinned' : tile.id === BLANK ? 'empty' : 'dealt' };
  };
  return new Map(placesUpTo(rings).map((place) => [place, hexAt(place)]));
}

/** Why a hex cannot be changed, if it cannot. */
export function fixedBecause({ place, how }: Hex): string | undefined {
  if (how === 'centre') return 'The centre always holds the black hole.';
  return how === 'laid' ? `An earlier game laid the tile at ${place} for good.` : undefined;
}

/** A planet, moon or satellite of which there is one. Painting it again moves it. */
export function isUnique({ type, count }: Tile): boolean {
  return isBody(type) && count <= 1;
}

export interface Swatch {
  tile: Tile;
  pinned: number;
  dealt: number;
}

export function palette({ tiles }: SpaceScenario, hexes: Survey): Swatch[] {
  const all = [...hexes.values()];
  const count = (id: string, how: Hex['how']): number =>
    all.filter((hex) => hex.tile.id === id && hex.how === how).length;
  return [...tiles.values()]
    .filter(({ type }) => type !== 'black-hole')
    .map((tile) => ({ tile, pinned: count(tile.id, 'pinned'), dealt: count(tile.id, 'dealt') }));
}

/** Each pin, from its place to its tile, in the last layer that writes it. */
export function pinSpans(layers: Layers): Map<Place, Span> {
  const spans = new Map<Place, Span>();
  for (const pins of layers.map(({ root }) => valueAt(root, PINS)).filter(isMapping)) {
    for (const place of Object.keys(pins)) {
      const [key, value] = [locate(pins, place, 'key'), locate(pins, place)];
      if (!key || !value) continue;
      spans.set(Number(place), { ...key, end: value.end, endLine: value.endLine, endColumn: value.endColumn });
    }
  }
  return spans;
}

/** What the lints say of each pin that they do not like. */
export function pinWarnings(pins: Map<Place, Span>, problems: Problem[]): Map<Place, string> {
  const said = [...pins].map(([place, { file, start, end }]): [Place, string] => {
    const about = problems.filter(({ span }) => span.file === file && span.start >= start && span.end <= end);
    return [place, about.map(({ message }) => message).join(' ')];
  });
  return new Map(said.filter(([, message]) => message !== ''));
}

/** What a text cursor is on: a pin on its line, or else a word that names a place or a tile, as in `pirates.comet`. */
export function placesAtCursor(
  hexes: Survey,
  pins: Map<Place, Span>,
  text: string,
  cursor: Pick<Span, 'file' | 'line' | 'column'>,
): Place[] {
  const onLine = [...pins]
    .filter(([, { file, line }]) => file === cursor.file && line === cursor.line)
    .sort(([, a], [, b]) => a.column - b.column);
  const pin = onLine.findLast(([, { column }]) => column <= cursor.column) ?? onLine[0];
  if (pin) return [pin[0]];
  const line = text.split(/\r\n?|\n/, cursor.line).at(-1) ?? '';
  const word = [...line.matchAll(/[\w-]+/g)].find(
    ({ index, 0: letters }) => index < cursor.column && cursor.column <= index + letters.length + 1,
  )?.[0];
  return [...hexes.values()]
    .filter(({ place, tile, how }) => (place > 0 && String(place) === word) || (how !== 'empty' && tile.id === word))
    .map(({ place }) => place);
}
