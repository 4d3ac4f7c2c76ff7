// What it is worth to come to rest on each tile, or to fall, for the length of one flight.

import type { Piece } from '../../../effects/program';
import { secondsLeft } from '../flight/fuel';
import { exists, tileAt } from '../galaxy/galaxy';
import { indexOf, neighbours, type Place } from '../galaxy/hex';
import { isFullGame, rule, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { fallSetback } from './chasing';
import { failChance, flicksIn } from './lane';
import type { Lure } from './lures';
import type { Errand } from './plan';
import { actsAfterFlight, damageHarm, lossHarm, missionHarm } from './stocks';
import { battleWorth, moonFire } from './stops';
import { terrainOf } from './terrain';
import { TOKEN_SHARE, WORTH } from './weights';

/** What holds for a whole flight. */
export interface Flight extends Errand {
  /** By index, what it is worth to come to rest on each tile. */
  ground: Float32Array;
  edge: number;
  hole: number;
}

/** The share of a tile's harm that each of its neighbours has, since the chart leaves out a hand's rare misses. */
const MARGIN = 0.003;

function markHarms(table: SpaceTable, ground: Float32Array, lures: Map<Place, Lure>): void {
  for (const [place, { harm }] of lures) {
    (ground[indexOf(place)] as number) -= harm;
    for (const near of neighbours(place)) if (exists(table, near)) (ground[indexOf(near)] as number) -= MARGIN * harm;
  }
}

/** A visit counts the loss of a token that is used up, which is no reason to steer clear of it. */
function tokenHarm({ verbs }: Piece, usual: number, visit: number | undefined): number {
  return Math.min(0, visit === undefined ? usual : visit + (verbs.has('remove') ? TOKEN_SHARE * usual : 0));
}

export function flightFor(
  table: SpaceTable,
  almanac: Almanac,
  { to, recon, purpose, visits }: Errand,
  lures: Map<Place, Lure> | undefined,
): Flight {
  const { player, hits, restWorth } = almanac;
  const { state, scenario } = table;
  const ship = shipOf(table, player);
  const { marks, harms, treats } = terrainOf(table, almanac);
  const ground = almanac.ground.fill(0);
  if (lures) markHarms(table, ground, lures);
  if (!isFullGame(table)) {
    const hurt = damageHarm(ship, rule['hazard-damage'](table, player)) / 4;
    for (const place of marks.layout.dealt)
      if (tileAt(table, place).type === 'hazard') (ground[indexOf(place)] as number) -= hurt;
    const edge = damageHarm(ship, rule['fall-damage'](table, player)) / 4;
    return { to, recon, purpose, ground, edge, hole: ship.magicCrystals > 0 ? 1 : lossHarm(ship) };
  }
  // A ship with few shields has more to fear from a hazard than the one that tried it.
  const frailty = ship.shields < 2 ? 3 - ship.shields : 1;
  const landing = actsAfterFlight(table, player) ? WORTH.action : 2 * WORTH.action;
  for (const place of marks.bodies) (ground[indexOf(place)] as number) -= 0.6 * landing;
  for (const spot of harms) (ground[spot.index] as number) += spot.restWorth * frailty;
  // A trap with a condition shows only in the position as it is. A lure's harm has it already.
  const visitTo = (piece: Piece, place: Place): number | undefined =>
    lures?.get(place)?.harm ? undefined : visits?.get(piece);
  if (visits)
    for (const { index, place, tile } of treats) (ground[index] as number) += Math.min(0, visitTo(tile, place) ?? 0);
  for (const token of scenario.program.tokens.values()) {
    for (const place of (state.tokens[token.id] ?? []) as Place[]) {
      (ground[indexOf(place)] as number) += tokenHarm(token, restWorth.get(token) ?? 0, visitTo(token, place));
    }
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
  const edgeSeconds = Math.max(10, seconds - 15);
  const setback = (into: string, hit: number, time: number): number =>
    almanac.levers.has('fall') ? fallSetback(table, almanac, into, failChance(hit, flicksIn(table, player, time))) : 0;
  const edge = 0.3 + 0.3 * missionHarm(table, player, hits.far, edgeSeconds) + setback('edge', hits.far, edgeSeconds);
  if (state.swallowed === 0) return { to, recon, purpose, ground, edge, hole: 0 };
  const hit = hits['black-hole'];
  const hole = 0.3 + saved * missionHarm(table, player, hit, holeSeconds) + setback('black-hole', hit, holeSeconds);
  return { to, recon, purpose, ground, edge, hole };
}
