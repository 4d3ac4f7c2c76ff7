import { expect, test } from 'vitest';
import { clone } from '../../../../engine/core/data';
import { makeMove } from '../../../../engine/core/moves';
import { pendingDecision } from '../../../../engine/core/run';
import { perform } from '../../../../engine/core/script';
import { openTable, tableAt, viewFor } from '../../../../engine/core/table';
import { triedWorth } from '../../../../engine/games/firefly/bots/judging';
import { Memory } from '../../../../engine/games/firefly/bots/memory';
import { atLeast, showdownOdds } from '../../../../engine/games/firefly/bots/odds';
import { botFor } from '../../../../engine/lab/bots/bots';
import { botGames, checkBotsSeeOnlyTheirView, rateAgainstRandom, turnOf } from '../../../support/any-game';
import { BLUE_SUN, firefly, KALIDASA, PACKS, PIRATES, position, STORIES } from './tables';

test.each(STORIES.flatMap((story) => [0, 4].map((packs) => [story, packs])))(
  'bots finish %s with %i packs',
  (story, packs) => {
    const states = botGames(firefly({ players: 4, story, packs: PACKS.slice(0, packs) }), 2);
    expect(states.map(({ reason }) => reason)).toEqual(['story-finished', 'story-finished']);
    expect(Math.max(...states.map(({ round }) => round))).toBeLessThan(30);
  },
);

test.each(STORIES)('the bot beats random play in %s', (story) => {
  expect(rateAgainstRandom(firefly({ story }), 5)).toBeGreaterThanOrEqual(0.8);
});

const allOf = (...all) => ({ victory: { all } });

test.each([
  ['friends', allOf(...['teague', 'arkin', 'olane'].map((has) => ({ fact: 'you.solid', has })))],
  ['money brought home', allOf({ fact: 'you.money', above: 5999 }, { at: 'pennywell' })],
  ['a hold full of parts', allOf({ fact: 'you.parts', above: 11 })],
  [
    'money banked by an ability',
    {
      victory: { fact: 'you.banked', above: 2 },
      abilities: [
        { when: 'activated', if: { at: 'verity' }, cost: { money: 2000 }, effect: [{ add: { 'you.banked': 1 } }] },
      ],
    },
  ],
  ['a fighting crew', allOf({ fact: 'you.fight', above: 7 })],
  ['a goal with needs', { goals: [{ site: 'verity', needs: { keywords: ['explosives'], solid: 'teague' } }] }],
  [
    'a goal that takes goods',
    { goals: [{ site: 'haven', cost: { parts: 6 } }], abilities: [{ modify: { rule: 'havens', to: true } }] },
  ],
])('it finishes a story that it has never seen: %s', (_, tale) => {
  const states = botGames(
    firefly({ story: 'tale', stories: { tale }, counters: { banked: { per: 'player' } }, rules: { 'turn-limit': 70 } }),
    2,
  );
  expect(states.map(({ reason }) => reason)).toEqual(['story-finished', 'story-finished']);
});

test('it takes on no load that would lose the game', () => {
  const goals = { caught: { outcome: 'lost', if: { fact: 'you.contraband', above: 0 } } };
  expect(botGames(firefly({ goals }), 6).map(({ reason }) => reason)).not.toContain('caught');
});

test('each bot moves as it would from its own view', () => {
  checkBotsSeeOnlyTheirView(firefly({ players: 3, packs: PACKS }), 1);
});

