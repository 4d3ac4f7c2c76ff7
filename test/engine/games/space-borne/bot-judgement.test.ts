// How bots value dice, counters, places and battles that they have never seen.

import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../../../engine/core/data';
import { setFact } from '../../../../engine/core/facts';
import { makeMove } from '../../../../engine/core/moves';
import { pendingDecision } from '../../../../engine/core/run';
import { openTable } from '../../../../engine/core/table';
import { flightFor } from '../../../../engine/games/space-borne/bots/ground';
import { nextStep } from '../../../../engine/games/space-borne/bots/plan';
import { almanacFor } from '../../../../engine/games/space-borne/bots/study';
import { indexOf } from '../../../../engine/games/space-borne/galaxy/hex';
import { botFor } from '../../../../engine/lab/bots/bots';
import { scenarioOf } from '../../../support/files';

function seated({ cards = {}, given, ...more }) {
  const bonus = Object.entries(cards).map(([id, card]) => [id, { deck: 'bonus', ...card }]);
  return scenarioOf({
    players: 2,
    rules: { 'starting-pirates': 0 },
    ...more,
    cards: Object.fromEntries(bonus),
    given: { turn: 'red', 'red.pilot': 'ryder', 'red.hand': [], 'red.bonus': Object.keys(cards), ...given },
  });
}

function firstMove(content, ...before) {
  const scenario = seated(content);
  const table = openTable(scenario);
  for (const move of before) makeMove(table, move);
  return botFor(scenario, 'red', 'average', 1).choose(table, pendingDecision(table));
}

const plays = (card, more) => firstMove({ ...more, cards: { novelty: card } }).arg === 'novelty';
const when = (condition, then, otherwise) => ({ if: condition, then, ...(otherwise && { else: otherwise }) });
const paying = (pay, then) => ({ pay, then });
const actions = (amount) => [{ 'gain-actions': amount }];

describe('a roll is worth the mean of its faces', () => {
  const on = (face, ...branches) => when({ fact: 'die', is: face }, ...branches);

  test.each([1, 2, 3, 4, 5, 6])('on a %i', (face) => {
    expect([6, 2].map((prize) => plays({ effect: ['roll', on(face, actions(prize))] }))).toEqual([true, false]);
    expect(plays({ effect: ['roll', on(face, [{ damage: 9 }], actions(2))] })).toBe(false);
  });

  test('of a twenty-sided die, and of two dice', () => {
    expect([20, 5].map((prize) => plays({ effect: [{ roll: 20 }, on(20, actions(prize))] }))).toEqual([true, false]);
    const twice = (prize) => [
      'roll',
      { roll: { as: 'other' } },
      on(6, [when({ fact: 'other', is: 6 }, actions(prize))]),
    ];
    expect([36, 12].map((prize) => plays({ effect: twice(prize) }))).toEqual([true, false]);
  });

  test.each([1, 6])('in an answer, which is given before the %i is known', (face) => {
    const effect = [{ choose: [['roll', on(face, actions(12))], actions(1)] }];
    expect(firstMove({ cards: { novelty: { effect } } }, { name: 'play', arg: 'novelty' }).arg).toBe('roll');
  });

  test('on a tile', () => {
    const abilities = (face) => [{ when: 'rest-here', effect: ['roll', on(face, [{ damage: 2 }])] }];
    const tiles = range(6).map((at) => [`reef-${at + 1}`, { kind: 'hazard', abilities: abilities(at + 1) }]);
    const scenario = seated({ tiles: Object.fromEntries(tiles) });
    const worths = tiles.map(([id]) => almanacFor(scenario, 'red', 'average').restWorth.get(scenario.tiles.get(id)));
    for (const worth of worths) expect(worth).toBeCloseTo(worths[0]);
    expect(worths[0]).toBeLessThan(-0.55);
  });
});

test('pirates and a base that the black hole would swallow are no reason to grow it', () => {
  const given = {
    stage: 2,
    'pirates.201': 3,
    'pirates.202': 3,
    'pirates.203': 3,
    bases: [204],
    'red.at': 401,
    'blue.at': 402,
  };
  expect(plays({ effect: ['grow-black-hole'] }, { given })).toBe(false);
});

describe.each([
  ['player', 'you.heat', 'red.heat'],
  ['game', 'heat', 'heat'],
])('a counter per %s that does harm', (per, fact, set) => {
  const hot = (heat) => ({
    counters: { heat: { per, max: 6 } },
    powers: { meltdown: { abilities: [{ when: 'turn-end', if: { fact, above: 2 }, effect: [{ damage: 3 }] }] } },
    given: { [set]: heat },
  });

  test('is not gathered', () => expect(plays({ effect: [{ add: { [fact]: 3 } }] }, hot(0))).toBe(false));

  test('is shed once it bites', () => {
    expect([1, 4].map((heat) => plays({ effect: [{ add: { [fact]: -3 } }] }, hot(heat)))).toEqual([false, true]);
  });
});

