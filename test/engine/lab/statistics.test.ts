import { expect, test } from 'vitest';
import { range } from '../../../engine/core/data';
import { stream } from '../../../engine/core/random';
import { addSeries, noSums } from '../../../engine/lab/counting/tally';
import {
  designEffect,
  gapBetween,
  meanOf,
  pairedDifference,
  rateOf,
  standsOut,
  wilson,
  withinStrata,
} from '../../../engine/lab/findings/statistics';

const near = (low, high) => ({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });

function pairs(n, gained, lost) {
  return { gained, lost, sums: { n, nn: n, x: gained - lost, xn: gained - lost, xx: gained + lost } };
}

test("Wilson's interval solves its own test, and stays within 0 and 1", () => {
  const { low, high } = wilson(81, 263);
  for (const edge of [low, high])
    expect(Math.abs(81 - 263 * edge) / Math.sqrt(263 * edge * (1 - edge))).toBeCloseTo(1.96);
  expect(wilson(0, 20)).toEqual({ value: 0, low: 0, high: expect.closeTo(0.161, 3) });
  expect(wilson(20, 20).high).toBe(1);
  expect(wilson(0, 0)).toEqual({ value: 0, low: 0, high: 1 });
  expect(gapBetween(wilson(56, 70), wilson(48, 80))).toMatchObject(near(0.0524, 0.3339));
});

test.each([
  [30, 0.1, 0.02],
  [200, 0.01, 0],
  [200, 0.25, 0.25],
  [50, 0.9, 0.02],
])('the paired interval covers the truth for %i pairs that gain %f and lose %f', (n, gain, loss) => {
  const random = stream(n, 'pairs');
  const covered = range(1000).filter(() => {
    const draws = range(n).map(random);
    const { low, high } = pairedDifference(
      pairs(n, draws.filter((draw) => draw < gain).length, draws.filter((draw) => draw >= 1 - loss).length),
    );
    return low <= gain - loss && gain - loss <= high;
  });
  expect(covered.length).toBeGreaterThan(925);
});

test('pairs that never differ still leave room for a change', () => {
  expect(pairedDifference(pairs(100, 0, 0))).toMatchObject({ value: 0, ...near(-0.037, 0.037) });
  expect(pairedDifference(pairs(5, 5, 0))).toMatchObject({ value: 1, high: 1 });
});

test('games that go together count for less than games that stand alone', () => {
  const sums = noSums();
  for (const series of range(20)) addSeries(sums, series % 2 === 0 ? 8 : 0, 8);
  expect(rateOf(sums)).toEqual(wilson(10, 20));
});

test.each([
  ['few campaigns', [5, 3], wilson(1, 2)],
  ['campaigns that were all won', Array(20).fill(8), wilson(20, 20)],
])('with %s, each counts as one game', (_, wins, rate) => {
  const sums = noSums();
  for (const won of wins) addSeries(sums, won, 8);
  expect(rateOf(sums)).toEqual(rate);
});

test('a piece that only long games see does not go with winning just because long games do', () => {
  const [short, long] = [
    [
      { games: 100, won: 10 },
      { games: 1000, won: 100 },
    ],
    [
      { games: 900, won: 810 },
      { games: 1000, won: 900 },
    ],
  ];
  expect(withinStrata([short, long]).estimate.value).toBe(0);
});

test("a mean's interval is that of its standard error, once there are enough series", () => {
  const sums = noSums();
  for (let series = 0; series < 50; series++) {
    expect(meanOf(sums) === undefined).toBe(series < 30);
    addSeries(sums, series % 2 ? 8 : -2, 1);
  }
  // The sample's standard deviation is 5 times the root of 50/49.
  expect(meanOf(sums)).toMatchObject({ value: 3, ...near(3 - 1.4, 3 + 1.4) });
});

test('three games out of three do not stand out among many rows, and a real lead does', () => {
  expect(wilson(3, 3).low).toBeGreaterThan(1 / 3);
  expect(standsOut(wilson(3, 3), 1 / 3, 22)).toBe(false);
  expect([standsOut(wilson(69, 129), 1 / 3, 3), standsOut(wilson(10, 129), 1 / 3, 3)]).toEqual([true, true]);
});

test('the caution about few campaigns fades as they are added', () => {
  const effects = [10, 20, 100].map((campaigns) => {
    const sums = noSums();
    for (const _ of range(campaigns)) addSeries(sums, 4, 8);
    return designEffect(sums);
  });
  expect(effects).toEqual([8, 2.75, expect.closeTo(1.07)]);
});
