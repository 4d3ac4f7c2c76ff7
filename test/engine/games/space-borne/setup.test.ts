// What is dealt at random, over many seeds.

import { expect, test } from 'vitest';
import { allFacts } from '../../../../engine/core/facts';
import { perform } from '../../../../engine/core/script';
import { openTable, viewFor } from '../../../../engine/core/table';
import { distance, ringOf } from '../../../../engine/games/space-borne/galaxy/hex';
import { scenarioOf } from '../../../support/files';

const SEEDS = Array.from({ length: 400 }, (_, seed) => seed);
const deals = (content) => {
  const scenario = scenarioOf(content);
  return SEEDS.map((seed) => openTable(scenario, undefined, seed).state);
};
const placesOf = ({ tiles }, id) =>
  Object.keys(tiles)
    .map(Number)
    .filter((place) => tiles[place] === id);

test('SB-MAP-3, SB-MAP-4, SB-MAP-5: each tile goes anywhere in its ring, and each planet touches its moon', () => {
  const states = deals({});
  for (const state of states) {
    expect(Object.keys(state.tiles)).toHaveLength(26);
    expect(
      ['comet', 'mother-ship', 'red-planet', 'red-moon', 'red-satellite', 'secret-satellite', 'space-warp'].map((id) =>
        placesOf(state, id).map(ringOf),
      ),
    ).toEqual([[3], [2], [4], [4], [3], [5], [2, 4]]);
    for (const colour of ['red', 'blue', 'green', 'yellow']) {
      expect(distance(placesOf(state, `${colour}-planet`)[0], placesOf(state, `${colour}-moon`)[0])).toBe(1);
    }
  }
  expect(
    ['comet', 'red-planet', 'secret-satellite'].map(
      (id) => new Set(states.flatMap((state) => placesOf(state, id))).size,
    ),
  ).toEqual([18, 24, 30]);
});

test('a new hazard takes a free place, and moves no other tile', () => {
  const [before, after] = [deals({}), deals({ tiles: { reef: { kind: 'hazard', ring: 3 } } })];
  const moved = SEEDS.flatMap((seed) =>
    Object.entries(before[seed].tiles).filter(([place, id]) => after[seed].tiles[place] !== id),
  );
  expect(moved).toEqual([]);
});

test.each([
  ['rookie', [0, 1, 1, 1, 1], 2],
  ['intermediate', [1, 1, 1, 1, 1], 1],
  ['pro', [1, 1, 1, 1, 2], 0],
])(
  'SB-SETUP-3, SB-SETUP-4, SB-RULING-1: in %s the five piles hold %j Black Holes, and the events lie in different piles',
  (mode, holes, events) => {
    const colours = ['red', 'blue', 'green', 'yellow'];
    const [eventPiles, holeDepths] = [new Set(), new Set()];
    for (const { piles } of deals({ mode })) {
      const deck = piles['decks.coordinates'];
      // With four players each pile has 8 coordinate cards. Some choice of piles for the events must explain the deck.
      const choices = [...Array(32).keys()]
        .map((bits) => holes.map((_, pile) => (bits >> pile) & 1))
        .filter((each) => each.filter(Boolean).length === events);
      const explains = (eventsIn) => {
        const rest = [...deck];
        return holes.every((count, pile) => {
          const cards = rest.splice(0, 8 + count + eventsIn[pile]);
          return (
            cards.filter((card) => colours.includes(card)).length === 8 &&
            cards.filter((card) => card === 'black-hole').length === count
          );
        });
      };
      expect(deck).toHaveLength(40 + holes.reduce((a, b) => a + b) + events);
      expect(choices.some(explains)).toBe(true);
      eventPiles.add(choices.find(explains).join());
      holeDepths.add(deck.lastIndexOf('black-hole'));
    }
    expect(eventPiles.size).toBe({ 2: 10, 1: 5, 0: 1 }[events]);
    expect(holeDepths.size).toBeGreaterThanOrEqual(9);
  },
);

test('SB-SETUP-7, SB-SETUP-8: pilots are dealt at random; Jack starts, or else anyone', () => {
  const dealt = deals({});
  for (const { ships, turn } of dealt) {
    expect([ships[turn].pilot, new Set(Object.values(ships).map(({ pilot }) => pilot)).size]).toEqual(['jack', 4]);
  }
  expect(new Set(dealt.map(({ ships }) => ships.red.pilot)).size).toBe(4);
  expect(new Set(deals({ pilots: { jack: null } }).map(({ turn }) => turn)).size).toBe(4);
});

test("SB-SETUP-8: a seat sees its own hand, its runner's other hand and a shared one, and nothing else", () => {
  const players = [
    { color: 'red', name: 'A' },
    { color: 'blue', name: 'B' },
    { color: 'green', name: 'A' },
    { color: 'yellow', shared: true },
  ];
  const table = openTable(scenarioOf({ players }));
  const view = viewFor(table, 'red').state;
  expect(
    Object.keys(view.piles)
      .filter((name) => view.piles[name].includes('?'))
      .sort(),
  ).toEqual(['blue.bonus', 'blue.hand', 'decks.bonus', 'decks.coordinates', 'decks.events', 'decks.pirates']);
  perform(table, {
    set: {
      'blue.hand': ['wild-coordinates', 'rendezvous'],
      'decks.pirates': table.state.piles['decks.pirates'].toReversed(),
    },
  });
  expect(viewFor(table, 'red').state).toEqual(view);
});

test('a view can be asked anything while another player chooses cards, and shows none of them', () => {
  const table = openTable(
    scenarioOf({
      players: 2,
      given: {
        turn: 'red',
        'red.hand': ['red', 'blue', 'green'],
        'red.bonus': [],
        'red.shields': 0,
        pirates: { 'red-planet': 1 },
      },
    }),
  );
  for (const step of ['end-turn', { choose: 'green' }]) perform(table, step);
  const view = viewFor(table, 'blue');
  expect(allFacts(view)['red.hand']).toEqual(['?', '?', '?']);
  expect(JSON.stringify(view.state.stack)).not.toContain('green');
  expect(() => perform(table, { refuse: { choose: 'bleu' } })).toThrow('Unknown answer `bleu`. Did you mean `blue`?');
});
