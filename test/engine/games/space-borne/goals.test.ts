import { expect, test } from 'vitest';
import { range } from '../../../../engine/core/data';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable } from '../../../../engine/core/table';
import { fallSetback } from '../../../../engine/games/space-borne/bots/chasing';
import { flightFor } from '../../../../engine/games/space-borne/bots/ground';
import { drawWorth } from '../../../../engine/games/space-borne/bots/intel';
import { standingOf } from '../../../../engine/games/space-borne/bots/lures';
import { goalsToChase, needsCrystals } from '../../../../engine/games/space-borne/bots/objectives';
import { almanacFor } from '../../../../engine/games/space-borne/bots/study';
import { indexOf } from '../../../../engine/games/space-borne/galaxy/hex';
import { botFor } from '../../../../engine/lab/bots/bots';
import { playOut } from '../../../../engine/lab/bots/play-out';
import { bundled, scenarioOf } from '../../../support/files';

/** How many of ten games end by the goal `own`, and how often each moment came. */
function play(own, more = {}) {
  const scenario = scenarioOf({
    players: 2,
    ...more,
    rules: { 'turn-limit': 6, ...more.rules },
    goals: { own, ...more.goals },
  });
  const moments = {};
  const witness = { happened: (moment) => (moments[moment] = (moments[moment] ?? 0) + 1), used: () => undefined };
  const games = range(10).map((seed) => playOut(scenario, seed, 'average', { witness }));
  expect(games.flatMap(({ fault }) => fault ?? [])).toEqual([]);
  const states = games.map(({ table }) => table.state);
  return { ended: states.filter(({ reason }) => reason === 'own').length, moments, states };
}

const heating = (when) => ({ counters: { heat: {} }, abilities: [{ when, effect: [{ add: { heat: 1 } }] }] });
const HOT = { fact: 'heat', above: 0 };

test.each([
  ['an attack', { when: 'attack' }, {}],
  ['what an attack brings', { if: HOT }, heating('attack')],
  ['a refuelling', { when: 'refuel' }, {}],
  ['what a reload brings', { if: HOT }, heating('reload')],
])('bots do not lose by %s', (_, goal, more) => {
  expect(
    play({ outcome: 'lost', if: { fact: 'round', is: 99 } }).moments[goal.when ?? more.abilities[0].when],
  ).toBeGreaterThan(6);
  expect(play({ outcome: 'lost', ...goal }, more).ended).toBe(0);
});

test.each([
  ['at any time', { if: { at: { ring: 2 } } }],
  ['as a flick ends', { when: 'rest', if: { at: { ring: 2 } } }],
])('they keep off places that lose the game %s, and still fly', (_, goal) => {
  const { ended, moments } = play({ outcome: 'lost', ...goal });
  expect(ended).toBeLessThan(3);
  expect(moments.recon).toBeGreaterThan(20);
});

const pod = { supply: 4, abilities: [{ when: 'rest-here', effect: [{ remove: { token: 'pod', at: 'here' } }] }] };

test.each([
  [{ fact: 'tokens.pod.size', is: 0 }],
  [{ count: { token: 'pod' }, below: 1 }],
  [{ fact: 'supply.pod', is: 4 }],
])('they collect tokens for %j', (condition) => {
  const more = { tokens: { pod }, given: { 'tokens.pod': [503, 511, 518, 526] } };
  expect(play({ outcome: 'won', if: condition }, more).ended).toBeGreaterThan(8);
});

test('they land for a goal that waits for a landing, and do not stop beside the picture', () => {
  const more = {
    tiles: { beacon: { kind: 'moon' } },
    galaxy: { tiles: { 516: 'beacon' } },
    rules: { 'turn-limit': 2 },
  };
  expect(play({ outcome: 'won', when: 'land', if: { fact: 'event.at', is: 516 } }, more).ended).toBe(10);
});

test('they make few recons for a game that is won by holding out', () => {
  const survival = { outcome: 'won', when: 'round-end', if: { fact: 'round', is: 3 } };
  const recons = (more) => play(survival, more).moments.recon ?? 0;
  expect(recons({ goals: { crystals: null } })).toBeLessThan(recons() / 4);
});

