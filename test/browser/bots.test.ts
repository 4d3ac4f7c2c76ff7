// These hold for a bot of any skill, and most use the random one, whose play does not change as the others improve.
import { expect, test } from 'vitest';
import { seriousFaults } from '../support/accessibility';
import { playing, QUIET } from '../support/browser';
import { screenshot } from '../support/chromium';

async function withBots(seats, text = QUIET, options = {}) {
  const played = await playing({ 'a.scenario.yaml': text }, { reducedMotion: 'reduce', ...options });
  const { page, table } = played;
  await table.button('Bots').press('Enter');
  await page.getByLabel('Pace').selectOption('fast');
  await page.getByLabel('Stand-in').selectOption('random');
  for (const seat of seats) await page.getByLabel(`Who plays ${seat}`).selectOption('random');
  const branches = () => page.getByLabel('Branch', { exact: true }).locator('option').count();
  return { ...played, branches };
}

/** Blue can only end its turn, or play a card. */
const IDLE = `${QUIET.replace('blue.bonus: []', 'blue.bonus: [spare-plating]')}rules: { actions: 0 }\n`;

test('a seated bot plays its turn, waits in the past and after a reload, and shows no card in the hot seat', async () => {
  const { page, table, branches } = await withBots(['Blue'], IDLE);
  await page.getByLabel('Hot seat').check();
  await page.locator('[data-seat=blue] .seat-row').click();
  expect([await page.locator('.card.back').count(), await table.button(/show my cards/).count()]).toEqual([1, 0]);
  await table.button(/^End turn/).press('Enter');
  await expect.poll(table.log).toContain('Turn 3: Red');
  expect(await table.button(/(show|Hide) .* cards/).count()).toBe(0);
  const [, steps] = (await table.place()).split('/');

  await page.clock.install();
  await table.button('Undo').click();
  await page.clock.runFor(3000);
  expect([await table.place(), await table.status()]).toEqual([
    `${steps - 1}/${steps}`,
    expect.stringContaining('Blue (bot):'),
  ]);
  await page.getByLabel('Pace').selectOption('slow');
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.button('Play on').click();
  await table.button('Pause bots').click();
  await page.clock.runFor(5000);
  await page.clock.resume();
  expect([await table.place(), await branches()]).toEqual([`${steps - 1}/${steps - 1}`, 2]);

  await page.reload();
  await table.button('Resume bots').click();
  await expect.poll(table.place).not.toBe(`${steps - 1}/${steps - 1}`);
});

test('bots finish a turn, and then the game, and from the past they branch', async () => {
  const { page, table, branches } = await withBots([]);
  await table.button('Finish turn').click();
  await expect.poll(() => page.locator('.subtitle').innerText()).toContain('turn 2');
  await table.button('Undo').click();
  await table.button('Play to end').click();
  await page.locator('.status:not(.outcome-playing)').waitFor();
  expect([await branches(), await table.banners()]).toEqual([2, '']);
});

test.each(['coop', 'semi-coop', 'family'])(
  'average bots suggest a move in %s, and play to the end',
  async (variant) => {
    const { page, table } = await playing({
      'a.scenario.yaml': `game: space-borne\nvariant: ${variant}\nplayers: 2\n`,
    });
    await table.button('Suggest').click();
    await table.button('Accept').click();
    await expect.poll(table.place).toBe('1/1');
    await table.button('Play to end').click();
    await page.locator('.status:not(.outcome-playing)').waitFor({ timeout: 90_000 });
    expect(await table.banners()).toBe('');
  },
);

test('a game with no end can be stopped, by keyboard', async () => {
  const { page, table } = await withBots([], 'game: space-borne\nvariant: training\n');
  await table.button('Play to end').press('Enter');
  await expect.poll(table.place).not.toBe('0/0');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await table.button('Suggest').waitFor();
  const place = await table.place();
  await page.clock.install();
  await page.clock.runFor(1000);
  expect([await table.place(), await table.banners()]).toEqual([place, '']);
});

test('a loop in the content stops a bot, with the message that a person gets', async () => {
  const loop = '[{ damage: 1 }, { repair: 1 }]';
  const abilities = `abilities: [{ when: turn-end, effect: ${loop} }, { when: repair, effect: ${loop} }]\n`;
  const { table } = await withBots(['Red'], IDLE + abilities);
  await expect.poll(table.banners).toMatch(/does not stop.*a\.scenario\.yaml:\d+/s);
  await table.button('Resume bots').waitFor();
  await table.button('Dismiss').click();
  await table.button('Play to end').click();
  await expect.poll(table.banners).toContain('does not stop');
});

test('a suggestion says why and shows its aim, fits half an editor, and can be accepted', async () => {
  const { page, table } = await withBots([], QUIET, { viewport: { width: 600, height: 900 } });
  for (let asked = 0; (await page.locator('.intent').count()) === 0; asked++) {
    expect(asked).toBeLessThan(20);
    await table.button('Suggest').press('Enter');
  }
  expect(await table.banners()).toContain('Flick. It picks at random.');
  expect(await table.place()).toBe('0/0');
  await screenshot(page, 'bots-suggestion');
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
  expect(await page.locator('.side').evaluate((side) => side.scrollWidth - side.clientWidth)).toBe(0);
  await table.button('Accept').press('Enter');
  await expect.poll(table.place).toBe('1/1');
  expect([await page.locator('.intent').count(), await page.locator(':focus').innerText()]).toEqual([0, 'Suggest']);
  // The step counts at once, but the log waits for the ship to stop.
  await expect.poll(table.log).toContain('Red flicks');
});

/** In the hot seat. The clock is stopped, so that the test sets how far Blue's bot has got. */
async function endTurnBeforePausedBot(page, table) {
  await page.getByLabel('Who plays Blue').selectOption('average');
  await page.getByLabel('Pace').selectOption('slow');
  await page.getByLabel('Hot seat').check();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.button(/^End turn/).press('Enter');
}

test('in the hot seat, a bot that is offered a chance to play a card does not give that away', async () => {
  const { page, table } = await withBots([], QUIET.replace('blue.hand: []', 'blue.hand: [supply-convoy]'));
  await endTurnBeforePausedBot(page, table);
  await expect.poll(table.status).toContain("Blue (bot), in Red's turn: Deciding.");
  await expect.poll(async () => page.clock.runFor(20).then(table.log)).toContain('Turn 2: Blue');
});

test("a look during a bot's turn lasts through its moves, and ends when another seat is opened", async () => {
  const three = QUIET.replace('galaxy:', '  - { color: green, pilot: josian }\ngalaxy:');
  const { page, table } = await withBots([], three.replace('red.bonus: []', 'red.bonus: [spare-plating]'));
  const open = (seat) => page.locator(`[data-seat=${seat}] .seat-row`).click();
  const hand = () => page.locator('.hand').textContent();
  await endTurnBeforePausedBot(page, table);
  await open('red');
  await table.button(/^I am Red/).click();
  const before = await table.place();
  await expect.poll(() => page.clock.runFor(300).then(table.place)).not.toBe(before);
  expect(await hand()).toContain('Spare Plating');
  await open('green');
  await open('red');
  expect(await hand()).not.toContain('Spare Plating');
});

test('in set-up, bots finish that and leave the first turn to be played', async () => {
  const { page, table } = await playing({ 'a.scenario.yaml': 'game: space-mercenaries\nplayers: 2\n' });
  await table.button('Finish set-up').click();
  await table.button('Finish turn').waitFor();
  expect(await page.locator('.subtitle').innerText()).toContain('turn 1');
});
