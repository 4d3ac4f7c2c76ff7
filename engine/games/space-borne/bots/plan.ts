// The rest of a turn: actions here, then up to two flights with actions after each. The best outing gives the next step.

import { clamp, takeOut } from '../../../core/data';
import type { Piece } from '../../../effects/program';
import { inFlight } from '../flight/flight';
import { cannotOpenReserve, secondsLeft } from '../flight/fuel';
import type { Place } from '../galaxy/hex';
import { rule, type SpaceTable } from '../state';
import type { Almanac } from './almanac';
import type { Chart } from './chart';
import { drawWorth } from './intel';
import { flicksIn } from './lane';
import type { Lure } from './lures';
import { patrolsFor } from './patrols';
import { actsAfterFlight, flagWorth, reconsLeft, shieldsWorth, shortage, shortageAway, weaponsWorth } from './stocks';
import { type Stop, Survey, type Task, task } from './stops';
import { Threats } from './threats';
import { WORTH } from './weights';

/** A flight to make. */
export interface Errand {
  to: Place;
  /** What a recon on the way is worth. */
  recon: number;
  /** The best thing that it will have an action for there, or `wait`. */
  purpose?: Task;
  /** What the plan's trials made of the pieces that did no harm on the sample table. */
  visits?: Map<Piece, number>;
}

/** Actions to take here, and then a flight. With neither, the turn is done. */
export interface Step {
  tasks: Task[];
  errand?: Errand;
}

/** About the share of tries for a recon that make one. */
const RECON_CHANCE = 0.4;
const MOST_ACTIONS = 12;
const WAIT = task('wait', 0);
/** The worths of an outing's best actions, best first. */
const top = new Float64Array(MOST_ACTIONS + 1);
/** The same for those that every outing has: patrols, and what can be done here. */
const topHere = new Float64Array(MOST_ACTIONS + 1);

class Planner {
  private readonly threats: Threats;
  private readonly survey: Survey;
  private readonly chart: Chart;
  private readonly flying: boolean;
  private readonly inFlight: boolean;
  private readonly flicks: number;
  private readonly tank: number;
  private readonly reserve: number;
  private readonly reserveActions: number | undefined;
  private readonly patrols: Task[];
  private readonly repair: Task;
  private readonly reload: Task;
  private readonly recon: number;
  private readonly recons: number;
  private readonly refuelsFree: boolean;
  // Of the outing last weighed.
  private room = 0;
  private fuelFirst?: 'refuel' | 'open-reserve';
  private refuelLast = 0;

  constructor(
    private readonly table: SpaceTable,
    private readonly almanac: Almanac,
    scouting: boolean,
    lures: Map<Place, Lure> | undefined,
  ) {
    const { player } = almanac;
    this.threats = new Threats(table);
    this.survey = new Survey(table, almanac, this.threats, lures);
    const { ship, searches } = this.survey;
    const { shields, weapons } = ship;
    this.chart = almanac.chart(table);
    this.flying = table.state.now.flying;
    this.flicks = flicksIn(table, player, secondsLeft(table, player));
    this.tank = flicksIn(table, player, rule.fuel(table, player));
    this.reserve = ship.reserveOpen ? 0 : flicksIn(table, player, ship.reserve);
    const opens = this.flicks === 0 && !cannotOpenReserve(table, player);
    this.reserveActions = opens ? rule['reserve-actions'](table, player) : undefined;
    const repaired = Math.min(rule.shields(table, player), shields + rule['repair-amount'](table, player));
    const reloaded = Math.min(rule.weapons(table, player), weapons + rule['reload-amount'](table, player));
    this.repair = task('repair', shieldsWorth(repaired) - shieldsWorth(shields));
    this.reload = task('reload', weaponsWorth(reloaded) - weaponsWorth(weapons));
    this.refuelsFree = rule['end-turn-refuel'](table, player);
    this.recons = reconsLeft(table, player);
    this.recon = scouting && this.recons > 0 ? drawWorth(table, player, almanac, searches) + 0.3 * flagWorth(table) : 0;
    this.inFlight = inFlight(table, player);
    this.room = Math.min(ship.actions, MOST_ACTIONS);
    for (let at = 0; at <= this.room; at++) top[at] = 0;
    this.patrols = patrolsFor(table, almanac, this.threats, WORTH.flick);
    this.offerAll(this.patrols);
    this.offerAll(this.survey.here.tasks);
    for (let at = 0; at < this.room; at++) topHere[at] = top[at] as number;
  }

