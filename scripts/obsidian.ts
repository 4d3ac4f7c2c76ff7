// Writes dist/obsidian/, a folder that is ready to copy into a vault.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type BuildOptions, buildSync } from 'esbuild';
import { BUNDLED, kindOf } from '../engine/content/files';
import { sure } from '../engine/core/data';
import { licencesOf } from './licences';

const FOLDER = 'dist/obsidian';
/** The first with deferred views, and so with a `revealLeaf` that can be waited for. */
const OLDEST_APP = '1.7.2';

const read = (path: string): string => readFileSync(path, 'utf8');

/** Without the starters and the tests of the rules. */
function bundledFiles(): Record<string, string> {
  const paths = readdirSync('scenarios', { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => kindOf(path) && !/\/(starter|playtests)\//.test(path));
  return Object.fromEntries(paths.sort().map((path) => [BUNDLED + path, read(`scenarios/${path}`)]));
}

export function buildObsidian(browser: BuildOptions): void {
  const { outputFiles, metafile } = buildSync({
    ...browser,
    entryPoints: ['extension/obsidian/main.ts'],
    outfile: `${FOLDER}/main.js`,
    format: 'cjs',
    external: ['obsidian'],
    metafile: true,
    write: false,
  });
  const output = (ending: string): string =>
    sure(
      outputFiles.find(({ path }) => path.endsWith(ending)),
      ending,
    ).text;
  const built = { ORRERY_BUNDLED: bundledFiles(), ORRERY_STYLES: output('.css') };
  const constants = Object.entries(built).map(([name, value]) => `const ${name} = ${JSON.stringify(value)};\n`);
  const { version } = JSON.parse(read('package.json'));
  const manifest = {
    id: 'orrery',
    name: 'Orrery',
    version,
    minAppVersion: OLDEST_APP,
    description: 'Playtest tabletop scenarios inside your notes, under the full rules, and save games as tests.',
    author: 'Orrery',
    isDesktopOnly: false,
  };
  const files = {
    'main.js': `"use strict";\n${constants.join('')}${output('.js')}`,
    'manifest.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'versions.json': `${JSON.stringify({ [version]: OLDEST_APP }, null, 2)}\n`,
    'LICENSE.txt': licencesOf([metafile]),
  };
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${FOLDER}/${name}`, text);
  copyFileSync('extension/obsidian/styles.css', `${FOLDER}/styles.css`);
}
