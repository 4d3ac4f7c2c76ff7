// Deals the galaxy. Each tile ranks the places by its own hash, so adding a tile moves no other
// unless both want the same place.
import { leaders, listOf, range, takeOut } from '../../../core/data';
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

export function dealGalaxy(scenario: SpaceScenario, seed: number): Record<Place, string> {
  const { tiles, pins, rings, fill, legacy } = scenario;
  const galaxy = new Map(pins);
  const centre = [...tiles.values()].find(({ type }) => type === 'black-hole');
  if (centre) galaxy.set(0, centre.id);
  for (const [place, id] of Object.entries(legacy.tiles ?? {})) {
    const pinned = tiles.get(galaxy.get(Number(place)) ?? '');
    if (!pinned || !isBody(pinned.type)) galaxy.set(Number(place), id);
  }

  const free = (places: readonly Place[], ring?: number): Place[] =>
    places.filter((place) => !galaxy.has(place) && ringOf(place) <= rings && ringOf(place) === (ring ?? ringOf(place)));
  const followers = [...tiles.values()].filter(({ beside }) => beside !== undefined);
  const partnerOf = (tile: Tile): Tile | undefined =>
    tiles.get(tile.beside ?? '') ?? followers.find(({ beside }) => beside === tile.id);
  const placesOf = (map: Map<Place, string>, tile: Tile | undefined): Place[] =>
    tile ? [...map.keys()].filter((place) => map.get(place) === tile.id) : [];

  // Pairs go first, each one whole, and those with a pinned half before the rest.
  const urgency = (tile: Tile): number => {
    const partner = partnerOf(tile);
    if (!partner) return isBody(tile.type) ? 2 : 3;
    return placesOf(pins, partner).length > 0 ? 0 : 1;
  };
  const waiting = [...tiles.values()].flatMap((tile) =>
    ringsToDeal(tile.type, tile, placesOf(pins, tile), fill, rings).map((ring, copy) => ({
      tile,
      ring,
      copy,
      urgency: urgency(tile),
    })),
  );
  waiting.sort((a, b) => a.urgency - b.urgency);

  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const { tile, ring, copy } = next;
    const partner = partnerOf(tile);
    const toCome = waiting.find((other) => other.tile === partner);
    const beside = placesOf(galaxy, partner).flatMap(neighbours);
    const inRing = free(placesIn(ring));
    // From the places that keep every rule to those that merely have room.
    const choices = [
      free(beside, ring),
      free(beside),
      toCome ? inRing.filter((place) => free(neighbours(place), toCome.ring).length > 0) : [],
      inRing,
    ];
    const room = choices.find((each) => each.length > 0) ?? (isBody(tile.type) ? free(placesUpTo(rings)) : []);
    const hash = hashOf(seed, 'galaxy', tile.id, copy);
    const [place] = leaders(room, (each) => share(mixed(hash, each)));
    if (place !== undefined) galaxy.set(place, tile.id);
    if (toCome && takeOut(waiting, toCome)) waiting.unshift(toCome);
  }
  return Object.fromEntries([...galaxy].filter(([, id]) => id !== BLANK));
}
