// The built plugin's tables come and go, and move between windows.
import { expect, test } from 'vitest';
import { QUIET } from '../support/browser';
import { screenshot } from '../support/chromium';
import { block, inObsidian, tableAt } from '../support/obsidian';

const NOTE = { 'Ideas.md': `# Ideas\n${block(QUIET)}${block('orrery:smugglers/standard')}` };

/** Calls `stop` from inside the page, in the very frame in which a flick is sliding. Returns what was running then. */
async function inMidFlick(page, table, stop) {
  await table.pull('red', [0, -60]);
  await table.root.locator('.space').evaluate((space, code) => {
    const watcher = new MutationObserver(() => {
      if (space.getAttribute('aria-busy') !== 'true') return;
      watcher.disconnect();
      top.requestAnimationFrame(() => {
        top.wasRunning = top.running();
        top.eval(`(${code})()`);
      });
    });
    watcher.observe(space, { attributes: true });
  }, String(stop));
  await page.mouse.up();
  return (await page.waitForFunction(() => window.wasRunning)).jsonValue();
}

test.each([
  ['the note is closed', () => app.workspace.leaves[0].detach()],
  ['the plugin is turned off', () => app.disable()],
])('when %s with a flick in flight and bots at play, nothing is left running', async (_, stop) => {
  const { page, tables, running } = await inObsidian(NOTE);
  const [flicks, bots] = tables;
  await bots.button('Bots').click();
  for (const seat of await bots.root.getByLabel(/^Who plays/).all()) await seat.selectOption('random');
  await expect.poll(bots.place).not.toBe('0/0');
  expect(await inMidFlick(page, flicks, stop)).toEqual(
    expect.arrayContaining([
      'inner requestAnimationFrame',
      'inner setTimeout',
      'inner ResizeObserver',
      'inner keydown',
    ]),
  );
  await expect.poll(running).toEqual([]);
  expect([page.frames().length, await page.locator('.orrery-table').count()]).toEqual([1, 0]);

  await page.evaluate(() => app.disable());
  expect(await page.evaluate(() => app.vault.refs.size + app.workspace.refs.size)).toBe(0);
  await page.evaluate(async () => {
    app.workspace.leaves[0]?.detach();
    await app.enable();
    await app.openNote('Ideas.md');
  });
  await expect.poll(flicks.log).toMatch(/Red flicks|Red.*flick/);
  await bots.button('Resume bots').waitFor();
});

test('a block that is scrolled off the page stops, and comes back with its game', async () => {
  const { page, tables, running } = await inObsidian({ 'Ideas.md': block(QUIET) });
  const [table] = tables;
  const inFrames = async () => (await running()).filter((each) => each.startsWith('inner'));
  await table.root.getByLabel('Odds').check();
  await inMidFlick(page, table, () => app.note.sections[0].element.remove());
  await expect.poll(inFrames).toEqual([]);
  await page.evaluate(() => app.note.page.append(app.note.sections[0].element));
  await table.settled();
  expect(await table.place()).toBe('1/1');

  await table.root.getByLabel('Sand timer').check();
  await table.pull('red', [0, -30]);
  await expect.poll(inFrames).toContain('inner setInterval');
  await page.evaluate(() => app.note.sections[0].element.remove());
  await expect.poll(inFrames).toEqual([]);
});

test('the wheel scrolls the note until the table is clicked, and bots never take the keyboard from the note', async () => {
  const { page, tables } = await inObsidian(NOTE, { viewport: { width: 900, height: 900 } });
  const [table] = tables;
  const scrolled = () => page.locator('.view-content').evaluate(({ scrollTop }) => scrollTop);
  await page.mouse.move(...(await table.tile(0)));
  await page.mouse.wheel(0, 40);
  await expect.poll(scrolled).toBe(40);

  await table.button('Bots').click();
  await table.root.getByLabel('Who plays Blue').selectOption('random');
  await table.root.getByLabel('Pace').selectOption('fast');
  await page.evaluate(() => app.note.page.createEl('input'));
  await table.button(/^End turn/).press('Enter');
  await page.evaluate(() => document.querySelector('input').focus({ preventScroll: true }));
  await expect.poll(() => table.root.locator('.subtitle').innerText()).toContain('turn 3');
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('INPUT');
});

test("a block's game goes on in a pane, and in a pop-out while the main window's clocks stand still", async () => {
  const { page, tables, running } = await inObsidian({ 'Ideas.md': block(QUIET) });
  const [inNote, inPane] = tables;
  await inNote.button(/^End turn/).click();
  await page.getByRole('button', { name: 'Open in a pane' }).click();
  await inPane.button(/^End turn/).click();
  await expect.poll(inNote.place).toBe('2/2');

  await page.evaluate(() => app.setTheme('dark'));
  const [popOut] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => app.workspace.leaves[1].popOut()),
  ]);
  await popOut.setViewportSize({ width: 1100, height: 800 });
  const table = tableAt(popOut);
  await expect.poll(table.place).toBe('2/2');
  // A covered window gets no frames.
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await table.root.locator('[data-ship=red]').evaluate((ship) => {
    window.places = new Set();
    const watcher = new MutationObserver(
      () => window.places.add(ship.getAttribute('transform')).size > 2 && watcher.disconnect(),
    );
    watcher.observe(ship, { attributes: true });
  });
  await table.flick('red', [0, -60]);
  expect(await table.root.locator('body').evaluate(() => window.places.size)).toBe(3);
  await popOut.keyboard.press('Control+z');
  await expect.poll(inNote.place).toBe('2/3');
  await screenshot(popOut, 'obsidian-pop-out');
  await popOut.close();
  await page.evaluate(() => app.disable());
  await expect.poll(running).toEqual([]);
});
