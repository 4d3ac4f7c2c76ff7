// The dice game is won by a roll at set-up, so these hold however the bots play. The random one is quickest.

import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runPlaytests } from '../../engine/content/playtests';
import { seriousFaults } from '../support/accessibility';
import { playing } from '../support/browser';
import { screenshot } from '../support/chromium';
import { filesOf } from '../support/files';
import { BAD_ROLL, diceGame, diceYaml } from '../support/lab';
import { labIn } from '../support/lab-view';

const FILE = 'a.scenario.yaml';
const PLAYTEST = `scenario: ./${FILE}
playtests: [{ name: Two ends, steps: [end-turn, end-turn, expect: { outcome: lost }] }]
`;

async function inLab(files, games, options = {}) {
  const played = await playing(files, options);
  await played.table.button('Lab').click();
  await played.page.getByLabel('Bot').selectOption('random');
  await played.page.getByLabel('Games', { exact: true }).fill(String(games));
  return { ...played, lab: labIn(played.page) };
}

test('an edit makes the report stale, and the next run says what changed, by how much, and which playtest broke', async () => {
  const { page, table, lab, edit } = await inLab({ [FILE]: diceYaml(7), 'a.playtest.yaml': PLAYTEST }, 20);
  await lab.run();
  expect(await lab.text('Win rate')).toMatch(/0\.0% 95% interval 0\.0% to 16\.1%.*20 games by random bots/s);
  expect(await lab.section(/^Against/).count()).toBe(0);

  edit(FILE, 'above: 6', 'above: 0');
  await expect.poll(table.banners).toContain('This report is out of date');
  await lab.run();
  expect(await table.banners()).toBe('');
  expect(await lab.text('Against the previous run')).toMatch(
    /goals\.lucky\.if\.all\.1\.above from 6 to 0.*\+100\.0 points.*won more often.*Won only now: 20\./s,
  );
  expect(await lab.text('How games are won and lost')).toMatch(/Luck ran out.*0\.0%\s+was 100\.0%/s);

  expect(await lab.text('1 saved playtest no longer passes')).toContain('Two ends');
  await table.button('Open at step 3').click();
  await expect.poll(table.banners).toContain('Step 3 fails');
  await table.button('Back to my game').click();
  expect(await table.place()).toBe('0/0');

  await table.button('Lab').click();
  await page.reload();
  expect(await lab.text('Against the previous run')).toContain('+100.0 points');
});

test('a scenario is compared with the base game, and a card of its own offers its sweep', async () => {
  const card =
    'cards: { charm: { deck: bonus, count: 2, effect: [{ repair: 1 }] } }\nstickers: { fins: { tier: 1 } }\n';
  const { page, table, lab } = await inLab({ [FILE]: diceYaml(0) + card }, 4, {
    viewport: { width: 700, height: 800 },
  });
  expect((await page.getByLabel('Vary').boundingBox()).width).toBeGreaterThan(150);
  await page.getByLabel('Compare with').selectOption('the base game');
  await lab.run();
  expect(await lab.text('Against the base game')).toMatch(/stickers\.fins is new.*more often than the base game/s);
  expect(await lab.text('Each piece')).toContain("Nobody had it. Add it to a player's stickers");
  await table.button('Set up this sweep').first().click();
  await expect.poll(() => page.getByLabel('Vary').inputValue()).toBe('cards.charm.count');
  expect(await page.getByLabel('Values').inputValue()).toBe('0,2');
});

test('a run can follow each edit, and waits while the file has errors', async () => {
  const { page, table, lab, edit } = await inLab({ [FILE]: diceYaml(7) }, 10);
  await page.getByLabel('Run after each edit').check();
  await lab.run();
  edit(FILE, 'above: 6', 'above: [');
  await expect.poll(table.banners).toContain('last table that worked');
  edit(FILE, 'above: [', 'above: 0');
  await lab.section('Against the previous run').waitFor();
  await lab.finished();
  expect(await lab.text('Against the previous run')).toMatch(/from 6 to 0.*\+100\.0 points/s);
});

test('a long run shows its progress and a report so far, and can be cancelled and saved', async () => {
  const { table, lab, folder } = await inLab({ [FILE]: diceYaml() }, 1_000_000);
  await table.button('Run').click();
  await expect.poll(lab.progress).toBeGreaterThan(0);
  expect(await lab.text('Win rate')).toContain('95% interval');
  await table.button('Cancel').click();
  await expect.poll(table.banners).toMatch(/cancelled after [\d,]+ game/);
  for (const name of ['a-report.html', 'a-report-2.html']) {
    await table.button('Save report').click();
    await expect.poll(table.banners).toContain(`Saved in ${name}`);
  }
  expect(readdirSync(folder).sort()).toEqual(['a-report-2.html', 'a-report.html', FILE]);
});

