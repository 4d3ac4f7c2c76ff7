import { expect, test } from 'vitest';
import { clone } from '../../../../engine/core/data';
import { makeMove } from '../../../../engine/core/moves';
import { pendingDecision } from '../../../../engine/core/run';
import { perform } from '../../../../engine/core/script';
import { openTable, tableAt, viewFor } from '../../../../engine/core/table';
import { botFor } from '../../../../engine/lab/bots/bots';
import { botGames, checkBotsSeeOnlyTheirView, rateAgainstRandom, turnOf } from '../../../support/any-game';
import { planFor, reportFor } from '../../../support/lab';
import { BLACK_MARKET, position, smugglers } from './tables';

const RUNNER = { 'red.pods': 6, 'red.lightspeed': 6, 'red.brix-weapons': 6, 'red.run': 1 };

test('the bot beats random play', () => {
  expect(rateAgainstRandom(smugglers(), 5)).toBeGreaterThanOrEqual(0.9);
});

test.each([
  ['the standard game', { players: 4 }],
  ['prices ten times as high', { rules: { 'starting-credits': 5000, 'demand-buy': [750], 'demand-sell': [1700] } }],
  ['a tight limit on systems', { rules: { 'system-total-limit': 21 } }],
  ['a run of 8 in 3 turns', { rules: { 'run-size': 8, 'run-turns': 3 } }],
])('bots finish with a run in %s', (_, content) => {
  expect(botGames(smugglers(content), 4).map(({ reason }) => reason)).toEqual(Array(4).fill('koroth-run'));
});

test('with no run to make, bots trade for the most credits', () => {
  const [state] = botGames(smugglers({ rules: { 'round-limit': 30 }, goals: { 'koroth-run': null } }), 1);
  expect(state.ships[state.winners[0]].credits).toBeGreaterThan(3000);
  expect(Object.values(state.ships).map(({ deliveries }) => deliveries)).toEqual([0, 0]);
});

test('each bot moves as it would from its own view', () => {
  checkBotsSeeOnlyTheirView(smugglers({ players: 3, packs: [BLACK_MARKET] }), 1);
});

test('the order of the decks, the dice to come and a rival hand change neither a view nor a move', () => {
  const scenario = smugglers({
    packs: [BLACK_MARKET],
    decks: { favours: { hand: 'hand' } },
    cards: {
      loan: { deck: 'favours', effect: [{ 'gain-credits': 100 }] },
      gift: { deck: 'favours', effect: [{ draw: { deck: 'destiny' } }] },
    },
    given: { 'blue.hand': ['loan'], 'red.hand': ['gift'] },
  });
  const table = openTable(scenario, undefined, 5);
  const [bot, twin] = [0, 1].map(() => botFor(scenario, 'red', 'smuggler', 5));
  const rival = botFor(scenario, 'blue', 'smuggler', 5);
  while (table.state.turnNumber < 30) {
    const asked = pendingDecision(table);
    if (asked.players[0] === 'blue') {
      makeMove(table, rival.choose(table, asked));
      continue;
    }
    const other = tableAt(scenario, { ...clone(table.state), seed: 99, dice: [6, 6] });
    other.state.planetDeck.reverse();
    other.state.piles['decks.destiny'].reverse();
    other.state.piles['blue.hand'].fill('gift');
    expect(viewFor(other, 'red').state).toEqual(viewFor(table, 'red').state);
    const move = bot.choose(table, asked);
    expect(twin.choose(other, asked)).toEqual(move);
    makeMove(table, move);
  }
});

test('a ship that is fit and rich starts a run, and keeps back its bribes', () => {
  const table = position({ 'red.at': 'C-041', 'red.pods': 8, 'red.lightspeed': 7, 'red.credits': 5200 });
  expect(turnOf(table)).toEqual(['move: A-043', 'land', 'buy: brix-weapons', 'accept: 6']);
});

test('it does not set out in a ship that the rules have slowed too much', () => {
  const given = { 'red.at': 'B-043', 'red.pods': 8, 'red.lightspeed': 7, 'red.credits': 5200 };
  expect(turnOf(position(given, { rules: { 'movement-bonus': -2 } }))).not.toContain('buy: brix-weapons');
});

test('it clears out cheap cargo that holds up a run, though Customs may cost more than the sale brings', () => {
  const ship = { 'red.pods': 10, 'red.lightspeed': 10, 'red.food': 5, 'red.credits': 9000, 'red.bounty': 500 };
  const table = position({ ...ship, 'blue.bounty': 2000, 'red.lasers': 7, 'red.engines': 4, dice: [6] });
  expect(turnOf(table)).toContain('sell: food');
});

