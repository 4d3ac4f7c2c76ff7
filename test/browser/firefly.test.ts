import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seriousFaults } from '../support/accessibility';
import { playing } from '../support/browser';
import { screenshot } from '../support/chromium';
import { labIn } from '../support/lab-view';

const PACKS = /^packs:\n(?: .*\n)+/m.exec(readFileSync('scenarios/firefly/everything.scenario.yaml', 'utf8'))[0];
const SHIPS = {
  turn: 'red',
  'red.crew': ['cato-venn'],
  'red.ship': 'magpie',
  'red.at': 'tallow',
  'red.haven': 'sorrel',
  'blue.crew': ['bram-holt'],
  'blue.ship': 'second-wind',
  'blue.at': 'kiln',
  'blue.haven': 'mule-creek',
};
const GUN_RUN = {
  deck: 'grell',
  type: 'job',
  kinds: ['smuggling'],
  site: 'gallows',
  'drop-off': 'kiln',
  load: { contraband: 3 },
  misbehave: 1,
  pay: 2500,
};
const opened = (text) =>
  playing(
    { 'a.scenario.yaml': `game: firefly\nplayers: 2\n${text}\n` },
    { reducedMotion: 'reduce', colorScheme: 'dark' },
  );
const underWay = (given, more = '') =>
  opened(`${more}\nrules: { starting-jobs: 0 }\ngiven: ${JSON.stringify({ ...SHIPS, ...given })}`);

const cardIn = (page, list, id) => page.getByRole('list', { name: list }).locator(`[data-card="${id}"]`);
const whereIs = (page, piece) =>
  page.locator(`svg [data-${piece}]`).evaluateAll((all) => all.map(({ dataset }) => dataset.at));
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, bottom } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + 8, bottom - 4));
  });
const facts = async (table, ...names) => {
  const values = [];
  for (const name of names) values.push(await table.fact(name));
  return values;
};

/** Keeps a picture at each width, and checks that nothing overflows and that axe finds nothing serious. */
async function look(page, name, narrowTheme = { colorScheme: 'light' }) {
  await page.mouse.move(0, 0);
  for (const [width, theme] of [
    [600, narrowTheme],
    [1400, { colorScheme: 'dark', forcedColors: 'none' }],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia(theme);
    await page.locator('.side').evaluate((side) => side.scrollTo(0, 0));
    await screenshot(page, `firefly-${name}-${width}`);
    const overflowing = await page
      .locator('html, .stage, .side')
      .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className));
    expect(overflowing).toEqual([]);
    if (width === 600) expect(await seriousFaults(page.locator('body'))).toEqual([]);
  }
}

test('a captain buys, flies, deals and completes a job by clicking', async () => {
  const { page, table } = await underWay(
    {
      'discards.tallow': ['wren', 'dune-buggy'],
      'decks.tallow': ['six-shooter', 'false-deck'],
      'decks.grell': ['gun-run', 'debt-collection', 'land-grab'],
      'decks.border-nav': ['rock-shoal', 'open-black'],
      'decks.misbehave': ['bar-brawl'],
    },
    `cards: { gun-run: ${JSON.stringify(GUN_RUN)} }`,
  );
  await table.button('Buy at Tallow').click();
  await cardIn(page, 'Discards', 'wren').click();
  await table.button(/^Draw 2 cards/).click();
  await cardIn(page, 'Considering', 'wren').click();
  await page.locator('li:has([data-card=six-shooter]) > .caption').click();
  await cardIn(page, 'Considering', 'false-deck').click();
  expect(await table.banners()).toContain('at most 2 cards');
  await table.button(/^Buy 1 fuel/).click();
  await table.button('Done').click();
  expect(await facts(table, 'red.money', 'red.crew', 'red.fuel')).toEqual(['2400', '[cato-venn, wren]', '7']);

  expect(await table.marked('burn')).toEqual(['dust-road', 'north-drift']);
  await table.click('kiln');
  expect(await table.banners()).toContain('No route leads from here to Kiln.');
  await table.click('dust-road');
  await table.button(/^Thread it/).click();
  await table.hover('gallows');
  expect(await page.getByRole('tooltip').innerText()).toMatch(/Border Space, 1 away.*Grell deals here.*Click to burn/s);
  await table.click('gallows');
  await table.button('Stop here').click();
  expect([await whereIs(page, 'freighter=red'), await table.fact('red.fuel')]).toEqual([['gallows'], '6']);
  for (const _ of ['red', 'blue']) await table.button('End turn').click();

  await table.click('gallows');
  await table.button(/^Draw 3 cards/).click();
  await look(page, 'deal');
  await cardIn(page, 'Considering', 'gun-run').click();
  await table.button('Done').click();
  const job = page.locator('[data-errand=gun-run]');
  expect([await job.innerText(), await whereIs(page, 'job')]).toEqual([
    expect.stringContaining('In hand'),
    ['gallows', 'kiln'],
  ]);
  await table.setFact('dice', '[6, 2]');
  await table.button('Pick up Gun Run').click();
  expect(await page.getByLabel('Attempt').innerText()).toContain('0 of 1 Misbehave cards passed');
  await table.button(/^Wade in/).click();
  expect(await page.getByRole('list', { name: 'Dice' }).innerText()).toMatch(/Kosherized fight.*Total 9.*Proceed/s);
  expect([await job.innerText(), await page.locator('[data-bay=stash] .contraband').count()]).toEqual([
    expect.stringContaining('Loaded'),
    3,
  ]);
  for (const _ of ['red', 'blue']) await table.button('End turn').click();

  await table.setFact('red.at', 'narrows');
  await table.button(/^Mosey/).click();
  await table.click('kiln');
  await table.click('kiln');
  await table.button('Pay the crew $200').click();
  expect(await facts(table, 'red.money', 'red.solid', 'red.fuel')).toEqual(['4700', '[grell]', '6']);
});

