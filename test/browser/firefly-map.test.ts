// Firefly's map painter, as a designer uses it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { enginePath } from '../../node/disk';
import { seriousFaults } from '../support/accessibility';
import { playing } from '../support/browser';
import { screenshot } from '../support/chromium';
import { painterIn } from '../support/painter';

const SCENARIO = 'game: firefly # ours\nplayers: 2\n';
const PACK = readFileSync('scenarios/firefly/starter/my-expansion.pack.yaml', 'utf8');

async function painting(file = 'a.scenario.yaml', start = SCENARIO, options = {}, others = {}) {
  const { page, read } = await playing({ [file]: start, ...others }, options);
  const { view, choose } = painterIn(page);
  const map = page.getByRole('application');
  const drawn = (sector) => page.locator(`[data-sector="${sector}"]`);
  await view('Map');
  await page.getByRole('radio', { name: 'Route' }).waitFor();

  /** A sector, or a spot in sector widths. */
  async function pointAt(place) {
    const pixel = await vi.waitUntil(() =>
      map.evaluate((svg, to) => {
        const from = typeof to === 'string' ? svg.querySelector(`[data-sector="${to}"]`) : svg;
        const point = new DOMPoint(...(from === svg ? to.map((each) => each * 100) : [0, 0]));
        return from && point.matrixTransform(from.getScreenCTM()).toJSON();
      }, place),
    );
    await page.mouse.move(pixel.x, pixel.y);
  }
  async function drag(from, to, meanwhile?) {
    await pointAt(from);
    await page.mouse.down();
    await pointAt(to);
    await meanwhile?.();
    await page.mouse.up();
  }
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }
  const text = () => read(file);
  const said = (words) => page.getByRole('status').filter({ hasText: words }).waitFor();
  const click = (place) => drag(place, place);
  return {
    page,
    map,
    choose,
    drawn,
    pointAt,
    drag,
    click,
    press,
    said,
    text,
    sectors: () => parse(text()).sectors,
  };
}

test('a sector is added, moved, joined, painted and erased, each in one edit and one undo', async () => {
  const { page, choose, drawn, pointAt, drag, click, press, said, text, sectors } = await painting();
  await page.getByLabel('Name of the next sector').fill("Ned's Rock");
  await click([5.1, 4.1]);
  await drawn('neds-rock').waitFor();
  expect(sectors()).toEqual({
    'neds-rock': { name: "Ned's Rock", zone: 'border', at: [5.1, 4.1], adjacent: ['homestead'] },
  });
  await expect.poll(() => page.getByLabel('Name of the next sector').inputValue()).toBe('');

  await drag('neds-rock', [5, 4]);
  await expect.poll(() => sectors()['neds-rock'].at).toEqual([5, 4]);

  await choose('Route');
  await drag('neds-rock', 'mule-creek');
  await page.locator('[data-route="mule-creek neds-rock"]').waitFor({ state: 'attached' });
  await click('tallow');
  await click('dust-road');
  await said('Cut the route between Tallow and Dust Road.');
  expect(sectors().tallow).toEqual({ adjacent: ['north-drift'] });
  await press('Control+z');
  await expect.poll(() => Object.keys(sectors())).toEqual(['neds-rock']);

  await choose('Alliance Space');
  await drag('neds-rock', 'kiln');
  await said("Painted Alliance space on Ned's Rock, Homestead and Kiln.");
  await press('Control+z');
  await expect.poll(() => sectors().kiln).toBeUndefined();
  await choose('Grell');
  await click('neds-rock');
  await expect.poll(sectors).toMatchObject({ 'neds-rock': { contact: 'grell' }, gallows: { contact: null } });
  await press('Control+z');
  await expect.poll(() => sectors().gallows).toBeUndefined();
  await page.getByLabel('A tag of your own').fill('Ice field');
  await click('neds-rock');
  await expect.poll(() => sectors()['neds-rock'].tags).toEqual(['ice-field']);
  await page.locator('[data-wears="neds-rock"]').waitFor();
  await pointAt([6, 2]);
  await screenshot(page, 'firefly-map');
  expect(await seriousFaults(page.locator('body'))).toEqual([]);

  await choose('Eraser');
  await click('neds-rock');
  await expect.poll(text).toBe(SCENARIO);
});