test('the order of the decks, the dice to come and a rival hand change neither a view nor a move', () => {
  const scenario = firefly({ packs: PACKS, given: { 'red.upgrades': ['chart-table'] } });
  const table = openTable(scenario, undefined, 5);
  const [bot, twin, rival] = ['red', 'red', 'blue'].map((player) => botFor(scenario, player, 'captain', 5));
  while (table.state.turnNumber < 12) {
    const asked = pendingDecision(table);
    if (asked.players[0] === 'blue') {
      makeMove(table, rival.choose(table, asked));
      continue;
    }
    const other = tableAt(scenario, { ...clone(table.state), seed: 99, dice: [6, 6] });
    for (const [name, cards] of Object.entries(other.state.piles)) if (name.startsWith('decks.')) cards.reverse();
    other.state.piles['blue.hand'].fill('seed-corn');
    expect(viewFor(other, 'red').state).toEqual(viewFor(table, 'red').state);
    const move = bot.choose(table, asked);
    expect(twin.choose(other, asked)).toEqual(move);
    makeMove(table, move);
  }
});

test('the odds count bonus rolls, and give a tie to the defender', () => {
  expect([1, 4, 6, 7, 8].map((least) => atLeast(least, 6) * 36)).toEqual([36, 18, 6, 6, 5]);
  // Two dice with bonus rolls tie 5 times in 35.
  expect(showdownOdds(0, 6)).toBeCloseTo(3 / 7, 2);
});

const job = (more) => ({ deck: 'teague', type: 'job', kinds: ['shipping'], pay: 2000, ...more });
const HAUL = job({ site: 'sorrel', 'drop-off': 'verity', load: { cargo: 2 } });
const LOADED = { 'red.active-jobs': ['haul'], 'red.loaded-jobs': ['haul'], 'red.cargo': 2 };
const CLEAR = { 'decks.alliance-nav': Array(5).fill('clear-lane'), 'decks.border-nav': Array(5).fill('open-black') };

test('it picks up a load, and flies round the Cutter', () => {
  const table = position({ ...CLEAR, 'red.hand': ['haul'], 'red.money': 0 }, { cards: { haul: HAUL } });
  expect(turnOf(table)).toEqual(['work: haul', 'burn: high-lane', 'burn: verity', 'stop', 'end-turn']);
});

test('with contraband in the hold it keeps clear of the Cruiser', () => {
  const haul = { ...HAUL, 'drop-off': 'low-lane' };
  const given = { ...CLEAR, ...LOADED, 'red.at': 'white-lane', 'red.money': 0, 'red.contraband': 5 };
  const firstStep = (cruiser) => turnOf(position({ ...given, cruiser }, { cards: { haul } }))[0];
  expect([firstStep('toll-gate'), firstStep('brine-dock')]).toEqual(['burn: brine-dock', 'burn: toll-gate']);
});

test('it hires for the needs of a job in hand', () => {
  const cards = {
    haul: { ...HAUL, pay: 4000, needs: { professions: ['drover'] } },
    drover: { deck: 'tallow', type: 'crew', price: 200, professions: ['drover'] },
    idler: { deck: 'tallow', type: 'crew', price: 200, professions: ['idler'] },
  };
  const given = {
    'red.at': 'tallow',
    'red.hand': ['haul'],
    'discards.tallow': ['idler', 'drover'],
    'decks.tallow': [],
  };
  expect(turnOf(position(given, { cards })).filter((move) => move.startsWith('take'))).toEqual(['take: drover']);
});

test.each([
  ['cato-venn', 'choose: talk'],
  ['ida-marsh', 'choose: shoot'],
])('it weighs options by their odds: %s', (leader, answer) => {
  const tested = (skill) => ({ test: { skill, results: [{ outcome: 'botched' }, { from: 5, outcome: 'proceed' }] } });
  const cards = {
    heist: job({ kinds: ['crime'], site: 'sorrel', misbehave: 1 }),
    guard: { deck: 'misbehave', options: { shoot: tested('fight'), talk: tested('negotiate') } },
  };
  const table = position({ 'red.crew': [leader], 'red.hand': ['heist'], 'decks.misbehave': ['guard'] }, { cards });
  perform(table, { work: 'heist' });
  expect(turnOf(table)[0]).toBe(answer);
});

