// The places where a ship could usefully stop this turn, and what it could do at each.

import { has } from '../../../core/data';
import type { Move } from '../../../core/moves';
import { pile } from '../../../effects/piles';
import { piratesOn } from '../battle/pirates';
import { controllerOf, flagsOn, spareFlags } from '../flags';
import { exists, tileAt } from '../galaxy/galaxy';
import { distance, isAmong, type Place } from '../galaxy/hex';
import { rule, type Ship, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { type Search, searchesOf } from './intel';
import type { Lure } from './lures';
import { actsAfterFlight, baseTarget, damageHarm, flagWorth, missionHarm, shieldsWorth, weaponsWorth } from './stocks';
import { type Spot, type Terrain, terrainOf } from './terrain';
import { nextBaseHarm, type Threats } from './threats';
import { Rests } from './visits';
import { WORTH } from './weights';

/** One action. */
export interface Task extends Move {
  worth: number;
}

export interface Stop {
  place: Place;
  index: number;
  tasks: readonly Task[];
  /** What getting there is worth with no action, such as a battle with a base. */
  arrival: number;
  /** What ending the turn there is worth. */
  post: number;
  /** It is where this player collects cards. */
  waits: boolean;
  refuels: boolean;
  repairs: boolean;
  reloads: boolean;
}

export function task(name: string, worth: number, arg: Move['arg'] = true): Task {
  return { name, arg, worth };
}

const NO_TASKS: readonly Task[] = [];

/** Most stops have one task or none, and `push` would make room for many. */
function offer(stop: Stop, added: Task): void {
  stop.tasks = stop.tasks.length === 0 ? [added] : [...stop.tasks, added];
}

/** What taking on a base is worth, with this much fuel left on arrival. */
export function battleWorth(table: SpaceTable, { player, hits }: Almanac, seconds: number): number {
  const harm = missionHarm(table, player, hits[baseTarget(table, player)], Math.max(0, seconds));
  return nextBaseHarm(table.state.bases.length - 1) + WORTH.bonusCard - harm;
}

/** One with no enemy on it, if there is any. */
export function nearestPump(table: SpaceTable, pumps: Place[], from: Place): Place | undefined {
  const { pirates, bases } = table.state;
  let nearest: Place | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const place of pumps) {
    const away = distance(from, place);
    if (away >= least) continue;
    const way = away + (isAmong(bases, place) ? 20 : isAmong(pirates, place) ? 5 : 0);
    if (way >= least || !exists(table, place)) continue;
    nearest = place;
    least = way;
  }
  return nearest;
}

/** The harm of one flick that starts or ends here, from bases on moons. */
export function moonFire(table: SpaceTable, player: string, place: Place): number {
  let damage = 0;
  for (const base of table.state.bases) {
    if (tileAt(table, base).type !== 'moon' || distance(base, place) > rule['moon-base-range'](table, player)) continue;
    damage += rule['moon-base-damage'](table, player);
  }
  return damage > 0 ? damageHarm(shipOf(table, player), damage) : 0;
}

export class Survey {
  readonly ship: Ship;
  readonly searches: Search[];
  /** Where the ship is, with only what it can do there as it lies. */
  readonly here: Stop;
  readonly stops: Stop[] = [];
  readonly pump: Stop | undefined;
  private readonly player: string;
  private readonly terrain: Terrain;
  /** The harm of ending the turn among pirates. */
  private readonly bitten: number;
  private readonly needed: number;
  private readonly givesAnywhere: boolean;
  readonly rests: Rests;

