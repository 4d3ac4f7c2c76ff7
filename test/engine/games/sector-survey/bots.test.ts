import { expect, test } from 'vitest';
import { range } from '../../../../engine/core/data';
import { makeMove } from '../../../../engine/core/moves';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable } from '../../../../engine/core/table';
import { botFor } from '../../../../engine/lab/bots/bots';
import { botGames, botsChoosing, rateAgainstRandom } from '../../../support/any-game';
import { planFor, reportFor } from '../../../support/lab';
import { factOf, NEBULA, pegsOn, position, survey, TABLES } from './tables';

/** Bots play out the turn, and the table comes back. */
function afterTurn(table, seed = 1, skill = 'expert') {
  const choose = botsChoosing(table.scenario, seed, skill);
  const { turnNumber } = table.state;
  while (pendingDecision(table) && table.state.turnNumber === turnNumber) makeMove(table, choose(table));
  return table;
}

const card = (effect, more = {}) => ({ deck: 'technology', count: 0, effect, ...more });

test.each(Object.keys(TABLES))('bots finish games of %s', (name) => {
  expect(botGames(survey(TABLES[name]), 2).map(({ outcome }) => outcome)).not.toContain('playing');
});

test('the expert beats random play from either seat', () => {
  expect(rateAgainstRandom(survey(), 5)).toBeGreaterThanOrEqual(0.8);
});

test('the novice often overlooks a peg that would win, and the expert never does', () => {
  const { spots, pegs } = pegsOn({ solid: 6, gas: 5 });
  const given = { 'red.pegs': pegs, revealed: ['d10'], 'red.dreadnaught': ['e10'] };
  const { scenario } = position(given, { board: { spots: { ...spots, d10: 'hydrogen' } } });
  const wins = (skill) =>
    range(30).filter((seed) => afterTurn(openTable(scenario), seed, skill).state.outcome === 'won').length;
  expect(wins('expert')).toBe(30);
  expect(wins('novice')).toBeGreaterThan(4);
  expect(wins('novice')).toBeLessThan(22);
});

test('it takes the peg that wins before a Scan', () => {
  const { spots, pegs } = pegsOn({ solid: 4, liquid: 4, gas: 4, energy: 3 });
  const given = { 'red.pegs': pegs, revealed: ['d10'], 'red.dreadnaught': ['e10'] };
  const table = afterTurn(position(given, { board: { spots: { ...spots, d10: 'nuclear-power' } } }));
  expect(table.state).toMatchObject({ winners: ['red'], reason: 'every-type' });
});

test('it plays an Upgrade to reach the peg that wins', () => {
  const { spots, pegs } = pegsOn({ solid: 6, gas: 5, energy: 1 });
  const given = { 'red.pegs': pegs, revealed: ['b10'], 'red.fighter': ['f10'], 'red.hand': ['fighter-move'] };
  const table = afterTurn(position(given, { board: { spots: { ...spots, b10: 'hydrogen' } } }));
  expect(table.state).toMatchObject({ winners: ['red'], reason: 'two-types' });
});

test('it maps what the Deployments in its hand require, and wins with them', () => {
  const { spots, pegs } = pegsOn({ solid: 3, gas: 3, energy: 3 });
  const hand = ['deploy-station', 'deploy-station'];
  const given = { 'red.pegs': pegs, revealed: ['d10'], 'red.dreadnaught': ['e10'], 'red.hand': hand };
  const table = afterTurn(position(given, { board: { spots: { ...spots, d10: 'nuclear-power' } } }));
  expect(table.state).toMatchObject({ winners: ['red'], reason: 'two-stations' });
});

test('it covers the resource that the opponent would win with, and scans on the way', () => {
  const { spots, pegs } = pegsOn({ solid: 6, gas: 5 });
  const board = { spots: { ...spots, b10: 'hydrogen' } };
  const given = { 'blue.pegs': pegs, revealed: ['b10'], 'blue.fighter': ['a9'], 'red.fighter': ['e11'] };
  const played = afterTurn(position(given, { board }));
  expect([factOf(played, 'red.fighter'), factOf(played, 'red.pegs')]).toEqual([['b10'], ['d10']]);

  const table = position({ ...given, 'mappings-made': 1 }, { board });
  const bot = botFor(table.scenario, 'red', 'expert', 1);
  expect(bot.choose(table, pendingDecision(table))).toEqual({ name: 'move', arg: { piece: 'fighter', to: 'b10' } });
  expect(bot.why(table)).toBe('Its Fighter covers a resource that the opponent wants.');
});

