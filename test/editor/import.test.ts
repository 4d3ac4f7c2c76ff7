import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inOneSitting, openEditor } from '../support/code-server';
import { folderWith } from '../support/files';
import { workbookParts, xmlRow, zipped } from '../support/sheets';

const MINE =
  '# Mine.\ngame: space-borne\ncards:\n  wrench:\n    deck: bonus\n    effect:\n      - repair: 2 # by hand\n';
const folder = folderWith({
  'mine.pack.yaml': MINE,
  'karten.csv': 'Karte;Anzahl;Text;Artist\nWrench;3;Repair 2 shields.;Ann\nSong;1;Reload 1 weapon.;Bo\n',
  'noted.pack.yaml':
    'game: space-borne\nx-import-map: { Bemerkung: notes }\ncards:\n  a: { deck: bonus, notes: Mine. }\n',
  'noted.csv': 'id,deck,Bemerkung\na,bonus,\n',
  'wrong.csv': 'name,deck,text,effect\nKit,bonus,Repair 2 shields.,[{ repair: 3 }]\n',
  'bad.csv': 'name,qty,deck\nA,many,bonus\nB,-1,bonus\n',
  'book.xlsx': zipped(
    workbookParts({
      Notes: xmlRow(1, 'Hello'),
      Bonus: xmlRow(1, 'name', 'text') + xmlRow(2, 'Zap', 'Repair 1 shield.'),
      Events: xmlRow(1, 'name', 'text') + xmlRow(2, 'Storm', 'Sing.'),
    }),
  ),
});
const editor = await openEditor(folder);
const { page } = editor;
inOneSitting(editor);
const choose = async (question, label) => {
  await page.locator(`.quick-input-box input[placeholder*="${question}"]`).waitFor();
  await page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
};

test('a sheet is merged into a pack, in one edit that can be undone', async () => {
  await editor.openFile('mine.pack.yaml');
  await page.getByRole('button', { name: 'Playtest', exact: true }).waitFor();
  await editor.command('Orrery: Import Sheet');
  await choose('Which spreadsheet', 'karten.csv');
  await choose('Into which pack', 'mine.pack.yaml');
  await choose('names?', 'Karte');
  await choose('Pick a column', 'Anzahl');
  await choose('What does', 'count');
  await choose('Pick a column', 'Go on');
  await choose('Which deck', 'Bonus');
  await page.locator('.notification-list-item', { hasText: '2 cards, 4 with copies: 1 added, 1 changed' }).waitFor();
  const text = readFileSync(join(folder, 'mine.pack.yaml'), 'utf8');
  expect([text.startsWith(MINE), text.includes('count: 3')]).toEqual([true, true]);
  await page.getByRole('button', { name: 'Details' }).click();
  await page.locator('.view-line', { hasText: 'Effects' }).waitFor();
  await page.locator('.view-line', { hasText: 'Mine.' }).first().click();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+s');
  await expect.poll(() => readFileSync(join(folder, 'mine.pack.yaml'), 'utf8')).toBe(MINE);
});

test('bad cells are listed under Problems', async () => {
  await page.locator('.explorer-folders-view .monaco-list-row', { hasText: 'bad.csv' }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Import Sheet' }).hover();
  await page.keyboard.press('Enter');
  await choose('Into which pack', 'mine.pack.yaml');
  await page.locator('.markers-panel .monaco-list-row', { hasText: 'row 3' }).waitFor();
});

test('a text problem is listed once, in the pack where it is mended', async () => {
  await editor.command('Orrery: Import Sheet');
  await choose('Which spreadsheet', 'wrong.csv');
  await choose('Into which pack', 'mine.pack.yaml');
  await page.locator('.notification-list-item', { hasText: '1 warning' }).waitFor();
  const listed = page.locator('.markers-panel .monaco-list-row', { hasText: 'the effect repairs 3' });
  await expect.poll(() => listed.allInnerTexts()).toEqual([expect.not.stringContaining('In row')]);
});

test('a workbook makes a new pack, a deck for each sheet', async () => {
  await editor.command('Orrery: Import Sheet');
  await choose('Which spreadsheet', 'book.xlsx');
  await choose('Into which pack', 'A new pack');
  await choose('For which game', 'Space Borne');
  await page.locator('.quick-input-message', { hasText: 'new pack' }).waitFor();
  await page.keyboard.press('Enter');
  await page.locator('.quick-input-list .monaco-list-row', { hasText: 'Events' }).waitFor();
  await page.keyboard.press('Enter');
  await choose('Which deck', 'each sheet');
  await page.locator('.notification-list-item', { hasText: '2 added' }).waitFor();
  expect(readFileSync(join(folder, 'book.pack.yaml'), 'utf8')).toContain('deck: events');
});

test("the pack's mapping is offered, and a blank cell removes a value only when asked", async () => {
  await editor.command('Orrery: Import Sheet');
  await choose('Which spreadsheet', 'noted.csv');
  await choose('Into which pack', 'noted.pack.yaml');
  await choose('Pick a column', 'Go on');
  await page.locator('.monaco-dialog-box', { hasText: 'blank where the pack has `notes`' }).waitFor();
  await page.getByRole('button', { name: "The Sheet's" }).click();
  await expect.poll(() => readFileSync(join(folder, 'noted.pack.yaml'), 'utf8')).toContain('a: { deck: bonus }');
});
