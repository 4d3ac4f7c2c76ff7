// The built plugin's blocks: what they show, what they follow, and what they write.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES } from '../../engine/games';
import { QUIET } from '../support/browser';
import { screenshot } from '../support/chromium';
import { orrery } from '../support/command';
import { folderWith } from '../support/files';
import { block, inObsidian } from '../support/obsidian';
import { plainPng } from '../support/pictures';

const STILL = { reducedMotion: 'reduce' };
const PACK = `game: space-borne
cards:
  patch: { name: Patch, deck: bonus, count: 2, text: Repair 2 shields., effect: [{ repair: 3 }] }
`;
const endTurn = (table) => table.button(/^End turn/).click();

test('twin blocks play apart, take only their own keys, and keep their games through edits and a restart', async () => {
  const { page, tables, type, vault, written } = await inObsidian({
    'Ideas.md': `# Ideas\n${block(QUIET)}${block(QUIET)}`,
  });
  const [one, two] = tables;
  const places = async () => [await one.place(), await two.place()];
  await one.root.locator('[data-ship]').first().waitFor();
  await one.flick('red', [0, -30]);
  await endTurn(two);
  await endTurn(two);
  expect([await places(), await one.fact('red.actions'), await one.fact('red.at')]).toEqual([
    ['1/1', '2/2'],
    '3',
    expect.not.stringMatching('401'),
  ]);
  await two.tab('Log');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+p');
  expect([await places(), await page.evaluate(() => app.heard)]).toEqual([['1/1', '1/2'], ['p']]);
  await page.getByRole('heading', { name: 'Ideas' }).click();
  await page.keyboard.press('Control+z');
  expect(await places()).toEqual(['1/1', '1/2']);

  await page.evaluate(() => app.note.rerender());
  await expect.poll(places).toEqual(['1/1', '1/2']);
  // The first twin is edited, and then a new block comes above it.
  await type('name: Plain table', 'name: Edited\nrules: { actions: 6 }');
  await expect.poll(() => one.fact('red.actions')).toBe('5');
  await type('# Ideas\n', `# Ideas\n${block('[[nowhere]]')}`);
  await page.evaluate(async () => {
    app.disable();
    await app.enable();
    app.note.rerender();
  });
  await expect.poll(async () => [await tables[1].place(), await tables[2].place()]).toEqual(['1/1', '1/2']);
  await vault('move', 'Ideas.md', 'old/Plans.md');
  await expect.poll(tables[1].bar).toContain('Written in Plans.md');
  await expect.poll(tables[1].place).toBe('1/1');
  expect(await written()).toEqual([]);
});

test('every game is played by bots in one note, in both themes, and saves a playtest that `orrery test` replays', async () => {
  const games = [...GAMES.keys()];
  const starter = (game, name) => readFileSync(`scenarios/${game}/starter/${name}.yaml`, 'utf8');
  const packs = Object.fromEntries(
    games.map((game) => [`packs/${game}.pack.yaml`, starter(game, 'my-expansion.pack')]),
  );
  const blocks = games.map((game) =>
    block(starter(game, 'my-game.scenario').replace('./my-expansion', `../packs/${game}`)),
  );
  const { page, tables, vault, written } = await inObsidian(
    { 'notes/All games.md': blocks.join('\n'), ...packs },
    { ...STILL, viewport: { width: 760, height: 4500 } },
  );
  for (const table of tables.slice(0, games.length)) {
    await table.root.getByLabel('Hot seat').uncheck();
    if (await table.button('Finish set-up').count()) await table.button('Finish set-up').click();
    await table.button('Finish turn').click();
    await expect.poll(() => table.root.locator('.subtitle').innerText()).toMatch(/(turn|round) 2/);
    await page.evaluate(() => app.run('save-playtest'));
    await expect.poll(table.banners).toContain('Saved in All games-');
  }
  const saves = await written();
  expect(saves).toEqual(games.map((_, index) => `notes/All games-${index + 1}.playtest.yaml`));
  const texts = await Promise.all(saves.map(async (path) => [path, await vault('text', path)]));
  const { json } = orrery(folderWith({ ...packs, ...Object.fromEntries(texts) }), 'test', '.', '--json');
  expect(json).toMatchObject({ passed: games.length, failed: 0 });
  for (const [, text] of texts) expect(text).toContain('- expect:');

  const look = () =>
    tables[0].button('Suggest').evaluate((button) => {
      const { backgroundColor, color, colorScheme } = getComputedStyle(button);
      return [backgroundColor, color, colorScheme];
    });
  expect(await look()).toEqual(['rgb(246, 246, 246)', 'rgb(34, 34, 34)', 'light']);
  await screenshot(page, 'obsidian-light');
  await page.evaluate(() => app.setTheme('dark'));
  expect(await look()).toEqual(['rgb(38, 38, 38)', 'rgb(218, 218, 218)', 'dark']);
  await screenshot(page, 'obsidian-dark');
  await page.setViewportSize({ width: 360, height: 3600 });
  const overflow = (table) =>
    table.root
      .locator('.header, .timeline')
      .evaluateAll((rows) => rows.filter((row) => row.scrollWidth > row.clientWidth).length);
  await expect.poll(() => Promise.all(tables.slice(0, games.length).map(overflow))).toEqual(games.map(() => 0));
  await screenshot(page, 'obsidian-phone');
  // Nothing of a table's is in the app's own document.
  expect(await page.evaluate(() => [document.styleSheets.length, document.querySelectorAll('svg').length])).toEqual([
    2, 0,
  ]);
});

