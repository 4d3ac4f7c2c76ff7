import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { orrery } from '../support/command';
import { folderWith, PLAIN } from '../support/files';

test('check reports a problem with its place, and exits 1', () => {
  const folder = folderWith({
    'in/a.scenario.yml': 'game: space-borne\ngalaxy:\n  tiles: { 301: commet }\n',
    'in/other.yaml': '{',
  });
  const message = 'Unknown tile `commet`. Did you mean `comet`?';
  const problems = [
    { file: join('in', 'a.scenario.yml'), line: 3, column: 17, severity: 'error', code: 'unknown-id', message },
  ];
  expect(orrery(folder, 'check', '.', '--json')).toMatchObject({ status: 1, json: { problems }, stderr: '' });
  expect(orrery(folder, 'check', 'in').stdout).toContain(`a.scenario.yml:3:17: error: ${message}`);
});

test('everything bundled passes a strict check', () => {
  expect(orrery('.', 'check', 'scenarios', '--strict', '--json')).toMatchObject({ status: 0, json: { problems: [] } });
});

test('test gives a result for each playtest, and one bad playtest does not stop the others', () => {
  const steps = ['repair', '{ expect: { red.shields: 1 } }', '{ refuse: repair }', 'deliver', 'repiar'];
  const folder = folderWith({
    'a.playtest.yaml': `scenario: ${PLAIN}\nplaytests:\n${steps.map((step) => `  - { name: N, covers: [X-1], steps: [${step}] }\n`).join('')}`,
  });
  const { status, json } = orrery(folder, 'test', '.', '--json');
  expect([status, json.passed, json.failed]).toEqual([1, 1, 4]);
  expect(json.results[0]).toEqual({ file: 'a.playtest.yaml', name: 'N', covers: ['X-1'], ok: true, message: '' });
  expect(json.results.slice(1).map(({ message }) => message)).toEqual([
    'a.playtest.yaml:4:39: Step 1: Expected red.shields to be 1, but it is 4.',
    'a.playtest.yaml:5:39: Step 1: Expected `repair` to be refused, but the rules allow it.',
    'a.playtest.yaml:6:39: Step 1 is refused: The ship carries no crystal. (SB-ACT-9)',
    'a.playtest.yaml:7:39: Unknown move `repiar`. Did you mean `repair`?',
  ]);
});

test('finding no playtest is a failure', () => {
  expect(orrery(folderWith({}), 'test', '.', '--json')).toMatchObject({
    status: 1,
    json: { passed: 0, failed: 0, results: [] },
  });
});

test.each([
  [[]],
  [['dance']],
  [['check']],
  [['check', 'gone']],
  [['check', '.', '--loud']],
  [['new', 'chess']],
  [['play', '.']],
  [['play', PLAIN, '--port', 'x']],
])('%j is a wrong call', (args) => {
  expect(orrery(folderWith({}), ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.not.stringContaining('    at '),
  });
});

test('new writes a starter that works, and overwrites nothing without --force', () => {
  const folder = folderWith({});
  expect(orrery(folder, 'new', 'space-borne', 'my game').status).toBe(0);
  expect(orrery(folder, 'test', 'my game', '--json').json).toMatchObject({ passed: 2, failed: 0 });
  const pack = join(folder, 'my game/my-expansion.pack.yaml');
  writeFileSync(pack, 'mine');
  expect([orrery(folder, 'new', 'space-borne', 'my game').status, readFileSync(pack, 'utf8')]).toEqual([1, 'mine']);
  expect(orrery(folder, 'new', 'space-borne', 'my game', '--force').status).toBe(0);
  expect([readFileSync(pack, 'utf8').length > 100, readdirSync(join(folder, 'my game')).length]).toEqual([true, 3]);
});

test("cards lists only the file's own", () => {
  expect(orrery('.', 'cards', 'scenarios/space-borne/playtests/ion-reef.pack.yaml', '--json').json.cards).toEqual([
    {
      id: 'salvage-rights',
      name: 'Salvage Rights',
      deck: 'bonus',
      count: 2,
      text: 'If you are on a moon, draw 2 bonus cards. Otherwise, reload 1 weapon.',
    },
    { id: 'fleet-refit', name: 'Fleet Refit', deck: 'events', count: 1, text: 'Each player repairs 1 shield.' },
  ]);
});

test('the base pack has the published number of each kind of card', () => {
  const { cards } = orrery('.', 'cards', 'orrery:space-borne/base', '--json').json;
  const copies = (deck) => cards.filter((card) => card.deck === deck).reduce((total, { count }) => total + count, 0);
  expect(['coordinates', 'pirates', 'bonus', 'events', 'missions'].map(copies)).toEqual([48, 49, 38, 18, 20]);
});

test('campaign records a game and takes it back, keeping the mark, comments and line ends', () => {
  const text =
    '\uFEFF# Ours\r\nscenario: orrery:space-borne/rookie\r\nplayers: [North, South]\r\ngames: [] # none yet\r\n';
  const folder = folderWith({ 'a.campaign.yaml': text });
  const record = (sticker) =>
    orrery(
      folder,
      'campaign',
      'record',
      'a.campaign.yaml',
      '--outcome',
      'won',
      '--general',
      'South',
      '--sticker',
      sticker,
    );
  expect(record('weak-spot')).toMatchObject({ status: 1, stderr: expect.stringContaining('tier 3') });
  expect(record('thick-hull').status).toBe(0);
  expect(
    orrery(folder, 'campaign', 'a.campaign.yaml', '--json').json.stickers.filter(({ owner }) => owner),
  ).toMatchObject([{ id: 'thick-hull', owner: 'South' }]);
  expect(orrery(folder, 'campaign', 'undo', 'a.campaign.yaml').status).toBe(0);
  expect(readFileSync(join(folder, 'a.campaign.yaml'), 'utf8')).toBe(text);
});
