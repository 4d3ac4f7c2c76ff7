// Every number in a rule, and each ruling that has another reading. The values are in the base pack.

import { Flag, OneOf, type Static, type TSchema, Whole } from '../../core/schema';
import { opening, shared } from '../../effects/settings';
import { MOST, PLAYERS, RANDOM } from './content';

const few = (description: string, least: number = 0): ReturnType<typeof Whole> => Whole(description, least, MOST);

export const settings = {
  'first-player': { ...OneOf([RANDOM, ...PLAYERS], 'Who opens, from the first Home Zone.'), 'x-fixed': true },
  'free-stations': opening(few('Stations that the second player may place before turn 1.')),
  'starting-cards': opening(few('Technology cards in hand at the start.')),
  'ownership-bases': few('The most pieces that a player can own.'),
  pegs: Whole('The most resources that a player can map.', 0, 999),

  'pieces-per-turn': few('Pieces that a player may use in a turn, one after another.'),
  'move-bonus': few("Added to the Move of each of a player's ships.", -MOST),
  'entry-steps': few('Steps that it takes a waiting ship to reach its first square.', 1),
  'friends-share': Flag('A piece may enter a square that holds a friendly piece.'),

  'mappings-per-turn': few('Mappings that a player may make in a turn.'),
  'map-bonus': few("Added to the Map of each of a player's pieces.", -MOST),
  'waiting-ships-map': Flag('A waiting ship may map, with its entry squares 1 step away.'),
  'scan-cards': few('Technology cards for mapping a hidden resource.'),
  'revealed-cards': few('Technology cards for mapping a revealed resource.'),

  discount: few("Taken off each type's count in what a card `requires`.", -MOST),
  'cards-any-time': Flag("Cards may also be played in the opponent's turn."),
  'upgrades-stack': Flag('A player may have several copies of one Upgrade in play.'),
  'upgrades-mid-move': Flag('An Upgrade may be played once a piece has stepped or mapped in the turn.'),
  'new-pieces-act': Flag('A piece may be used in the turn that deployed it.'),

  'survey-size': few('Resources of a type that make it one of your `surveyed-types`.', 1),
  'mastery-size': few('Resources of a type that make it one of your `mastered-types`.', 1),
  'stations-are-ships': Flag("Stations from cards count among a player's `deployed` ships."),
  'stall-turns': shared(Whole('Turns in a row with no new peg after which the game has `stalled`.', 1, 10_000)),
  'turn-limit': shared(Whole('Turns after which a game is abandoned.', 1, 10_000)),
} satisfies Record<string, TSchema>;

export type Settings = { [Name in keyof typeof settings]: Static<(typeof settings)[Name]> };

export const ruleSettings: Record<string, keyof Settings> = {
  'SS-SETUP-3': 'ownership-bases',
  'SS-SETUP-7': 'starting-cards',
  'SS-SETUP-8': 'first-player',
  'SS-SETUP-9': 'free-stations',
  'SS-TURN-2': 'pieces-per-turn',
  'SS-MOVE-5': 'entry-steps',
  'SS-MAP-9': 'scan-cards',
  'SS-MAP-10': 'revealed-cards',
  'SS-WIN-1': 'survey-size',
  'SS-WIN-2': 'mastery-size',
  'SS-RULING-3': 'mappings-per-turn',
  'SS-RULING-4': 'friends-share',
  'SS-RULING-5': 'cards-any-time',
  'SS-RULING-6': 'upgrades-stack',
  'SS-RULING-7': 'new-pieces-act',
  'SS-RULING-8': 'waiting-ships-map',
  'SS-RULING-9': 'stations-are-ships',
  'SS-RULING-12': 'stall-turns',
  'SS-RULING-14': 'first-player',
};
