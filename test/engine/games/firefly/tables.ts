import { openTable } from '../../../../engine/core/table';
import { scenarioOf } from '../../../support/files';

export const PACKS = ['pirates-and-bounty-hunters', 'crime-and-punishment', 'blue-sun', 'kalidasa'].map(
  (name) => `orrery:firefly/${name}`,
);
export const [PIRATES, , BLUE_SUN, KALIDASA] = PACKS;
export const STORIES = ['clear-the-debt', 'three-dry-wells'];

export const firefly = (content = {}) => scenarioOf({ game: 'firefly', players: 2, ...content });

/** Pinned, so that retuning the stand-in leaders changes no position. */
const LEADERS = {
  'ida-marsh': { skills: { fight: 2, tech: 0, negotiate: 1 } },
  'cato-venn': { skills: { fight: 0, tech: 1, negotiate: 2 } },
  'bram-holt': { skills: { fight: 2, tech: 1, negotiate: 0 } },
};

const SEATED = {
  turn: 'red',
  'red.crew': ['cato-venn'],
  'red.ship': 'magpie',
  'red.at': 'sorrel',
  'red.considering': [],
  'blue.crew': ['bram-holt'],
  'blue.ship': 'tin-lizard',
  'blue.at': 'mule-creek',
  'blue.considering': [],
};

/** Red is about to take the first turn, and nobody has a job. */
export function position(given, content = {}) {
  const cards = { ...LEADERS, ...content.cards };
  return openTable(firefly({ ...content, cards, given: { ...SEATED, ...given } }), []);
}
