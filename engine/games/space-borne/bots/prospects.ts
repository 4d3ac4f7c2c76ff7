// What each aim of one flick is worth, by the spread of its outcomes.
import { range } from '../../../core/data';
import { secondsLeft } from '../flight/fuel';
import { distance, indexOf, type Place } from '../galaxy/hex';
import { entry, isFullGame, rule, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { type Chart, NO_AIM, SHORTLIST } from './chart';
import type { Flight } from './ground';
import { landmarksOf } from './landmarks';
import { flicksIn } from './lane';
import { firstOf, SURE, secondOf } from './sprays';
import { bonusWorth, damageHarm, reconsLeft } from './stocks';
import { battleWorth } from './stops';
import { WORTH } from './weights';

function secondsAfter(table: SpaceTable, player: string): number {
  const { reserve, reserveOpen, actions } = shipOf(table, player);
  const opens =
    !reserveOpen && rule['battle-reserve'](table, player) && actions >= rule['board-reserve-actions'](table, player);
  return secondsLeft(table, player) - rule['flick-seconds'](table, player) + (opens ? reserve : 0);
}

/** A battle is fought on the fuel that the flick leaves. */
function withBattles(table: SpaceTable, almanac: Almanac, { ground }: Flight): Float32Array {
  const { battleGround, player } = almanac;
  const battle = Math.min(0, battleWorth(table, almanac, secondsAfter(table, player)));
  if (battle === 0) return ground;
  battleGround.set(ground);
  for (const base of table.state.bases) (battleGround[indexOf(base)] as number) += battle;
  return battleGround;
}

/** The way down a shortlist ends at the first aim that meets less harm than this. */
const HARMLESS = 0.3;

/** The aims from where a ship lies, weighed with its fuel, its shields and what is on the board. */
export class Prospects {
  private readonly chart: Chart;
  private readonly from: number;
  private readonly to: number;
  /** By tile, the flicks or drifts that are left from there. */
  private readonly ways: Float32Array;
  private readonly open: boolean[];
  private readonly ground: Float32Array;
  /** What each flick or drift costs; and what more, once it eats into the flicks that the tank should have to spare. */
  private readonly pace: number;
  private readonly fear: number;
  private readonly margin: number;
  private readonly strikeReach: number;
  private readonly strike: number;
  private readonly reconReach: number;
  private readonly recon: number;
  private readonly bonusReach: number;
  private readonly bonus: number;
  private readonly landing: number;
  private readonly edge: number;
  private readonly hole: number;
  /** The best aim so far, and its worth. */
  private leader = NO_AIM;
  private most = Number.NEGATIVE_INFINITY;
  /** What the ground and a strike took off the aim that was weighed last. A pair from `worth` would be garbage. */
  private harm = Number.NaN;

  constructor(table: SpaceTable, almanac: Almanac, flight: Flight, drifting: boolean) {
    const { player } = almanac;
    const ship = shipOf(table, player);
    const chart = almanac.chart(table);
    const full = isFullGame(table);
    const left = drifting ? 99 : flicksIn(table, player, secondsLeft(table, player)) - 1;
    this.from = indexOf(ship.at);
    this.to = indexOf(flight.to);
    this.chart = chart;
    this.ways = drifting ? chart.walk(this.to) : chart.route(this.to).flicks;
    this.open = landmarksOf(table).open;
    // A ship adrift is of no use until it has fuel, so it presses on through most hazards.
    this.pace = drifting ? WORTH.stranded : full ? WORTH.flick : WORTH.action;
    this.fear = (WORTH.stranded / (2 * WORTH.spareFlicks)) * (ship.reserve > 0 && !ship.reserveOpen ? 0.5 : 1);
    this.margin = WORTH.spareFlicks - left;
    this.strikeReach = rule['strike-distance'](table, player);
    this.strike = damageHarm(ship, entry(rule['strike-damage'](table, player), ship.strikes)) + 0.05;
    this.recon = full && flight.recon !== 0 && reconsLeft(table, player) > 0 ? flight.recon : 0;
    this.reconReach = this.recon === 0 ? 99 : rule['recon-distance'](table, player);
    this.bonusReach = rule['bonus-distance'](table, player);
    const held = table.state.piles[almanac.bonus]?.length ?? 0;
    this.bonus = full ? 0.5 * (bonusWorth(held + 1) - bonusWorth(held)) : 0;
    this.ground = left < 4 && table.state.bases.length > 0 ? withBattles(table, almanac, flight) : flight.ground;
    this.hole = flight.hole;
    const waived = distance(ship.at, flight.to) > this.strikeReach || rule['landing-waives-strike'](table, player);
    this.landing = waived ? 0 : -this.strike;
    // With little fuel left, a recovery is likely to fail.
    this.edge = flight.edge * (left < 3 && full ? 3 : 1);
  }

  /** Every aim that there is. */
  aims(): number[] {
    const { firstAim } = this.chart.sprays;
    const first = firstAim[this.from] as number;
    return range((firstAim[this.from + 1] as number) - first).map((aim) => first + aim);
  }

  /** Those on the chart's shortlists. */
  likelyAims(): number[] {
    const aims: number[] = [];
    for (const reach of this.recon > 0 ? [0, Math.max(1, this.reconReach)] : [0]) {
      const list = this.chart.shortlist(this.from, this.to, reach);
      for (let rank = 0; rank < SHORTLIST; rank++) {
        const aim = list[this.from * SHORTLIST + rank] as number;
        if (aim !== NO_AIM && !aims.includes(aim)) aims.push(aim);
      }
    }
    return aims;
  }

  placeOf(aim: number): Place {
    return this.chart.places[this.chart.sprays.targets[aim] as number] as Place;
  }

  /** The best of the aims that the chart would choose on an empty galaxy. */
  likeliest(): number {
    this.goDown(0);
    if (this.recon > 0) this.goDown(Math.max(1, this.reconReach));
    return this.leader;
  }

  private goDown(reconReach: number): void {
    const list = this.chart.shortlist(this.from, this.to, reconReach);
    const { targets } = this.chart.sprays;
    for (let rank = 0; rank < SHORTLIST; rank++) {
      const aim = list[this.from * SHORTLIST + rank] as number;
      if (aim === NO_AIM) break;
      if (reconReach > 0 && !this.open[targets[aim] as number]) continue;
      const worth = this.worth(aim);
      if (worth > this.most) {
        this.leader = aim;
        this.most = worth;
      }
      if (this.harm < HARMLESS) break;
    }
  }

  worth(aim: number): number {
    const { to, ways, open, ground, pace, fear, margin, strikeReach, reconReach, bonusReach } = this;
    const { falls, firstRest, spots, chances } = this.chart.sprays;
    const fall = falls[aim] as number;
    const end = firstRest[aim + 1] as number;
    let worth = 0;
    let harm = 0;
    if (fall !== 0) {
      const way = ways[this.from] as number;
      const stay = (ground[this.from] as number) - pace * way - fear * Math.max(0, way + margin);
      worth = firstOf(fall) * (stay - this.edge) + secondOf(fall) * (stay - this.hole);
    }
    for (let rest = firstRest[aim] as number; rest < end; rest++) {
      const spot = spots[rest] as number;
      const chance = chances[rest] as number;
      const tile = firstOf(spot);
      const away = secondOf(spot);
      const way = ways[tile] as number;
      const hurt = (away <= strikeReach ? this.strike : 0) - (ground[tile] as number);
      const anywhere = -hurt - pace * way - (way + margin > 0 ? fear * (way + margin) : 0);
      worth += firstOf(chance) * anywhere;
      if (tile === to) worth += secondOf(chance) * (this.landing - anywhere);
      else {
        harm += firstOf(chance) * hurt;
        if (away >= reconReach && open[tile]) worth += secondOf(chance) * this.recon;
        if (away >= bonusReach && open[tile]) worth += secondOf(chance) * this.bonus;
      }
    }
    this.harm = harm / SURE;
    return worth / SURE;
  }
}
