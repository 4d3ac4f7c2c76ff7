import { expect, test } from 'vitest';
import { progressOf } from '../../../../engine/games/sector-survey/victories';
import { pegsOn, position } from './tables';

function progress(table, player = 'red') {
  const read = ({ needs }) => needs.map(({ label, have, need }) => `${label} ${have}/${need}`).join(', ');
  return Object.fromEntries(progressOf(table, player).map((each) => [each.goal.id, read(each)]));
}

const { spots, pegs } = pegsOn({ solid: 1, liquid: 5, gas: 0, energy: 3 });

test('each of the five victories has its counts, and the end of a stalled game has none', () => {
  const given = { 'red.pegs': pegs, 'red.deployed.fighter': 2, 'red.deployed.station': 1 };
  const table = position(given, { board: { spots } });
  expect(progress(table)).toEqual({
    'every-type': 'Solid 1/4, Liquid 4/4, Gas 0/4, Energy 3/4',
    'two-types': 'Liquid 5/6, Energy 3/6',
    'four-ships': 'Ships 3/4',
    'mixed-fleet': 'Fighter 1/1, Dreadnaught 0/1, Engineer 0/1',
    'two-stations': 'Station 1/2',
  });
  expect(progressOf(table, 'red')[0]).toMatchObject({ have: 8, need: 16 });
  expect(progressOf(table, 'blue').map(({ have }) => have)).toEqual([0, 0, 0, 0, 0]);
});

test("progress follows a designer's settings, types and goals", () => {
  const victory = (condition) => ({ outcome: 'won', winners: 'you', if: condition });
  const table = position(
    { 'red.pegs': pegs },
    {
      board: { spots },
      rules: { 'survey-size': 2 },
      'resource-types': { exotic: {} },
      goals: {
        either: victory({
          any: [
            { fact: 'you.gas', above: 1 },
            { fact: 'you.energy', above: 3 },
          ],
        }),
        hoard: victory({ fact: 'you.pegs.size', above: 19 }),
        landing: victory({ fact: 'you.squares', has: 'f6' }),
      },
    },
  );
  expect(progress(table)).toMatchObject({
    'every-type': 'Solid 1/2, Liquid 2/2, Gas 0/2, Energy 2/2, Exotic 0/2',
    either: 'Energy 3/4',
    hoard: 'Pegs 9/20',
    landing: expect.stringMatching(/f6.* 0\/1$/),
  });
});
