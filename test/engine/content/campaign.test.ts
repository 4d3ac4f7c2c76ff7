import { expect, test } from 'vitest';
import { loadCampaign, recordGame, takeBackGame } from '../../../engine/content/campaign';
import { spliced } from '../../../engine/content/editing/edits';
import { allFacts } from '../../../engine/core/facts';
import { openTable } from '../../../engine/core/table';
import { Timeline } from '../../../engine/core/timeline';
import { filesOf, problemsIn } from '../../support/files';

const PATH = '/a.campaign.yaml';
const won = (general, sticker) => ({ outcome: 'won', general, sticker });
const file = (games, scenario = {}, more = {}) => ({
  scenario: { game: 'space-borne', variant: 'semi-coop', ...scenario },
  players: ['North', 'South'],
  games,
  ...more,
});
const load = (campaign, others) => loadCampaign(filesOf({ [PATH]: campaign, ...others }), PATH).campaign;
const factsOf = ({ scenario }) => allFacts(openTable(scenario));

test("SB-LEGACY-1: a sticker is its named player's in all later games, and stickers pile up", () => {
  const { games } = load(
    file([won('South', 'thick-hull'), { outcome: 'lost' }, won('South', 'double-hull'), won('North', 'spare-cannon')]),
  );
  expect(games.map((game) => factsOf(game)['blue.shields'])).toEqual([4, 5, 5, 7, 7]);
  expect(games.map((game) => factsOf(game)['red.weapons'])).toEqual([4, 4, 4, 4, 5]);
  expect(factsOf(games[4])).toMatchObject({ 'red.shields': 4, 'blue.weapons': 4 });
});

test('a sticker follows the name to another colour', () => {
  const players = [
    { name: 'South', color: 'green' },
    { name: 'North', color: 'blue' },
  ];
  expect(factsOf(load(file([won('South', 'thick-hull')], {}, { players })).games[1])).toMatchObject({
    'green.shields': 5,
    'blue.shields': 4,
  });
});

test.each([
  [[won('North', 'map-room')], 'tier 2'],
  [[won('South', 'thick-hull'), won('North', 'map-room')], 'tier 2'],
  [[won('North', 'thick-hull'), won('North', 'weak-spot')], 'tier 3'],
  [[won('North', 'thick-hull'), won('North', 'map-room'), won('North', 'weak-spot')], undefined],
  [[won('North', 'thick-hull'), won('South', 'thick-hull')], 'North has it'],
  [[won('Nroth', 'thick-hull')], 'Did you mean `North`?'],
  [[{ outcome: 'lost', general: 'North' }], 'has no General'],
])('SB-LEGACY-2: a General picks from the tiers earned (%j)', (games, words) => {
  expect(problemsIn({ [PATH]: file(games) }).map(({ message }) => message)).toEqual(
    words ? [expect.stringContaining(words)] : [],
  );
});

test("SB-LEGACY-3, SB-SETUP-7: only the last game's General starts, with extra flags; each game has its own galaxy", () => {
  const players = [{ color: 'red', pilot: 'jack' }, { color: 'blue' }];
  const [first, second, third] = load(
    file([won('South', 'thick-hull'), { outcome: 'lost' }], { players, rules: { 'starting-pirates': 0 } }),
  ).games;
  expect(factsOf(second)).toMatchObject({
    turn: 'blue',
    'flags.blue.blue': 2,
    'flags.red.blue': 1,
    'flags.yellow.blue': 1,
    'red.flags': 1,
  });
  expect(factsOf(third)).toMatchObject({ turn: 'red', 'blue.flags': 1 });
  expect([first, second, third].map(({ scenario }) => scenario.seed)).toEqual([1, 2, 3]);
});

test('a played game is recorded with its memory, and the next starts from it', () => {
  const scenario = {
    counters: { scars: { per: 'campaign' } },
    galaxy: { fill: 'open' },
    goals: { done: { outcome: 'won', when: 'turn-end' } },
    given: { turn: 'red', 'red.flags': 3 },
    abilities: [
      {
        when: 'repair',
        uses: 'once-a-campaign',
        effect: [{ add: { 'campaign.scars': 2 } }, { place: { tile: 'comet', at: 102, until: 'campaign-end' } }],
      },
    ],
    unlocks: [{ if: { fact: 'campaign.scars', above: 1 }, packs: ['./later.pack.yaml'] }],
  };
  const others = {
    '/s.scenario.yaml': { game: 'space-borne', ...scenario },
    '/later.pack.yaml': { game: 'space-borne', rules: { weapons: 9 } },
  };
  const text = '# Ours\nscenario: ./s.scenario.yaml\nplayers: [North, South] # two\n';
  const [first] = load(text, others).games;
  const record = first.result(new Timeline(first.scenario).take('repair').take('end-turn').table);
  expect(record).toEqual({
    outcome: 'won',
    general: 'North',
    counters: { scars: 2 },
    tiles: { 102: 'comet' },
    used: ['table/scenario/scenario'],
  });

  const recorded = spliced(text, recordGame(filesOf({ [PATH]: text, ...others }), PATH, record, 1));
  const second = load(recorded, others).games[1];
  expect(recorded.startsWith(text)).toBe(true);
  expect(factsOf(first)['red.weapons']).toBe(4);
  expect(allFacts(new Timeline(second.scenario).take('repair').table)).toMatchObject({
    'campaign.scars': 2,
    'tiles.102': 'comet',
    'red.weapons': 9,
  });

  const files = filesOf({ [PATH]: recorded, ...others });
  expect(() => recordGame(files, PATH, record, 1)).toThrow(/next game is 2/);
  expect(() => recordGame(files, PATH, won('South', 'weak-spot'))).toThrow(/tier 3/);
  expect(spliced(recorded, takeBackGame(files, PATH))).toBe(`${text}games: []\n`);
});
