import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { readFromDisk } from '../../cli/disk';
import { checkFile } from '../../engine/content/check';
import { withFiles } from '../../engine/content/files';
import { playing } from '../support/browser';
import { replayAll } from '../support/replay';

test('a recorded victory and a recorded defeat replay to the same facts in Node and in Chromium', async () => {
  const path = 'orrery:space-borne/playtests/whole-games.playtest.yaml';
  const { sources } = await withFiles(
    async (each) => readFromDisk(each),
    (files) => checkFile(files, path),
  );
  const inNode = replayAll(sources, path);
  expect(inNode.map((game) => JSON.parse(game.at(-1))[1].outcome)).toEqual(['won', 'lost']);

  const { page } = await playing();
  const [bundle] = buildSync({
    entryPoints: ['test/support/replay.ts'],
    bundle: true,
    write: false,
    globalName: 'replay',
  }).outputFiles;
  await page.evaluate(`${bundle.text}; window.replay = replay;`);
  expect(await page.evaluate((args) => window.replay.replayAll(...args), [sources, path])).toEqual(inNode);
});
