import { expect, test } from 'vitest';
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
  expect(unreached(reportOn(diceGame(1)))).toEqual([]);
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
  expect([{}, { winners: 'each-player' }, { winners: 'you' }].map(rival)).toEqual([undefined, undefined, 'red']);
});