test('a card says why an option is closed, and the keys evade and move the Cutter', async () => {
  const { page, table } = await underWay(
    {
      'red.crew': ['cato-venn', 'dutch', 'hired-gun'],
      'red.gear': ['six-shooter'],
      'red.hand': ['steal-it-back', 'card-sharps'],
      'decks.border-nav': ['reavers-on-the-hunt', 'claim-jumpers', 'rock-shoal'],
      dice: [3],
    },
    'story: three-dry-wells',
  );
  expect(await whereIs(page, 'goal')).toEqual(['sorrel', 'verity', 'dry-fork']);
  const press = async (...keys) => {
    for (const key of keys) await page.getByRole('application').press(key);
  };
  await press('ArrowDown', 'ArrowDown', 'Enter');
  expect([await table.status(), await table.marked('target')]).toEqual([
    expect.stringMatching(/Blue.*Move the Cutter/s),
    ['narrows', 'sorrel'],
  ]);
  await table.click('kiln');
  expect(await table.banners()).toContain('Kiln cannot be chosen.');
  await table.click('narrows');
  expect(await whereIs(page, 'patrol=cutter')).toEqual(['narrows']);
  await table.click('gallows');
  await table.button(/^Fight them/).click();
  expect(await page.getByRole('list', { name: 'Dice' }).innerText()).toMatch(
    /\+1 Six Shooter.*\+2 Dutch.*\+1 Hired Gun.*Total 8/s,
  );
  await table.click('west-gap');
  expect(await table.button(/^Thread it/).innerText()).toContain('Closed. It needs a pilot.');
  await look(page, 'nav', { colorScheme: 'dark', forcedColors: 'active' });
  await table.button(/^Veer off/).click();
  await press('n', 'Enter');
  expect(await table.marked('target')).toEqual([]);
  expect(['dry-fork', 'gallows', 'toll-gate']).toContain(await table.fact('red.at'));
});