test('at Koroth it buys every die that it can, and picks one that passes', () => {
  const table = position({ ...RUNNER, 'red.at': 'K-041', 'red.credits': 2300, dice: [1, 5, 3] });
  expect(turnOf(table)).toEqual(['move: M-043', 'land', 'bribe: 2', 'choose: 5']);
});

test('it risks a slingshot only for a run that would be late', () => {
  const late = position({ ...RUNNER, 'red.lightspeed': 4, 'red.at': 'H-040', dice: [4, 6] });
  expect(turnOf(late)).toEqual(['move: I-040', 'slingshot', 'move: M-043', 'land']);
  const inTime = position({ ...RUNNER, 'red.lightspeed': 4, 'red.at': 'H-040', 'red.run': 2 });
  expect(turnOf(inTime)).not.toContain('slingshot');
});

test('it attacks a rival on a run, and takes the cargo', () => {
  const runner = { 'blue.pods': 6, 'blue.lightspeed': 7, 'blue.brix-weapons': 6, 'blue.run': 1, 'blue.at': 'H-041' };
  const table = position({ ...runner, dice: [6, 1, 6, 1, 6, 6] });
  expect(turnOf(table).slice(0, 5)).toEqual(['move: H-041', 'meet: blue', 'attack', 'choose: fight', 'choose: goods']);
});

test.each([
  [{ give: { credits: 400 }, take: { goods: ['food'] } }, 'choose: yes'],
  [{ give: { credits: 5 }, take: { equipment: ['turret'] } }, 'decline'],
])('it answers the trade %j with %s', (propose, answer) => {
  const table = position({ 'blue.food': 1, 'blue.equipment': ['turret'] });
  for (const step of [{ meet: 'blue' }, { propose }]) perform(table, step);
  expect(turnOf(table)[0]).toBe(answer);
});

const withGadget = (ability) => ({ cards: { gadget: { deck: 'destiny', tags: ['equipment'], abilities: [ability] } } });
const activated = (effect, more = {}) => withGadget({ when: 'activated', uses: 'once-a-turn', effect, ...more });
const GADGET = { 'red.equipment': ['gadget'] };

test.each([
  ['a profit', activated([{ 'gain-credits': 300 }], { cost: { credits: 100 } }), true],
  ['a loss', activated([{ 'gain-credits': 100 }], { cost: { credits: 300 } }), false],
  ['harm to its rivals', activated([{ damage: { amount: 2, who: 'each-other' } }]), true],
  ['a good way behind a bad one', activated([{ choose: [[{ damage: 1 }], [{ 'gain-credits': 50 }]] }]), true],
])('an ability that it has never seen is judged by what it does: %s', (_, content, used) => {
  expect(turnOf(position(GADGET, content)).includes('use: gadget')).toBe(used);
});

test('it stops using an ability that has no limit', () => {
  const moves = turnOf(position(GADGET, withGadget({ when: 'activated', effect: [{ 'gain-credits': 10 }] })));
  expect(moves.filter((move) => move === 'use: gadget')).toHaveLength(20);
});

test('it burns a Booster to bring a run in on time, and shows False Papers', () => {
  const given = { ...RUNNER, 'red.at': 'E-040', 'red.equipment': ['booster', 'false-papers'] };
  const table = position(given, { packs: [BLACK_MARKET] });
  expect(turnOf(table)).toEqual(['use: booster', 'move: M-043', 'land', 'use: false-papers']);
  expect(table.state.winners).toEqual(['red']);
});

test('it makes a detour to a landmark that helps it', () => {
  const table = position({ 'red.at': 'F-040', 'red.bounty': 500, 'red.credits': 900 }, { packs: [BLACK_MARKET] });
  expect(turnOf(table).slice(0, 2)).toEqual(['move: E-039', 'use: forgers-den']);
});

test("it counts a planet's abilities from afar", () => {
  const given = { 'red.ore': 3, 'red.credits': 0 };
  const paysMore = (id) => ({ planets: { [id]: { abilities: [{ modify: { rule: 'sale-bonus', by: 200 } }] } } });
  expect(turnOf(position(given, paysMore('dorn')))[0]).toBe('move: I-042');
  expect(turnOf(position(given, paysMore('cyra')))[0]).toBe('move: E-044');
});

