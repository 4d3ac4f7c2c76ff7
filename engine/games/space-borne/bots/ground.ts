// What a bot fears on the way, worked out once for a whole flight.
import { secondsLeft } from '../flight/fuel';
import { exists, tileAt } from '../galaxy/galaxy';
import { indexOf, neighbours, type Place } from '../galaxy/hex';
import { isFullGame, rule, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import type { Errand } from './plan';
import { damageHarm, lossHarm, missionHarm } from './stocks';
import { battleWorth, moonFire } from './stops';
import { terrainOf } from './terrain';
import { WORTH } from './weights';

/** What holds for a whole flight. */
export interface Flight extends Errand {
  /** By index, what it is worth to come to rest on each tile. */
  ground: Float32Array;
  edge: number;
  hole: number;
}

export function flightFor(table: SpaceTable, almanac: Almanac, { to, recon, purpose }: Errand): Flight {
  const { player, hits, restWorth } = almanac;
  const { state, scenario } = table;
  const ship = shipOf(table, player);
  const { marks, harms } = terrainOf(table, almanac);
  const ground = almanac.ground.fill(0);
  if (!isFullGame(table)) {
    const hurt = damageHarm(ship, rule['hazard-damage'](table, player)) / 4;
    for (const place of marks.layout.dealt) if (tileAt(table, place).type === 'hazard') ground[indexOf(place)] = -hurt;
    const edge = damageHarm(ship, rule['fall-damage'](table, player)) / 4;
    return { to, recon, purpose, ground, edge, hole: ship.magicCrystals > 0 ? 1 : lossHarm(ship) };
  }
  // A ship with few shields has more to fear from a hazard than the one that tried it.
  const frailty = ship.shields < 2 ? 3 - ship.shields : 1;
  const landing = ship.actions > (state.now.flying ? 0 : 1) ? WORTH.action : 2 * WORTH.action;
  for (const place of marks.bodies) ground[indexOf(place)] = -0.6 * landing;
  for (const spot of harms) (ground[spot.index] as number) += spot.restWorth * frailty;
  for (const token of scenario.program.tokens.values()) {
    const harm = Math.min(0, restWorth.get(token) ?? 0);
    for (const place of state.tokens[token.id] ?? []) (ground[indexOf(place as Place)] as number) += harm;
  }
  const seconds = secondsLeft(table, player);
  const battle = state.bases.length > 0 ? Math.min(0, battleWorth(table, almanac, seconds - 20)) : 0;
  for (const place of state.bases) {
    (ground[indexOf(place)] as number) += battle;
    if (tileAt(table, place).type !== 'moon') continue;
    for (const near of neighbours(place)) {
      if (exists(table, near)) (ground[indexOf(near)] as number) -= moonFire(table, player, near);
    }
  }
  ground[indexOf(to)] = 0;
  const saved = ship.magicCrystals > 0 ? 0.4 : 1;
  const holeSeconds = rule['black-hole-seconds'](table, player);
  return {
    to,
    recon,
    purpose,
    ground,
    edge: 0.3 + 0.3 * missionHarm(table, player, hits.far, Math.max(10, seconds - 15)),
    hole: state.swallowed === 0 ? 0 : 0.3 + saved * missionHarm(table, player, hits['black-hole'], holeSeconds),
  };
}
