// Every number in a rule. The values are in scenarios/smugglers/base.pack.yaml.

import { Flag, List, Named, OneOf, type Static, type TSchema, Whole } from '../../core/schema';
import { opening, shared } from '../../effects/settings';
import { PARTS } from './content';

/** The most that any part of a ship can be, whatever the settings. */
export const MOST_POINTS = 99;

type WholeSchema = ReturnType<typeof Whole>;

const few = (description: string, least: number = 0): WholeSchema => Whole(description, least, MOST_POINTS);
const bonus = (description: string): WholeSchema => Whole(description, -MOST_POINTS, MOST_POINTS);
const percent = (description: string): WholeSchema => Whole(description, 0, 10_000);
const shift = (description: string): WholeSchema => Whole(description, -10_000, 10_000);
const byRoll = <T extends TSchema>(entry: T, description: string): ReturnType<typeof List<T>> =>
  List(entry, `${description} A roll past either end takes that end.`, { minItems: 1, maxItems: 100 });

export const settings = {
  'die-sides': shared(Whole('The sides of every die in the rules.', 2, 100)),
  'starting-credits': opening(Whole('Credits at the start.')),
  'planet-slots': opening(shared(few('How many Planet cards are face up.'))),
  'round-limit': shared(Whole('The round after which the most credits win.', 1, 2000)),
  'turn-limit': shared(Whole('A game that no goal has ended is abandoned after this many turns.', 1, 10_000)),

  'new-lightspeed': few("A new ship's Lightspeed.", 1),
  'new-engines': few("A new ship's Engines."),
  'new-shields': few("A new ship's Shields."),
  'new-lasers': few("A new ship's Lasers."),
  'new-pods': few("A new ship's Pods."),
  'max-hull': few("A new ship's Hull, and the most that repairs bring it to.", 1),
  'system-limit': few('The most that upgrades bring one system to.'),
  'system-total-limit': Whole('The most that upgrades bring all five systems to.', 0, 5 * MOST_POINTS),
  'hull-repairs': Flag('Upgrading can repair Hull.'),

  'movement-bonus': bonus('Added to Lightspeed for the sectors that a ship may move.'),
  'engines-bonus': bonus('Added to Engines, outside the limits on upgrades.'),
  'shields-bonus': bonus('Added to Shields, outside the limits on upgrades.'),
  'lasers-bonus': bonus('Added to Lasers, outside the limits on upgrades.'),
  'pods-bonus': bonus('Added to Pods, outside the limits on upgrades.'),
  'customs-bonus': bonus('Added to the Customs die.'),
  'availability-bonus': bonus('Added to the Availability die.'),
  'buy-markup': shift('Added to the price of each unit that a player buys. Below 0 it is a discount.'),
  'sale-bonus': shift('Credits more for each unit that a player sells.'),
  'upgrade-markup': shift('Added to the price of each point of an upgrade. Below 0 it is a discount.'),

  'destiny-draws': Whole('Destiny cards drawn each turn.', 0, 10),
  'equipment-limit': few('The most Equipment that a player holds.'),

  'demand-buy': byRoll(percent('A share.'), 'By Demand roll, the percentage of the base price that a buyer pays.'),
  'demand-sell': byRoll(percent('A share.'), 'By Demand roll, the percentage of the base price that a seller gets.'),
  'illegal-sale': percent('The percentage of their price that illegal goods sell for.'),
  'customs-table': byRoll(Named('verdict', 'A verdict.'), 'By Customs roll, what happens.'),
  'sale-replaces-planet': Flag('A sale replaces the Planet card.'),

  'bounty-share': Whole("The percentage of a victim's Bounty that each Hull point earns.", 0, 100),
  'min-bounty': Whole('The smallest Bounty that a player may place.', 1),
  'bounty-forces-customs': Flag('A Bounty forces a Customs roll at every planet.'),
  'additional-damage-earns-bounty': Flag('Hull taken by Additional Damage earns Bounty.'),
  'loss-clears-bounty': Flag('A Bounty is forgotten when its ship is lost.'),

  proposals: Whole('The trades that each player may propose at one meeting.', 0, 20),
  'tie-winner': shared(OneOf(['reroll', 'attacker', 'defender'], 'Who wins a tied roll in combat.')),
  exchanges: shared(Whole('Exchanges of fire in one combat, while both ships last.', 1, 20)),
  'hit-damage': few("Hull that the loser of an exchange takes. The winner's cards modify it."),
  'shield-dice': Whole('Dice that a loser rolls against their Shields.', 1, 10),
  'loot-goods': few('The most goods that a winner takes.'),
  'additional-damage': few("Points that Additional Damage removes. The winner's cards modify it."),
  'damage-table': byRoll(OneOf(PARTS, 'A part.'), 'By Additional Damage roll, what is hit.'),
  'card-combat-ends-turn': Flag('Combat with a card ends the turn, unless the player flees.'),

  'anomaly-limit': Whole('Wormholes and slingshots that a ship may use in a turn, in all.', 0, 10),
  'nebula-stops': Flag('Entering a nebula ends movement.'),
  'nebula-shields': few('The most that Shields count as in a nebula.'),
  'slingshot-factor': Whole('A slingshot multiplies unspent movement by this.', 1, 10),
  'slingshot-risk': few('A slingshot loses the ship on this roll or less.'),

  'friend-risk': few('When a ship is lost, each Friend goes on this roll or less.'),
  'loss-credits': Whole('When a ship is lost, credits rise to this if lower.'),
  'loss-keeps-cargo': Flag('A new ship keeps the plain goods of the lost one.'),
  'tow-lightspeed': few('The Lightspeed that a stranded ship is given.', 1),
  'tow-fee': Whole('What a stranded ship pays.'),
  'tow-floor': Whole('The fee never takes credits under this.'),

  'run-price': Whole('The price of each unit of Brix Weapons.'),
  'run-size': few('The units that start a run, and that must be delivered.', 1),
  'run-turns': few('The turns after the purchase in which a run must be delivered.', 1),
  'missed-turns-count': Flag('A turn missed in a wormhole counts against a run.'),
  'run-retries': Flag('A run that fails at Customs may be tried again while time remains.'),
  'bribe-price': Whole('The price of an extra Customs die.', 1),
  'bribes-anywhere': Flag('Customs dice can be bought at any planet.'),
} satisfies Record<string, TSchema>;

