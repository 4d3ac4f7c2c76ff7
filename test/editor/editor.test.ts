// One editor for the whole file: each test goes on from the last, as a designer's afternoon would.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seriousFaults } from '../support/accessibility';
import { screenshot } from '../support/chromium';
import { inOneSitting, openEditor } from '../support/code-server';
import { folderWith } from '../support/files';

const folder = folderWith({});
cpSync('scenarios/space-borne/starter', folder, { recursive: true });
const PLAYTESTS = join(folder, 'my-game.playtest.yaml');
writeFileSync(
  PLAYTESTS,
  readFileSync(PLAYTESTS, 'utf8').replace('red.shields: 3, red.bonus', 'red.shields: 2, red.bonus'),
);

const editor = await openEditor(folder);
const { page, table } = editor;
const squiggles = () => page.locator('.squiggly-error').count();
inOneSitting(editor);

test('a mistake is underlined as it is typed, with no other extension, and clears when mended', async () => {
  await editor.openFile('my-game.scenario.yaml');
  await editor.typeAfter('solar-sail', '\n301: commet');
  await expect.poll(squiggles).toBe(1);
  const message = 'Unknown tile `commet`. Did you mean `comet`?';
  await editor.askUntil('Go to Next Problem (Error, Warning, Info)', '.marker-widget', message);
  await screenshot(page, 'editor-diagnostic');
  await page.keyboard.press('Escape');
  await editor.typeAfter('commet', '');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Backspace']) await page.keyboard.press(key);
  await expect.poll(squiggles).toBe(0);
});

test('the title button opens the playtester, where the mouse flicks and a turn ends', async () => {
  await page.getByRole('button', { name: 'Playtest', exact: true }).click();
  await expect.poll(table.status).toContain('Red: 4 actions left');
  await table.flick('red', [0, -60]);
  expect(await table.log()).toMatch(/Red flicks 2 tiles to Solar Sail \(201\).*takes 1 damage/s);
  await table.button(/^Stop and end turn/).click();
  await expect.poll(table.status).toContain('Blue: 4 actions left');
});

test('a log line jumps to its YAML, and typing there replays the game', async () => {
  await table.root.locator('.event', { hasText: 'takes 1 damage' }).getByRole('button', { name: 'Solar Sail' }).click();
  await page.locator('.tab.active', { hasText: 'my-expansion.pack.yaml' }).waitFor();
  await expect
    .poll(() => page.locator('#status\\.editor\\.selection').innerText())
    .toMatch(/Ln 20, Col 22 \(9 selected\)/);
  await page.keyboard.type('damag: 3');
  await expect.poll(table.banners).toContain('last table that worked');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'e']) await page.keyboard.press(key);
  await expect.poll(table.log).toContain('Red takes 3 damage (1 shield left).');
  expect([await table.place(), await table.banners()]).toEqual(['2/2', '']);
});

test("Try this card puts it in the current player's hand", async () => {
  // The editor refreshes its lenses only while it has the focus.
  await editor.typeAfter('lucky-wrench', '');
  await page.getByRole('button', { name: 'Try this card' }).click();
  await expect.poll(table.banners).toContain("Lucky Wrench is in Blue's hand.");
  expect(await table.root.locator('.card.playable', { hasText: 'Lucky Wrench' }).count()).toBe(1);
  await screenshot(page, 'editor-table');
});

test('the game survives hiding the panel, and reloading the window', async () => {
  await page.locator('.tab', { hasText: 'Playtest: my-game' }).click();
  await editor.command('File: New Untitled Text File');
  await expect.poll(() => page.locator('iframe.webview:visible').count()).toBe(0);
  await editor.command('View: Close Editor');
  await expect.poll(table.place).toBe('3/3');

  await editor.command('File: Save All Files');
  await expect.poll(() => readFileSync(join(folder, 'my-expansion.pack.yaml'), 'utf8')).toContain('damage: 3');
  await Promise.all([page.waitForEvent('load'), editor.command('Developer: Reload Window')]);
  await expect.poll(table.place, { timeout: 90_000 }).toBe('3/3');
  expect(await table.log()).toContain('Red takes 3 damage');
});

test('a game is saved into a playtest file, with its comments kept', async () => {
  const before = readFileSync(PLAYTESTS, 'utf8');
  await table.tab('Save');
  await table.root.getByLabel('Name of the playtest').fill('The sail hurts');
  await table.button('Save playtest').click();
  await expect.poll(table.banners).toContain('Saved in my-game.playtest.yaml');
  expect(readFileSync(PLAYTESTS, 'utf8')).toContain(`${before}\n  - name: The sail hurts`);
  await table.button('Save position').click();
  await expect.poll(table.banners).toContain('Saved in my-game-position.scenario.yaml');
  expect(readFileSync(join(folder, 'my-game-position.scenario.yaml'), 'utf8')).toContain('red.at: 201');
});

test.each(['Light Modern', 'Dark High Contrast', 'Light High Contrast', 'Dark Modern'])(
  'in the theme %s axe finds nothing serious',
  async (theme) => {
    await editor.command('Preferences: Color Theme');
    await page.locator('.quick-input-box input').fill(theme);
    await page.locator('.quick-input-list .monaco-list-row', { hasText: theme }).first().click();
    await expect.poll(() => table.root.locator('body').getAttribute('data-vscode-theme-name')).toBe(theme);
    await table.tab('Log');
    await screenshot(page, `editor-${theme.toLowerCase().replaceAll(' ', '-')}`);
    expect(await seriousFaults(table.root.locator('body'))).toEqual([]);
  },
);

test('the Test Explorer runs the playtests; a failure shows its step and values, and opens in the playtester there', async () => {
  await editor.command('View: Close All Editors');
  await editor.command('Test: Run All Tests');
  await editor.command('Testing: Focus on Test Explorer View');
  await expect.poll(() => page.locator('.result-summary').innerText()).toContain('1/3');
  await editor.openFile('my-game.playtest.yaml');
  await page.locator('.test-error-content-widget', { hasText: 'red.shields: 2' }).click();
  await expect
    .poll(async () => (await page.locator('.test-output-peek .monaco-diff-editor').innerText()).replace(/\s/g, ' '))
    .toMatch(/red.shields: 2.*red.shields: 3/);
  await screenshot(page, 'editor-failure');
  await page.locator('.test-output-peek').getByText('Open in Playtester').first().click();
  await expect.poll(table.banners).toContain('Step 3 fails. Expected red.shields to be 2, but it is 3.');
  expect(await table.place()).toBe('2/3');
});
