import { expect, test } from 'vitest';
import { readOrder } from '../../../../engine/games/space-mercenaries/orders';
import { previewOrders, previewPlan } from '../../../../engine/games/space-mercenaries/preview';
import { move, position } from './tables';

const planOf = ({ scenario }, die, slots) => ({ die, orders: slots.map((slot) => readOrder(scenario, slot)) });

test('a preview says what the turn then does, if the enemy stands still', () => {
  const table = position({ 'red.items': ['missile'], 'red.dice': [4, 4], 'purple.at': 'b4', asteroids: ['c1'] });
  const slots = ['east', { missile: 'north' }, 'east'];
  const before = JSON.stringify(table.state);
  const preview = previewPlan(table, 'red', planOf(table, 4, slots));
  expect(JSON.stringify(table.state)).toBe(before);
  expect(preview).toMatchObject({ energy: 4, spent: 5, shields: 2 });
  expect(preview.slots).toMatchObject([
    { from: 'a1', to: 'b1', energy: 3 },
    { touched: ['b2', 'b3', 'b4'], hits: ['purple'], energy: 0, overspent: false },
    { to: 'b1', overspent: true, lost: 2, trouble: 'Red runs into the asteroid on c1.' },
    { order: null },
    { order: null },
  ]);
  move(move(table, 'red', 'program', { slots }), 'purple', 'program', {});
  expect(table.state.ships).toMatchObject({ red: { at: 'b1', shields: 2 }, purple: { shields: 2 } });
});

test("an item's orders are shown from where the earlier slots leave the ship", () => {
  const table = position({ 'red.items': ['short-cannon-1'] });
  const item = table.scenario.items.get('short-cannon-1');
  const previews = previewOrders(table, 'red', planOf(table, 6, ['north', 'east']), 1, item);
  expect(previews.map(({ touched }) => touched)).toEqual([['a3', 'a4'], ['b2', 'c2'], ['a1'], []]);
});

test('a preview does not turn over a card that an action would draw', () => {
  const cards = {
    scanner: { deck: 'shop', type: 'utility', effect: [{ draw: { deck: 'finds' } }] },
    trap: { deck: 'finds', effect: [{ damage: 1 }] },
  };
  const table = position({ 'red.items': ['scanner'] }, { cards, decks: { finds: {} } });
  expect(previewPlan(table, 'red', planOf(table, 6, ['scanner']))).toMatchObject({ spent: 1, shields: 4 });
});