  private offer(worth: number): void {
    if (worth <= 0) return;
    let at = this.room;
    for (; at > 0 && (top[at - 1] as number) < worth; at--) top[at] = top[at - 1] as number;
    top[at] = worth;
  }

  private offerAll(tasks: readonly Task[]): void {
    for (let at = 0; at < tasks.length; at++) this.offer((tasks[at] as Task).worth);
  }

  private way(from: Stop, to: Stop): number {
    return this.chart.route(to.index)[from.index] as number;
  }

  private weigh(first?: Stop, second?: Stop): number {
    const { here, ship } = this.survey;
    const { almanac } = this;
    const { caution } = almanac;
    const spare = WORTH.spareFlicks * caution;
    const last = second ?? first ?? here;
    let { actions } = ship;
    let { flicks, reserve } = this;
    let total = 0;
    this.fuelFirst = undefined;
    if (first) {
      const way = this.way(here, first);
      const wanted = this.recon > 0 ? this.recons / RECON_CHANCE : 0;
      const further = second ? this.way(first, second) : 0;
      const onward = first.refuels ? 0 : further;
      actions -= (this.flying ? 0 : 1) + (second ? 1 : 0);
      if (here.refuels && actions > 0 && flicks < Math.min(this.tank, way + onward + wanted + spare - caution)) {
        this.fuelFirst = 'refuel';
        actions -= 1;
        flicks = this.tank;
      } else if (flicks === 0) {
        if (this.reserveActions === undefined) return Number.NEGATIVE_INFINITY;
        this.fuelFirst = 'open-reserve';
        actions -= this.reserveActions;
        flicks = reserve;
        reserve = 0;
      }
      const scouting = clamp(flicks - way - onward - spare + 2 * caution, 0, wanted);
      const spent = way + Math.max(0, scouting - 1);
      total += first.arrival + scouting * RECON_CHANCE * this.recon - WORTH.flick * spent;
      total -= shortage(almanac, flicks - way) * (reserve > 0 ? 0.5 : 1);
      flicks -= spent;
      if (second) {
        if (first.refuels && flicks < further + spare) {
          actions -= 1;
          flicks = this.tank;
        }
        total += second.arrival - WORTH.flick * further - shortage(almanac, flicks - further) * (reserve > 0 ? 0.5 : 1);
        flicks -= further;
      }
      if (actions < 0) return Number.NEGATIVE_INFINITY;
    } else if (this.inFlight) {
      total -= WORTH.flick * flicks;
      flicks = 0;
    }
    flicks = Math.max(0, flicks);

    this.room = Math.min(actions, MOST_ACTIONS);
    for (let at = 0; at < this.room; at++) top[at] = topHere[at] as number;
    if (first && first.place !== here.place) this.offerAll(first.tasks);
    if (second && second.place !== here.place) this.offerAll(second.tasks);
    // A ship that lies beside a picture can do more there once it has landed.
    if (last !== here && last.place === here.place && last.tasks.length > here.tasks.length) {
      this.offerAll(last.tasks.slice(here.tasks.length));
    }
    if (here.repairs || first?.repairs || second?.repairs) this.offer(this.repair.worth);
    if (here.reloads || first?.reloads || second?.reloads) this.offer(this.reload.worth);
    this.refuelLast = last.refuels ? WORTH.flick * (this.tank - flicks + (reserve > 0 ? 0 : 3)) : 0;
    if (this.refuelsFree) {
      total += this.refuelLast;
      this.refuelLast = 0;
    }
    this.offer(this.refuelLast);
    for (let at = 0; at < this.room; at++) total += top[at] as number;
    if (!last.refuels)
      total -= shortageAway(almanac, flicks + 0.5 * reserve) + WORTH.flick * (this.tank - flicks) * 0.5;
    return total + last.post;
  }

