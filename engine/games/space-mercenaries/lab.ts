// Space Mercenaries in the balance lab.
import type { LabRules } from '../../lab/bots/bot';
import { Mercenary, SKILLS, type Skill } from './bots/mercenary';
import type { MercTable } from './state';

export const lab: LabRules<MercTable> = {
  skills: SKILLS,
  usualSkill: 'expert',
  bot: (_, player, skill, seed) => new Mercenary(player, skill as Skill, seed),
  // Left to chance, most ships would leave the shop empty.
  randomWeights: { buy: 12 },
  rivals: true,
  caveats: {
    bots: 'Bots plan one turn at a time and learn no habits. They shop partly at random, so that every item is tried.',
    seats: 'Seats differ only in their portals. The seed picks who leads first.',
    goals:
      'The bots play to be the last ship, and steer by your goals only where those count a counter. They meet any other by chance.',
  },
  endings: { 'no-ships': 'No ship was left.' },
  heat: [
    { name: 'Moves onto the square', moment: 'enter' },
    { name: 'Attacks from here', moment: 'action', only: { type: 'attack' } },
    { name: 'Ships struck here', moment: 'damage', only: { source: 'attack' } },
    { name: 'Collisions', moment: 'collide' },
    { name: 'Tokens deployed', moment: 'deploy' },
    { name: 'Ships destroyed', moment: 'destroyed' },
  ],
  centreOf: (place, { arena }) => [...arena.grid.xy(String(place))],
};
