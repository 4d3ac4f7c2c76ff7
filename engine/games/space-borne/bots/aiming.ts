// Which tile to flick at: the one whose spread of outcomes is worth most.

import { clamp } from '../../../core/data';
import { makeMove } from '../../../core/moves';
import { PlayError } from '../../../core/source';
import { abilitiesOf } from '../../../effects/holders';
import { cosine, dot, length, minus, type Point } from '../../../physics/geometry';
import { type Surface, shotTo } from '../../../physics/surface';
import { cross, distance, FARTHEST_RING, type Place } from '../galaxy/hex';
import { centre, galaxySurface } from '../galaxy/zones';
import { rule, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import type { Flight } from './ground';
import { imagine } from './imagine';
import { Prospects } from './prospects';
import { WORTH } from './weights';

interface Aim {
  at: Place;
  velocity: Point;
  /** The course must be reversed first. */
  reverses: boolean;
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

/** The cosine of the sharpest turn that needs no Reverse course, if there is one, with a margin for the hand's error. */
function sharpestTurn(table: SpaceTable, player: string): number | undefined {
  const { heading, flying } = table.state.now;
  const limit = rule['reverse-angle'](table, player);
  return heading && flying && limit < 180 ? cosine(Math.max(0, limit - 6)) : undefined;
}

function turnsBack(table: SpaceTable, player: string, sharpest: number | undefined, at: Place): boolean {
  const { heading } = table.state.now;
  if (!heading || sharpest === undefined) return false;
  const line = minus(centre(table, at), shipOf(table, player).position);
  return dot(heading, line) < sharpest * length(heading) * length(line);
}

/** What rules an aim out, in rising order: it is undone, it needs a reversal with no action left, it is out of reach. */
const [UNDONE, BARRED, TOO_FAR] = [1e3, 1e4, 1e6];

/** Weighs every aim. `undone` has the lengths of flick, in tiles, that are known to be undone, if any may be. */
function searchedAim(
  table: SpaceTable,
  almanac: Almanac,
  flight: Flight,
  move: 'flick' | 'drift',
  prospects: Prospects,
  undone: number[] | undefined,
): Aim {
  const { player } = almanac;
  const { position, actions, at: from } = shipOf(table, player);
  const surface = galaxySurface(table, player);
  const sharpest = sharpestTurn(table, player);
  const reach = move === 'drift' ? rule['drift-distance'](table, player) : Number.POSITIVE_INFINITY;
  const aims = prospects.aims().map((aim) => {
    const at = prospects.placeOf(aim);
    const away = distance(from, at);
    const reverses = turnsBack(table, player, sharpest, at);
    const against = (reverses ? (actions > 0 ? WORTH.action : BARRED) : 0) + (undone?.includes(away) ? UNDONE : 0);
    return { at, away, reverses, checked: false, worth: away > reach ? -TOO_FAR : prospects.worth(aim) - against };
  });
  // The dearer checks are made only of an aim that leads, until one still leads after them.
  for (;;) {
    const best = aims.reduce((leader, aim) => (aim.worth > leader.worth ? aim : leader));
    const { at, away, reverses } = best;
    const risk = best.checked ? 0 : riskOnTheWay(table, almanac, flight, surface, at);
    best.checked = true;
    best.worth -= risk;
    if (risk > 0) continue;
    const velocity = shotTo(surface, position, centre(table, at));
    if (!undone || undone.includes(away) || !isUndone(table, almanac, move, velocity))
      return { at, velocity, reverses };
    undone.push(away);
    for (const aim of aims) if (aim.away === away) aim.worth -= UNDONE;
  }
}

export function bestAim(table: SpaceTable, almanac: Almanac, flight: Flight, move: 'flick' | 'drift'): Aim {
  const { player } = almanac;
  const prospects = new Prospects(table, almanac, flight, move === 'drift');
  const undone: number[] | undefined = isHeld(table, player) ? [] : undefined;
  if (move === 'flick') {
    // Nearly always, nothing stands in the way of the likeliest aim.
    const { position, at: from } = shipOf(table, player);
    const surface = galaxySurface(table, player);
    const at = prospects.placeOf(prospects.likeliest());
    const clear = !turnsBack(table, player, sharpestTurn(table, player), at);
    if (clear && riskOnTheWay(table, almanac, flight, surface, at) === 0) {
      const velocity = shotTo(surface, position, centre(table, at));
      if (!undone || !isUndone(table, almanac, move, velocity)) return { at, velocity, reverses: false };
      undone.push(distance(from, at));
    }
  }
  return searchedAim(table, almanac, flight, move, prospects, undone);
}
