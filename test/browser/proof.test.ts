import { expect, test } from 'vitest';
import { widthOf } from '../../engine/cards/font';
import { seriousFaults } from '../support/accessibility';
import { playing, QUIET } from '../support/browser';
import { screenshot } from '../support/chromium';

const WORD = 'W'.repeat(40);
const PACK = `game: space-borne
cards:
  patch: { deck: bonus, text: Repair 2 shields., effect: [{ repair: 3 }] }
  wide: { deck: bonus, text: "Say ${WORD} <img src=x>." }
  true-words: { deck: bonus, text: Repair 1 shield., flavor: Ωμέγα и Ångström., effect: [{ repair: 1 }] }
tiles:
  reef: { kind: hazard, ring: 2 }
`;
const SCENARIO = 'game: space-borne\npacks: [./a.pack.yaml]\n';
const OPENINGS = {
  pack: {},
  scenario: { 'a.scenario.yaml': SCENARIO },
  playtest: { 'a.playtest.yaml': 'scenario: ./a.scenario.yaml\nplaytests: [{ name: A, steps: [] }]\n' },
  campaign: { 'a.campaign.yaml': 'scenario: ./a.scenario.yaml\nplayers: [A, B]\n' },
};

async function proof(files = { 'a.pack.yaml': PACK }, options = {}) {
  const played = await playing(files, options);
  const { page, table } = played;
  await table.button('Proof').click();
  await page.locator('.proof').first().waitFor();
  const pieces = () => page.locator('.proof').evaluateAll((all) => all.map(({ dataset }) => dataset.piece));
  return { ...played, pieces, piece: (id) => page.locator(`[data-piece="${id}"]`) };
}
const opened = (kind) => proof({ ...OPENINGS[kind], 'a.pack.yaml': PACK, 'a.scenario.yaml': SCENARIO });

test.each(Object.keys(OPENINGS))("opened on a %s, it shows the designer's own pieces", async (kind) => {
  const { pieces, piece } = await opened(kind);
  expect(await pieces()).toEqual(['cards.patch', 'cards.wide', 'cards.true-words', 'tiles.reef']);
  expect(await piece('cards.patch').locator('svg text').allTextContents()).toEqual([
    'Patch',
    'Repair 2 shields.',
    'Bonus',
  ]);
});

test.each(['pack', 'playtest', 'campaign'])(
  'opened on a %s, a mismatch is marked and its fix is one edit',
  async (kind) => {
    const { piece, read } = await opened(kind);
    const patch = piece('cards.patch');
    expect(await patch.locator('.verdict').innerText()).toContain('Mismatch');
    expect(await patch.locator('.english').innerText()).toContain('3 shields');
    expect(await patch.locator('mark').innerText()).toContain('2');
    await patch.locator('.flaw .row button').first().press('Enter');
    await expect.poll(() => patch.locator('.verdict').innerText()).toContain('Agrees');
    expect([PACK.replace('Repair 2', 'Repair 3'), PACK.replace('repair: 3', 'repair: 2')]).toContain(
      read('a.pack.yaml'),
    );
    expect(await patch.locator('h2').evaluate((heading) => heading === document.activeElement)).toBe(true);
  },
);

test.each(Object.keys(OPENINGS))('opened on a %s, a missing text is written as one edit and one undo', async (kind) => {
  const pack = PACK.replace('tiles:', '  mute: { deck: bonus, effect: [{ repair: 2 }] }\ntiles:');
  const { page, piece, read } = await proof({ ...OPENINGS[kind], 'a.pack.yaml': pack, 'a.scenario.yaml': SCENARIO });
  const [mute, title] = [piece('cards.mute'), 'Write the text from the effect'];
  expect(await page.locator('.proof-words > .row button', { hasText: title }).count()).toBe(1);
  if (kind === 'pack') await screenshot(page, 'proof-write-text');
  await mute.getByText(title).press('Enter');
  await expect.poll(() => mute.locator('.verdict').innerText()).toContain('Agrees');
  expect(read('a.pack.yaml')).toMatch(/mute: .*text: Repair 2 shields\./);
  expect(await mute.getByText(title).count()).toBe(0);
  expect(await mute.locator('h2').evaluate((heading) => heading === document.activeElement)).toBe(true);
  await page.getByLabel('Undo edit').click();
  await mute.getByText(title).waitFor();
  expect(read('a.pack.yaml')).toBe(pack);
});

