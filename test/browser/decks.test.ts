import { expect, test } from 'vitest';
import { seriousFaults } from '../support/accessibility';
import { playing } from '../support/browser';
import { screenshot } from '../support/chromium';

const SCENARIO = 'game: space-borne # mine\r\npacks: [./b.pack.yaml]\r\n';
const PACK = `game: space-borne
decks: { poker: {} }
cards:
  ace:   { deck: poker, count: 4,  tags: [high] } # the best
  other: { deck: poker, count: 48 }
`;
const FILES = { 'a.scenario.yaml': SCENARIO, 'b.pack.yaml': PACK };

async function decks(deck, files = FILES, options = {}) {
  const played = await playing(files, options);
  const { page, table } = played;
  await table.button('Decks').click();
  await table.button(new RegExp(`^${deck}`)).click();
  const cells = async (row) => (await page.locator(`${row} td`).allInnerTexts()).slice(-3).map((text) => text.trim());
  return { ...played, cells };
}

test('a deck shows its cards and tags, with the odds for any number of draws', async () => {
  const { page, cells } = await decks('Poker');
  expect(await cells('[data-card=ace]')).toEqual(['4', '7.7%', '34.1%']);
  await page.getByLabel('Number of draws').fill('49');
  await page.keyboard.press('Enter');
  await expect.poll(() => cells('[data-tag=high]')).toEqual(['4', '7.7%', '100%']);
  await page.getByLabel('Find a card or tag').fill('high');
  await expect.poll(() => page.locator('[data-card]').count()).toBe(1);
});

test('every click of a burst is one edit and one undo, and only the number changes', async () => {
  const { page, read, cells } = await decks('Poker');
  await page.getByLabel('More copies of Ace').evaluate((button) => {
    for (let click = 0; click < 5; click++) button.click();
  });
  await page.getByLabel('Fewer copies of Ace').click();
  await expect.poll(() => read('b.pack.yaml')).toBe(PACK.replace('count: 4,', 'count: 8,'));
  await expect.poll(async () => (await cells('[data-card=ace]'))[1]).toBe('14.3%');
  expect(read('a.scenario.yaml')).toBe(SCENARIO);
  await page.getByLabel('Undo edit').click();
  await expect.poll(() => read('b.pack.yaml')).toBe(PACK.replace('count: 4,', 'count: 9,'));
});

test("by keyboard, a bundled count is patched in the designer's own file", async () => {
  const { page, read } = await decks('Coordinates');
  const count = page.getByLabel('Number of copies of Red');
  await count.fill('20');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => count.inputValue()).toBe('21');
  expect(await count.evaluate((input) => input === document.activeElement)).toBe(true);
  expect(read('a.scenario.yaml').slice(SCENARIO.length)).toMatch(/^cards:\r\n {2}red:\s+(\{ ?)?count: 21( ?\})?\r\n$/);
});

test('a count that cannot be is refused with the reason', async () => {
  const { page, table, read } = await decks('Poker');
  const count = page.getByLabel('Number of copies of Ace');
  for (const [typed, why] of [
    ['2.5', 'Type a whole number, 0 or more.'],
    ['60000', 'over the limit'],
  ]) {
    await count.fill(typed);
    await page.keyboard.press('Enter');
    await expect.poll(table.banners).toContain(why);
    expect([await count.inputValue(), read('b.pack.yaml')]).toEqual(['4', PACK]);
  }
});

test('it follows edits, and says why nothing can be edited while there is an error', async () => {
  const { page, edit, cells } = await decks('Poker');
  edit('b.pack.yaml', 'count: 48', 'count: 4');
  await expect.poll(async () => (await cells('[data-card=ace]'))[1]).toBe('50.0%');
  edit('b.pack.yaml', 'deck: poker', 'deck: pokr');
  await page.getByText('Counts can be edited again once the errors are fixed.').waitFor();
  expect(await page.getByLabel('More copies of Ace').count()).toBe(0);
});

test('a campaign on a bundled scenario says why its counts are fixed', async () => {
  const { page } = await decks('Bonus', {
    'a.campaign.yaml': 'scenario: orrery:space-borne/standard\nplayers: [A, B]\n',
  });
  expect(await page.locator('.deck-about').innerText()).toContain('Give it a scenario of your own');
});

test.each([
  ['light', 600, { colorScheme: 'light' }],
  ['dark', 1600, { colorScheme: 'dark' }],
  ['high-contrast', 600, { colorScheme: 'dark', forcedColors: 'active' }],
])('in the %s theme at %i px nothing overflows, and axe finds nothing serious', async (theme, width, look) => {
  const { page } = await decks('Coordinates', FILES, { ...look, viewport: { width, height: 800 } });
  await screenshot(page, `decks-${theme}-${width}`);
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
  expect(await page.locator('.sheet-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
});

test('down to 320 px no name is broken and no column is cut off, and an extra copy is explained', async () => {
  const { page } = await decks('Bonus', {
    'a.scenario.yaml': `game: space-borne
cards: { wrench: { deck: bonus, count: 5, tags: [tool] } }
given: { red.bonus: [wrench] }
`,
  });
  expect(await page.locator('[data-card=wrench] th').innerText()).toContain('given adds 1 to the count');
  for (const width of [600, 510, 375, 320]) {
    await page.setViewportSize({ width, height: 800 });
    await screenshot(page, `decks-narrow-${width}`);
    const heights = await page.locator('[data-card] .link').evaluateAll((all) => all.map((name) => name.offsetHeight));
    expect(Math.max(...heights), `at ${width}`).toBeLessThan(25);
    expect(await page.locator('.sheet-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  }
});