test('a block follows its files as they are edited, broken, moved, deleted and brought back', async () => {
  const scenario = `${QUIET.replace('red.bonus: []', 'red.bonus: [patch]')}packs: [./b.pack.yaml]\n`;
  const pack = PACK.replace('count: 2', 'count: 2, art: ./patch.png');
  const [red, blue] = [plainPng([255, 0, 0]), plainPng([0, 0, 255])];
  const { tables, vault, written } = await inObsidian(
    {
      'Ideas.md': block('game/a.scenario.yaml') + block('[[a]]'),
      'game/a.scenario.yaml': scenario,
      'game/b.pack.yaml': pack,
      'game/patch.png': [...red],
    },
    STILL,
  );
  const [byPath, byLink] = tables;
  const art = () => byLink.root.locator('.picture image').first().getAttribute('href');
  await endTurn(byPath);
  await expect.poll(art).toContain(red.toString('base64'));
  await vault('put', 'game/patch.png', [...blue]);
  await expect.poll(art).toContain(blue.toString('base64'));

  await vault('put', 'game/b.pack.yaml', `${pack}rules: { actions: 7 }\n`);
  await expect.poll(byPath.status).toContain('Blue: 7 actions');
  await vault('put', 'game/b.pack.yaml', `${pack}rules: { actoins: 7 }\n`);
  await expect.poll(byLink.banners).toMatch(/last table that worked.*b\.pack\.yaml:4.*actoins/s);
  await vault('drop', 'game/b.pack.yaml');
  await expect.poll(byPath.bar).toContain('Sync all other types');
  await vault('put', 'game/b.pack.yaml', pack);
  await expect.poll(byPath.status).toContain('Blue: 4 actions');

  await vault('move', 'game', 'old');
  await vault('move', 'Ideas.md', 'notes/Plans.md');
  await expect.poll(byPath.bar).toContain('game/a.scenario.yaml is now old/a.scenario.yaml');
  expect(await byLink.bar()).not.toContain('is now');
  await expect.poll(async () => [await byPath.place(), await byLink.place()]).toEqual(['1/1', '0/0']);
  await vault('drop', 'old/a.scenario.yaml');
  await expect.poll(byPath.bar).toMatch(/a\.scenario\.yaml is not in this vault.*Sync all other types/);
  await vault('put', 'old/a.scenario.yaml', scenario);
  await expect.poll(byPath.place).toBe('1/1');
  expect(await written()).toEqual([]);
});

