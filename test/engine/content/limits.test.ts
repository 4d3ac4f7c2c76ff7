import { expect, test } from 'vitest';
import { Timeline } from '../../../engine/core/timeline';
import { problemsIn, scenarioOf } from '../../support/files';

const game = 'space-borne';
const pack = (text) => ({ '/a.pack.yaml': `game: space-borne\n${text}` });
const laughs = Array.from(
  { length: 9 },
  (_, level) => `x-${level + 1}: &a${level + 1} [${Array(9).fill(`*a${level}`)}]`,
);
const chain = (length) =>
  Object.fromEntries(
    Array.from({ length: length + 1 }, (_, at) => [
      `/${at}.pack.yaml`,
      { game, packs: at < length ? [`./${at + 1}.pack.yaml`] : [] },
    ]),
  );

test.each([
  ['size', pack(`notes: ${'a'.repeat(5 * 1024 * 1024)}`), '5 MB'],
  ['flow nesting', pack(`notes: ${'['.repeat(100_000)}`), '64 levels'],
  ['block nesting', pack(`notes:\n  ${'- '.repeat(65)}a`), '64 levels'],
  ['nodes', pack(`notes: [${'1,'.repeat(1_000_001)}]`), '1,000,000 values'],
  ['nodes behind aliases', pack(`x-0: &a0 [a]\n${laughs.join('\n')}`), '1,000,000 values'],
  ['cards', pack('cards: { many: { deck: bonus, count: 50000 } }'), '50,000'],
  ['rings', { '/a.scenario.yaml': { game, galaxy: { rings: 13 } } }, 'limit of 12'],
  ['pack depth', chain(33), 'limit of 32'],
  [
    'a cycle of packs',
    { '/a.pack.yaml': { game, packs: ['./b.pack.yaml'] }, '/b.pack.yaml': { game, packs: ['./a.pack.yaml'] } },
    'a.pack.yaml > b.pack.yaml > a.pack.yaml',
  ],
  ['an infinite number', pack('rules: { fuel: .inf }'), 'finite'],
  [
    'a loop in set-up',
    pack('abilities: [{ when: setup, effect: [refuel] }, { when: refuel, effect: [refuel] }]'),
    '10,000 effect steps',
  ],
])('past the limit of %s there is one problem that names it', (_, files, words) => {
  expect(problemsIn(files)).toEqual([
    expect.objectContaining({ code: 'limit', message: expect.stringContaining(words) }),
  ]);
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
