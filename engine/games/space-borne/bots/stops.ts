// The places where a ship could usefully stop this turn, and what it could do at each.

import type { Move } from '../../../core/moves';
import { pile } from '../../../effects/piles';
import type { Piece } from '../../../effects/program';
import { serves } from '../actions';
import { piratesOn, supplyOf } from '../battle/pirates';
import { controllerOf, flagsOn, spareFlags } from '../flags';
import { exists, tileAt } from '../galaxy/galaxy';
import { distance, type Place } from '../galaxy/hex';
import { rule, type Ship, type SpaceTable, shipOf, type Tile } from '../state';
import type { Almanac } from './almanac';
import { indexOf } from './chart';
import type { Lure } from './chasing';
import { type Search, searchesOf } from './intel';
import { BODY, type Landmarks, landmarksOf } from './landmarks';
import { baseTarget, damageHarm, flagWorth, missionHarm, shieldsWorth, weaponsWorth } from './stocks';
import { terrainOf } from './terrain';
import { canBeGuarded, nextBaseHarm, Threats } from './threats';
import { WORTH } from './weights';

/** One action. */
export interface Task extends Move {
  worth: number;
}

export interface Stop {
  place: Place;
  index: number;
  tile: Tile;
  tasks: Task[];
  /** What getting there is worth with no action, such as a battle with a base. */
  arrival: number;
  /** What ending the turn there is worth. */
  post: number;
  refuels: boolean;
  repairs: boolean;
  reloads: boolean;
}

