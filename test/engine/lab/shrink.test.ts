import { expect, test } from 'vitest';
import { runPlaytests } from '../../../engine/content/playtests';
import { perform } from '../../../engine/core/script';
import { openTable } from '../../../engine/core/table';
import { GAMES } from '../../../engine/games';
import { saveGame } from '../../../engine/lab/replay';
import { smallest } from '../../../engine/lab/shrinking/minimise';
import { shrunk } from '../../../engine/lab/shrinking/shrink';
import { readVary } from '../../../engine/lab/vary';
import { filesOf, scenarioOf } from '../../support/files';
import { diceGame, PATH, planFor, reportFor } from '../../support/lab';

const BAD_ROLL = [{ set: { dice: [9] } }, 'roll'];
const LATE = { fact: 'turn-number', above: 5 };

function shrunkFrom(content, request = { games: 1 }) {
  const plan = planFor({ game: 'space-borne', players: 2, ...content }, request);
  const [broken] = reportFor(plan).broken;
  const playtest = shrunk(plan, broken.example);
  const { text } = saveGame(plan, playtest, '/a.playtest.yaml', { unreadable: 'missing' });
  const resultWith = (texts) =>
    runPlaytests(filesOf({ ...plan.request.sources, ...texts, '/a.playtest.yaml': text }), '/a.playtest.yaml')[0];
  const mended = (changes) => resultWith({ [PATH]: { game: 'space-borne', players: 2, ...content, ...changes } });
  return { broken, steps: playtest.steps, result: resultWith({}), mended };
}

test('only what is needed is kept', () => {
  expect(smallest([1, 2, 3, 4, 5, 6, 7, 8, 9], (items) => items.includes(2) && items.includes(7))).toEqual([2, 7]);
  expect(smallest([1, 2, 3], () => true)).toEqual([]);
});

test('a late error becomes a `set` and one move', () => {
  const { broken, steps, result } = shrunkFrom({ abilities: [{ when: 'turn-start', if: LATE, effect: BAD_ROLL }] });
  expect(broken).toMatchObject({ kind: 'error', example: { number: 1, outcome: 'broken', turns: 6 } });
  expect(steps).toHaveLength(2);
  expect(steps[0].set).toMatchObject({ 'turn-number': 5 });
  expect(result).toMatchObject({ ok: false, step: 1, message: expect.stringContaining(broken.message) });
});

test('an effect that never stops is a loop', () => {
  const abilities = [
    { when: 'turn-start', if: LATE, effect: [{ damage: 1 }] },
    { when: 'damage', if: LATE, effect: [{ add: { 'you.shields': 1 } }, { damage: 1 }] },
  ];
  const { broken, steps, result } = shrunkFrom({ abilities });
  expect([broken.kind, steps.length <= 3]).toEqual(['loop', true]);
  expect(result.message).toContain('does not stop');
});

test('a turn that goes round in circles throws nothing, but its playtest fails until it is mended', () => {
  const again = [{ add: { 'you.shields': 1 } }, { damage: 1 }];
  const abilities = [
    { when: 'turn-start', effect: [{ damage: 1 }] },
    { when: 'damage', effect: [{ choose: [again, [{ say: 'Again.' }, ...again]] }] },
  ];
  const { broken, steps, result, mended } = shrunkFrom({ abilities });
  expect([broken.kind, steps]).toEqual(['loop', ['decline-all']]);
  expect(result).toMatchObject({ ok: false, message: expect.stringContaining('keeps a turn from ending') });
  expect(mended({ abilities: [abilities[0], { ...abilities[1], uses: 'once-a-turn' }] }).ok).toBe(true);
  expect(mended({ abilities: [] }).ok).toBe(true);
});

test('a card that sets off questions without end is named, and played on the way to them', () => {
  const echo = (uses) => ({
    cards: {
      echo: {
        deck: 'bonus',
        lasts: 'turn-end',
        effect: [{ damage: 1 }],
        abilities: [
          {
            when: 'damage',
            uses,
            effect: [{ add: { 'you.shields': 1 } }, { choose: [[{ damage: 1 }], [{ say: 'Again.' }, { damage: 1 }]] }],
          },
        ],
      },
    },
  });
  const { broken, steps, result, mended } = shrunkFrom({ ...echo(), given: { 'red.bonus': ['echo'] } }, { games: 6 });
  expect(broken.message).toMatch(/^Echo keeps a turn from ending/);
  expect(steps.slice(-2)).toEqual([expect.objectContaining({ play: 'echo' }), 'decline-all']);
  expect([result.ok, mended(echo('once-a-turn')).ok]).toEqual([false, true]);
});