const digging = { counters: { heat: {} }, cards: { dig: { deck: 'events', effect: [{ add: { heat: 1 } }] } } };

test.each([
  [false, { if: { all: [{ at: 'comet' }, { not: { fact: 'red.at', is: 205 } }] } }],
  [false, { if: { count: { token: 'pod' }, is: 0 } }, { tokens: { pod } }],
  [false, { if: HOT }, heating('attack')],
  [true, { if: HOT }, heating('recon')],
  [true, { if: HOT }, digging],
  [true, { if: { fact: 'you.flags', above: 3 } }],
  [true, { if: { fact: 'stage', above: 2 } }],
  [true, { if: { fact: 'round', above: { fact: 'decks.coordinates.size' } } }],
  [true, { if: { count: { card: { in: 'you.bonus' } }, above: 2 } }],
  [true, { when: 'black-hole' }],
  [
    true,
    { if: HOT },
    { ...heating(), abilities: [{ when: 'round-end', effect: [{ add: { heat: { fact: 'delivered.size' } } }] }] },
  ],
  [
    true,
    { if: HOT },
    { ...heating(), abilities: [{ ...heating('land').abilities[0], if: { fact: 'you.carrying.size', above: 0 } }] },
  ],
  [
    true,
    { when: 'round-end' },
    { goals: { idle: { outcome: 'lost', when: 'turn-end', if: { fact: 'delivered.size', is: 0 } } } },
  ],
  [true, { outcome: 'lost', if: { at: 'comet' } }],
])('whether they play the usual game is %s, where the only goal is %j', (needed, goal, more = {}) => {
  const { program } = scenarioOf({
    ...more,
    goals: { crystals: null, ...more.goals, own: { outcome: 'won', ...goal } },
  });
  expect(needsCrystals(program)).toBe(needed);
});

test('they still refuel where that only brings a loss nearer', () => {
  const abilities = [...heating('refuel').abilities, { when: 'turn-start', effect: [{ set: { heat: 0 } }] }];
  const refuels = (above) =>
    play({ outcome: 'lost', if: { fact: 'heat', above } }, { counters: { heat: {} }, abilities }).moments.refuel;
  expect(refuels(3)).toBeGreaterThan(0.8 * refuels(999));
});

test('a condition on an event that is yet to come does not ground them', () => {
  const goal = { outcome: 'lost', when: 'rest', if: { not: { fact: 'event.distance', below: 30 } } };
  expect(play(goal).moments.rest).toBeGreaterThan(100);
});

test('they hunt pirates for a goal that counts kills', () => {
  const attacks = (outcome) => play({ outcome, if: { fact: 'heat', above: 7 } }, heating('attack')).moments.attack;
  expect(attacks('won')).toBeGreaterThan(1.5 * attacks('drawn'));
});

test('they gather for a goal that counts the players who meet a condition', () => {
  const count = { player: 'any', where: { fact: 'it.at', is: 'green-moon' } };
  expect(play({ outcome: 'won', if: { count, is: 2 } }, { goals: { crystals: null } }).ended).toBeGreaterThan(7);
});

test('they give a forbidden tile a wide berth, for the misses that their chart leaves out', () => {
  const table = openTable(scenarioOf({ galaxy: { fill: 'open' } }));
  const lures = new Map([[203, { arrival: 0, harm: 200, attack: 0, post: 0 }]]);
  const groundAt = (place, known) =>
    flightFor(table, almanacFor(table.scenario, 'red', 'average'), { to: 501, recon: 0 }, known).ground[indexOf(place)];
  const harms = [203, 204, 210].map((place) => groundAt(place) - groundAt(place, lures));
  expect(harms.map((harm) => Math.round(10 * harm) / 10)).toEqual([200, 0.6, 0]);
});

