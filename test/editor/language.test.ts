// Language support in one editor, beside a stand-in for Red Hat's YAML extension. Each test goes on from the last.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { screenshot } from '../support/chromium';
import { inOneSitting, openEditor } from '../support/code-server';
import { folderWith } from '../support/files';
import { redHatStandIn } from '../support/red-hat';

const GAME = 'game: space-borne\n';
const UNRELATED = `${GAME}tiles:\n  solar-sail: { kind: hazard, ring: 3 }\n`;
const LATIN = Buffer.from(
  `${GAME}name: Café\npacks: [my-expansion.pack.yaml]\ngiven: { red.bonus: [lucky-wrench] }\n`,
  'latin1',
);
const folder = folderWith({
  'unrelated.pack.yaml': UNRELATED,
  'mixed.scenario.yaml': `\uFEFF${GAME}name: Mixed\r\nseed: 2\r\nmode: rookei\npacks: [my-expansion.pack.yaml]\r\ngiven: { red.at: solar-sail }\r\n`,
  'latin.scenario.yaml': LATIN,
  'syntax.pack.yaml': `${GAME}cards:\n  a:\n    deck: bonus\n    flavor: Hold on\n`,
  'words.pack.yaml': `${GAME}cards:\n  patch-kit:\n    deck: bonus\n    text: Repair 2 shields.\n    effect: [{ repair: 3 }]\n`,
  'mute.pack.yaml': `${GAME}cards:\n  mute:\n    deck: bonus\n    effect: [{ repair: 2 }]\n  wrong:\n    deck: bonus\n    text: Refuel.\n    effect: [{ repair: 3 }]\n`,
  'draft.pack.yaml': `${GAME}cards:\n  `,
});
cpSync('scenarios/space-borne/starter', folder, { recursive: true });
const read = (name) => readFileSync(join(folder, name), 'utf8');

const editor = await openEditor(folder, { beside: [await redHatStandIn()] });
const { page } = editor;
const { keyboard } = page;
const shown = async (selector) =>
  (await page.locator(`${selector}:visible`).allInnerTexts()).join('\n').replace(/\u00a0/g, ' ');
const suggestions = () => shown('.suggest-widget .monaco-list-row');
const problems = () => page.locator('.markers-panel .marker-message-line').allInnerTexts();
inOneSitting(editor);

/** Puts the cursor in the last word of the first line that holds some text. */
async function goTo(text) {
  await editor.typeAfter(text, '');
  for (let step = 0; step < 3; step++) await keyboard.press('ArrowLeft');
}

async function accept(typed, label) {
  await keyboard.type(typed);
  await expect.poll(() => shown('.suggest-widget .monaco-list-row.focused')).toMatch(new RegExp(`^${label}`));
  await keyboard.press('Enter');
}

async function saved(name) {
  await editor.command('File: Save All Files');
  await expect.poll(() => page.locator('.tab.dirty').count()).toBe(0);
  return read(name);
}

async function fix(title) {
  await editor.askUntil('Quick Fix...', '.action-widget', title);
  await expect.poll(() => shown('.action-widget .monaco-list-row.focused')).toMatch(title);
  await screenshot(page, 'language-fix');
  await keyboard.press('Enter');
  await page.locator('.tab.dirty').waitFor();
}

async function rename(id) {
  await keyboard.press('F2');
  await page.locator('.rename-box input:visible').fill(id);
  await keyboard.press('Enter');
}

test('completion writes a card from a snippet, a deck, a verb and a tile', async () => {
  await editor.openFile('draft.pack.yaml');
  await expect.poll(() => page.locator('.squiggly-error').count()).toBe(1);
  await keyboard.press('Control+End');
  await keyboard.press('Control+Space');
  await accept('', 'new card');
  for (const words of ['tow', 'Tow']) {
    await keyboard.type(words);
    await keyboard.press('Tab');
  }
  await expect.poll(suggestions).toContain('events');
  await accept('bon', 'bonus');
  await keyboard.type('Warp to the Comet.');
  await keyboard.press('Tab');
  await keyboard.press('Control+Space');
  await expect.poll(suggestions).toMatch(/^repair/);
  await screenshot(page, 'language-verbs');
  await accept('war', 'warp');
  await expect.poll(suggestions).toMatch(/^you/);
  await accept('comet', 'comet');
  expect(await saved('draft.pack.yaml')).toBe(
    `${GAME}cards:\n  tow:\n    name: Tow\n    deck: bonus\n    text: Warp to the Comet.\n    effect:\n      - warp: { to: comet }`,
  );
});