describe('a counter that a card spends', () => {
  const cards = {
    mine: { effect: [{ add: { 'you.ore': 2 } }] },
    forge: { cost: { ore: 2 }, effect: actions(3) },
  };
  const opening = (ore, held) =>
    firstMove({ counters: { ore: { per: 'player' } }, cards, given: { 'red.ore': ore, 'red.bonus': held } });

  test('is gathered by whoever holds that card', () => {
    expect(opening(0, ['mine', 'forge'])).toMatchObject({ name: 'play', arg: 'mine' });
    expect(opening(0, ['mine']).name).not.toBe('play');
  });

  test.each([2, 4, 9])('is spent, with %i in hand', (ore) => {
    expect(opening(ore, ['forge'])).toMatchObject({ name: 'play', arg: 'forge' });
  });
});

describe('the range and the words around a counter change nothing', () => {
  const mine = { effect: [{ add: { 'you.ore': 2 } }] };
  const forge = { cost: { ore: 2 }, effect: actions(3) };

  test.each([{}, { min: -10 }, { min: -5, max: 5 }, { max: 100 }])('ore is mined with %j', (limits) => {
    expect(firstMove({ counters: { ore: { per: 'player', ...limits } }, cards: { mine, forge } }).arg).toBe('mine');
  });

  const meltdown = (above, ...more) => [
    { when: 'turn-end', if: { fact: 'you.ore', above }, effect: [...more, { damage: 3 }] },
  ];
  const gathers = (amount, more) =>
    plays({ effect: [{ add: { 'you.ore': amount } }] }, { counters: { ore: { per: 'player' } }, ...more });

  test('harm is seen at a high threshold, and behind prose', () => {
    expect(gathers(9, {})).toBe(true);
    expect(gathers(9, { abilities: meltdown(11), given: { 'red.ore': 3 } })).toBe(false);
    expect(gathers(9, { abilities: meltdown(2, { say: 'Too hot to prevent. An event.' }) })).toBe(false);
  });

  test("a pilot's ability counts for whoever has that pilot", () => {
    const cards = { mine, forge };
    const pilots = { stoker: { abilities: meltdown(1) } };
    const opening = (pilot) =>
      firstMove({ counters: { ore: { per: 'player' } }, cards, pilots, given: { 'red.pilot': pilot } });
    expect(['ryder', 'stoker'].map((pilot) => opening(pilot).arg === 'mine')).toEqual([true, false]);
  });
});

test('dice and questions in turn take hundreds of endings, and not hundreds of thousands', () => {
  const dice = ['roll', { roll: { as: 'other' } }];
  const asking = (then) => ({
    choose: [
      [{ repair: 1 }, ...then],
      [{ reload: 1 }, ...then],
    ],
  });
  const scenario = seated({ cards: { novelty: { effect: [...dice, asking([...dice, asking(dice)])] } } });
  const [table, bot] = [openTable(scenario), botFor(scenario, 'red', 'average', 1)];
  const answers = vi.spyOn(scenario.game.moves.choose, 'apply');
  onTestFinished(() => answers.mockRestore());
  bot.choose(table, pendingDecision(table));
  expect(answers.mock.calls.length).toBeGreaterThan(36);
  expect(answers.mock.calls.length).toBeLessThan(2000);
});

