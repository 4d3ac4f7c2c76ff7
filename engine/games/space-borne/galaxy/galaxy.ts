// What lies where in the galaxy.
import { leaders, own, type Scalar, sure } from '../../../core/data';
import { tell } from '../../../core/events';
import type { Board, Placed } from '../../../effects/vocabulary';
import type { TileKind } from '../content';
import { isFullGame, type SpaceTable, shipOf, type Tile } from '../state';
import { BLANK, isBody } from './deal';
import { distance, isPlace, liesIn, type Place, placesUpTo, ringOf } from './hex';
import { layoutOf } from './layout';

export function exists({ scenario, state }: SpaceTable, place: Place): boolean {
  return liesIn(place, state.swallowed, scenario.rings);
}

export function places(table: SpaceTable): Place[] {
  return placesUpTo(table.scenario.rings, table.state.swallowed);
}

export function tileAt(table: SpaceTable, place: Place): Tile {
  const { byPlace, blank } = layoutOf(table);
  return byPlace[place] ?? blank;
}

/** Where such tiles were dealt, whether or not they are still there. */
export function placesWith(table: SpaceTable, fits: (tile: Tile) => boolean): Place[] {
  return layoutOf(table).dealt.filter((place) => fits(tileAt(table, place)));
}

export function placesOfTile(table: SpaceTable, id: string): Place[] {
  return layoutOf(table).byId[id] ?? [];
}

export function bodyOf(table: SpaceTable, kind: TileKind, colour: string): Place | undefined {
  const { dealt, byPlace } = layoutOf(table);
  return dealt.find((place) => byPlace[place]?.type === kind && byPlace[place].color === colour);
}

export function nearestTiles(table: SpaceTable, place: Place): Place[] {
  return exists(table, place) ? [place] : leaders(places(table), (each) => -distance(place, each));
}

/** The home planet or, if the black hole has taken it, the nearest tile left. */
export function homeOf(table: SpaceTable, player: string): Place {
  const home = sure(bodyOf(table, 'planet', player), 'a home planet');
  return nearestTiles(table, home)[0] ?? home;
}

/** The body that a ship has landed on. */
export function landedOn(table: SpaceTable, player: string): Tile | undefined {
  const { site } = shipOf(table, player);
  const tile = site === null ? undefined : tileAt(table, site);
  return tile && isBody(tile.type) ? tile : undefined;
}

export function placeName(table: SpaceTable, place: Place): string {
  const tile = tileAt(table, place);
  return `${tile.id === BLANK && ringOf(place) === 1 ? 'Deep Space' : tile.name} (${place})`;
}

/** A place by its number or by the id of its tile. */
export function placeNamed(table: SpaceTable, name: Scalar): Place | undefined {
  if (isPlace(Number(name))) return Number(name);
  return placesOfTile(table, String(name))[0];
}

const NOTHING: readonly Placed[] = [];

export function tokensAt(table: SpaceTable, here: Place): readonly Placed[] {
  let placed = NOTHING;
  const { tokens } = table.state;
  for (const id in tokens) {
    const places = tokens[id] as Scalar[];
    for (let at = 0; at < places.length; at++) {
      if (places[at] === here)
        placed = [...placed, { piece: sure(table.scenario.program.tokens.get(id), 'a token'), here }];
    }
  }
  return placed;
}

/** Outside the full game a hazard has no abilities (SB-FAMILY-7). */
function withTile(table: SpaceTable, here: Place, tokens: readonly Placed[]): readonly Placed[] {
  const piece = tileAt(table, here);
  const inForce = piece.abilities.length > 0 && (isFullGame(table) || piece.type !== 'hazard');
  if (!inForce) return tokens;
  return tokens.length === 0 ? [{ piece, here }] : [{ piece, here }, ...tokens];
}

export const board: Board<SpaceTable> = {
  words: ['home'],
  places,
  find(table, name, you): Place | undefined {
    if (typeof name === 'number') return exists(table, name) ? name : undefined;
    const ship = own(table.state.ships, String(name));
    if (ship) return ship.at;
    const place = name === 'home' ? homeOf(table, you) : placeNamed(table, name);
    return place !== undefined && exists(table, place) ? place : undefined;
  },
  distance: (from, to) => distance(from as Place, to as Place),
  ring: (place) => ringOf(place as Place),
  is(table, place, kindOrId): boolean {
    const { id, type } = tileAt(table, place as Place);
    return kindOrId === id || kindOrId === type;
  },
  label: (table, place) => placeName(table, place as Place),
  piecesAt: (table, place) => withTile(table, place as Place, tokensAt(table, place as Place)),
  piecesUnder(table, player): readonly Placed[] {
    const { site, at } = shipOf(table, player);
    return site === null ? tokensAt(table, at) : withTile(table, site, tokensAt(table, at));
  },
  replaceTile(table, where, id, forGood): void {
    const place = where as Place;
    const old = placeName(table, place);
    const { type, color } = table.scenario.tiles.get(id) ?? {};
    // A second planet of one colour would be a second home.
    if (place === 0 || isBody(tileAt(table, place).type) || !exists(table, place) || (type === 'planet' && color)) {
      tell(table, { type: 'tile', places: [place] }, () => `${old} cannot be replaced.`);
      return;
    }
    table.state.tiles = { ...table.state.tiles, [place]: id };
    if (forGood) table.state.laid = { ...table.state.laid, [place]: id };
    for (const ship of Object.values(table.state.ships)) if (ship.site === place) ship.site = null;
    tell(table, { type: 'tile', places: [place] }, () => `${old} becomes ${tileAt(table, place).name}.`);
  },
};
