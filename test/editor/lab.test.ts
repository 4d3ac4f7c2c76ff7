// One editor for the whole file: each test goes on from the last.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seriousFaults } from '../support/accessibility';
import { screenshot } from '../support/chromium';
import { inOneSitting, openEditor } from '../support/code-server';
import { folderWith } from '../support/files';
import { diceYaml } from '../support/lab';
import { labIn } from '../support/lab-view';

// As committed, every roll wins. With a digit typed after the 1, none does.
const folder = folderWith({
  'dice.scenario.yaml': diceYaml(1, { counters: { luck: { max: 99, start: 1 } } }).replace('above: 0', 'above: 1'),
  'moon.pack.yaml': 'game: space-borne\nname: Moon pack\n',
  'moon.scenario.yaml': diceYaml(1, { name: 'Moon table', packs: ['./moon.pack.yaml'] }),
});
const git = (...args) =>
  execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], { cwd: folder });
git('init', '--quiet');
git('add', '.');
git('commit', '--quiet', '--no-gpg-sign', '--message', 'Add the dice game');

const editor = await openEditor(folder);
const { page, table } = editor;
const lab = labIn(table.root);
const statusBar = () => page.locator('.statusbar').innerText();
inOneSitting(editor);

test('Orrery: Simulate starts a run at once, and compares an unsaved edit with the last commit', async () => {
  await editor.openFile('dice.scenario.yaml');
  await editor.typeAfter(/above:\s1$/, '0');
  await editor.command('Orrery: Simulate');
  await lab.section('Against the last commit').waitFor({ timeout: 90_000 });
  await expect.poll(() => lab.text('Against the last commit')).toMatch(/above from 1 to 10.*−100\.0 points/s);
  await table.root.getByLabel('Games', { exact: true }).fill('20');
  await table.root.getByLabel('Compare with').selectOption('the last commit');
  await table.root.getByLabel('Games', { exact: true }).press('Enter');
  await expect.poll(() => lab.text('Against the last commit')).toMatch(/won less often.*Won only before: 20\./s);
  await lab.finished();
  await screenshot(page, 'editor-lab');
  expect(await seriousFaults(table.root.locator('body'))).toEqual([]);
});

test('a long run shows its progress while the editor goes on checking, and can be cancelled', async () => {
  await table.root.getByLabel('Games', { exact: true }).fill('1000000');
  await table.button('Run').click();
  await expect.poll(lab.progress).toBeGreaterThan(0);
  expect(await statusBar()).toContain('Simulating dice: 0%');
  const before = await lab.progress();
  await editor.typeAfter('players:', 'x');
  await expect.poll(() => page.locator('.squiggly-error').count()).toBe(1);
  await page.keyboard.press('Backspace');
  await expect.poll(lab.progress).toBeGreaterThan(before);
  await table.button('Play').click();
  await page.locator('.statusbar').getByText('Simulating dice').click();
  await table.button('Cancel').click();
  await expect.poll(table.banners).toMatch(/^The run was cancelled after [\d,]+ games?\.$/);
  await expect.poll(statusBar).not.toContain('Simulating');
});

test('the report is saved beside the scenario, and a game of it opens on the table', async () => {
  await table.button('Save report').click();
  await expect.poll(table.banners).toContain('Saved in dice-report.html');
  expect(existsSync(join(folder, 'dice-report.html'))).toBe(true);
  await table.button('Open in the playtester').click();
  await lab.toTheEnd();
  await expect.poll(table.status).toContain('Luck ran out.');
});

test('a playtest of that game says that the scenario is still to be saved', async () => {
  await table.root.getByRole('tab', { name: 'Save' }).click();
  await table.button('Save playtest').click();
  await expect.poll(table.banners).toContain('Saved in dice.playtest.yaml. Save dice.scenario.yaml too');
});

test("renaming the scenario with one of the report's games on the table leads back to one's own game", async () => {
  await page.getByRole('tab', { name: /^dice\.scenario\.yaml/ }).click();
  await editor.command('File: Reveal Active File in Explorer View');
  await page.locator('.explorer-folders-view .monaco-list-row.focused', { hasText: 'dice.scenario' }).press('F2');
  await page.locator('.explorer-folders-view input').fill('luck.scenario.yaml');
  await page.keyboard.press('Enter');
  await page.locator('.tab', { hasText: 'Playtest: luck' }).waitFor();
  await expect.poll(() => page.locator('iframe.webview').count()).toBe(1);
  await expect.poll(table.place).toBe('0/0');
  expect(await table.banners()).toMatch(/^This is your own game\./);
});

test('Orrery: Simulate on a pack runs the open table that loads it', async () => {
  await editor.command('View: Close All Editors');
  await editor.openFile('moon.scenario.yaml');
  await editor.command('Orrery: Playtest');
  await expect.poll(() => table.root.locator('body').innerText()).toContain('Moon table');
  await table.button('Lab').click();
  await table.root.getByLabel('Games', { exact: true }).fill('10');
  await editor.openFile('moon.pack.yaml');
  await editor.command('Orrery: Simulate');
  await lab.section('Win rate').waitFor({ timeout: 90_000 });
  expect(await table.root.locator('body').innerText()).toContain('Moon table');
  expect(await page.getByRole('tab', { name: /Playtest: moon/ }).count()).toBe(1);
  await screenshot(page, 'editor-lab-from-pack');
});
