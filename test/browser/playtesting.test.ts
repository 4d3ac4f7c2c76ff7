import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScenario } from '../../engine/content/gate';
import { runPlaytests } from '../../engine/content/playtests';
import { allFacts } from '../../engine/core/facts';
import { openTable } from '../../engine/core/table';
import { enginePath, readFromDisk } from '../../node/disk';
import { playing, QUIET } from '../support/browser';
import { screenshot } from '../support/chromium';
import { tableIn } from '../support/table';

async function press(table, ...names) {
  for (const name of names) {
    await table
      .button(new RegExp(`^${name}`))
      .first()
      .click();
  }
}

test('the timeline steps by move and by turn, scrubs, and keeps named branches', async () => {
  const { page, table } = await playing();
  await press(table, 'Repair', 'End turn', 'Reload', 'Repair', 'Undo');
  expect(await table.place()).toBe('3/4');
  await press(table, 'Back a turn');
  expect([await table.place(), await table.status()]).toEqual(['2/4', expect.stringContaining('Blue: 4 actions')]);
  await page.getByLabel('Step', { exact: true }).fill('0');
  await press(table, 'Forward a turn', 'Refuel', 'Name this branch');
  await page.keyboard.type('Fuel first');
  await page.keyboard.press('Enter');
  expect(await page.getByLabel('Branch', { exact: true }).locator('option').allInnerTexts()).toEqual([
    'Main line',
    'Fuel first',
  ]);
  await page.getByLabel('Branch', { exact: true }).selectOption('Main line');
  expect([await table.place(), await table.log()]).toEqual(['4/4', expect.not.stringContaining('refuels')]);
  await press(table, 'Delete this branch', 'Delete Main line');
  expect(await table.log()).toContain('Blue refuels.');
});

test('a step that is picked in the log stays in sight, and the log words what a card gave', async () => {
  const gift = `cards:
  gift:
    deck: bonus
    effect:
      - place: { card: wild-coordinates, in: you.hand }
      - grant: { until: turn-end, abilities: [{ when: land, effect: [{ repair: 1 }] }] }
      - modify: { rule: pirates-per-base, by: 1 }
`;
  const { page, table } = await playing(
    { 'a.scenario.yaml': QUIET.replace('cards:\n', gift).replace('red.bonus: []', 'red.bonus: [gift]') },
    { viewport: { width: 700, height: 800 } },
  );
  await press(table, 'Play Gift');
  expect(await table.log()).toMatch(
    /The card Wild goes from the box to Red's hand\..*For Red until the end of this turn: when you land, repair 1 shield\..*For everyone, /s,
  );
  for (let turn = 0; turn < 4; turn++) await press(table, 'Repair', 'Reload', 'End turn');
  await table.button('Go to step 8').click();
  const isOnTop = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === button;
  };
  await expect.poll(table.place).toBe('8/13');
  await expect.poll(() => page.getByLabel('Go to step 8').evaluate(isOnTop)).toBe(true);
});

test('the log links to the rule and the YAML, and marks the pieces; a refused move says why', async () => {
  const { page, table } = await playing();
  await table.shootAt(201);
  const line = page.locator('.event', { hasText: 'takes 2 damage' });
  await line.hover();
  expect(await page.locator('.pointed').count()).toBe(2);
  await line.getByRole('button', { name: 'SB-TILE-2' }).click();
  expect(await page.getByRole('dialog').innerText()).toContain('the ship stays stuck until a flick goes 3 tiles');
  await screenshot(page, 'rule');
  await page.keyboard.press('Escape');
  await line.getByRole('button', { name: 'Large Asteroids' }).click();
  expect(await page.locator('dialog mark').innerText()).toBe('{ damage: 2 }');
  await page.keyboard.press('Escape');
  await page.getByText('Not available now').click();
  expect(await page.locator('.refused').innerText()).toContain(
    'Reload. The ship must have landed on a planet or a satellite. SB-ACT-3',
  );
});