test('a set-up that fails on some seeds needs no steps', () => {
  const { abilities, counters, goals } = diceGame();
  const unlucky = { when: 'setup', if: { fact: 'luck', is: 6 }, effect: BAD_ROLL };
  const { steps, result } = shrunkFrom({ counters, goals, abilities: [...abilities, unlucky] }, { games: 20 });
  expect([steps, result.ok]).toEqual([[], false]);
});

test("a fault that only one of a sweep's values has is shrunk with that value", () => {
  const abilities = [{ when: 'turn-end', if: { fact: 'luck', is: 7 }, effect: BAD_ROLL }];
  const vary = readVary('counters.luck.start=1,7');
  const { broken, result } = shrunkFrom(diceGame(4, { abilities }), { games: 1, vary });
  expect([broken.example.point, result.ok]).toEqual([1, false]);
});

const drawAgain = (card) => [{ place: { card, in: `decks.${card}` } }, { draw: { deck: card } }];
/** A deck of one card, which is drawn at the start of each turn and offers these ways. */
function asking(ways) {
  const ids = Object.keys(ways);
  return {
    decks: Object.fromEntries(ids.map((id) => [id, {}])),
    cards: Object.fromEntries(ids.map((id) => [id, { deck: id, effect: [{ choose: ways[id] }] }])),
    abilities: [{ when: 'turn-start', effect: ids.map((deck) => ({ draw: { deck } })) }],
  };
}
const ENDLESS = [[{ say: 'Again.' }, ...drawAgain('echo')], drawAgain('echo')];
const MENDED = [[{ say: 'Enough.' }], [{ say: 'Stop.' }]];

test.each([...GAMES.keys()])('in %s, the playtest of questions without end passes once they end', (game) => {
  const { result, mended } = shrunkFrom({ game, players: undefined, ...asking({ echo: ENDLESS }) });
  expect([result.message, mended(asking({ echo: MENDED })).ok]).toEqual([
    expect.stringContaining('Echo keeps a turn'),
    true,
  ]);
});

test('a question that only goes on if asked to is not taken for the loop behind it', () => {
  const ask = [[{ say: 'More.' }, ...drawAgain('ask')], [{ repair: 1 }]];
  const { result, mended } = shrunkFrom(asking({ ask, echo: ENDLESS }));
  expect([result.message, mended(asking({ ask, echo: MENDED })).ok]).toEqual([
    expect.stringContaining('Echo keeps a turn'),
    true,
  ]);
});

test("all the answers of `decline-all` share one move's limit of effect steps", () => {
  const wordy = [...Array(20).fill({ say: 'Again.' }), ...drawAgain('echo')];
  const table = openTable(scenarioOf(asking({ echo: [wordy, wordy] })));
  expect(() => perform(table, 'decline-all')).toThrow('Echo does not stop');
});

const hurting = (...effect) => ({ abilities: [{ when: 'damage', effect }] });
const AGAIN = [{ add: { 'you.shields': 1 } }, { damage: 1 }];
const FIRST_BLOW = [{ when: 'turn-start', if: LATE, effect: [{ damage: 1 }] }];

test('the piece that goes round is named, and not those that only ask or watch each time', () => {
  const powers = { armour: hurting({ choose: MENDED }), feedback: hurting(...AGAIN), diary: hurting({ say: 'Ouch.' }) };
  expect(shrunkFrom({ abilities: FIRST_BLOW, powers }).broken.message).toMatch(/^Feedback keeps a turn from ending/);
});

test('two pieces that set each other off are named together', () => {
  const powers = { patch: hurting({ repair: 1 }), thorn: { abilities: [{ when: 'repair', effect: [{ damage: 1 }] }] } };
  expect(shrunkFrom({ abilities: FIRST_BLOW, powers }).broken.message).toMatch(/^Patch and Thorn do not stop/);
});

test('a shrunk deck keeps cards enough to play on once it is mended', () => {
  const content = (last) => ({
    decks: { finds: { empty: 'nothing' } },
    cards: { relic: { deck: 'finds', count: 4, effect: [{ say: 'Found.' }] } },
    abilities: [
      { when: 'turn-start', effect: [{ draw: { deck: 'finds' } }] },
      { when: 'deck-empty', if: { fact: 'event.deck', is: 'finds' }, effect: [...last, { draw: { deck: 'finds' } }] },
    ],
  });
  const { steps, result, mended } = shrunkFrom(content([]));
  expect(steps[0].set).toMatchObject({ 'decks.finds': [], 'discards.finds': ['relic', 'relic', 'relic'] });
  expect([result.ok, mended(content([{ shuffle: { deck: 'finds' } }])).ok]).toEqual([false, true]);
});
