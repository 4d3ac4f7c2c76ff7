// Space Borne in the balance lab.

import type { LabRules } from '../../lab/bots/bot';
import { randomBot } from '../../lab/bots/random-bot';
import { Captain } from './bots/captain';
import type { Skill } from './flight/hands';
import { tileAt } from './galaxy/galaxy';
import { centreOf } from './galaxy/hex';
import type { SpaceTable } from './state';

// Flicks make things happen, and stopping prevents them.
const randomWeights = { flick: 4 };

export const lab: LabRules<SpaceTable> = {
  skills: ['novice', 'average', 'expert'],
  usualSkill: 'average',
  // Basic Training has nothing to play for.
  bot: (scenario, player, skill, seed) =>
    scenario.variant === 'training'
      ? randomBot(player, seed, randomWeights)
      : new Captain(scenario, player, skill as Skill, seed),
  aimed: ['flick', 'drift', 'simulate'],
  randomWeights,
  champion: ({ state }) => (state.general === 'none' ? undefined : state.general),
  caveats: {
    bots: 'Bots are not people, and their hands are a model, not a measurement. Trust a difference more than a rate.',
    seats:
      "A seat's advantage partly reflects how the bots share the work: they go by colour, where people would talk.",
    goals:
      "The bots steer by your goals as far as one flight and one action or a round's stay change them, or a counter that is turned into theirs. A longer chain of steps, or a goal that turns on a battle, is harder for them than for people.",
  },
  endings: { 'black-hole': 'The black hole took the last tile.', pilots: 'Nobody had a pilot left.' },
  heat: [
    { name: 'Flicks that end here', moment: 'rest' },
    { name: 'Recons', moment: 'recon' },
    { name: 'Falls from here', moment: 'fall' },
    { name: 'Pirates due', moment: 'place', only: { token: 'pirate' } },
    { name: 'Ships lost', moment: 'lost' },
  ],
  tileOn: (table, place) => tileAt(table, Number(place)).id,
  centreOf: (place) => centreOf(Number(place), 1),
};
