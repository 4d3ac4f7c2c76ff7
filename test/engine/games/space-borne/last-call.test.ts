import { expect, test } from 'vitest';
import { repeated } from '../../../../engine/core/data';
import { makeMove } from '../../../../engine/core/moves';
import { openTable } from '../../../../engine/core/table';
import { scenarioOf } from '../../../support/files';

test('many copies of one event card are looked at once, and so stay under the limit on looks', () => {
  const never = { count: { tile: {}, where: { count: { tile: {} }, below: 0 } }, above: 0 };
  const table = openTable(
    scenarioOf({
      players: 2,
      galaxy: { rings: 9 },
      rules: { 'hand-limit': 99 },
      cards: { omen: { deck: 'events', count: 0, play: { if: never }, effect: [{ repair: 1 }] } },
      given: { turn: 'red', 'red.hand': repeated('omen', 90), 'blue.hand': [] },
    }),
  );
  makeMove(table, { name: 'end-turn', arg: true });
  expect(table.state.turn).toBe('blue');
});
