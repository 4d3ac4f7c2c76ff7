// The galaxy as a surface: pictures, solids and sticky ground, and ships put down among them.
import { leaders } from '../../core/data';
import type { Token } from '../../effects/program';
import { gap, type Point, plus } from '../../physics/geometry';
import { rounded, type Surface, type Zone } from '../../physics/surface';
import type { SpaceTokenText, TileText, ZoneText } from './content';
import { exists, tileAt } from './galaxy';
import { centreOf, type Place, straddled } from './hex';
import type { Settings } from './settings';
import { rule, type SpaceTable, shipOf } from './state';

export interface GalaxyZone extends Zone {
  /** The tile or token that it belongs to. */
  body: string;
  at: Place;
  name: string;
  ofToken: boolean;
}

/** A tile's zones, with the usual picture for its kind unless it has its own `main`. */
export function withPicture({ kind, zones }: TileText, printed: Settings): Record<string, ZoneText> {
  if (kind === 'open-space' || kind === 'black-hole') return zones ?? {};
  return { main: { radius: printed[`${kind === 'secret-satellite' ? 'satellite' : kind}-radius`] }, ...zones };
}

export function centre(table: SpaceTable, place: Place): Point {
  return centreOf(place, table.scenario.printed['tile-size']);
}

function galaxyZones(table: SpaceTable, player: string): GalaxyZone[] {
  const restitution = rule(table, 'restitution', player);
  const all: GalaxyZone[] = [];
  const add = (
    { id, zones = {} }: { id: string; zones?: Record<string, ZoneText> },
    at: Place,
    ofToken: boolean,
  ): void => {
    if (!exists(table, at)) return;
    for (const [name, { radius, offset = [0, 0] as Point, solid, bounce = restitution, friction }] of Object.entries(
      zones,
    )) {
      all.push({
        body: id,
        at,
        name,
        ofToken,
        radius,
        friction,
        centre: plus(centre(table, at), offset),
        bounce: solid ? bounce : undefined,
      });
    }
  };
  for (const place of Object.keys(table.state.tiles)) add(tileAt(table, Number(place)), Number(place), false);
  for (const token of table.scenario.program.tokens.values()) {
    for (const place of table.state.tokens[token.id] ?? []) {
      add(token as Token & Pick<SpaceTokenText, 'zones'>, place as Place, true);
    }
  }
  return all;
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
  return surfaceOf(
    table,
    player,
    galaxyZones(table, player).filter((zone) => zone.bounce !== undefined || zone.friction !== undefined),
  );
}

/** The zones that any part of the ship lies over (SB-FLIGHT-2, SB-FLIGHT-3). */
export function zonesUnder(table: SpaceTable, player: string): GalaxyZone[] {
  const { position } = shipOf(table, player);
  const reach = rule(table, 'ship-radius', player);
  return galaxyZones(table, player).filter((zone) => gap(position, zone.centre) < zone.radius + reach);
}

/** Puts a ship down and works out which tile's picture, if any, it is on. */
export function restShip(table: SpaceTable, player: string, at: Place, position: Point): void {
  const ship = Object.assign(shipOf(table, player), { at, position });
  const pictures = zonesUnder(table, player).filter((zone) => !zone.ofToken);
  const [nearest] = leaders(pictures, (zone) => -gap(position, centre(table, zone.at)));
  // A tile with no picture counts from edge to edge.
  ship.site = nearest?.at ?? (tileAt(table, at).zones?.main ? null : at);
}

/** Puts a ship on a tile's centre, or just south of a solid that stands there. */
export function centreShip(table: SpaceTable, player: string, at: Place): void {
  const reach = rule(table, 'ship-radius', player);
  const middle = centre(table, at);
  const room = table.scenario.printed['tile-size'] / 2 - 1;
  const southOf = galaxyZones(table, player)
    .filter((zone) => zone.bounce !== undefined && gap(middle, zone.centre) < zone.radius + reach)
    .map((zone) => zone.centre[1] - middle[1] + zone.radius + reach + 1);
  restShip(table, player, at, rounded(plus(middle, [0, Math.min(room, Math.max(0, ...southOf))])));
}

/** SB-FLIGHT-4 and SB-RULING-6. */
export function inOpenSpace(table: SpaceTable, player: string): boolean {
  const { at, position } = shipOf(table, player);
  const open = (place: Place): boolean => exists(table, place) && tileAt(table, place).type === 'open-space';
  const across = straddled(at, position, rule(table, 'ship-radius', player), table.scenario.printed['tile-size']);
  return open(at) && (across.length === 0 || (rule(table, 'straddling-is-open', player) && across.every(open)));
}
