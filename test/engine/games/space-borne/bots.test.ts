import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { clone, range } from '../../../../engine/core/data';
import { makeMove } from '../../../../engine/core/moves';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable, viewFor } from '../../../../engine/core/table';
import { GAMES } from '../../../../engine/games';
import { nextStep } from '../../../../engine/games/space-borne/bots/plan';
import { almanacFor } from '../../../../engine/games/space-borne/bots/study';
import { copyState } from '../../../../engine/games/space-borne/copy';
import { botFor } from '../../../../engine/lab/bots/bots';
import { playOut } from '../../../../engine/lab/bots/play-out';
import { bundled, scenarioOf } from '../../../support/files';

const named = (name) => bundled(`orrery:${name.includes('/') ? name : `space-borne/${name}`}.scenario.yaml`);
const STICKERS = [...named('standard').stickers.keys()];
const withStickers = (more) =>
  scenarioOf({
    players: ['red', 'blue', 'green'].map((color, seat) => ({
      color,
      stickers: STICKERS.filter((_, at) => at % 3 === seat),
    })),
    ...more,
  });

/** Each game's last table and steps. None may break. */
function games(scenario, count, skill = 'average') {
  return range(count).map((seed) => {
    const steps = [];
    const { table, fault } = playOut(scenario, seed, skill, { steps });
    expect(fault?.message).toBeUndefined();
    return { ...table.state, steps };
  });
}
const wins = (played) => played.filter(({ outcome }) => outcome === 'won').length;
const made = (played, name, arg) =>
  played.flatMap(({ steps }) => steps).filter((step) => step === name || (step[name] && (!arg || step[name] === arg)))
    .length;

/** Calls back at each decision of a game that bots play. */
function follow(scenario, seed, visit) {
  const table = openTable(scenario, undefined, seed);
  const bots = Object.fromEntries(
    scenario.players.map((player) => [player, botFor(scenario, player, 'average', seed)]),
  );
  for (
    let decision = pendingDecision(table);
    decision && table.state.turnNumber < 30;
    decision = pendingDecision(table)
  ) {
    const bot = bots[decision.players[0]];
    const move = bot.choose(table, decision);
    visit(table, decision, bot);
    makeMove(table, bot.make(table, move));
  }
}