test('it plays for a victory that it has never seen', () => {
  const board = { spots: { d10: 'crystal', f10: 'helium' } };
  const goals = { prospector: { outcome: 'won', winners: 'you', if: { fact: 'you.solid', above: 0 } } };
  const table = afterTurn(position({ revealed: ['d10', 'f10'], 'red.dreadnaught': ['e10'] }, { board, goals }));
  expect(table.state.reason).toBe('prospector');
});

test('of cards that it has never seen, it plays the one that helps and keeps those that harm', () => {
  const cards = {
    gift: card([{ 'upgrade-map': { piece: 'engineer' } }]),
    bribe: card([{ deploy: { piece: 'fighter', who: 'each-other' } }]),
    blunder: card([{ 'remove-peg': { at: 'b2' } }]),
  };
  const given = { 'red.hand': Object.keys(cards), 'red.pegs': ['b2'], 'decks.technology': [] };
  expect(factOf(afterTurn(position(given, { cards })), 'red.hand')).toEqual(['bribe', 'blunder']);
});

test("it aims a recall at the opponent's ship", () => {
  const cards = {
    hook: card([
      { pick: { tile: 'any-ship', as: 'there' } },
      { recall: { at: 'there' } },
      { draw: { deck: 'technology' } },
    ]),
  };
  const table = afterTurn(position({ 'red.hand': ['hook'], 'red.fighter': ['c3'], 'blue.fighter': ['h7'] }, { cards }));
  expect(factOf(table, 'blue.fighter')).toEqual(['waiting']);
});

test('it goes out of its way for a token that helps, and keeps off one that harms', () => {
  const onStep = (effect) => ({ abilities: [{ when: 'step', uses: 'once-a-turn', effect }] });
  const tokens = {
    shipyard: onStep([{ deploy: { piece: 'engineer' } }]),
    mine: onStep([{ 'remove-peg': { at: 'j10' } }, { 'remove-peg': { at: 'h10' } }]),
  };
  const lured = afterTurn(position({ 'red.fighter': ['a4'] }, { tokens, board: { tokens: { a7: 'shipyard' } } }));
  expect(factOf(lured, 'red.deployed.engineer')).toBe(1);

  const given = { 'red.fighter': ['a11'], 'red.pegs': ['j10', 'h10'] };
  const content = { tokens, pieces: { dreadnaught: { start: 0 }, engineer: { start: 0 } } };
  const [mapped] = factOf(afterTurn(position(given, content)), 'red.pegs').slice(2);
  const mined = afterTurn(position(given, { ...content, board: { tokens: { [mapped]: 'mine' } } }));
  expect(factOf(mined, 'red.pegs').slice(0, 2)).toEqual(['j10', 'h10']);
});

test('an ability that is free and always helps does not hold the turn for ever', () => {
  const effect = [{ add: { 'you.water': 1 } }, { modify: { rule: 'scan-cards', by: 1 } }];
  const powers = { tap: { abilities: [{ when: 'activated', effect }] } };
  const table = afterTurn(position({}, { powers, counters: { water: { per: 'player' } } }));
  expect([factOf(table, 'red.water'), table.state.turn]).toEqual([20, 'blue']);
});

test.each([
  ['buys a ship', { when: 'activated', cost: { heat: 2 }, effect: [{ deploy: { piece: 'fighter' } }] }, 1],
  [
    'gives its rival one',
    {
      when: 'turn-end',
      if: { fact: 'you.heat', above: 0 },
      effect: [{ deploy: { piece: 'fighter', who: 'each-other' } }],
    },
    0,
  ],
])('it judges a counter that %s', (_, use, gathered) => {
  const stoke = { when: 'activated', uses: 'once-a-turn', effect: [{ add: { 'you.heat': 1 } }] };
  const powers = { stoke: { abilities: [stoke] }, vent: { abilities: [use] } };
  expect(factOf(afterTurn(position({}, { powers, counters: { heat: { per: 'player' } } })), 'red.heat')).toBe(gathered);
});

