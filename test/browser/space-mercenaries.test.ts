import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { seriousFaults } from '../support/accessibility';
import { playing } from '../support/browser';
import { screenshot } from '../support/chromium';

const FILE = 'a.scenario.yaml';
const arena = (more = '') =>
  playing({ [FILE]: `game: space-mercenaries\nplayers: 2\n${more}\n` }, { reducedMotion: 'reduce' });
const BATTLE = `given:
  { phase: program, asteroids: [a3], red.items: [missile, mine], purple.at: e2, red.dice: [2, 5], purple.dice: [1, 1] }`;
const at = (page, player) => page.locator(`[data-mercenary=${player}]`).getAttribute('data-at');

test('each player shops behind the hand-over screen, and sees nothing of the other', async () => {
  const { page, table } = await arena();
  expect(await page.getByLabel('Shop', { exact: true }).count()).toBe(0);
  await table.button('I am Red').click();
  for (const item of ['Missile', 'Ionic Cannon', 'Laser Cannon']) await table.button(`Buy ${item}`).click();
  await table.button('Buy Multi-Cannon').click({ force: true });
  expect(await table.banners()).toContain('It costs 5, and you have 4 left.');
  await table.button('Put back Laser Cannon').click();
  expect(await page.locator('.basket').innerText()).toContain('9 of 20 left');
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
  await table.button('Finish shopping').click();

  expect(await page.locator('main').textContent()).not.toContain('Missile');
  await table.button('I am Purple').click();
  await page.locator('[data-seat=red] .seat-row').click();
  expect(await page.locator('.side').textContent()).not.toContain('Missile');
  await table.button('Finish shopping').click();
  expect(await table.log()).toContain('having bought Missile and Ionic Cannon');
});

test('programs are written by clicking, with energy and patterns previewed, and play out slot by slot', async () => {
  const { page, table } = await arena(BATTLE);
  const sheet = page.locator('.program');
  await table.button('I am Red').click();
  expect(await table.marked('move')).toEqual(['a2', 'b1']);
  await table.click('b1');
  await sheet.getByRole('button', { name: /^Missile/ }).click();
  await table.hover('d1');
  expect(await table.marked('pattern')).toEqual(['c1', 'd1', 'e1']);
  await table.click('d1');
  await table.button('Play the 2').click();
  expect(await sheet.innerText()).toMatch(/Energy 4 of 2.*Slot 2: Not enough energy. You lose 2 shields/s);
  await table.button('Play the 5').click();
  expect(await page.locator('.warnings').innerText()).toBe('');
  await screenshot(page, 'space-mercenaries');
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
  await table.button('Hand in').click();

  expect(await page.locator('[data-slot], .ghost').count()).toBe(0);
  await table.button('I am Purple').click();
  await table.button('Aim south').click();
  await page.getByLabel('Playback').selectOption('Step by step');
  await table.button('Hand in').click();
  const slot = page.getByRole('region', { name: 'Slot', exact: true });
  expect([await slot.innerText(), await at(page, 'purple')]).toEqual([
    expect.stringMatching(/Slot 1.*Simple Move south/s),
    'e2',
  ]);
  while (!(await slot.innerText()).includes('Slot 2')) await table.button('Next').click();
  expect([await at(page, 'red'), await at(page, 'purple')]).toEqual(['b1', 'e1']);
  await page.getByLabel('Playback').selectOption('Fast');
  await table.button('Watch again').waitFor();
  expect([await table.fact('purple.shields'), await table.fact('red.dice')]).toEqual(['2', '[2]']);
});

test("a half-written program follows an edit of an item's pattern, and loses an item that is gone", async () => {
  const { page, table, edit } = await arena(BATTLE);
  await table.button('I am Red').click();
  await page
    .locator('.program')
    .getByRole('button', { name: /^Missile/ })
    .click();
  await table.click('c1');
  const reached = () => page.locator('[data-slot="1"]').evaluateAll((all) => all.map(({ dataset }) => dataset.at));
  expect(await reached()).toEqual(['b1', 'c1', 'd1', 'e1']);
  edit(FILE, 'players: 2', 'players: 2\npatterns: { straight-line: { rays: [[[-1, 1]]] } }');
  await expect.poll(reached).toEqual(['b2', 'c3', 'd4', 'e5']);
  edit(FILE, '[missile, mine]', '[mine]');
  await table.button('Slot 1: blank').waitFor();
});

test("in the hot seat, a saved playtest can expect the turn's damage, and nothing of the bot's next program", async () => {
  const { page, table } = await arena(`${BATTLE}\nrules: { sudden-death-turn: 1 }`);
  await page.getByLabel('Playback').selectOption('Instant');
  await table.button('Bots').click();
  await page.getByLabel('Who plays Purple').selectOption('random');
  await table.button('Hand in').click();
  await expect.poll(async () => (await table.log()).match(/Purple hands in/g)?.length).toBe(2);
  await table.tab('Save');
  const offered = await page.getByRole('group', { name: 'Then expect these changes' }).innerText();
  expect([offered, offered]).toEqual([
    expect.stringContaining('red.shields: 3'),
    expect.not.stringMatching(/purple.(orders|program|die):/),
  ]);
});

test('a way that is blocked for now is offered, and a draft ends with its game', async () => {
  const hop =
    'cards: { hop: { deck: basic, type: move, effect: [{ choose: [[{ guard: 1 }], [{ fly: { pattern: row } }]] }] } }';
  const { page, table } = await arena(`${hop}\n${BATTLE.replace('e2', 'b1')}`);
  await page.getByLabel('Hot seat').uncheck();
  await page.locator('[data-seat=red] .seat-row').click();
  await table.button(/^Hop: fly/).click();
  await table.button('Aim east').click();
  await table.button('Slot 1: Hop (fly) east').waitFor();
  await table.button('Play to end').click();
  await table.button('Play again in a new branch').click();
  await page.locator('[data-seat=red] .seat-row').click();
  expect(await table.button('Slot 1: blank').count()).toBe(1);
});

test('asteroids and a portal are painted', async () => {
  const { table, read } = await arena();
  await table.button('Arena').click();
  await table.paint('Asteroid', 'b3', 'c3');
  await expect.poll(() => parse(read(FILE)).board).toEqual({ asteroids: { b3: true, c3: true } });
  await table.paint("Red's portal", 'b1');
  await expect.poll(() => parse(read(FILE)).board.portals).toEqual({ white: { a1: null, b1: 1 } });
});

test("a suggested program gives its die and slots, and nothing of the other's", async () => {
  const { page, table } = await arena(BATTLE);
  await table.button('I am Red').click();
  await table.button('Hand in').click();
  await table.button('I am Purple').click();
  await table.button('Suggest').click();
  const said = await page.locator('.suggestion').textContent();
  expect(said).toMatch(/On the 1: .* in slot \d/);
  expect(said).not.toMatch(/Red|aimed|bot's hand/);
});