describe('bots play the game', () => {
  test('they scout, share, fight, refuel and deliver', () => {
    const played = games(named('standard'), 10, 'expert');
    expect(wins(played)).toBeGreaterThan(5);
    for (const name of [
      'give',
      'attack',
      'patrol',
      'refuel',
      'repair',
      'reload',
      'find-crystal',
      'deliver',
      'play',
      'use',
    ]) {
      expect(made(played, name), name).toBeGreaterThan(10);
    }
  });

  test('in semi-coop they plant flags, and one becomes General', () => {
    const played = games(named('semi-coop'), 10, 'expert');
    expect(made(played, 'raise-flag')).toBeGreaterThan(10);
    expect(played.filter(({ general }) => general !== 'none').length).toBeGreaterThan(5);
  });

  test('they fly the family game, which random play never wins', () => {
    expect(wins(games(named('family'), 20))).toBeGreaterThan(12);
    expect(wins(games(named('family'), 20, 'random'))).toBe(0);
  });

  test.each([
    ['two players', () => scenarioOf({ players: 2 })],
    ['every sticker', () => withStickers({})],
    ['every sticker in Pro semi-coop', () => withStickers({ mode: 'pro', variant: 'semi-coop' })],
    ['every sticker in the family game', () => withStickers({ variant: 'family' })],
    ['a small galaxy', () => scenarioOf({ galaxy: { rings: 3, fill: 'open' } })],
    ['a large galaxy', () => scenarioOf({ galaxy: { rings: 7 } })],
    ['flicks that take almost no time', () => scenarioOf({ rules: { 'flick-seconds': 0.1, 'turn-limit': 20 } })],
    ['no fuel', () => scenarioOf({ rules: { fuel: 0, reserve: 0, 'turn-limit': 30 } })],
    ['a weak flick', () => scenarioOf({ rules: { 'top-speed': 500, 'turn-limit': 30 } })],
    ['a perfect hand', () => scenarioOf({ rules: { 'flick-spread': { average: { angle: 0, speed: 0 } } } })],
    [
      'an ability that is free for ever',
      () =>
        scenarioOf({
          rules: { 'turn-limit': 8 },
          powers: { surge: { abilities: [{ when: 'activated', effect: [{ 'gain-actions': 1 }] }] } },
        }),
    ],
    ['the puzzle', () => named('puzzle')],
    ['Leviathan Wake', () => named('leviathan-wake/last-migration')],
  ])('no game breaks with %s', (_, scenario) => {
    for (const { outcome } of games(scenario(), 6)) expect(outcome).not.toBe('playing');
  });

  const reloading = (effect) => [
    { when: 'turn-start', effect: [{ reload: 1 }] },
    { when: 'reload', effect },
  ];
  test.each([
    ['an action that pays for itself', [{ when: 'refuel', effect: [{ 'gain-actions': 1 }] }]],
    ['an offer that comes again', reloading([{ may: [{ 'gain-actions': 1 }, { reload: 1 }] }])],
    ['a choice whose first way asks again', reloading([{ choose: [[{ reload: 1 }], [{ say: 'Enough.' }]] }])],
  ])('they find their way out of %s', (_, abilities) => {
    const [{ outcome }] = games(scenarioOf({ players: 2, rules: { reserve: 0, 'turn-limit': 3 }, abilities }), 1);
    expect(outcome).toBe('abandoned');
  });

  test('a turn that is rewound many times does not wear a bot out', () => {
    const scenario = scenarioOf({ players: 2, given: { turn: 'red' } });
    const bot = botFor(scenario, 'red', 'average', 1);
    const firstMoves = range(100).map(() => {
      const table = openTable(scenario);
      const names = [];
      while (names.length < 4 && pendingDecision(table).players[0] === 'red') {
        names.push(makeMove(table, bot.make(table, bot.choose(table, pendingDecision(table)))).name);
      }
      return names[0];
    });
    expect(firstMoves).not.toContain('end-turn');
  });

  test('a failure while a bot studies the scenario breaks the game, and not the run', () => {
    const scenario = scenarioOf({ players: 2 });
    const unbox = () => {
      throw new TypeError('No box.');
    };
    const { fault } = playOut({ ...scenario, game: { ...scenario.game, unbox } }, 1, 'average');
    expect(fault).toEqual({ kind: 'error', message: 'Orrery failed: TypeError: No box.' });
  });

  test('a ship adrift gets round the black hole to a pump, or is replaced', () => {
    const given = {
      turn: 'red',
      stage: 4,
      'red.at': 413,
      'red.fuel': 0,
      'red.reserve': 0,
      'red.shields': 0,
      'red.bonus': [],
    };
    const rules = { 'turn-limit': 12, 'pirate-track': [0], 'refuel-at': ['home'], 'recon-limit': 0 };
    const scenario = scenarioOf({ players: 2, galaxy: { tiles: { 401: 'red-planet' } }, rules, given });
    for (const { ships } of games(scenario, 5)) expect(ships.red.fuel + ships.red.reserve).toBeGreaterThan(0);
  });

  test.each([
    { rules: { fuel: 10 } },
    { rules: { 'flick-seconds': 30 } },
    { abilities: [{ modify: { rule: 'fuel', to: 10 } }] },
  ])('a tank of two flicks does not ground them: %j', (more) => {
    const outcomes = games(scenarioOf({ players: 4, ...more }), 12).map(({ outcome }) => outcome);
    expect(outcomes).not.toContain('abandoned');
  });

  test('every move has its reason', () => {
    follow(named('pro'), 1, (table, _, bot) => expect(bot.why(table)).toMatch(/^[A-Z](?!.*(undefined|NaN)).+\.$/));
  });
});

