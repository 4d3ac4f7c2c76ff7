// Any verb can be hung on any moment. None may break a game, whoever's turn it is and whatever is under way.
import { expect, test } from 'vitest';
import { range } from '../../../../engine/core/data';
import { anyOf, stream } from '../../../../engine/core/random';
import { anyMove, playCheckedGame } from '../../../support/any-game';
import { scenarioOf } from '../../../support/files';

const GAMES = 18;
const DECKS = ['border-nav', 'alliance-nav', 'misbehave', 'tallow', 'teague', 'leaders', 'ships', 'drives'];
const COUNTED = 'gain-cargo gain-fugitives lose-fuel lose-money kill send-back disgruntle gain-warrant gain-actions';
const SHIPS = 'bring-cruiser bring-cutter patrol-cruiser patrol-cutter move-cruiser move-cutter';
const LIMITS = [
  'hold-bonus',
  'crew-bonus',
  'hand-limit',
  'active-job-limit',
  'range-bonus',
  'cards-considered',
  'actions',
];
const WEIGHTS = { work: 40, take: 12, draw: 12, deal: 12, buy: 6, burn: 8, choose: 8, 'end-turn': 4 };

const effects = (who) => [
  ...COUNTED.split(' ').map((verb) => ({ [verb]: { amount: 3, who } })),
  ...DECKS.map((deck) => ({ draw: { deck, amount: 2, who } })),
  ...LIMITS.map((rule) => ({ modify: { rule, by: -5, until: 'turn-end', who } })),
  ...`${SHIPS} redraw steal-job make-crew-wanted disgruntle-moral alert`.split(' '),
  { discard: { deck: 'teague', who } },
  { shuffle: { deck: 'misbehave' } },
  { set: { 'you.cargo': 14 } },
];

/** Jobs that can be worked anywhere, since random play would seldom reach a site. */
function oddTable(random, players) {
  const { vocabulary, sectors } = scenarioOf({ game: 'firefly', players: 1 });
  const ability = ([moment, { apply }]) => {
    const effect = range(2).map(() => anyOf(effects(anyOf(['you', 'each-player'], random)), random));
    const timing = apply && random() < 0.5 ? { before: moment } : { when: moment };
    return { ...timing, uses: 'once-a-turn', effect: timing.before && random() < 0.3 ? [...effect, 'cancel'] : effect };
  };
  const moments = Object.entries(vocabulary.moments).filter(() => random() < 0.4);
  const job = { deck: 'teague', type: 'job', count: 12, site: 'anywhere', misbehave: 1, pay: 500 };
  return scenarioOf({
    game: 'firefly',
    players,
    rules: { 'turn-limit': 16, 'starting-jobs': 3 },
    sectors: Object.fromEntries([...sectors.values()].map(({ id, tags }) => [id, { tags: [...tags, 'anywhere'] }])),
    cards: {
      'odd-job': { ...job, kinds: ['crime', 'salvage'], immoral: true },
      'odd-run': { ...job, kinds: ['smuggling'], load: { contraband: 1 }, 'drop-off': 'anywhere' },
    },
    powers: Object.fromEntries(moments.map((moment) => [`on-${moment[0]}`, { abilities: [ability(moment)] }])),
  });
}

test.each(range(GAMES))('random abilities and random play reach an end: game %i', (number) => {
  const scenario = oddTable(stream(number, 'content'), 1 + (number % 3));
  const choose = (table, random) => anyMove(table, random, WEIGHTS);
  const { state } = playCheckedGame(scenario, number, { choose }).table;
  expect(state.stack).toEqual([]);
  for (const { money, freight, stash } of Object.values(state.ships)) {
    expect(money).toBeGreaterThanOrEqual(0);
    for (const kind of Object.keys(freight)) expect(stash[kind]).toBeLessThanOrEqual(freight[kind]);
  }
});
