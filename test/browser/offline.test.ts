import { readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { GAMES } from '../../engine/games';
import { seriousFaults } from '../support/accessibility';
import { playing, QUIET } from '../support/browser';
import { screenshot } from '../support/chromium';
import { orrery } from '../support/command';
import { exportedPage, PHONE, phoneFaults } from '../support/offline';
import { plainPng } from '../support/pictures';

const ODD = '</script><!-- <img src=x onerror=alert(1)>';
const CARDS = {
  odd: { name: ODD, deck: 'bonus', text: '=1+1 </SCRIPT> $& <!--<script>', art: './hush-hush/odd.png' },
  patch: { name: 'Patch Kit', deck: 'bonus', text: 'Repair 1 shield.', effect: [{ repair: 1 }] },
};
const FILES = {
  'game/wake.scenario.yaml': `${QUIET.replace(/^name:.*\n/m, '').replace('red.bonus: []', 'red.bonus: [odd, patch]\n  red.shields: 1')}
name: "</title>${ODD}"
version: 1.10
packs: [../hush-hush/p.pack.yaml] # hush-hush
`,
  'hush-hush/p.pack.yaml': stringify({ game: 'space-borne', notes: 'hush-hush', cards: CARDS }),
  'hush-hush/hush-hush/odd.png': plainPng([200, 90, 40]),
};
const WAKE = 'game/wake.scenario.yaml';

test('a tester plays offline and saves a report, which replays and collates when the content is gone', async () => {
  const { page, table, folder, inbox, html, press, note, saveReport } = await exportedPage(FILES, WAKE);
  expect(await page.title()).toBe(`Space Borne: </title>${ODD}`);
  expect(await page.locator('.hand').textContent()).toContain(`${ODD} card. ${CARDS.odd.text}`);
  await page.locator('.hand image[href^="data:image/png"]').waitFor();
  expect([html().includes('hush-hush'), html().includes(basename(folder))]).toEqual([false, false]);
  await screenshot(page, 'offline');
  expect(await seriousFaults(page.locator('body'))).toEqual([]);

  await page.getByLabel('Your name').fill('Zoë / B');
  await table.flick('red', [30, 10]);
  await note('=1+1: too strong # really\n</script>', 'odd');
  await press('Undo');
  await table.flick('red', [-30, 10]);
  await note('Better');
  expect(await page.locator('body').innerText()).not.toMatch(/\.yaml|Inspector|Branch|Move ships|Decks|Proof/);

  await page.reload();
  await table.tab('Notes');
  expect(await page.locator('.notes-list').innerText()).toMatch(/Better\s+Step 1.*too strong.*Step 1, taken back/s);
  await saveReport('first.playtest.yaml');
  await press('New game');
  await press('New deal');
  await expect.poll(table.place).toBe('0/0');
  await press('Note');
  await page.getByLabel('What did you notice?').fill('Half typed');
  await press('Close');
  const name = await saveReport();
  expect(name).toMatch(/^wake-zoë-b-[\d-]+\.playtest\.yaml$/);
  await saveReport('wake.playtest (1).yaml.txt');

  expect(orrery(inbox, 'test', name, '--against', join(folder, WAKE), '--json').json).toMatchObject({
    passed: 3,
    failed: 0,
  });
  rmSync(folder, { recursive: true });
  expect(orrery(inbox, 'test', '.', '--json').json).toMatchObject({ passed: 8, failed: 0 });
  const { versions, games, notes, skipped } = orrery(inbox, 'report', '.', '--json').json;
  expect(versions).toMatchObject([{ version: '1.10', file: 'wake.scenario.yaml', games: 2, testers: ['Zoë / B'] }]);
  expect([games[0].seed === games[1].seed, games.map(({ moves }) => moves), skipped.length]).toEqual([
    false,
    [1, 0],
    2,
  ]);
  expect(notes.map(({ name, text }) => [name, text])).toEqual([
    [undefined, 'Better'],
    [undefined, 'Half typed'],
    [ODD, '=1+1: too strong # really\n</script>'],
  ]);
  expect(orrery(inbox, 'report', '.').stdout).toContain(`1 note on ${ODD} (odd)`);

  const designer = await playing({ 'a.playtest.yaml': readFileSync(join(inbox, name), 'utf8') });
  await designer.table.button('Back a turn').click();
  await designer.table.tab('Notes');
  await designer.table.button('Step 2').click();
  expect([await designer.table.place(), await designer.table.log()]).toEqual([
    '2/3',
    expect.stringContaining('Better'),
  ]);
});

test('on a phone with no storage, fingers read, pinch, flick and play a card, and the report replays', async () => {
  const forbid = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  const { page, table, inbox, press, touch, note, saveReport } = await exportedPage(FILES, WAKE, PHONE, forbid);
  expect(await table.banners()).toContain('will not keep your game');
  await press('Play every seat');

  await touch('touchStart', await table.tile(201));
  await page.getByRole('tooltip').waitFor();
  await touch('touchEnd');
  expect([await page.getByRole('tooltip').innerText(), await table.place()]).toEqual([
    expect.stringContaining('Asteroids'),
    '0/0',
  ]);

  await touch('touchStart', [170, 350], [220, 350]);
  await touch('touchMove', [120, 350], [270, 350]);
  await touch('touchEnd');
  await press('Fit the board');
  expect(await table.place()).toBe('0/0');

  const card = page.locator('.card', { hasText: 'Patch Kit' });
  await card.tap();
  await page.locator('.enlarged').waitFor();
  expect(await table.place()).toBe('0/0');
  await screenshot(page, 'offline-card');
  await page.locator('.enlarged').tap({ position: { x: 270, y: 200 } });
  await page.locator('.enlarged').waitFor({ state: 'detached' });
  await card.tap();
  await page.locator('.enlarged').waitFor();
  expect(await table.place()).toBe('0/0');
  await card.tap({ force: true });
  await expect.poll(table.place).toBe('1/1');

  await page.evaluate(() => scrollTo(0, 0));
  // Once from the ship, and once from a bare part of the board.
  for (const [index, [x, y]] of [await table.ship('red'), [60, 420]].entries()) {
    await touch('touchStart', [x, y]);
    await touch('touchMove', [x + 40, y]);
    await page.getByLabel('Power', { exact: true }).waitFor();
    await touch('touchEnd');
    await expect.poll(table.place).toBe(`${index + 2}/${index + 2}`);
    await table.settled();
  }
  await note('Hard to aim');
  for (const sheet of ['Note', 'Help', 'New game']) {
    await press(sheet);
    await screenshot(page, `offline-${sheet}`);
    expect(await phoneFaults(page)).toEqual([]);
    await press('Close');
  }
  await table.tab('Rules');
  await page.getByLabel('Find a rule').fill('reserve');
  await screenshot(page, 'offline-rules');
  expect(await page.locator('.panel.rules').innerText()).toContain('Fuel');
  const text = readFileSync(join(inbox, await saveReport()), 'utf8');
  expect(text).toMatch(/play: patch.*(velocity: \[-\d+, 0\].*){2}note: Hard to aim/s);
  expect(orrery(inbox, 'test', '.').status).toBe(0);

  const asksToStay = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await asksToStay()).toBe(false);
  await press('Note');
  await page.getByLabel('What did you notice?').fill('Half typed');
  expect(await asksToStay()).toBe(true);
});

