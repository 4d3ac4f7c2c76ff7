import { expect, test } from 'vitest';
import { clone } from '../../../../engine/core/data';
import { makeMove, options } from '../../../../engine/core/moves';
import { shuffled } from '../../../../engine/core/random';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable, tableAt, viewFor } from '../../../../engine/core/table';
import { botFor } from '../../../../engine/lab/bots/bots';
import { botsChoosing, checkBotsSeeOnlyTheirView } from '../../../support/any-game';
import { position, survey, TABLES } from './tables';

/** The same table to `player`, with the face-down resources, the deck and the other hand dealt again. */
function redealt({ scenario, state: real }, player, seed) {
  const state = clone(real);
  const spots = Object.keys(state.resources).filter((spot) => !state.revealed.includes(spot));
  for (const [index, spot] of shuffled(spots, seed, 'spots').entries())
    state.resources[spot] = real.resources[spots[index]];
  const hand = player === 'red' ? 'blue.hand' : 'red.hand';
  const cards = shuffled([...(state.piles[hand] ?? []), ...state.piles['decks.technology']], seed, 'cards');
  if (state.piles[hand]) state.piles[hand] = cards.splice(0, state.piles[hand].length);
  state.piles['decks.technology'] = cards;
  return tableAt(scenario, state);
}

const offered = (table, player) =>
  options(table)
    .filter(({ move }) => (move.by ?? player) === player)
    .map(({ move, refusal, label }) => [move, refusal, label()]);

test.each(Object.keys(TABLES))(
  'in %s, what a seat cannot see changes neither its view, its options nor its bot',
  (name) => {
    const scenario = survey(TABLES[name]);
    const table = openTable(scenario, undefined, 5);
    const choose = botsChoosing(scenario, 5);
    let differed = 0;
    for (let moves = 0; pendingDecision(table); moves++) {
      const decision = pendingDecision(table);
      const [player] = decision.players;
      const other = redealt(table, player, moves);
      if (JSON.stringify(other.state) !== JSON.stringify(table.state)) differed++;
      const [seen, twin] = [table, other].map((each) => ({
        view: viewFor(each, player).state,
        options: moves % 4 === 0 && offered(each, player),
        move: botFor(scenario, player, 'expert', 1).choose(each, decision),
      }));
      expect(twin).toEqual(seen);
      makeMove(table, choose(table));
    }
    expect(differed).toBeGreaterThan(3);
  },
);

test.each(Object.keys(TABLES))('in %s, each bot plays the same from its view alone', (name) => {
  checkBotsSeeOnlyTheirView(survey(TABLES[name]), 1);
  checkBotsSeeOnlyTheirView(survey(TABLES[name]), 2, 'novice');
});

test('SS-SETUP-6, SS-TECH-1: a seat sees its own hand and the face-up resources, and no more', () => {
  const table = position({ 'red.hand': ['fighter-map'], 'blue.hand': ['deploy-station'], 'blue.pegs': ['d2'] });
  const { piles, resources } = viewFor(table, 'red').state;
  expect(piles['red.hand']).toEqual(['fighter-map']);
  expect(
    [...piles['blue.hand'], ...piles['decks.technology']].filter((id) => table.scenario.program.cards.has(id)),
  ).toEqual([]);
  expect(piles['blue.hand']).toHaveLength(1);
  expect(Object.keys(resources).filter((spot) => table.scenario.resources.has(resources[spot]))).toEqual(['d2']);
});

test('SS-MAP-8, SS-TECH-1: the log names a scanned resource to both, and the card that it earns to one', () => {
  const table = position({ 'red.fighter': ['d2'], 'resources.d2': 'helium', 'decks.technology': ['deploy-station'] });
  makeMove(table, { name: 'map', arg: 'd2' });
  const open = table.events.map(({ text }) => text).join('\n');
  expect(open).toContain("Red's Fighter scans d2: Helium (Gas).");
  expect(open).not.toContain('Deploy Station');
  expect(table.events.filter(({ secret }) => secret?.includes('Deploy Station'))).toMatchObject([{ player: 'red' }]);
});
