// One game, in an untrusted workspace of two folders, outlives everything that goes wrong around it.
import { cpSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { screenshot } from '../support/chromium';
import { inOneSitting, openEditor } from '../support/code-server';
import { folderWith } from '../support/files';

const [OURS, INNER] = ["Zoë's #1 100%", 'back\\slash'];
const folder = folderWith({ 'other/config.yaml': 'game: not ours\n' });
const at = (name) => join(folder, OURS, INNER, name);
cpSync('scenarios/space-borne/starter', at(''), { recursive: true });

const WORKSPACE = join(folder, 'two.code-workspace');
const SETTINGS = { 'files.readonlyInclude': { '**/my-game.playtest.yaml': true } };
const setFolders = (...paths) =>
  writeFileSync(WORKSPACE, JSON.stringify({ folders: paths.map((path) => ({ path })), settings: SETTINGS }));
setFolders('other');

const editor = await openEditor(WORKSPACE, { restricted: true });
const { page, table } = editor;
const testing = page.locator('.activitybar').getByRole('tab', { name: /^Testing/ });
const tabs = (text) => page.locator('.tab', { hasText: text });
inOneSitting(editor);

async function saveAs(file) {
  await table.tab('Save');
  await table.root.getByLabel('Playtest file').fill(file);
  await table.button('Save playtest').click();
}

test("other people's YAML wakes nothing, and a folder of ours that is added does", async () => {
  await page.locator('.statusbar', { hasText: 'Restricted Mode' }).waitFor();
  await editor.openFile('config.yaml');
  await editor.command('Developer: Show Running Extensions');
  await page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: /Orrery.*Activation/s }).waitFor();
  // The view appears with the first test controller, which is made along with every other feature.
  expect(await testing.count()).toBe(0);
  await editor.command('View: Close All Editors');
  setFolders('other', OURS);
  await testing.waitFor();
});

test('a file has one panel, which plays and simulates without trust, but runs no git', async () => {
  await editor.openFile('my-game.scenario.yaml');
  await editor.command('Orrery: Playtest');
  await table.button(/^End turn/).click();
  await table.button('Lab').click();
  await table.root.getByLabel('Games', { exact: true }).fill('2');
  await table.root.getByLabel('Compare with').selectOption('commit');
  await table.button('Run').click();
  await table.button('Save report').waitFor({ timeout: 90_000 });
  expect(await table.root.locator('main').innerText()).toContain('runs git only in a workspace that you trust');
  await tabs('my-game.scenario.yaml').click();
  await editor.command('Orrery: Playtest');
  await expect.poll(table.place).toBe('1/1');
  expect(await tabs('Playtest:').count()).toBe(1);
});

test('a folder that another program moves is missed, and found again', async () => {
  renameSync(at(''), join(folder, 'away'));
  await expect.poll(table.banners).toContain('If it was moved or deleted, put it back.');
  await screenshot(page, 'editor-file-gone');
  renameSync(join(folder, 'away'), at(''));
  await expect.poll(table.banners).toBe('');
  expect(await table.place()).toBe('1/1');
});

test('the game and the paths in other files follow a file that is renamed in the editor', async () => {
  cpSync(at('my-game.playtest.yaml'), at('copy.playtest.yaml'));
  await editor.openFile('my-game.scenario.yaml');
  await editor.command('File: Reveal Active File in Explorer View');
  await page.locator('.explorer-folders-view .monaco-list-row.focused', { hasText: 'my-game.scenario' }).press('F2');
  await page.locator('.explorer-folders-view input').fill('née.scenario.yaml');
  await page.keyboard.press('Enter');
  await expect.poll(() => tabs('Playtest:').allInnerTexts()).toEqual(['Playtest: née']);
  await expect.poll(() => page.locator('iframe.webview').count()).toBe(1);
  await expect.poll(table.place).toBe('1/1');
  await expect.poll(() => readFileSync(at('copy.playtest.yaml'), 'utf8')).toContain('scenario: ./née.scenario.yaml');
  await page.locator('.notification-list-item', { hasText: 'old name. my-game.playtest.yaml is read-only' }).waitFor();
  await editor.command('Notifications: Clear All Notifications');
});

test('a save that fails says so, and one beside unsaved work does not claim to be on disk', async () => {
  await saveAs(`${'x'.repeat(300)}.playtest.yaml`);
  await expect.poll(table.banners).toContain('could not be written');

  const before = readFileSync(at('my-game.playtest.yaml'), 'utf8').replace('my-game.scenario', 'née.scenario');
  writeFileSync(at('my-game.playtest.yaml'), before);
  await saveAs('my-game.playtest.yaml');
  await expect.poll(table.banners).toContain('is read-only in the editor, so it was not changed');
  expect(readFileSync(at('my-game.playtest.yaml'), 'utf8')).toBe(before);

  await saveAs('kept.playtest.yaml');
  await expect.poll(table.banners).toContain('Saved in kept.playtest.yaml');
  await tabs('née.scenario.yaml').click();
  await editor.openFile('kept.playtest.yaml');
  await editor.typeAfter('format', ' # mine');
  await page.locator('.tab.dirty').waitFor();
  await saveAs('kept.playtest.yaml');
  await expect.poll(table.banners).toContain('has other unsaved changes. Save that file to keep it.');
  await editor.command('File: Save All Files');
  await expect.poll(() => readFileSync(at('kept.playtest.yaml'), 'utf8')).toMatch(/# mine.*end-turn.*end-turn/s);
});

test('a move made after the extension host was killed is there after a reload', async () => {
  editor.killExtensions();
  await table.button(/^End turn/).click();
  await expect.poll(table.banners).toContain('Orrery does not answer');
  await Promise.all([page.waitForEvent('load'), editor.command('Developer: Reload Window')]);
  await expect.poll(table.place, { timeout: 90_000 }).toBe('2/2');
  await saveAs('after.playtest.yaml');
  await expect.poll(() => existsSync(at('after.playtest.yaml'))).toBe(true);
});
