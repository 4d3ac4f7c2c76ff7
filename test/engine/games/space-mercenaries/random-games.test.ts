import { ok } from 'node:assert';
import { expect, test } from 'vitest';
import { distinct, range } from '../../../../engine/core/data';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable } from '../../../../engine/core/table';
import { exitsOf } from '../../../../engine/games/space-mercenaries/asteroids';
import { budgetLeft } from '../../../../engine/games/space-mercenaries/shop';
import { fieldedBy, itemsOf, playing, rule } from '../../../../engine/games/space-mercenaries/state';
import { anyMove, botsChoosing, playCheckedGame } from '../../../support/any-game';
import { mercenaries, move, TABLES } from './tables';

// These run after every move, where `expect` would cost more than the game.
function checkBoard(table) {
  const { state, scenario } = table;
  const alive = playing(table);
  const solid = [...state.asteroids, ...alive.map((player) => state.ships[player].at)];
  const tokens = Object.values(state.tokens).flat();
  ok(distinct(solid).length === solid.length, 'a ship or an asteroid shares its square');
  ok(
    [...solid, ...tokens].every((square) => scenario.arena.inPlay.has(square)),
    'something is out of play',
  );
  ok(!tokens.some((square) => state.asteroids.includes(square)), 'a token is on an asteroid');
  ok(
    state.fielded.every(({ token, at, owner }) => state.tokens[token].includes(at) && alive.includes(owner)),
    'a token that is gone has an owner, or its owner is gone',
  );
  ok(alive.length === 0 || alive.includes(state.turn), 'a fallen player leads');
  ok(state.outcome !== 'won' || state.winners.join() === alive.join(), 'the winner is not the last ship');
}

function checkShip(table, player) {
  const { at, shields, energy, mark, immune, reflecting } = table.state.ships[player];
  ok(Math.min(shields, energy, immune - reflecting, budgetLeft(table, player)) >= 0, 'a number is below 0');
  ok(itemsOf(table, player).length <= 8, 'too many items');
  ok(pendingDecision(table)?.id !== 'program' || shields > 0 === (at !== null), 'a ship has outlived its shields');
  ok(!mark || table.state.asteroids.includes(mark), 'a mark has no asteroid');
  const limits = { 'energy-node': 3, 'ionic-satellite': 2, 'controlled-meteor': rule(table, 'meteor-limit') };
  for (const [token, most] of Object.entries(limits)) ok(fieldedBy(table, player, token).length <= most, token);
}

function watch(table) {
  const before = playing(table);
  return () => {
    ok(
      playing(table).every((player) => before.includes(player)),
      'a fallen ship came back',
    );
    checkBoard(table);
    for (const player of table.scenario.players) checkShip(table, player);
  };
}

test.each(Object.entries(TABLES))('random and bot games keep every invariant: %s', (name, content) => {
  const scenario = mercenaries(content);
  const choose = (table, random) => anyMove(table, random, { buy: 16, ready: 1, 'put-back': 1 });
  for (const number of range(4)) playCheckedGame(scenario, number, { name, choose, watch });
  for (const number of range(1))
    playCheckedGame(scenario, number, { name, choose: botsChoosing(scenario, number), watch });
});

test.each([2, 3, 4])('with %i players, set-up leaves every ship a free move (SM-SETUP-9, SM-SETUP-11)', (players) => {
  const scenario = mercenaries({ players });
  for (const seed of range(60)) {
    const table = openTable(scenario, undefined, seed);
    for (const player of scenario.players) move(table, player, 'ready');
    const { asteroids, ships } = table.state;
    expect(asteroids).toHaveLength(1 + 2 * players);
    checkBoard(table);
    for (const { at } of Object.values(ships))
      expect(exitsOf(table, at).some((exit) => !asteroids.includes(exit))).toBe(true);
  }
});

test('the seed gives each seat the first lead about as often (SM-SETUP-12, SM-RULING-18)', () => {
  const scenario = mercenaries();
  const leaders = range(400).map((seed) => openTable(scenario, undefined, seed).state.turn);
  for (const player of scenario.players) expect(leaders.filter((each) => each === player).length).toBeGreaterThan(70);
});

test('the dice for energy and for asteroids have six sides (SM-ENERGY-1, SM-SETUP-9)', () => {
  const scenario = mercenaries({ players: 2, given: { phase: 'program' } });
  const tables = range(40).map((seed) => openTable(scenario, [], seed));
  const energy = tables.flatMap(({ state }) => state.ships.red.dice);
  const placing = tables.flatMap(({ events }) => events.filter(({ type }) => type === 'asteroid'));
  const white = placing.map(({ text }) => Number(/^White (\d+)/.exec(text)[1]));
  for (const rolls of [energy, white]) expect(distinct(rolls).sort()).toEqual([1, 2, 3, 4, 5, 6]);
});