test.each([
  ['red.bonus', /Lucky Wrench.*If you are on a planet/s, 'card'],
  ['201: solar', /Solar Sail.*Take 1 damage/s, 'tile'],
])('the hover on %s shows the picture and the words from another file', async (line, words, kind) => {
  await editor.openFile('my-game.scenario.yaml');
  await goTo(line);
  await editor.command('Show or Focus Hover');
  await expect.poll(() => shown('.monaco-hover')).toMatch(words);
  await expect
    .poll(() => page.locator('.monaco-hover img').evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(100);
  await screenshot(page, `language-hover-${kind}`);
  await keyboard.press('Escape');
});

test('references, the definition and the outline', async () => {
  await goTo('201: solar');
  await keyboard.press('Shift+F12');
  await expect.poll(() => shown('.peekview-title')).toContain('References (4)');
  await keyboard.press('Escape');
  await keyboard.press('F12');
  await page.locator('.tab.active', { hasText: 'my-expansion.pack.yaml' }).waitFor();
  await expect.poll(() => shown('.monaco-breadcrumbs')).toMatch(/tiles\s+solar-sail/);
});

test('a rename reaches files that are not open, and leaves an unrelated pack alone', async () => {
  await rename('comet');
  await expect.poll(() => shown('.notification-list-item')).toContain('`comet` is already the id of a tile');
  await rename('wind-sail');
  await expect.poll(() => shown('.view-line')).toContain('wind-sail:');
  expect(await saved('my-game.scenario.yaml')).toContain('201: wind-sail');
  expect(read('my-game.playtest.yaml')).toContain('flick: { to: wind-sail }');
  expect(read('mixed.scenario.yaml')).toContain('given: { red.at: wind-sail }\r\n');
  expect(read('unrelated.pack.yaml')).toBe(UNRELATED);
});

test('a rename that would spoil a file in another encoding is refused', async () => {
  await goTo('lucky-wrench:');
  await rename('spanner');
  await expect
    .poll(() => shown('.notification-list-item'))
    .toContain('latin.scenario.yaml is open in the wrong encoding');
  expect(await saved('my-expansion.pack.yaml')).toContain('lucky-wrench:');
  expect(readFileSync(join(folder, 'latin.scenario.yaml'))).toEqual(LATIN);
  await editor.command('Notifications: Clear All Notifications');
});

test('a near miss is fixed in place in a file with a BOM and mixed line ends', async () => {
  await editor.openFile('mixed.scenario.yaml');
  await goTo('rookei');
  await fix(/rookie/);
  expect(await saved('mixed.scenario.yaml')).toMatch(/^\uFEFFgame.*seed: 2\r\nmode: rookie\r\npacks/s);
});

test("a card's hover says how its text and effect differ, and a quick fix mends the text", async () => {
  await editor.openFile('words.pack.yaml');
  await goTo('patch-kit:');
  await editor.command('Show or Focus Hover');
  await expect.poll(() => shown('.monaco-hover')).toMatch(/Effect: Repair 3 shields.*✗ The text says 2/s);
  await screenshot(page, 'language-hover-mismatch');
  await keyboard.press('Escape');
  await goTo('Repair 2');
  await fix(/text/);
  expect(await saved('words.pack.yaml')).toContain('text: Repair 3 shields.\n    effect: [{ repair: 3 }]');
  await expect.poll(() => page.locator('.squiggly-warning').count()).toBe(0);
});

test('a card with no problem is offered its text, and a rewrite does not repeat a quick fix', async () => {
  await editor.openFile('mute.pack.yaml');
  await goTo('text: Refuel.');
  await editor.askUntil('Quick Fix...', '.action-widget', 'Waive');
  expect((await shown('.action-widget')).match(/Write the text|Draft the effect|Rewrite/g)).toEqual([
    'Write the text',
    'Draft the effect',
  ]);
  await keyboard.press('Escape');
  await goTo('repair: 2');
  await keyboard.press('Control+.');
  await expect.poll(() => shown('.action-widget')).toMatch(/^Rewrite\s+Write the text from the effect/);
  await screenshot(page, 'language-rewrite');
  await keyboard.press('Enter');
  await page.locator('.tab.dirty').waitFor();
  expect(await saved('mute.pack.yaml')).toMatch(/text: Repair 2 shields\..*wrong:/s);
});

test("a syntax error that Red Hat's checker shows is shown once, and still has our fix", async () => {
  await editor.command('View: Close All Editors');
  await editor.command('View: Focus Problems');
  await editor.openFile('syntax.pack.yaml');
  const inFile = async () => (await problems()).filter((text) => /YAML|syntax/.test(text));
  await editor.typeAfter('Hold on', ': tight');
  await fix(/quotes/);
  await expect.poll(inFile).toEqual([]);
  await keyboard.press('Control+z');
  // Asking for fixes waits for our check, so by the time that they show our own mark would have too.
  await editor.askUntil('Quick Fix...', '.action-widget', /quotes/);
  await screenshot(page, 'language-red-hat');
  expect(await inFile()).toEqual([expect.stringMatching(/Nested mappings.*YAML/s)]);
  await keyboard.press('Enter');
  await expect.poll(inFile).toEqual([]);

  await editor.typeAfter('deck: bonus', '\ndeck: events # twice\nname: Card number #1');
  await expect
    .poll(inFile)
    .toEqual([expect.stringMatching(/Map keys must be unique/), expect.stringMatching(/starts a comment.*orrery/s)]);
  await editor.command('File: Revert File');
  await editor.command('View: Toggle Panel Visibility');
});

test('the walkthrough starts an expansion, and New Scenario does not overwrite its table', async () => {
  await editor.command('View: Close All Editors');
  await editor.command('Welcome: Open Walkthrough...');
  await page.locator('.quick-input-list .monaco-list-row', { hasText: 'Get started with Orrery' }).click();
  await page.frameLocator('iframe.webview').frameLocator('#active-frame').getByText('A card is a few lines').waitFor();
  await screenshot(page, 'language-walkthrough');
  await page.locator('.getting-started-step .monaco-button', { hasText: 'New Expansion' }).click();
  const input = page.locator('.quick-input-box input');
  const pick = (game) => page.locator('.quick-input-list .monaco-list-row', { hasText: game }).click();
  await pick('Space Borne');
  await expect.poll(() => input.inputValue()).toBe('My expansion');
  await input.fill('Ion Reef');
  await keyboard.press('Enter');
  await page.locator('.tab.active', { hasText: 'ion-reef.pack.yaml' }).waitFor();
  const table = read('ion-reef.scenario.yaml');
  expect(table).toContain('packs: [./ion-reef.pack.yaml]');

  await editor.command('Orrery: New Scenario');
  await pick('Sector Survey');
  await expect.poll(() => input.inputValue()).toBe('My scenario');
  await input.fill('Ion Reef');
  await expect.poll(() => shown('.quick-input-message')).toContain('ion-reef.scenario.yaml exists');
  await keyboard.press('Enter');
  await input.fill('Duel');
  await expect.poll(() => shown('.quick-input-message')).not.toContain('exists');
  await keyboard.press('Enter');
  await page.locator('.tab.active', { hasText: 'duel.scenario.yaml' }).waitFor();
  expect(read('duel.scenario.yaml')).toContain('game: sector-survey');
  expect(read('ion-reef.scenario.yaml')).toBe(table);
});
