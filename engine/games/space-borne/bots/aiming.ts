// Which tile to flick at: the one whose spread of outcomes is worth most.

import { clamp } from '../../../core/data';
import { makeMove } from '../../../core/moves';
import { PlayError } from '../../../core/source';
import { abilitiesOf } from '../../../effects/holders';
import { cosine, dot, length, minus, type Point } from '../../../physics/geometry';
import { type Surface, shotTo } from '../../../physics/surface';
import { secondsLeft } from '../flight/fuel';
import { cross, FARTHEST_RING, indexOf, type Place, placesUpTo, sixthOf, turned } from '../galaxy/hex';
import { centre, galaxySurface } from '../galaxy/zones';
import { entry, isFullGame, rule, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { CERTAIN, chanceOf, cleanOf, endsAim, type Outlook, type Row, tileOf } from './chart';
import type { Flight } from './ground';
import { imagine } from './imagine';
import { landmarksOf } from './landmarks';
import { flicksIn } from './lane';
import { bonusWorth, damageHarm, reconsLeft } from './stocks';
import { battleWorth } from './stops';
import { WORTH } from './weights';

interface Aim {
  at: Place;
  velocity: Point;
  /** The course must be reversed first. */
  reverses: boolean;
}

function secondsAfter(table: SpaceTable, player: string): number {
  const { reserve, reserveOpen, actions } = shipOf(table, player);
  const opens =
    !reserveOpen && rule['battle-reserve'](table, player) && actions >= rule['board-reserve-actions'](table, player);
  return secondsLeft(table, player) - rule['flick-seconds'](table, player) + (opens ? reserve : 0);
}

const TILES = placesUpTo(FARTHEST_RING).length;
// Room to aim in: by tile, for any rest and for a clean one; by aim; and by distance.
const anywhere = new Float64Array(TILES);
const inside = new Float64Array(TILES);
const scores = new Float64Array(TILES);
const strikesAt = new Float64Array(2 * FARTHEST_RING + 1);
const gainsAt = new Float64Array(2 * FARTHEST_RING + 1);

/** Fills in `scores`. */
function scoreAims(
  table: SpaceTable,
  almanac: Almanac,
  flight: Flight,
  { row, tiles }: Outlook,
  drifting: boolean,
): void {
  const { player } = almanac;
  const ship = shipOf(table, player);
  const chart = almanac.chart(table);
  const { open } = landmarksOf(table);
  const full = isFullGame(table);
  const to = indexOf(flight.to);
  const route = drifting ? chart.walk(to) : chart.route(to);
  const left = drifting ? 99 : flicksIn(table, player, secondsLeft(table, player)) - 1;
  const spare = WORTH.spareFlicks * almanac.caution;
  const fear = (WORTH.stranded / (2 * spare)) * (ship.reserve > 0 && !ship.reserveOpen ? 0.5 : 1);
  // A ship adrift is of no use until it has fuel, so it presses on through most hazards.
  const pace = drifting ? WORTH.stranded : full ? WORTH.flick : WORTH.action;
  const strikeReach = rule['strike-distance'](table, player);
  const strikes = rule['strike-damage'](table, player);
  const strike = damageHarm(ship, entry(strikes, ship.strikes)) + 0.05;
  const recon = full && reconsLeft(table, player) > 0 ? flight.recon : 0;
  const [reconReach, bonusReach] = [rule['recon-distance'](table, player), rule['bonus-distance'](table, player)];
  const bonusHeld = table.state.piles[almanac.bonus]?.length ?? 0;
  const bonus = full ? 0.5 * (bonusWorth(bonusHeld + 1) - bonusWorth(bonusHeld)) : 0;
  const { distances } = row;
  const { ground } = flight;
  const margin = spare - left;
  for (let away = 0; away <= 2 * table.scenario.rings; away++) {
    strikesAt[away] = away <= strikeReach ? strike : 0;
    gainsAt[away] = (away >= reconReach ? recon : 0) + (away >= bonusReach ? bonus : 0);
  }
  // These loops do not branch: a processor could not foresee which way, and that costs more than the sums.
  for (let each = chart.first; each < distances.length; each++) {
    const tile = tiles[each] as number;
    const way = route[tile] as number;
    const away = distances[each] as number;
    const short = way + margin;
    anywhere[each] =
      (ground[tile] as number) - pace * way - 0.5 * fear * (short + Math.abs(short)) - (strikesAt[away] as number);
    inside[each] = (open[tile] as number) * (gainsAt[away] as number);
  }
  const back = 6 - sixthOf(ship.at);
  const goal = indexOf(turned(flight.to, back));
  const waived = (distances[goal] as number) > strikeReach || rule['landing-waives-strike'](table, player);
  inside[goal] = (waived ? 0 : -strike) - (anywhere[goal] as number);
  if (left < 4 && table.state.bases.length > 0) {
    // A battle is fought on the fuel that the flick leaves.
    const battle = Math.min(0, battleWorth(table, almanac, secondsAfter(table, player)));
    for (const base of table.state.bases) (anywhere[indexOf(turned(base, back))] as number) += battle;
  }
  const stay = (anywhere[indexOf(turned(ship.at, back))] as number) + strike;
  // With little fuel left, a recovery is likely to fail.
  sumOutcomes(row, stay - flight.edge * (left < 3 && full ? 3 : 1), stay - flight.hole);
}

function sumOutcomes({ outcomes, edge, hole }: Row, offEdge: number, intoHole: number): void {
  for (let at = 0, aim = 0, total = 0; at < outcomes.length; at++) {
    const outcome = outcomes[at] as number;
    const tile = tileOf(outcome);
    total += chanceOf(outcome) * (anywhere[tile] as number) + cleanOf(outcome) * (inside[tile] as number);
    scores[aim] = total;
    aim += endsAim(outcome);
  }
  for (let aim = 0, before = 0; aim < edge.length; aim++) {
    const total = scores[aim] as number;
    scores[aim] = (total - before) / CERTAIN + (edge[aim] as number) * offEdge + (hole[aim] as number) * intoHole;
    before = total;
  }
}

/** The chart knows neither solids nor where on its tile the ship lies. */
function riskOnTheWay(table: SpaceTable, almanac: Almanac, flight: Flight, surface: Surface, at: Place): number {
  const { position, at: from } = shipOf(table, almanac.player);
  const { printed } = table.scenario;
  const { angle, speed } = printed['flick-spread'][almanac.skill];
  const end = centre(table, at);
  const line = minus(end, position);
  const way = length(line) || 1;
  let risk = 0;
  for (const zone of surface.zones) {
    if (zone.bounce === undefined || (zone as { at?: Place }).at === flight.to) continue;
    const offset = minus(zone.centre, position);
    const along = dot(offset, line) / way;
    const reach = zone.radius + surface.discRadius;
    if (along <= 0 || along - reach > way * (1 + 0.05 * speed)) continue;
    const aside = Math.abs(offset[0] * line[1] - offset[1] * line[0]) / way;
    risk += 2 * clamp(2.8 - (aside - reach) / (1 + (along * angle * Math.PI) / 180), 0, 1.5);
  }
  const { swallowed } = table.state;
  if (swallowed === 0) return risk;
  const size = printed['tile-size'];
  const nearest = clamp(-dot(position, line) / (way * way), 0, 1);
  if (length([position[0] + line[0] * nearest, position[1] + line[1] * nearest]) > (swallowed - 0.4) * size)
    return risk;
  return cross([from], position, end, size, swallowed, FARTHEST_RING) ? risk + flight.hole : risk;
}

/** Whether something, such as asteroids, may undo a flick. */
function isHeld(table: SpaceTable, player: string): boolean {
  const { program, vocabulary } = table.scenario;
  const held = abilitiesOf(table, player, program.topics.moment('rest', vocabulary).before);
  return held.some(({ number }) => !program.ability(number).optional);
}

function isUndone(table: SpaceTable, almanac: Almanac, name: string, velocity: Point): boolean {
  const tried = imagine(table, almanac);
  let rested = false;
  tried.state.now.heading = null;
  tried.witness = { happened: (moment) => (rested ||= moment === 'rest' || moment === 'fall'), used: () => undefined };
  try {
    makeMove(tried, { name, arg: { velocity }, by: almanac.player });
  } catch (thrown) {
    if (thrown instanceof PlayError) return false;
    throw thrown;
  }
  return !rested && !tried.state.stack.some(({ kind }) => kind === 'happening');
}

function leaderOf(aims: number): number {
  let leader = 0;
  for (let aim = 1, most = scores[0] as number; aim < aims; aim++) {
    if ((scores[aim] as number) <= most) continue;
    leader = aim;
    most = scores[aim] as number;
  }
  return leader;
}

export function bestAim(table: SpaceTable, almanac: Almanac, flight: Flight, move: 'flick' | 'drift'): Aim {
  const { player } = almanac;
  const { position, at: from, actions } = shipOf(table, player);
  const chart = almanac.chart(table);
  const outlook = chart.outlook(indexOf(from));
  const { aims, distances } = outlook.row;
  const placeOf = (aim: number): Place => chart.places[outlook.tiles[aims[aim] as number] as number] as Place;
  const awayOf = (aim: number): number => distances[aims[aim] as number] as number;
  const surface = galaxySurface(table, player);
  const { heading, flying } = table.state.now;
  const limit = rule['reverse-angle'](table, player);
  // The margin is for the hand's error.
  const least = heading && flying && limit < 180 ? cosine(Math.max(0, limit - 6)) * length(heading) : undefined;
  const turnsBack = (at: Place): boolean => {
    if (!heading || least === undefined) return false;
    const line = minus(centre(table, at), position);
    return dot(heading, line) < least * length(line);
  };
  const reach = move === 'drift' ? rule['drift-distance'](table, player) : undefined;
  // The lengths of flick, in tiles, that have been tried and undone.
  const lengths = isHeld(table, player) ? new Set<number>() : undefined;
  scoreAims(table, almanac, flight, outlook, move === 'drift');
  if (reach !== undefined || least !== undefined) {
    for (let aim = 0; aim < aims.length; aim++) {
      if (awayOf(aim) > (reach ?? 99)) scores[aim] = -1e6;
      else if (turnsBack(placeOf(aim))) {
        (scores[aim] as number) -= actions > 0 ? WORTH.action : 1e4;
      }
    }
  }
  // The dearer checks are made only of an aim that leads, until one still leads after them.
  const checked: number[] = [];
  for (;;) {
    const best = leaderOf(aims.length);
    const at = placeOf(best);
    const risk = checked.includes(best) ? 0 : riskOnTheWay(table, almanac, flight, surface, at);
    checked.push(best);
    (scores[best] as number) -= risk;
    if (risk > 0) continue;
    const velocity = shotTo(surface, position, centre(table, at));
    const away = awayOf(best);
    if (!lengths || lengths.has(away) || !isUndone(table, almanac, move, velocity)) {
      return { at, velocity, reverses: turnsBack(at) };
    }
    lengths.add(away);
    for (let aim = 0; aim < aims.length; aim++) if (awayOf(aim) === away) (scores[aim] as number) -= 1e3;
  }
}