  constructor(
    private readonly table: SpaceTable,
    private readonly almanac: Almanac,
    private readonly threats: Threats,
    private readonly lures: Map<Place, Lure> | undefined,
  ) {
    const { player } = almanac;
    const { bases, dropped } = table.state;
    this.player = player;
    this.ship = shipOf(table, player);
    this.terrain = terrainOf(table, almanac);
    this.rests = new Rests(table, almanac);
    this.searches = searchesOf(table, player, almanac);
    this.bitten = damageHarm(this.ship, rule['pirate-damage'](table, player));
    this.needed = rule['crystal-cards'](table, player);
    this.givesAnywhere = rule['intel-anywhere'](table, player);
    const { at, site, weapons, carrying } = this.ship;
    const { marks, pumps, treats } = this.terrain;
    const landed = site !== null && this.terrain.spotAt(site).isBody;
    this.here = this.stopAt(this.terrain.spotAt(landed ? site : at), landed, piratesOn(table, at));
    // A base bars the crystal only where the ship lies: any other stop is reached by beating its base.
    if (isAmong(bases, this.here.place))
      this.here.tasks = this.here.tasks.filter(({ name }) => name !== 'find-crystal');
    if (landed) this.add(site);
    if (weapons > 0 && actsAfterFlight(table, player)) this.addPirates();
    for (const search of this.searches) this.addMeeting(search);
    for (const place of bases) this.add(place);
    for (const spot of treats) this.addTreat(spot);
    this.addTokens();
    if (carrying.length > 0) this.add(marks.secret);
    if (dropped.length > 0 || table.scenario.variant === 'semi-coop') {
      for (const place of marks.planets) this.add(place);
    }
    if (lures) for (const place of lures.keys()) this.add(place);
    this.pump = this.add(nearestPump(table, pumps, at));
  }

  /** The two fleets that are most worth the way. To weigh the rest wins no more games. */
  private addPirates(): void {
    const { threats, ship } = this;
    let first: Place | undefined;
    let second: Place | undefined;
    let most = Number.NEGATIVE_INFINITY;
    let next = most;
    for (const { place, size } of threats.fleets(threats.harm(1) > WORTH.detour)) {
      const harm = threats.harm(size);
      if (harm <= WORTH.detour) continue;
      const relief = harm - threats.harm(size - ship.weapons);
      const way = 0.5 * WORTH.flick * distance(ship.at, place);
      if (relief - way <= next) continue;
      const danger =
        moonFire(this.table, this.player, place) - Math.min(0, this.rests.worthAt(this.terrain.spotAt(place)));
      const worth = threats.exposure(place) * relief - way - danger;
      if (worth > most) {
        second = first;
        next = most;
        first = place;
        most = worth;
      } else if (worth > next) {
        second = place;
        next = worth;
      }
    }
    this.add(first);
    this.add(second);
  }

  /** Where this player could find a crystal, wait for its cards, or hand them over. */
  private addMeeting({ planet, collector, held }: Search): void {
    if (collector === this.player || held >= this.needed) this.add(planet);
    else if (held > 0) {
      const { site } = shipOf(this.table, collector);
      if (site !== null && (site === planet || this.givesAnywhere)) this.add(site);
    }
  }

  private addTokens(): void {
    const { tokens } = this.table.state;
    for (const id in tokens) {
      for (const place of tokens[id] as Place[]) this.addTreat(this.terrain.spotAt(place));
    }
  }

  private addTreat(spot: Spot): void {
    if (exists(this.table, spot.place) && this.rests.worthAt(spot) > 0) this.add(spot.place);
  }

  private add(place: Place | undefined): Stop | undefined {
    const { table, ship, stops } = this;
    if (place === undefined || !exists(table, place)) return undefined;
    for (let at = 0; at < stops.length; at++) if ((stops[at] as Stop).place === place) return stops[at];
    const spot = this.terrain.spotAt(place);
    const stop = this.stopAt(spot, spot.isBody, piratesOn(table, place));
    const { type, color } = spot.tile;
    if (table.state.bases.length > 0) stop.arrival += this.amongBases(spot);
    if (type === 'planet' && color && has(table.state.dropped, color)) stop.arrival += WORTH.delivered;
    // Resting again where the ship lies would only repeat what it has just had.
    if (place !== ship.at) stop.arrival += this.rests.worthAt(spot);
    const lure = this.lures?.get(place);
    if (lure) stop.arrival += lure.arrival - lure.harm;
    stops.push(stop);
    return stop;
  }