describe('bots are fair', () => {
  test.each([
    ['coop', () => named('standard')],
    ['semi-coop with every sticker', () => withStickers({ variant: 'semi-coop' })],
    ['Leviathan Wake', () => named('leviathan-wake/last-migration')],
  ])("in %s, a bot makes the same move from its seat's view, and changes nothing by thinking", (_, load) => {
    const scenario = load();
    for (const seed of [1, 2]) {
      follow(scenario, seed, (table, decision) => {
        const [player] = decision.players;
        const before = JSON.stringify(table.state);
        const from = (seen) => botFor(scenario, player, 'average', seed).choose(seen, decision);
        expect(from(table)).toEqual(from(viewFor(table, player)));
        expect(JSON.stringify(table.state)).toBe(before);
      });
    }
  });

  test('a flick that could be taken back, which no view holds, does not keep a bot from its reserve', () => {
    const scenario = scenarioOf({
      players: [{ color: 'red', stickers: ['time-warp'] }, { color: 'blue' }],
      rules: { 'magic-crystals': 0 },
      given: { turn: 'red', 'red.at': 401, 'red.fuel': 5, 'red.reserve': 5, 'red.bonus': [] },
    });
    const table = openTable(scenario);
    makeMove(table, { name: 'flick', arg: { to: 701 } });
    const decision = pendingDecision(table);
    expect(decision.id).toBe('last-chance');
    const [seeing, viewing] = [table, viewFor(table, 'red')].map((seen) => {
      const bot = botFor(scenario, 'red', 'novice', 1);
      return [bot.choose(seen, decision).name, bot.why(seen)];
    });
    expect(seeing).toEqual(viewing);
    expect(seeing[0]).toBe('open-reserve');
  });

  test('a game does not depend on those played before it', () => {
    const stepsOf = (scenario, seed) => {
      const steps = [];
      playOut(scenario, seed, 'average', { steps });
      return steps;
    };
    const [forwards, backwards] = [withStickers({}), withStickers({})];
    const seeds = range(8);
    const first = seeds.map((seed) => stepsOf(forwards, seed));
    expect(
      seeds
        .toReversed()
        .map((seed) => stepsOf(backwards, seed))
        .toReversed(),
    ).toEqual(first);
  });

  test("a campaign's later games have their own stickers, whatever was worked out for the first", () => {
    const seated = (stickers) => ({ players: [{ color: 'red', stickers }, { color: 'blue' }], legacy: {} });
    const first = scenarioOf(seated([]));
    playOut(first, 1, 'average');
    const later = GAMES.get('space-borne').campaign.carry(first, seated(['double-hull']));
    expect(openTable(later).state.ships.red.shields).toBe(6);
    const [carried, fresh] = [later, scenarioOf(seated(['double-hull']))].map((each) => games(each, 2));
    expect(carried.map(({ steps }) => steps)).toEqual(fresh.map(({ steps }) => steps));
  });

  test('a copy of a position is whole', () => {
    follow(withStickers({}), 3, ({ state }) => expect(copyState(state)).toEqual(clone(state)));
  });
});

