import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { playBatch } from '../../engine/lab/counting/batch';
import { planOf } from '../../engine/lab/plan';
import manifest from '../../package.json';
import { folderWith } from '../support/files';
import { diceGame, PATH, textsFrom } from '../support/lab';

const read = (path) => readFileSync(path, 'utf8');
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
const under = (...folders) => folders.flatMap((folder) => filesIn(folder).map((name) => `${folder}/${name}`));
const inDist = (...names) => names.map((name) => `dist/${name}`);

const IN_BOTH = [
  'package.json',
  ...inDist('hosts.js', 'lab-worker.js', 'playtester.js', 'playtester.css', 'resvg.wasm', 'licences.txt'),
  ...inDist('SourceSans3-Regular.ttf', 'SourceSans3-Bold.ttf', 'SourceSans3-It.ttf'),
  ...under('docs', 'scenarios', 'schemas'),
];

describe('the tarball, installed outside the checkout', () => {
  const home = folderWith({ 'cards.csv': 'name,deck\nSpanner,bonus\n' });
  const installed = join(home, 'lib/node_modules/orrery');
  const command = join(home, 'bin/orrery');
  const orrery = (line) => JSON.parse(run(home, command, ...line.split(' '), '--json'));

  beforeAll(() => {
    // A copy that cannot build: npm 10 would do so despite --ignore-scripts, under the feet of the other tests.
    const copy = folderWith({});
    cpSync('.', copy, { recursive: true, filter: (path) => !/^(node_modules|\.git|\.tools|test)$/.test(path) });
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
    const tarball = run(copy, 'npm', 'pack', '--silent').trim();
    run(copy, 'npm', 'install', '--global', '--prefix', home, '--offline', '--no-audit', `./${tarball}`);
    orrery('new space-borne game');
  });

  test('holds what the command needs, and nothing else', () => {
    const alwaysPacked = [manifest.main, 'LICENSE', 'README.md'];
    expect(filesIn(installed).sort()).toEqual([...IN_BOTH, 'dist/cli.js', ...alwaysPacked].sort());
  });

  test('checks, tests and simulates a starter, and imports a sheet', () => {
    expect(orrery('check game')).toEqual({ problems: [] });
    expect(orrery('test game')).toMatchObject({ failed: 0, results: expect.arrayContaining([expect.anything()]) });
    expect(orrery('simulate game --games 2 --workers 1')).toMatchObject({ games: 2, errors: 0 });
    orrery('import cards.csv --game space-borne --out cards.pack.yaml');
    expect(read(join(home, 'cards.pack.yaml'))).toContain('Spanner');
  });

  // The lab does without a worker that fails, so a simulation does not show this.
  test("starts the lab's worker", async () => {
    const workerData = { ...textsFrom({ [PATH]: diceGame() }), games: 2, bot: 'random' };
    const worker = new Worker(join(installed, 'dist/lab-worker.js'), { workerData });
    onTestFinished(() => worker.terminate());
    worker.postMessage({ kind: 'play', from: 0, to: 2 });
    expect((await once(worker, 'message'))[0].result).toEqual(playBatch(planOf(workerData), 0, 2));
  });

  test.each([
    ['pdf', 'SourceSans3'],
    ['tts', 'PNG'],
    ['html', '<script'],
  ])('exports %s', (kind, held) => {
    const { files } = orrery(`export game/my-expansion.pack.yaml --as ${kind} --out out.${kind}`);
    expect(files.some((file) => readFileSync(resolve(home, file)).includes(held))).toBe(true);
  });

  test('serves the playtester', async () => {
    const server = spawn(command, ['play', 'game', '--json'], { cwd: home });
    onTestFinished(() => void server.kill());
    const { url } = JSON.parse((await once(server.stdout, 'data'))[0]);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await (await fetch(new URL(script, url))).text()) === read('dist/playtester.js')).toBe(true);
  });
});

// A small package stands in for ours, whose build would fetch all its tools.
test.each([
  ['a git URL outlasts the clone', (repository) => `git+${pathToFileURL(repository)}`, 'lib/node_modules/orrery'],
  ['a folder stays a link', (repository) => repository, 'repository'],
])('a global install from %s', (_, address, kept) => {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'orrery-')));
  const repository = join(home, 'repository');
  const small = { name: manifest.name, version: '1.0.0', bin: 'cli.js', scripts: { prepare: 'node prepare.js' } };
  const outfile = join(repository, 'prepare.js');
  buildSync({ entryPoints: ['scripts/unlink-clone.ts'], outfile, bundle: true, platform: 'node' });
  writeFileSync(join(repository, 'package.json'), JSON.stringify(small));
  writeFileSync(join(repository, 'cli.js'), '#!/usr/bin/env node\nconsole.log(__dirname);\n');
  for (const line of ['init', 'add .', '-c user.name=test -c user.email=test@example.com commit -m first']) {
    run(repository, 'git', ...line.split(' '));
  }
  run(home, 'npm', 'install', '--global', '--prefix', home, '--offline', '--no-audit', address(repository));
  expect(run(home, join(home, 'bin/orrery')).trim()).toBe(join(home, kept));
  expect(manifest.scripts.prepare).toContain('unlink-clone');
});

describe('the .vsix', () => {
  const vsix = join(folderWith({}), 'orrery.vsix');
  const files = new Map();

  beforeAll(() => {
    run('.', process.execPath, 'scripts/run.mjs', 'package', vsix);
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(vsix)))) {
      if (path.startsWith('extension/')) files.set(path.slice('extension/'.length), bytes);
    }
  });

  test('holds what the extension needs, and nothing else, in under 5 MB', () => {
    const needed = IN_BOTH.filter((path) => !/\/playtests\/|playtester\.webp/.test(path));
    const own = [manifest.main, manifest.icon, 'dist/features.js', 'LICENSE.txt', 'readme.md'];
    expect([...files.keys()].sort()).toEqual([...needed, ...own, ...under('media/walkthrough')].sort());
    expect(statSync(vsix).size).toBeLessThan(5_000_000);
  });

  test("has each picture of the manual at or below its page, where VS Code's preview can reach it", () => {
    const pictures = [...files]
      .filter(([path]) => path.endsWith('.md'))
      .flatMap(([page, bytes]) => [...strFromU8(bytes).matchAll(/!\[.*?\]\((.+?)\)/g)].map(([, to]) => [page, to]));
    expect(pictures.length).toBeGreaterThan(0);
    expect(pictures.filter(([page, to]) => !files.has(`${dirname(page)}/${to}`))).toEqual([]);
  });

  test('has a page that names only commands that there are', () => {
    const named = strFromU8(files.get('readme.md')).match(/(?<=\*\*Orrery: )[^*]+/g);
    expect(manifest.contributes.commands.map(({ title }) => title)).toEqual(expect.arrayContaining(named));
  });
});

test('the licences cover the font, and libraries that come built into others', () => {
  const names = read('dist/licences.txt').match(/(?<=^-{80}\n\n).+/gm);
  expect(names).toEqual(expect.arrayContaining(['source-sans', '@resvg/resvg-wasm', 'matter-js', 'internmap']));
});

test('the lock file ties no package to a registry', () => {
  const { packages } = JSON.parse(read('package-lock.json'));
  const hosts = Object.values(packages).flatMap(({ resolved }) => (resolved ? new URL(resolved).host : []));
  // npm reads this one as "whichever registry is configured".
  expect(hosts.filter((host) => host !== 'registry.npmjs.org')).toEqual([]);
});
