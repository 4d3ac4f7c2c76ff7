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

/** Those of some tiles' zones that the black hole has left, and every token's. */
function standing(table: SpaceTable, ofTiles: GalaxyZone[], fits: (zone: GalaxyZone) => boolean): GalaxyZone[] {
  const { scenario, state } = table;
  const zones = ofTiles.filter((zone) => fits(zone) && exists(table, zone.at));
  for (const token of scenario.tokensWithZones) {
    for (const place of (state.tokens[token.id] ?? []) as Place[]) {
      if (exists(table, place)) zones.push(...zonesOf(scenario, token, place, true).filter(fits));
    }
  }
  return zones;
}

export function surfaceOf<Z extends Zone>(table: SpaceTable, player: string, zones: Z[]): Surface<Z> {
  return {
    discRadius: rule(table, 'ship-radius', player),
    friction: rule(table, 'friction', player),
    topSpeed: rule(table, 'top-speed', player),
    zones,
  };
}

export function galaxySurface(table: SpaceTable, player: string): Surface<GalaxyZone> {
  const restitution = rule(table, 'restitution', player);
  const zones = standing(table, layoutOf(table).obstacles, isObstacle).map((zone) => {
    const { body, at, name, ofToken, solid, radius, friction, centre, bounce } = zone;
    return solid && bounce === undefined
      ? { body, at, name, ofToken, solid, radius, friction, centre, bounce: restitution }
      : zone;
  });
  return surfaceOf(table, player, zones);
}

/** The zones that any part of the ship lies over (SB-FLIGHT-2, SB-FLIGHT-3). */
export function zonesUnder(table: SpaceTable, player: string): GalaxyZone[] {
  const { position, at } = shipOf(table, player);
  const reach = rule(table, 'ship-radius', player);
  return standing(table, zonesNear(layoutOf(table), at), (zone) => gap(position, zone.centre) < zone.radius + reach);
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
  const reach = rule(table, 'ship-radius', player);
  const middle = centre(table, at);
  const room = table.scenario.printed['tile-size'] / 2 - 1;
  const inTheWay = (zone: GalaxyZone): boolean => zone.solid && gap(middle, zone.centre) < zone.radius + reach;
  const southOf = standing(table, layoutOf(table).obstacles, inTheWay).map(
    (zone) => zone.centre[1] - middle[1] + zone.radius + reach + 1,
  );
  restShip(table, player, at, rounded(plus(middle, [0, Math.min(room, Math.max(0, ...southOf))])));
}

/** SB-FLIGHT-4 and SB-RULING-6. */
export function inOpenSpace(table: SpaceTable, player: string): boolean {
  const { at, position } = shipOf(table, player);
  const open = (place: Place): boolean => exists(table, place) && tileAt(table, place).type === 'open-space';
  const across = straddled(at, position, rule(table, 'ship-radius', player), table.scenario.printed['tile-size']);
  return open(at) && (across.length === 0 || (rule(table, 'straddling-is-open', player) && across.every(open)));
}
