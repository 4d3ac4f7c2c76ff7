// What things cost and what Customs will do, for the rules, the bot and the board alike. Nothing here changes the table.
import { range } from '../../core/data';
import type { Refusal } from '../../core/game';
import { titled } from '../../core/words';
import { portOf } from './board';
import type { Part } from './content';
import { goodNamed, plainOf, systemsTotal, unitsOf } from './ship';
import { lookUp, type Planet, rule, type SmugglersTable, shipOf, type Verdict } from './state';

export type Deal = 'buy' | 'sell';

export function isIllegal(table: SmugglersTable, planet: Planet, good: string): boolean {
  return planet.illegal.includes(good) || planet.illegal.includes(plainOf(table, good));
}

/** The price of one unit for a Demand roll. The cargo of a run has one price, whatever is rolled. */
export function unitPrice(
  table: SmugglersTable,
  player: string,
  planet: Planet,
  deal: Deal,
  good: string,
  demand: number,
): number {
  const { price = 0, run } = goodNamed(table, good);
  if (run) return rule(table, 'run-price', player);
  const offered = Math.floor(
    (price * lookUp(rule(table, deal === 'buy' ? 'demand-buy' : 'demand-sell', player), demand)) / 100,
  );
  if (deal === 'buy') return Math.max(0, offered + rule(table, 'buy-markup', player));
  const share = isIllegal(table, planet, good) ? rule(table, 'illegal-sale', player) : 100;
  return Math.max(0, Math.floor((offered * share) / 100) + rule(table, 'sale-bonus', player));
}

export function facesOf(table: SmugglersTable, player: string): number[] {
  return range(rule(table, 'die-sides', player)).map((face) => face + 1);
}

/** The price of one unit for each face of the Demand die. */
export function pricesAt(table: SmugglersTable, player: string, planet: Planet, deal: Deal, good: string): number[] {
  return facesOf(table, player).map((face) => unitPrice(table, player, planet, deal, good, face));
}

export function availabilityModifier(table: SmugglersTable, player: string, planet: Planet): number {
  return portOf(table, planet).availability + rule(table, 'availability-bonus', player);
}

/** The price of one point, unless the planet does not sell it. */
export function upgradeCost(table: SmugglersTable, player: string, planet: Planet, part: Part): number | undefined {
  const price = portOf(table, planet).upgrades[part];
  if (price === undefined || (part === 'hull' && !rule(table, 'hull-repairs', player))) return undefined;
  return Math.max(0, price + rule(table, 'upgrade-markup', player));
}

export function whyNoUpgrade(table: SmugglersTable, player: string, planet: Planet, part: Part): Refusal | undefined {
  const ship = shipOf(table, player);
  const cost = upgradeCost(table, player, planet, part);
  if (cost === undefined) return { why: `${planet.name} does not sell ${titled(part)}.`, rule: 'SG-PLANET-7' };
  if (part === 'hull') {
    if (ship.hull >= rule(table, 'max-hull', player)) return { why: 'The Hull is whole.', rule: 'SG-RULING-8' };
  } else if (ship[part] >= rule(table, 'system-limit', player)) {
    return { why: `No system may exceed ${rule(table, 'system-limit', player)}.`, rule: 'SG-PLANET-8' };
  } else if (systemsTotal(ship) >= rule(table, 'system-total-limit', player)) {
    return { why: `Systems may total at most ${rule(table, 'system-total-limit', player)}.`, rule: 'SG-PLANET-9' };
  }
  return cost > ship.credits
    ? { why: `It costs ${cost}, and you have ${ship.credits}.`, rule: 'SG-PLANET-7' }
    : undefined;
}

/** The cargo of a run that this planet would take from the ship now (SG-RULING-11). */
export function deliverable(table: SmugglersTable, player: string, planet: Planet): string | undefined {
  const ship = shipOf(table, player);
  if (ship.run === 0) return undefined;
  const enough = (good: string): boolean => unitsOf(ship, good) >= rule(table, 'run-size', player);
  return ship.cargo.find((good) => goodNamed(table, good).run?.to === planet.id && enough(good));
}

/** The rule that would force a Customs roll at a planet. One roll covers every reason (SG-RULING-15). */
export function customsReason(table: SmugglersTable, player: string, planet: Planet): string | undefined {
  const { cargo, bounty } = shipOf(table, player);
  if (deliverable(table, player, planet)) return 'SG-WIN-3';
  if (cargo.some((good) => isIllegal(table, planet, good))) return 'SG-PLANET-2';
  return bounty > 0 && rule(table, 'bounty-forces-customs', player) ? 'SG-BOUNTY-1' : undefined;
}

export function customsModifier(table: SmugglersTable, player: string, planet: Planet): number {
  return portOf(table, planet).customs + rule(table, 'customs-bonus', player);
}

/** The verdict for each face of the Customs die. */
export function verdictsAt(table: SmugglersTable, player: string, planet: Planet): Verdict[] {
  const [lines, modifier] = [rule(table, 'customs-table', player), customsModifier(table, player, planet)];
  return facesOf(table, player).map((face) => table.scenario.verdicts.get(lookUp(lines, face + modifier)) as Verdict);
}

export function verdictFor(table: SmugglersTable, player: string, planet: Planet, face: number): Verdict {
  return lookUp(verdictsAt(table, player, planet), face);
}

/** The chance that at least one of so many Customs dice passes. */
export function customsOdds(table: SmugglersTable, player: string, planet: Planet, dice: number = 1): number {
  const verdicts = verdictsAt(table, player, planet);
  const failing = verdicts.filter(({ passes }) => !passes).length / verdicts.length;
  return 1 - range(dice).reduce((all) => all * failing, 1);
}
