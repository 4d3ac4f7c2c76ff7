// Opens an exported page from a file, with the network off, as its tester would.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { watchedPage } from './browser';
import { orrery } from './command';
import { folderWith } from './files';
import { tableIn } from './table';

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** `before` runs in the page ahead of its own script. */
export async function exportedPage(files, path, options = {}, before = () => {}) {
  const [folder, inbox] = [folderWith(files), folderWith({})];
  const html = join(folder, 'page.html');
  expect(orrery(folder, 'export', path, '--as', 'html', '--out', html)).toMatchObject({ stderr: '', status: 0 });
  const page = await watchedPage({ offline: true, ...options });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  onTestFinished(() => expect(requests.filter((url) => !/^data:|page\.html$/.test(url))).toEqual([]));
  await page.addInitScript(before);
  await page.goto(pathToFileURL(html).href);
  const table = tableIn(page);
  const press = (name) => table.button(name)[options.hasTouch ? 'tap' : 'click']();
  const fingers = await page.context().newCDPSession(page);
  return {
    ...{ page, table, folder, inbox, press },
    html: () => readFileSync(html, 'utf8'),
    /** `touchStart`, `touchMove` or `touchEnd`, with every finger that is down. */
    touch: (type, ...points) =>
      fingers.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) }),
    async note(text, card) {
      await press('Note');
      await page.getByLabel('What did you notice?').fill(text);
      if (card) await page.getByLabel('About').selectOption(card);
      await press('Add note');
    },
    /** Downloads it to the designer's inbox, and gives its name there. */
    async saveReport(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), press('Save report')]);
      await download.saveAs(join(inbox, name ?? download.suggestedFilename()));
      return name ?? download.suggestedFilename();
    },
  };
}

/** What sticks out sideways, and the controls that are too small for a finger. A link in a line of text may be smaller. */
export function phoneFaults(page) {
  return page.evaluate(() => {
    const wide = [...document.querySelectorAll('html, .side, dialog, .panel')].filter(
      (each) => each.scrollWidth > each.clientWidth + 1,
    );
    const small = [...document.querySelectorAll('button, select, input, summary')].filter((each) => {
      const { width, height } = (each.closest('label') ?? each).getBoundingClientRect();
      return each.checkVisibility() && Math.min(width, height) < (each.matches('.link') ? 24 : 40);
    });
    return [...wide, ...small].map((each) => each.outerHTML.slice(0, 80));
  });
}
