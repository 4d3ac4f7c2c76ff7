// Runs the built plugin in Chromium, in a stand-in for Obsidian.
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { watchedPage } from './browser';
import { watchRunning } from './obsidian/running';
import { tableIn } from './table';

const read = (path) => readFileSync(path, 'utf8');
const [standIn] = buildSync({ entryPoints: ['test/support/obsidian/app.ts'], bundle: true, write: false }).outputFiles;

const SERVED = {
  '/': `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<meta http-equiv="Content-Security-Policy" content="style-src 'unsafe-inline' 'self' https://fonts.googleapis.com">
<style>${read('test/support/obsidian/app.css')}</style><style>${read('dist/obsidian/styles.css')}</style>
<body class="theme-light"><div class="workspace"></div><script>${standIn.text}</script>`,
  '/main.js': read('dist/obsidian/main.js'),
};

export const block = (text) => `\`\`\`orrery\n${text.trimEnd()}\n\`\`\`\n`;

/** One of the tables in a window, by its place there. */
export function tableAt(page, index = 0) {
  const box = page.locator('.orrery-table').nth(index);
  return { ...tableIn(page, box.frameLocator('iframe')), box, bar: () => box.locator('.orrery-bar').innerText() };
}

/** The first file is a note, and is opened. `app` is the stand-in's, in whatever is evaluated on the page. */
export async function inObsidian(files, options = {}) {
  const page = await watchedPage({ viewport: { width: 1400, height: 1900 }, ...options });
  await page.context().addInitScript(watchRunning);
  // Nothing leaves the browser: the test answers every request itself.
  await page.context().route('**', (route) => {
    const body = SERVED[new URL(route.request().url()).pathname];
    return body ? route.fulfill({ body, contentType: 'text/html' }) : route.abort();
  });
  await page.goto('http://127.0.0.1/');
  const vault = (method, ...args) => page.evaluate(([name, all]) => app.vault[name](...all), [method, args]);
  for (const [path, content] of Object.entries(files)) await vault('put', path, content);
  const running = () => page.evaluate(() => window.running());
  await page.evaluate(() => app.enable());
  await page.evaluate((note) => app.openNote(note), Object.keys(files)[0]);
  return {
    page,
    vault,
    running,
    tables: [0, 1, 2, 3, 4, 5].map((index) => tableAt(page, index)),
    type: (from, to) => page.evaluate(([old, now]) => app.note.type(app.note.text.replace(old, now)), [from, to]),
    written: () => page.evaluate(() => app.vault.written),
  };
}