test('its free Station reaches four resources', () => {
  const table = openTable(survey(), undefined, 1);
  const decision = pendingDecision(table);
  const { arg } = botFor(table.scenario, decision.players[0], 'expert', 1).choose(table, decision);
  expect(table.scenario.grid.around(arg).filter((square) => table.scenario.spots.has(square))).toHaveLength(4);
});

test('the report has the seats, the turn order, every card and a heat map', () => {
  const report = reportFor(planFor({ game: 'sector-survey', packs: [NEBULA] }, { bot: 'expert', games: 6 }));
  expect(report).toMatchObject({ errors: 0, abandoned: 0 });
  expect(report.advantages.map(({ title }) => title)).toEqual(['Seat', 'Turn order']);
  const cards = report.pieces.filter(({ kind }) => kind === 'card');
  expect(cards).toHaveLength(17);
  expect(cards.filter(({ used }) => used.times === 0).map(({ id }) => id)).toEqual([]);
  expect(report.pieces.find(({ id }) => id === 'probe').cameUp).toBeGreaterThan(0);
  expect(report.heat.places).toHaveLength(121);
  expect(report.heat.layers.map(({ name }) => name)).toEqual(['Steps onto the square', 'Pegs', 'Scans', 'Stations']);
});

test.each([
  ['mappings-per-turn', { to: 3 }, { to: 0 }],
  ['survey-size', { by: -1 }, { by: 1 }],
])('it plays a card that changes %s for the better, and not for the worse', (rule, better, worse) => {
  const cards = { boon: card([{ modify: { rule, ...better } }]), bane: card([{ modify: { rule, ...worse } }]) };
  const kept = (id) => factOf(afterTurn(position({ 'red.hand': [id], 'decks.technology': [] }, { cards })), 'red.hand');
  expect([kept('boon'), kept('bane')]).toEqual([[], ['bane']]);
});

test.each([
  [{ modify: { rule: 'mappings-per-turn', by: -1 } }, false],
  [{ modify: { rule: 'scan-cards', to: 0 } }, false],
  [{ when: 'turn-end', effect: [{ draw: { deck: 'technology', who: 'each-other' } }] }, false],
  [{ modify: { rule: 'scan-cards', to: 2 } }, true],
  [{ when: 'turn-end', effect: [{ draw: { deck: 'technology' } }] }, true],
])('an Upgrade with %j is played: %s', (ability, played) => {
  const cards = { thing: card(undefined, { tags: ['upgrade'], abilities: [ability] }) };
  const { lasting } = afterTurn(position({ 'red.hand': ['thing'] }, { cards })).state;
  expect(lasting.some(({ card: id }) => id === 'thing')).toBe(played);
});

test('bots leave a face-up resource that would cripple them, and take one that helps', () => {
  const mapped = (by) =>
    botGames(
      survey({
        resources: { odd: { type: 'gas', count: 0, abilities: [{ modify: { rule: 'mappings-per-turn', by } }] } },
        board: { spots: { f4: 'odd' } },
        given: { revealed: ['f4'] },
      }),
      10,
    ).filter(({ fleets }) => Object.values(fleets).some(({ pegs }) => pegs.includes('f4'))).length;
  expect(mapped(-1)).toBeLessThan(2);
  expect(mapped(1)).toBeGreaterThan(6);
});

test('a mild drawback on every resource does not stall the bots', () => {
  const abilities = [{ modify: { rule: 'scan-cards', to: 0 } }];
  const resources = Object.fromEntries([...survey().resources.keys()].map((id) => [id, { abilities }]));
  const reasons = botGames(survey({ resources }), 6).map(({ reason }) => reason);
  expect(reasons.filter((reason) => reason.endsWith('-pegs'))).toEqual([]);
});

test('it maps the winning peg rather than stay on a token that pays', () => {
  const { spots, pegs } = pegsOn({ solid: 6, gas: 5 });
  const table = position(
    { 'red.pegs': pegs, revealed: ['b10'], 'red.fighter': ['e10'] },
    {
      tokens: { library: { abilities: [{ when: 'turn-end', effect: [{ draw: { deck: 'technology' } }] }] } },
      board: { spots: { ...spots, b10: 'hydrogen' }, tokens: { d9: 'library' } },
    },
  );
  expect(afterTurn(table).state.winners).toEqual(['red']);
});
