// The places where a ship could usefully stop this turn, and what it could do at each.
import type { Move } from '../../../core/moves';
import { pile } from '../../../effects/piles';
import { controllerOf, flagsOn, spareFlags } from '../flags';
import { exists, tileAt } from '../galaxy';
import type { Place } from '../hex';
import { piratesOn } from '../pirates';
import { rule, type Ship, type SpaceTable, shipOf, type Tile } from '../state';
import type { Almanac } from './almanac';
import { indexOf } from './chart';
import { type Search, searchesOf } from './intel';
import { BODY, type Landmarks, landmarksOf } from './landmarks';
import { baseTarget, damageHarm, flagWorth, missionHarm, serves, shieldsWorth, weaponsWorth } from './stocks';
import type { Lure } from './study';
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
export function battleWorth(table: SpaceTable, { player, skill }: Almanac, seconds: number): number {
  const harm = missionHarm(table, player, skill, baseTarget(table, player), Math.max(0, seconds));
  return nextBaseHarm(table.state.bases.length - 1) + WORTH.bonusCard - harm;
}

export class Survey {
  readonly ship: Ship;
  readonly searches: Search[];
  /** Where the ship is, with only what it can do there as it lies. */
  readonly here: Stop;
  readonly stops: Stop[] = [];
  /** Best first. */
  readonly patrols: Task[] = [];
  private readonly player: string;
  private readonly marks: Landmarks;
  private readonly threats: Threats;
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
    this.searches = searchesOf(table, player, almanac, this.marks);
    this.threats = new Threats(table);
    this.sites = [rule(table, 'refuel-at', player), rule(table, 'repair-at', player), rule(table, 'reload-at', player)];
    const { at, site } = this.ship;
    const landed = site !== null && this.marks.ground[indexOf(site)] === BODY;
    this.here = this.stopAt(landed ? site : at, landed, piratesOn(table, at));
    for (const place of this.marks.bodies) this.add(place);
    for (let first = 0; first < pirates.length; first++) {
      const place = pirates[first] as Place;
      if (place === pirates[first - 1]) continue;
      this.addOther(place);
      this.guard(place, piratesOn(table, place));
    }
    for (const place of bases) this.addOther(place);
    for (const [piece, worth] of almanac.restWorth) {
      if (worth <= 0) continue;
      const places = piece.kind === 'token' ? tokens[piece.id] : this.marks.layout.byId.get(piece.id);
      for (const place of places ?? []) this.addOther(place as Place);
    }
    if (lures) for (const place of lures.keys()) this.addOther(place);
    if (this.patrols.length < this.ship.actions) {
      for (const place of this.marks.bodies) if (!pirates.includes(place)) this.guard(place, 0);
    }
  }

  private addOther(place: Place): void {
    if (this.marks.ground[indexOf(place)] !== BODY && !this.stops.some((stop) => stop.place === place)) this.add(place);
  }

  private add(place: Place): void {
    const { table, almanac, ship } = this;
    if (!exists(table, place)) return;
    const stop = this.stopAt(place, this.marks.ground[indexOf(place)] === BODY, piratesOn(table, place));
    const { type, color } = stop.tile;
    if (table.state.bases.includes(place)) {
      const tank = this.here.refuels ? rule(table, 'fuel', this.player) : ship.fuel;
      const blocks = type === 'planet' && this.searches.some(({ planet }) => planet === place);
      stop.arrival += battleWorth(table, almanac, tank - 20) + (blocks ? WORTH.base : 0);
    }
    if (type === 'planet' && color && table.state.dropped.includes(color)) stop.arrival += WORTH.delivered;
    // Resting again where the ship lies would only repeat what it has just had.
    if (place !== ship.at) stop.arrival += restWorthAt(table, almanac, place);
    stop.arrival += this.lures?.get(place)?.arrival ?? 0;
    this.stops.push(stop);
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
    for (const search of this.searches) this.gather(stop, search);
    if (tile.type === 'planet' && tile.color && table.scenario.variant === 'semi-coop') this.flag(stop, tile.color);
    return stop;
  }

  private attack(stop: Stop, pirates: number): void {
    const { table, ship, threats, player } = this;
    const amount = Math.min(pirates, ship.weapons);
    const bitten = damageHarm(ship, rule(table, 'pirate-damage', player));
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
    if (held >= rule(table, 'crystal-cards', player)) {
      if (onPlanet && !(this.here === undefined && table.state.bases.includes(planet))) {
        stop.tasks.push(task('find-crystal', WORTH.found));
      }
      return;
    }
    if (collector === player) {
      if (onPlanet) stop.post += WORTH.post * (1 + 0.05 * held);
      return;
    }
    if (held === 0 || shipOf(table, collector).site !== stop.place) return;
    if (!onPlanet && !rule(table, 'intel-anywhere', player)) return;
    const price = rule(table, 'trade-shields', player);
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

export function restWorthAt(table: SpaceTable, { restWorth }: Almanac, place: Place): number {
  let total = restWorth.get(tileAt(table, place)) ?? 0;
  for (const token of table.scenario.program.tokens.values()) {
    if (table.state.tokens[token.id]?.includes(place)) total += restWorth.get(token) ?? 0;
  }
  return total;
}
