// Opens the playtester in Chromium, served as `orrery play` serves it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';
import { serve } from '../../cli/server';
import { enginePath } from '../../node/disk';
import { launchChromium } from './chromium';
import { folderWith } from './files';
import { tableIn } from './table';

const browser = await launchChromium();
afterAll(() => browser.close());

/** Two ships on a known galaxy: Red at 401, the asteroids at 201 below it. */
export const QUIET = readFileSync('scenarios/space-borne/playtests/plain.scenario.yaml', 'utf8').replace(
  '  tiles:\n',
  '  tiles:\n    201: large-asteroids\n',
);

/** Any error in the page, or breach of its CSP, fails the test. */
export async function watchedPage(options = {}) {
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
  const page = await context.newPage();
  const errors = [];
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => errors.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  return page;
}

/** The first file is the one played. */
export async function playing(files = { 'a.scenario.yaml': QUIET }, options = {}) {
  const folder = folderWith(files);
  const server = await serve({ path: enginePath(join(folder, Object.keys(files)[0])) }, 0);
  onTestFinished(() => server.close());
  const page = await watchedPage(options);
  await page.goto(server.url);
  await page.locator('[data-ship], [data-square], .problems').first().waitFor();
  const read = (name) => readFileSync(join(folder, name), 'utf8');
  const edit = (name, from, to) => writeFileSync(join(folder, name), read(name).replace(from, to));
  return { page, table: tableIn(page), folder, read, edit };
}
