// What a bot works out once for a scenario. None of it depends on a game, so no game depends on those before it.
import { takeOut } from '../../../core/data';
import type { Grid, Square } from '../../../grid/grid';
import { RANDOM } from '../content';
import { walls } from '../ranges';
import { setsToDeal } from '../setup';
import type { SurveyScenario, SurveyTable } from '../state';

/** Further than this is as good as out of reach. */
export const FAR = 63;
/** Effects can move the tokens that block, and each layout has its own distances. */
const MOST_LAYOUTS = 20;

interface Almanac {
  /** Whatever a bot keeps by spot is in this order. */
  spots: Square[];
  /** Every resource that can have been dealt. */
  box: string[];
  layouts: Map<string, Map<Square, Uint8Array>>;
}

const almanacs = new WeakMap<Grid, Almanac>();

export function almanacOf(scenario: SurveyScenario): Almanac {
  let almanac = almanacs.get(scenario.grid);
  if (!almanac) {
    const pinned = [...scenario.spots.values()].filter((pin) => pin !== RANDOM);
    almanac = {
      spots: [...scenario.spots.keys()],
      box: [...pinned, ...setsToDeal(scenario).flat()],
      layouts: new Map(),
    };
    almanacs.set(scenario.grid, almanac);
  }
  return almanac;
}

/** From a square, the steps to each spot round the tokens that block. Ships move on, so they are not counted. */
export function distancesOn(table: SurveyTable): (square: Square) => Uint8Array {
  const { spots, layouts } = almanacOf(table.scenario);
  const blocked = walls(table);
  const key = blocked.join();
  if (!layouts.has(key) && layouts.size >= MOST_LAYOUTS) layouts.clear();
  const known = layouts.get(key) ?? new Map<Square, Uint8Array>();
  layouts.set(key, known);
  return (square) => {
    let steps = known.get(square);
    if (!steps) {
      const closed = new Set(blocked);
      const reach = table.scenario.grid.reach([square], FAR, { blocked: (each) => closed.has(each) });
      steps = Uint8Array.from(spots, (spot) => reach.get(spot) ?? FAR);
      known.set(square, steps);
    }
    return steps;
  };
}

/** The resources that may yet be face down. */
export function unseen(table: SurveyTable): string[] {
  const { box } = almanacOf(table.scenario);
  const left = [...box];
  for (const square of table.state.revealed) takeOut(left, table.state.resources[square]);
  return left.length > 0 ? left : box;
}
