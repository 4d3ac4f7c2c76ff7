import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runPlaytests } from '../../../engine/content/playtests';
import { range, sum } from '../../../engine/core/data';
import { playBatch } from '../../../engine/lab/batch';
import { reportOf } from '../../../engine/lab/findings';
import { replayOf, saveGame } from '../../../engine/lab/replay';
import { merge, noTotals } from '../../../engine/lab/tally';
import { filesOf } from '../../support/files';
import { diceGame, PATH, planFor, reportFor } from '../../support/lab';

const cards = {
  jackpot: { deck: 'bonus', count: 4, effect: [{ add: { luck: 9 } }] },
  dance: { deck: 'bonus', count: 4, text: 'Do a dance.' },
  eclipse: { deck: 'bonus', count: 4, play: { if: { fact: 'stage', above: 3 } }, effect: [{ repair: 1 }] },
};
const plan = planFor(diceGame(6, { cards }), { games: 400 });
const report = reportFor(plan);
const flagged = (kind, { flags } = report) => flags.filter((flag) => flag.kind === kind).map(({ piece }) => piece.id);
const piece = (id) => report.pieces.find((each) => each.id === id);

test('a planted overpowered card is found, and no other', () => {
  expect(flagged('strong')).toEqual(['jackpot']);
  expect(flagged('weak')).toEqual([]);
  expect(piece('jackpot')).toMatchObject({ kind: 'card', source: { file: PATH } });
  expect(piece('jackpot').withWinning.low).toBeGreaterThan(0.1);
});

test('cards that cannot be resolved, or are never played, are flagged', () => {
  expect(flagged('by-hand')).toEqual(['dance']);
  expect(flagged('never-played')).toContain('eclipse');
  expect(flagged('never-played')).not.toContain('jackpot');
});

test('no card is flagged just because won games are longer and see more cards', () => {
  const drawing = { when: 'setup', if: { fact: 'luck', above: 3 }, effect: [{ draw: { deck: 'bonus', amount: 6 } }] };
  const game = diceGame(4);
  const long = reportFor(planFor({ ...game, abilities: [...game.abilities, drawing] }, { games: 150 }));
  expect([...flagged('strong', long), ...flagged('weak', long)]).toEqual([]);
});

test('the parts of a report add up', () => {
  const won = sum(report.lengths.map((each) => each.won));
  expect(report).toMatchObject({ games: 400, errors: 0, abandoned: 0, winRate: { value: won / 400 } });
  expect(sum(report.endings.map(({ games }) => games))).toBe(400);
  expect(report.endings[0]).toMatchObject({ outcome: 'lost', reason: 'unlucky', text: 'Luck ran out.' });
  expect(report.advantages.map(({ title, rows }) => [title, sum(rows.map(({ games }) => games))])).toEqual([
    ['Seat', 800],
    ['Turn order', 800],
    ['Pilot', 800],
  ]);
  expect(sum(report.advantages[0].rows.map(({ championRate }) => championRate.value))).toBeCloseTo(1);
  expect(piece('comet').cameUp).toBeGreaterThan(0);
  expect(piece('red-planet').used).toBeUndefined();
  expect(report.heat.places).toHaveLength(91);
  expect(report.heat.places.map(({ label }) => label)).toContain('Place 301');
  expect(sum(report.heat.layers[0].values)).toBeGreaterThan(1);
  expect(report.caveats.join()).toMatch(/stand-ins.*correlation/);
});

test('a pilot that never changes seats is not given a figure of its own', () => {
  const players = [
    { color: 'red', pilot: 'ryder' },
    { color: 'blue', pilot: 'jack' },
  ];
  expect(reportFor(planFor(diceGame(4, { players }), { games: 10 })).advantages).toMatchObject([
    {
      title: 'Seat, turn order and pilot',
      rows: [
        { name: 'Red', always: ['Second', 'Captain Ryder'] },
        { name: 'Blue', always: ['First', 'General Jack'] },
      ],
    },
  ]);
});

test('a game that is abandoned is left out of the win rate', () => {
  const goals = { unlucky: { outcome: 'abandoned', if: { fact: 'turn-number', above: 2 } } };
  const { abandoned, winRate } = reportFor(planFor(diceGame(4, { goals }), { games: 12 }));
  expect([abandoned > 0, winRate.value]).toEqual([true, 1]);
});

test('tallies merge to the same report in any order', () => {
  const singles = range(12).map((game) => JSON.stringify(playBatch(plan, game, game + 1)));
  const whole = JSON.stringify(reportOf(plan, { totals: playBatch(plan, 0, 12), seconds: 0 }));
  fc.assert(
    fc.property(fc.shuffledSubarray(singles, { minLength: 12 }), (order) => {
      const totals = order.reduce((all, each) => merge(all, JSON.parse(each)), noTotals());
      expect(JSON.stringify(reportOf(plan, { totals, seconds: 0 }))).toBe(whole);
    }),
    { numRuns: 15 },
  );
});

test('a tally does not grow by meeting the same games again', () => {
  const batch = JSON.stringify(playBatch(plan, 0, 5));
  const sizeAfter = (times) =>
    JSON.stringify(range(times).reduce((all) => merge(all, JSON.parse(batch)), noTotals())).replace(/\d+/g, '0').length;
  expect(sizeAfter(40)).toBe(sizeAfter(4));
});

test('any game replays as a playtest, through the full physics', () => {
  for (const { examples, outcome } of report.endings) {
    const game = replayOf(plan, examples[0]);
    expect(game.steps.at(-1)).toEqual({ expect: { outcome } });
    const { text } = saveGame(plan, game, '/saved/a.playtest.yaml', { unreadable: 'missing' });
    const files = filesOf({ ...plan.request.sources, '/saved/a.playtest.yaml': text });
    expect(runPlaytests(files, '/saved/a.playtest.yaml')).toMatchObject([{ ok: true }]);
  }
});
