// Sector Survey in the balance lab.
import type { LabRules } from '../../lab/bots/bot';
import { SKILLS, Surveyor } from './bots/surveyor';
import { figuresOf, type SurveyTable } from './state';

export const lab: LabRules<SurveyTable> = {
  skills: Object.keys(SKILLS),
  usualSkill: 'expert',
  bot: (_, player, skill, seed) => new Surveyor(player, skill as keyof typeof SKILLS, seed),
  // Left to chance, most turns would end before anything was mapped.
  randomWeights: { map: 4, play: 4 },
  rivals: true,
  named: ['piece', 'resource'],
  outfit: (table, player) => figuresOf(table, player).map(({ kind }) => ({ kind: 'piece', id: kind })),
  sought: ['piece', 'resource'],
  caveats: {
    bots: 'Bots plan one turn at a time, and never guess at the other hand. People block more cunningly.',
    seats: 'The colours play alike. What matters is who goes first, which the seed decides unless `first-player` does.',
    goals:
      'The bots steer by your goals only where those count resources, deployments or a counter. They meet any other by chance.',
  },
  heat: [
    { name: 'Steps onto the square', moment: 'step' },
    { name: 'Pegs', moment: 'map' },
    { name: 'Scans', moment: 'scan' },
    { name: 'Stations', moment: 'deploy' },
  ],
  centreOf: (place, { grid }) => [...grid.xy(String(place))],
};
