import { expect, test } from 'vitest';
import { Timeline } from '../../../engine/core/timeline';
import { problemsIn, scenarioOf } from '../../support/files';

const game = 'space-borne';
const pack = (text) => ({ '/a.pack.yaml': `game: space-borne\n${text}` });
const chain = (length) =>
  Object.fromEntries(
    Array.from({ length: length + 1 }, (_, at) => [
      `/${at}.pack.yaml`,
      { game, packs: at < length ? [`./${at + 1}.pack.yaml`] : [] },
    ]),
  );

// Each limit's own refusal is in test/cli/limits.test.ts.
test('a cycle of packs is spelt out', () => {
  const files = { ...pack('packs: [./b.pack.yaml]'), '/b.pack.yaml': { game, packs: ['./a.pack.yaml'] } };
  expect(problemsIn(files)).toMatchObject([
    { code: 'limit', message: expect.stringContaining('a.pack.yaml > b.pack.yaml > a.pack.yaml') },
  ]);
});

test('in a file too large for the full reader, the problem is on the line that called for it', () => {
  const problems = problemsIn(pack(`notes:\n${'- 1\n'.repeat(150_000)}name: !!str Tagged\n`));
  expect(problems).toMatchObject([{ code: 'limit', line: 150_003 }]);
});

test('a key that is no finite number does not become the id `Infinity`', () => {
  expect(problemsIn(pack('cards: { 1e999: { deck: bonus } }'))).toMatchObject([{ code: 'syntax', line: 2 }]);
});

test('just within the limits there is none', () => {
  expect(problemsIn(chain(32))).toEqual([]);
  expect(problemsIn(pack(`notes: ${'['.repeat(63)}${']'.repeat(63)}`))).toEqual([]);
  expect(problemsIn({ '/a.scenario.yaml': { game, galaxy: { rings: 12 } } })).toEqual([]);
});

test('forty thousand bad steps give a hundred problems', () => {
  expect(problemsIn(pack(`cards: { a: { deck: bonus, effect: [${'{ oops: 1 },'.repeat(40_000)}] } }`))).toHaveLength(
    100,
  );
});

test('a card that loops is stopped on its line, and the game is as it was', () => {
  const timeline = new Timeline(
    scenarioOf(`game: space-borne
cards:
  echo:
    deck: events
    effect: [{ repair: 1 }]
    abilities:
      - { when: repair, effect: [{ repair: 1 }] }
given: { turn: red, red.hand: [echo], red.shields: 0 }`),
  );
  const before = JSON.stringify(timeline.position.state);
  const error = timeline.take({ play: 'echo' });
  expect(error.message).toMatch(/^Echo does not stop.*10,000 effect steps/);
  expect(error.details).toMatchObject({ code: 'limit', source: { file: '/a.scenario.yaml', line: 7 } });
  expect(JSON.stringify(timeline.position.state)).toBe(before);
  expect(timeline.take('end-turn')).toBeInstanceOf(Timeline);
});

test('a flick that would slide for more than 20 seconds is stopped', () => {
  const error = new Timeline(scenarioOf({ rules: { friction: 0.01 } })).take({ flick: { velocity: [0, 2900] } });
  expect(error.message).toContain('limit of 20 seconds');
});

const SETTINGS = [
  'shields',
  'weapons',
  'fuel',
  'reserve',
  'flags',
  'actions',
  'hand-limit',
  'bonus-limit',
  'recon-limit',
  'simulations',
];
const nested = (depth) => ({ tile: {}, ...(depth > 0 && { where: { count: nested(depth - 1), above: 0 } }) });
const eachTile = (steps) => [{ 'for-each': { tile: {} }, do: steps }];
test.each([
  [
    'settings that read each other',
    SETTINGS.slice(1).flatMap((rule, at) => Array(6).fill({ modify: { rule: SETTINGS[at], by: { rule } } })),
  ],
  ['queries inside queries', [{ when: 'setup', if: { count: nested(3), above: 0 }, effect: ['refuel'] }]],
  [
    'a dear query in a loop',
    [{ when: 'setup', effect: eachTile(eachTile([{ if: { count: nested(1), is: 0 }, else: [] }])) }],
  ],
])('%s stop at a limit', (_, abilities) => {
  expect(problemsIn({ '/a.pack.yaml': { game, abilities } })).toEqual([
    expect.objectContaining({ code: 'limit', message: expect.stringContaining('looked at') }),
  ]);
});
