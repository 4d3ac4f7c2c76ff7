import { expect, test } from 'vitest';
import { makeMove } from '../../../../engine/core/moves';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable } from '../../../../engine/core/table';
import { scenarioOf } from '../../../support/files';

/** The table once Red has come to rest by a token that has this effect. */
function restingOn(effect, at, offset) {
  const table = openTable(
    scenarioOf({
      players: 2,
      galaxy: { fill: 'open', tiles: { 205: 'green-planet' } },
      tokens: { buoy: { abilities: [{ when: 'rest-here', effect }] } },
      given: { turn: 'red', pirates: {}, dropped: ['green'], 'red.at': 203, 'buoy.at': at },
    }),
  );
  makeMove(table, { name: 'flick', arg: { to: at, offset } });
  return table;
}

test('a base that a rest calls up must be battled', () => {
  expect(pendingDecision(restingOn([{ place: { token: 'base', at: 'here' } }], 204)).id).toBe('mission');
});

test('a ship that a rest puts on a planet collects the crystal there', () => {
  const carried = (effect) => restingOn(effect, 205, [43, 0]).state.ships.red.carrying;
  expect(carried([{ say: 'It lies beside the planet.' }])).toEqual([]);
  expect(carried([{ set: { 'you.at': 'here' } }])).toEqual(['green']);
});
