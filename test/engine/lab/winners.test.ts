import { expect, test } from 'vitest';
import { placingsFor } from '../../../engine/lab/bots/winners';
import { diceGame, planFor, reportFor } from '../../support/lab';

const conditionsFor = (where) =>
  placingsFor({ outcome: 'won', winners: { player: 'any', where } }, ['red']).map((goal) => goal.if);
const rivals = (where) => ({ player: 'other', as: 'rival', where });

test.each([
  ['above', { count: rivals({ fact: 'rival.ore', above: { fact: 'it.ore' } }), is: 0 }],
  ['above', { not: { count: rivals({ fact: 'it.ore', below: { fact: 'rival.ore' } }), above: 0 } }],
  ['above', { fact: 'it.ore', above: { fact: 'red.ore' } }],
  ['below', { count: rivals({ fact: 'rival.ore', below: { fact: 'it.ore' } }), below: 1 }],
])('a player wants to be %s the others, for winners where %j', (side, where) => {
  expect(conditionsFor(where)[1].all).toEqual([
    { fact: 'you.ore', [side]: expect.objectContaining({ fact: 'red.ore' }) },
  ]);
});

test('a query of the same name inside speaks of someone else', () => {
  const count = { player: 'any', where: { fact: 'it.shields', is: 0 } };
  expect(
    conditionsFor({
      all: [
        { fact: 'it.at', is: 501 },
        { count, is: 0 },
      ],
    }),
  ).toEqual([
    {
      all: [
        { fact: 'you.at', is: 501 },
        { count, is: 0 },
      ],
    },
  ]);
});

test('games that nobody won are a row of their own', () => {
  const winners = { player: 'any', where: { fact: 'luck', is: 6 } };
  const { lucky } = diceGame(1).goals;
  const { endings, winRate } = reportFor(planFor(diceGame(1, { goals: { lucky: { ...lucky, winners } } })));
  expect(endings).toMatchObject([
    { outcome: 'won', reason: 'lucky', unclaimed: true, text: 'By nobody. Lucky.' },
    { outcome: 'won', reason: 'lucky', text: 'Lucky.', games: Math.round(40 * winRate.value) },
  ]);
});