describe('bots meet new content', () => {
  const dealt = (effect, more = {}) =>
    games(
      scenarioOf({
        players: 2,
        rules: { 'turn-limit': 2 },
        cards: { novelty: { deck: 'bonus', effect } },
        given: { turn: 'red', 'red.bonus': ['novelty'], 'red.shields': 1, ...more },
      }),
      5,
    );

  function opensWith(effect, stocks, more = {}) {
    const given = { turn: 'red', 'red.pilot': 'ryder', 'red.bonus': ['novelty'], ...stocks };
    const scenario = scenarioOf({ players: 2, cards: { novelty: { deck: 'bonus', effect } }, given, ...more });
    const [table, bot] = [openTable(scenario), botFor(scenario, 'red', 'average', 1)];
    for (;;) {
      const move = bot.choose(table, pendingDecision(table));
      if (move.name !== 'use') return move.name === 'play';
      makeMove(table, move);
    }
  }

  test.each([
    ['repairs', [{ repair: 3 }], 5],
    [
      'clears pirates far away',
      [{ 'for-each': { token: 'pirate', as: 'there' }, do: [{ remove: { token: 'pirate', at: 'there' } }] }],
      5,
    ],
    ['does harm', [{ damage: 1 }], 0],
    ['grows the black hole', ['grow-black-hole'], 0],
  ])('a card that %s', (_, effect, plays) => {
    expect(made(dealt(effect), 'play', 'novelty')).toBe(plays);
  });

  test.each([
    ['a repair', [{ repair: 1 }], { 'red.shields': 5 }, { 'red.shields': 1 }],
    ['a reload', [{ reload: 1 }], { 'red.weapons': 5 }, { 'red.weapons': 0 }],
    ['fuel', [{ 'gain-fuel': 30 }], {}, { 'red.fuel': 5 }],
  ])('they keep %s until the ship is short of it', (_, effect, full, short) => {
    expect([full, short].map((stocks) => opensWith(effect, stocks))).toEqual([false, true]);
  });

  test('they weigh a stock that a card does not name, if other content brings it in', () => {
    const abilities = [{ when: 'reload', effect: [{ damage: 1 }] }];
    const plays = (shields) => opensWith([{ reload: 3 }], { 'red.weapons': 0, 'red.shields': shields }, { abilities });
    expect([0, 4].map(plays)).toEqual([false, true]);
  });

  test('they do not pay a price that would meet a losing goal', () => {
    const bare = { all: ['it.shields', 'it.weapons'].map((fact) => ({ fact, below: 1 })) };
    const more = {
      cards: { novelty: { deck: 'bonus', cost: { weapons: 1 }, effect: [{ 'gain-actions': 3 }] } },
      goals: { bare: { outcome: 'lost', if: { count: { player: 'any', where: bare }, above: 0 } } },
    };
    const plays = (shields) => opensWith([], { 'red.weapons': 1, 'red.shields': shields }, more);
    expect([0, 2].map(plays)).toEqual([false, true]);
  });

  test('pirates on deadly tiles do not keep them from those farther off', () => {
    const reef = { kind: 'hazard', count: 2, abilities: [{ when: 'rest-here', effect: [{ damage: 9 }] }] };
    const scenario = scenarioOf({
      players: 2,
      tiles: { reef },
      galaxy: { fill: 'open', tiles: { 301: 'reef', 302: 'reef', 401: 'red-planet', 420: 'red-moon' } },
      rules: { 'starting-pirates': 0, 'recon-limit': 0 },
      given: {
        turn: 'red',
        'red.pilot': 'ryder',
        'red.hand': [],
        'red.bonus': [],
        'pirates.301': 3,
        'pirates.302': 3,
        'pirates.420': 3,
      },
    });
    const { errand } = nextStep(openTable(scenario), almanacFor(scenario, 'red', 'average'), true, undefined);
    expect([errand?.to, errand?.purpose?.name]).toEqual([420, 'attack']);
  });

  test('they choose the better way', () => {
    const played = dealt([{ choose: [[{ damage: 1 }], [{ repair: 3 }], [{ reload: 1 }]] }]);
    expect(made(played, 'choose', 'repair')).toBe(5);
  });

  /** How many answers a bot tries on copies when the card that it has just played asks its question. */
  function triedAgain(effect, more) {
    const scenario = scenarioOf({
      ...more,
      players: 2,
      cards: { novelty: { deck: 'bonus', effect } },
      given: { turn: 'red', 'red.pilot': 'ryder', 'red.bonus': ['novelty'], 'red.shields': 1, 'red.hand': [] },
    });
    const [table, bot] = [openTable(scenario), botFor(scenario, 'red', 'average', 1)];
    while (pendingDecision(table).id === 'turn') makeMove(table, bot.choose(table, pendingDecision(table)));
    const answers = vi.spyOn(scenario.game.moves.choose, 'apply');
    const { arg } = bot.choose(table, pendingDecision(table));
    const tried = answers.mock.calls.length;
    answers.mockRestore();
    return [arg, tried];
  }

  test('the trial of a card also answers its first question, unless something has come to light before it', () => {
    const choose = { choose: [[{ damage: 1 }], [{ repair: 3 }]] };
    expect(triedAgain([choose])).toEqual(['repair', 0]);
    expect(triedAgain(['roll', choose])).toEqual(['repair', 2]);
    expect(triedAgain([choose], { abilities: [{ before: 'played', effect: ['roll'] }] })).toEqual(['repair', 2]);
  });

  test('a card of stocks, which is tried on a sample table, has its question tried on the real one', () => {
    expect(triedAgain([{ choose: [[{ reload: 1 }], [{ repair: 3 }]] }])).toEqual(['repair', 2]);
  });

  test('three wide questions in a row take hundreds of trials, and not tens of thousands', () => {
    const effect = [...['a', 'b', 'c'].map((as) => ({ pick: { tile: {}, as } })), { 'gain-actions': 1 }];
    const scenario = scenarioOf({
      players: 2,
      cards: { novelty: { deck: 'bonus', effect } },
      goals: { own: { outcome: 'won', if: { fact: 'red.at', is: 205 } } },
      given: { turn: 'red', 'red.bonus': ['novelty'] },
    });
    const [table, bot] = [openTable(scenario), botFor(scenario, 'red', 'average', 1)];
    makeMove(table, { name: 'play', arg: 'novelty' });
    const answers = vi.spyOn(scenario.game.moves.choose, 'apply');
    onTestFinished(() => answers.mockRestore());
    bot.choose(table, pendingDecision(table));
    expect(answers.mock.calls.length).toBeLessThan(2000);
  });

  test('they spend no action on fuel that the end of the turn brings for nothing', () => {
    const lastRefuels = (free) =>
      games(scenarioOf({ rules: { 'end-turn-refuel': free, 'turn-limit': 12 } }), 5)
        .flatMap(({ steps }) => steps)
        .filter((step, at, steps) => step === 'refuel' && steps[at + 1] === 'end-turn').length;
    expect(lastRefuels(true)).toBeLessThan(lastRefuels(false) / 5);
  });

  test('they do not chase a goal by an action that a hidden card forbids', () => {
    const scenario = scenarioOf({
      players: 2,
      counters: { ore: { max: 99 } },
      cards: { jammer: { deck: 'events', count: 0 } },
      abilities: [
        { when: 'reload', effect: [{ add: { ore: 1 } }] },
        { if: { fact: 'blue.hand', has: 'jammer' }, modify: { rule: 'reload-at', to: [] } },
      ],
      goals: { own: { outcome: 'won', if: { fact: 'ore', above: 3 } } },
      rules: { 'turn-limit': 1 },
      given: { turn: 'red', 'blue.hand': ['jammer'] },
    });
    expect(made(games(scenario, 1), 'reload')).toBe(0);
  });

  test('they keep off a new hazard, and seek out a tile that pays', () => {
    const visits = (effect) => {
      const tile = { kind: 'hazard', ring: [2, 3, 4], count: 9, abilities: [{ when: 'rest-here', effect }] };
      const scenario = scenarioOf({ tiles: { novelty: tile }, rules: { 'turn-limit': 12 } });
      let count = 0;
      const witness = { happened: () => undefined, used: (_, id) => (count += id === 'novelty') };
      for (const seed of range(20)) playOut(scenario, seed, 'expert', { witness });
      return count;
    };
    const neutral = visits([{ say: 'Nothing happens.' }]);
    expect(visits([{ damage: 3 }])).toBeLessThan(0.7 * neutral);
    expect(visits([{ 'gain-actions': 2 }, { repair: 1 }])).toBeGreaterThan(2 * neutral);
  });

  test('in the family game they leave a mission for a goal that wins', () => {
    const goals = { own: { outcome: 'won', if: { at: 'comet' } } };
    const played = games(scenarioOf({ variant: 'family', goals }), 10);
    expect(played.filter(({ reason, turnNumber }) => reason === 'own' && turnNumber < 3).length).toBeGreaterThan(8);
  });

  const ore = { counters: { ore: { max: 99 } } };
  const enough = { fact: 'ore', above: 3 };
  const mining = (when) => [{ when, effect: [{ add: { ore: 1 } }] }];
  test.each([
    ['a place', { if: { fact: 'red.at', is: 205 } }, {}],
    ['a kind of tile', { when: 'land', if: { at: 'green-moon' } }, {}],
    [
      'what a tile gives',
      { if: enough },
      { ...ore, tiles: { mine: { kind: 'moon', ring: 2, count: 2, abilities: mining('rest-here') } } },
    ],
    ['what an action gives', { if: enough }, { ...ore, abilities: mining('reload') }],
  ])('they work towards a goal about %s', (_, goal, more) => {
    const content = { players: 2, rules: { 'turn-limit': 8 }, goals: { own: { outcome: 'won', ...goal } }, ...more };
    expect(wins(games(scenarioOf(content), 10))).toBeGreaterThan(7);
  });
});