test('an edit replays the game, stops at a move that no longer fits, and keeps the table while the file is broken', async () => {
  const { page, table, edit } = await playing({
    'a.scenario.yaml': `packs: [./b.pack.yaml]\n${QUIET}`,
    'b.pack.yaml': 'game: space-borne\nrules: { actions: 4, weapons: 4 }',
  });
  await press(table, 'Repair', 'Reload', 'Refuel');
  edit('b.pack.yaml', 'weapons: 4', 'weapons: 6');
  await expect.poll(() => table.fact('red.weapons')).toBe('6');
  expect(await table.place()).toBe('3/3');

  edit('b.pack.yaml', 'actions: 4', 'actions: 1');
  await expect.poll(table.banners).toMatch(/Step 2 no longer fits. No actions are left.*1 later step/s);
  edit('b.pack.yaml', 'actions: 1', 'actoins: 1');
  await expect.poll(table.banners).toMatch(/last table that worked.*b.pack.yaml:2 Unknown setting actoins/s);
  await screenshot(page, 'broken');
  await page.reload();
  await expect.poll(table.banners).toContain('last table that worked');
  edit('b.pack.yaml', 'actoins: 1', 'actions: 5');
  await expect.poll(table.banners).toBe('');
  expect([await table.place(), await table.fact('red.actions')]).toEqual(['3/3', '2']);
});

test('a flick that now rests elsewhere can be accepted', async () => {
  const { table, edit } = await playing();
  await table.shootAt(207);
  edit('a.scenario.yaml', 'seed: 1', 'rules: { friction: 0.5 }');
  await press(table, 'Accept the new result');
  expect(await table.fact('red.at')).toBe('101');
});

test('a file that starts broken comes to life when it is mended', async () => {
  const { page, table, edit } = await playing({ 'a.scenario.yaml': 'game: space-borne\nmode: easy' });
  expect(await page.locator('main').innerText()).toContain('a.scenario.yaml:2');
  edit('a.scenario.yaml', 'easy', 'pro');
  await expect.poll(table.status).toContain('4 actions left');
});

