// Everything that `npm test` runs. Each part runs even if an earlier one failed.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { relative } from 'node:path';
import { findChromium, findCodeServer, succeeds } from './tools';

const node = (...args: string[]): boolean => succeeds(process.execPath, args);
const RESULTS = 'dist/scripts/results.json';
/** Printed after the verdicts, since a CI service may keep only the end of a log. */
const remarks: string[] = [];

interface Results {
  testResults: {
    name: string;
    status: string;
    message: string;
    assertionResults: { fullName: string; status: string; failureMessages: string[] }[];
  }[];
}

function failuresIn({ testResults }: Results): string[] {
  return testResults
    .filter(({ status }) => status === 'failed')
    .flatMap(({ name, message, assertionResults }) => {
      const failed = assertionResults.filter(({ status }) => status === 'failed');
      const reasons = failed.map(({ fullName, failureMessages }) => `${fullName}: ${failureMessages[0]}`);
      return (reasons.length > 0 ? reasons : [message]).map((why) => `${relative('.', name)}: ${why.split('\n')[0]}`);
    });
}

function vitest(...args: string[]): boolean {
  rmSync(RESULTS, { force: true });
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${RESULTS}`];
  if (node('node_modules/vitest/vitest.mjs', 'run', ...reporters, '--project', ...args)) return true;
  const failures = existsSync(RESULTS) ? failuresIn(JSON.parse(readFileSync(RESULTS, 'utf8'))) : [];
  remarks.push(...(failures.length > 0 ? failures.slice(0, 5) : [`${args.join(' ')}: an error outside any test`]));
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
