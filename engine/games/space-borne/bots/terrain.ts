// One deal of the galaxy as one seat sees it: what each tile is worth to rest on, and where it can refuel.

import { serves } from '../actions';
import type { Place } from '../galaxy/hex';
import { rule, type SpaceTable, type Tile } from '../state';
import type { Almanac } from './almanac';
import { indexOf } from './chart';
import { type Landmarks, landmarksOf } from './landmarks';

export interface Terrain {
  marks: Landmarks;
  sites: string[];
  pumps: Place[];
  /** The tiles that do harm, each with how much, and those that do good. */
  harms: [index: number, harm: number][];
  treats: Place[];
}

export function terrainOf(table: SpaceTable, almanac: Almanac): Terrain {
  const { player, restWorth } = almanac;
  const marks = landmarksOf(table);
  const sites = rule['refuel-at'](table, player);
  if (almanac.terrain?.marks === marks && almanac.terrain.sites === sites) return almanac.terrain;
  const terrain: Terrain = { marks, sites, pumps: [], harms: [], treats: [] };
  for (const place of marks.layout.dealt) {
    const tile = marks.layout.byPlace[place] as Tile;
    const worth = restWorth.get(tile) ?? 0;
    if (worth < 0) terrain.harms.push([indexOf(place), -worth]);
    else if (worth > 0) terrain.treats.push(place);
    if (serves(sites, tile, player)) terrain.pumps.push(place);
  }
  almanac.terrain = terrain;
  return terrain;
}
