import { expect, test } from 'vitest';
import { screenshot } from '../support/chromium';
import { inOneSitting, openEditor } from '../support/code-server';
import { folderWith } from '../support/files';

const GAMES = [
  {
    game: 'sector-survey',
    text: 'rules: { first-player: red, free-stations: 0 }',
    squares: ['first:engineer', 'e1', 'd2'],
    shown: "Red's Engineer scans d2",
  },
  { game: 'smugglers', text: 'given: { decks.destiny: [calm] }', squares: ['G-043', 'H-044'], shown: 'to Belos' },
  {
    game: 'space-mercenaries',
    text: 'given: { phase: program, asteroids: [], red.items: [missile], red.dice: [5] }',
    button: 'I am Red',
    squares: ['b1', 'c1'],
    shown: 'Energy 2 of 5',
  },
  {
    game: 'firefly',
    text: `players: 1
rules: { starting-jobs: 0 }
given: { red.crew: [cato-venn], red.ship: magpie, red.at: tallow, decks.border-nav: [open-black, rock-shoal] }`,
    squares: ['dust-road', 'gallows'],
    shown: 'Rock Shoal',
  },
];

const files = GAMES.map(({ game, text }) => [`${game}.scenario.yaml`, `game: ${game}\n${text}\n`]);
const editor = await openEditor(folderWith(Object.fromEntries(files)));
const { page, table } = editor;
inOneSitting(editor);

test.each(GAMES)('$game is played by clicking, beside its text', async ({ game, button, squares, shown }) => {
  await editor.openFile(`${game}.scenario.yaml`);
  await page.getByRole('button', { name: 'Playtest', exact: true }).click();
  if (button) await table.button(button).click();
  for (const square of squares) {
    await table.root.locator(`[data-mark][data-at="${square}"]`).first().waitFor();
    await table.click(square);
  }
  await expect.poll(() => table.root.locator('.side').innerText()).toContain(shown);
  await screenshot(page, `editor-${game}`);
  await editor.command('View: Close All Editors');
  await expect.poll(() => page.locator('iframe.webview').count()).toBe(0);
});