function playsChange(modify, { given, ...more } = {}) {
  const scenario = scenarioOf({
    players: 2,
    cards: { pact: { deck: 'bonus', effect: [{ modify }] } },
    given: { turn: 'red', 'red.pilot': 'ryder', 'red.hand': [], 'red.bonus': ['pact'], ...given },
    ...more,
  });
  const table = openTable(scenario);
  return botFor(scenario, 'red', 'average', 1).choose(table, pendingDecision(table)).arg === 'pact';
}

test.each([
  ['strike-damage', [0], [9]],
  ['refuel-at', ['planet', 'moon', 'satellite'], []],
  ['hit-zone', 'outer-ring', 'hole'],
  ['base-targets', ['near'], ['black-hole']],
  ['bonus-play-actions', [0, 1, 1], [0]],
  ['strike-damage', [0], [0, 1, 1], { 'strike-damage': [0, 1] }],
  ['pirate-track', [1, 9], [3, 0], { 'pirate-track': [2] }],
  ['pirates-per-base', 6, 2],
  ['reverse-angle', 180, 60, { 'reverse-angle': 120 }],
  ['purple-fails', false, true, undefined, { 'purple-fails': true }],
  ['handicap', 'none', 'thumb', undefined, { handicap: 'knuckle' }],
])('a bot plays a card that sets %s to %j, and not to %j', (rule, better, worse, rules, worseRules = rules) => {
  const plays = (to, printed) => playsChange({ rule, to }, { rules: printed });
  expect([plays(better, worseRules), plays(worse, rules)]).toEqual([true, false]);
});