export function task(name: string, worth: number, arg: Move['arg'] = true): Task {
  return { name, arg, worth };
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
    const way = distance(from, place) + (bases.includes(place) ? 20 : pirates.includes(place) ? 5 : 0);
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
  /** Best first, and no more than are left. */
  readonly patrols: Task[] = [];
  private readonly player: string;
  private readonly marks: Landmarks;
  private readonly threats: Threats;
  /** The harm of ending the turn among pirates. */
  private readonly bitten: number;
  private readonly needed: number;
  private readonly givesAnywhere: boolean;
  private readonly sites: [refuel: string[], repair: string[], reload: string[]];

  constructor(
    private readonly table: SpaceTable,
    private readonly almanac: Almanac,
    private readonly lures: Map<Place, Lure> | undefined,
  ) {
    const { player } = almanac;
    const { pirates, bases, tokens } = table.state;
    this.player = player;
    this.ship = shipOf(table, player);
    this.marks = landmarksOf(table);
    this.searches = searchesOf(table, player, almanac);
    this.threats = new Threats(table);
    this.bitten = damageHarm(this.ship, rule['pirate-damage'](table, player));
    this.needed = rule['crystal-cards'](table, player);
    this.givesAnywhere = rule['intel-anywhere'](table, player);
    this.sites = [rule['refuel-at'](table, player), rule['repair-at'](table, player), rule['reload-at'](table, player)];
    const { at, site } = this.ship;
    const landed = site !== null && this.marks.ground[indexOf(site)] === BODY;
    this.here = this.stopAt(landed ? site : at, landed, piratesOn(table, at));
    // A base bars the crystal only where the ship lies: any other stop is reached by beating its base.
    if (bases.includes(this.here.place))
      this.here.tasks = this.here.tasks.filter(({ name }) => name !== 'find-crystal');
    const { pumps, treats } = terrainOf(table, almanac);
    if (landed) this.add(site);
    for (let first = 0, next = 0; first < pirates.length; first = next) {
      const place = pirates[first] as Place;
      while (pirates[next] === place) next++;
      if (this.threats.harm(next - first) > WORTH.detour && this.ship.weapons > 0) this.add(place);
      if (next - first > 1) this.guard(place, next - first);
    }
    for (const { planet, collector, held } of this.searches) {
      if (collector === player || held > 0) this.add(planet);
      const { site: theirs } = shipOf(table, collector);
      if (held > 0 && theirs !== null && collector !== player && this.givesAnywhere) this.add(theirs);
    }
    for (const place of bases) this.add(place);
    for (const place of treats) this.add(place);
    for (const id in tokens) {
      for (const place of tokens[id] as Place[]) if (restWorthAt(table, almanac, place) > 0) this.add(place);
    }
    if (this.ship.carrying.length > 0) this.add(this.marks.secret);
    if (table.state.dropped.length > 0 || table.scenario.variant === 'semi-coop') {
      for (const place of this.marks.planets) this.add(place);
    }
    if (lures) for (const place of lures.keys()) this.add(place);
    this.pump = this.add(nearestPump(table, pumps, at));
    if (this.patrols.length < this.ship.actions) {
      for (const place of this.marks.layout.dealt) {
        const amount = piratesOn(table, place);
        if (amount === 1 || (amount === 0 && pirates.length < 10)) this.guard(place, amount);
      }
    }
    this.patrols.splice(Math.max(0, supplyOf(table, 'patrol')));
  }

  private add(place: Place | undefined): Stop | undefined {
    const { table, almanac, ship } = this;
    if (place === undefined || !exists(table, place)) return undefined;
    for (const known of this.stops) if (known.place === place) return known;
    const stop = this.stopAt(place, this.marks.ground[indexOf(place)] === BODY, piratesOn(table, place));
    const { type, color } = stop.tile;
    if (table.state.bases.includes(place)) {
      const tank = this.here.refuels ? rule.fuel(table, this.player) : ship.fuel;
      const blocks = type === 'planet' && this.searches.some(({ planet }) => planet === place);
      stop.arrival += battleWorth(table, almanac, tank - 20) + (blocks ? WORTH.base : 0);
    }
    if (type === 'planet' && color && table.state.dropped.includes(color)) stop.arrival += WORTH.delivered;
    // Resting again where the ship lies would only repeat what it has just had.
    if (place !== ship.at) stop.arrival += restWorthAt(table, almanac, place);
    stop.arrival += (this.lures?.get(place)?.arrival ?? 0) - 1.5 * moonFire(table, this.player, place);
    this.stops.push(stop);
    return stop;
  }

  private guard(place: Place, pirates: number): void {
    if (!canBeGuarded(this.table, place)) return;
    const worth = this.threats.guard(place, pirates);
    if (worth <= 0) return;
    const { patrols } = this;
    let at = patrols.length;
    for (; at > 0 && (patrols[at - 1] as Task).worth < worth; at--) patrols[at] = patrols[at - 1] as Task;
    patrols[at] = task('patrol', worth, place);
  }

  private stopAt(place: Place, landed: boolean, pirates: number): Stop {
    const { table, player, ship, sites } = this;
    const tile = tileAt(table, place);
    const stop: Stop = {
      place,
      index: indexOf(place),
      tile,
      tasks: [],
      arrival: 0,
      post: this.lures?.get(place)?.post ?? 0,
      refuels: landed && serves(sites[0], tile, player),
      repairs: landed && serves(sites[1], tile, player),
      reloads: landed && serves(sites[2], tile, player),
    };
    if (pirates > 0) this.attack(stop, pirates);
    if (!landed) return stop;
    if (tile.type === 'secret-satellite') {
      for (const _ of ship.carrying) stop.tasks.push(task('deliver', WORTH.delivered));
    }
    for (const search of this.searches) if (search.held > 0 || search.planet === place) this.gather(stop, search);
    if (tile.type === 'planet' && tile.color && table.scenario.variant === 'semi-coop') this.flag(stop, tile.color);
    return stop;
  }

  private attack(stop: Stop, pirates: number): void {
    const { table, ship, threats } = this;
    const amount = Math.min(pirates, ship.weapons);
    const { bitten } = this;
    if (amount < pirates) stop.post -= bitten;
    if (amount === 0) return;
    const guarded = table.state.patrols.includes(stop.place) ? 0.6 : 1;
    const relief = guarded * (threats.harm(pirates) - threats.harm(pirates - amount));
    const spent = weaponsWorth(ship.weapons) - weaponsWorth(ship.weapons - amount);
    const lured = this.lures?.get(stop.place)?.arrival ?? 0;
    stop.tasks.push(task('attack', relief - 0.5 * spent + lured + (amount === pirates ? 0.7 * bitten : 0), amount));
    if (amount === pirates) stop.post -= 0.7 * bitten;
  }

  private gather(stop: Stop, { colour, index, planet, collector, held }: Search): void {
    const { table, player, ship, almanac } = this;
    const onPlanet = planet === stop.place;
    if (held >= this.needed) {
      if (onPlanet) stop.tasks.push(task('find-crystal', WORTH.found));
      return;
    }
    if (collector === player) {
      if (onPlanet) stop.post += WORTH.post * (1 + 0.05 * held);
      return;
    }
    if (held === 0 || shipOf(table, collector).site !== stop.place) return;
    if (!onPlanet && !this.givesAnywhere) return;
    const price = rule['trade-shields'](table, player);
    let [given, shields] = [table.state.now.intelGiven, ship.shields];
    for (const card of pile(table, almanac.hand)) {
      if (!almanac.counts(card, index) || table.scenario.program.card(card).deck !== 'coordinates') continue;
      const cost = given++ > 0 ? price : 0;
      if (cost > shields) return;
      const worth = WORTH.cardHome - WORTH.cardAway - (shieldsWorth(shields) - shieldsWorth(shields - cost));
      stop.tasks.push(task('give', card === colour ? worth : worth - 0.1, { card, to: collector }));
      shields -= cost;
    }
  }

  private flag(stop: Stop, planet: string): void {
    const { table, player } = this;
    if (table.state.now.flagRaised || (table.state.rulers[planet] ?? player) !== player) return;
    if (spareFlags(table, player) === 0) return;
    const retakes = planet === player && controllerOf(table, player) !== undefined;
    const first = !flagsOn(table, planet)[player];
    stop.tasks.push(task('raise-flag', flagWorth(table) * (retakes ? 2 : first ? 1.1 : 1)));
  }
}

function restWorthAt(table: SpaceTable, { restWorth }: Almanac, place: Place): number {
  let total = restWorth.get(tileAt(table, place)) ?? 0;
  const { tokens } = table.state;
  for (const id in tokens) {
    if (tokens[id]?.includes(place)) total += restWorth.get(table.scenario.program.tokens.get(id) as Piece) ?? 0;
  }
  return total;
}
