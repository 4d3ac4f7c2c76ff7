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
  // Without `keepNames`, which would restore names at run time, at a cost for every closure made.
  minify: true,
};
const node: BuildOptions = { ...common, platform: 'node', target: 'node20', external: ['vscode'] };
const browser: BuildOptions = {
  ...common,
  platform: 'browser',
  target: 'es2022',
  loader: { '.md': 'text', '.woff2': 'dataurl' },
};

/** What runs in Node, by the file in dist/ that starts it. */
const HOSTS = {
  cli: './cli/main',
  'lab-worker': './node/lab/worker',
  features: './extension/vscode/features',
};

const bundle = (options: BuildOptions): Metafile => buildSync({ ...options, metafile: true }).metafile;

/** One bundle, so that a package holds the engine once. A host runs only the modules that it imports. */
function buildHosts(): Metafile {
  const starters = Object.entries(HOSTS).map(([name, path]) => `exports['${name}'] = () => require('${path}');`);
  for (const name of Object.keys(HOSTS)) {
    const first = name === 'cli' ? '#!/usr/bin/env node\n' : '';
    writeFileSync(`dist/${name}.js`, `${first}module.exports = require('./hosts.js')['${name}']();\n`);
  }
  chmodSync('dist/cli.js', 0o755);
  const stdin = { contents: starters.join('\n'), resolveDir: '.' };
  return bundle({ ...node, stdin, outfile: 'dist/hosts.js', banner: { js: '"use strict";' } });
}

// VS Code loads this for any YAML file, so it stands alone, and reads the rest only when there is work.
bundle({
  ...node,
  entryPoints: ['extension/vscode/main.ts'],
  outfile: 'dist/extension.js',
  external: ['vscode', './features'],
  supported: { 'dynamic-import': false },
});
const bundles = [
  buildHosts(),
  bundle({ ...browser, entryPoints: ['webview/main.tsx'], outfile: 'dist/playtester.js' }),
];
writeFileSync('dist/licences.txt', licencesOf(bundles));
buildObsidian(browser);
// The card font, for the exports that draw with no browser.
for (const style of ['Regular', 'Bold', 'It']) {
  copyFileSync(`node_modules/source-sans/TTF/SourceSans3-${style}.ttf`, `dist/SourceSans3-${style}.ttf`);
}
// What draws the sheets for Tabletop Simulator.
copyFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm', 'dist/resvg.wasm');