test('a sweep refuses a mistyped setting, picks the value nearest to a target, and opens a game of any value', async () => {
  const { page, table, lab } = await inLab({ [FILE]: diceYaml(7) }, 12);
  await page.getByLabel('Vary').fill('rules.hand-limit');
  expect(await page.getByLabel('Values').inputValue()).toBe('6, 7, 8');
  await page.getByLabel('Vary').fill('rules.hand-limt');
  await table.button('Run').click();
  await expect.poll(table.banners).toContain('Did you mean hand-limit?');
  const [notice, body] = await Promise.all(['.notice', '.sheet-body'].map((box) => page.locator(box).boundingBox()));
  expect(notice.y + notice.height).toBeLessThanOrEqual(body.y);
  await screenshot(page, 'lab-refused');

  await page.getByLabel('Vary').fill('counters.luck.start');
  await page.getByLabel('Values').fill('0, 6');
  await page.getByLabel('Target %').fill('90');
  await lab.run();
  expect(await lab.text('Varying counters.luck.start')).toMatch(/matters.*Nearest to 90\.0% is 6/s);
  expect(await lab.text('Varying counters.luck.start')).toMatch(/Each change is from .*as written/);
  expect(await lab.text('Varying counters.luck.start')).toMatch(/Mean turns.*\s3\.0/s);
  await page.getByRole('img', { name: 'Win rate against counters.luck.start' }).getByText('as written').waitFor();
  await page.getByLabel('Value of counters.luck.start').selectOption('with 6');
  await table.button('Open in the playtester').click();
  expect(Number(await table.fact('luck'))).toBeGreaterThan(6);
});

test('a target may be a share, and saving a report shows at once', async () => {
  const { page, table, lab } = await inLab({ [FILE]: diceYaml(7) }, 4);
  await page.getByLabel('Vary').fill('counters.luck.start');
  await page.getByLabel('Values').fill('0, 6');
  await page.getByLabel('Target %').fill('0.9');
  await page.getByText('read as 90%').waitFor();
  await lab.run();
  expect(await lab.text('Varying counters.luck.start')).toContain('Nearest to 90.0% is 6');
  const atOnce = await table.button('Save report').evaluate(async (button) => {
    button.click();
    await new Promise((drawn) => queueMicrotask(drawn));
    return document.querySelector('.notice')?.textContent;
  });
  expect(atOnce).toContain('Saving the report');
  await expect.poll(table.banners).toContain('Saved in a-report.html');
});

test('a broken game opens shrunk at its fault, and is saved as a playtest', async () => {
  const abilities = [...diceGame().abilities, BAD_ROLL];
  const { page, table, lab, read } = await inLab({ [FILE]: diceYaml(4, { abilities }) }, 30);
  await lab.run();
  expect(await lab.text('Broken games')).toMatch(/games? erred\..*queued roll 9.*a\.scenario\.yaml:\d+/s);
  expect(await lab.text('How games are won and lost')).toMatch(/Broken: A move erred.*share of only the \d+ games/s);
  await lab.section('Each piece').getByLabel('Find a piece or a flag').fill('shield upgrade');
  await expect
    .poll(() => lab.text('Each piece'))
    .toMatch(/Shield upgrade power\s+100%.*Too few games went without it/s);
  await table.button(/^Open the short version/).click();
  await expect.poll(table.banners).toMatch(/fails.*queued roll 9/s);
  await page.getByRole('tab', { name: 'Save' }).click();
  await screenshot(page, 'save-failing');
  await table.button('Save playtest').click();
  await expect.poll(table.banners).toContain('Saved in a.playtest.yaml');
  const saved = filesOf({ [`/${FILE}`]: read(FILE), '/a.playtest.yaml': read('a.playtest.yaml') });
  expect(JSON.stringify(runPlaytests(saved, '/a.playtest.yaml'))).toMatch(/"ok":false.*queued roll 9/);
  await table.button('Back to the report').click();
  await table.button('Save as a playtest').click();
  await expect.poll(table.banners).toContain('a-broken.playtest.yaml');
  expect(read('a-broken.playtest.yaml')).toMatch(/name: .?Errs: /);
});

test('a file with no commit says why it is not compared', async () => {
  const { page, table, lab } = await inLab({ [FILE]: diceYaml() }, 2);
  await page.getByLabel('Compare with').selectOption('the last commit');
  await lab.run();
  expect(await table.banners()).toBe(`Not compared with the last commit. ${FILE} is not in a git repository.`);
});