test('a lasting card is judged by what it does each turn', () => {
  const plays = (step) => {
    const scenario = scenarioOf({
      players: 2,
      counters: { doom: {} },
      cards: { pact: { deck: 'bonus', lasts: 'game-end', abilities: [{ when: 'turn-end', effect: [step] }] } },
      goals: { doomed: { outcome: 'lost', if: { fact: 'doom', above: 2 } } },
      given: { turn: 'red', 'red.pilot': 'ryder', 'red.hand': [], 'red.bonus': ['pact'] },
    });
    const table = openTable(scenario);
    return botFor(scenario, 'red', 'average', 1).choose(table, pendingDecision(table)).arg === 'pact';
  };
  expect([{ repair: 1 }, { damage: 1 }, { add: { doom: 1 } }].map(plays)).toEqual([true, false, false]);
});

const atSite = (site, more) => ({ when: 'activated', cost: { actions: 1 }, if: { at: site }, ...more });
const raising = (fact) => ({ effect: [{ add: { [fact]: 1 } }] });
const takenAboard = { when: 'rest-here', effect: [{ add: { 'you.cargo': 1 } }, ...pod.abilities[0].effect] };

test.each([
  ['an ability that works on one tile', { abilities: [atSite('secret-satellite', raising('heat'))] }],
  ['an ability that works in open space', { abilities: [{ ...atSite({ ring: 1 }), ...raising('heat') }] }],
  [
    'cargo that is loaded and unloaded',
    {
      abilities: [
        atSite('green-moon', { id: 'load', ...raising('you.cargo') }),
        atSite('yellow-planet', { id: 'unload', cost: { cargo: 1 }, ...raising('heat') }),
      ],
    },
  ],
  [
    'pods that are picked up and landed',
    {
      tokens: { pod: { supply: 2, abilities: [takenAboard] } },
      given: { 'tokens.pod': [504, 514] },
      abilities: [{ when: 'land', effect: [{ add: { heat: { fact: 'you.cargo' } } }, { set: { 'you.cargo': 0 } }] }],
    },
  ],
  [
    'chests, in the family game',
    {
      variant: 'family',
      tokens: {
        pod: {
          supply: 4,
          abilities: [{ when: 'rest-here', effect: [...raising('heat').effect, ...pod.abilities[0].effect] }],
        },
      },
      given: { 'tokens.pod': [203, 209, 305, 314] },
    },
  ],
])('they fly for %s', (_, more) => {
  const counters = { heat: {}, cargo: { per: 'player', max: 2 } };
  const content = { counters, goals: { crystals: null }, ...more };
  expect(play({ outcome: 'won', if: { fact: 'heat', above: 1 } }, content).ended).toBeGreaterThan(8);
});

test('they make the recons that are safe, and not the one that loses', () => {
  const { ended, moments } = play({ outcome: 'lost', if: { fact: 'you.recons', above: 1 } });
  expect(ended).toBeLessThan(2);
  expect(moments.recon).toBeGreaterThan(20);
});

test.each([[{ add: { stage: 1 } }], [{ damage: 9 }]])('they do not buy a point of a goal with %j', (price) => {
  const effect = [...raising('heat').effect, price];
  const more = { counters: { heat: {} }, abilities: [atSite('moon', { effect })] };
  const { moments } = play({ outcome: 'won', if: { fact: 'heat', above: 19 } }, more);
  const usual = play({ outcome: 'won', if: { fact: 'heat', above: 19 } }, { ...more, abilities: [] }).moments;
  for (const moment of ['lost', 'black-hole']) expect(moments[moment] ?? 0).toBeLessThan((usual[moment] ?? 0) + 5);
});

test('a goal that would lose at some other moment does not keep them from a crystal', () => {
  const goal = { outcome: 'lost', when: 'warp', if: { fact: 'you.carrying.size', above: 0 } };
  const given = { turn: 'red', 'red.hand': ['red', 'red', 'red', 'red', 'red'] };
  expect(play(goal, { given }).moments['find-crystal']).toBeGreaterThan(8);
});

const HEAT_ALONE = { counters: { heat: {} }, goals: { crystals: null, own: { outcome: 'won', if: HOT } } };

function seatWith(given, more = {}) {
  const table = openTable(scenarioOf({ ...HEAT_ALONE, ...more, given: { turn: 'red', ...given } }));
  return [table, almanacFor(table.scenario, 'red', 'average')];
}

