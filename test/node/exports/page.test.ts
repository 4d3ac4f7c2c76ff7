import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { orrery } from '../../support/command';
import { folderWith } from '../../support/files';
import { JPEG, plainPng, turnedJpeg } from '../../support/pictures';

const exported = (folder) => orrery(folder, 'export', 'a.scenario.yaml', '--as', 'html', '--out', 'a.html');
const inserted = (bytes, at, hex) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(hex, 'hex'), bytes.subarray(at)]);

test("a page's pictures lose what was written in them, and keep their pixels and their way up", () => {
  const [png, secret] = [plainPng([1, 2, 3]), Buffer.from('C:/secret').toString('hex')];
  const segments = ['e1', 'ed', 'fe'].map((marker) => `ff${marker}000b${secret}`).join('');
  const folder = folderWith({
    'a.scenario.yaml': `game: space-borne
cards: { a: { deck: bonus, art: a.png }, b: { deck: bonus, art: b.jpg }, c: { deck: bonus, art: c.jpg } }`,
    'a.png': inserted(png, 33, `0000000974455874${secret}c7a1f9b7`),
    'b.jpg': inserted(JPEG, 20, segments),
    'c.jpg': inserted(turnedJpeg(6), 38, segments),
  });
  expect(exported(folder)).toMatchObject({ stderr: '', status: 0 });
  const { art } = JSON.parse(/id="handout">(.*?)<\/script>/.exec(readFileSync(join(folder, 'a.html'), 'utf8'))[1]);
  expect(Object.values(art).map((picture) => picture.split(',')[1])).toEqual(
    [png, JPEG, turnedJpeg(6)].map((bytes) => bytes.toString('base64')),
  );
});

test('packs that are too large for one report give no page', () => {
  const pack = `game: space-borne\nname: ${'a'.repeat(3_000_000)}`;
  const folder = folderWith({
    'a.scenario.yaml': 'game: space-borne\npacks: [./b.pack.yaml, ./c.pack.yaml]',
    'b.pack.yaml': pack,
    'c.pack.yaml': pack,
  });
  const { status, stderr } = exported(folder);
  expect([status, existsSync(join(folder, 'a.html'))]).toEqual([1, false]);
  expect(stderr.trim()).toBe(
    'A report must hold all of the content, and this is too large for one. Export a scenario with fewer packs.',
  );
});