  next(): Step {
    const { here, stops, pump, ship } = this.survey;
    const actsThere = actsAfterFlight(this.table, this.almanac.player);
    let post: Stop | undefined;
    for (const stop of stops) if (pull(stop) > (post ? pull(post) : 0)) post = stop;
    let best = this.weigh();
    let first: Stop | undefined;
    let second: Stop | undefined;
    for (const stop of stops) {
      if (stop.place === ship.site && this.recon <= 0) continue;
      const useful = stop.tasks.length > 0 || stop.arrival > 0;
      if (!useful && stop.post <= 0 && stop !== pump && stop.place !== here.place) continue;
      for (let end = 0; end < (useful && actsThere ? 3 : 1); end++) {
        const then = end === 1 ? post : end === 2 && !stop.refuels && pump !== post ? pump : undefined;
        if (end > 0 && (!then || then === stop)) continue;
        const worth = this.weigh(stop, then);
        if (worth <= best) continue;
        best = worth;
        first = stop;
        second = then;
      }
    }
    this.weigh(first, second);
    return this.stepOf(first, second);
  }

  /** Only a spare action goes to one that is worth less than a flick. */
  private patrolsOver(least: number): Task[] {
    return least > WORTH.flick ? this.patrols : patrolsFor(this.table, this.almanac, this.threats, least - 1e-9);
  }

  private stepOf(first?: Stop, second?: Stop): Step {
    const { here } = this.survey;
    const least = this.room > 0 ? Math.max(1e-6, top[this.room - 1] as number) : Number.POSITIVE_INFINITY;
    const all = here.tasks.slice();
    // What can also be done later waits, in case the flight takes more actions than it should.
    const later = second ?? first;
    if (here.repairs && !later?.repairs) all.push(this.repair);
    if (here.reloads && !later?.reloads) all.push(this.reload);
    if (!first) all.push(task('refuel', this.refuelLast), ...this.patrolsOver(least));
    const tasks: Task[] = [];
    for (let best = bestOf(all); best && best.worth >= least && tasks.length < this.room; best = bestOf(all)) {
      takeOut(all, best);
      if (best.name === 'patrol' && this.inFlight) return { tasks: tasks.length > 0 ? tasks : [task('stop', 0)] };
      if (best.arg === here.place && here.tasks[0]?.name === 'attack') continue;
      tasks.push(best);
      // A crystal on board changes where to go.
      if (best.name === 'find-crystal') return { tasks };
    }
    if (!first) return { tasks };
    const acts = this.room > tasks.length;
    if (this.fuelFirst) tasks.push(task(this.fuelFirst, 0));
    const purpose = (acts ? bestOf(first.tasks) : undefined) ?? (!second && first.waits ? WAIT : undefined);
    return { tasks, errand: { to: first.place, recon: this.recon, purpose, visits: this.survey.rests.visits } };
  }
}

/** How much a stop draws a ship as the end of its turn. */
function pull({ post, tasks }: Stop): number {
  for (let at = 0; at < tasks.length; at++) if ((tasks[at] as Task).name === 'deliver') return post + WORTH.delivered;
  return post;
}

function bestOf(tasks: readonly Task[]): Task | undefined {
  let best: Task | undefined;
  for (const each of tasks) if (!best || each.worth > best.worth) best = each;
  return best;
}

export function nextStep(
  table: SpaceTable,
  almanac: Almanac,
  scouting: boolean,
  lures: Map<Place, Lure> | undefined,
): Step {
  return new Planner(table, almanac, scouting, lures).next();
}
