// One editor for the whole file: each test goes on from the last.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seriousFaults } from '../support/accessibility';
import { screenshot } from '../support/chromium';
import { inOneSitting, openEditor } from '../support/code-server';
import { folderWith } from '../support/files';
import { painterIn } from '../support/painter';

const FILE = 'a.scenario.yaml';
const TEXT = `game: space-borne # ours
name: Duel
galaxy:
  tiles:
    401: red-planet # north
    201: comet      # in the way
given: { pirates.comet: 1 }
`;
const CRLF = TEXT.replaceAll('\n', '\r\n');
const MIXED = `\uFEFF${CRLF.replace('Duel\r', 'Mixed').replace('north\r', 'north')}`;
const folder = folderWith({ [FILE]: CRLF, 'mixed.scenario.yaml': MIXED });
const editor = await openEditor(folder);
const { page, table } = editor;
const painter = painterIn(page, table.root);
const onDisk = () => readFileSync(join(folder, FILE), 'utf8');
const isDirty = async () => (await page.locator('.tab.dirty').count()) > 0;
const inEditor = () =>
  page.locator('.editor-instance .view-line').evaluateAll((lines) =>
    lines
      .sort((a, b) => a.offsetTop - b.offsetTop)
      .map((line) => line.textContent.replaceAll('\u00a0', ' '))
      .join('\n'),
  );
const painterHasKeys = () =>
  table.root.getByRole('application').evaluate((board) => document.hasFocus() && document.activeElement === board);
const withPins = (text, ...pins) => text.replace('way\n', `way\n${pins.map((pin) => `    ${pin}\n`).join('')}`);
inOneSitting(editor);

test('a stroke is one unsaved edit, which Ctrl+Z in the painter undoes and Ctrl+Shift+Z redoes', async () => {
  await editor.openFile(FILE);
  await editor.command('Orrery: Paint Board');
  await painter.choose('Space Storm');
  await painter.drag(104, 207);
  const painted = withPins(TEXT, '104: space-storm', '207: space-storm');
  await expect.poll(inEditor).toBe(painted);
  expect([await isDirty(), onDisk()]).toEqual([true, CRLF]);
  await page.keyboard.press('Control+z');
  await expect.poll(inEditor).toBe(TEXT);
  await expect.poll(() => painter.hex(104)).toBe('empty open-space');
  expect(await isDirty()).toBe(false);
  await expect.poll(painterHasKeys).toBe(true);
  await page.keyboard.press('Control+Shift+z');
  await expect.poll(() => painter.hex(104)).toBe('pinned space-storm');
  await expect.poll(painterHasKeys).toBe(true);
  await page.keyboard.press('Delete');
  await expect.poll(inEditor).toBe(withPins(TEXT, '104: space-storm'));
  for (const _ of [1, 2]) await table.root.getByRole('button', { name: 'Undo edit' }).click();
  await expect.poll(inEditor).toBe(TEXT);
});

test('a burst keeps unsaved typing, and the text undoes it one gesture at a time', async () => {
  await editor.typeAfter('Duel', 'ling');
  const typed = TEXT.replace('Duel', 'Duelling');
  await painter.drag(101, 101);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'Enter', 'ArrowDown', 'Enter']) {
    await page.keyboard.press(key);
  }
  const pins = [101, 104, 207, 310].map((place) => `${place}: space-storm`);
  await expect.poll(inEditor).toBe(withPins(typed, ...pins));
  await editor.typeAfter('Duel', '');
  await page.keyboard.press('Control+z');
  await expect.poll(inEditor).toBe(withPins(typed, ...pins.slice(0, 3)));
  await page.keyboard.press('Control+s');
  await expect.poll(onDisk).toBe(withPins(typed, ...pins.slice(0, 3)).replaceAll('\n', '\r\n'));
});

test('the cursor in the text marks its hex, and a hex marks its text', async () => {
  const named = () => table.root.locator('[data-named]').evaluateAll((all) => all.map(({ dataset }) => dataset.named));
  await editor.typeAfter('red-planet', '');
  await expect.poll(named).toEqual(['401']);
  await page.keyboard.press('ArrowDown');
  await expect.poll(named).toEqual(['201']);
  await painter.pointAt(401);
  const line = await page.locator('.view-line', { hasText: 'red-planet' }).boundingBox();
  const mark = page.locator('.view-overlays [class*="TextEditorDecorationType"]');
  await expect.poll(async () => (await mark.first().boundingBox())?.y).toBe(line.y);
  await screenshot(page, 'editor-painter');
  expect(await seriousFaults(table.root.locator('body'))).toEqual([]);
});

test('a file with a BOM and mixed line ends is painted in the right place', async () => {
  await editor.command('View: Close All Editors');
  await editor.openFile('mixed.scenario.yaml');
  await editor.command('Orrery: Paint Board');
  await table.root.getByRole('heading', { name: 'Mixed' }).waitFor();
  await painter.choose('Space Storm');
  await painter.drag(104, 207);
  await expect.poll(inEditor).toBe(withPins(TEXT.replace('Duel', 'Mixed'), '104: space-storm', '207: space-storm'));
});
