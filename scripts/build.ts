// Bundles the command, the lab's worker, the extension, the playtester and the Obsidian plugin into dist/.
import { chmodSync, copyFileSync } from 'node:fs';
import { type BuildOptions, buildSync } from 'esbuild';
import { alias } from './aliases';
import { buildObsidian } from './obsidian';

const common: BuildOptions = {
  alias,
  bundle: true,
  logLevel: 'warning',
  mainFields: ['module', 'main'],
  // Names are left alone: `keepNames` would restore them at run time, at a cost for every closure made.
  minifySyntax: true,
  minifyWhitespace: true,
};
const node: BuildOptions = { ...common, platform: 'node', target: 'node20' };

buildSync({ ...node, entryPoints: ['cli/main.ts'], outfile: 'dist/cli.js', banner: { js: '#!/usr/bin/env node' } });
chmodSync('dist/cli.js', 0o755);
buildSync({ ...node, entryPoints: ['cli/lab-worker.ts'], outfile: 'dist/lab-worker.js' });
buildSync({ ...node, entryPoints: ['extension/vscode/main.ts'], outfile: 'dist/extension.js', external: ['vscode'] });
const browser: BuildOptions = {
  ...common,
  platform: 'browser',
  target: 'es2022',
  loader: { '.md': 'text', '.woff2': 'dataurl' },
};
buildSync({ ...browser, entryPoints: ['webview/main.tsx'], outfile: 'dist/playtester.js' });
buildObsidian(browser);
// The card font, for the exports that draw with no browser.
for (const style of ['Regular', 'Bold', 'It']) {
  copyFileSync(`node_modules/source-sans/TTF/SourceSans3-${style}.ttf`, `dist/SourceSans3-${style}.ttf`);
}
// What draws the sheets for Tabletop Simulator.
copyFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm', 'dist/resvg.wasm');
