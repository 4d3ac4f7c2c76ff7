import { expect, test } from 'vitest';
import { loadScenario } from '../../../engine/content/gate';
import { runPlaytests } from '../../../engine/content/playtests';
import { filesAgainst } from '../../../engine/reports/against';
import { collate } from '../../../engine/reports/collate';
import { outlineOf } from '../../../engine/reports/outline';
import { todayOf } from '../../../engine/reports/read';
import { filesOf } from '../../support/files';
import { reportOn } from '../../support/reports';

const PATH = '/a.scenario.yaml';
/** The game is lost as that turn starts. */
const content = (last, version) => ({
  game: 'space-borne',
  version,
  players: 2,
  given: { turn: 'red' },
  cards: { spark: { name: 'Big Spark', deck: 'bonus', text: 'Nothing.' } },
  goals: { late: { outcome: 'lost', if: { fact: 'turn-number', above: last - 1 } } },
});
const [OLD, NEW] = [filesOf({ [PATH]: content(3, 'one') }), filesOf({ [PATH]: content(5, 'two') })];
const turns = (count) => Array(count).fill('end-turn');
const note = (after, text, card) => ({ after, text, card });
const game = (id, moves, outcome, notes = []) => ({
  id,
  seed: 4,
  steps: turns(moves),
  outcome,
  turns: moves + 1,
  bots: [],
  notes,
});
const collated = (texts, today) =>
  collate(
    filesOf(texts),
    Object.keys(texts).filter((path) => path !== PATH),
    today,
  );

const ANN = reportOn(OLD, PATH, [game('a', 2, 'lost', [note([], 'Slow start'), note(turns(1), 'Weak', 'spark')])]);
const BEN = reportOn(NEW, PATH, [game('b', 4, 'lost', [note(turns(3), 'Better', 'spark')]), game('c', 1, 'playing')], {
  tester: ' ',
  saved: '2030-02-01T10:00:00.000Z',
});

test('outcomes and lengths come by version, and notes by card and version', () => {
  const collation = collated({ '/b.playtest.yaml': BEN, '/z.playtest.yaml': ANN });
  const { versions, games, notes } = collation;
  expect(versions).toMatchObject([
    {
      version: 'one',
      games: 1,
      testers: ['Ann'],
      outcomes: { lost: 1, playing: 0 },
      turns: { median: 3 },
      moves: { most: 2 },
    },
    { version: 'two', games: 2, testers: [], outcomes: { lost: 1, playing: 1 }, turns: { least: 5, most: 5 } },
  ]);
  expect(games.map(({ fault, reason, playtest }) => [fault, reason, playtest])).toEqual([
    ['', 'late', 1],
    ['', 'late', 1],
    ['', undefined, 2],
  ]);
  expect(notes.map(({ name, text, step, turn, fingerprint }) => [name, text, step, turn, fingerprint])).toEqual([
    [undefined, 'Slow start', 1, 1, versions[0].fingerprint],
    ['Big Spark', 'Weak', 3, 2, versions[0].fingerprint],
    ['Big Spark', 'Better', 4, 4, versions[1].fingerprint],
  ]);
  expect(outlineOf(collation).map(({ text }) => text.replace(/\([\da-f]{8}\)/, '#'))).toEqual([
    '2 reports, 3 games, 3 notes, 2 versions',
    'A one #',
    'A two #',
    '1 note on the game',
    '2 notes on Big Spark (spark)',
  ]);
});

test.each([
  'a: b # c',
  '=1+1',
  '</script><!--',
  '- [x',
  'true',
  '007',
  '2030-01-01',
  'one\n\n  two\n# three',
  '"\'\\ \u001b 🎲',
  '*a &b !c',
  'x'.repeat(5000),
])('a note comes back as it was typed: %#', (text) => {
  const report = reportOn(OLD, PATH, [game('a', 0, 'playing', [note([], text), note([], text, 'spark')])], {
    tester: text,
  });
  const { notes, games } = collated({ '/a.playtest.yaml': report });
  expect([...notes.map((each) => each.text), games[0].tester, games[0].fault]).toEqual([text, text, text, '']);
});

test('a note on moves that were taken back keeps them, and they are no game', () => {
  const undone = [{ flick: { to: 401 } }];
  const text = reportOn(OLD, PATH, [game('a', 2, 'lost', [note(undone, 'Oops')])]);
  expect(
    runPlaytests(filesOf({ '/a.playtest.yaml': text }), '/a.playtest.yaml').map(({ name, ok }) => [name, ok]),
  ).toEqual([
    ['Game 1', true],
    ['Game 1, moves taken back', true],
  ]);
  const { games, notes } = collated({ '/a.playtest.yaml': text });
  expect([games.length, notes]).toMatchObject([1, [{ text: 'Oops', playtest: 2, step: 2, takenBack: true }]]);
});

