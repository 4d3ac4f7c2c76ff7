// What Firefly adds to the lab.
import { sure } from '../../core/data';
import type { LabRules } from '../../lab/bots/bot';
import { captain } from './bots/captain';
import { SUPPLY_TYPES } from './content';
import { leaderOf } from './ship/crew';
import { type FireflyCard, type FireflyTable, NONE, shipOf } from './state';

/** The heat map's hexagons are wider than they are tall, and would overlap side by side. */
const HEX_WIDTH = 1.2;

export const lab: LabRules<FireflyTable> = {
  skills: ['captain'],
  usualSkill: 'captain',
  bot: (scenario, player, _, seed) => captain(scenario, player, seed),
  // Left even, the random bot would dump its fuel, dismiss its crew and spend its turns handing gear round.
  randomWeights: {
    burn: 30,
    mosey: 6,
    stop: 6,
    scan: 10,
    buy: 40,
    deal: 60,
    draw: 40,
    consider: 10,
    take: 40,
    stock: 20,
    sell: 20,
    done: 10,
    work: 200,
    'work-goal': 200,
    opportunity: 100,
    raid: 100,
    capture: 100,
    jump: 100,
    'turn-in': 200,
    'make-work': 20,
    'pay-cuts': 20,
    withhold: 4,
    choose: 30,
    decline: 15,
    use: 10,
    play: 10,
    poach: 10,
    'shore-leave': 2,
    'end-turn': 15,
  },
  rivals: true,
  picked: (table, player) => ({ leader: leaderOf(table, player)?.card }),
  isUnplayed: ({ type }: FireflyCard) => type !== undefined,
  takenAt: ({ type }: FireflyCard) =>
    type === 'job' ? 'complete' : SUPPLY_TYPES.some((each) => each === type) ? 'acquire' : undefined,
  outfit(table, player): { kind: string; id: string }[] {
    const { crew, gear, upgrades, drive, jobs } = shipOf(table, player);
    const cards = [...[...crew, ...jobs].map(({ card }) => card), ...gear, ...upgrades, drive];
    return cards.flatMap((id) => (id === NONE ? [] : { kind: 'card', id }));
  },
  sought: ['sector', 'contact', 'story', 'setup'],
  named: ['contact'],
  tileOn: (_, place) => String(place),
  tileKind: 'sector',
  caveats: {
    bots: 'The bots plan three errands ahead, never propose a trade, and pick leaders and ships at random.',
    goals:
      'The bots steer by your goals where those count money, goods, cards or contacts, or a counter that jobs, make-work or shore leave raise, or name a sector. They meet any other by chance.',
  },
  endings: { 'story-finished': 'A captain finished the story.' },
  heat: [
    { name: 'Traffic', moment: 'enter' },
    { name: 'Buys', moment: 'buy' },
    { name: 'Deals', moment: 'deal' },
    { name: 'Jobs completed', moment: 'complete' },
    { name: 'Botches', moment: 'botch' },
    { name: 'Warrants', moment: 'warrant' },
    { name: 'Alliance Contacts', moment: 'alliance-contact' },
    { name: 'Reaver Contacts', moment: 'reaver-contact' },
  ],
  centreOf(place, { sectors }): [number, number] {
    const [x, y] = sure(sectors.get(String(place)), 'a sector').at;
    return [x * HEX_WIDTH, y];
  },
};
