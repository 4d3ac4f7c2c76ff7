import { expect, test } from 'vitest';
import { seriousFaults } from '../support/accessibility';
import { playing, QUIET } from '../support/browser';
import { screenshot } from '../support/chromium';

test('the odds are on each tile, in its tooltip and by keyboard, and follow the hand and the position', async () => {
  const { page, table } = await playing(undefined, { viewport: { width: 600, height: 900 } });
  const onTile = (place) => page.locator(`[data-odds="${place}"]`).allTextContents();
  const inFull = async (within) => {
    const text = await page.locator(`${within} .aim-odds[aria-busy="false"]`).innerText();
    return Object.fromEntries([...text.matchAll(/(\w+) (\d+)%/g)].map(([, name, chance]) => [name, Number(chance)]));
  };
  await page.getByLabel('Odds', { exact: true }).check();
  await page.getByLabel('Odds of').selectOption('hazard');
  await page.mouse.move(...(await table.tile(201)));
  const average = await inFull('.tooltip');
  expect(average.Hazard).toBeGreaterThan(50);
  await expect.poll(() => onTile(201)).toEqual([String(average.Hazard)]);
  expect(await page.locator('.odds-tools').innerText()).toContain('Hands are a model.');
  await screenshot(page, 'odds');

  await page.getByLabel('Odds for').selectOption('novice');
  await page.getByRole('application').press('ArrowUp');
  expect((await inFull('.readout')).Hazard).toBeLessThan(average.Hazard - 10);
  expect(await inFull('.readout')).not.toHaveProperty('back');
  await page.getByLabel('Odds of').selectOption('back');
  await page.mouse.move(...(await table.tile(301)));
  await expect.poll(() => page.locator('.aim-odds').first().innerText()).toContain('Sent back 0%');

  await page.keyboard.press('Escape');
  await table.shootAt(201);
  await page.getByLabel('Odds of').selectOption('back');
  await expect.poll(() => onTile(101)).toEqual(['100']);
  await page.locator('.odds-tools[aria-busy="false"]').waitFor();
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
  await page.getByLabel('Odds', { exact: true }).uncheck();
  expect(await page.locator('[data-odds]').count()).toBe(0);
});

test('the hot seat has odds too, though a flick may draw from a deck that is face down', async () => {
  const { page, table } = await playing();
  await page.getByLabel('Hot seat').check();
  await table.button(/show my cards/).click();
  await page.getByLabel('Odds', { exact: true }).check();
  await page.locator('.odds-tools[aria-busy="false"]').waitFor({ timeout: 90_000 });
  expect(await page.locator('[data-odds]').count()).toBeGreaterThan(10);
});

test('odds are for the hand that flicks, and say so when every aim has none', async () => {
  const { page } = await playing({ 'a.scenario.yaml': `${QUIET}rules: { recon-limit: 0 }\n` });
  await page.getByLabel('Who flicks').selectOption('expert');
  await page.getByLabel('Odds', { exact: true }).check();
  expect(await page.getByLabel('Odds for').inputValue()).toBe('expert');
  await page.locator('.odds-tools[aria-busy="false"]').waitFor({ timeout: 90_000 });
  expect(await page.locator('.odds-tools').innerText()).toContain('0% at every tile');
});
