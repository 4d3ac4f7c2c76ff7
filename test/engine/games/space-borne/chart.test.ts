import { describe, expect, test } from 'vitest';
import { range, sum } from '../../../../engine/core/data';
import { CERTAIN, chanceOf, cleanOf, endsAim, tileOf } from '../../../../engine/games/space-borne/bots/chart';
import { almanacFor } from '../../../../engine/games/space-borne/bots/study';
import {
  distance,
  FARTHEST_RING,
  indexOf,
  placesUpTo,
  sixthOf,
  turned,
} from '../../../../engine/games/space-borne/galaxy/hex';
import { bundled } from '../../../support/files';

const standard = bundled('orrery:space-borne/standard.scenario.yaml');
const chartAt = (swallowed) => almanacFor(standard, 'red', 'average').chart({ state: { swallowed } });
const tilesLeft = (chart) => range(chart.places.length).slice(chart.first);

test('turning the galaxy keeps every distance, and turning back brings each place to the first sixth', () => {
  const places = placesUpTo(FARTHEST_RING);
  expect([0, 101, 106, 212, 305].map((place) => turned(place, 1))).toEqual([0, 102, 101, 202, 308]);
  for (const sixths of range(6)) {
    const apart = places.map((place) => distance(turned(place, sixths), turned(302, sixths)));
    expect(apart).toEqual(places.map((place) => distance(place, 302)));
  }
  expect(places.filter((place) => sixthOf(turned(place, 6 - sixthOf(place))) !== 0)).toEqual([]);
});

test('an outcome has room for every tile of the largest galaxy', () => {
  const last = indexOf(placesUpTo(FARTHEST_RING).at(-1));
  expect(tileOf(last)).toBe(last);
});

describe.each([0, 1, 2, 3, 4])('a chart with %i rings swallowed', (swallowed) => {
  const chart = chartAt(swallowed);

  // Aims are scored in room that all games share, and only the tiles that are left are filled in.
  test('has no aim that ends on one of them', () => {
    const rests = tilesLeft(chart).flatMap((from) => {
      const { row, tiles } = chart.outlook(from);
      return [...row.outcomes].map((outcome) => tiles[tileOf(outcome)]);
    });
    expect(rests.reduce((least, tile) => Math.min(least, tile))).toBe(chart.first);
  });

  test('gives each tile its own distances, in every sixth', () => {
    for (const from of tilesLeft(chart)) {
      const { row, tiles } = chart.outlook(from);
      expect([...row.distances]).toEqual([...tiles].map((tile) => distance(chart.places[from], chart.places[tile])));
    }
  });

  test('has chances that add up for each aim, and no clean part above its whole', () => {
    for (const from of tilesLeft(chart)) {
      const { outcomes, edge, hole, aims } = chart.outlook(from).row;
      const chances = [[]];
      for (const outcome of outcomes) {
        chances.at(-1).push(chanceOf(outcome) / CERTAIN);
        if (endsAim(outcome)) chances.push([]);
      }
      expect(chances.length - 1).toBe(aims.length);
      expect([...outcomes].filter((outcome) => cleanOf(outcome) > chanceOf(outcome))).toEqual([]);
      const off = [...aims].map((_, aim) => Math.abs(sum(chances[aim]) + edge[aim] + hole[aim] - 1));
      expect(Math.max(...off)).toBeLessThan(1 / CERTAIN);
    }
  });

  test('has routes that are shortest near their goal, in every sixth', () => {
    for (const to of tilesLeft(chart)) {
      const route = chart.route(to);
      const [nearest] = tilesLeft(chart).sort((a, b) => route[a] - route[b]);
      expect(distance(chart.places[nearest], chart.places[to])).toBeLessThanOrEqual(2);
    }
  });
});
