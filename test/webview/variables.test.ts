import { expect, test } from 'vitest';
import { GAMES } from '../../engine/games';
import { readVary, varied } from '../../engine/lab/vary';
import { loadVersion } from '../../engine/lab/version';
import { valuesFor, variablesOf } from '../../webview/lab/variables';
import { filesOf } from '../support/files';

function offersFor(file, texts = {}) {
  const files = filesOf(texts);
  const version = loadVersion(files, file);
  const offers = variablesOf(version.ready.scenario, version.ready);
  return { version, paths: [...offers.keys()], fill: (path) => valuesFor(files, file, path, offers.get(path)) };
}

test.each([
  ...[...GAMES.keys()].map((game) => `orrery:${game}/starter/my-game.scenario.yaml`),
  'orrery:leviathan-wake/last-migration.scenario.yaml',
])('each piece that Vary offers in %s can be swept with the values that it fills in', (file) => {
  const { version, paths, fill } = offersFor(file);
  const ofPieces = paths.filter((path) => !path.startsWith('rules.'));
  expect(ofPieces.length).toBeGreaterThan(0);
  for (const path of ofPieces) {
    const { values } = readVary(`${path}=${fill(path)}`);
    expect(
      values.some((value) => varied(version, path, value) !== version),
      path,
    ).toBe(true);
    for (const value of values) expect(() => varied(version, path, value), path).not.toThrow();
  }
});

test("one's own numbers come before a bundled expansion's, and places are none", () => {
  const scenario = {
    game: 'space-borne',
    packs: ['orrery:leviathan-wake/leviathan-wake'],
    cards: { zap: { deck: 'bonus', count: 2, effect: [{ warp: { to: 501 } }] } },
    abilities: [{ when: 'land', if: { fact: 'you.at', is: 401 }, effect: [{ repair: 2 }] }],
    given: { 'red.shields': 2, 'red.at': 402, 'tokens.mine': [203] },
  };
  const { paths, fill } = offersFor('/a.scenario.yaml', { '/a.scenario.yaml': scenario });
  expect(paths.slice(0, 3)).toEqual(['cards.zap.count', 'abilities.0.effect.0.repair', 'given.red.shields']);
  expect(paths.filter((path) => /^(cards.zap|abilities|given)/.test(path))).toHaveLength(3);
  expect(fill('stickers.whale-oil.tier')).toBe('1, 2');
});
