// What a later Orrery wrote is refused with one plain message, and never written over.
import { expect, test } from 'vitest';
import { takeBackGame } from '../../engine/content/campaign';
import { savePlaytest } from '../../engine/content/editing/saves';
import { FILE_KINDS } from '../../engine/content/files';
import { openTarget } from '../../engine/content/targets';
import { readReport } from '../../engine/reports/read';
import { Memory } from '../../extension/obsidian/memory';
import { filesOf, PLAIN, problemsIn } from '../support/files';

const refusal = (key) => `This Orrery knows only ${key} 1, not \`2\`. Update Orrery, or correct the number.`;

test.each(FILE_KINDS.flatMap((kind) => ['format', 'edition'].map((key) => [kind, key])))(
  'a %s of a later %s has one problem, whatever else it holds',
  (kind, key) => {
    const found = problemsIn({ [`/a.${kind}.yaml`]: `game: a-sixth-game\n${key}: 2\nnew-key: [1]\n` });
    expect(found).toMatchObject([{ line: 2, code: 'schema', on: '2', message: refusal(key) }]);
  },
);

test('a later pack is refused in its own file, by the scenario that loads it', () => {
  const found = problemsIn({
    '/a.scenario.yaml': 'game: firefly\npacks: [./b.pack.yaml]\n',
    '/b.pack.yaml': 'format: 2\ngame: firefly\nnew-key: 1\n',
  });
  expect(found).toMatchObject([{ file: '/b.pack.yaml', message: refusal('format') }]);
});

test('a later report is left out, and not counted as if it were understood', () => {
  const report = { format: 2, report: { fingerprint: 'a' }, playtests: [{ played: { id: 'a', outcome: 'won' } }] };
  expect(readReport(filesOf({ '/a.playtest.yaml': report }), '/a.playtest.yaml')).toMatchObject({
    why: 'broken',
    message: `Line 1: ${refusal('format')}`,
  });
});

test('no game is saved into a later playtest file, or taken out of a later campaign', () => {
  const opened = openTarget(filesOf({}), { path: PLAIN });
  const old = `format: 2\nscenario: ${PLAIN}\nplaytests: []\n`;
  expect(() => savePlaytest(opened, '/a.playtest.yaml', old, { name: 'A', steps: [] })).toThrow(refusal('format'));
  const files = filesOf({ '/a.campaign.yaml': `format: 2\nscenario: ${PLAIN}\ngames:\n  - { outcome: lost }\n` });
  expect(() => takeBackGame(files, '/a.campaign.yaml')).toThrow(refusal('format'));
});

test("a later plugin's data.json, as Sync may bring it, is neither read nor replaced", () => {
  const written = [];
  const memory = new Memory({ format: 2, panes: { '/a': { games: {} } } }, (data) => written.push(data));
  expect([memory.isTooNew, memory.panes]).toEqual([true, {}]);
  memory.close();
  memory.keep(memory.panes, '/b', { games: {} });
  expect(written).toEqual([]);
});
