import { expect, test } from 'vitest';
import { GAMES } from '../../../engine/games';
import { changesBetween } from '../../../engine/lab/findings/changes';
import { planOf } from '../../../engine/lab/plan';
import { playAlike } from '../../../engine/lab/sameness';
import { requestFor } from '../../../node/lab/requests';
import { USUAL_ASK } from '../../../webview/lab/messages';
import { filesOf } from '../../support/files';

async function againstBase(path, texts = {}) {
  const files = filesOf(texts);
  const shelf = { read: async (each) => files(each), playtests: async () => [], lastCommit: async () => 'No git.' };
  const { request, note } = await requestFor(shelf, path, { ...USUAL_ASK, against: 'base' }, []);
  return { ...planOf(request), note };
}

test.each([...GAMES.keys()])(
  'the base game of %s is what an empty pack plays, and not what a starter does',
  async (game) => {
    const empty = await againstBase('/a.pack.yaml', { '/a.pack.yaml': `game: ${game}` });
    expect(playAlike(empty.version, empty.other)).toBe(true);
    for (const file of ['my-game.scenario.yaml', 'my-expansion.pack.yaml']) {
      const { version, other, note } = await againstBase(`orrery:${game}/starter/${file}`);
      expect(note).toBeUndefined();
      expect(other.ready.scenario.players).toEqual(version.ready.scenario.players);
      expect(changesBetween(other, version).join()).toMatch(/`cards\.[\w-]+` is new/);
    }
  },
);

test('the base game keeps the seats, the mode and the position, less the pieces that it lacks', async () => {
  const { other } = await againstBase('/a.scenario.yaml', {
    '/a.scenario.yaml': `
game: space-borne
packs: [orrery:space-borne/starter/my-expansion]
mode: pro
rules: { fuel: 5 }
counters: { ore: { per: player } }
stickers: { fins: { tier: 1 } }
players: [{ color: red, pilot: jack, stickers: [fins, thick-hull] }, { color: blue }]
galaxy: { tiles: { 401: red-planet, 201: solar-sail } }
given: { red.ore: 1, red.shields: 1, red.bonus: [lucky-wrench] }`,
  });
  expect(other.head.root).toEqual({
    game: 'space-borne',
    mode: 'pro',
    players: [{ color: 'red', pilot: 'jack', stickers: ['thick-hull'] }, { color: 'blue' }],
    galaxy: { tiles: { 401: 'red-planet' } },
    given: { 'red.shields': 1, 'red.bonus': [] },
  });
});

test('the base game of a campaign keeps its people and its record, less its own stickers and unlocks', async () => {
  const { other, note } = await againstBase('/a.campaign.yaml', {
    '/a.campaign.yaml': `
scenario: { game: space-borne, mode: rookie, stickers: { fins: { tier: 1 } } }
players: [North, South]
unlocks: [{ if: { fact: campaign.games, above: 0 }, packs: [./late.pack.yaml] }]
games:
  - { outcome: won, general: North, sticker: fins }
  - { outcome: won, general: South, sticker: halo }
  - { outcome: won, general: South, sticker: thick-hull }`,
    '/late.pack.yaml': 'game: space-borne\nstickers: { halo: { tier: 1 } }',
  });
  expect(note).toBeUndefined();
  expect(other.campaign.own.root).toEqual({
    scenario: { game: 'space-borne', mode: 'rookie' },
    players: ['North', 'South'],
    games: [
      { outcome: 'won', general: 'North' },
      { outcome: 'won', general: 'South' },
      { outcome: 'won', general: 'South', sticker: 'thick-hull' },
    ],
  });
});

test('a run goes on alone, and says why, where the base game cannot sit at its table', async () => {
  const { other, note } = await againstBase('/a.scenario.yaml', {
    '/a.scenario.yaml': 'game: space-borne\nrules: { base-supply: 6 }\ngiven: { bases: [101, 102, 103, 104, 105] }',
  });
  expect(other).toBeUndefined();
  expect(note).toMatch(/^Not compared with the base game.*run the pack itself/);
});

async function asked(text, ask, earlier = []) {
  const files = filesOf({
    '/a.scenario.yaml': `game: space-borne\n${text}`,
    '/b.pack.yaml': 'game: space-borne\nrules: { fule: 1 }',
  });
  const shelf = { read: async (each) => files(each), playtests: async () => [], lastCommit: async () => 'No git.' };
  return requestFor(shelf, '/a.scenario.yaml', { ...USUAL_ASK, ...ask }, earlier);
}

test('a comment does not make a new version to compare with', async () => {
  const earlier = await Promise.all([3, 2].map(async (fuel) => (await asked(`rules: { fuel: ${fuel} }`)).draft));
  const { version, other } = planOf((await asked('rules: { fuel: 3 } # too harsh?', {}, earlier)).request);
  expect(changesBetween(other, version)).toEqual(['`rules.fuel` from 2 to 3']);
});

test.each(['rules.fuel=5,6', '--vary rules.fuel=5,6'])('Vary takes %s as a report prints it', async (vary) => {
  const { request } = await asked('', { vary, values: '1,2' });
  expect(request.vary).toEqual({ path: 'rules.fuel', values: [5, 6] });
});

test('an error in a pack is blamed on the pack', async () => {
  await expect(asked('packs: [./b.pack.yaml]')).rejects.toThrow(/^b\.pack\.yaml has errors/);
});
