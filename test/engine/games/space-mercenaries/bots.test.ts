import { expect, test } from 'vitest';
import { distinct, range } from '../../../../engine/core/data';
import { makeMove } from '../../../../engine/core/moves';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable } from '../../../../engine/core/table';
import { forSale } from '../../../../engine/games/space-mercenaries/shop';
import { botFor } from '../../../../engine/lab/bots/bots';
import { botGames, rateAgainstRandom } from '../../../support/any-game';
import { planFor, reportFor } from '../../../support/lab';
import { mercenaries, move, position, SCRAPYARD } from './tables';

function choice(table) {
  return botFor(table.scenario, 'red', 'expert', 1).choose(table, pendingDecision(table));
}

/** Red's bot plays a turn against a ship that does nothing. */
function afterTurn(table) {
  const bot = botFor(table.scenario, 'red', 'expert', 1);
  move(table, 'purple', 'program', {});
  while (table.state.turnNumber === 1 && pendingDecision(table))
    makeMove(table, bot.choose(table, pendingDecision(table)));
  return table.state;
}

/** What Red's bot buys. */
function loadout(scenario, seed) {
  const table = openTable(scenario, undefined, seed);
  const bot = botFor(scenario, 'red', 'expert', seed);
  while (!table.state.ships.red.ready) makeMove(table, bot.choose(table, pendingDecision(table)));
  return table.state.piles['red.items'];
}

const SITTING_DUCK = { 'purple.dice': [1, 1], 'purple.saved-energy': -1 };

test.each([
  [2, 10],
  [4, 5],
])('the bot beats random ones at a table of %i', (players, gamesASeat) => {
  expect(rateAgainstRandom(mercenaries({ players }), gamesASeat)).toBeGreaterThanOrEqual(0.8);
});

test('the expert beats the novice more often than not', () => {
  const duel = mercenaries({ players: 2, mode: 'slow' });
  const wins = (skills, player) => botGames(duel, 30, skills).filter(({ winners }) => winners[0] === player).length;
  expect(wins('expert,novice', 'red') + wins('novice,expert', 'purple')).toBeGreaterThan(30);
});

test('every ship buys a weapon, and between them they buy everything', () => {
  const scenario = mercenaries({ packs: [SCRAPYARD] });
  const loadouts = range(300).map((seed) => loadout(scenario, seed));
  expect(distinct(loadouts.map(([first]) => scenario.items.get(first).type))).toEqual(['attack']);
  expect(distinct(loadouts.flat()).sort()).toEqual(
    forSale(scenario)
      .map(({ id }) => id)
      .sort(),
  );
});

test('it flies round an asteroid to get its shot', () => {
  const table = position({
    ...SITTING_DUCK,
    'red.items': ['laser-cannon'],
    'purple.at': 'b5',
    asteroids: ['b2', 'b1'],
  });
  const { red, purple } = afterTurn(table).ships;
  expect([red.shields, purple.shields]).toEqual([4, 3]);
});

test('it aims a pattern that it has never seen', () => {
  const content = {
    patterns: { hook: { aims: ['north', 'east', 'south', 'west'], rays: [[[-1, 3]]] } },
    cards: { hook: { deck: 'shop', type: 'attack', energy: 3, effect: [{ fire: { pattern: 'hook', amount: 2 } }] } },
  };
  expect(afterTurn(position({ ...SITTING_DUCK, 'red.items': ['hook'], 'purple.at': 'd2' }, content)).winners).toEqual([
    'red',
  ]);
});

test('it uses a new item that helps, and leaves one that harms', () => {
  const item = (effect) => ({ deck: 'shop', type: 'utility', energy: 3, effect });
  const cards = { good: item([{ repair: 1 }]), bad: item([{ damage: 1 }]) };
  expect(afterTurn(position({ 'red.items': ['bad', 'good'] }, { cards })).ships.red.shields).toBe(6);
});

test('it keeps off Mines and harmful tiles', () => {
  const tiles = { lava: { abilities: [{ when: 'touch', effect: [{ damage: 2 }] }] } };
  const given = { 'red.items': ['short-cannon-1'], 'purple.tokens.mine': ['a2'] };
  expect(afterTurn(position(given, { tiles, board: { tiles: { b1: 'lava' } } })).ships.red.shields).toBe(4);
});

test('it spends a counter on an ability, unless an action needs it', () => {
  const scrap = (items) => position({ 'red.scrap': 2, 'red.items': items }, { packs: [SCRAPYARD] });
  expect(choice(scrap([]))).toMatchObject({ name: 'use', arg: 'furnace' });
  expect(afterTurn(scrap(['patch-kit'])).ships.red.shields).toBe(5);
});

test.each([
  [{ repair: 1 }, 'use'],
  [{ damage: 1 }, 'program'],
])('it gathers a counter that brings %j, or not', (step, name) => {
  const abilities = [
    { id: 'stoke', when: 'activated', uses: 'once-a-turn', effect: [{ add: { 'you.heat': 1 } }] },
    { when: 'turn-end', if: { fact: 'you.heat', above: 0 }, effect: [step] },
  ];
  const content = { counters: { heat: { per: 'player' } }, powers: { reactor: { abilities } } };
  expect(choice(position({}, content)).name).toBe(name);
});

const atTurnEnd = (effect, more) => ({ when: 'turn-end', effect, ...more });

