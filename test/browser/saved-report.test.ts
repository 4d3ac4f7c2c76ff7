import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { seriousFaults } from '../support/accessibility';
import { watchedPage } from '../support/browser';
import { screenshot } from '../support/chromium';
import { folderWith } from '../support/files';
import { diceYaml } from '../support/lab';
import { labIn } from '../support/lab-view';
import { tableIn } from '../support/table';

const NAME = '</title></script><!-- <img src=x onerror=alert(1)>';

/** The report of a run, offline, with the files that it was made from gone. */
async function reportOn(files, args) {
  const folder = folderWith(files);
  const line = [resolve('dist/cli.js'), 'simulate', ...args.split(' '), '--report', 'report.html', '--json'];
  const json = JSON.parse(execFileSync(process.execPath, line, { cwd: folder, encoding: 'utf8' }));
  for (const name of Object.keys(files)) rmSync(join(folder, name));
  const page = await watchedPage({ offline: true });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const url = pathToFileURL(join(folder, 'report.html')).href;
  await page.goto(url);
  const fetched = () => requests.filter((each) => each !== url && !each.startsWith('data:'));
  return { page, json, folder, fetched, lab: labIn(page), table: tableIn(page) };
}

test("a saved report is one file with every chart, and a file's words stay words", async () => {
  const cards = { dance: { name: NAME, deck: 'bonus', count: 4, text: 'Do a dance.' } };
  const { page, json, folder, fetched, lab, table } = await reportOn(
    { 'game/a.scenario.yaml': diceYaml(3, { name: NAME, cards }), 'game/old.scenario.yaml': diceYaml(5) },
    'game/a.scenario.yaml --against game/old.scenario.yaml --games 40 --bot random',
  );
  expect(await lab.text('Win rate')).toContain(`${(100 * json.winRate.value).toFixed(1)}% 95% interval`);
  expect(await lab.text('Against game/old.scenario.yaml')).toContain(`+${(100 * json.difference.value).toFixed(1)}`);
  expect(await lab.text('Worth a look')).toContain(`${NAME} has text but no effect`);
  expect(await page.title()).toBe(`${NAME}: Orrery report`);
  for (const name of ['Win rate', 'How games are won and lost', 'Length', 'Who has the advantage']) {
    await lab.section(name).locator('.chart svg').first().waitFor();
  }
  await page.getByLabel('Recons').check();
  await expect.poll(() => page.getByRole('img', { name: 'Heat map: Recons' }).locator('path').count()).toBe(91);
  await page.getByLabel('Find a piece or a flag').fill('unresolved');
  await expect.poll(() => lab.section('Each piece').getByRole('rowheader').count()).toBe(1);

  await screenshot(page, 'saved-report');
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
  expect([fetched(), await table.button('Run').count()]).toEqual([[], 0]);
  expect(readFileSync(join(folder, 'report.html'), 'utf8').includes(basename(folder))).toBe(false);
});

test('a game of a saved report opens in the playtester, ends as reported, and downloads as a playtest', async () => {
  const { page, json, lab, table } = await reportOn({}, 'orrery:space-borne/standard --games 3');
  expect(await lab.text('What these figures mean')).toMatch(/hands are a model.*correlation/s);
  for (const { number, outcome, turns } of json.endings.flatMap(({ examples }) => examples)) {
    await lab.section('How games are won and lost').getByLabel(`Open game ${number}`).click();
    await expect.poll(table.place).toMatch(/^0\/\d{2,}$/);
    await lab.toTheEnd();
    await page.locator(`.outcome-${outcome}`).waitFor();
    expect([await table.fact('turn-number'), await table.banners()]).toEqual([String(turns), '']);
    await table.button('Back to the report').click();
  }
  await table.button('Open in the playtester').click();
  await lab.toTheEnd();
  await table.tab('Save');
  const [download] = await Promise.all([page.waitForEvent('download'), table.button('Save playtest').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/scenario: orrery:space-borne\/standard.*flick:/s);
});