test("problems have the note's own lines, in a callout too, and a note is never changed", async () => {
  const callout = block('game: firefly\nsede: 2').replace(/^(?=.)/gm, '> ');
  const hostile = PACK.replace('name: Patch', 'name: "<img src=x>"');
  const note = `# Ideas\n\n${block(hostile)}\n> [!note]\n${callout}\n${block('orrery:firefly/standrad')}`;
  const { page, tables, type, written } = await inObsidian({ 'Ideas.md': note }, STILL);
  const [table, broken, misspelt] = tables;
  await table.box.locator('summary').click();
  expect(await table.bar()).toMatch(/1 warning\s+Ideas\.md:6 warning The text says 2 shields/);
  await expect.poll(() => broken.root.locator('.problems').innerText()).toMatch(/^Ideas\.md:12 .*sede/);
  expect(await misspelt.bar()).toContain('Did you mean orrery:firefly/standard?');
  await screenshot(page, 'obsidian-problems');
  await type('# Ideas\n', '# Ideas\n\nMore words.\n');
  await expect.poll(() => broken.root.locator('.problems').innerText()).toMatch(/^Ideas\.md:14 /);
  await table.box.getByRole('button', { name: 'Ideas.md:8' }).click();
  expect(await page.evaluate(() => app.workspace.jumps)).toEqual([{ path: 'Ideas.md', line: 7 }]);

  const refusal = 'This is written in Ideas.md, and Orrery never changes a note.';
  expect(await table.root.locator('.views button').allInnerTexts()).toEqual(['Play', 'Galaxy', 'Decks', 'Proof']);
  await table.button('Galaxy').click();
  expect(await table.status()).toContain(refusal);
  await table.button('Proof').click();
  expect(await table.root.locator('.proof h2').innerText()).toContain('<img src=x>');
  await table.root.locator('.flaw .row button').first().click();
  await expect.poll(table.banners).toContain(refusal);
  await table.button('Decks').click();
  await table.button(/^Bonus/).click();
  await table.root.getByLabel('More copies of <img').click();
  await expect.poll(table.banners).toContain(refusal);
  expect(await written()).toEqual([]);
});

test('a block holds or names a playtest, and a save from one goes to a file of its own', async () => {
  const playtests = `scenario: ./a.scenario.yaml
playtests:
  - { name: One turn, steps: [end-turn] }
  - { name: Two turns, steps: [end-turn, end-turn, { expect: { turn: blue } }] }
`;
  const files = { 'a.scenario.yaml': QUIET, 'a.playtest.yaml': playtests };
  const { tables, vault, written } = await inObsidian(
    { 'Ideas.md': block(playtests) + block('[[a.playtest.yaml#Two turns|the long one]]'), ...files },
    STILL,
  );
  const [held, named] = tables;
  await expect.poll(named.banners).toContain('Step 3 fails');
  await endTurn(held);
  await held.tab('Save');
  await held.button('Save playtest').click();
  await expect.poll(written).toEqual(['Ideas-1.playtest.yaml']);
  const folder = folderWith({ ...files, 'b.playtest.yaml': await vault('text', 'Ideas-1.playtest.yaml') });
  expect(orrery(folder, 'test', 'b.playtest.yaml', '--json').json).toMatchObject({ passed: 1, failed: 0 });
});

