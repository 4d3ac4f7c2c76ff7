import { expect, test } from 'vitest';
import { screenshot } from '../support/chromium';
import { inOneSitting, openEditor } from '../support/code-server';
import { filesOf, folderWith } from '../support/files';
import { reportOn } from '../support/reports';

const TESTED = 'game: space-borne\nplayers: 2\nversion: one\ngiven: {turn: red}\n';
const game = { id: 'a', seed: 1, steps: ['end-turn', 'end-turn'], outcome: 'playing', turns: 3, bots: [] };
const notes = [{ text: '<b>Slow</b> start', card: 'red', after: ['end-turn'] }];
const folder = folderWith({
  'tested.scenario.yaml': TESTED.replace('one', 'two'),
  '100% in/ann.playtest (1).yaml': reportOn(filesOf({ '/tested.scenario.yaml': TESTED }), '/tested.scenario.yaml', [
    { ...game, notes },
  ]),
  '100% in/bad.playtest.yaml': 'a: [',
});
const editor = await openEditor(folder);
const { page } = editor;
inOneSitting(editor);

test("Orrery: Collate Reports leads from a note to its step, also on today's content", async () => {
  const view = (index) => page.frameLocator(`iframe.webview >> nth=${index}`).frameLocator('#active-frame');
  await editor.openFile('tested.scenario.yaml');
  await editor.command('Orrery: Collate Reports');
  await page.locator('.quick-input-list .monaco-list-row', { hasText: '100% in' }).click();
  const note = view(0).getByRole('listitem').filter({ hasText: '<b>Slow</b> start' }).last();
  await note.getByRole('link', { name: "Try on today's content" }).click();
  await view(1).getByText("ann.playtest (1).yaml, on today's content").waitFor();
  await expect.poll(() => view(1).locator('.place').innerText()).toBe('2/4');
  await screenshot(page, 'editor-reports');
  await note.getByRole('link', { name: 'ann.playtest (1).yaml' }).click();
  await page.locator('.tab', { hasText: 'ann' }).waitFor();
  await expect.poll(() => view(-1).locator('.place').innerText()).toBe('2/4');
});
