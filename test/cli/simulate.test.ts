import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/files';
import { BAD_ROLL, diceGame } from '../support/lab';

const folder = folderWith({
  'a.scenario.yaml': JSON.stringify(diceGame(2, { rules: { shields: 5 } })),
  'old.scenario.yaml': JSON.stringify(diceGame(6)),
  'broken.scenario.yaml': JSON.stringify({ ...diceGame(), abilities: [...diceGame().abilities, BAD_ROLL] }),
  'old.html': '',
  'own.scenario.yaml': JSON.stringify(
    diceGame(4, {
      mode: 'rookie',
      tiles: { reef: { kind: 'hazard', abilities: [{ when: 'rest-here', effect: [{ damage: 1 }] }] } },
    }),
  ),
  'common.scenario.yaml': JSON.stringify(
    diceGame(7, {
      cards: Object.fromEntries(['ash', 'dust'].map((id) => [id, { deck: 'bonus', count: 9, effect: [{ roll: 6 }] }])),
      powers: { hoard: { abilities: [{ when: 'turn-start', effect: [{ draw: { deck: 'bonus', amount: 12 } }] }] } },
    }),
  ),
  'wrong.scenario.yaml': 'game: space-borne\nmode: hard\n',
  'tests/a.playtest.yaml': 'scenario: ../a.scenario.yaml\nplaytests: [{ steps: [expect: { red.shields: 4 }] }]\n',
});

function orrery(line) {
  const args = [resolve('dist/cli.js'), ...line.split(' ')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  return { status, stdout, stderr, json: line.includes('--json') && JSON.parse(stdout) };
}

const RUN = 'simulate a.scenario.yaml --games 20 --seed 7 --bot random --against old.scenario.yaml';
const estimate = { value: expect.any(Number), low: expect.any(Number), high: expect.any(Number) };

test('simulate prints its figures, and merged shards print the same', () => {
  const whole = orrery(`${RUN} --workers 2 --json`);
  expect(whole).toMatchObject({ status: 0, stderr: '' });
  expect(whole.json).toMatchObject({ games: 20, errors: 0, abandoned: 0, winRate: estimate, difference: estimate });
  expect(whole.json.difference.low).toBeGreaterThan(0);
  expect(whole.json.comparison.diverging).toMatchObject([{ name: 'Playtest 1', step: 1 }]);
  const file = join('tests', 'a.playtest.yaml');
  expect(whole.json.comparison.diverging[0].source).toEqual({ file, line: 2, column: expect.any(Number) });

  const shards = [1, 2].map((index) => orrery(`${RUN} --workers 1 --shard ${index}/2 --out shards/${index}.json`));
  expect(shards[0].stdout).toMatch(/10 games.*\nWin rate .*Endings.*Against old.scenario.yaml/s);
  expect({ ...orrery('merge shards --workers 1 --json').json, seconds: 0 }).toEqual({ ...whole.json, seconds: 0 });
  expect(orrery('merge shards/2.json')).toMatchObject({ status: 1, stderr: expect.stringContaining('1/2 is missing') });
});

test('a game that errs exits 1, and is saved as a playtest that fails', () => {
  const run = 'simulate broken.scenario.yaml --games 20 --bot random --workers 1 --save-broken out/b.playtest.yaml';
  expect(orrery(run)).toMatchObject({ status: 1, stdout: expect.stringContaining('Saved 1 playtest') });
  expect(orrery('test out/b.playtest.yaml').stdout).toMatch(/FAIL {2}Errs: .*queued roll 9/);
  const saved = readFileSync(join(folder, 'out/b.playtest.yaml'), 'utf8');
  expect(orrery(run)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('--force') });
  expect(readFileSync(join(folder, 'out/b.playtest.yaml'), 'utf8')).toBe(saved);
});

test('--save-broken says so when nothing broke', () => {
  const { stdout } = orrery(
    'simulate a.scenario.yaml --games 2 --bot random --workers 1 --save-broken n.playtest.yaml',
  );
  expect(stdout).toContain('No game broke, so n.playtest.yaml was not written.');
});

test('one game of a run is saved as a playtest that passes', () => {
  expect(orrery('simulate orrery:space-borne/standard --save-game 5000 --out one/a.playtest.yaml').status).toBe(0);
  expect(orrery('test one --json').json).toMatchObject({ passed: 1, failed: 0 });
});

test.each([
  ['a.scenario.yaml --games 0', 2, 'a whole number from 1'],
  ['a.scenario.yaml --bot expret --workers 1', 2, 'Did you mean `expert`?'],
  ['a.scenario.yaml --shard 3/2 --out x', 2, 'counted from 1'],
  ['a.scenario.yaml --shard 1/2', 2, '--shard needs --out'],
  ['a.scenario.yaml --report old.scenario.yaml/a.html', 2, 'old.scenario.yaml is not a folder'],
  ['a.scenario.yaml --report old.html', 1, '--force'],
  ['a.scenario.yaml --report x.pdf', 2, 'must end in .html'],
  ['a.scenario.yaml --report old.scenario.yaml --force', 2, 'must end in .html'],
  ['a.scenario.yaml --vary rules.hand-limit=6, 7, 8', 2, 'with none: --vary rules.hand-limit=6,7,8'],
  ['a.scenario.yaml --vary rules.hand-limit=6 7 8', 2, 'with none: --vary rules.hand-limit=6,7,8'],
  ['old.scenario.yaml a.scenario.yaml', 2, 'orrery simulate a.scenario.yaml --against old.scenario.yaml'],
  ['a.scenario.yaml --games 12 --save-game 50 --out g.playtest.yaml', 2, 'A run of 12 games has no game 50.'],
  ['wrong.scenario.yaml --workers 1', 1, 'wrong.scenario.yaml:2:7: error'],
])('simulate %s exits %i', (args, status, message) => {
  expect(orrery(`simulate ${args}`)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
});

test('cards that are too common to judge share one line', () => {
  const { stdout } = orrery('simulate common.scenario.yaml --games 40 --workers 1 --bot random');
  expect(stdout.match(/.*nearly every game.*/g)).toEqual([
    '  Ash and Dust came up in nearly every game, so they could be strong and not show. To measure each: `--vary cards.ash.count=0,9` and the like.',
  ]);
});

test('the summary says how many times a game each of your pieces was used', () => {
  const run = 'simulate common.scenario.yaml --games 10 --workers 1 --bot random';
  const { used } = JSON.parse(orrery(`${run} --json`).stdout).pieces.find(({ id }) => id === 'hoard');
  const [, times] = /Hoard .* used in 100\.0% of them +([\d.]+) times a game/.exec(orrery(run).stdout);
  expect(used.times).toBeGreaterThan(used.games);
  expect(Number(times)).toBeCloseTo(used.times / 10);
});

test('--against-base keeps the table, and the summary tells of a piece that never came up', () => {
  const run = 'simulate own.scenario.yaml --games 4 --workers 1 --bot random --against-base';
  const { status, stdout } = orrery(run);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Your pieces\n {2}Reef {2}Nobody drew, bought or met it\.\n.*Changes from the base game.*`tiles.reef` is new/s,
  );
  expect(stdout).not.toContain('`mode`');
  expect(orrery(`${run} --against old.scenario.yaml`).status).toBe(2);
});