describe('a place is sought by a ship that it would help', () => {
  const PORT = 304;
  const counters = { ore: { per: 'player', max: 4 } };

  /** The facts are set after set-up, so that the sample table does not have them. */
  function seeks(content, facts) {
    const rules = { 'starting-pirates': 0, 'recon-limit': 0 };
    const scenario = seated({ counters, rules, ...content, given: { 'red.at': 302, 'red.fuel': 60 } });
    const table = openTable(scenario);
    for (const [fact, value] of Object.entries(facts)) setFact(table, fact, value);
    return nextStep(table, almanacFor(scenario, 'red', 'average'), false).errand?.to === PORT;
  }
  const tile = (ability, more) => ({
    tiles: { port: { kind: 'satellite', abilities: [ability] } },
    galaxy: { tiles: { [PORT]: 'port' } },
    ...more,
  });

  test.each(['rest-here', 'rest', 'land'])('a dock that repairs on %s', (when) => {
    const dock = tile({ when, effect: [{ repair: 4 }] }, { rules: { 'starting-pirates': 0, 'repair-at': [] } });
    expect([0, 4].map((shields) => seeks(dock, { 'red.shields': shields }))).toEqual([true, false]);
  });

  describe('a token that only restocks', () => {
    const kit = (more) => ({
      tokens: { kit: { abilities: [{ when: 'rest-here', effect: [{ repair: 4 }, { remove: { token: 'kit' } }] }] } },
      tiles: { port: { kind: 'satellite' } },
      galaxy: { tiles: { [PORT]: 'port' } },
      rules: { 'starting-pirates': 0, 'repair-at': [] },
      ...more,
    });
    const seeksKit = (content, shields) => seeks(content, { 'tokens.kit': [PORT], 'red.shields': shields });

    test('by the stocks that the ship lacks', () => {
      expect([0, 4].map((shields) => seeksKit(kit(), shields))).toEqual([true, false]);
    });

    test('with one trial for each state of those', () => {
      const scenario = seated({ ...kit(), given: { 'tokens.kit': [PORT] } });
      const [table, almanac] = [openTable(scenario), almanacFor(scenario, 'red', 'average')];
      const repairs = vi.spyOn(scenario.vocabulary.moments.repair, 'apply');
      onTestFinished(() => repairs.mockRestore());
      for (const shields of [0, 1, 0, 1]) {
        setFact(table, 'red.shields', shields);
        nextStep(table, almanac, false);
      }
      expect(repairs).toHaveBeenCalledTimes(2);
    });

    const gift = { when: 'rest-here', effect: [{ repair: 4 }] };
    test.each([
      ['a price', { ...gift, effect: [paying({ flags: 1 }, gift.effect)] }, {}, { 'red.flags': 1 }, { 'red.flags': 0 }],
      ['a cost', { ...gift, cost: { flags: 1 } }, {}, { 'red.flags': 1 }, { 'red.flags': 0 }],
      ['a condition', { ...gift, if: { fact: 'you.flags', below: 1 } }, {}, { 'red.flags': 0 }, { 'red.flags': 1 }],
      [
        'an amount to work out',
        { ...gift, effect: [{ repair: { amount: { fact: 'you.flags' } } }] },
        {},
        { 'red.flags': 4 },
        { 'red.flags': 0 },
      ],
      [
        'an interrupt',
        gift,
        { abilities: [{ before: 'rest-here', if: { fact: 'you.ore', above: 0 }, effect: ['cancel'] }] },
        {},
        { 'red.ore': 1 },
      ],
    ])('but one with %s by the ship as it is', (_, ability, more, ...ships) => {
      const content = kit({ tokens: { kit: { abilities: [ability] } }, ...more });
      const seen = ships.map((facts) => seeks(content, { 'tokens.kit': [PORT], 'red.shields': 0, ...facts }));
      expect(seen).toEqual([true, false]);
    });

    test('unless what the ship holds would spoil it', () => {
      const curse = { abilities: [{ before: 'repair', if: { fact: 'you.ore', above: 0 }, effect: ['cancel'] }] };
      const cursed = (ore) =>
        seeks(kit({ powers: { curse } }), { 'tokens.kit': [PORT], 'red.shields': 0, 'red.ore': ore });
      expect([0, 1].map(cursed)).toEqual([true, false]);
    });
  });

  test('a mine, until the hold is full', () => {
    const powers = { forge: { abilities: [{ when: 'activated', cost: { ore: 2 }, effect: actions(6) }] } };
    const mine = tile({ when: 'rest-here', effect: [{ add: { 'you.ore': 4 } }] }, { powers });
    expect([0, 4].map((ore) => seeks(mine, { 'red.ore': ore }))).toEqual([true, false]);
  });

  test.each([
    ['on arrival', { when: 'rest-here', effect: [paying({ ore: 3 }, actions(9))] }],
    ['as an ability', { when: 'activated', cost: { ore: 3 }, effect: actions(9) }],
  ])('a shop that sells %s, by one that can pay', (_, ability) => {
    expect([3, 2].map((ore) => seeks(tile(ability), { 'red.ore': ore }))).toEqual([true, false]);
  });

  test('whose prize is its last answer, after a die', () => {
    const effect = ['roll', { choose: [[{ say: 'Nothing.' }], [{ 'gain-fuel': 1 }], actions(9)] }];
    expect(seeks(tile({ when: 'rest-here', effect }), {})).toBe(true);
  });

  test('though the black hole has swallowed another copy', () => {
    const ports = tile({ when: 'land', effect: actions(9) }, { galaxy: { tiles: { 101: 'port', [PORT]: 'port' } } });
    ports.tiles.port.count = 2;
    expect(seeks({ ...ports, rules: { 'starting-pirates': 0, 'starting-stage': 2 } }, {})).toBe(true);
  });

  test('a token that does a little harm is not', () => {
    const tokens = { thorn: { supply: 1, abilities: [{ when: 'rest-here', effect: [{ damage: 1 }] }] } };
    const scenario = seated({ tokens });
    const { restWorth } = almanacFor(scenario, 'red', 'average');
    expect(restWorth.get(scenario.program.tokens.get('thorn'))).toBeLessThan(0);
  });
});

