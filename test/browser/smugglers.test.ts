import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { seriousFaults } from '../support/accessibility';
import { playing } from '../support/browser';
import { screenshot } from '../support/chromium';

const FILE = 'a.scenario.yaml';
const galaxy = (given, more = '') =>
  playing(
    {
      [FILE]: `game: smugglers\nplayers: 2\n${more}\ngiven: { turn: red, decks.destiny: [calm, calm, calm], ${given} }\n`,
    },
    { reducedMotion: 'reduce' },
  );
const dice = (page) => page.getByRole('list', { name: 'Dice' }).getByRole('listitem').allInnerTexts();

test('two turns are played by clicking: one buys goods and one upgrades', async () => {
  const { page, table } = await galaxy('');
  await page.getByLabel('Hot seat').check();
  await table.click('G-043');
  expect([await page.getByLabel('Destiny card').innerText(), await table.marked('move')]).toEqual([
    expect.stringContaining('Calm'),
    expect.objectContaining({ length: 48 }),
  ]);
  await table.click('A-043');
  expect(await table.banners()).toContain('6 sectors away');
  await table.hover('H-044');
  expect(await page.getByRole('tooltip').innerText()).toMatch(/Belos.*Ore 50–100.*Pods 60/s);
  await table.click('H-044');
  await table.click('H-044');
  await table.button(/^Sell Food/).click({ force: true });
  expect(await table.banners()).toContain('No Food is aboard.');
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
  await table.button(/^Buy Ore/).click();
  const [, price] = /(\d+) credits each/.exec((await dice(page)).join());
  await table.button(`Buy 1 for ${price}`).click();
  expect([await table.fact('red.credits'), await table.fact('red.cargo')]).toEqual([String(500 - price), '[ore]']);

  for (const sector of ['G-043', 'H-044', 'H-044']) await table.click(sector);
  await table.button(/^Pods/).click();
  expect(await page.locator('[data-seat=blue] [data-system=pods] b').innerText()).toBe('4');
  expect(await table.fact('blue.credits')).toBe('440');
});

test('ships that meet trade through a form, then fight with their dice on show', async () => {
  const { page, table } = await galaxy('red.cargo: [ore, ore], red.engines: 10, red.lasers: 10, blue.bounty: 400');
  await table.click('G-043');
  await table.click('G-043');
  await page.getByRole('group', { name: 'Red gives' }).getByLabel('Ore').fill('2');
  const asked = page.getByRole('group', { name: 'Blue gives' }).getByLabel('Credits');
  await asked.fill('999999');
  await table.button('Propose the trade').click();
  expect(await asked.evaluate(({ value, validity }) => [value, validity.rangeOverflow])).toEqual(['999999', true]);
  await asked.fill('120');
  await table.button('Propose the trade').click();
  await table.button('Accept the trade').click();
  expect([await table.fact('blue.cargo'), await table.fact('red.credits')]).toEqual(['[ore, ore]', '620']);
  await table.button('Attack Blue').click();
  await table.button('Fight').click();
  expect((await dice(page)).slice(0, 4)).toEqual(
    [/Red · Engines.*\+10.*faster/s, /Blue · Engines.*slower/s, /Red · Lasers.*a hit/s, /Blue · Lasers/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  expect(await page.locator('[data-seat=blue]').innerText()).toMatch(/Hull 3\/4.*Bounty 300/s);
  await screenshot(page, 'smugglers');
});

test('a Bounty is placed through a form, and the Koroth run is made by clicking', async () => {
  const { page, table } = await galaxy(
    'red.at: A-043, red.credits: 5000, red.pods: 6, red.lightspeed: 10, blue.at: H-044, blue.credits: 900',
    'rules: { customs-table: [passed], movement-bonus: 2 }',
  );
  for (const sector of ['A-043', 'A-043']) await table.click(sector);
  await table.button(/^Buy Brix Weapons/).click();
  await table.button('Buy 6 for 3000').click();
  expect(await page.locator('[data-seat=red]').innerText()).toContain('Run: 2 turns to reach Koroth');
  for (const sector of ['H-044', 'H-044']) await table.click(sector);
  await page.getByLabel('Bounty', { exact: true }).fill('650');
  await table.button('Place Bounty').click();
  expect(await page.locator('[data-smuggler=red] .wanted').count()).toBe(1);
  for (const sector of ['A-043', 'M-043', 'M-043']) await table.click(sector);
  expect(await page.locator('.actions').innerText()).toContain('100% with 1 die');
  await table.button('Pay no bribe').click();
  expect([await table.fact('winners'), await table.fact('red.bounty')]).toEqual(['[red]', '650']);
});

test('a stroke lays a nebula, and a planet is moved', async () => {
  const { table, read } = await galaxy('');
  await table.button('Galaxy').click();
  await table.paint('Nebula', 'A-037', 'B-037');
  await expect.poll(() => parse(read(FILE)).board).toEqual({ tiles: { 'A-037': 'nebula', 'B-037': 'nebula' } });
  await table.paint('Koroth', 'M-040');
  await expect.poll(() => parse(read(FILE)).board.planets).toEqual({ 'M-043': null, 'M-040': 'koroth' });
  await table.paint('Wormhole 1', 'G-045');
  await expect.poll(table.status).toBe('Wormhole 1 is on G-045, and Wormhole 3 on B-038.');
  await table.paint('Eraser', 'M-040');
  await expect.poll(table.banners).toContain('Koroth has no sector');
  await table.paint('Eraser', 'B-038');
  await expect.poll(table.banners).toContain('a wormhole roll of 3 leaves a ship off the board');
});