  private amongBases({ place }: Spot): number {
    const { table, player } = this;
    const fire = 1.5 * moonFire(table, player, place);
    if (!isAmong(table.state.bases, place)) return -fire;
    const tank = this.here.refuels ? rule.fuel(table, player) : this.ship.fuel;
    let worth = battleWorth(table, this.almanac, tank - 20) - fire;
    for (const { planet } of this.searches) if (planet === place) worth += WORTH.base;
    return worth;
  }

  private stopAt(
    { place, index, tile, isBody, refuels, repairs, reloads }: Spot,
    landed: boolean,
    pirates: number,
  ): Stop {
    const stop: Stop = {
      place,
      index,
      tasks: NO_TASKS,
      arrival: 0,
      post: this.lures?.get(place)?.post ?? 0,
      waits: false,
      refuels: landed && refuels,
      repairs: landed && repairs,
      reloads: landed && reloads,
    };
    if (pirates > 0) this.attack(stop, pirates);
    const deed = this.lures?.get(place)?.deed;
    if (deed && (landed || !isBody)) {
      offer(stop, deed);
      // With no action left for it, the next turn can begin there.
      stop.post += 0.5 * deed.worth;
    }
    if (!landed) return stop;
    if (tile.type === 'secret-satellite') {
      for (const _ of this.ship.carrying) offer(stop, task('deliver', WORTH.delivered));
    }
    const { searches, givesAnywhere } = this;
    for (let at = 0; at < searches.length; at++) {
      const search = searches[at] as Search;
      if (search.planet === place || (givesAnywhere && search.held > 0)) this.gather(stop, search);
    }
    if (tile.type === 'planet' && tile.color && this.table.scenario.variant === 'semi-coop')
      this.flag(stop, tile.color);
    return stop;
  }

  private attack(stop: Stop, pirates: number): void {
    const { ship, threats } = this;
    const amount = Math.min(pirates, ship.weapons);
    const { bitten } = this;
    if (amount < pirates) stop.post -= bitten;
    if (amount === 0) return;
    const relief = threats.exposure(stop.place) * (threats.harm(pirates) - threats.harm(pirates - amount));
    const spent = weaponsWorth(ship.weapons) - weaponsWorth(ship.weapons - amount);
    const lured = this.lures?.get(stop.place)?.attack ?? 0;
    offer(stop, task('attack', relief - 0.5 * spent + lured + (amount === pirates ? 0.7 * bitten : 0), amount));
    if (amount === pirates) stop.post -= 0.7 * bitten;
  }

  private gather(stop: Stop, { colour, index, planet, collector, held }: Search): void {
    const { table, player, ship, almanac } = this;
    const onPlanet = planet === stop.place;
    if (held >= this.needed) {
      if (onPlanet) offer(stop, task('find-crystal', WORTH.found));
      return;
    }
    if (collector === player) {
      if (!onPlanet) return;
      stop.post += WORTH.post * (1 + 0.05 * held);
      stop.waits = true;
      return;
    }
    if (held === 0 || shipOf(table, collector).site !== stop.place) return;
    const price = rule['trade-shields'](table, player);
    let [given, shields] = [table.state.now.intelGiven, ship.shields];
    for (const card of pile(table, almanac.hand)) {
      if (!almanac.counts(card, index) || table.scenario.program.card(card).deck !== 'coordinates') continue;
      const cost = given++ > 0 ? price : 0;
      if (cost > shields) return;
      const worth = WORTH.cardHome - WORTH.cardAway - (shieldsWorth(shields) - shieldsWorth(shields - cost));
      offer(stop, task('give', card === colour ? worth : worth - 0.1, { card, to: collector }));
      shields -= cost;
    }
  }

  private flag(stop: Stop, planet: string): void {
    const { table, player } = this;
    if (table.state.now.flagRaised || (table.state.rulers[planet] ?? player) !== player) return;
    if (spareFlags(table, player) === 0) return;
    const retakes = planet === player && controllerOf(table, player) !== undefined;
    const first = !flagsOn(table, planet)[player];
    offer(stop, task('raise-flag', flagWorth(table) * (retakes ? 2 : first ? 1.1 : 1)));
  }
}
