// What each planet in play offers a trader.
import { planetsInPlay, planetUnder } from '../board';
import { availabilityModifier, customsReason, facesOf, isIllegal, pricesAt, verdictFor } from '../prices';
import { freePods, goodNamed, unitsOf } from '../ship';
import { type SmugglersTable, shipOf } from '../state';
import { cruiseOf } from './course';
import type { Sited } from './runs';
import { mean, type Penalty, stepsBetween, studyOf } from './study';
import { goodWorth, roundsLeft, wantedCost } from './worth';

/** A planet, and the table as it would be with the ship there, where the planet's abilities hold. */
export interface Market {
  planet: Sited;
  there: SmugglersTable;
}

export function marketsFor(table: SmugglersTable, player: string): Market[] {
  const special = planetUnder(table, player)?.abilities.length;
  return planetsInPlay(table).map((planet) => {
    if (!special && planet.abilities.length === 0) return { planet, there: table };
    const ships = { ...table.state.ships, [player]: { ...shipOf(table, player), at: planet.at } };
    return { planet, there: { ...table, state: { ...table.state, ships } } };
  });
}

/** The chance of getting through Customs, and the average loss to its verdicts. */
export interface Passage {
  odds: number;
  loss: number;
}

export const FREE: Passage = { odds: 1, loss: 0 };

/** `contraband` is the worth of illegal goods that the ship would have bought by then. */
export function passageAt({ planet, there }: Market, player: string, contraband: number = 0): Passage {
  if (contraband === 0 && !customsReason(there, player, planet)) return FREE;
  const { cargo, credits, bounty } = shipOf(there, player);
  const { penalties } = studyOf(there.scenario);
  const faces = facesOf(there, player);
  let [atRisk, passes, loss] = [contraband, 0, 0];
  for (const good of cargo) if (isIllegal(there, planet, good)) atRisk += goodWorth(there, good);
  for (const face of faces) {
    const verdict = verdictFor(there, player, planet, face);
    const penalty = penalties.get(verdict) as Penalty;
    if (verdict.passes) passes++;
    loss += Math.min(credits, penalty.credits) + (penalty.confiscates ? atRisk : 0);
    if (penalty.bounty && bounty === 0) loss += wantedCost(there, player);
  }
  return { odds: passes / faces.length, loss: loss / faces.length };
}

/** How many of so many units Availability lets through, on average. */
function unitsTraded({ planet, there }: Market, player: string, wanted: number): number {
  const modifier = availabilityModifier(there, player, planet);
  return mean(facesOf(there, player).map((face) => Math.max(0, Math.min(wanted, face + modifier))));
}

export function usualPrice({ planet, there }: Market, player: string, deal: 'buy' | 'sell', good: string): number {
  return mean(pricesAt(there, player, planet, deal, good));
}

/** Goods aboard count at a little under their worth, since they are in the way of the next load. */
const EAGER = 0.7;

export function saleGain(market: Market, player: string, good: string): number {
  const held = unitsOf(shipOf(market.there, player), good);
  if (held === 0) return 0;
  const each = usualPrice(market, player, 'sell', good) - EAGER * goodWorth(market.there, good);
  return unitsTraded(market, player, held) * each;
}

export interface Haul {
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
    const { odds, loss } = passageAt(market, player, isIllegal(table, planet, good) ? units * price + 1 : 0);
    if (odds === 0) continue;
    const journey = Math.ceil(stepsBetween(table.scenario, from.planet.at, planet.at) / cruiseOf(table, player));
    // What Availability leaves unsold takes another stop.
    const sold = unitsTraded(market, player, units + held);
    const turns = Math.max(1, journey) + (1 / odds - 1) + (sold > 0 ? ((units + held) / sold - 1) / odds : Infinity);
    const profit = units * (usualPrice(market, player, 'sell', good) - price) - loss / odds;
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
  const price = usualPrice(from, player, 'buy', good);
  const affordable = price === 0 ? room : shipOf(there, player).credits / price;
  // A low roll on Demand may bring a unit within the means of a ship that is nearly broke.
  if (affordable < 0.7) return undefined;
  return haulOf(markets, from, player, { good, units: unitsTraded(from, player, Math.min(room, affordable)), price });
}
