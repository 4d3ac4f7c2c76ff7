// The galaxy as a surface: pictures, solids and sticky ground, and ships put down among them.
import { gap, type Point, plus } from '../../../physics/geometry';
import { rounded, type Surface, type Zone } from '../../../physics/surface';
import type { TileText, ZoneText } from '../content';
import type { Settings } from '../settings';
import { rule, type SpaceTable, shipOf } from '../state';
import { exists, tileAt } from './galaxy';
import { centreOf, type Place, straddled } from './hex';
import { type GalaxyZone, isObstacle, layoutOf, zonesNear, zonesOf } from './layout';

/** A tile's zones, with the usual picture for its kind unless it has its own `main`. */
export function withPicture({ kind, zones }: TileText, printed: Settings): Record<string, ZoneText> {
  if (kind === 'open-space' || kind === 'black-hole') return zones ?? {};
  return { main: { radius: printed[`${kind === 'secret-satellite' ? 'satellite' : kind}-radius`] }, ...zones };
}

export function centre(table: SpaceTable, place: Place): Point {
  return centreOf(place, table.scenario.printed['tile-size']);
}

const NO_ZONES: GalaxyZone[] = [];

/** Of some tiles' zones and every token's, those within reach of a point that the black hole has left. */
function zonesAround(table: SpaceTable, ofTiles: GalaxyZone[], point: Point, reach: number): readonly GalaxyZone[] {
  const all = table.scenario.tokensWithZones.length === 0 ? ofTiles : [...ofTiles, ...tokenZones(table)];
  let zones = NO_ZONES;
  for (let at = 0; at < all.length; at++) {
    const zone = all[at] as GalaxyZone;
    if (gap(point, zone.centre) >= zone.radius + reach || !exists(table, zone.at)) continue;
    if (zones === NO_ZONES) zones = [zone];
    else zones.push(zone);
  }
  return zones;
}

function tokenZones({ scenario, state }: SpaceTable): GalaxyZone[] {
  const zones: GalaxyZone[] = [];
  for (const token of scenario.tokensWithZones) {
    for (const place of (state.tokens[token.id] ?? []) as Place[]) zones.push(...zonesOf(scenario, token, place, true));
  }
  return zones;
}

export function surfaceOf<Z extends Zone>(table: SpaceTable, player: string, zones: Z[]): Surface<Z> {
  return {
    discRadius: rule['ship-radius'](table, player),
    friction: rule.friction(table, player),
    topSpeed: rule['top-speed'](table, player),
    zones,
  };
}

function obstaclesOf(table: SpaceTable, player: string): GalaxyZone[] {
  const restitution = rule.restitution(table, player);
  const all = [...layoutOf(table).obstacles, ...tokenZones(table).filter(isObstacle)];
  return all
    .filter(({ at }) => exists(table, at))
    .map((zone) => {
      const { body, at, name, ofToken, solid, radius, friction, centre, bounce } = zone;
      return solid && bounce === undefined
        ? { body, at, name, ofToken, solid, radius, friction, centre, bounce: restitution }
        : zone;
    });
}

export function galaxySurface(table: SpaceTable, player: string): Surface<GalaxyZone> {
  const { tokensWithZones, program } = table.scenario;
  if (tokensWithZones.length > 0 || program.modified.has('restitution')) {
    return surfaceOf(table, player, obstaclesOf(table, player));
  }
  const { left } = layoutOf(table);
  const { swallowed } = table.state;
  left[swallowed] ??= obstaclesOf(table, player);
  return surfaceOf(table, player, left[swallowed]);
}

/** The zones that any part of the ship lies over (SB-FLIGHT-2, SB-FLIGHT-3). */
export function zonesUnder(table: SpaceTable, player: string): readonly GalaxyZone[] {
  const { position, at } = shipOf(table, player);
  const reach = rule['ship-radius'](table, player);
  return zonesAround(table, zonesNear(layoutOf(table), at), position, reach);
}

/** Puts a ship down and works out which tile's picture, if any, it is on. */
export function restShip(table: SpaceTable, player: string, at: Place, position: Point): void {
  const ship = shipOf(table, player);
  ship.at = at;
  ship.position = position;
  // A tile with no picture counts from edge to edge.
  ship.site = tileAt(table, at).zones?.main ? null : at;
  let nearest = Number.POSITIVE_INFINITY;
  for (const zone of zonesUnder(table, player)) {
    const away = gap(position, centre(table, zone.at));
    if (zone.ofToken || away >= nearest) continue;
    nearest = away;
    ship.site = zone.at;
  }
}

/** Puts a ship on a tile's centre, or just south of a solid that stands there. */
export function centreShip(table: SpaceTable, player: string, at: Place): void {
  const reach = rule['ship-radius'](table, player);
  const middle = centre(table, at);
  const room = table.scenario.printed['tile-size'] / 2 - 1;
  let south = 0;
  for (const zone of zonesAround(table, layoutOf(table).obstacles, middle, reach)) {
    if (zone.solid) south = Math.max(south, zone.centre[1] - middle[1] + zone.radius + reach + 1);
  }
  restShip(table, player, at, rounded(plus(middle, [0, Math.min(room, south)])));
}

/** SB-FLIGHT-4 and SB-RULING-6. */
export function inOpenSpace(table: SpaceTable, player: string): boolean {
  const { at, position } = shipOf(table, player);
  if (!isOpenSpace(table, at)) return false;
  const across = straddled(at, position, rule['ship-radius'](table, player), table.scenario.printed['tile-size']);
  return (
    across.length === 0 ||
    (rule['straddling-is-open'](table, player) && across.every((place) => isOpenSpace(table, place)))
  );
}

function isOpenSpace(table: SpaceTable, place: Place): boolean {
  return exists(table, place) && tileAt(table, place).type === 'open-space';
}
