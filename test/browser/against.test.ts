import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { watchedPage } from '../support/browser';
import { folderWith } from '../support/files';
import { diceYaml } from '../support/lab';
import { labIn } from '../support/lab-view';
import { tableIn } from '../support/table';

const PLAYTEST = 'scenario: {game: space-borne}\nplaytests:\n  - steps: [end-turn]\n';

async function played(...flags) {
  const cwd = folderWith({ 'a.playtest.yaml': PLAYTEST, 'today.scenario.yaml': diceYaml(1) });
  const command = spawn(process.execPath, [resolve('dist/cli.js'), 'play', 'a.playtest.yaml', '--json', ...flags], {
    cwd,
  });
  onTestFinished(() => void command.kill());
  const page = await watchedPage();
  await page.goto(JSON.parse((await once(command.stdout, 'data'))[0]).url);
  const table = tableIn(page);
  await table.tab('Save');
  await table.button('Save playtest').click();
  return { page, table, read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

test('`orrery play` saves into the playtest that is open', async () => {
  const { table, read } = await played();
  await expect.poll(table.banners).toContain('Saved in a.playtest.yaml');
  expect(read('a.playtest.yaml').match(/steps:/g)).toHaveLength(2);
});

test('with --against it plays on the other scenario, and saves only under a new name', async () => {
  const { page, table, read } = await played('--against', 'today.scenario.yaml');
  await expect.poll(table.banners).toContain('Save under a new name');
  await page.getByLabel('Playtest file').fill('b.playtest.yaml');
  await table.button('Save playtest').click();
  await expect.poll(table.banners).toContain('Saved in b.playtest.yaml');
  expect([read('a.playtest.yaml'), read('b.playtest.yaml')]).toEqual([
    PLAYTEST,
    expect.stringContaining('scenario: ./today.scenario.yaml'),
  ]);
  await table.button('Save playtest').click();
  await expect.poll(() => read('b.playtest.yaml').match(/steps:/g)).toHaveLength(2);
});

test('with --against the lab plays the other scenario too', async () => {
  const { page, table } = await played('--against', 'today.scenario.yaml');
  await table.button('Lab').click();
  await page.getByLabel('Bot').selectOption('random');
  await page.getByLabel('Games', { exact: true }).fill('1');
  const lab = labIn(page);
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await lab.finished();
  expect(await lab.text('Win rate')).toContain('100.0% 95%');
});