test.each([
  [
    'an ability asks for one',
    true,
    {
      abilities: [
        atSite('moon', { ...raising('heat'), if: { all: [{ at: 'moon' }, { fact: 'you.hand', has: 'dig' }] } }),
      ],
    },
  ],
  ['it works in one place', true, { cards: { dig: { ...digging.cards.dig, play: { if: { at: 'moon' } } } } }],
  ['it has nothing to do with a goal', false, {}],
])('a card comes into the hand, and %s: whether they look at the places again is %s', (_, again, more) => {
  const content = { cards: { dig: { deck: 'events', effect: [{ repair: 1 }] } }, ...more };
  const [none, same, some] = [[], [], ['dig']].map((hand) => standingOf(...seatWith({ 'red.hand': hand }, content)));
  expect(same).toBe(none);
  expect(some !== none).toBe(again);
});

test('with no crystals to find, a late round still makes a recon more pressing', () => {
  const [early, late] = [1, 30].map((round) => {
    const [table, almanac] = seatWith({ round });
    return drawWorth(table, 'red', almanac, []);
  });
  expect(late).toBeGreaterThan(early);
});

test('in the family game they leave their mission for an ability that works on one tile', () => {
  const more = { ...HEAT_ALONE, variant: 'family', abilities: [atSite({ ring: 1 }, { ...raising('heat'), cost: {} })] };
  expect(play(HEAT_ALONE.goals.own, more).ended).toBeGreaterThan(8);
});

test.each([
  ['the scenario', { abilities: [{ when: 'turn-end', if: { at: 'green-moon' }, ...raising('heat') }] }],
  ['a tile', { tiles: { hill: { kind: 'moon', ring: 3, abilities: [{ when: 'turn-start', ...raising('heat') }] } } }],
])('they hold a place where %s gives a point for each turn', (_, more) => {
  const content = { ...HEAT_ALONE, goals: { crystals: null }, rules: { 'turn-limit': 10 }, ...more };
  expect(play({ outcome: 'won', if: { fact: 'heat', above: 3 } }, content).ended).toBeGreaterThan(7);
});

const cooling = { when: 'round-end', if: { fact: 'heat', above: 5 }, effect: [{ add: { heat: -1 } }] };

test.each([
  ['delivered.size', []],
  ['heat', [{ when: 'deliver', ...raising('heat') }, cooling]],
])('they raise %s before they go to the place where its goal ends', (fact, abilities) => {
  const goal = { outcome: 'won', if: { all: [{ at: 'comet' }, { fact, above: 2 }] } };
  const more = { ...HEAT_ALONE, abilities, players: 4, rules: { 'turn-limit': 60 }, goals: { crystals: null } };
  expect(play(goal, more).ended).toBeGreaterThan(3);
});

test.each([['ruler.blue'], ['blue.controller']])('they raise flags for a goal about %s', (fact) => {
  const more = { variant: 'semi-coop', mode: 'rookie', rules: { 'turn-limit': 12 } };
  const leads = (outcome) =>
    play({ outcome, if: { fact, is: 'red' } }, more).states.filter(({ flags: { blue } }) => blue.red >= blue.blue)
      .length;
  expect(leads('won')).toBeGreaterThan(leads('drawn') + 2);
});

test('they fall less where a goal counts falls', () => {
  const more = { ...heating('fall'), players: 4, rules: { 'turn-limit': 24 } };
  const falls = (goal) => play({ outcome: 'lost', ...goal }, more).moments.fall;
  expect(falls({ if: { fact: 'heat', above: 5 } })).toBeLessThan(0.7 * falls({ if: { fact: 'round', is: 99 } }));
});

test.each([['won'], ['lost']])('a goal that would be %s, and that nothing can move, changes no move', (outcome) => {
  const stepsUnder = (goals) =>
    range(3).map((seed) => {
      const steps = [];
      playOut(scenarioOf({ players: 4, counters: { heat: {} }, goals }), seed, 'average', { steps });
      return steps;
    });
  expect(stepsUnder({ own: { outcome, if: HOT } })).toEqual(stepsUnder({}));
});

