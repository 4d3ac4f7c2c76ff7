// One deal of the galaxy, indexed: the rules ask what lies where several times a flick.

import { dictionary, sure } from '../../../core/data';
import { gap, type Point, plus } from '../../../physics/geometry';
import type { Zone } from '../../../physics/surface';
import type { ZoneText } from '../content';
import type { SpaceScenario, SpaceState, SpaceTable, Tile } from '../state';
import { BLANK } from './deal';
import { centreOf, type Place } from './hex';

export interface GalaxyZone extends Zone {
  /** The tile or token that it belongs to. */
  body: string;
  at: Place;
  name: string;
  ofToken: boolean;
  /** A solid with no `bounce` of its own takes the flicking player's `restitution`. */
  solid: boolean;
}

export interface Layout {
  scenario: SpaceScenario;
  tiles: SpaceState['tiles'];
  blank: Tile;
  /** The places with a tile that is not blank, in order, also those since swallowed. */
  dealt: Place[];
  byPlace: (Tile | undefined)[];
  byId: Record<string, Place[]>;
  zones: GalaxyZone[];
  /** The zones that change a slide. */
  obstacles: GalaxyZone[];
  /** By the rings swallowed, the obstacles that are left, where nothing else can change them. Filled as asked for. */
  left: (GalaxyZone[] | undefined)[];
  /** By place, the zones that a ship there could lie over. Filled as places are visited. */
  near: (GalaxyZone[] | undefined)[];
}

export function zonesOf(
  { printed }: SpaceScenario,
  { id, zones = {} }: { id: string; zones?: Record<string, ZoneText> },
  at: Place,
  ofToken: boolean,
): GalaxyZone[] {
  const middle = centreOf(at, printed['tile-size']);
  return Object.keys(zones).map((name) => {
    const { radius, offset, solid = false, bounce, friction } = zones[name] as ZoneText;
    const centre = offset ? plus(middle, offset) : middle;
    return { body: id, at, name, ofToken, solid, radius, friction, centre, bounce: solid ? bounce : undefined };
  });
}

function laidOut(scenario: SpaceScenario, tiles: SpaceState['tiles']): Layout {
  // Through `map`, places would be kept as fractions, and slow every rule that passes one on.
  const dealt: Place[] = [];
  for (const place in tiles) dealt.push(Number(place) | 0);
  const byPlace = new Array<Tile | undefined>(100 * (scenario.rings + 1));
  const byId = dictionary<Place[]>();
  const zones: GalaxyZone[] = [];
  for (const place of dealt) {
    const tile = sure(scenario.tiles.get(tiles[place] ?? BLANK), 'a tile');
    byPlace[place] = tile;
    byId[tile.id] = byId[tile.id]?.concat(place) ?? [place];
    for (const zone of zonesOf(scenario, tile, place, false)) zones.push(zone);
  }
  const blank = sure(scenario.tiles.get(BLANK), 'a blank tile');
  const obstacles = zones.filter(isObstacle);
  return {
    scenario,
    tiles,
    blank,
    dealt,
    byPlace,
    byId,
    zones,
    obstacles,
    left: new Array(scenario.rings + 2),
    near: new Array(byPlace.length),
  };
}

export function isObstacle({ solid, friction }: GalaxyZone): boolean {
  return solid || friction !== undefined;
}

// Two, since a trial may lay a tile, or be on another table. A WeakMap would carry each game's into the old heap.
let latest: Layout | undefined;
let previous: Layout | undefined;

export function layoutOf({ scenario, state: { tiles } }: SpaceTable): Layout {
  return latest !== undefined && latest.tiles === tiles && latest.scenario === scenario
    ? latest
    : lookUp(scenario, tiles);
}

function lookUp(scenario: SpaceScenario, tiles: SpaceState['tiles']): Layout {
  const known = previous?.tiles === tiles && previous.scenario === scenario ? previous : laidOut(scenario, tiles);
  // Another scenario's would keep all of that alive.
  previous = latest?.scenario.program === scenario.program ? latest : undefined;
  latest = known;
  return known;
}

/** The tiles' zones within reach of a ship whose centre is over this place. */
export function zonesNear(layout: Layout, place: Place): GalaxyZone[] {
  return layout.near[place] ?? findNear(layout, place);
}

function findNear(layout: Layout, place: Place): GalaxyZone[] {
  const size = layout.scenario.printed['tile-size'];
  const middle: Point = centreOf(place, size);
  // A corner is 0.58 of a tile from its centre, and a ship is under half a tile in radius.
  const near = layout.zones.filter((zone) => gap(middle, zone.centre) < zone.radius + 1.1 * size);
  layout.near[place] = near;
  return near;
}