test('a ship is arranged, and trades, through its own forms', async () => {
  const { page, table } = await underWay(
    {
      'red.crew': ['cato-venn', 'dutch', 'wren'],
      'red.gear': ['six-shooter'],
      'red.upgrades': ['false-deck'],
      'red.cargo': 2,
      'blue.at': 'tallow',
    },
    PACKS,
  );
  await table.button('Arrange crew').click();
  await page.getByLabel("Dutch's gear").selectOption('six-shooter');
  await table.button('Leave Dutch aboard').click();
  await look(page, 'crew');
  await table.button('Dismiss Wren').click();
  await table.button('Repack').click();
  await page.getByLabel('Cargo of 2').fill('2');
  await table.button('Stash these').click();
  await table.button('Dump').click();
  await page.getByLabel('Parts of 2').fill('1');
  await table.button('Dump these').click();
  expect(await page.locator('[data-bay=stash] .cargo').count()).toBe(2);
  expect(await facts(table, 'red.carried', 'red.aboard', 'red.parts')).toEqual(['[none, six-shooter]', '[dutch]', '1']);

  await page.setViewportSize({ width: 1400, height: 700 });
  await table.button('Trade').click();
  await expect.poll(() => isInSight(table.button('Propose the trade'))).toBe(true);
  await screenshot(page, 'firefly-trade');
  await page.getByRole('group', { name: 'Red gives' }).getByLabel('False Deck').check();
  const asked = page.getByRole('group', { name: 'Blue gives' }).getByLabel('Dollars');
  await asked.fill('9000');
  await table.button('Propose the trade').click();
  expect([await table.banners(), await asked.inputValue()]).toEqual([
    expect.stringContaining('Blue does not have $9000.'),
    '9000',
  ]);
  await asked.fill('-1.5');
  await table.button('Propose the trade').click();
  expect(await table.banners()).toContain('Type a whole number, 0 or more.');
  await asked.fill('350');
  await table.button('Propose the trade').click();
  await table.button('Accept the trade').click();
  await table.button('Give money').click();
  await table.button('Give it to Blue').click();
  expect(await facts(table, 'blue.upgrades', 'red.money')).toEqual(['[false-deck]', '3250']);
});

test('a player goes on picking in the next turn, and the hot seat hides their cards', async () => {
  const { page, table } = await underWay({
    'red.hand': ['card-sharps'],
    'decks.tallow': ['wren', 'dutch', 'dune-buggy'],
  });
  await page.getByLabel('Hot seat').check();
  expect(await page.locator('main').textContent()).not.toContain('Card Sharps');
  await page.getByLabel('Hot seat').uncheck();
  expect(await page.locator('[data-action=work]').innerText()).toContain('Pick up Card Sharps');
  await table.button(/^Make-work/).click();
  await table.button('Buy at Tallow').click();
  await table.button(/^Draw/).click();
  await table.button('Let the next player begin').click();
  expect(await table.status()).toContain('Blue');
  await page.getByLabel('Hot seat').check();
  await page.locator('[data-seat=red] .seat-row').click();
  const buy = page.getByRole('region', { name: "Red's Buy" });
  expect([await buy.getByLabel('Face down').count(), await whereIs(page, 'job')]).toEqual([3, []]);
  expect(await page.locator('main').textContent()).not.toMatch(/Card Sharps|Dutch/);
  await buy.getByRole('button', { name: /^I am Red/ }).click();
  await cardIn(page, 'Considering', 'dutch').click();
  expect(await buy.getByLabel('Face down').count()).toBe(0);
  await table.button(/^Make-work/).click();
  expect(await buy.getByLabel('Face down').count()).toBe(2);
  await buy.getByRole('button', { name: /^I am Red/ }).click();
  await table.button('Done').click();
  expect(await page.locator('main').textContent()).not.toContain('Card Sharps');
  expect(await facts(table, 'red.crew', 'turn')).toEqual(['[cato-venn, dutch]', 'blue']);
});

test('a game with all four packs is set up by clicking', async () => {
  const { page, table } = await opened(`${PACKS}rules: { havens: true }\ngiven: { turn: red }`);
  const choices = 'Cards to choose from';
  for (const card of ['ida-marsh', 'magpie', 'cato-venn', 'tin-lizard']) await cardIn(page, choices, card).click();
  expect(await table.marked('target')).toContain('quarry');
  await table.click('kiln');
  expect(await table.banners()).toMatch(/Kiln cannot be chosen\..*planetary sector with no supply or contact/);
  await table.click('cinderfall');
  expect(await table.banners()).toContain('A Cutter is there.');
  for (const haven of ['quarry', 'harvest']) await table.click(haven);
  await page.getByRole('list', { name: choices }).getByRole('button').first().click();
  await look(page, 'set-up');
  for (const _ of ['red', 'blue']) await table.button('Keep no more').click();
  expect([await whereIs(page, 'freighter'), await whereIs(page, 'patrol=corvette')]).toEqual([
    expect.arrayContaining(['quarry', 'harvest']),
    ['far-relay'],
  ]);
  expect([await page.locator('[data-haven]').count(), await page.locator('[data-errand]').count()]).toEqual([2, 1]);
  expect(await table.status()).toMatch(/Red.*2 actions left/s);
});

