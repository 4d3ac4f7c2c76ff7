// Every number in a rule. The values are in scenarios/space-mercenaries/base.pack.yaml.

import { Flag, List, OneOf, type Static, type TSchema, Whole } from '../../core/schema';
import { opening, shared } from '../../effects/settings';
import { ACTION_TYPES } from './content';

export const MOST_SLOTS = 10;
export const MOST_DICE = 6;

const few = (description: string, least: number = 0): ReturnType<typeof Whole> => Whole(description, least, 99);

export const settings = {
  budget: opening(Whole('What a player may spend in the shop.', 0, 999)),
  'item-limit': opening(Whole('The most items that a player may buy.', 0, 30)),
  shields: opening(few('Shields at the start.', 1)),
  'grey-zone-players': { ...Whole('The fewest players who use the grey zone.', 2, 5), 'x-fixed': true },
  asteroids: opening(shared(few('Asteroids at the start, besides those for each player.'))),
  'asteroids-per-player': opening(shared(few('More asteroids at the start, for each player.'))),
  'asteroid-die-sides': opening(
    shared(few("Sides of the dice that place asteroids, or the board's longer side if more.", 2)),
  ),
  'mirrored-asteroids': opening(shared(Flag('A roll also places an asteroid with its two dice swapped.'))),

  'round-turns': shared(few('Turns from one roll of the energy dice to the next.', 1)),
  'energy-dice': Whole('Energy dice in a roll.', 1, MOST_DICE),
  'energy-die-sides': Whole('Sides of an energy die.', 2, 20),
  rerolls: Whole('Times that you may reroll any of your energy dice, straight after rolling.', 0, 9),
  'extra-energy': Whole("Added to each turn's energy.", -99, 99),
  'kept-energy': few('The most unused energy that carries over to the next turn.'),
  'overspend-shields': few('Shields lost for each point of energy overspent.'),

  slots: Whole('Slots in a program.', 1, MOST_SLOTS),
  'low-rank-first': shared(Flag('Within a slot, the lowest rank acts first. Otherwise the highest does.')),
  'type-order': shared(
    List(OneOf(ACTION_TYPES, 'A type of action.'), 'The order of equal ranks. Types left out tie for last.', {
      maxItems: ACTION_TYPES.length,
    }),
  ),
  'ask-every-tie': shared(Flag('The leader orders a tie even when every order has the same result.')),
  'leader-turns': shared(few('Turns until the next player leads.', 1)),

  'asteroid-damage': few('Damage for moving into an asteroid.'),
  'collision-damage': few('Damage to you when you move into a ship, or a ship into you.'),
  'edge-damage': few("Damage for moving into the board's edge."),
  'guards-stop-collisions': Flag('Your immunity covers collisions and tokens too.'),
  'guards-outlast-turn': Flag('Your immunity runs on from the last slot into the next turn.'),
  'shots-break-asteroids': Flag('An asteroid that stops your shot is destroyed.'),
  'shots-spare-own-tokens': Flag('Your attacks leave your own tokens alone.'),
  'touches-own-tokens': Flag('Your ship sets off your own tokens.'),
  'marks-replace': Flag('Marking an asteroid moves the mark that you have. Otherwise it fails.'),
  'node-limit': few('The most Energy Nodes that you may have on the board.'),
  'satellite-limit': few('The most Ionic Satellites that you may have on the board.'),
  'meteor-limit': few('The most Controlled Meteors that you may have on the board.'),

  'sudden-death-turn': shared(Whole('From this turn on, every ship loses shields as each turn ends.', 1, 1000)),
  'sudden-death-shields': few('The shields that you lose then.'),
  'turn-limit': shared(Whole('A game that outlasts this many turns is abandoned.', 1, 1000)),
} satisfies Record<string, TSchema>;

export type Settings = { [Name in keyof typeof settings]: Static<(typeof settings)[Name]> };

/** The setting that a designer would change to alter each rule. The log links to where it is written. */
export const ruleSettings: Record<string, keyof Settings> = {
  'SM-SETUP-2': 'budget',
  'SM-SETUP-3': 'budget',
  'SM-SETUP-4': 'item-limit',
  'SM-SETUP-5': 'budget',
  'SM-SETUP-6': 'shields',
  'SM-SETUP-7': 'grey-zone-players',
  'SM-SETUP-9': 'asteroids-per-player',
  'SM-ENERGY-1': 'energy-dice',
  'SM-ENERGY-4': 'extra-energy',
  'SM-ENERGY-5': 'kept-energy',
  'SM-ENERGY-6': 'overspend-shields',
  'SM-TURN-1': 'slots',
  'SM-TURN-4': 'low-rank-first',
  'SM-TURN-5': 'type-order',
  'SM-TURN-6': 'ask-every-tie',
  'SM-TURN-7': 'leader-turns',
  'SM-TURN-8': 'asteroid-damage',
  'SM-TURN-9': 'collision-damage',
  'SM-ITEM-3': 'rerolls',
  'SM-TOKEN-1': 'shots-spare-own-tokens',
  'SM-RULING-3': 'overspend-shields',
  'SM-RULING-5': 'sudden-death-turn',
  'SM-RULING-6': 'type-order',
  'SM-RULING-8': 'edge-damage',
  'SM-RULING-9': 'mirrored-asteroids',
  'SM-RULING-10': 'shots-break-asteroids',
  'SM-RULING-12': 'touches-own-tokens',
  'SM-RULING-14': 'guards-stop-collisions',
};