test('a campaign is simulated whole, and a late game opens with its history', async () => {
  const campaign = `scenario: ./${FILE}\nplayers: [Ann, Bo]\n`;
  const { page, table, lab } = await inLab({ 'a.campaign.yaml': campaign, [FILE]: diceYaml(1) }, 16);
  await lab.run();
  expect(await lab.text(/^Does the leader run away\? 2 campaigns/)).toMatch(/Game 8.*Ann.*Bo/s);
  await screenshot(page, 'lab-campaign');
  await page.getByLabel('Game number').fill('8');
  await table.button('Open in the playtester').click();
  await lab.toTheEnd();
  expect([await page.locator('.outcome-won').count(), await table.banners()]).toEqual([1, '']);
});

test('a campaign is numbered on from its record, and folds the stickers that few games held', async () => {
  const campaign = `scenario: ./${FILE}\nplayers: [Ann, Bo]\ngames: [{ outcome: lost }]\n`;
  const { lab } = await inLab({ 'a.campaign.yaml': campaign, [FILE]: diceYaml(1) }, 24);
  await lab.run();
  const text = await lab.text(/^Does the leader run away/);
  expect(text).toMatch(/goes on from the 1 game on record.*Game 2\s.*Game 9\s/s);
  expect(text).not.toMatch(/Game 1\s/);
  expect(await lab.text('Advantage by sticker')).toMatch(/\d+ held in fewer than 30 games, too few to judge$/);
  expect(await lab.text('Who has the advantage')).not.toContain('Sticker');
});

test('a game of a stale report says that it was played before the edit', async () => {
  const { page, table, lab, edit } = await inLab({ [FILE]: diceYaml() }, 4);
  const note = () => page.getByRole('navigation', { name: 'Game from the lab' }).innerText();
  await lab.run();
  await table.button('Open in the playtester').click();
  expect(await note()).not.toContain('Played before');
  edit(FILE, 'above: 3', 'above: 0');
  await expect.poll(note).toContain(`Played before you changed ${FILE}`);
  await screenshot(page, 'lab-stale-game');
  await table.button('Back to the report').click();
  await lab.run();
  await table.button('Play').click();
  expect(await note()).toContain('Played before');
  edit(FILE, 'above: 0', 'above: 3');
  await expect.poll(note).not.toContain('Played before');
});

test('a new mode is named first, the rest unfold, and only flagged pieces are bold', async () => {
  const { lab, table, edit } = await inLab({ [FILE]: diceYaml() }, 120);
  await lab.run();
  edit(FILE, 'players: 2', 'players: 2\nmode: pro');
  await expect.poll(table.banners).toContain('out of date');
  await lab.run();
  const against = lab.section('Against the previous run');
  expect(await against.innerText()).toContain('Changed: mode is now pro;');
  await against.getByText(/^\d+ more changes$/).click();
  await against.getByRole('listitem').first().waitFor();
  const pieces = lab.section('Each piece');
  expect(await pieces.locator('.estimate').count()).toBeGreaterThan(5);
  expect(await pieces.locator('.clear').count()).toBe(await pieces.getByText(/^goes with/).count());
});

