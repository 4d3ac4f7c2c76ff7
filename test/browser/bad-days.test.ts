// What can go wrong around a game in `orrery play`, and that the game outlives it.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../../cli/server';
import { runPlaytests } from '../../engine/content/playtests';
import { enginePath, readFromDisk } from '../../node/disk';
import { QUIET, watchedPage } from '../support/browser';
import { launchChromium, screenshot } from '../support/chromium';
import { folderWith } from '../support/files';
import { tableIn } from '../support/table';

const STILL = { reducedMotion: 'reduce' };

function scenarioFolder() {
  const folder = folderWith({ "Zoë's #1 100%/a.scenario.yaml": QUIET });
  return (name = '') => join(folder, "Zoë's #1 100%", name);
}

/** A table with a move made and a note written. */
async function midGame(at, newPage = () => watchedPage(STILL)) {
  const server = await serve({ path: enginePath(at('a.scenario.yaml')) }, 0);
  onTestFinished(() => server.close());
  const page = await newPage();
  await page.goto(server.url);
  const table = tableIn(page);
  await table.button(/^End turn/).click();
  await table.tab('Save');
  await page.getByLabel('Note', { exact: true }).fill('Worth keeping');
  await table.button('Add note').click();
  return { server, page, table };
}

const passing = (path) => runPlaytests(readFromDisk, enginePath(path)).map(({ ok }) => ok);

test('a game whose file is renamed or deleted plays on, survives a reload, and can be saved', async () => {
  const at = scenarioFolder();
  const { page, table } = await midGame(at);
  renameSync(at('a.scenario.yaml'), at('b.scenario.yaml'));
  await expect.poll(table.banners).toContain('If it was moved or deleted, put it back.');
  await page.reload();
  await expect.poll(table.place).toBe('2/2');

  rmSync(at(), { recursive: true });
  await table.button('Save playtest').click();
  await expect.poll(table.banners).toContain('Saved in a.playtest.yaml. It is of the last table that worked');
  await screenshot(page, 'file-gone');
  writeFileSync(at('a.scenario.yaml'), QUIET);
  await expect.poll(table.banners).not.toContain('does not exist');
  expect(readFileSync(at('a.playtest.yaml'), 'utf8')).toContain('Worth keeping');
  expect(passing(at('a.playtest.yaml'))).toEqual([true]);
});

test('a failed save says why and can be tried again, and two servers on one file both keep their saves', async () => {
  const at = scenarioFolder();
  const tables = [];
  for (const _ of [1, 2]) tables.push((await midGame(at)).table);
  mkdirSync(at('a.playtest.yaml'));
  await tables[0].button('Save playtest').click();
  await expect.poll(tables[0].banners).toContain('cannot be read. Choose another name.');
  rmSync(at('a.playtest.yaml'), { recursive: true });
  for (const table of tables) {
    await table.button('Save playtest').click();
    await expect.poll(table.banners).toContain('Saved in');
  }
  expect(passing(at('a.playtest.yaml'))).toEqual([true, true]);
});

test('once the server has stopped, a save is a download', async () => {
  // Not a watched page, since the browser reports each request that fails.
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const at = scenarioFolder();
  const { server, page, table } = await midGame(at, () => browser.newPage(STILL));
  server.close();
  await expect.poll(table.banners).toContain('the Save tab will download your game');
  const [download] = await Promise.all([page.waitForEvent('download'), table.button('Save playtest').click()]);
  await download.saveAs(at(download.suggestedFilename()));
  expect(await table.banners()).toContain('Downloaded. Put it beside a.scenario.yaml');
  expect(readFileSync(at('a.playtest.yaml'), 'utf8')).toContain('Worth keeping');
  expect(passing(at('a.playtest.yaml'))).toEqual([true]);
});
