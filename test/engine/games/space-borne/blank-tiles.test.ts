// A rest on a blank tile is passed over when nothing would notice it, so each thing that could must be heard.
import { expect, test } from 'vitest';
import { makeMove } from '../../../../engine/core/moves';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable } from '../../../../engine/core/table';
import { scenarioOf } from '../../../support/files';

const CLEARED = { 204: 'open-space', 205: 'open-space' };

function afterFlick(content, ...first) {
  const given = { turn: 'red', 'red.pilot': 'ryder', 'red.at': 203, 'red.shields': 1, ...content.given };
  const table = openTable(scenarioOf({ players: 2, galaxy: { fill: 'open', tiles: CLEARED }, ...content, given }));
  for (const move of first) makeMove(table, move);
  makeMove(table, { name: 'flick', arg: { to: 205 } });
  expect(table.state.tiles[table.state.ships.red.at]).toBeUndefined();
  return table;
}

const repairing = (timing) => [{ ...timing, effect: [{ repair: 1 }] }];

test.each([
  ["a scenario's reaction", { abilities: repairing({ when: 'rest-here' }) }],
  ["a scenario's interrupt", { abilities: repairing({ before: 'rest-here' }) }],
  ['an ability of the blank tile', { tiles: { 'open-space': { abilities: repairing({ when: 'rest-here' }) } } }],
  ['a token', { tokens: { kit: { abilities: repairing({ when: 'rest-here' }) } }, given: { 'tokens.kit': [205] } }],
])('%s hears of a rest on a blank tile', (_, content) => {
  expect(afterFlick(content).state.ships.red.shields).toBe(2);
});

test('a goal hears of it', () => {
  expect(afterFlick({ goals: { still: { outcome: 'won', when: 'rest-here' } } }).state.reason).toBe('still');
});

test("a goal about the ship's place is met before one that waits for the rest", () => {
  const goals = {
    arrive: { outcome: 'won', if: { fact: 'red.at', is: 205 } },
    trap: { outcome: 'lost', when: 'rest' },
  };
  expect(afterFlick({ goals }).state.reason).toBe('arrive');
});

test('a card can answer it', () => {
  const cards = { kit: { deck: 'bonus', play: { when: 'rest-here' }, effect: [{ repair: 1 }] } };
  expect(pendingDecision(afterFlick({ cards, given: { 'red.bonus': ['kit'] } })).id).toBe('window');
});

test('what lasts until it ends', () => {
  const cards = { kit: { deck: 'bonus', effect: [{ modify: { rule: 'shields', by: 1, until: 'rest-here' } }] } };
  const table = afterFlick({ cards, given: { 'red.bonus': ['kit'] } }, { name: 'play', arg: 'kit' });
  expect(table.state.lasting).toEqual([]);
});
