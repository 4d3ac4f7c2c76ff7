import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { orrery } from '../support/command';
import { folderWith } from '../support/files';
import { plainPng } from '../support/pictures';

const FILES = {
  'a.pack.yaml': 'game: space-borne\ncards:\n  a: { deck: bonus, name: Rocket 🚀 }\n',
  'broken.pack.yaml': 'game: space-borne\ncards:\n  a: { deck: bonsu }\n',
  'other.pack.yaml': 'game: firefly\n',
  'old.pdf': 'kept',
};

test.each([
  ['a.pack.yaml --as pdf --out old.pdf', 1, 'old.pdf exists. Name another file, or overwrite it with --force.'],
  ['a.pack.yaml --as csv --out a.pack.yaml --force', 1, "a name for one of Orrery's own files"],
  ['a.pack.yaml --as tts --out old.pdf', 2, 'old.pdf is not a folder'],
  ['a.pack.yaml --as html --out a.html --card-size mini', 2, '--card-size does not go with --as html.'],
  ['a.pack.yaml --as pdf --out a.pdf --bleed 30', 2, 'a length in mm, from 0 to 6'],
  ['a.pack.yaml --as pdf --out a.pdf --offset 1', 2, 'It must be like 1.5,-0.5'],
  ['a.pack.yaml --as pdf --out a.pdf --offset 1,1', 2, '--offset moves the backs. Add --backs'],
  ['a.pack.yaml --as pdf --out a.pdf --only bonsu', 1, 'There is no deck or kind of piece'],
  ['a.pack.yaml --as pdf --out a.pdf --against other.pack.yaml', 1, 'The other version is of Firefly'],
  ['a.pack.yaml --as pdf --out a.pdf --against broken.pack.yaml', 1, 'broken.pack.yaml:3:14: error'],
  ['broken.pack.yaml --as pdf --out a.pdf', 1, 'broken.pack.yaml:3:14: error'],
])('`export %s` is refused, and writes nothing', (args, status, message) => {
  const folder = folderWith(FILES);
  expect(orrery(folder, 'export', ...args.split(' '))).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect(
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')])),
  ).toEqual(FILES);
});

test.each([
  ['that is drawn', plainPng([1, 2, 3])],
  ['that cannot be drawn', plainPng([1, 2, 3]).subarray(0, 40)],
])("a card's picture %s is not replaced by a thumbnail of the same name", (_, picture) => {
  const folder = folderWith({
    'a.pack.yaml': 'game: space-borne\ncards: { a: { deck: bonus, art: a.png } }',
    'a.png': picture,
  });
  const { status, stderr } = orrery(folder, 'export', 'a.pack.yaml', '--as', 'tts', '--out', '.', '--force');
  expect([status, stderr]).toEqual([1, "a.png is a card's picture. Export to somewhere else.\n"]);
  expect(readFileSync(join(folder, 'a.png'))).toEqual(picture);
});

test('a picture that the other version has lost is a warning, since its card counts as changed', () => {
  const pack = 'game: space-borne\ncards: { a: { deck: bonus, art: a.png } }';
  const folder = folderWith({ 'a.pack.yaml': pack, 'a.png': plainPng([1, 2, 3]), 'old/a.pack.yaml': pack });
  const args = ['export', 'a.pack.yaml', '--as', 'tts', '--out', 'out', '--against', 'old/a.pack.yaml', '--json'];
  expect(orrery(folder, ...args).json.problems).toMatchObject([{ file: join('old', 'a.pack.yaml'), code: 'art' }]);
  expect(orrery(folder, ...args).json.error).toContain('out has files of this export. Name another folder');
});

test('with --force it overwrites, and --json gives the files and the warnings', () => {
  const folder = folderWith(FILES);
  const { status, json } = orrery(
    folder,
    'export',
    'a.pack.yaml',
    '--as',
    'pdf',
    '--out',
    'old.pdf',
    '--force',
    '--json',
  );
  expect([status, json]).toMatchObject([0, { files: ['old.pdf'], problems: [{ line: 3, code: 'missing-glyph' }] }]);
  expect(readFileSync(join(folder, 'old.pdf'), 'latin1')).toMatch(/^%PDF-/);
});
