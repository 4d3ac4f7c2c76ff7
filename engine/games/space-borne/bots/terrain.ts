// One deal of the galaxy as one seat sees it: what each tile is worth to rest on, and what it can do there.
import { serves } from '../actions';
import { isBody } from '../galaxy/deal';
import { indexOf, type Place } from '../galaxy/hex';
import { rule, type SpaceTable, type Tile } from '../state';
import type { Almanac } from './almanac';
import { type Landmarks, landmarksOf } from './landmarks';

export interface Spot {
  place: Place;
  index: number;
  tile: Tile;
  isBody: boolean;
  /** For a ship that has landed there. */
  refuels: boolean;
  repairs: boolean;
  reloads: boolean;
  restWorth: number;
  attracts: boolean;
  /** The pirate cards that name it. */
  cards: number;
}

export class Terrain {
  readonly pumps: Place[] = [];
  /** The tiles that do harm, and those that may do good. */
  readonly harms: Spot[] = [];
  readonly treats: Spot[] = [];
  private readonly spots: (Spot | undefined)[];

  constructor(
    private readonly almanac: Almanac,
    readonly marks: Landmarks,
    readonly refuelAt: string[],
    readonly repairAt: string[],
    readonly reloadAt: string[],
  ) {
    this.spots = new Array(marks.open.length);
    for (const place of marks.layout.dealt) {
      const spot = this.spotAt(place);
      if (spot.restWorth < 0) this.harms.push(spot);
      if (spot.attracts) this.treats.push(spot);
      if (spot.refuels) this.pumps.push(place);
    }
  }

  spotAt(place: Place): Spot {
    return this.spots[indexOf(place)] ?? this.survey(place);
  }

  private survey(place: Place): Spot {
    const { player, restWorth, attractions, scenario } = this.almanac;
    const { byPlace, blank } = this.marks.layout;
    const tile = byPlace[place] ?? blank;
    const body = isBody(tile.type);
    const spot: Spot = {
      place,
      index: indexOf(place),
      tile,
      isBody: body,
      refuels: body && serves(this.refuelAt, tile, player),
      repairs: body && serves(this.repairAt, tile, player),
      reloads: body && serves(this.reloadAt, tile, player),
      restWorth: restWorth.get(tile) ?? 0,
      attracts: attractions.has(tile),
      cards: scenario.program.cards.get(tile.id)?.count ?? 0,
    };
    this.spots[spot.index] = spot;
    return spot;
  }
}

export function terrainOf(table: SpaceTable, almanac: Almanac): Terrain {
  const { player, terrain } = almanac;
  const marks = landmarksOf(table);
  const refuelAt = rule['refuel-at'](table, player);
  const repairAt = rule['repair-at'](table, player);
  const reloadAt = rule['reload-at'](table, player);
  const holds = terrain?.refuelAt === refuelAt && terrain.repairAt === repairAt && terrain.reloadAt === reloadAt;
  if (holds && terrain.marks === marks) return terrain;
  almanac.terrain = new Terrain(almanac, marks, refuelAt, repairAt, reloadAt);
  return almanac.terrain;
}