test('a game counts once, as last saved, whatever its files are called', () => {
  const earlier = reportOn(OLD, PATH, [game('a', 1, 'playing', [note([], 'Slow start')])], {
    saved: '2030-01-01T09:00:00.000Z',
  });
  const { games, notes, skipped } = collated({
    '/a.playtest (1).yaml': ANN.replaceAll('\n', '\r\n'),
    '/a.playtest.yaml': earlier,
    '/a.playtest (2).yaml.txt': ANN,
    '/pasted from the mail of Ann.txt': ANN,
  });
  expect([games, notes.length]).toMatchObject([[{ file: '/a.playtest (1).yaml', outcome: 'lost' }], 2]);
  expect(skipped.map(({ why }) => why)).toEqual(['duplicate', 'duplicate', 'duplicate']);
});

test('broken files and other playtests are named and left out, and other files are passed over', () => {
  const { reports, skipped } = collated({
    '/1.playtest.yaml': '',
    '/2.playtest.yaml': ANN.replace('steps:', 'steps: ['),
    '/3.playtest.yaml': { scenario: { game: 'firefly' }, playtests: [{ steps: [] }] },
    '/4.playtest.yaml': { report: 7, playtests: [] },
    '/5.playtest.yaml': { report: { fingerprint: 'a' }, playtests: [null, 3, { played: [] }] },
    '/6.playtest.yaml': '- a list',
    '/good.yaml': ANN,
    '/shopping.txt': 'eggs: [',
  });
  expect([reports, skipped.map(({ why }) => why)]).toEqual([
    1,
    ['broken', 'broken', 'not-a-report', 'broken', 'broken', 'broken'],
  ]);
  expect(skipped[1].message).toMatch(/^Line \d+: /);
});

test('a report that was cut short still gives its notes and its stated outcome, with a warning', () => {
  const { games, notes } = collated({ '/a.playtest.yaml': ANN.slice(0, ANN.indexOf('\nscenario:')) });
  expect(games).toMatchObject([{ outcome: 'lost', turns: 3, fault: expect.stringContaining('needs `scenario`') }]);
  expect(notes.map(({ text }) => text)).toEqual(['Slow start', 'Weak']);
});

test('a later save that was cut short among its steps does not hide the notes of an earlier one', () => {
  const cut = ANN.slice(0, ANN.indexOf('Weak')).replace(/.*$/, '').replace('T10', 'T11');
  const { notes, games, skipped } = collated({ '/a.playtest.yaml': ANN, '/b.playtest.yaml': cut });
  expect([notes.map(({ text }) => text), games, skipped]).toMatchObject([
    ['Slow start', 'Weak'],
    [{ fault: '' }],
    [{ file: '/b.playtest.yaml', why: 'duplicate' }],
  ]);
});

test('a note that the tester has deleted since an earlier save stays deleted', () => {
  const later = reportOn(OLD, PATH, [game('a', 2, 'lost')], { saved: '2030-01-02T10:00:00.000Z' });
  expect(collated({ '/a.playtest.yaml': ANN, '/b.playtest.yaml': later }).notes).toEqual([]);
});

test("each game is tried on today's content, and a step that fails keeps its line", () => {
  const texts = { [PATH]: content(5, 'two'), '/a.playtest.yaml': ANN, '/b.playtest.yaml': BEN };
  const { versions, games } = collated(texts, todayOf(loadScenario(NEW, PATH).assembled));
  expect(versions.map(({ current }) => current)).toEqual([false, true]);
  expect(games.map(({ against }) => against)).toEqual([
    'Step 5: Expected outcome to be lost, but it is playing.',
    '',
    '',
  ]);
  const [{ source }] = runPlaytests(filesAgainst(filesOf(texts), PATH), '/a.playtest.yaml');
  expect(ANN.split('\n')[source.line - 1]).toContain('expect:');
});

test('any playtest can be tried on a pack, wherever its `scenario` stands', () => {
  const text =
    'scenario:\r\n  game: space-borne\r\n  players: 2\r\nplaytests:\r\n  - steps:\r\n      - set: {red.hand: [spark]}\r\n      - expect: {outcome: won}\r\n';
  const files = filesOf({ '/a.playtest.yaml': text, '/p.pack.yaml': { game: 'space-borne', cards: content().cards } });
  expect(runPlaytests(filesAgainst(files, '/p.pack.yaml'), '/a.playtest.yaml')).toMatchObject([
    { step: 1, source: { line: 7 } },
  ]);
});
