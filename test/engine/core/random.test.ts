import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chance, shuffled } from '../../../engine/core/random';

test('adding a card leaves the others in order', () => {
  const deck = fc.array(fc.constantFrom('a', 'b', 'c', 'd', 'e'), { maxLength: 30 });
  fc.assert(
    fc.property(deck, fc.nat(2 ** 31), (cards, seed) => {
      expect(shuffled(['new', ...cards], seed, 'deck').filter((card) => card !== 'new')).toEqual(
        shuffled(cards, seed, 'deck'),
      );
    }),
  );
});

test('every order of four cards is about as likely', () => {
  const seen = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = shuffled(['a', 'b', 'c', 'd'], seed, 'deck').join('');
    seen.set(order, (seen.get(order) ?? 0) + 1);
  }
  const chiSquared = [...seen.values()].reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
  expect(seen.size).toBe(24);
  // The 0.1% critical value for 23 degrees of freedom.
  expect(chiSquared).toBeLessThan(49.7);
});

test('keys do not run together', () => {
  expect(new Set([chance(1, 'ab', 'c'), chance(1, 'a', 'bc'), chance(1, 'abc'), chance(2, 'abc')]).size).toBe(4);
});
