// Real VS Code, as code-server, with the built .vsix installed and nothing else but the .vsix files `beside` it.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { afterAll, afterEach, beforeEach } from 'vitest';
import { name, version } from '../../package.json';
import { findCodeServer } from '../../scripts/tools';
import { launchChromium, screenshot } from './chromium';
import { tableIn } from './table';

const SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  // A webview takes the focus a moment after it is clicked.
  'workbench.quickOpen.closeOnFocusLost': false,
  'workbench.tips.enabled': false,
  'chat.disableAIFeatures': true,
  'editor.minimap.enabled': false,
  // The outline's sticky lines would cover the line that a test clicks.
  'editor.stickyScroll.enabled': false,
  'editor.quickSuggestions': { other: 'off', strings: 'off' },
  'editor.autoClosingBrackets': 'never',
  'files.autoSave': 'off',
  'git.enabled': false,
  'extensions.autoCheckUpdates': false,
  'security.workspace.trust.startupPrompt': 'never',
};

/** `folder` may also be a `.code-workspace` file. With `restricted` the editor starts in Restricted Mode. */
export async function openEditor(
  folder,
  { viewport = { width: 1600, height: 950 }, settings = {}, beside = [], restricted = false } = {},
) {
  const program = findCodeServer();
  const home = mkdtempSync(join(tmpdir(), 'orrery-editor-'));
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify({ ...SETTINGS, ...settings }));
  writeFileSync(join(home, 'config.yaml'), 'auth: none\n');
  // Its own Node must come first, and it must not look for a marketplace or a running editor.
  const { VSCODE_IPC_HOOK_CLI, ...inherited } = process.env;
  const env = { ...inherited, PATH: dirname(program) + delimiter + process.env.PATH, EXTENSIONS_GALLERY: '{}' };
  const own = [
    '--user-data-dir',
    join(home, 'data'),
    '--extensions-dir',
    join(home, 'extensions'),
    '--config',
    join(home, 'config.yaml'),
  ];
  const installs = [resolve(`${name}-${version}.vsix`), ...beside].flatMap((vsix) => ['--install-extension', vsix]);
  execFileSync(program, [...own, ...installs], { env });
  const flags = [
    '--auth',
    'none',
    '--bind-addr',
    '127.0.0.1:0',
    '--disable-telemetry',
    '--disable-update-check',
    ...(restricted ? [] : ['--disable-workspace-trust']),
  ];
  const server = spawn(program, [...own, ...flags], { env, detached: true });
  const url = await new Promise((found, failed) => {
    server.on('exit', () => failed(new Error('code-server stopped')));
    server.stdout.on('data', (text) => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(text) ?? [];
      if (address) found(address);
    });
  });
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport });
  const kind = folder.endsWith('.code-workspace') ? 'workspace' : 'folder';
  await page.goto(`${url}/?${kind}=${encodeURIComponent(realpathSync(folder))}`);
  await page.locator('.explorer-folders-view .monaco-list-row').first().waitFor({ timeout: 90_000 });

  async function pick(text, label, options = {}) {
    // A key pressed inside the webview reaches the workbench late, so take the focus first.
    await page.locator('.command-center').click();
    await page.locator('.quick-input-box input').fill(text);
    await page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click(options);
  }

  async function untilItWorks(attempt) {
    for (let tries = 5; ; tries--) {
      try {
        return await attempt();
      } catch (error) {
        if (tries === 0) throw error;
        await page.keyboard.press('Escape');
      }
    }
  }

  return {
    page,
    table: tableIn(page, page.frameLocator('iframe.webview').frameLocator('#active-frame')),
    command: (title) => pick(`>${title}`, title),
    /** VS Code drops a request for fixes, or a problem on show, when the marks change under it. So this asks until `shown` holds. */
    async askUntil(title, widget, shown) {
      const box = page.locator(`${widget}:visible`, { hasText: shown });
      await untilItWorks(async () => {
        await pick(`>${title}`, title);
        await box.waitFor({ timeout: 6000 });
      });
    },
    async openFile(file) {
      // Quick Open may answer from the list that it made last time, which lacks a new file.
      await untilItWorks(() => pick(file, file, { timeout: 6000 }));
      await page.locator('.tab.active', { hasText: file }).waitFor();
      await page.locator('.view-line').first().waitFor();
    },
    /** Types at the end of the first line that holds some text. */
    async typeAfter(text, typed) {
      // Clear of the light bulb, which may come up over the start of the line.
      await page
        .locator('.view-line', { hasText: text })
        .first()
        .click({ position: { x: 80, y: 8 } });
      await page.keyboard.press('End');
      await page.keyboard.type(typed);
    },
    /** Ends this editor's extension host, as a crash would. The editor starts another. */
    killExtensions() {
      const all = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,pgid=,args='], { encoding: 'utf8' });
      const [, pid] = new RegExp(`^ *(\\d+) +${server.pid} .*--type=extensionHost`, 'm').exec(all);
      process.kill(Number(pid), 'SIGKILL');
    },
    async close() {
      await browser.close();
      server.removeAllListeners('exit');
      process.kill(-server.pid);
    },
  };
}

/** For a file whose tests share one editor. After a failure the rest are skipped, since they would only bury it. */
export function inOneSitting(editor) {
  let failed = false;
  beforeEach(({ skip }) => skip(failed, 'an earlier test left the editor in another state'));
  afterEach(async ({ task }) => {
    if (task.result.state !== 'fail') return;
    failed = true;
    await screenshot(editor.page, `failed ${task.name.slice(0, 30)}`);
    console.error(await editor.page.locator('.monaco-dialog-box, .notification-list-item').allInnerTexts());
  });
  afterAll(() => editor.close());
}
