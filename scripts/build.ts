// Bundles the command, the lab's worker, the extension, the playtester and the Obsidian plugin into dist/.
import { chmodSync, copyFileSync, writeFileSync } from 'node:fs';
import { type BuildOptions, buildSync, type Metafile } from 'esbuild';
import { alias } from './aliases';
import { licencesOf } from './licences';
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
const bundles: Metafile[] = [];
const bundle = (options: BuildOptions): void => void bundles.push(buildSync({ ...options, metafile: true }).metafile);
const node: BuildOptions = { ...common, platform: 'node', target: 'node20' };

bundle({ ...node, entryPoints: ['cli/main.ts'], outfile: 'dist/cli.js', banner: { js: '#!/usr/bin/env node' } });
chmodSync('dist/cli.js', 0o755);
bundle({ ...node, entryPoints: ['node/lab/worker.ts'], outfile: 'dist/lab-worker.js' });
bundle({ ...node, entryPoints: ['extension/vscode/main.ts'], outfile: 'dist/extension.js', external: ['vscode'] });
const browser: BuildOptions = {
  ...common,
  platform: 'browser',
  target: 'es2022',
  loader: { '.md': 'text', '.woff2': 'dataurl' },
};
bundle({ ...browser, entryPoints: ['webview/main.tsx'], outfile: 'dist/playtester.js' });
writeFileSync('dist/licences.txt', licencesOf(bundles));
buildObsidian(browser);
// The card font, for the exports that draw with no browser.
for (const style of ['Regular', 'Bold', 'It']) {
  copyFileSync(`node_modules/source-sans/TTF/SourceSans3-${style}.ttf`, `dist/SourceSans3-${style}.ttf`);
}
// What draws the sheets for Tabletop Simulator.
copyFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm', 'dist/resvg.wasm');
