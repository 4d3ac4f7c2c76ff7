// Deals the galaxy. Each tile ranks the places by its own hash, so adding a tile moves no other
// unless both want the same place.

import { listOf, range, takeOut } from '../../../core/data';
import { oncePer } from '../../../core/once';
import { hashOf, mixed, share } from '../../../core/random';
import type { TileKind, TileText } from '../content';
import type { SpaceScenario, Tile } from '../state';
import { indexOf, neighbours, type Place, placesUpTo, ringOf } from './hex';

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
  const places: Place[] = [];
  for (const [place, lying] of galaxy) if (lying === id) places.push(place);
  return places;
}

/** One galaxy as it is being dealt. */
class Deal {
  readonly galaxy = new Map<Place, string>();
  private readonly taken: boolean[] = [];

  constructor(private readonly rings: number) {
    for (const place of placesUpTo(rings)) this.taken[indexOf(place)] = false;
  }

  lay(place: Place, id: string): void {
    this.galaxy.set(place, id);
    this.taken[indexOf(place)] = true;
  }

  private free(places: readonly Place[], ring?: number): Place[] {
    const free: Place[] = [];
    for (const place of places) {
      const fits = ring === undefined ? ringOf(place) <= this.rings : ringOf(place) === ring;
      if (fits && !this.taken[indexOf(place)]) free.push(place);
    }
    return free;
  }

  /** From the places that keep every rule to those that merely have room. `toCome` is a partner still to be dealt. */
  roomFor({ tile, partner, ring }: Loose, toCome?: Loose): Place[] {
    const beside: Place[] = [];
    for (const place of partner ? placesOf(this.galaxy, partner) : []) beside.push(...this.free(neighbours(place)));
    if (beside.length > 0) return beside.some((place) => ringOf(place) === ring) ? this.free(beside, ring) : beside;
    const inRing = this.free(placesUpTo(ring, ring));
    const roomy = toCome ? inRing.filter((place) => this.free(neighbours(place), toCome.ring).length > 0) : [];
    if (roomy.length > 0) return roomy;
    return inRing.length > 0 || !isBody(tile.type) ? inRing : this.free(placesUpTo(this.rings));
  }
}

function favourite(places: Place[], hash: number): Place | undefined {
  let best: Place | undefined;
  let most = -1;
  for (const place of places) {
    const liking = share(mixed(hash, place));
    if (liking <= most) continue;
    best = place;
    most = liking;
  }
  return best;
}

export function dealGalaxy(scenario: SpaceScenario, seed: number): Record<Place, string> {
  const { fixed, loose } = tilesFor(scenario);
  const deal = new Deal(scenario.rings);
  for (const [place, id] of fixed) deal.lay(place, id);
  const waiting = loose.slice();
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const { tile, partner, copy } = next;
    const toCome = partner && waiting.find((other) => other.tile === partner);
    const place = favourite(deal.roomFor(next, toCome), hashOf(seed, 'galaxy', tile.id, copy));
    if (place !== undefined) deal.lay(place, tile.id);
    if (toCome && takeOut(waiting, toCome)) waiting.unshift(toCome);
  }
  const dealt: Record<Place, string> = {};
  for (const [place, id] of deal.galaxy) if (id !== BLANK) dealt[place] = id;
  return dealt;
}