test('a pack is painted by keys alone, and keeps its comments', async () => {
  const { page, map, choose, drawn, press, said, text } = await painting('a.pack.yaml', PACK, {
    viewport: { width: 600, height: 900 },
  });
  await map.focus();
  await press('n', 'ArrowLeft', 'Enter');
  await drawn('sector-28').waitFor();
  await press('Enter', 'ArrowLeft', 'Shift+ArrowUp', 'Enter');
  await said('is at -0.5, -0.1');
  await choose('Route');
  await map.focus();
  await press('Enter', 'ArrowDown');
  await screenshot(page, 'firefly-map-600');
  await press('Enter');
  await said('Drew a route between Sector 28 and Gallows.');
  const added = '  sector-28:\n    zone: border\n    at: [-0.5, -0.1]\n    adjacent: [tallow, gallows]\n';
  expect(text()).toBe(PACK.replace('mule-creek]\n', `$&${added}`));
  await press('ArrowUp', 'Delete');
  await expect.poll(text).toBe(PACK);
});

test('a sector that cards name stays, Escape cancels, and a sector that is cut off is warned of', async () => {
  const { page, choose, pointAt, drag, click, press, text, sectors } = await painting('a.pack.yaml', PACK);
  await drag('rust-moon', [6, 4], () => press('Escape'));
  await choose('Eraser');
  await click('rust-moon');
  await page.getByText('Rust Moon stays, as Scrap Run and Stake a Claim still name it.').waitFor();
  expect(text()).toBe(PACK);

  await click([4.6, 4]);
  await expect.poll(() => sectors()['rust-moon'].adjacent).toEqual(['homestead']);
  await click([5, 3.5]);
  await page.getByText('to the rest of the map').waitFor();
  await pointAt('rust-moon');
  await expect.poll(() => page.locator('.place-line').innerText()).toContain('a.pack.yaml:12');
});

test("the editor's cursor marks the sector that its line describes or names", async () => {
  const { page, folder } = await playing({ 'a.pack.yaml': PACK });
  // Only an editor has a cursor, so the test speaks for one on the page's own line to its host.
  await page.addInitScript(() => {
    window.EventSource = class extends EventSource {
      constructor(url) {
        super(url);
        window.host = this;
      }
    };
  });
  await page.reload();
  await painterIn(page).view('Map');
  const file = enginePath(join(folder, 'a.pack.yaml'));
  for (const [words, sector] of [
    ['planet: true', 'rust-moon'],
    ['site: highmark', 'highmark'],
  ]) {
    const line = PACK.slice(0, PACK.indexOf(words)).split('\n').length;
    const data = JSON.stringify({ type: 'cursor', cursor: { file, line, column: 5 } });
    await page.evaluate((message) => window.host.onmessage(message), { data });
    await expect
      .poll(() => page.locator('[data-pointed]').evaluateAll((all) => all.map(({ dataset }) => dataset.pointed)))
      .toEqual([sector]);
  }
});

test("a route to a bundled sector is listed by the designer's own, though their pack comes first", async () => {
  const { choose, drag, said, sectors } = await painting(
    'a.scenario.yaml',
    `${SCENARIO}packs: [./own.pack.yaml, orrery:firefly/kalidasa]\n`,
    {},
    { 'own.pack.yaml': 'game: firefly\nsectors: { far: { zone: border, at: [6, 4.5], adjacent: [homestead] } }\n' },
  );
  await choose('Route');
  await drag('far', 'night-market');
  await said('Drew a route');
  await expect.poll(sectors).toEqual({ far: { adjacent: ['homestead', 'night-market'] } });
});