test.each([
  ['harms it every turn', [atTurnEnd([{ damage: 1 }])], false],
  ['takes shields', [{ modify: { rule: 'shields', by: -3 } }], false],
  [
    'offers a repair last of all, after two dice',
    [atTurnEnd(['roll', 'roll', { choose: [[{ damage: 1 }], [{ damage: 2 }], [{ repair: 2 }]] }])],
    true,
  ],
  ['repairs it every turn', [atTurnEnd([{ repair: 1 }])], true],
  [
    'harms it once, for more shields',
    [atTurnEnd([{ damage: 1 }], { uses: 'once-a-game' }), { when: 'launch', effect: [{ repair: 4 }] }],
    true,
  ],
  ['harms its rivals more', [atTurnEnd([{ damage: 1 }, { damage: { amount: 3, who: 'each-other' } }])], true],
])('a passive item that %s is judged over a game', (_, abilities, wanted) => {
  const scenario = mercenaries({ cards: { novelty: { deck: 'shop', price: 1, abilities } } });
  const buyers = range(20).filter((seed) => loadout(scenario, seed).includes('novelty'));
  if (wanted) expect(buyers.length).toBeGreaterThan(12);
  else expect(buyers).toEqual([]);
});

test('it rerolls only low dice', () => {
  const asked = (dice) => {
    const given = { leader: 'red', 'red.items': ['generator'], phase: 'energy', dice };
    return openTable(mercenaries({ players: 2, given }));
  };
  expect(choice(asked([3, 4]))).toMatchObject({ name: 'reroll', arg: [3] });
  expect(choice(asked([6, 4])).name).toBe('decline');
});

test('as leader, it puts its own deadly shot first', () => {
  const guns = { 'red.items': ['laser-cannon'], 'purple.items': ['laser-cannon'] };
  const table = position({ ...guns, 'purple.at': 'a3', 'red.shields': 1, 'purple.shields': 1 });
  move(table, 'red', 'program', { slots: [{ 'laser-cannon': 'north' }] });
  move(table, 'purple', 'program', { slots: [{ 'laser-cannon': 'south' }] });
  expect(choice(table)).toMatchObject({ name: 'choose', arg: 'red' });
});

test('a report lists the items, and not the patterns that they fire', () => {
  const patterns = { fork: { rays: [[[0, 1]]] } };
  const { pieces } = reportFor(planFor({ game: 'space-mercenaries', players: 2, patterns }, { games: 1 }));
  expect(new Set(pieces.map(({ kind }) => kind))).not.toContain('pattern');
  expect(pieces.map(({ id }) => id)).toContain('simple-move');
});

test.each([
  [{ rule: 'slots', by: 1 }, 'use'],
  [{ rule: 'slots', to: 1 }, 'program'],
  [{ rule: 'edge-damage', by: 5 }, 'program'],
])('it takes a lasting change of %j, or leaves it', (modify, name) => {
  const abilities = [{ when: 'activated', uses: 'once-a-turn', effect: [{ modify }] }];
  expect(choice(position({}, { powers: { refit: { abilities } } })).name).toBe(name);
});

test('it lifts a penalty, and takes a change for the whole table whichever way that goes', () => {
  const takes = (modify, abilities) => {
    const refit = { abilities: [{ when: 'activated', uses: 'once-a-turn', effect: [{ modify }] }] };
    return choice(position({}, { powers: { refit }, abilities })).name;
  };
  const penalty = [{ modify: { rule: 'collision-damage', to: 3 } }];
  expect(takes({ rule: 'collision-damage', to: 1 }, penalty)).toBe('use');
  expect(takes({ rule: 'round-turns', by: -1 }, [])).toBe('use');
  expect(takes({ rule: 'turn-limit', to: 2 }, [])).toBe('program');
});

test('it shops for armour, and not for an item that makes each hit worse', () => {
  const bought = (more) => {
    const abilities = [{ before: 'damage', effect: [{ add: { 'event.amount': more } }] }];
    const scenario = mercenaries({
      players: 2,
      cards: { hull: { deck: 'shop', price: 1, type: 'passive', abilities } },
    });
    return range(20).filter((seed) => loadout(scenario, seed).includes('hull')).length;
  };
  expect(bought(2)).toBe(0);
  expect(bought(-1)).toBeGreaterThan(10);
});

test('it does not go on for ever with an action that leaves a lasting gain', () => {
  const effect = [{ modify: { rule: 'extra-energy', by: 2 } }];
  const scenario = mercenaries({
    players: 2,
    cards: { overdrive: { deck: 'shop', count: 0, price: 2, type: 'utility', energy: 1, rank: 1, effect } },
    given: { 'red.items': ['overdrive'] },
  });
  const uses = botGames(scenario, 8).map(({ lasting }) => lasting.length);
  expect(Math.max(...uses)).toBeGreaterThan(0);
  expect(Math.max(...uses)).toBeLessThan(11);
});

test('it tries armour with a drawback, where its trial cannot tell what the armour stops', () => {
  const abilities = [
    { modify: { rule: 'shields', by: -1 } },
    { before: 'damage', if: { fact: 'event.amount', above: 2 }, effect: ['cancel'] },
  ];
  const scenario = mercenaries({ players: 2, cards: { hull: { deck: 'shop', price: 1, type: 'passive', abilities } } });
  expect(range(20).some((seed) => loadout(scenario, seed).includes('hull'))).toBe(true);
});

test('bots do not sit on repair docks', () => {
  const tiles = { dock: { abilities: [{ when: 'turn-end', effect: [{ repair: 3 }] }] } };
  const games = botGames(mercenaries({ players: 2, tiles, board: { tiles: { b1: 'dock', d5: 'dock' } } }), 6);
  expect(Math.max(...games.map(({ turnNumber }) => turnNumber))).toBeLessThan(30);
});

test('it does not buy an item that harms it just before each turn ends', () => {
  const abilities = [{ before: 'turn-end', effect: [{ damage: 2 }] }];
  const scenario = mercenaries({ players: 2, cards: { leak: { deck: 'shop', price: 1, type: 'passive', abilities } } });
  expect(range(20).filter((seed) => loadout(scenario, seed).includes('leak'))).toEqual([]);
});
