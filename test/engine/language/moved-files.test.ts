import { expect, test } from 'vitest';
import { spliced } from '../../../engine/content/editing/edits';
import { kindOf } from '../../../engine/content/files';
import { pathEdits } from '../../../engine/language/moved-files';
import { filesOf } from '../../support/files';

/** The new text of each file that changes. `texts` are the files once moved. */
function after(texts, ...moves) {
  const project = { files: filesOf(texts), paths: Object.keys(texts).filter(kindOf) };
  const edits = pathEdits(
    project,
    moves.map(([from, to]) => ({ from, to })),
  );
  return Object.fromEntries([...edits].map(([path, splice]) => [path, spliced(texts[path], splice)]));
}

const PACK = 'game: smugglers\n';

test('every path to a renamed pack follows it, and nothing else changes', () => {
  const playtest = (name) =>
    `scenario: { packs: [${name}] } # ./a.pack.yaml\r\nplaytests:\r\n  - name: ./a.pack.yaml\r\n    with:\r\n      packs:\r\n        - ${name}\r\n`;
  const texts = {
    '/g/b.pack.yaml': PACK,
    '/g/a.playtest.yaml': playtest('./a.pack.yaml'),
    '/g/in/a.scenario.yaml': "packs: [orrery:smugglers/base, &p '../a.pack.yaml', ./a.pack.yaml, *p]\n",
    '/g/in/a.pack.yaml': PACK,
  };
  expect(after(texts, ['/g/a.pack.yaml', '/g/b.pack.yaml'])).toEqual({
    '/g/a.playtest.yaml': playtest('./b.pack.yaml'),
    '/g/in/a.scenario.yaml': 'packs: [orrery:smugglers/base, &p "../b.pack.yaml", ./a.pack.yaml, *p]\n',
  });
});

test('a file that is moved still finds its packs and pictures, and a wrong path stays', () => {
  const pack = (up) => `packs: [${up}/b.pack.yaml, ./lost.pack.yaml]\ncards:\n  art: { art: ${up}/x.png }\n`;
  const texts = { '/g/in/a.pack.yaml': pack('.'), '/g/b.pack.yaml': PACK, '/g/x.png': 'a picture' };
  expect(after(texts, ['/g/a.pack.yaml', '/g/in/a.pack.yaml'])).toEqual({ '/g/in/a.pack.yaml': pack('..') });
});

test('files that move together are left alone, and an odd name is put in quotes', () => {
  const to = '/g/#1, new';
  const texts = {
    [`${to}/a.scenario.yaml`]: 'packs: [a.pack.yaml]\n',
    [`${to}/a.pack.yaml`]: PACK,
    '/g/a.playtest.yaml': 'scenario: old/a.scenario.yaml\n',
  };
  const changed = { '/g/a.playtest.yaml': 'scenario: "./#1, new/a.scenario.yaml"\n' };
  expect(after(texts, ['/g/old', to])).toEqual(changed);
  const each = ['a.scenario.yaml', 'a.pack.yaml'].map((name) => [`/g/old/${name}`, `${to}/${name}`]);
  expect(after(texts, ...each)).toEqual(changed);
});

test.each(['/g/a.pack.yaml.bak', '/g/a\\b.pack.yaml'])('no path follows a pack to %s', (to) => {
  expect(after({ [to]: PACK, '/g/a.scenario.yaml': 'packs: [./a.pack.yaml]\n' }, ['/g/a.pack.yaml', to])).toEqual({});
});
