// Everything that `npm test` runs. Each part runs even if an earlier one failed.
import { findChromium, findCodeServer, succeeds } from './tools';

const node = (...args: string[]): boolean => succeeds(process.execPath, args);
const vitest = (project: string): boolean => node('node_modules/vitest/vitest.mjs', 'run', '--project', project);
const chromium = findChromium() ? [] : ['Chromium: `apt-get install chromium`, or set CHROMIUM to a browser'];
const codeServer = findCodeServer()
  ? []
  : ['code-server: `micromamba create -p .tools/code-server -c conda-forge code-server`, or set CODE_SERVER'];

const parts: [name: string, missing: string[], run: () => boolean][] = [
  ['Biome', [], () => node('node_modules/@biomejs/biome/bin/biome', 'ci', '--error-on-warnings')],
  ['tsc', [], () => node('node_modules/typescript/bin/tsc')],
  ['unit tests', [], () => vitest('unit')],
  ['playtests', [], () => node('dist/cli.js', 'test', 'scenarios')],
  ['browser tests', chromium, () => vitest('browser')],
  ['editor tests', [...chromium, ...codeServer], () => node('scripts/run.mjs', 'package') && vitest('editor')],
];

const verdicts = parts.map(([name, missing, run]) => {
  console.log(`\n== ${name}`);
  if (missing.length === 0) return `${run() ? 'ok     ' : 'FAILED '} ${name}`;
  return `${process.env.CI === 'true' ? 'FAILED ' : 'skipped'} ${name}. They need ${missing.join('; and ')}.`;
});
console.log(`\n${verdicts.join('\n')}`);
process.exitCode = verdicts.some((verdict) => verdict.startsWith('FAILED')) ? 1 : 0;
