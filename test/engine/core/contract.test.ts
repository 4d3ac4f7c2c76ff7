// A toy game with secret simultaneous bids shows that the core needs nothing from Space Borne.
import { expect, test } from 'vitest';
import { coreFacts } from '../../../engine/core/facts';
import { options, questionMoves } from '../../../engine/core/moves';
import { finish, schedule } from '../../../engine/core/run';
import { perform } from '../../../engine/core/script';
import { openTable, viewFor } from '../../../engine/core/table';

const players = ['red', 'blue', 'green'];
const auction = {
  id: 'auction',
  moves: questionMoves,
  facts: coreFacts,
  unbox: (_, state) => ({ ...state, stack: [{ kind: 'bids', bids: {} }] }),
  steps: {
    bids: {
      decision(_, { bids }) {
        const waiting = players.filter((player) => !bids[player]);
        return waiting.length > 0
          ? { id: 'bid', players: waiting, answers: ['1', '2', '3'], prompt: () => 'Bid.' }
          : undefined;
      },
      answer: (table, step, bid, player) => schedule(table, { ...step, bids: { ...step.bids, [player]: bid } }),
      run: (table, { bids }) =>
        finish(
          table,
          'won',
          'sold',
          players.filter((player) => bids[player] === '3'),
        ),
    },
  },
  conceal({ state }, player) {
    for (const { bids } of state.stack) for (const other of Object.keys(bids)) if (other !== player) bids[other] = '?';
  },
};
const open = () => openTable({ game: auction, players, seed: 9, given: [], names: { ids: new Map() } });

test('several players decide at once, in any order, each only once', () => {
  const table = open();
  expect(options(table)).toHaveLength(9);
  expect(() => perform(table, { choose: 3 })).toThrow(/Name one with `by`/);
  expect(perform(table, { choose: 3, by: 'green' })).toEqual({ choose: 3, by: 'green', question: 'bid' });
  expect(() => perform(table, { choose: 1, by: 'green' })).toThrow(/waiting for Red and Blue/);
  perform(table, { choose: 1, by: 'red' });
  perform(table, { choose: 2 });
  expect(table.state).toMatchObject({ outcome: 'won', winners: ['green'] });
});

test("a seat's view hides the other bids and the seed", () => {
  const [low, high] = [1, 3].map((bid) => {
    const table = open();
    perform(table, { choose: bid, by: 'green' });
    return table;
  });
  expect(viewFor(low, 'red').state).toEqual(viewFor(high, 'red').state);
  expect(viewFor(low, 'green').state).not.toEqual(viewFor(high, 'green').state);
  expect(viewFor(low, 'red').state.seed).toBe(0);
});

test('a saved answer is refused at another question', () => {
  expect(() => perform(open(), { choose: 1, by: 'red', question: 'discard' })).toThrow(/the question is `bid`/);
});
