import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { enginePath, readFromDisk } from '../../node/disk';
import { editOnDisk, writeAtomically, writeTogether } from '../../node/writing';
import { folderWith } from '../support/files';

vi.mock('node:fs', { spy: true });
afterEach(() => vi.resetAllMocks());

const onPosix = test.skipIf(process.platform === 'win32');
const failing = (code) => () => {
  throw Object.assign(new Error(code), { code, syscall: 'any' });
};
const contentsOf = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .filter((name) => fs.statSync(join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(join(folder, name), 'utf8')]),
  );

test.each([
  ['accessSync', 'EACCES', 'it or its folder is read-only'],
  ['openSync', 'EROFS', 'it or its folder is read-only'],
  ['writeFileSync', 'ENOSPC', 'the disk is full. Free some space'],
  ['fsyncSync', 'EIO', 'the system said EIO. Try again'],
  ['renameSync', 'EBUSY', 'another program has it open'],
])('when %s fails with %s, the old file is whole and nothing else is left', (call, code, reason) => {
  const folder = folderWith({ 'a.pack.yaml': 'mine' });
  vi.mocked(Reflect.get(fs, call)).mockImplementationOnce(failing(code));
  expect(() => writeAtomically(join(folder, 'a.pack.yaml'), 'new')).toThrow(
    `a.pack.yaml could not be written: ${reason}`,
  );
  expect(contentsOf(folder)).toEqual({ 'a.pack.yaml': 'mine' });
});

test('files that belong together are all written, or none', () => {
  const before = { a: 'mine', b: 'mine too' };
  const folder = folderWith(before);
  expect(() => writeTogether(['a', 'new', 'b/c'].map((name) => [join(folder, name), 'new']))).toThrow(
    'c could not be written',
  );
  expect(contentsOf(folder)).toEqual(before);
});

onPosix('a write follows a link, keeps permissions, and takes the longest name', () => {
  const long = 'a'.repeat(255);
  const folder = folderWith({ [long]: 'old' });
  fs.chmodSync(join(folder, long), 0o666);
  fs.symlinkSync(long, join(folder, 'link'));
  writeAtomically(join(folder, 'link'), 'new');
  expect(contentsOf(folder)).toEqual({ [long]: 'new', link: 'new' });
  expect(fs.statSync(join(folder, long)).mode & 0o777).toBe(0o666);
});

test('an edit is refused if its file has changed, gone or come since it was read', () => {
  const folder = folderWith({ 'a.pack.yaml': 'theirs' });
  const edit = (name, old) => () => editOnDisk(enginePath(join(folder, name)), old, { start: 0, end: 0, text: 'x' });
  expect(edit('a.pack.yaml', 'older')).toThrow('changed just now');
  expect(edit('a.pack.yaml', { unreadable: 'missing' })).toThrow('changed just now');
  expect(edit('gone.pack.yaml', 'older')).toThrow('changed just now');
  expect(contentsOf(folder)).toEqual({ 'a.pack.yaml': 'theirs' });
});

test('a file that cannot be read is not taken for missing, and is not replaced', () => {
  const path = enginePath(join(folderWith({ 'a.pack.yaml': 'mine' }), 'a.pack.yaml'));
  vi.mocked(fs.readFileSync).mockImplementation(failing('EIO'));
  expect(() => editOnDisk(path, readFromDisk(path), { start: 0, end: 0, text: 'x' })).toThrow('cannot be read');
  vi.resetAllMocks();
  expect(readFromDisk(path)).toBe('mine');
});

const OWN = {
  'a.scenario.yaml': 'game: space-borne\nmode: rookie\n',
  'a.campaign.yaml': `${fs.readFileSync('scenarios/space-borne/legacy.campaign.yaml', 'utf8')}${'# Mine.\n'.repeat(200)}`,
  'a.pack.yaml': `game: space-borne\n${'# Mine.\n'.repeat(200)}`,
  'cards.csv': 'name,deck\nPatch,bonus\n',
  'old.csv': 'mine',
  'old.html': 'mine',
  'my-game.scenario.yaml': 'mine',
};

// The limit on a file's size stops a real write part of the way through, as a full disk does.
onPosix.each([
  'campaign record a.campaign.yaml --outcome lost',
  'import cards.csv --out a.pack.yaml',
  'export a.scenario.yaml --as csv --out old.csv --force',
  'simulate a.scenario.yaml --games 1 --workers 1 --report old.html --force',
  'new space-borne . --force',
])('`orrery %s` that runs out of room changes nothing, and says so', (command) => {
  const folder = folderWith(OWN);
  const words = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, resolve('dist/cli.js'), ...command.split(' ')];
  const { status, stdout, stderr } = spawnSync('sh', words, { cwd: folder, encoding: 'utf8' });
  expect(stderr).toMatch(/^.* could not be written: it is larger than this disk allows. Write somewhere else.\n$/);
  expect([status, contentsOf(folder)]).toEqual([1, OWN]);
  if (command.startsWith('simulate')) expect(stdout).toContain('1 game');
});
