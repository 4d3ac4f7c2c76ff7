import { expect, test } from 'vitest';
import { GAMES } from '../../../engine/games';
import { changesBetween } from '../../../engine/lab/findings/changes';
import { planOf } from '../../../engine/lab/plan';
import { playAlike } from '../../../engine/lab/version';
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

test('a run goes on alone, and says why, where the base game cannot sit at its table', async () => {
  const texts = {
    '/a.scenario.yaml': 'game: space-borne\nrules: { base-supply: 6 }\ngiven: { bases: [101, 102, 103, 104, 105] }',
    '/a.campaign.yaml': 'scenario: orrery:space-borne/standard\nplayers: [North, South]',
  };
  for (const [path, why] of [
    ['/a.scenario.yaml', 'run the pack itself'],
    ['/a.campaign.yaml', "campaign's scenario"],
  ]) {
    const { other, note } = await againstBase(path, texts);
    expect([other?.name, note]).toEqual([undefined, expect.stringMatching(`^Not compared with the base game.*${why}`)]);
  }
});
