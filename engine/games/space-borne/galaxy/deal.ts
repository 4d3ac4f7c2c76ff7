// Deals the galaxy. Each tile ranks the places by its own hash, so adding a tile moves no other
// unless both want the same place.

import { leaders, listOf, range, takeOut } from '../../../core/data';
import { oncePer } from '../../../core/once';
import { hashOf, mixed, share } from '../../../core/random';
import type { TileKind, TileText } from '../content';
import type { SpaceScenario, Tile } from '../state';
import { neighbours, type Place, placesIn, placesUpTo, ringOf } from './hex';

export const BLANK = 'open-space';

/** The tiles without which the game cannot be played. */
export function isBody(kind: TileKind): boolean {
  return kind === 'planet' || kind === 'moon' || kind === 'satellite' || kind === 'secret-satellite';
}

/** The ring of each copy that is dealt, over and above those pinned. A small galaxy's outermost ring stands in for the rest. */
export function ringsToDeal(
  kind: TileKind,
  { ring, count = 1 }: Pick<TileText, 'ring' | 'count'>,
  pinned: Place[],
  fill: string,
  rings: number,
): number[] {
  const wanted = listOf(ring).map((each) => (each === 'rim' ? rings : Math.min(each, rings)));
  if (wanted.length === 0 || (fill === 'open' && kind === 'hazard')) return [];
  const copies = range(count).map((copy) => wanted[copy % wanted.length] ?? rings);
  const elsewhere = pinned.filter((place) => !takeOut(copies, ringOf(place)));
  return copies.slice(elsewhere.length);
}

/** One copy of a tile that is to be dealt. */
interface Loose {
  tile: Tile;
  partner: Tile | undefined;
  ring: number;
  copy: number;
}

/** The tiles that no seed moves, by place, and the others in the order that they are dealt. */
const tilesFor = oncePer(({ tiles, pins, rings, fill, legacy }: SpaceScenario) => {
  const fixed = new Map(pins);
  const centre = [...tiles.values()].find(({ type }) => type === 'black-hole');
  if (centre) fixed.set(0, centre.id);
  for (const [place, id] of Object.entries(legacy.tiles ?? {})) {
    const pinned = tiles.get(fixed.get(Number(place)) ?? '');
    if (!pinned || !isBody(pinned.type)) fixed.set(Number(place), id);
  }
  const followers = [...tiles.values()].filter(({ beside }) => beside !== undefined);
  const loose = [...tiles.values()].flatMap((tile) => {
    const partner = tiles.get(tile.beside ?? '') ?? followers.find(({ beside }) => beside === tile.id);
    const toDeal = ringsToDeal(tile.type, tile, placesOf(pins, tile), fill, rings);
    return toDeal.map((ring, copy): Loose => ({ tile, partner, ring, copy }));
  });
  // Pairs go first, each one whole, and those with a pinned half before the rest.
  const urgency = ({ tile, partner }: Loose): number => {
    if (!partner) return isBody(tile.type) ? 2 : 3;
    return placesOf(pins, partner).length > 0 ? 0 : 1;
  };
  return { fixed, loose: loose.sort((a, b) => urgency(a) - urgency(b)) };
});

function placesOf(galaxy: Map<Place, string>, { id }: Tile): Place[] {
  return [...galaxy.keys()].filter((place) => galaxy.get(place) === id);
}

/** From the places that keep every rule to those that merely have room. `toCome` is a partner still to be dealt. */
function roomFor(galaxy: Map<Place, string>, rings: number, { tile, partner, ring }: Loose, toCome?: Loose): Place[] {
  const free = (places: readonly Place[], within?: number): Place[] =>
    places.filter((place) => ringOf(place) === (within ?? Math.min(rings, ringOf(place))) && !galaxy.has(place));
  const beside = partner ? placesOf(galaxy, partner).flatMap((place) => free(neighbours(place))) : [];
  if (beside.length > 0) return beside.some((place) => ringOf(place) === ring) ? free(beside, ring) : beside;
  const inRing = free(placesIn(ring));
  const roomy = toCome ? inRing.filter((place) => free(neighbours(place), toCome.ring).length > 0) : [];
  if (roomy.length > 0) return roomy;
  return inRing.length > 0 || !isBody(tile.type) ? inRing : free(placesUpTo(rings));
}

export function dealGalaxy(scenario: SpaceScenario, seed: number): Record<Place, string> {
  const { fixed, loose } = tilesFor(scenario);
  const galaxy = new Map(fixed);
  const waiting = loose.slice();
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const { tile, partner, copy } = next;
    const toCome = partner && waiting.find((other) => other.tile === partner);
    const hash = hashOf(seed, 'galaxy', tile.id, copy);
    const [place] = leaders(roomFor(galaxy, scenario.rings, next, toCome), (each) => share(mixed(hash, each)));
    if (place !== undefined) galaxy.set(place, tile.id);
    if (toCome && takeOut(waiting, toCome)) waiting.unshift(toCome);
  }
  const dealt: Record<Place, string> = {};
  for (const [place, id] of galaxy) if (id !== BLANK) dealt[place] = id;
  return dealt;
}
