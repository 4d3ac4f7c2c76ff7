import { expect, test } from 'vitest';
import { range } from '../../../../engine/core/data';
import { openTable } from '../../../../engine/core/table';
import { problemsIn } from '../../../support/files';
import { survey } from './tables';

const standard = survey();
const dealt = (scenario, seed) => openTable(scenario, undefined, seed).state;
const tally = (items) => Object.fromEntries(items.map((item) => [item, items.filter((each) => each === item).length]));
const typesIn = (scenario, seed) =>
  tally(Object.values(dealt(scenario, seed).resources).map((id) => scenario.resources.get(id).type));

test('SS-SETUP-1: two play, and a scenario cannot ask for a third', () => {
  expect(standard.players).toEqual(['red', 'blue']);
  expect(problemsIn({ '/a.scenario.yaml': 'game: sector-survey\nplayers: 3\n' })).toMatchObject([
    { line: 2, on: 'players' },
  ]);
});

test('SS-SETUP-5: every deal has six resources of each type', () => {
  for (const seed of range(20)) expect(typesIn(standard, seed)).toEqual({ solid: 6, liquid: 6, gas: 6, energy: 6 });
});

test('SS-SETUP-6, SS-SETUP-7, SS-RULING-14: the seed deals the resources, shuffles the deck and picks who opens', () => {
  const states = range(400).map((seed) => dealt(standard, seed));
  const shares = (pick) => Object.values(tally(states.map(pick))).map((count) => count / states.length);
  for (const share of shares(({ first }) => first)) expect(Math.abs(share - 1 / 2)).toBeLessThan(0.08);
  for (const share of shares(({ resources }) => resources.d2)) expect(Math.abs(share - 1 / 8)).toBeLessThan(0.06);
  expect(shares(({ piles }) => piles['decks.technology'][0])).toHaveLength(10);
  expect(dealt(standard, 7)).toEqual(states[7]);
});

test('a pinned resource comes out of the box', () => {
  const pinned = survey({ board: { spots: { b2: 'helium', d2: 'helium', f2: 'helium' } } });
  for (const seed of range(10)) {
    const { resources } = dealt(pinned, seed);
    expect(Object.keys(resources).filter((spot) => resources[spot] === 'helium')).toEqual(['b2', 'd2', 'f2']);
    expect(typesIn(pinned, seed).gas).toBe(6);
  }
});

test('more spots than cards use the whole box before a second one', () => {
  const wide = survey({ board: { spots: { a1: 'random', k11: 'random' } } });
  for (const seed of range(10)) {
    const counts = Object.values(typesIn(wide, seed));
    expect([Math.min(...counts), counts.reduce((a, b) => a + b)]).toEqual([6, 26]);
  }
});

test('a new card leaves the resources, the first player and the order of the other cards alone', () => {
  const [before, after] = [dealt(standard, 3), dealt(survey({ cards: { extra: { deck: 'technology' } } }), 3)];
  expect([after.resources, after.first]).toEqual([before.resources, before.first]);
  expect(after.piles['decks.technology'].filter((id) => id !== 'extra')).toEqual(before.piles['decks.technology']);
});
