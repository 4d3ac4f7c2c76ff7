// The scenarios and positions that Sector Survey's tests share.
import { requireFact } from '../../../../engine/core/facts';
import { openTable } from '../../../../engine/core/table';
import { scenarioOf } from '../../../support/files';

export const NEBULA = 'orrery:sector-survey/dark-nebula';

export function survey(content = {}) {
  return scenarioOf({ game: 'sector-survey', ...content });
}

/** Red's first turn, from the south, with no free Station. */
export function position(given, { rules, ...content } = {}) {
  return openTable(
    survey({ ...content, rules: { 'first-player': 'red', 'free-stations': 0, ...rules }, given }),
    [],
    1,
  );
}

export function factOf(table, name) {
  return requireFact(table.scenario, name).get(table);
}

/** `board.spots` and the pegs on them, for so many resources of each type. Row 10 is left for the test's own. */
export function pegsOn({ solid = 0, liquid = 0, gas = 0, energy = 0 }) {
  const squares = [2, 4, 6, 8].flatMap((row) => [...'bdfhj'].map((column) => column + row));
  const counts = { crystal: solid, 'pure-water': liquid, helium: gas, 'solar-power': energy };
  const resources = Object.entries(counts).flatMap(([id, count]) => Array(count).fill(id));
  const spots = Object.fromEntries(resources.map((id, index) => [squares[index], id]));
  return { spots, pegs: Object.keys(spots) };
}

export const TABLES = {
  standard: {},
  'the sample expansion': { packs: [NEBULA] },
  'the other readings': {
    rules: {
      'free-stations': 2,
      'starting-cards': 3,
      'pieces-per-turn': 2,
      'mappings-per-turn': 2,
      'friends-share': false,
      'waiting-ships-map': true,
      'cards-any-time': true,
      'upgrades-stack': false,
      'upgrades-mid-move': false,
      'new-pieces-act': false,
      'stations-are-ships': false,
      'revealed-cards': 1,
      discount: 2,
    },
  },
  'a crowded board': {
    rules: { 'starting-cards': 6, discount: 9, 'ownership-bases': 5, pegs: 3, 'stall-turns': 8 },
    board: { columns: 4, rows: 4, entries: { a1: 'first', a4: 'second', b4: 'second' } },
    goals: { 'two-stations': null },
  },
};