const loot = { decks: { loot: {} }, cards: { gold: { deck: 'loot', count: 8, ...raising('heat') } } };
const LOOTING = { effect: [{ draw: { deck: 'loot' } }] };
const buoy = { zones: { main: { radius: 25, solid: true } } };

test.each([
  ['a card that acts when drawn', { if: HOT }, { ...loot, abilities: [atSite('green-moon', LOOTING)] }],
  [
    'a card that works in one place',
    { if: HOT },
    { cards: { dig: { ...digging.cards.dig, play: { if: { at: 'green-moon' } } } }, given: { 'red.hand': ['dig'] } },
  ],
  [
    'an action in one place',
    { if: HOT },
    {
      abilities: [{ when: 'repair', if: { at: 'green-planet' }, ...raising('heat') }],
      rules: { 'repair-at': ['planet'] },
    },
  ],
  [
    'a meeting at a set time',
    {
      when: 'round-start',
      if: {
        all: [
          { fact: 'red.at', is: 'green-moon' },
          { fact: 'round', is: 3 },
        ],
      },
    },
  ],
  [
    'a place and a counter that time raises',
    { when: 'round-start', if: { all: [{ at: 'green-moon' }, { fact: 'heat', is: 2 }] } },
    heating('round-end'),
  ],
  [
    'a place in a list',
    { if: { fact: 'tokens.pod', has: 'here' } },
    { tokens: { pod: { supply: 2 } }, given: { 'tokens.pod': [305, 203] } },
  ],
  [
    'a solid token in open space',
    { when: 'touch', if: { fact: 'event.body', is: 'buoy' } },
    { tokens: { buoy }, galaxy: { fill: 'open' }, given: { 'tokens.buoy': [305] } },
  ],
])('they win by %s', (_, goal, more) => {
  const content = { ...HEAT_ALONE, goals: { crystals: null }, ...more };
  expect(play({ outcome: 'won', ...goal }, content).ended).toBeGreaterThan(7);
});

test('they do not lose by a card that an attack would draw', () => {
  const more = { counters: { heat: {} }, ...loot, abilities: [{ when: 'attack', ...LOOTING }] };
  expect(play({ outcome: 'lost', if: HOT }, more).ended).toBe(0);
});

test.each([
  ['a counter that a trigger asks for', { key: 1 }, { when: 'land', if: { fact: 'key', above: 0 } }, true],
  ['a counter that nothing asks for', { key: 1 }, { when: 'land' }, false],
  ['a token that an ability asks for', { 'tokens.pod': [203] }, { when: 'activated', if: { at: { of: 'pod' } } }, true],
  ['the weapons for an attack', { 'red.weapons': 1 }, { when: 'attack' }, true],
])('whether they look at the places again after a change in %s', (_, given, ability, again) => {
  const more = {
    counters: { heat: {}, key: {} },
    tokens: { pod: {} },
    abilities: [{ ...ability, ...raising('heat') }],
  };
  expect(standingOf(...seatWith(given, more)) !== standingOf(...seatWith({}, more))).toBe(again);
});

test("a goal about another's hand does not show them that hand", () => {
  const goals = { own: { outcome: 'won', when: 'round-end', if: { fact: 'blue.hand', has: 'green' } } };
  const [green, yellow] = ['green', 'yellow'].map((card) =>
    standingOf(...seatWith({ 'blue.hand': [card] }, { goals })),
  );
  expect(green).toBe(yellow);
});

test('a fall is feared for the ship that it may lose, and only so far', () => {
  const seat = seatWith({}, { goals: { own: { outcome: 'lost', when: 'lost' } } });
  const [safe, unlikely, likely, certain] = [0, 0.005, 0.5, 1].map((fails) => fallSetback(...seat, 'edge', fails));
  expect([safe === 0, unlikely > 0, likely > unlikely, certain]).toEqual([true, true, true, likely]);
});