describe('a trap is kept clear of', () => {
  const TRAP = 304;
  const boom = [{ damage: 3 }];

  /** What a flight makes of resting there. The facts are set after set-up, so that the sample table does not have them. */
  function ground(kind, ability, facts = {}) {
    const piece = { abilities: [{ when: 'rest-here', ...ability }] };
    const scenario = seated({
      counters: { alarm: {} },
      [kind]: { trap: kind === 'tiles' ? { kind: 'satellite', ...piece } : piece },
      galaxy: { fill: 'open', tiles: kind === 'tiles' ? { [TRAP]: 'trap' } : {} },
      given: kind === 'tokens' ? { 'tokens.trap': [TRAP] } : {},
    });
    const [table, almanac] = [openTable(scenario), almanacFor(scenario, 'red', 'average')];
    for (const [fact, value] of Object.entries(facts)) setFact(table, fact, value);
    return flightFor(table, almanac, nextStep(table, almanac, true).errand).ground[indexOf(TRAP)];
  }

  test.each(['tokens', 'tiles'])('among %s, whichever moment it names', (kind) => {
    const [here, rest, dud] = [{ effect: boom }, { when: 'rest', effect: boom }, { effect: [{ say: 'Click.' }] }].map(
      (ability) => ground(kind, ability),
    );
    expect(here).toBeLessThan(dud - 1);
    expect(rest).toBeCloseTo(here);
  });

  test.each(['tokens', 'tiles'])('among %s, while its condition holds', (kind) => {
    const [off, on] = [0, 1].map((alarm) => ground(kind, { if: { fact: 'alarm', above: 0 }, effect: boom }, { alarm }));
    expect(on).toBeLessThan(off - 1);
  });

  test.each(['tokens', 'tiles'])('among %s, though it also warps', (kind) => {
    const ability = { if: { fact: 'alarm', above: 0 }, effect: [...boom, { warp: { to: 301 } }] };
    const [off, on] = [0, 1].map((alarm) => ground(kind, ability, { alarm }));
    expect(on).toBeLessThan(off - 1);
  });

  test('but not a dud that is used up', () => {
    const [used, kept] = [{ remove: { token: 'trap' } }, { say: 'Click.' }].map((step) =>
      ground('tokens', { effect: [step] }),
    );
    expect(used).toBeCloseTo(kept);
  });
});

test.each([
  [1, 'to wait where the others can bring it cards'],
  [2, 'to attack the pirates'],
])('with %i actions, its reason for a flight is something that it can do there', (left, reason) => {
  const galaxy = { tiles: { 401: 'red-planet' } };
  const scenario = seated({ players: 4, galaxy, given: { 'red.at': 403, 'red.recons': 2, 'pirates.401': 2 } });
  const [table, bot] = [openTable(scenario), botFor(scenario, 'red', 'average', 1)];
  setFact(table, 'red.actions', left);
  expect(bot.choose(table, pendingDecision(table)).name).toBe('flick');
  expect(bot.why(table)).toContain(`Red Planet (401), ${reason}`);
});

describe('a battle is worth what winning it brings', () => {
  const duel = (target) => ({ battle: { enemy: 'raider', target } });
  const bounty = (effect) => ({ powers: { bounty: { abilities: [{ when: 'mission-won', effect }] } } });

  test('if that outweighs the risk', () => {
    const card = { effect: [duel('near')] };
    expect([actions(6), actions(0), [{ damage: 2 }]].map((prize) => plays(card, bounty(prize)))).toEqual([
      true,
      false,
      false,
    ]);
    const given = { 'red.fuel': 0, 'red.reserve': 0, 'blue.fuel': 0, 'blue.reserve': 0 };
    expect(plays(card, { ...bounty(actions(6)), given })).toBe(false);
  });

  test('as a prize that the card waits to pay', () => {
    const prize = (effect) => ({
      effect: [duel('near')],
      lasts: ['mission-won', 'turn-end'],
      abilities: [{ when: 'mission-won', effect }],
    });
    expect([actions(3), actions(0)].map((effect) => plays(prize(effect)))).toEqual([true, false]);
  });

  test('with the rest of the card', () => expect(plays({ effect: [duel('near'), ...actions(6)] })).toBe(true));

  test('and battles without end are not followed for ever', () => {
    expect(plays({ effect: [duel('near')] }, bounty([duel('near')]))).toBe(false);
  });
});
