import { expect, test } from 'vitest';
import { sum } from '../../../engine/core/data';
import { playBatch } from '../../../engine/lab/counting/batch';
import { diceGame, planFor, reportFor } from '../../support/lab';

const reportOn = (content, request) => reportFor(planFor(content, request));
const unreached = ({ flags }) => flags.filter(({ kind }) => kind === 'never-reached');

test('a winning goal of your own that ends no game is flagged, at its line', () => {
  expect(unreached(reportOn(diceGame(7)))).toEqual([
    {
      kind: 'never-reached',
      piece: {
        kind: 'goal',
        id: 'lucky',
        name: 'Lucky',
        source: expect.objectContaining({ file: '/a.scenario.yaml' }),
      },
      text: expect.stringContaining('Lucky ended none of 40 games.'),
    },
  ]);
});

test('one that is reached, one that loses, a bundled one and a short run have no flag', () => {
  expect(unreached(reportOn(diceGame(1, { goals: { crystals: { text: 'Hooray.' } } })))).toEqual([]);
  expect(unreached(reportOn(diceGame(7), { games: 10 }))).toEqual([]);
});

test('the report says how far bots steer by goals, where there are any of your own', () => {
  const says = (content, bot) => reportOn(content, { games: 1, bot }).caveats.some((each) => /your goals/.test(each));
  expect([says(diceGame(), 'average'), says(diceGame(), 'random'), says({ game: 'space-borne' }, 'average')]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a goal that one player wins makes rivals of the players', () => {
  const lucky = { outcome: 'won', if: { fact: 'turn-number', above: 1 } };
  const rival = (more) => reportOn(diceGame(4, { goals: { lucky: { ...lucky, ...more } } }), { games: 2 }).rival;
  for (const winners of [undefined, 'each-player', { player: 'any' }]) expect(rival({ winners })).toBeUndefined();
  for (const outcome of ['won', 'lost']) expect(rival({ outcome, winners: 'you' })).toBe('red');
});

test("among such rivals a piece goes with its holder's wins", () => {
  const plan = planFor(diceGame(1, { goals: { lucky: { ...diceGame(1).goals.lucky, winners: 'blue' } } }), {
    games: 4,
  });
  const { pieces } = playBatch(plan, 0, 4).versions.main;
  const held = Object.entries(pieces).flatMap(([key, { byCompany }]) =>
    /^pilot/.test(key) ? Object.values(byCompany) : [],
  );
  expect([sum(held.map(({ games }) => games)), sum(held.map(({ won }) => won))]).toEqual([8, 4]);
});

test.each(['space-borne', 'firefly', 'smugglers', 'sector-survey'])(
  'in %s, the report tells of a goal that is met before anyone moves',
  (game) => {
    const says = (bound) =>
      reportOn(
        { game, goals: { late: { outcome: 'drawn', if: { fact: 'round', ...bound } } } },
        { games: 1 },
      ).caveats.some((each) => each.includes('`late` ends the game before anyone has moved'));
    expect([says({ below: 2 }), says({ above: 1 })]).toEqual([true, false]);
  },
);

test('an ending that is no goal has words of its own', () => {
  const { endings } = reportOn({ game: 'firefly' }, { games: 1, bot: 'captain' });
  expect(endings.map(({ text }) => text)).toEqual(['A captain finished the story.']);
});

test('it does not say so of a puzzle in one turn, or of an ending that the bots avoid', () => {
  const says = (content) =>
    reportOn({ game: 'space-borne', ...content }, { games: 2, bot: 'average' })
      .caveats.join()
      .includes('before anyone');
  expect(says({ goals: { late: { outcome: 'lost', when: 'turn-end' } } })).toBe(false);
  const ransom = { when: 'setup', effect: [{ pay: { shields: 1 }, else: [{ add: { ransom: 1 } }] }] };
  const goals = { refused: { outcome: 'lost', if: { fact: 'ransom', above: 0 } } };
  expect(says({ counters: { ransom: {} }, abilities: [ransom], goals })).toBe(false);
});