test('it bribes for the last goal, but not with the money that the goal costs', () => {
  const table = position({ 'red.at': 'dry-fork', 'red.goals': 2, 'red.money': 4300 }, { story: 'three-dry-wells' });
  expect(turnOf(table).slice(0, 2)).toEqual(['work-goal', 'choose: 3']);
});

test('it pays a hand who would otherwise leave, and takes shore leave when many are disgruntled', () => {
  const crew = {
    'red.crew': ['cato-venn', 'sprocket', 'big-anders'],
    'red.disgruntled': ['cato-venn', 'sprocket', 'big-anders'],
  };
  const paid = position({ ...crew, ...LOADED, 'red.at': 'verity', 'red.money': 0 }, { cards: { haul: HAUL } });
  expect(turnOf(paid).slice(0, 2)).toEqual(['work: haul', 'pay-cuts']);
  expect(turnOf(position({ ...crew, 'red.at': 'tallow', 'red.money': 400 }))[0]).toBe('shore-leave');
});

test('it captures a fugitive, and turns a captive in', () => {
  const hunter = { 'red.crew': ['ida-marsh', 'marshal-quill'], 'red.money': 0 };
  const hunt = { ...hunter, 'red.at': 'tallow', bounties: ['dutch-bounty'], 'discards.tallow': ['dutch'] };
  expect(turnOf(position(hunt, { packs: [PIRATES] })).slice(0, 2)).toEqual([
    'capture: {bounty: dutch-bounty, fugitive: dutch}',
    'choose: fight',
  ]);
  const held = { ...hunter, 'red.at': 'highmark', 'red.bounties': ['dutch-bounty'] };
  expect(turnOf(position(held, { packs: [PIRATES] }))[0]).toBe('turn-in: dutch-bounty');
});

test('it raids a weak rival and leaves a strong one alone', () => {
  const cards = { plunder: job({ kinds: ['piracy'], loot: 3, lost: { effect: [{ kill: 1 }] } }) };
  const raider = { 'red.crew': ['bram-holt', 'nix'], 'red.hand': ['plunder'], 'blue.at': 'sorrel', bounties: [] };
  const against = (crew) => turnOf(position({ ...raider, 'blue.crew': crew }, { cards, packs: [PIRATES] })).join();
  expect(against(['cato-venn'])).toContain('raid: ');
  expect(against(['ida-marsh', 'dutch', 'big-anders', 'sergeant-bao'])).not.toContain('raid: ');
});

test('it takes on a challenge and an opportunity, and scans ahead', () => {
  const cards = {
    haul: { ...HAUL, opportunity: { site: 'sorrel', pay: 900 } },
    dare: { deck: 'static-jo', type: 'challenge', pay: 500 },
  };
  const first = (given) =>
    turnOf(
      position(
        { 'red.money': 0, 'red.haven': 'sorrel', 'blue.haven': 'verity', ...given },
        { cards, packs: [BLUE_SUN, KALIDASA] },
      ),
    );
  expect(first({ 'red.hand': ['haul', 'dare'] })[0]).toBe('work: {job: haul, challenge: dare}');
  expect(first(LOADED)[0]).toBe('opportunity: haul');
  const scanner = { 'red.at': 'high-lane', 'red.upgrades': ['long-ear'], 'reaver-alerts': ['verity'], dice: [6] };
  expect(first({ ...LOADED, ...scanner }).slice(0, 3)).toEqual(['scan: verity', 'mosey: verity', 'work: haul']);
});

test.each([
  [{ give: { money: 900 }, take: { goods: { parts: 1 } } }, 'choose: yes'],
  [{ give: { money: 50 }, take: { goods: { fuel: 6 } } }, 'decline'],
])('it answers the trade %j with %s', (offer, answer) => {
  const table = position({ 'blue.at': 'sorrel' });
  perform(table, { propose: { to: 'blue', ...offer } });
  expect(turnOf(table)[0]).toBe(answer);
});

