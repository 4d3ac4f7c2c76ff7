// Every number in a rule. The values are in scenarios/space-borne/base.pack.yaml.

import { Flag, List, Measure, OneOf, Shape, type Static, Text, type TSchema, Whole } from '../../core/schema';
import { opening, shared } from '../../effects/settings';

export const TARGETS = ['near', 'base-1', 'base-2', 'far', 'base-3', 'black-hole'] as const;
export type Target = (typeof TARGETS)[number];

/** Read as printed, because the table is built from it. */
function fixed<T extends TSchema>(schema: T): T {
  return { ...schema, 'x-fixed': true };
}

const few = (description: string, least: number = 0): ReturnType<typeof Whole> => Whole(description, least, 99);
const seconds = (description: string): ReturnType<typeof Measure> => Measure(description, 0, 3600);
const millimetres = (description: string, least: number = 1): ReturnType<typeof Measure> =>
  Measure(description, least, 5000);
const series = (description: string): ReturnType<typeof List<ReturnType<typeof Whole>>> =>
  List(few('An amount.'), description, { minItems: 1, maxItems: 20 });
const site = OneOf(['planet', 'moon', 'satellite', 'home'], 'A kind of body, or `home` for your own planet.');
const lane = fixed(millimetres('From the near end of the lane, in mm.'));

const hand = Shape(
  { angle: Measure('In degrees.', 0, 90), speed: Measure('In percent.', 0, 100) },
  'Standard deviations.',
);

