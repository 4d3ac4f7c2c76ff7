// What each planet in play offers a trader.
import { mean } from '../../../core/data';
import { planetsInPlay, planetUnder } from '../board';
import { availabilityModifier, customsReason, type Deal, facesOf, isIllegal, pricesAt, verdictsAt } from '../prices';
import { freePods, goodNamed, unitsOf } from '../ship';
import { type SmugglersTable, shipOf } from '../state';
import { cruiseOf } from './course';
import { isAnswered, rewardFor } from './rewards';
import type { Sited } from './runs';
import { type Penalty, stepsBetween, studyOf } from './study';
import { goodWorth, idleCredits, roundsLeft, wantedCost } from './worth';

/** The chance of getting through Customs, and the average loss to its verdicts. */
interface Passage {
  odds: number;
  loss: number;
}

export const FREE: Passage = { odds: 1, loss: 0 };

/** A planet as one ship would find it now. Each figure is worked out once, since every haul to it asks again. */
export class Market {
  private readonly prices = { buy: new Map<string, number>(), sell: new Map<string, number>() };
  private readonly rewards = new Map<string, number>();
  private stock?: number[];
  /** `seized` is the chance of losing illegal goods, and `loss` leaves them out. */
  private customs?: Passage & { seized: number };

  /** `there` is the table with the ship on the planet, where the planet's abilities hold. */
  constructor(
    readonly planet: Sited,
    readonly there: SmugglersTable,
    private readonly player: string,
  ) {}

  usualPrice(deal: Deal, good: string): number {
    const price = this.prices[deal].get(good) ?? mean(pricesAt(this.there, this.player, this.planet, deal, good));
    this.prices[deal].set(good, price);
    return price;
  }

  /** What content adds to a deal here. */
  reward(deal: Deal, good: string, units: number): number {
    const { there, player, planet } = this;
    if (!isAnswered(there, player, deal)) return 0;
    const [amount, price] = [Math.max(1, Math.round(units)), Math.round(this.usualPrice(deal, good))];
    const key = `${deal} ${amount} ${good}`;
    const reward =
      this.rewards.get(key) ??
      rewardFor(there, player, deal, { at: planet.at, planet: planet.id, good, amount, price });
    this.rewards.set(key, reward);
    return reward;
  }

  /** How many of so many units Availability lets through, on average. */
  unitsTraded(wanted: number): number {
    const { there, player, planet } = this;
    if (!this.stock) {
      const modifier = availabilityModifier(there, player, planet);
      this.stock = facesOf(there, player).map((face) => Math.max(0, face + modifier));
    }
    let units = 0;
    for (const most of this.stock) units += Math.min(wanted, most);
    return units / this.stock.length;
  }

  /** `contraband` is the worth of illegal goods that the ship would have bought by then. */
  passage(contraband: number = 0): Passage {
    const { there, player, planet } = this;
    if (contraband === 0 && !customsReason(there, player, planet)) return FREE;
    this.customs ??= this.weighCustoms();
    let atRisk = contraband;
    for (const good of shipOf(there, player).cargo)
      if (isIllegal(there, planet, good)) atRisk += goodWorth(there, good);
    return { odds: this.customs.odds, loss: this.customs.loss + this.customs.seized * atRisk };
  }

  private weighCustoms(): Passage & { seized: number } {
    const { there, player, planet } = this;
    const { credits, bounty } = shipOf(there, player);
    const verdicts = verdictsAt(there, player, planet);
    let [passes, loss, seized] = [0, 0, 0];
    for (const verdict of verdicts) {
      const penalty = studyOf(there.scenario).penalties.get(verdict) as Penalty;
      if (verdict.passes) passes++;
      if (penalty.confiscates) seized++;
      loss += Math.min(credits, penalty.credits) + (penalty.bounty && bounty === 0 ? wantedCost(there, player) : 0);
    }
    if (idleCredits(there, player) > 0) loss = Math.max(0, loss);
    return { odds: passes / verdicts.length, loss: loss / verdicts.length, seized: seized / verdicts.length };
  }
}

export function marketsFor(table: SmugglersTable, player: string): Market[] {
  const special = planetUnder(table, player)?.abilities.length;
  return planetsInPlay(table).map((planet) => {
    if (!special && planet.abilities.length === 0) return new Market(planet, table, player);
    const ships = { ...table.state.ships, [player]: { ...shipOf(table, player), at: planet.at } };
    return new Market(planet, { ...table, state: { ...table.state, ships } }, player);
  });
}

/** Goods aboard count at a little under their worth, since they are in the way of the next load. */
const EAGER = 0.7;

export function saleGain(market: Market, player: string, good: string): number {
  const held = unitsOf(shipOf(market.there, player), good);
  const each = market.usualPrice('sell', good) - EAGER * goodWorth(market.there, good);
  const units = market.unitsTraded(held);
  return units * each + market.reward('sell', good, units);
}

interface Haul {
  profit: number;
  /** After the purchase, up to and including the sale. */
  turns: number;
  to: Sited;
}

/** The best place to take goods that are bought at this price. */
export function haulOf(
  markets: Market[],
  from: Market,
  player: string,
  { good, units, price }: { good: string; units: number; price: number },
): Haul | undefined {
  const { there: table } = from;
  const held = unitsOf(shipOf(table, player), good);
  let best: Haul | undefined;
  for (const market of markets) {
    const { planet } = market;
    if (!planet.buys.includes(good)) continue;
    const { odds, loss } = market.passage(isIllegal(table, planet, good) ? units * price + 1 : 0);
    if (odds === 0) continue;
    const journey = Math.ceil(stepsBetween(table.scenario, from.planet.at, planet.at) / cruiseOf(table, player));
    // What Availability leaves unsold takes another stop.
    const sold = market.unitsTraded(units + held);
    const turns = Math.max(1, journey) + (1 / odds - 1) + (sold > 0 ? ((units + held) / sold - 1) / odds : Infinity);
    const rewards = from.reward('buy', good, units) + market.reward('sell', good, sold);
    const profit = units * (market.usualPrice('sell', good) - price) + rewards - loss / odds;
    if (turns > roundsLeft(table) || profit <= 0) continue;
    if (!best || profit / (turns + 1) > best.profit / (best.turns + 1)) best = { profit, turns, to: planet };
  }
  return best;
}

/** The haul that asking a planet for its terms would probably lead to. */
export function likelyHaul(markets: Market[], from: Market, player: string, good: string): Haul | undefined {
  const { there } = from;
  const room = freePods(there, player);
  if (room === 0 || goodNamed(there, good).run) return undefined;
  const price = from.usualPrice('buy', good);
  const affordable = price === 0 ? room : shipOf(there, player).credits / price;
  // A low roll on Demand may bring a unit within the means of a ship that is nearly broke.
  if (affordable < 0.7) return undefined;
  return haulOf(markets, from, player, { good, units: from.unitsTraded(Math.min(room, affordable)), price });
}
