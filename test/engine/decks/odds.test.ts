import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atLeastOne, percent } from '../../../engine/decks/odds';

const shuffled = (size, copies, draws) => atLeastOne([{ size, placed: [] }], () => true, copies, draws);

test.each([
  ['an ace on top', 52, 4, 1, 1 / 13],
  ['an ace in a poker hand', 52, 4, 5, 886_656 / 2_598_960],
  ['one of four copies in seven cards of sixty', 60, 4, 7, 1 - 292_825 / 487_635],
  ['one card in half of a huge deck', 50_000, 1, 25_000, 0.5],
])('%s', (_, size, copies, draws, chance) => expect(shuffled(size, copies, draws)).toBeCloseTo(chance, 12));

test('what is certain or impossible is exactly so', () => {
  expect([shuffled(10, 3, 8), shuffled(10, 1, 99), shuffled(10, 0, 5), shuffled(0, 0, 1)]).toEqual([1, 1, 0, 0]);
  expect([0, 0.0001, 0.25, 0.9999, 1].map(percent)).toEqual(['0%', '<0.1%', '25.0%', '>99.9%', '100%']);
});

const orders = (cards) =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card, at) => orders(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));

test('the odds for a stacked deck are those found by trying every order', () => {
  const some = (maxLength) => fc.array(fc.constantFrom('hit', 'miss'), { maxLength });
  const pile = fc.record({ loose: some(2), placed: some(2) });
  fc.assert(
    fc.property(fc.array(pile, { minLength: 1, maxLength: 2 }), fc.integer({ min: 1, max: 9 }), (piles, draws) => {
      const decks = orders(piles.flatMap(({ loose }) => loose)).flatMap((cards) =>
        piles.reduce(
          (tops, { loose, placed }) => {
            const shuffles = orders([...cards.splice(0, loose.length), ...placed]);
            return tops.flatMap((top) => shuffles.map((each) => [...top, ...each]));
          },
          [[]],
        ),
      );
      const stacked = piles.map(({ loose, placed }) => ({ size: loose.length + placed.length, placed }));
      const isHit = (card) => card === 'hit';
      expect(atLeastOne(stacked, isHit, decks[0].filter(isHit).length, draws)).toBeCloseTo(
        decks.filter((deck) => deck.slice(0, draws).some(isHit)).length / decks.length,
        12,
      );
    }),
    { numRuns: 300 },
  );
});