test('a captain scans, raids a rival who arms for it, and captures a fugitive', async () => {
  const { page, table } = await underWay(
    {
      'red.crew': ['cato-venn', 'big-anders'],
      'red.upgrades': ['long-ear'],
      'red.hand': ['stand-and-deliver'],
      'blue.at': 'tallow',
      'blue.cargo': 1,
      'blue.gear': ['six-shooter'],
      'blue.carried': ['none'],
      'alliance-alerts': ['dust-road'],
      bounties: ['dutch-bounty'],
      'discards.tallow': ['dutch'],
      dice: [5, 5, 5, 1, 5, 1],
    },
    PACKS,
  );
  await table.button('Scan').click();
  expect([await table.marked('target'), await whereIs(page, 'alarm=alliance')]).toEqual([['dust-road'], ['dust-road']]);
  await table.click('dust-road');
  await table.button('Stop here').click();
  expect(await whereIs(page, 'alarm=alliance')).toEqual([]);

  await table.button(/^Raid Blue/).click();
  await table.button(/^Negotiate/).click();
  await table.button(/^Fight/).click();
  await table.button('Arrange crew').click();
  await page.getByLabel("Bram Holt's gear").selectOption('six-shooter');
  await table.button(/^Fight/).click();
  expect(await page.getByRole('list', { name: 'Dice' }).innerText()).toMatch(/Blue.*\+1 Six Shooter.*Total 3/s);
  await look(page, 'raid');
  await table.button('Take 1 cargo').click();
  await table.button('Take no more').click();
  await table.button(/^Withhold Big Anders/).click();
  expect(await page.locator('[data-member=big-anders]').innerText()).toContain('Disgruntled');
  for (const _ of ['red', 'blue']) await table.button('End turn').click();

  await table.button(/^Capture Dutch/).click();
  await table.button(/^Fight/).click();
  expect(await page.locator('[data-errand=dutch-bounty]').innerText()).toMatch(/Captured.*Dutch: deliver at/s);
  expect(await facts(table, 'red.cargo', 'red.captives')).toEqual(['1', '[dutch]']);
});

test('the panels show whole entries and forms, and the zoom buttons cover no sector', async () => {
  const { page, table } = await underWay(
    { bounties: ['nix-bounty'], 'decks.tallow': ['wren'] },
    `${PACKS}sectors: { corner: { zone: border, at: [8, 4.2], adjacent: [homestead] } }`,
  );
  await table.button('Wanted: Nix').click();
  expect(await page.locator('dialog pre').innerText()).toMatch(/^ {2}nix-bounty:(\n {4}.*)*pay: 1800(\n {4}.*)*$/);
  await screenshot(page, 'firefly-entry');
  await table.button('Close').click();
  await table.button('Buy at Tallow').click();
  expect(await table.button(/^Draw/).innerText()).toMatch(/^Draw 1 card\s+1 in the deck$/);
  expect(await table.fact('decks.tallow')).toBe('1 card');

  await page.getByLabel('Find a fact').fill('');
  await page.getByRole('tabpanel').evaluate((panel) => panel.scrollTo(0, panel.scrollHeight));
  await table.tab('Log');
  expect(await page.getByRole('tabpanel', { name: 'Log' }).evaluate((panel) => panel.scrollTop)).toBe(0);
  await table.tab('Save');
  for (const name of ['Add note', 'Save position']) await expect.poll(() => isInSight(table.button(name))).toBe(true);
  await screenshot(page, 'firefly-save');

  await page.setViewportSize({ width: 620, height: 900 });
  await screenshot(page, 'firefly-corner');
  const corner = await page.locator('[data-square=corner]').boundingBox();
  expect(corner.x + corner.width).toBeLessThan((await page.locator('.zoom').boundingBox()).x);
});

test("the lab's heat map names every sector, at either width", async () => {
  const { page, table } = await underWay({}, PACKS);
  const sectors = await page.locator('[data-square]').count();
  await table.button('Lab').click();
  await page.getByLabel('Games', { exact: true }).fill('2');
  await labIn(page).run();
  const map = page.getByRole('img', { name: 'Heat map: Traffic' });
  for (const width of [1400, 620]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(async () => (await map.locator('svg').boundingBox())?.width).toBeLessThan(width);
    await map.scrollIntoViewIfNeeded();
    await screenshot(page, `firefly-heat-${width}`);
    const names = (await map.locator('text').allTextContents()).filter((text) => /[a-z]/.test(text));
    expect([names.length, names]).toEqual([sectors, expect.arrayContaining(['Kiln', 'Homestead'])]);
  }
  expect(await page.getByLabel('Kind of piece').innerText()).toContain('Stories');
});
