import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { orrery } from '../support/command';
import { folderWith } from '../support/files';

const onPosix = test.skipIf(process.platform === 'win32');

onPosix('a folder with spaces, accents and a backslash is written, checked, tested and saved in', () => {
  const [cwd, folder] = [folderWith({}), "Zoë's #1 100%/back\\slash"];
  const game = [`${folder}/my-game.scenario.yaml`, '--bot', 'random', '--save-game', '1', '--out'];
  for (const call of [
    ['new', 'space-borne', folder],
    ['simulate', ...game, `${folder}/née 1.playtest.yaml`],
    ['check', '.'],
  ]) {
    expect(orrery(cwd, ...call)).toMatchObject({ status: 0, stderr: '' });
  }
  expect(orrery(cwd, 'test', `${folder}/née 1.playtest.yaml`).status).toBe(0);
  // In a file a backslash parts folders, so from outside there is no way to name this one.
  expect(orrery(cwd, 'simulate', ...game, 'outside.playtest.yaml')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('backslash'),
  });
});

test('a path that was written on Windows is found on any system', () => {
  const cwd = folderWith({
    'my tables/a.scenario.yaml': 'game: space-borne\npacks: [..\\päcks 1\\b.pack.yaml]\ngiven: { red.bonus: [patch] }',
    'päcks 1/b.pack.yaml': 'game: space-borne\ncards: { patch: { deck: bonus } }',
  });
  expect(orrery(cwd, 'check', 'my tables').status).toBe(0);
});

// To open a pipe that nobody writes to would hang.
onPosix.each([
  ['check pipe.pack.yaml', 'not a regular file'],
  ['check pack.scenario.yaml', 'not a regular file'],
  ['check link.pack.yaml', 'not a regular file'],
  ['check art.scenario.yaml --strict', 'is not a file'],
  ['import pipe.csv', 'not a regular file'],
  ['merge pipe.json', 'not a regular file'],
  ['export art.scenario.yaml --as csv --out pipe.csv --force', 'not a regular file'],
])('`orrery %s` does not open a pipe', (call, words) => {
  const cwd = folderWith({
    'pack.scenario.yaml': 'game: space-borne\npacks: [./pipe.pack.yaml]',
    'art.scenario.yaml': 'game: space-borne\ncards: { a: { deck: bonus, art: ./pipe.png } }',
  });
  execFileSync('mkfifo', ['pipe.pack.yaml', 'pipe.png', 'pipe.csv', 'pipe.json'], { cwd });
  symlinkSync('pipe.csv', join(cwd, 'link.pack.yaml'));
  const { status, stdout, stderr } = orrery(cwd, ...call.split(' '));
  expect([status > 0, stdout + stderr]).toEqual([true, expect.stringContaining(words)]);
});

test("a file's words cannot steer the terminal", () => {
  const cwd = folderWith({ 'a.scenario.yaml': 'game: space-borne\n"\\e[2J": 1' });
  const { stdout } = orrery(cwd, 'check', '.');
  expect(stdout).toContain('[2J');
  expect(stdout).not.toContain('\u001b');
});

test('a folder with several scenarios is not taken for one, and the error names one to try', () => {
  const cwd = folderWith({ 'x/a.scenario.yaml': 'game: space-borne', 'x/b.scenario.yaml': 'game: space-borne' });
  expect(orrery(cwd, 'simulate', 'x')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/holds 2 scenarios.*a\.scenario\.yaml/),
  });
});
