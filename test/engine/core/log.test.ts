import { expect, test } from 'vitest';
import { perform } from '../../../engine/core/script';
import { openTable } from '../../../engine/core/table';
import { scenarioOf } from '../../support/files';

function told(step) {
  const scenario = scenarioOf({
    counters: { 'spare-parts': { per: 'player', start: 3 }, 'alert-level': {} },
    powers: { tinker: { abilities: [{ when: 'activated', effect: [step] }] } },
    given: { turn: 'red' },
  });
  const table = openTable(scenario, []);
  perform(table, { use: 'tinker' });
  return table.events.findLast(({ type }) => type === 'fact');
}

test.each([
  [{ add: { 'you.spare-parts': 2 } }, "Red's spare parts went from 3 to 5."],
  [{ add: { 'you.spare-parts': -9 } }, "Red's spare parts went from 3 to 0."],
  [{ add: { 'alert-level': -1 } }, 'Alert Level stayed at 0.'],
  [{ set: { 'blue.shields': 1 } }, "Blue's shields became 1."],
  [{ set: { 'decks.events': [] } }, 'decks.events changed.'],
])('the log tells of %j in words', (step, text) => {
  expect(told(step).text).toBe(text);
});

test('only its owner reads what a hand became', () => {
  expect(told({ set: { 'blue.hand': ['red'] } })).toMatchObject({
    text: "Blue's hand changed.",
    player: 'blue',
    secret: "Blue's hand became [red].",
  });
});

test("an event's flag is told in the game's words", () => {
  const abilities = [{ before: 'rest', effect: [{ set: { 'event.strike': false } }] }];
  const table = openTable(scenarioOf({ abilities, given: { turn: 'red' } }), []);
  perform(table, { flick: { to: 'red-moon' } });
  expect(table.events.findLast(({ type }) => type === 'fact').text).toBe('Now it is not a strike.');
});

test('a family turn with no mission left says why it passes', () => {
  const delivered = ['red', 'blue', 'green', 'yellow'];
  const [rules, goals] = [{ 'turn-limit': 2 }, { crystals: null }];
  const { events } = openTable(scenarioOf({ variant: 'family', rules, goals, given: { turn: 'red', delivered } }), []);
  expect(events.map(({ text }) => text)).toContain('Red cannot fly, since no crystal has a mission left.');
});
