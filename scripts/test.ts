// Everything that `npm test` runs. Each part runs even if an earlier one failed.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { findChromium, findCodeServer, succeeds } from './tools';

const node = (...args: string[]): boolean => succeeds(process.execPath, args);
const FAILURES = 'dist/scripts/failures.txt';
process.env.FAILURES = FAILURES;
/** Printed after the verdicts, since a CI service may keep only the end of a log. */
const remarks: string[] = [];

function vitest(...args: string[]): boolean {
  writeFileSync(FAILURES, '');
  const reporters = ['--reporter=default', '--reporter=./test/support/failures.ts'];
  if (node('node_modules/vitest/vitest.mjs', 'run', ...reporters, '--project', ...args)) return true;
  remarks.push(...readFileSync(FAILURES, 'utf8').split('\n').filter(Boolean).slice(0, 5));
  return false;
}

/** The editor's widgets race with its extension host, so a file that fails runs once more, whole, in a fresh editor. */
function inEditor(file: string): boolean {
  if (vitest('editor', file)) return true;
  remarks.push(`retried ${file}`);
  return vitest('editor', file);
}

function editorTests(): boolean {
  const files = readdirSync('test/editor').map((name) => `test/editor/${name}`);
  return node('scripts/run.mjs', 'package') && files.map(inEditor).every(Boolean);
}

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
  ['editor tests', [...chromium, ...codeServer], editorTests],
];

const verdicts = parts.map(([name, missing, run]) => {
  console.log(`\n== ${name}`);
  if (missing.length === 0) return `${run() ? 'ok     ' : 'FAILED '} ${name}`;
  return `${process.env.CI === 'true' ? 'FAILED ' : 'skipped'} ${name}. They need ${missing.join('; and ')}.`;
});
console.log(`\n${[...verdicts, ...remarks].join('\n')}`);
process.exitCode = verdicts.some((verdict) => verdict.startsWith('FAILED')) ? 1 : 0;