test.each([
  [{ if: { fact: 'you.shields', is: 0 } }, ['damage', 'repair', 'give', 'fall'], ['refuel', 'deliver']],
  [{ if: { fact: 'you.weapons', is: 0 } }, ['attack', 'reload'], ['refuel', 'deliver']],
  [{ if: { fact: 'supply.pirates', above: 30 } }, ['attack', 'remove-pirates'], ['refuel', 'repair']],
  [{ if: { fact: 'bases.size', is: 0 } }, ['base', 'destroy-base'], ['deliver']],
  [{ if: { fact: 'red.carrying.size', is: 2 } }, ['find-crystal', 'deliver'], ['patrol']],
  [{ if: { at: 'comet' } }, ['warp'], ['attack', 'recon']],
  [{ when: 'draw' }, ['recon'], ['patrol']],
  [{ if: { fact: 'you.fuel', is: 0 } }, ['refuel', 'attack', 'patrol'], []],
])('%j can be moved by %j, and not by %j', (goal, moving, idle) => {
  const [, { levers }] = seatWith({}, { goals: { own: { outcome: 'won', ...goal } } });
  expect([...moving, ...idle].filter((word) => levers.has(word))).toEqual(moving);
});

test.each([
  [
    'one that interrupts what a goal waits for',
    { when: 'refuel' },
    { abilities: [{ before: 'refuel', effect: ['cancel'] }] },
  ],
  ['any card, for a goal that waits for one to be played', { when: 'played' }, { effect: [{ say: 'Hello.' }] }],
])('a piece can move a goal: %s', (_, goal, card) => {
  const cards = { novelty: { deck: 'bonus', ...card } };
  const isLever = (own) => {
    const [table, { levers }] = seatWith({}, { cards, goals: { own: { outcome: 'won', ...own } } });
    return levers.pieces.has(table.scenario.program.card('novelty'));
  };
  expect([isLever(goal), isLever({ if: HOT })]).toEqual([true, false]);
});

const AT_501 = { player: 'any', where: { fact: 'it.at', is: 501 } };
const POST = { ...HEAT_ALONE, galaxy: { tiles: { 501: 'secret-satellite' } }, goals: { crystals: null } };
const eachRound = (condition) => [{ when: 'round-end', if: condition, ...raising('heat') }];

test.each([
  ['ships within reach of a place', { if: { count: { player: { within: 0, of: 501 } }, is: 2 } }, []],
  ['a place that scores for two ships', { if: HOT }, eachRound({ count: AT_501, above: 1 })],
])('they gather for %s', (_, goal, abilities) => {
  expect(play({ outcome: 'won', ...goal }, { ...POST, abilities }).ended).toBeGreaterThan(7);
});

test.each([
  ['no ship is there', { count: AT_501, is: 0 }],
  ['fewer than two are', { count: AT_501, below: 2 }],
  ['not more than one is', { not: { count: AT_501, above: 1 } }],
  [
    'the game is on and fewer than two are',
    {
      all: [
        { fact: 'round', above: 0 },
        { count: AT_501, below: 2 },
      ],
    },
  ],
])('they guard a place that does harm while %s', (_, few) => {
  const more = { ...POST, abilities: eachRound(few), rules: { 'turn-limit': 10 } };
  expect(play({ outcome: 'lost', if: { fact: 'heat', above: 2 } }, more).ended).toBeLessThan(3);
});

const BEATEN = { player: 'any', as: 'rival', where: { fact: 'rival.points', above: { fact: 'it.points' } } };

test.each([
  ['at a place', AT_501, ({ ships }) => ships.red.at === 501],
  ['near a place', { player: { within: 0, of: 501 } }, ({ ships }) => ships.red.at === 501],
  [
    'not beaten on points',
    { player: 'any', where: { count: BEATEN, is: 0 } },
    ({ counters }) => counters['red.points'] > 0,
  ],
])('they play to be among winners who are %s', (_, winners, tried) => {
  const abilities = [{ when: 'turn-end', if: { fact: 'you.at', is: 501 }, ...raising('you.points') }];
  const more = { ...POST, counters: { points: { per: 'player' } }, abilities };
  const { states } = play({ outcome: 'won', when: 'round-end', if: { fact: 'round', is: 3 }, winners }, more);
  expect(states.filter(tried).length).toBeGreaterThan(7);
});