const withGadget = (ability) => ({
  cards: { gadget: { deck: 'kiln', type: 'upgrade', price: 100, abilities: [ability] } },
});
const activated = (effect, more = {}) => withGadget({ when: 'activated', uses: 'once-a-turn', effect, ...more });
const GADGET = { 'red.upgrades': ['gadget'] };

test.each([
  ['a profit', activated([{ 'gain-money': 300 }], { cost: { money: 100 } }), true],
  ['a loss', activated([{ 'gain-money': 100 }], { cost: { money: 300 } }), false],
  ['harm to its rivals', activated([{ 'lose-money': { amount: 200, who: 'each-other' } }]), true],
  ['a good way behind a bad one', activated([{ choose: [[{ 'gain-warrant': 1 }], [{ 'gain-fuel': 1 }]] }]), true],
])('an ability that it has never seen is judged by what it does: %s', (_, content, used) => {
  expect(turnOf(position(GADGET, content)).includes('use: gadget')).toBe(used);
});

test('a card on sale that rolls a die is worth the mean of its faces', () => {
  const worthOf = (effect) => {
    const { scenario } = position({}, withGadget({ when: 'turn-start', effect }));
    return new Memory(scenario, (effect) => triedWorth(scenario, effect)).abilitiesOf(scenario.program.card('gadget'));
  };
  const onASix = (...then) => ['roll', { if: { fact: 'die', is: 6 }, then }];
  expect(worthOf([{ 'gain-money': 30 }])).toBe(30);
  expect(worthOf(onASix({ 'gain-money': 180 }))).toBeCloseTo(30);
  expect(worthOf(onASix({ 'lose-money': 180 }))).toBeCloseTo(-30);
});

test('it would sooner win than keep the card that wins', () => {
  expect(turnOf(position(GADGET, activated([{ 'gain-money': 900_000 }])))).toEqual(['use: gadget']);
});

test('with one pair of hands, it carries the gear that does more and not the dearer', () => {
  const gear = (price, more) => ({ deck: 'kiln', type: 'gear', price, ...more });
  const abilities = [{ when: 'turn-start', effect: [{ 'gain-money': 500 }] }];
  const cards = { trinket: gear(900), charm: gear(100, { abilities }) };
  const table = position({ 'red.gear': ['trinket', 'charm'] }, { cards });
  turnOf(table);
  expect(table.state.ships.red.crew.map(({ gear }) => gear)).toEqual(['charm']);
});

test('it stops using an ability that has no limit', () => {
  const moves = turnOf(position(GADGET, withGadget({ when: 'activated', effect: [{ 'gain-money': 10 }] })));
  expect(moves.filter((move) => move === 'use: gadget')).toHaveLength(20);
});

test('it flies to a sector whose ability pays', () => {
  const abilities = [{ when: 'activated', uses: 'once-a-game', effect: [{ 'gain-money': 3000 }] }];
  expect(turnOf(position({}, { sectors: { 'high-lane': { abilities } } })).slice(0, 2)).toEqual([
    'mosey: high-lane',
    'use: high-lane',
  ]);
});

test('it tries an option whose effect it cannot read', () => {
  const windfall = [{ 'gain-money': { amount: { fact: 'you.fuel', times: 100 } } }];
  const cards = {
    haul: HAUL,
    find: { deck: 'alliance-nav', options: { pass: {}, sift: { effect: windfall }, wave: {} } },
  };
  const table = position({ ...LOADED, 'decks.alliance-nav': ['find', 'clear-lane'] }, { cards });
  perform(table, { burn: 'high-lane' });
  expect(turnOf(table)[0]).toBe('choose: sift');
});

