import { expect, test } from 'vitest';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable, viewFor } from '../../../../engine/core/table';
import { previewPlan } from '../../../../engine/games/space-mercenaries/preview';
import { botFor } from '../../../../engine/lab/bots/bots';
import { checkBotsSeeOnlyTheirView } from '../../../support/any-game';
import { mercenaries, move, position, TABLES } from './tables';

/** All that Red is shown, and what Red's bot does about it. */
function known(table) {
  return {
    view: viewFor(table, 'red').state,
    log: table.events.map(({ secret, ...event }) => JSON.stringify(event)),
    move: botFor(table.scenario, 'red', 'expert', 1).choose(table, pendingDecision(table)),
  };
}

test("another's purchases, and even their number, are secret until the battle (SM-SETUP-3)", () => {
  const [armed, bare] = [['missile', 'super-loaded'], []].map((items) => {
    const table = openTable(mercenaries({ players: 2 }), [], 1);
    for (const item of items) move(table, 'purple', 'buy', item);
    return move(table, 'purple', 'ready');
  });
  expect(known(armed)).toEqual(known(bare));
  expect(viewFor(armed, 'purple').state.piles['purple.items']).toEqual(['missile', 'super-loaded']);
  move(armed, 'red', 'ready');
  expect(viewFor(armed, 'red').state.piles['purple.items']).toEqual(['missile', 'super-loaded']);
});

const ARMED = { 'red.items': ['laser-cannon'], 'purple.items': ['missile'], 'purple.at': 'a4', 'purple.dice': [1, 5] };

test("another's die and program are secret, also from the preview (SM-ENERGY-2, SM-TURN-1)", () => {
  const plans = [{ die: 5, slots: [{ missile: 'south' }, 'east'] }, { die: 1 }];
  const [one, other] = plans.map((plan) => move(position(ARMED), 'purple', 'program', plan));
  expect(known(one)).toEqual(known(other));
  expect(viewFor(one, 'red').state.ships.purple.dice).toEqual([1, 5]);
  const plan = { die: 6, orders: [null, null, { card: 'laser-cannon', way: 0, aim: 'north' }] };
  expect(previewPlan(one, 'red', plan)).toEqual(previewPlan(other, 'red', plan));
});

test('a leader who settles a tie sees that slot, and no later one', () => {
  const [one, other] = [[{ missile: 'south' }, 'east'], []].map((later) => {
    const table = position({ ...ARMED, 'purple.at': 'a3' });
    move(table, 'purple', 'program', { die: 5, slots: ['south', ...later] });
    return move(table, 'red', 'program', { slots: ['north'] });
  });
  expect(pendingDecision(one).id).toBe('tie');
  expect(known(one)).toEqual(known(other));
  expect(viewFor(one, 'red').state.ships.purple.orders).toEqual([{ card: 'simple-move', way: 0, aim: 'south' }]);
});

test('dice that are yet to be rolled are secret', () => {
  const [one, other] = [position(ARMED), position(ARMED)];
  Object.assign(other.state, { seed: 99, dice: [1, 1] });
  expect(known(one)).toEqual(known(other));
});

test.each(Object.entries(TABLES))('bots choose alike from the table and from their view: %s', (_, content) => {
  checkBotsSeeOnlyTheirView(mercenaries(content), 1);
});
