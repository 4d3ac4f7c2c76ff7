import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { checkFile } from '../../engine/content/check';
import { withFiles } from '../../engine/content/files';
import { readFromDisk } from '../../node/disk';
import { textsOf } from '../../node/lab/files';
import { watchedPage } from '../support/browser';
import { replayAll, simulatedGames } from '../support/replay';

const [bundle] = buildSync({
  entryPoints: ['test/support/replay.ts'],
  bundle: true,
  write: false,
  globalName: 'replay',
}).outputFiles;

/** Calls a function of `replay.ts` there. */
async function inChromium(name, ...args) {
  const page = await watchedPage();
  await page.evaluate(`${bundle.text}; window.replay = replay;`);
  const call = ([called, json]) => JSON.stringify(window.replay[called](...JSON.parse(json)));
  return JSON.parse(await page.evaluate(call, [name, JSON.stringify(args)]));
}

test('a recorded victory and a recorded defeat replay to the same facts in Node and in Chromium', async () => {
  const path = 'orrery:space-borne/playtests/whole-games.playtest.yaml';
  const { sources } = await withFiles(
    async (each) => readFromDisk(each),
    (files) => checkFile(files, path),
  );
  const inNode = replayAll(sources, path);
  expect(inNode.map((game) => JSON.parse(game.at(-1))[1].outcome)).toEqual(['won', 'lost']);

  expect(await inChromium('replayAll', sources, path)).toEqual(inNode);
});

test.each([
  ['standard', 'average'],
  ['pro', 'novice'],
  ['semi-coop', 'expert'],
  ['family', 'average'],
  ['rookie', 'random'],
])('simulated games of %s, by %s bots, replay move for move through matter-js in Chromium', async (name, bot) => {
  const request = { ...textsOf(`orrery:space-borne/${name}.scenario.yaml`), games: 3, bot };
  const games = simulatedGames(request);
  expect(games.flatMap(({ steps }) => steps).filter(({ flick }) => flick?.rest).length).toBeGreaterThan(10);
  // A report keeps only a game's number, so the bots must choose there as they did here.
  expect(await inChromium('simulatedGames', request)).toEqual(games);
  expect(await inChromium('replayed', request, games)).toEqual(games);
});