test('a bot judges a new value against the one in force', () => {
  const under = (rule, to) => ({ abilities: [{ modify: { rule, to } }] });
  expect(playsChange({ rule: 'handicap', to: 'none' }, under('handicap', 'thumb'))).toBe(true);
  expect(playsChange({ rule: 'battle-damage', to: 2 }, under('battle-damage', 1))).toBe(false);
});

test('a change for good is not judged against one that ends with the turn', () => {
  const under = (to) => ({
    abilities: [{ when: 'turn-start', effect: [{ modify: { rule: 'recon-limit', to, until: 'turn-end' } }] }],
  });
  expect(playsChange({ rule: 'recon-limit', to: 1 }, under(0))).toBe(false);
  expect(playsChange({ rule: 'recon-limit', to: 3 }, under(4))).toBe(true);
});

test('a bot does not hasten the turn limit', () => {
  expect(playsChange({ rule: 'turn-limit', to: 2 })).toBe(false);
});

test('a change until the end of the game counts as one with no end', () => {
  expect(playsChange({ rule: 'shields', by: 1, until: 'game-end' })).toBe(true);
  expect(playsChange({ rule: 'shields', by: 1, until: 'turn-end' })).toBe(false);
});

test("more flags for the others are a gain in coop, and a rival's gain in semi-coop", () => {
  const plays = (variant, by) => playsChange({ rule: 'base-flags', by, who: 'each-other' }, { variant });
  expect([plays('coop', 1), plays('semi-coop', 1), plays('semi-coop', -1)]).toEqual([true, false, true]);
});