test("the bot leaves a harmful ability alone, whatever is in a rival's hand", () => {
  const leak = { when: 'activated', uses: 'once-a-turn', effect: [{ 'lose-credits': 40 }] };
  const scenario = smugglers({
    players: 2,
    decks: { favours: { hand: 'hand' } },
    cards: {
      loan: { deck: 'favours', count: 2, effect: [{ 'gain-credits': 1 }] },
      leak: { deck: 'destiny', tags: ['equipment'], abilities: [leak] },
    },
    given: { turn: 'red', phase: 'move', 'red.equipment': ['leak'], 'blue.hand': ['loan', 'loan'] },
  });
  const table = openTable(scenario);
  expect(botFor(scenario, 'red', 'smuggler', 1).choose(table, pendingDecision(table)).name).toBe('move');
});

test('a report says so if nobody can make the run', () => {
  const board = 'game: smugglers\nboard: { planets: { M-043: null } }\nrules: { round-limit: 1 }\n';
  expect(reportFor(planFor(board, { games: 1 })).caveats[0]).toContain('Koroth has no sector');
});

const eachTurn = (step) => [{ when: 'turn-start', effect: [step] }];

function equipped(abilities) {
  const cards = { thing: { deck: 'destiny', count: 0, tags: ['equipment'], abilities } };
  return turnOf(position({ 'red.equipment': ['thing'], 'red.credits': 500 }, { cards }));
}

test.each([
  ['pays for a lasting income', { 'lose-credits': 300 }, { 'gain-credits': 300 }, true],
  ['refuses a loan that it would pay for ever', { 'gain-credits': 300 }, { 'lose-credits': 300 }, false],
])('it %s', (_, now, later, taken) => {
  const effect = [now, { grant: { abilities: eachTurn(later) } }];
  expect(equipped([{ when: 'activated', uses: 'once-a-game', effect }]).includes('use: thing')).toBe(taken);
});

test.each([
  [eachTurn({ 'lose-credits': 200 }), true],
  [[{ modify: { rule: 'pods-bonus', by: -2 } }], true],
  [eachTurn({ 'gain-credits': 200 }), false],
  [[...eachTurn({ 'lose-credits': 50 }), { when: 'deliver', effect: [{ 'gain-credits': 5000 }] }], false],
  [[], false],
])('Equipment with %j is discarded: %s', (abilities, discarded) => {
  expect(equipped(abilities).includes('discard: thing')).toBe(discarded);
});

test('it lands on a planet for what the planet gives', () => {
  const gift = (credits) => ({
    board: { planets: { 'G-041': 'eldorado' } },
    planets: {
      eldorado: { port: 'small', fixed: true, abilities: [{ when: 'land', effect: [{ 'gain-credits': credits }] }] },
    },
  });
  expect(turnOf(position({}, gift(3000))).slice(0, 2)).toEqual(['move: G-041', 'land']);
  expect(turnOf(position({}, gift(0)))).not.toContain('move: G-041');
});

test('bots trade in the good that a goal counts', () => {
  const scenario = smugglers({
    counters: { fame: { per: 'player' } },
    abilities: [{ when: 'sell', if: { fact: 'event.good', is: 'food' }, effect: [{ add: { 'you.fame': 1 } }] }],
    goals: { fame: { outcome: 'won', when: 'turn-end', if: { fact: 'you.fame', above: 1 }, winners: 'you' } },
  });
  expect(botGames(scenario, 8).filter(({ reason }) => reason === 'fame').length).toBeGreaterThan(4);
  checkBotsSeeOnlyTheirView(scenario, 1);
});

test('bots leave a landmark that pays, once they can afford to win', () => {
  const mint = { kind: 'landmark', abilities: [{ when: 'turn-end', effect: [{ 'gain-credits': 3000 }] }] };
  const scenario = smugglers({ tiles: { mint }, board: { tiles: { 'G-041': 'mint' } } });
  expect(botGames(scenario, 4).map(({ reason }) => reason)).toEqual(Array(4).fill('koroth-run'));
});

test('bots do not farm a verdict that pays, once they can afford to win', () => {
  const scenario = smugglers({
    verdicts: { reward: { passes: true, effect: [{ 'gain-credits': 1000 }] } },
    rules: { 'customs-table': Array(6).fill('reward') },
  });
  expect(botGames(scenario, 4).map(({ reason }) => reason)).toEqual(Array(4).fill('koroth-run'));
});
