import { expect, test } from 'vitest';
import { openTable } from '../../../engine/core/table';
import { progress } from '../../../engine/lab/bots/goals';
import { pointsDue } from '../../../engine/lab/bots/means';
import { playOut } from '../../../engine/lab/bots/play-out';
import { scenarioOf } from '../../support/files';

const counters = {
  gem: { per: 'player', start: 6 },
  gas: { per: 'player', start: 2 },
  score: { per: 'player' },
  pot: {},
};
const SCORE = { add: { 'you.score': 1 } };
const selling = (cost, ...effect) => ({ when: 'activated', cost, effect });
const tableWith = (abilities, goals) => openTable(scenarioOf({ players: 2, counters, abilities, goals }));

test.each([
  [2, [selling({ gem: 3 }, SCORE)]],
  [2, [selling({ 'you.gem': 3 }, SCORE)]],
  [2, [selling(undefined, { add: { 'you.gem': -3 } }, SCORE)]],
  [4, [selling({ gem: 3 }, { add: { 'you.score': 2 } })]],
  [4, [selling({ gem: 1, gas: 1 }, SCORE)]],
  [2, [selling({ gem: 3 }, SCORE), selling({ gem: 1 }, SCORE)]],
  [6, [selling(undefined, { add: { 'you.score': { fact: 'you.gem' } } }, { set: { 'you.gem': 0 } })]],
  [0, [selling({ gem: { fact: 'you.gas' } }, SCORE)]],
  [0, [selling(undefined, { if: { fact: 'you.gem', below: 2 }, else: [SCORE] })]],
])('6 gems and 2 gas are %i points due, by %j', (due, abilities) => {
  expect(pointsDue(tableWith(abilities), 'red', 'you.score')).toBe(due);
});

test("everyone's means count towards the table's counter", () => {
  expect(pointsDue(tableWith([selling({ gem: 3 }, { add: { pot: 1 } })]), 'red', 'pot')).toBe(4);
});

test('they bring a win nearer, and not a loss', () => {
  const gain = (outcome) => {
    const goal = { outcome, if: { fact: 'you.score', above: 9 } };
    const [some, none] = [[selling({ gem: 3 }, SCORE)], []].map((each) => progress(tableWith(each), 'red', [goal]));
    return Math.sign(some - none);
  };
  expect(['won', 'lost'].map(gain)).toEqual([1, 0]);
});

test.each([[{ 'you.gem': 3 }], [{ gem: { fact: 'price' } }]])('a smuggler spends its gems at %j', (cost) => {
  const scenario = scenarioOf({
    game: 'smugglers',
    players: 2,
    counters: { gem: { per: 'player', max: 3 }, score: { per: 'player' }, price: { start: 3 } },
    abilities: [{ when: 'turn-start', effect: [{ add: { 'you.gem': 3 } }] }, selling(cost, SCORE)],
    goals: { rich: { outcome: 'won', winners: 'you', if: { fact: 'you.score', above: 5 } } },
  });
  expect(playOut(scenario, 1, 'smuggler').table.state.reason).toBe('rich');
});