export type Settings = { [Name in keyof typeof settings]: Static<(typeof settings)[Name]> };

/** The setting that a designer would change to alter each rule. The log links to where it is written. */
export const ruleSettings: Record<string, keyof Settings> = {
  'SG-SETUP-3': 'starting-credits',
  'SG-SETUP-4': 'planet-slots',
  'SG-TURN-1': 'destiny-draws',
  'SG-TURN-5': 'equipment-limit',
  'SG-TURN-6': 'card-combat-ends-turn',
  'SG-PLANET-2': 'customs-table',
  'SG-PLANET-3': 'demand-buy',
  'SG-PLANET-6': 'sale-replaces-planet',
  'SG-PLANET-8': 'system-limit',
  'SG-PLANET-9': 'system-total-limit',
  'SG-BOUNTY-1': 'bounty-forces-customs',
  'SG-BOUNTY-2': 'bounty-share',
  'SG-BOUNTY-5': 'min-bounty',
  'SG-COMBAT-2': 'hit-damage',
  'SG-COMBAT-4': 'shield-dice',
  'SG-COMBAT-5': 'loot-goods',
  'SG-COMBAT-6': 'additional-damage',
  'SG-ANOMALY-1': 'anomaly-limit',
  'SG-ANOMALY-2': 'nebula-stops',
  'SG-ANOMALY-3': 'nebula-shields',
  'SG-ANOMALY-7': 'slingshot-factor',
  'SG-ANOMALY-8': 'slingshot-risk',
  'SG-LOST-3': 'friend-risk',
  'SG-LOST-4': 'loss-credits',
  'SG-LOST-5': 'tow-fee',
  'SG-LOST-6': 'tow-floor',
  'SG-WIN-1': 'run-price',
  'SG-WIN-2': 'run-size',
  'SG-WIN-3': 'run-turns',
  'SG-WIN-5': 'bribe-price',
  'SG-WIN-6': 'run-turns',
  'SG-RULING-2': 'round-limit',
  'SG-RULING-3': 'tie-winner',
  'SG-RULING-6': 'proposals',
  'SG-RULING-8': 'hull-repairs',
  'SG-RULING-9': 'loss-keeps-cargo',
  'SG-RULING-10': 'anomaly-limit',
  'SG-RULING-11': 'missed-turns-count',
  'SG-RULING-14': 'equipment-limit',
  'SG-RULING-15': 'run-retries',
  'SG-RULING-18': 'loss-clears-bounty',
};