test('overflow is marked on its word, links to the YAML, and goes when the file is mended', async () => {
  const { page, piece, edit } = await proof();
  // The card has no effect, which is a problem of its own.
  const overflow = piece('cards.wide').locator('.flaw', { hasText: 'wider than' });
  expect(await overflow.locator('mark').innerText()).toBe(WORD);
  expect(await page.locator('.summary').innerText()).toMatch(/^4 pieces .*Overflows 1/);
  expect(await page.locator('img').count()).toBe(0);
  await overflow.locator('.source').click();
  expect(await page.locator('dialog mark').innerText()).toBe(WORD);
  edit('a.pack.yaml', WORD, 'it');
  await expect.poll(() => page.locator('.summary').innerText()).not.toContain('Overflows');
});

test('the filters narrow the sheet, and the base game is a click away', async () => {
  const { page, pieces } = await proof();
  await page.getByLabel('Verdict').selectOption('overflow');
  await expect.poll(pieces).toEqual(['cards.wide']);
  await page.getByLabel('Verdict').selectOption('');
  await page.getByLabel('Kind').selectOption('pilots');
  await page.getByText('No piece passes these filters.').waitFor();
  await page.getByLabel('Base game too').check();
  await page.getByLabel('Find a piece').fill('jack GENERAL');
  await expect.poll(pieces).toEqual(['pilots.jack']);
});

test('2,000 cards are drawn a page at a time, and their fixes are worked out on request', async () => {
  const cards = Array.from(
    { length: 2000 },
    (_, index) => `  c${index}: { deck: bonus, text: Repair 2 shields., effect: [{ repair: 3 }] }\n`,
  );
  const { table, pieces, piece } = await proof({ 'a.pack.yaml': `game: space-borne\ncards:\n${cards.join('')}` });
  expect(await pieces()).toHaveLength(24);
  await table.button('Next').click();
  await expect.poll(async () => (await pieces())[0]).toBe('cards.c24');
  await piece('cards.c24').getByText('Show fixes').click();
  await expect.poll(() => piece('cards.c24').locator('.flaw .row button').count()).toBeGreaterThan(1);
});

test('the page sets each line in the embedded font, at the width that the engine measured', async () => {
  const { page, piece } = await proof();
  await page.evaluate(() => document.fonts.ready);
  const lines = await piece('cards.true-words')
    .locator('svg text')
    .evaluateAll((all) =>
      all.map((line) => {
        line.removeAttribute('textLength');
        return [line.textContent, line.getComputedTextLength() / line.getAttribute('font-size')];
      }),
    );
  for (const [index, style] of ['bold', 'regular', 'italic', 'regular'].entries()) {
    const [text, ems] = lines[index];
    expect(ems, text).toBeCloseTo(widthOf(text, style), 1);
  }
});

test('a card in the hand is enlarged by the pointer and by the keyboard', async () => {
  const { page } = await playing({ 'a.scenario.yaml': QUIET.replace('red.bonus: []', 'red.bonus: [homesick]') });
  const [card, enlarged] = [page.locator('.card', { hasText: 'Homesick' }), page.locator('.enlarged')];
  await card.hover();
  expect((await enlarged.boundingBox()).width).toBeGreaterThan(2 * (await card.boundingBox()).width);
  await page.keyboard.press('Escape');
  await enlarged.waitFor({ state: 'detached' });
  await page.mouse.move(0, 0);
  await card.focus();
  expect(await enlarged.textContent()).toContain('Homesick');
});

test.each([
  ['light', 1600, { colorScheme: 'light' }],
  ['dark', 600, { colorScheme: 'dark' }],
  ['high-contrast', 600, { colorScheme: 'dark', forcedColors: 'active' }],
])('in the %s theme at %i px nothing overflows, and axe finds nothing serious', async (theme, width, look) => {
  const { page } = await proof(undefined, { ...look, viewport: { width, height: 900 } });
  await page.getByLabel('Base game too').check();
  await screenshot(page, `proof-${theme}-${width}`);
  expect(await seriousFaults(page.locator('body'))).toEqual([]);
  expect(await page.locator('.sheet-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
});