test('in each theme, at half and full width, nothing overflows and axe finds nothing serious', async () => {
  const cards = { dance: { deck: 'bonus', count: 4, text: 'Do a dance.' } };
  const abilities = [...diceGame().abilities, BAD_ROLL];
  const { page, table, lab, edit } = await inLab({ [FILE]: diceYaml(5, { cards, abilities }) }, 60);
  await lab.run();
  edit(FILE, 'above: 4', 'above: 2');
  await expect.poll(table.banners).toContain('out of date');
  await page.getByLabel('Vary').fill('counters.luck.start');
  await page.getByLabel('Values').fill('0..2');
  await page.getByLabel('Target %').fill('75');
  await lab.run();
  expect(await lab.text('Worth a look')).toMatch(/Bots cannot resolve.*Dance/s);
  for (const [theme, media, width] of [
    ['light', { colorScheme: 'light' }, 1400],
    ['dark', { colorScheme: 'dark' }, 600],
    ['high-contrast', { colorScheme: 'dark', forcedColors: 'active' }, 600],
  ]) {
    await page.emulateMedia(media);
    await page.setViewportSize({ width, height: 1400 });
    await expect.poll(() => page.locator('.sheet-body').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await screenshot(page, `lab-${theme}`);
    expect(await seriousFaults(page.locator('body')), theme).toEqual([]);
  }
});

test('a game that cannot be opened while the files have errors says so, and the notice goes when they are mended', async () => {
  const { table, lab, edit } = await inLab({ [FILE]: diceYaml(4) }, 4);
  await lab.run();
  edit(FILE, 'players: 2', 'players: many');
  await expect.poll(table.banners).toContain('This is the last table that worked');
  await table.button('Open in the playtester').click();
  await expect.poll(table.banners).toContain('That game cannot be opened.');
  edit(FILE, 'players: many', 'players: 2');
  await expect.poll(table.banners).toBe('');
  expect(await lab.text('Win rate')).toContain('4 games');
});

test('a seated bot still waits after a game of the report', async () => {
  const { page, table, lab } = await inLab({ [FILE]: diceYaml(4) }, 4);
  await lab.run();
  await table.button('Play').click();
  await table.button('Bots').press('Enter');
  await page.getByLabel('Who plays Red').selectOption('random');
  await page.getByLabel('Who plays Blue').selectOption('random');
  await table.button('Lab').click();
  await table.button('Open in the playtester').click();
  await table.button('Back to my game').click();
  await table.button('Resume bots').waitFor();
});

test.each([320, 520, 1100])('no part of a full report is cut off at a width of %i', async (width) => {
  const files = { 'a.campaign.yaml': `scenario: ./${FILE}\nplayers: [Ann, Bo]\n`, [FILE]: diceYaml(2) };
  const { page, lab } = await inLab(files, 40, { viewport: { width, height: 6000 } });
  await page.getByLabel('Compare with').selectOption('the base game');
  await page.getByLabel('Vary').fill('rules.general-home-flags=0,2');
  await lab.run();
  await screenshot(page, `lab-${width}`);
  const cut = await page
    .locator('.finding, .header')
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.ariaLabel));
  expect(cut).toEqual([]);
});

test('a game from the report leads to its own ending, and says when a branch has left it', async () => {
  const { page, table, lab } = await inLab({ [FILE]: diceYaml() }, 4);
  const note = () => page.getByRole('navigation', { name: 'Game from the lab' }).innerText();
  await lab.run();
  await table.button('Open in the playtester').click();
  const [, moves] = (await table.place()).split('/');
  await table.button('Play to end').click();
  await expect.poll(note).toContain('This branch has left it, and may end otherwise.');
  await screenshot(page, 'lab-left-game');
  await table.button('See how it ended').click();
  await expect.poll(table.place).toBe(`${moves}/${moves}`);
  expect(await note()).not.toContain('has left it');
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('See how it ended');
});

test("Vary offers a designer's own numbers first, and the sweep leads the report", async () => {
  const own = { rules: { 'hand-limit': 9 }, cards: { charm: { deck: 'bonus', count: 2, effect: [{ repair: 1 }] } } };
  const { page, lab } = await inLab({ [FILE]: diceYaml(4, own) }, 6);
  const offered = await page.locator('datalist#settings option').evaluateAll((all) => all.map(({ value }) => value));
  const first = offered.slice(0, offered.indexOf('rules.tile-size'));
  expect(first[0]).toBe('rules.hand-limit');
  expect(first).toEqual(expect.arrayContaining(['cards.charm.count', 'goals.lucky.if.all.1.above']));
  expect(first.filter((path) => path.startsWith('cards.'))).toHaveLength(2);
  await page.getByLabel('Vary').fill('cards.charm.effect.0.repair');
  await expect.poll(() => page.getByLabel('Values').inputValue()).toBe('0, 1, 2');
  await page.getByLabel('Compare with').selectOption('the base game');
  await lab.run();
  expect((await page.locator('.report h2').allInnerTexts()).slice(0, 2)).toEqual([
    'Varying cards.charm.effect.0.repair',
    'Against the base game',
  ]);
});

test('a comparison after a mend leads with the games that no longer break', async () => {
  const broken = diceYaml(4, { abilities: [...diceGame().abilities, BAD_ROLL] });
  const { table, lab, edit } = await inLab({ [FILE]: broken }, 24);
  await lab.run();
  edit(FILE, 'is: 6', 'is: 7');
  await expect.poll(table.banners).toContain('out of date');
  await lab.run();
  expect(await lab.text('Against the previous run')).toMatch(/No game broke against \d+ in the previous run.*points/s);
});

test("a board of squares has its rows and columns named, and a rival's ending is not the first seat's", async () => {
  const { page, lab } = await inLab({ [FILE]: 'game: space-mercenaries\nplayers: 2\n' }, 6);
  await lab.run();
  const names = () =>
    page
      .getByLabel(/^Heat map/)
      .locator('text')
      .allTextContents();
  await expect.poll(names).toEqual(expect.arrayContaining(['a', 'e', '1', '5']));
  expect(await lab.text('How games end')).toContain('Someone won:');
});