test('the command and the file menu open a pane, whose edits splice the file and keep its encoding', async () => {
  const { page, tables, vault, written } = await inObsidian(
    { 'Ideas.md': 'Words.', 'b.pack.yaml': `\uFEFF${PACK}`, 'other.yaml': '' },
    { viewport: { width: 1800, height: 900 } },
  );
  const [pane, second] = tables;
  const menus = () =>
    page.evaluate(() => ['b.pack.yaml', 'other.yaml', 'Ideas.md'].map((path) => app.menuOf(path).length));
  expect([await menus(), await page.evaluate(() => app.run('save-playtest'))]).toEqual([[1, 0, 0], false]);
  await page.evaluate(() => app.menuOf('b.pack.yaml')[0].click());
  await pane.button('Decks').click();
  await pane.button(/^Bonus/).click();
  await pane.root.getByLabel('More copies of Patch').click();
  await expect.poll(() => vault('text', 'b.pack.yaml')).toBe(`\uFEFF${PACK.replace('count: 2', 'count: 3')}`);
  await page.keyboard.press('Control+z');
  await expect.poll(() => vault('text', 'b.pack.yaml')).toBe(`\uFEFF${PACK}`);
  await vault('put', 'b.pack.yaml', [...Buffer.from(PACK.replace('Patch', 'Pâté'), 'latin1')]);
  await pane.root.getByLabel('More copies of Pâté').click();
  await expect.poll(pane.banners).toContain('Obsidian writes only UTF-8');
  expect(await written()).toEqual(['b.pack.yaml', 'b.pack.yaml']);

  await pane.button('Play').click();
  await endTurn(pane);
  await vault('move', 'b.pack.yaml', 'c.pack.yaml');
  await expect.poll(pane.bar).toMatch(/^c\.pack\.yaml/);
  await expect.poll(pane.place).toBe('1/1');
  expect(await page.locator('.view-header').last().innerText()).toBe('Playtest: c');
  await page.evaluate(() => app.menuOf('c.pack.yaml')[0].click());
  await page.evaluate(() => app.workspace.leaves[0].detach());
  await page.evaluate(() => app.run('open-scenario'));
  await page.getByText('orrery:smugglers/standard.scenario.yaml').click();
  await second.button('Draw a Destiny card').click();
  await screenshot(page, 'obsidian-panes');
  await page.evaluate(() => app.run('save-playtest'));
  await expect.poll(() => page.locator('.app-notice').innerText()).toBe('Saved in standard.playtest.yaml.');
  expect(await vault('text', 'standard.playtest.yaml')).toContain('scenario: orrery:smugglers/standard');
  expect(await page.locator('.orrery-table').count()).toBe(2);
});

test('a block that is in no note plays too, and a pane says when its block has gone', async () => {
  const { page, tables, type } = await inObsidian({ 'Ideas.md': block('game: smugglers') }, STILL);
  await page.getByRole('button', { name: 'Open in a pane' }).click();
  await tables[1].button('Draw a Destiny card').click();
  await type(block('game: smugglers'), 'Nothing.');
  await expect.poll(tables[0].bar).toContain('This block is no longer in Ideas.md');
  expect(await tables[0].place()).toBe('1/1');
  await page.evaluate(() => {
    const context = { sourcePath: 'Wall.canvas', getSectionInfo: () => null, addChild: (child) => child.load() };
    app.processors.get('orrery')('game: space-borne\nsede: 1', app.note.page.createDiv(), context);
  });
  await expect.poll(() => tables[0].root.locator('.problems').innerText()).toMatch(/^Wall\.canvas.*:2 Unknown key/);
});

test('YAML files are claimed only when asked, and one that another plugin has does not stop this one', async () => {
  const { page } = await inObsidian({ 'Ideas.md': 'Words.' });
  const claims = () => page.evaluate(() => Object.fromEntries(app.extensions));
  expect(await claims()).toEqual({});
  await page.evaluate(() => {
    app.extensions.set('yaml', 'another');
    const tab = app.settingTabs.get('orrery');
    tab.display();
    document.body.prepend(tab.containerEl);
  });
  await page.getByLabel('Open YAML files in Orrery').check();
  expect(await page.locator('.app-notice').innerText()).toContain('Another plugin opens .yaml files');
  await page.evaluate(() => app.disable() ?? app.enable());
  expect(await claims()).toEqual({ yaml: 'another', yml: 'orrery' });
});

test('a save that fails says so and keeps the game, in a folder with accents and spaces', async () => {
  const { page, tables, vault } = await inObsidian(
    { 'Ideas.md': block('Zoë 1\\a b.scenario.yaml'), 'Zoë 1/a b.scenario.yaml': QUIET },
    STILL,
  );
  const [table] = tables;
  await page.evaluate(() => {
    const full = () => Promise.reject(new Error('No space left on device.'));
    app.vault.create = app.plugin.saveData = full;
  });
  await endTurn(table);
  await page.locator('.app-notice', { hasText: 'cannot write its data' }).waitFor();
  await table.tab('Save');
  await table.button('Save playtest').click();
  await expect.poll(table.banners).toMatch(/a b\.playtest\.yaml could not be written.*No space left/);
  await page.evaluate(() => delete app.vault.create);
  await table.button('Save playtest').click();
  await expect.poll(table.banners).toContain('Saved in');
  expect(await vault('text', 'Zoë 1/a b.playtest.yaml')).toContain('end-turn');
});
