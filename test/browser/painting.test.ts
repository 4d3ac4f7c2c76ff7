import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seriousFaults } from '../support/accessibility';
import { playing, QUIET } from '../support/browser';
import { screenshot } from '../support/chromium';
import { painterIn } from '../support/painter';

const FILE = 'a.scenario.yaml';
const TEXT = `game: space-borne # ours
players: 2
galaxy:
  tiles:
    401: red-planet # north
    201: comet      # in the way
given: { pirates.comet: 1 }
`;

async function painting(files = { [FILE]: TEXT }, options = {}) {
  const opened = await playing(files, options);
  const painter = painterIn(opened.page);
  await painter.view('Galaxy');
  return { ...opened, painter, text: () => opened.read(FILE) };
}

test('a stroke is one edit and one undo, which outlives a reload', async () => {
  const { page, painter, text } = await painting();
  await painter.choose('Space Storm');
  await painter.drag(104, 310);
  const painted = TEXT.replace('way\n', 'way\n    104: space-storm\n    207: space-storm\n    310: space-storm\n');
  await expect.poll(text).toBe(painted);
  await expect.poll(() => painter.hex(207)).toBe('pinned space-storm');
  expect(await page.locator('.swatch', { hasText: 'Space Storm' }).innerText()).toContain('3 pinned of 1');
  await page.keyboard.press('Control+z');
  await expect.poll(text).toBe(TEXT);
  await page.reload();
  await page.getByRole('button', { name: 'Redo edit' }).click();
  await expect.poll(text).toBe(painted);
});

test('dragging moves a pin with its comment, and Escape or a drop off the galaxy cancels', async () => {
  const { page, painter, text } = await painting();
  await painter.drag(201, 103, () => page.keyboard.press('Escape'));
  await painter.drag(201, 103, () => page.mouse.move(5, 200));
  await painter.drag(201, 102);
  await expect.poll(text).toBe(TEXT.replace('201:', '102:'));
  await page.keyboard.press('Control+z');
  await expect.poll(text).toBe(TEXT);
});

test('the keyboard alone paints a stroke, swaps and erases', async () => {
  const { page, painter, text } = await painting();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole('application').focus();
  await press('ArrowUp', 'ArrowUp', 'Enter', 'ArrowDown', 'Enter');
  await expect.poll(text).toBe(TEXT.replace('201:', '101:'));
  await expect.poll(() => page.locator('.place-line').innerText()).toContain('101 Comet, pinned a.scenario.yaml:6');
  await page.getByRole('radio', { name: /^Move/ }).focus();
  await press('ArrowDown', 'ArrowDown');
  await page.getByRole('application').focus();
  await press('ArrowRight', 'Shift+ArrowDown', 'Enter');
  await expect.poll(text).toContain('way\n    102: open-space\n    103: open-space\n');
  await press('Delete');
  await expect.poll(() => painter.hex(103)).toBe('empty open-space');
});

test('pinning the deal keeps the galaxy, and a re-deal changes it', async () => {
  const { page, painter, text } = await painting();
  const dealt = await painter.tiles();
  await page.getByRole('button', { name: 'Pin the deal' }).click();
  await expect.poll(() => page.locator('[data-how="dealt"]').count()).toBe(0);
  expect(await painter.tiles()).toEqual(dealt);
  await page.getByRole('button', { name: 'Re-deal' }).click();
  await expect.poll(() => page.getByRole('alert').innerText()).toContain('nothing to deal');
  await page.getByRole('button', { name: 'Undo edit' }).click();
  await page.getByRole('button', { name: 'Re-deal' }).click();
  await expect.poll(text).toBe(`${TEXT}seed: 2\n`);
  await expect.poll(painter.tiles).not.toEqual(dealt);
});

test('a gesture that would break the file is refused, and a broken file keeps its board', async () => {
  const { page, painter, text, edit } = await painting();
  await painter.choose('Comet');
  await painter.drag(102, 102);
  await expect.poll(() => page.locator('.notice').innerText()).toContain('comet occurs more than once');
  expect(text()).toBe(TEXT);
  edit(FILE, 'players: 2', 'players: [');
  await page.getByText('last table that worked').waitFor();
  expect(await painter.hex(201)).toBe('pinned comet');
  await painter.drag(103, 103);
  await expect.poll(() => page.locator('.notice').innerText()).toContain('Fix them first');
});

test('a pin that the rules would never deal is marked, and says why', async () => {
  const { page, painter } = await painting();
  await painter.drag(401, 302);
  await page.locator('[data-hex="302"] .warned').waitFor();
  expect(await page.locator('.readout').innerText()).toContain('belongs in ring 4');
});

test('a game in progress survives painting', async () => {
  const { page, table } = await playing({ [FILE]: QUIET });
  const painter = painterIn(page);
  await table.shootAt(301);
  await painter.view('Galaxy');
  await painter.choose('Comet');
  await painter.drag(516, 516);
  await expect.poll(() => painter.hex(516)).toBe('pinned comet');
  await painter.view('Play');
  expect(await table.place()).toBe('1/1');
});

test('a pack says that it cannot be painted', async () => {
  const { page } = await painting({ 'a.pack.yaml': 'game: space-borne\n' });
  expect(await page.getByRole('status').innerText()).toContain('A pack cannot be painted');
  expect(await page.getByRole('button', { name: 'Re-deal' }).isDisabled()).toBe(true);
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
});

const read = (name) => [name, readFileSync(`scenarios/leviathan-wake/${name}`, 'utf8')];
const CAMPAIGN = ['migrations.campaign.yaml', 'last-migration.scenario.yaml', 'leviathan-wake.pack.yaml'];

test.each([
  ['light', 600, { colorScheme: 'light' }],
  ['dark', 1600, { colorScheme: 'dark' }],
  ['high-contrast', 600, { colorScheme: 'dark', forcedColors: 'active' }],
])('in the %s theme at %i px nothing overflows, and axe finds nothing serious', async (theme, width, options) => {
  const viewport = { width, height: 900 };
  const { page, painter } = await painting(Object.fromEntries(CAMPAIGN.map(read)), { ...options, viewport });
  await painter.choose('Pulsar');
  await painter.drag(520, 522, () => screenshot(page, `painter-${theme}-${width}`));
  await expect.poll(() => painter.hex(522)).toBe('pinned pulsar');
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll('html, .header, .stage, .palette')]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.className),
  );
  expect(overflowing).toEqual([]);
});

test("the designer's own tiles come first in the palette", async () => {
  const text = 'game: space-borne\ntiles:\n  reef: { kind: hazard, ring: 2 }\n';
  const { page, table } = await playing({ 'a.scenario.yaml': text }, { viewport: { width: 600, height: 800 } });
  await table.button('Galaxy').click();
  expect((await page.locator('.tiles .name').allInnerTexts()).slice(0, 2)).toEqual(['Reef', 'Open Space']);
});
