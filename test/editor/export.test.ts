import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { screenshot } from '../support/chromium';
import { inOneSitting, openEditor } from '../support/code-server';
import { folderWith } from '../support/files';
import { plainPng } from '../support/pictures';

const folder = folderWith({
  'my.pack.yaml': 'game: space-borne\ncards:\n  a:\n    deck: bonus\n    art: ./a.png\n    name: Rocket\n',
  'linked.pack.yaml': 'game: space-borne\ncards: { a: { deck: "[here](command:orrery.import)" } }\n',
  'a.png': plainPng([200, 0, 0]),
});
const read = (name) => readFileSync(join(folder, name), 'utf8');

const editor = await openEditor(folder);
const { page, table } = editor;
const row = (text) => page.locator('.quick-input-list .monaco-list-row:visible', { hasText: text }).first();
const told = (text) => page.locator('.notification-list-item', { hasText: text }).first().waitFor();
inOneSitting(editor);

async function exporting(title) {
  await editor.command('Notifications: Clear All Notifications');
  await editor.askUntil(`Orrery: ${title}`, '.quick-input-widget', 'Write to');
}

test('a PDF is made from the unsaved text with the chosen paper, and a warning leads to its line', async () => {
  await editor.openFile('my.pack.yaml');
  await editor.typeAfter('Rocket', ' 星');
  await exporting('Export PDF to Print');
  await row('Paper').click();
  await row('Letter').click();
  await row(/Paper\s*Letter/).waitFor();
  await screenshot(page, 'editor-export');
  await row('Export').click();
  await told('Wrote my.pdf: 1 card on 1 page. 1 warning.');
  expect(read('my.pdf')).toContain('/MediaBox [0 0 612 792]');
  await page.getByRole('button', { name: 'Show Warnings' }).click();
  await row('The font has no 星').click();
  await expect.poll(() => page.locator('#status\\.editor\\.selection').innerText()).toMatch(/Ln 6, .*8 selected/);
});

test('the choices are kept, and a file is replaced only after asking', async () => {
  const before = read('my.pdf');
  await exporting('Export PDF to Print');
  await row(/Paper\s*Letter/).waitFor();
  await row('Export').click();
  await page
    .locator('.monaco-dialog-box', { hasText: 'Replace my.pdf?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  expect(read('my.pdf')).toBe(before);
});

test('the other exports are written beside the file', async () => {
  for (const [title, name] of [
    ['Export for Tabletop Simulator', 'my-tts'],
    ['Export Offline Page', 'my.html'],
    ['Export Cards as CSV', 'my.csv'],
  ]) {
    await exporting(title);
    await row('Export').click();
    // VS Code shows no toast for a message that comes hard on the heels of others.
    await editor.command('Notifications: Show Notifications');
    await told(`Wrote ${name}: `);
  }
  const [address] = /file:[^"]+/.exec(read('my-tts/my.json'));
  expect(existsSync(address.replace('file://', ''))).toBe(true);
  expect([read('my.html'), read('my.csv')]).toEqual([
    expect.stringContaining('Rocket 星'),
    expect.stringContaining('Rocket 星'),
  ]);
});

test("the proof sheet shows a card's picture", async () => {
  await editor.command('Orrery: Proof Sheet');
  const picture = table.root.locator('[data-piece="cards.a"] image').first();
  await expect.poll(() => picture.getAttribute('href')).toContain(plainPng([200, 0, 0]).toString('base64'));
});

test("with the playtester in front, a command is about the playtester's file", async () => {
  await page.locator('.tab', { hasText: 'Playtest: my (pack)' }).click();
  await page.locator('.editor-group-container.active .tab.active', { hasText: 'Playtest' }).waitFor();
  await exporting('Export PDF to Print');
  expect(await page.locator('.quick-input-title').innerText()).toContain('my.pack.yaml');
  await page.keyboard.press('Escape');
});

test('a picture is underlined while it is missing', async () => {
  const marks = () => page.locator('.squiggly-warning').count();
  const before = await marks();
  renameSync(join(folder, 'a.png'), join(folder, 'b.png'));
  await expect.poll(marks).toBe(before + 1);
  renameSync(join(folder, 'b.png'), join(folder, 'a.png'));
  await expect.poll(marks).toBe(before);
});

test("a pack's words make no link in the reason that it is not exported", async () => {
  await editor.openFile('linked.pack.yaml');
  await editor.command('Orrery: Export PDF to Print');
  const refusal = page.locator('.notification-list-item', { hasText: 'Nothing was exported' }).first();
  expect(await refusal.innerText()).toContain('[here] (command:orrery.import)');
});

test('a bundled file opens read-only', async () => {
  await editor.typeAfter('deck: bonus', '');
  await page.keyboard.press('F12');
  await page.locator('.tab.active', { hasText: 'base.pack.yaml' }).waitFor();
  await page.locator('.view-line', { hasText: 'bonus' }).first().waitFor();
  await page.keyboard.type('x');
  await page.locator('.monaco-editor-overlaymessage', { hasText: 'read-only' }).waitFor();
});

test('Orrery: Open Manual shows a page, with its picture', async () => {
  await editor.command('Orrery: Open Manual');
  await page.getByPlaceholder('Which page of the manual?').fill('Playing Firefly');
  await row('Playing Firefly').click();
  const picture = page.frameLocator('iframe.webview >> nth=-1').frameLocator('#active-frame').getByAltText('A crew');
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await screenshot(page, 'editor-manual');
});
