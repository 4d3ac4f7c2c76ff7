import { expect, test } from 'vitest';
import { readVary } from '../../../engine/lab/vary';
import { planFor, reportFor, textsFrom } from '../../support/lab';

const reportOn = (content, request) => reportFor(planFor(content, { bot: undefined, games: 32, ...request }));
const rowOf = ({ pieces }, id) => pieces.find((piece) => piece.id === id);
const flagsOn = ({ flags }, id) => flags.filter(({ piece }) => piece.id === id);

const SHORT = { game: 'smugglers', players: 2, rules: { 'round-limit': 3 } };
const equipment = (abilities) => ({ deck: 'destiny', count: 0, tags: ['equipment'], abilities });
const income = (credits) => [{ when: 'turn-start', effect: [{ 'gain-credits': credits }] }];

test('a card that one seat starts with comes up in every game, and is not credited with that seat’s wins', () => {
  const report = reportOn({
    ...SHORT,
    cards: { charm: equipment([{ modify: { rule: 'lasers-bonus', by: 1 } }]) },
    given: { 'red.equipment': ['charm'], 'red.credits': 9000 },
  });
  expect(report.winRate.value).toBe(1);
  expect(rowOf(report, 'charm').cameUp).toBe(32);
  expect(flagsOn(report, 'charm')).toMatchObject([
    { kind: 'too-common', text: expect.stringContaining('`red.equipment`') },
  ]);
});

test('what a card grants is no new use of it', () => {
  const bond = equipment([{ when: 'activated', uses: 'once-a-game', effect: [{ grant: { abilities: income(300) } }] }]);
  const report = reportOn({ ...SHORT, cards: { bond }, given: { 'red.equipment': ['bond'] } }, { games: 4 });
  expect(rowOf(report, 'bond').used).toEqual({ games: 4, times: 4 });
});

test.each([
  ['turn-end', []],
  ['setup', ['never-fired']],
])('a card that grants an ability for `%s` has the flags %j', (when, kinds) => {
  const abilities = [{ when, effect: [{ draw: { deck: 'technology' } }] }];
  const report = reportOn({
    game: 'sector-survey',
    rules: { 'turn-limit': 3 },
    cards: { pact: { deck: 'technology', count: 0, effect: [{ grant: { abilities } }] } },
    given: { 'red.hand': ['pact'] },
  });
  expect(rowOf(report, 'pact').used.games).toBe(32);
  expect(flagsOn(report, 'pact').flatMap(({ kind }) => (kind === 'too-common' ? [] : kind))).toEqual(kinds);
});

test('the pieces that a fleet starts with come up in every game', () => {
  const pieces = { barge: { move: 0, map: 0, supply: 2, start: 1 } };
  const report = reportOn({ game: 'sector-survey', rules: { 'turn-limit': 2 }, pieces }, { games: 3 });
  expect(rowOf(report, 'barge').cameUp).toBe(3);
});

test('a Firefly card with nothing to fire is used by being bought, and a story that is not played says so', () => {
  const gear = { deck: 'kiln', type: 'gear', count: 6, price: 200 };
  const report = reportOn(
    {
      game: 'firefly',
      players: 2,
      cards: { paperweight: gear, cannon: { ...gear, skills: { fight: 3, tech: 3 } } },
      stories: { spare: { victory: { fact: 'you.money', above: 9000 } } },
    },
    { games: 45 },
  );
  expect(rowOf(report, 'cannon').used.games).toBeGreaterThan(20);
  expect(flagsOn(report, 'paperweight')).toMatchObject([
    { kind: 'never-played', text: expect.stringContaining('never bought') },
  ]);
  expect(rowOf(report, 'spare').unjudged.why).toBe('The scenario plays another story.');
});

test('a forfeit that nobody incurs has no flag', () => {
  const goals = (winners) => ({ never: { outcome: 'won', winners, if: { fact: 'round', is: 99 } } });
  expect(flagsOn(reportOn({ ...SHORT, goals: goals('each-other') }), 'never')).toEqual([]);
  expect(flagsOn(reportOn({ ...SHORT, goals: goals('you') }), 'never')).toMatchObject([{ kind: 'never-reached' }]);
});

test('a verdict names the rival who gains, and does not speak of every seat when one was changed', () => {
  const against = { ...textsFrom({ '/b.scenario.yaml': SHORT }), name: 'the old one' };
  const { comparison } = reportOn({ ...SHORT, given: { 'red.credits': 9000 } }, { against });
  expect(comparison.verdict).toMatch(/^Red wins this version more often than the old one/);
  const { sweep } = reportOn(SHORT, { vary: readVary('given.red.hull=4,5'), games: 3 });
  expect(sweep.verdict).not.toContain('every seat');
  const both = reportOn({ ...SHORT, given: { 'red.hull': 4, 'blue.hull': 4 } }, { against, games: 3 });
  expect(both.comparison.verdict).toContain('every seat');
});

test('a purchase that ends the game is counted', () => {
  const report = reportOn(
    {
      game: 'firefly',
      players: 2,
      story: 'own',
      cards: { deed: { deck: 'kiln', type: 'upgrade', price: 500, count: 4 } },
      stories: { own: { victory: { fact: 'you.upgrades', has: 'deed' } } },
    },
    { games: 5 },
  );
  expect(rowOf(report, 'deed').used).toEqual({ games: 5, times: 5 });
});

test('the first goal of a game that had none is named among the changes', () => {
  const plain = { game: 'firefly', players: 2, rules: { 'turn-limit': 1 } };
  const against = { ...textsFrom({ '/b.scenario.yaml': plain }), name: 'the old one' };
  const goals = { rich: { outcome: 'won', if: { fact: 'you.money', above: 9000 } } };
  expect(reportOn({ ...plain, goals }, { against, games: 1 }).comparison.changes).toEqual(['`goals.rich` is new']);
});
