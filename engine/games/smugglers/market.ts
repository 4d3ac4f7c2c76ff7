// Buying and selling goods on a planet.
import { range } from '../../core/data';
import { count, idOf } from '../../core/fact-types';
import type { Decision, MoveRule, MoveRules, Refusal, Step, StepRules } from '../../core/game';
import { schedule, waiting } from '../../core/run';
import { Named, Whole } from '../../core/schema';
import { counted, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import type { Moment, Moments } from '../../effects/vocabulary';
import { planetNamed, planetUnder, replacePlanet } from './board';
import { endRun, LANDING, type Landing } from './customs';
import { die, show } from './dice';
import { availabilityModifier, type Deal, unitPrice } from './prices';
import { changeFunds, freePods, goodNamed, load, plainOf, unitsOf, unload } from './ship';
import { type Planet, report, rule, type SmugglersTable, shipOf } from './state';

/** More than any Pods hold. */
const ANY_NUMBER = 999;

/** A planet's terms, to be accepted for some number of units or refused. */
export interface Offer extends Step {
  kind: 'offer';
  player: string;
  planet: string;
  deal: Deal;
  good: string;
  /** The Availability roll. */
  available: number;
  /** For each unit. */
  price: number;
}

interface Trade extends Landing {
  good: string;
  amount: number;
  price: number;
}

export function offerOn(table: SmugglersTable): Offer | undefined {
  return waiting<Offer>(table, 'offer');
}

type Terms = Pick<Offer, 'player' | 'deal' | 'good' | 'available' | 'price'>;

/** The most units that can change hands on these terms. */
export function mostUnits(table: SmugglersTable, { player, deal, good, available, price }: Terms): number {
  const ship = shipOf(table, player);
  if (deal === 'sell') return Math.min(available, unitsOf(ship, good));
  return Math.min(available, freePods(table, player), price === 0 ? available : Math.floor(ship.credits / price));
}

/** The planet of a player who has landed. */
export function hostOf(table: SmugglersTable, player: string): Planet {
  return planetUnder(table, player) as Planet;
}

export function oneThingOnly({ state }: SmugglersTable): Refusal | undefined {
  return state.now.upgrading ? { why: "Upgrading is this turn's one thing here.", rule: 'SG-PLANET-1' } : undefined;
}

function rollTerms(
  table: SmugglersTable,
  player: string,
  deal: Deal,
  good: string,
): Pick<Offer, 'available' | 'price'> {
  const planet = hostOf(table, player);
  if (goodNamed(table, good).run)
    return { available: ANY_NUMBER, price: unitPrice(table, player, planet, deal, good, 1) };
  const [stock, modifier] = [die(table, 'availability', player), availabilityModifier(table, player, planet)];
  const available = Math.max(0, stock + modifier);
  const most = `up to ${counted(available, 'unit')}`;
  show(table, 'SG-PLANET-3', { purpose: 'availability', player, dice: [stock], modifier, result: most });
  const demand = die(table, 'demand', player);
  const price = unitPrice(table, player, planet, deal, good, demand);
  show(table, 'SG-PLANET-3', { purpose: 'demand', player, dice: [demand], result: `${price} credits each` });
  return { available, price };
}

function haggle(deal: Deal, description: string): MoveRule<SmugglersTable, string> {
  const listed = (table: SmugglersTable, player: string): string[] =>
    hostOf(table, player)[deal === 'buy' ? 'sells' : 'buys'];
  return {
    description,
    schema: Named('good', 'Which good.'),
    during: ['planet'],
    closed: oneThingOnly,
    offers: listed,
    refuse(table, player, good): Refusal | undefined {
      const { name } = goodNamed(table, good);
      if (!listed(table, player).includes(good)) {
        const verb = deal === 'buy' ? 'sell' : 'buy';
        return { why: `${hostOf(table, player).name} does not ${verb} ${name}.`, rule: 'SG-RULING-16' };
      }
      if (deal === 'buy')
        return freePods(table, player) > 0 ? undefined : { why: 'The Pods are full.', rule: 'SG-PLANET-5' };
      return unitsOf(shipOf(table, player), good) > 0
        ? undefined
        : { why: `No ${name} is aboard.`, rule: 'SG-RULING-16' };
    },
    label: (table, _, good) => `${titled(deal)} ${good === undefined ? 'goods' : goodNamed(table, good).name}`,
    apply(table, player, good): void {
      // The turn ends whether or not the offer is taken (SG-PLANET-4).
      table.state.now.over = true;
      report(table, 'haggle', 'SG-PLANET-1', player, () => `asks to ${deal} ${goodNamed(table, good).name}.`);
      const { available, price } = rollTerms(table, player, deal, good);
      schedule<Offer>(table, { kind: 'offer', player, planet: hostOf(table, player).id, deal, good, available, price });
    },
  };
}

const accept: MoveRule<SmugglersTable, number> = {
  description: "Takes a planet's offer for so many units. `decline` refuses it.",
  schema: Whole('How many units.', 0, ANY_NUMBER),
  during: ['offer'],
  offers: (table) => range(mostUnits(table, offerOn(table) as Offer)).map((fewer) => fewer + 1),
  refuse(table, player, units): Refusal | undefined {
    const offer = offerOn(table) as Offer;
    if (units < 1) return { why: 'A trade is for 1 unit or more. Decline instead.', rule: 'SG-RULING-16' };
    if (units <= mostUnits(table, offer)) return undefined;
    if (units > offer.available) return { why: `Availability is ${offer.available}.`, rule: 'SG-PLANET-3' };
    if (offer.deal === 'sell') return { why: 'That is more than is aboard.', rule: 'SG-PLANET-3' };
    return units > freePods(table, player)
      ? { why: `The Pods have room for ${freePods(table, player)}.`, rule: 'SG-PLANET-5' }
      : {
          why: `That costs ${units * offer.price}, and you have ${shipOf(table, player).credits}.`,
          rule: 'SG-PLANET-3',
        };
  },
  label(table, _, units = 1): string {
    const { deal, price } = offerOn(table) as Offer;
    return `${titled(deal)} ${units} for ${units * price}`;
  },
  apply(table, player, amount): void {
    const { deal, planet, good, price } = table.state.stack.pop() as Offer;
    happen<Trade>(table, deal, { player, at: shipOf(table, player).at, planet, good, amount, price });
  },
};

export const marketMoves: MoveRules<SmugglersTable> = {
  buy: haggle('buy', 'Asks a planet for its terms on a good that it sells. The turn ends with the offer.'),
  sell: haggle('sell', 'Asks a planet for its terms on a good that it buys. The turn ends with the offer.'),
  accept,
};

export const marketSteps: StepRules<SmugglersTable, Offer> = {
  offer: {
    decision: (table, offer): Decision => ({
      id: 'offer',
      players: [offer.player],
      rule: 'SG-PLANET-4',
      decline: 'Refuse the offer',
      prompt(): string {
        const { planet, deal, good, available, price } = offer;
        const { name, run } = goodNamed(table, good);
        const terms = `${run ? 'any number of' : `up to ${available}`} ${name} at ${price} each`;
        return `${planetNamed(table, planet).name} will ${deal === 'buy' ? 'sell' : 'buy'} ${terms}.`;
      },
    }),
    answer: (table, { player }) => report(table, 'refuse', 'SG-PLANET-4', player, () => 'refuses the offer.'),
  },
};

function bought(table: SmugglersTable, { player, good, amount, price }: Trade): void {
  const ship = shipOf(table, player);
  // An interrupt may have changed the terms.
  const units = mostUnits(table, { player, deal: 'buy', good, available: amount, price });
  const { name, run } = goodNamed(table, good);
  const starts = run !== undefined && units >= rule(table, 'run-size', player);
  ship.credits -= units * price;
  table.witness?.used('good', good, false, player);
  const paid = (): string =>
    `buys ${units} ${name} for ${units * price}${run && !starts ? ', too few for a run' : ''}.`;
  report(table, 'buy', run ? (starts ? 'SG-WIN-1' : 'SG-RULING-12') : 'SG-PLANET-3', player, paid);
  if (starts) endRun(table, player, 'SG-WIN-2');
  load(ship, starts ? good : plainOf(table, good), units);
  if (!starts) return;
  ship.run = rule(table, 'run-turns', player);
  table.state.now.clockStopped = true;
  const goal = planetNamed(table, run.to).name;
  report(table, 'run', 'SG-WIN-2', player, () => `starts a run, with ${counted(ship.run, 'turn')} to reach ${goal}.`);
}

function sold(table: SmugglersTable, sale: Trade): void {
  const { player, good, amount, price } = sale;
  const ship = shipOf(table, player);
  const units = Math.min(amount, unitsOf(ship, good));
  unload(ship, good, units);
  const earned = changeFunds(ship, 'credits', units * price);
  report(table, 'sell', 'SG-PLANET-3', player, () => `sells ${units} ${goodNamed(table, good).name} for ${earned}.`);
  sale.amount = units;
}

/** It waits until the planet's own abilities have heard of the sale. */
function moveOn(table: SmugglersTable, { player, planet, amount }: Trade): void {
  if (amount > 0 && rule(table, 'sale-replaces-planet', player)) replacePlanet(table, planetNamed(table, planet));
}

function trade(deal: Deal, apply: (table: SmugglersTable, data: Trade) => void): Moment<SmugglersTable, Trade> {
  return {
    description: `A player ${deal}s goods on a planet. \`price\` is for each unit.`,
    data: { ...LANDING, good: idOf('good'), amount: count(), price: count() },
    reads: (table, { player, amount, good }) => `${titled(player)} ${deal}s ${amount} ${goodNamed(table, good).name}.`,
    apply,
  };
}

export const marketMoments: Moments<SmugglersTable> = {
  buy: trade('buy', bought),
  sell: { ...trade('sell', sold), after: moveOn },
};
