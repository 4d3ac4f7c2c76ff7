// The panels that no game has code for must work on each of them. Space Borne has tests of its own for each.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runPlaytests } from '../../engine/content/playtests';
import { GAMES } from '../../engine/games';
import { enginePath, readFromDisk } from '../../node/disk';
import { playing } from '../support/browser';
import { screenshot } from '../support/chromium';
import { labIn } from '../support/lab-view';

const NAMES = ['my-game.scenario.yaml', 'my-expansion.pack.yaml'];

test.each([...GAMES.keys()].filter((game) => game !== 'space-borne'))(
  '%s: its starter is played by bots, rewound, explained, edited, saved, proofed and simulated',
  async (game) => {
    const files = Object.fromEntries(
      NAMES.map((name) => [name, readFileSync(`scenarios/${game}/starter/${name}`, 'utf8')]),
    );
    const { page, table, edit, folder } = await playing(files, { reducedMotion: 'reduce' });
    await page.getByLabel('Hot seat').uncheck();
    await table.button('Play to end').click();
    await table.button('Play again in a new branch').waitFor({ timeout: 60_000 });
    const [, steps] = (await table.place()).split('/');
    expect(await table.fact('outcome')).toMatch(/won|drawn/);
    await screenshot(page, `ended-${game}`);

    await table.tab('Save');
    await page.getByLabel('Name of the playtest').fill('Whole');
    await table.button('Save playtest').click();
    await expect.poll(table.banners).toContain('Saved in');
    expect(runPlaytests(readFromDisk, enginePath(join(folder, 'my-game.playtest.yaml')))).toMatchObject([
      { name: 'Whole', ok: true },
    ]);

    await page.getByLabel('Step', { exact: true }).fill('12');
    expect(await table.fact('outcome')).toBe('playing');
    await table.tab('Log');
    await page.locator('.steps .rule').first().click();
    expect(await page.getByRole('dialog').innerText()).toMatch(/[A-Z]{2}-[A-Z]+-\d+.{20}/s);
    await page.keyboard.press('Escape');

    edit(NAMES[0], /$/, '\ncounters: { luck: { start: 3 } }\n');
    await expect.poll(() => page.locator('.tracks').innerText()).toContain('Luck 3');
    expect(await table.place()).toBe(`12/${steps}`);
    await table.setFact('luck', 5);
    expect([await table.log(), await table.place()]).toEqual([expect.stringContaining('Set luck to 5'), '13/13']);

    await table.button('Proof').click();
    expect(await page.locator('.proof').first().innerText()).toContain('Agrees');
    await table.button('Decks').click();
    await page.locator('[data-card]').first().waitFor();
    await table.button('Lab').click();
    await page.getByLabel('Games', { exact: true }).fill('10');
    await labIn(page).run();
    expect(await page.locator('main').innerText()).toMatch(/10 games by.*Seat/s);
    await screenshot(page, `lab-${game}`);
  },
  120_000,
);
