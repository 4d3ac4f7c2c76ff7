// What Smugglers of the Galaxy adds to the lab.
import type { LabRules } from '../../lab/bots/bot';
import { smuggler } from './bots/smuggler';
import type { SmugglersTable } from './state';

export const lab: LabRules<SmugglersTable> = {
  skills: ['smuggler'],
  usualSkill: 'smuggler',
  bot: (_, player, __, seed) => smuggler(player, seed),
  // Left even, the random bot would throw its Equipment away and end most turns before it had landed.
  randomWeights: { draw: 20, move: 4, land: 12, buy: 6, sell: 12, upgrade: 3, accept: 4, 'end-turn': 2, meet: 2 },
  rivals: true,
  sought: ['planet', 'port', 'good', 'verdict'],
  caveats: {
    bots: 'The bots plan one trade ahead, never propose a trade, and do not keep out of the way of raiders.',
    goals:
      'The bots steer by your goals only where those count a counter, or one card, answer, landing or trade would end the game. They meet any other by chance.',
  },
  heat: [
    { name: 'Stops', moment: 'arrive' },
    { name: 'Purchases', moment: 'buy' },
    { name: 'Sales', moment: 'sell' },
    { name: 'Upgrades', moment: 'upgrade' },
    { name: 'Failed Customs', moment: 'customs-failed' },
    { name: 'Attacks', moment: 'attack' },
    { name: 'Ships lost', moment: 'lost' },
  ],
  centreOf: (place, { grid }) => [...grid.xy(String(place))],
};