export const settings = {
  'tile-size': fixed(Measure('A tile across the flats, in mm.', 40, 300)),
  'ship-radius': Measure("A ship's radius, in mm.", 2, 19),
  'planet-radius': fixed(Measure("A planet's picture, in mm, unless its tile says otherwise.", 1, 150)),
  'moon-radius': fixed(Measure("A moon's picture, in mm.", 1, 150)),
  'satellite-radius': fixed(Measure("A satellite's picture, in mm.", 1, 150)),
  'hazard-radius': fixed(Measure("A hazard's picture, in mm.", 1, 150)),
  friction: Measure('The sliding friction of a ship on the table.', 0.01, 5),
  restitution: Measure('The share of its speed that a ship keeps in a bounce.', 0, 3),
  'top-speed': Measure('The hardest flick, in mm/s.', 100, 10_000),

  pilots: opening(few('Pilots (lives) at the start.', 1)),
  'goes-first': Flag("Starts the game, unless the last game's General is at the table."),
  shields: few('Shields at the start and at most.'),
  weapons: few('Weapons at the start and at most.'),
  flags: few("Flags in a player's supply."),
  'magic-crystals': few('Magic crystals at the start.'),
  'starting-bonus-cards': opening(few('Bonus cards at the start.')),
  'starting-cards': fixed(
    List(series('By turn order.'), 'Coordinate cards at the start, with two, three and four players.', {
      minItems: 3,
      maxItems: 3,
    }),
  ),
  'extra-starting-cards': opening(few('More coordinate cards at the start.')),
  'coordinate-piles': opening(shared(few('Piles that the coordinate deck is stacked from.', 1))),
  'black-hole-cards': opening(shared(few('Black Hole cards, dealt one to a pile from the bottom up.'))),
  'event-cards': opening(shared(few('Event cards, shuffled into different piles.'))),
  'starting-pirates': opening(shared(few('Pirates on the board at the start.'))),
  'starting-stage': opening(shared(Whole("The black hole's stage at the start.", 0, 4))),
  'pirate-supply': fixed(Whole('Pirates in the box.', 0, 1000)),
  'base-supply': fixed(few('Bases in the box.')),
  'patrol-supply': fixed(few('Patrols in the box.')),

  actions: few('Actions a turn.'),
  'hand-limit': few('Coordinate and event cards kept at the end of a turn.'),
  'bonus-limit': few('Bonus cards kept at the end of a turn.'),
  'bonus-play-actions': series(
    'Actions for the first, second and later bonus cards of a turn. There is none past the last.',
  ),
  'turn-limit': shared(Whole('Turns after which a game is abandoned.', 1, 10_000)),

  fuel: seconds('The main tank, in seconds.'),
  reserve: seconds('The reserve tank, in seconds.'),
  'flick-seconds': Measure('Seconds that a flick burns, unless it says how long it took.', 0.1, 3600),
  'reserve-actions': few('Actions to open the reserve in the galaxy.'),
  'recon-distance': few('Tiles that a flick must go to be a recon.'),
  'recon-limit': few('Recons a turn.'),
  'bonus-distance': few('Tiles that a flick must go to earn a bonus card.'),
  'straddling-is-open': Flag('A ship across two blank tiles is in Open Space.'),
  'strike-distance': few('A flick of this many tiles or fewer is a strike.'),
  'strike-damage': series('Damage for the first, second and later strikes in a row. The last entry repeats.'),
  'landing-waives-strike': Flag('A strike that lands does no damage.'),
  'drift-distance': few('Tiles that a drift may go.'),
  'reverse-angle': Measure('A flick that turns by more degrees than this needs Reverse course. 180 is never.', 0, 180),
  'blind-beside-hole': Flag('A flick from beside the active black hole is made blind.'),
  handicap: Text('How the next flick must be made, or `none`.'),
  simulations: few('Practice flicks a turn.'),
  'flick-spread': fixed(Shape({ novice: hand, average: hand, expert: hand }, 'How far each simulated hand strays.')),
  'handicap-spread': Measure("A handicap multiplies a simulated hand's error by this.", 0, 100),
  'blind-spread': Measure("A blind flick multiplies a simulated hand's error by this.", 0, 100),
  'steadied-spread': Measure("A simulation multiplies the error of a simulated hand's next flick by this.", 0, 100),

  'refuel-at': List(site, 'Where a ship can refuel.'),
  'repair-at': List(site, 'Where a ship can repair.'),
  'reload-at': List(site, 'Where a ship can reload.'),
  'repair-amount': few('Shields for one repair.'),
  'reload-amount': few('Weapons for one reload.'),
  'end-turn-refuel': Flag('A ship that ends its turn where it could refuel does so for nothing.'),
  'crystal-cards': few('Coordinate cards that find a crystal.'),
  'auto-deliver': Flag('Docking at the Secret Satellite delivers with no action.'),
  'intel-anywhere': Flag('Coordinate cards of any colour can be given to any ship on the same tile.'),
  'trade-shields': few("Shields for each card given after the turn's first."),

  'lost-keeps-cards': few('Coordinate cards kept when Lost in Space.'),
  'lost-bonus-cards': few('Bonus cards drawn when Lost in Space.'),
  'lost-redraws-hand': Flag('When Lost in Space, the kept coordinate cards are drawn afresh instead.'),

  'lane-width': fixed(millimetres('The battle board across, in mm.')),
  'lane-length': fixed(millimetres('The battle board along, in mm.')),
  'target-distances': fixed(
    Shape(
      { near: lane, 'base-1': lane, 'base-2': lane, far: lane, 'base-3': lane, 'black-hole': lane },
      "Each target's centre.",
    ),
  ),
  'outer-ring': millimetres("The radius of a target's outer ring, in mm."),
  'middle-ring': millimetres("The radius of a target's middle ring, in mm."),
  'hole-radius': millimetres("The radius of a target's hole, in mm."),
  'hole-speed': Measure('A hole catches a ship slower than this, in mm/s.', 0, 10_000),
  'purple-beyond': millimetres('The purple zones begin this far off the centre line, in mm.'),
  'purple-fails': Flag('Resting in a purple zone fails the mission and ends the turn.'),
  'launch-line': millimetres('From the near end of the lane, in mm.', 0),
  'hit-zone': OneOf(['outer-ring', 'middle-ring', 'hole'], 'What a ship must rest in to hit a target.'),
  'board-reserve-actions': few('Actions to open the reserve on the battle board.'),
  'battle-reserve': Flag('The reserve can be opened in a battle, and not only in a recovery.'),
  'near-distance': few('A ship that falls within this many tiles recovers at the near target.'),
  'recovery-bonus-cards': few('Bonus cards for a recovery on the first flick.'),
  'black-hole-seconds': seconds('Time for a black hole recovery.'),
  'black-hole-bonus-cards': few('Bonus cards for hitting the black hole target.'),
  'rescue-seconds': seconds('Time for a rescue.'),
  'helper-bonus-cards': few('Bonus cards for a rescue or a reinforcement.'),
  'rescue-flags': few('Flags for a rescue.'),
  'reinforcement-flags': few('Flags for a reinforcement.'),
  'base-targets': List(
    OneOf(TARGETS, 'A target.'),
    'The target with one, two and more bases in play. The last entry repeats.',
    { minItems: 1 },
  ),
  'battle-bonus-cards': series(
    'Bonus cards for beating a base on the first, second and later flicks. None past the last.',
  ),
  'battle-damage': few('Damage for a lost battle.'),
  'base-flags': few('Flags for beating a base.'),

  'pirate-track': shared(series('Pirate cards a turn, by stage from 0. The last entry repeats.')),
  'pirates-per-base': shared(few('The pirate that makes this many on a tile becomes a base.', 2)),
  'pirate-damage': few('Damage for ending a turn among pirates.'),
  'blockade-recon-limit': few('Recons a turn while a base stands on your satellite.'),
  'moon-base-range': few('Tiles within which a base on a moon fires.'),
  'moon-base-damage': few('Damage from a base on a moon.'),

  'home-flags': opening(few('Semi-coop: flags on the home planet at the start.')),
  'ruling-lead': few('Semi-coop: the lead in flags that rules a planet.', 1),
  'can-be-ruled': Flag('Semi-coop: your planet can be ruled.'),
  'recons-for-flag': few('Coop: recons in a turn that earn a flag.', 1),
  'pirates-for-flag': few('Coop: pirates destroyed in a turn that earn a flag.', 1),
  'delivery-flags': few('Coop: flags for a delivery.'),
  'general-after-loss': shared(Flag('A lost game has a General too.')),
  'general-home-flags': opening(few("Flags at home for the last game's General, the usual ones included.")),
  'general-away-flags': opening(few("Flags on each other planet for the last game's General.")),

  'fall-damage': few('Family game: damage for leaving the edge.'),
  'hazard-damage': few('Family game: damage for resting on any hazard.'),
  'ring-per-failure': shared(Flag('Family game: the black hole takes a ring at each failed mission.')),
} satisfies Record<string, TSchema>;

export type Settings = { [Name in keyof typeof settings]: Static<(typeof settings)[Name]> };
