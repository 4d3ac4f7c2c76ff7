import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { seriousFaults } from '../support/accessibility';
import { playing } from '../support/browser';
import { screenshot } from '../support/chromium';

const FILE = 'a.scenario.yaml';
const sector = (given) =>
  playing(
    { [FILE]: `game: sector-survey\nrules: { first-player: red }\ngiven: { ${given} }\n` },
    { reducedMotion: 'reduce' },
  );

test('two turns are played by clicking: a Station, a move, a Scan and a second peg', async () => {
  const { page, table } = await sector('resources.d2: helium');
  const spot = page.locator('[data-spot=d2]');
  expect(await table.marked('target')).toHaveLength(121);
  await table.click('c3');
  expect(await table.marked('piece')).toEqual(['first:dreadnaught', 'first:engineer', 'first:fighter']);
  await table.click('first:engineer');
  expect(await table.marked('move')).toEqual(['d1', 'e1', 'f1', 'g1', 'h1']);
  await table.click('e3');
  expect(await table.banners()).toContain('e3 is 3 steps away');
  await table.click('e1');
  expect([await table.marked('target'), await spot.getAttribute('data-type')]).toEqual([['d2', 'f2'], 'hidden']);
  await table.click('d2');
  expect(await spot.getAttribute('data-type')).toBe('gas');
  await table.button('End turn').click();

  await table.click('c3');
  await table.click('d2');
  expect(await table.log()).toMatch(/Blue's Station maps d2: Helium.*Red's Engineer scans d2/s);
  expect(await page.locator('[data-goal=every-type] .nearness').allInnerTexts()).toEqual(['1/16', '1/16']);
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
});

test('both ranges bend round enemies, and the keys do what the pointer does', async () => {
  const { page, table } = await sector(
    'free-stations: 0, red.engineer: [a2], red.dreadnaught: [k1], blue.fighter: [j1], blue.engineer: [j2], blue.dreadnaught: [b3]',
  );
  await table.click('k1');
  expect(await table.marked('move')).toEqual(['j3', 'k2', 'k3']);
  await table.click('a2');
  // c4 is two steps away only through b3.
  expect(await table.marked('range')).toEqual(['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'b4', 'c1', 'c2', 'c3']);
  await table.hover('a3');
  expect(await table.marked('range')).toContain('c5');
  await screenshot(page, 'sector-survey');

  await page.getByLabel('Just move').check();
  await page.locator('.space > svg').focus();
  for (let presses = 0; !(await page.locator('.readout').innerText()).startsWith('b2'); presses++) {
    expect(presses).toBeLessThan(10);
    await page.keyboard.press('n');
  }
  await page.keyboard.press('Enter');
  expect(await table.log()).toContain("Red's Engineer steps from a2 to b2.");
});

test('in the hot seat, either of two pieces on a resource is taken up, and only what can be mapped is bracketed', async () => {
  const { page, table, edit } = await sector('free-stations: 0, red.fighter: [b2], red.engineer: [b2]');
  await page.getByLabel('Hot seat').check();
  await table.click('b2');
  await table.button('Take up the Engineer').click();
  expect([await table.marked('target'), await table.place()]).toEqual([['b2', 'b4', 'd2', 'd4'], '0/0']);
  edit(FILE, 'red }\ngiven: {', 'red, pegs: 1 }\ngiven: { red.pegs: [j2],');
  await expect.poll(() => table.marked('target')).toEqual([]);
});

test('a stroke lays spots, and the eraser takes away one of the base pack', async () => {
  const { page, table, read } = await sector('');
  await table.button('Board').click();
  await table.paint('Crystal', 'a5', 'c5');
  await expect.poll(() => parse(read(FILE)).board).toEqual({ spots: { a5: 'crystal', b5: 'crystal', c5: 'crystal' } });
  await table.paint('Eraser', 'd4');
  await expect.poll(() => parse(read(FILE)).board.spots.d4).toBe(null);
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
});