test.each([
  ['a roll', { roll: 6, times: 1500 }],
  ['a fact', { fact: 'you.fuel', times: 1000 }],
])('it works a job whose pay goes by %s', (_, amount) => {
  const job = {
    deck: 'teague',
    count: 0,
    type: 'job',
    kinds: ['shipping'],
    pay: 100,
    site: 'homestead',
    'drop-off': 'kiln',
    load: { cargo: 1 },
  };
  const turn = (effect) =>
    turnOf(position({ 'red.hand': ['prize'], 'red.at': 'homestead' }, { cards: { prize: { ...job, effect } } }));
  expect(turn([{ 'gain-money': { amount } }])).toContain('work: prize');
  expect(turn([])).not.toContain('work: prize');
});

test.each([
  ['make-work', undefined, 6],
  ['shore-leave', undefined, 6],
  ['complete', { fact: 'event.crime', is: true }, 15],
])('it plays a story that counts each %s', (when, condition, turns) => {
  const abilities = [{ when, if: condition, effect: [{ add: { 'you.favours': 1 } }] }];
  const scenario = firefly({
    story: 'own',
    counters: { favours: { per: 'player' } },
    stories: { own: { victory: { fact: 'you.favours', above: 1 }, abilities } },
  });
  const lengths = botGames(scenario, 6).map(({ turnNumber }) => turnNumber);
  expect(lengths.reduce((all, each) => all + each) / 6).toBeLessThan(turns);
  checkBotsSeeOnlyTheirView(scenario, 1);
});

test.each([
  ['upgrade', { 'red.upgrades': ['leak'] }, 'scrap: leak'],
  ['crew', { 'red.crew': ['ida-marsh', 'leak'] }, 'dismiss: leak'],
])('it gets rid of %s that costs it money each turn, and keeps any that earns', (type, given, move) => {
  const turn = (verb) => {
    const leak = {
      deck: 'kiln',
      count: 0,
      price: 100,
      type,
      abilities: [{ when: 'turn-end', effect: [{ [verb]: 400 }] }],
    };
    return turnOf(position({ 'red.at': 'kiln', ...given }, { cards: { leak } }));
  };
  expect(turn('lose-money')).toContain(move);
  expect(turn('gain-money')).not.toContain(move);
});

test.each([
  ['spent', { uses: 'once-a-game' }],
  ['past', { if: { fact: 'round', below: 3 } }],
])('it does not go on with make-work for a reward that is %s', (_, limit) => {
  const effect = [{ add: { 'you.favours': 1 } }];
  const abilities = [
    { when: 'make-work', ...limit, effect },
    { when: 'complete', effect },
  ];
  const scenario = firefly({
    story: 'own',
    counters: { favours: { per: 'player' } },
    stories: { own: { victory: { fact: 'you.favours', above: 3 }, abilities } },
  });
  expect(Math.max(...botGames(scenario, 3).map(({ turnNumber }) => turnNumber))).toBeLessThan(50);
});

test('it keeps an upgrade with an upkeep, whose use it cannot judge', () => {
  const abilities = [
    { when: 'turn-end', effect: [{ 'lose-money': 100 }] },
    { before: 'complete', effect: [{ add: { 'event.amount': { fact: 'event.amount' } } }] },
  ];
  const cards = { doubler: { deck: 'kiln', count: 0, price: 100, type: 'upgrade', abilities } };
  expect(turnOf(position({ 'red.upgrades': ['doubler'] }, { cards }))).not.toContain('scrap: doubler');
});

test('it flies elsewhere while a Cutter shuts the only way to its goal', () => {
  const content = {
    sectors: { far: { zone: 'border', at: [3, -1.2], adjacent: ['sorrel'] } },
    goals: { reach: { outcome: 'won', winners: 'you', if: { fact: 'you.at', is: 'far' } } },
  };
  const [beside] = firefly(content)
    .sectors.get('sorrel')
    .routes.filter((id) => id !== 'far');
  const moves = turnOf(position({ 'red.at': beside, cutters: ['sorrel'] }, content));
  expect(moves.filter((move) => /^(burn|mosey|deal|buy|work)/.test(move))).not.toEqual([]);
});