test.each([...GAMES.keys()])('%s fits a phone either way up, and its game with bots replays', async (game) => {
  const { page, table, inbox, press, saveReport } = await exportedPage({}, `orrery:${game}/standard`, PHONE);
  await press(/^Play \w+, with/);
  await table.button(/^Finish (set-up|turn)$/).waitFor();
  if (await table.button('Finish set-up').count()) await press('Finish set-up');
  await press('Finish turn');
  await expect.poll(table.place).not.toBe('0/0');
  await table.button('Stop bots').waitFor({ state: 'detached' });
  for (const [width, height] of [
    [800, 360],
    [390, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await screenshot(page, `offline-${game}-${width}`);
    expect(await phoneFaults(page)).toEqual([]);
  }
  await saveReport();
  const [played] = orrery(inbox, 'report', '.', '--json').json.games;
  expect([played.fault, played.moves > 0, played.bots.length > 0]).toEqual(['', true, true]);
});

test('on a board of squares a held finger only reads, a swipe scrolls the page, and a tap moves', async () => {
  const { page, table, press, touch } = await exportedPage({}, 'orrery:sector-survey/standard', PHONE);
  await press('Play every seat');
  const [x, y] = await table.middle('[data-square="e3"]');
  await touch('touchStart', [x, y]);
  await page.getByRole('tooltip').waitFor();
  // The board does not hear a finger lift off it, if what the finger first touched has been drawn again.
  await page.evaluate(() =>
    addEventListener('pointerup', (event) => event.stopPropagation(), { capture: true, once: true }),
  );
  await touch('touchEnd');
  expect(await table.place()).toBe('0/0');
  await page.touchscreen.tap(x, y);
  await expect.poll(table.log).toMatch(/Station.*e3/);
  await page.evaluate(() => scrollTo(0, 0));
  await touch('touchStart', [x, y]);
  for (const by of [30, 60, 90]) await touch('touchMove', [x, y - by]);
  await touch('touchEnd');
  await page.waitForFunction(() => scrollY > 0);
  expect(await table.place()).toBe('1/1');
});

test('a game that bots finish is reported with its outcome, and a second tab does not lose a note', async () => {
  const { page, table, inbox, press, note, saveReport } = await exportedPage({}, 'orrery:space-mercenaries/duel');
  const second = await page.context().newPage();
  await second.goto(page.url());
  await note('From the first tab');
  await second.getByRole('tab', { name: 'Notes' }).click();
  await second.getByText('From the first tab').waitFor();
  await second.close();
  await press('Play to end');
  await table.button('Play again').waitFor();
  const outcome = /outcome-(\w+)/.exec(await page.locator('.status').getAttribute('class'))[1];
  await press('Back a turn');
  await saveReport();
  const { games, notes } = orrery(inbox, 'report', '.', '--json').json;
  expect([games, notes]).toMatchObject([
    [{ outcome, fault: '', bots: ['red', 'purple'] }],
    [{ text: 'From the first tab' }],
  ]);
});

/** Set-up fails on a roll of 4, which is what seed 2 rolls. */
const ONE_DEAL = `game: space-borne
players: 2
abilities: [{ when: setup, effect: [roll, { if: { fact: die, is: 4 }, then: [{ set: { dice: [9] } }, roll] }] }]
`;

test('a scenario that fits only its own deal is dealt again, and a half-typed note stays with its game', async () => {
  const { page, table, inbox, press, saveReport } = await exportedPage(
    { 'a.scenario.yaml': ONE_DEAL },
    'a.scenario.yaml',
  );
  await press(/^End turn/);
  await press('Note');
  await page.getByLabel('What did you notice?').fill('Half typed');
  await press('Close');
  await press('New game');
  await page.evaluate(() => {
    crypto.getRandomValues = () => [2];
  });
  await press('New deal');
  await expect.poll(table.banners).toContain('fits only its own deal');
  await table.tab('Notes');
  await page.getByText('Your report holds 1 game and 1 note.').waitFor();
  await press(/^End turn/);
  await saveReport();
  expect(orrery(inbox, 'report', '.', '--json').json).toMatchObject({
    games: [
      { seed: 1, fault: '' },
      { seed: 1, fault: '' },
    ],
    notes: [{ text: 'Half typed', playtest: 1, step: 2 }],
  });
});