test('a loss that is far off does not keep them from the only way to win', () => {
  const abilities = [
    atSite('green-planet', { id: 'load', ...raising('you.cargo') }),
    atSite('yellow-planet', { id: 'sell', cost: { cargo: 1 }, effect: [{ add: { credits: 3 } }] }),
    { when: 'turn-end', if: { fact: 'you.cargo', above: 0 }, ...raising('heat') },
  ];
  const counters = { heat: {}, credits: {}, cargo: { per: 'player', max: 2 } };
  const goals = { crystals: null, busted: { outcome: 'lost', if: { fact: 'heat', above: 20 } } };
  const more = { counters, abilities, goals, rules: { 'turn-limit': 14 } };
  expect(play({ outcome: 'won', if: { fact: 'credits', above: 17 } }, more).ended).toBeGreaterThan(7);
});

test('they keep up a counter that loses the game when it runs out', () => {
  const abilities = [
    { when: 'round-end', effect: [{ add: { heat: -3 } }] },
    { when: 'turn-end', if: { fact: 'you.at', is: 501 }, ...raising('heat') },
  ];
  const goals = { crystals: null, safe: { outcome: 'won', when: 'round-end', if: { fact: 'round', is: 6 } } };
  const more = { ...POST, counters: { heat: { start: 12 } }, abilities, goals, rules: { 'turn-limit': 12 } };
  expect(play({ outcome: 'lost', if: { fact: 'heat', below: 1 } }, more).ended).toBeLessThan(3);
});

test('they do not vie for a place among the winners of a goal that is still to be reached', () => {
  const goals = { crystals: { winners: { player: { within: 1, of: 'home' } } } };
  const { program, players } = scenarioOf({ goals });
  expect(goalsToChase(program, players)).toEqual([]);
});

test('they attack the pirates that would wound what they guard, though those threaten no base', () => {
  const guarded = (at) =>
    play(
      { outcome: 'lost', if: { fact: 'wounds', above: 1 } },
      {
        counters: { wounds: {} },
        given: { pirates: { [at]: 1 } },
        abilities: [
          { when: 'round-end', if: { count: { token: 'pirate', at }, above: 0 }, effect: [{ add: { wounds: 1 } }] },
        ],
      },
    ).ended;
  expect([guarded(305), guarded(314)]).toEqual([0, 0]);
});

test('a siege may be written on the token that suffers it', () => {
  const wound = {
    when: 'round-end',
    if: { count: { token: 'pirate', at: 'here' }, above: 0 },
    effect: [{ add: { wounds: 1 } }],
  };
  const { ended } = play(
    { outcome: 'lost', if: { fact: 'wounds', above: 1 } },
    {
      counters: { wounds: {} },
      tokens: { convoy: { supply: 1, abilities: [wound] } },
      given: { pirates: { 305: 1 }, 'convoy.at': 305 },
    },
  );
  expect(ended).toBe(0);
});

test('a token is hauled round the rings that the black hole takes next, and out of them', () => {
  const haul = (from, to = 501, content = {}) => {
    const table = openTable(scenarioOf({ players: 2, ...content }), undefined, 1);
    return table.scenario.vocabulary.haul(table, from, to);
  };
  const errand = { crystals: null, own: { outcome: 'won', if: { fact: 'you.at', is: 501 } } };
  expect(haul(310, 501, { goals: errand })).toBe(8);
  expect(haul(310, 501, { rules: { 'black-hole-cards': 0 } })).toBe(8);
  expect([haul(310), haul(309), haul(301), haul(501)]).toEqual([11, 10, 2, 0]);
  expect(haul(207)).toBeGreaterThan(haul(310));
  expect(haul(310, 0)).toBe(3);
});

test('expert bots mostly bring the whale of The Last Migration home', () => {
  const scenario = bundled('orrery:leviathan-wake/last-migration.scenario.yaml');
  const reasons = range(12).map((seed) => playOut(scenario, seed, 'expert').table.state.reason);
  expect(reasons.filter((reason) => reason === 'escorted').length).toBeGreaterThan(6);
  expect(reasons).not.toContain('swallowed');
});