test('the inspector changes facts, stacks decks and drags ships, each as a `set` step', async () => {
  const { page, table } = await playing();
  await table.setFact('red.shields', 1);
  await table.setFact('red.at', 'commet');
  expect(await table.banners()).toContain('Unknown place commet');
  await table.fact('decks.pirates');
  await page.getByLabel('decks.pirates: 6 cards').click();
  await table.button('Move Blue Moon to the top').click();
  await screenshot(page, 'inspector');
  await page.getByLabel('Move ships').check();
  await page.mouse.move(...(await table.ship('blue')));
  await page.mouse.down();
  await page.mouse.move(...(await table.tile(104)), { steps: 3 });
  await page.mouse.up();
  await press(table, 'End turn');
  expect(await table.log()).toMatch(
    /pirate appears on Blue Moon.*Set blue.at to 104.*Set decks.pirates to \[blue-moon, green-moon.*Set red.shields to 1/s,
  );
});

test('a card with no effect is shown, to be resolved by hand; its text stays text', async () => {
  const text = 'Gain <img src=x onerror=alert(1)> luck';
  const { page, table } = await playing({
    'a.scenario.yaml': QUIET.replace('cards:', `cards:\n  luck: { deck: bonus, text: "${text}" }`).replace(
      'red.bonus: []',
      'red.bonus: [luck]',
    ),
  });
  await page.locator('.card', { hasText: text }).click();
  expect(await table.banners()).toContain(`Resolve Luck by hand: ${text}`);
  await press(table, 'Change facts in the inspector');
  expect(await page.locator('.facts th').first().innerText()).toMatch(/^red\./);
  await page.getByLabel('red.shields').fill('1');
  await page.keyboard.press('Enter');
  await expect.poll(() => table.place()).toBe('2/2');
  expect(await table.banners()).toContain('Resolve Luck by hand');
  await press(table, 'End turn');
  expect(await table.banners()).toBe('');
  expect(await page.locator('img').count()).toBe(0);
});

test('a noted game is saved as a playtest with suggested expectations, and its position as a scenario', async () => {
  const { page, table, folder, read } = await playing();
  await table.shootAt(201);
  await table.tab('Save');
  await page.getByLabel('Note').fill('Harsh so early');
  await press(table, 'Add note');
  await page.getByLabel('Name of the playtest').fill('Asteroids hurt');
  await page.getByLabel('red.fuel: 55').uncheck();
  await screenshot(page, 'save');
  await press(table, 'Save playtest');
  await expect.poll(table.banners).toContain('Saved in a.playtest.yaml');
  expect(read('a.playtest.yaml')).toMatch(
    /- flick: \{velocity: .*- note: Harsh so early.*red.at: 201, red.shields: 2/s,
  );
  expect(read('a.playtest.yaml')).not.toContain('red.fuel');
  expect(runPlaytests(readFromDisk, enginePath(join(folder, 'a.playtest.yaml')))).toMatchObject([
    { name: 'Asteroids hurt', ok: true },
  ]);

  await press(table, 'Save position');
  await expect.poll(table.banners).toContain('Saved in a-position.scenario.yaml');
  const { scenario } = loadScenario(readFromDisk, enginePath(join(folder, 'a-position.scenario.yaml')));
  expect(allFacts(openTable(scenario))).toMatchObject({
    'red.at': 201,
    'red.shields': 2,
    'red.fuel': 55,
    'red.actions': 3,
  });
});

test("the hot seat shows only the deciding player's cards, and only once they ask", async () => {
  const { page, table } = await playing({
    'a.scenario.yaml': QUIET.replace('red.bonus: []', 'red.bonus: [homesick]').replace(
      'blue.hand: []',
      'blue.hand: [tanker-run]',
    ),
  });
  const shown = async () =>
    ['Homesick', 'Tanker Run', 'Green Moon'].filter(
      (
        (text) => (name) =>
          text.includes(name)
      )(await page.locator('.side').textContent()),
    );
  expect(await shown()).toEqual(['Homesick', 'Tanker Run']);
  await page.getByLabel('Hot seat').check();
  expect(await shown()).toEqual([]);
  await press(table, 'I am Red');
  expect([await shown(), await table.fact('decks.pirates')]).toEqual([['Homesick'], '6 face down']);
  await press(table, 'End turn');
  expect(await shown()).toEqual([]);
  await press(table, 'I am Blue');
  expect(await shown()).toEqual(['Tanker Run']);
});

test('cards that are shown out of turn turn back at a move, at another seat, and when asked', async () => {
  const { page, table } = await playing({
    'a.scenario.yaml': QUIET.replace('blue.hand: []', 'blue.hand: [tanker-run]'),
  });
  const isShown = async () => (await page.locator('.side').textContent()).includes('Tanker Run');
  const open = (seat) => page.locator(`[data-seat=${seat}] .seat-row`).click();
  await page.getByLabel('Hot seat').check();
  for (const hide of [() => press(table, 'Repair'), () => open('red'), () => press(table, 'Hide my cards')]) {
    await open('blue');
    await press(table, 'I am Blue');
    expect(await isShown()).toBe(true);
    await hide();
    expect(await isShown()).toBe(false);
  }
});

test("a player's cards can be hidden while another seat is open", async () => {
  const { page, table } = await playing({
    'a.scenario.yaml': QUIET.replace('red.bonus: []', 'red.bonus: [spare-plating]\n  red.shields: 2'),
  });
  await page.getByLabel('Hot seat').check();
  await press(table, 'I am Red');
  await page.locator('[data-seat=blue] .seat-row').click();
  expect(await page.locator('main').innerText()).toContain('Spare Plating');
  await screenshot(page, 'hot-seat-elsewhere');
  await press(table, "Hide Red's cards");
  expect(await page.locator('main').innerText()).not.toContain('Spare Plating');
});

test('an edit that leaves the decision with someone else turns the cards back', async () => {
  const { page, table, edit } = await playing({
    'a.scenario.yaml': QUIET.replace('blue.hand: []', 'blue.hand: [tanker-run]'),
  });
  await page.getByLabel('Hot seat').check();
  await press(table, 'Repair', 'End turn', 'I am Blue');
  expect(await page.locator('.side').textContent()).toContain('Tanker Run');
  edit('a.scenario.yaml', 'game: space-borne', 'game: space-borne\nrules: { repair-at: [] }');
  await expect.poll(table.banners).toContain('no longer fits');
  expect(await page.locator('.side').textContent()).not.toContain('Tanker Run');
});

test('a game survives a reload, and two pages share it', async () => {
  const { page, table } = await playing();
  await press(table, 'Repair', 'Reload', 'Undo');
  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect.poll(tableIn(second).place).toBe('1/2');
  await press(tableIn(second), 'End turn');
  await expect.poll(table.status).toContain('Blue:');
  await page.reload();
  await expect.poll(table.place).toBe('2/2');
});

test('moves played on from a playtest survive edits to its file', async () => {
  const { page, table, edit } = await playing({
    'a.playtest.yaml': 'scenario: ./a.scenario.yaml\nplaytests:\n  - { name: Mine, steps: [repair] }\n',
    'a.scenario.yaml': QUIET,
  });
  await press(table, 'Reload', 'Refuel');
  edit('a.playtest.yaml', 'playtests:', 'playtests:\n  - { name: Earlier, steps: [] }');
  await expect.poll(() => page.getByLabel('Playtest', { exact: true }).inputValue()).toBe('1');
  expect(await table.place()).toBe('3/3');
});

test('SB-FAMILY-11: a won campaign game gives the General a sticker, and the next game starts with it', async () => {
  const campaign = '# Thursdays\nscenario: ./a.scenario.yaml\nplayers: [North, South] # us\n';
  const nearlyWon = `${QUIET.replace('  turn: red\n', '').replace('coop', 'family')}  delivered: [red, blue, green]\n  blue.flags: 5\n  turn: red\n  decks.missions: [sun-forge]\n`;
  const { page, table, read } = await playing({
    'a.campaign.yaml': campaign,
    'a.scenario.yaml': nearlyWon.replace('variant: family', 'variant: family\nrules: { starting-stage: 0 }'),
  });
  for (const place of [419, 516, 401]) await table.shootAt(place);
  expect(await table.status()).toContain('Victory. All four crystals are delivered. Blue (South) is the General.');
  await table.button(/^Thick Hull/).click();
  expect(await table.button(/^Map Room/).count()).toBe(0);
  await screenshot(page, 'campaign');
  await press(table, 'Record game 1 as won, with Thick Hull for South');
  await expect
    .poll(() => read('a.campaign.yaml'))
    .toBe(`${campaign}games:\n  - {outcome: won, general: South, sticker: thick-hull}\n`);
  await expect.poll(() => table.fact('blue.shields')).toBe('7');

  await table.tab('Campaign');
  await press(table, 'Record a game from a real table');
  await page.getByLabel('Outcome').selectOption('lost');
  await press(table, 'Record game 2 as lost');
  await expect.poll(() => page.locator('.games').innerText()).toContain('Game 2 Lost');
  await press(table, 'Take back the last game', 'Really take back game 2');
  await expect.poll(() => read('a.campaign.yaml')).not.toContain('lost');
  await press(table, 'Game 1');
  expect(await table.status()).toContain('Victory.');
});

test("an expansion's own goals, counters, decks and tokens show on the table", async () => {
  const { page } = await playing({
    'a.playtest.yaml': 'scenario: orrery:leviathan-wake/last-migration\nplaytests: [{ steps: [] }]',
  });
  expect(await page.locator('.players').innerText()).toMatch(/Win The whale has reached.*Relics 3\s+Wounds 0.*Song 0/s);
  expect(await page.locator('[data-token="whale"]').count()).toBe(1);
});

test("a seat's two-digit counts keep clear of the next icon", async () => {
  const { page } = await playing({ 'a.scenario.yaml': 'game: space-borne\nplayers: 2\ngiven: { red.flags: 10 }\n' });
  const gaps = await page
    .locator('.seat-row')
    .first()
    .locator('.stat')
    .evaluateAll((stats) =>
      stats.slice(1).map((next, index) => {
        const before = document.createRange();
        before.selectNode(stats[index].childNodes[1]);
        return next.getBoundingClientRect().left - before.getBoundingClientRect().right;
      }),
    );
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
  await screenshot(page, 'seat-counts');
});
