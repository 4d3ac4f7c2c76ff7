// Which tile to flick at: the one whose spread of outcomes is worth most.

import { clamp, sure } from '../../../core/data';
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

/** The search for one flick's aim, among those that nothing stands in the way of. */
class Sighting {
  readonly prospects: Prospects;
  private readonly surface: Surface;
  private readonly sharpest: number | undefined;
  /** Where a flick may be undone: the lengths, in tiles, that have been tried and were. */
  private readonly undone: number[] | undefined;

  constructor(
    private readonly table: SpaceTable,
    private readonly almanac: Almanac,
    private readonly flight: Flight,
    private readonly move: 'flick' | 'drift',
  ) {
    this.prospects = new Prospects(table, almanac, flight, move === 'drift');
    this.surface = galaxySurface(table, almanac.player);
    this.sharpest = sharpestTurn(table, almanac.player);
    this.undone = isHeld(table, almanac.player) ? [] : undefined;
  }

  ifClear(aim: number): Aim | undefined {
    const { table, almanac } = this;
    const at = this.prospects.placeOf(aim);
    if (turnsBack(table, almanac.player, this.sharpest, at)) return undefined;
    return riskOnTheWay(table, almanac, this.flight, this.surface, at) > 0 ? undefined : this.unlessUndone(at, false);
  }

  /** The best of some aims, after what is against each. Undefined if that is more than `bearable`. */
  bestOf(aims: number[], bearable: number): Aim | undefined {
    const { table, almanac, prospects, undone } = this;
    const { actions, at: from } = shipOf(table, almanac.player);
    const reach = this.move === 'drift' ? rule['drift-distance'](table, almanac.player) : Number.POSITIVE_INFINITY;
    const weighed = aims.map((aim) => {
      const at = prospects.placeOf(aim);
      const away = distance(from, at);
      const reverses = turnsBack(table, almanac.player, this.sharpest, at);
      const against = (reverses ? (actions > 0 ? WORTH.action : BARRED) : 0) + (undone?.includes(away) ? UNDONE : 0);
      return { at, away, reverses, against, worth: away > reach ? -TOO_FAR : prospects.worth(aim), checked: false };
    });
    // The dearer checks are made only of an aim that leads, until one still leads after them.
    for (;;) {
      const best = weighed.reduce((one, other) =>
        other.worth - other.against > one.worth - one.against ? other : one,
      );
      const risk = best.checked ? 0 : riskOnTheWay(table, almanac, this.flight, this.surface, best.at);
      best.checked = true;
      best.against += risk;
      if (risk > 0) continue;
      if (best.against > bearable) return undefined;
      const aim = this.unlessUndone(best.at, best.reverses);
      if (aim) return aim;
      for (const each of weighed) if (each.away === best.away) each.against += UNDONE;
    }
  }

  /** A length is tried once. If it comes up again there is nothing better, and the flick is made all the same. */
  private unlessUndone(at: Place, reverses: boolean): Aim | undefined {
    const { table, almanac, undone } = this;
    const ship = shipOf(table, almanac.player);
    const away = distance(ship.at, at);
    const velocity = shotTo(this.surface, ship.position, centre(table, at));
    if (!undone || undone.includes(away) || !isUndone(table, almanac, this.move, velocity)) {
      return { at, velocity, reverses };
    }
    undone.push(away);
    return undefined;
  }
}

export function bestAim(table: SpaceTable, almanac: Almanac, flight: Flight, move: 'flick' | 'drift'): Aim {
  const sighting = new Sighting(table, almanac, flight, move);
  const { prospects } = sighting;
  // Nearly always, nothing stands in the way of the likeliest aim, or of one like it.
  const likely =
    move === 'flick'
      ? (sighting.ifClear(prospects.likeliest()) ?? sighting.bestOf(prospects.likelyAims(), 0))
      : undefined;
  return likely ?? sure(sighting.bestOf(prospects.aims(), Number.POSITIVE_INFINITY), 'an aim');
}
