// What the bot works out once about a scenario: distances, the size of a profit, and what Customs does.

import { mean } from '../../../core/data';
import { oncePer } from '../../../core/once';
import { run } from '../../../core/run';
import { PlayError } from '../../../core/source';
import { openTable } from '../../../core/table';
import { runEffect } from '../../../effects/runner';
import type { Square } from '../../../grid/grid';
import { rule, type SmugglersScenario, type SmugglersTable, shipOf, type Verdict } from '../state';

/** Crossing a nebula wastes about this much movement. */
const NEBULA_TOLL = 4;
const DEEP_POCKETS = 10_000;

export interface Penalty {
  credits: number;
  confiscates: boolean;
  bounty: boolean;
}

interface Study {
  /** The usual profit on one unit of goods. */
  margin: number;
  /** What a unit aboard is worth, as a share of its base price: half-way from bought to sold. */
  aboard: number;
  /** The `movement-bonus` that all ships have. Less than this is a passing hindrance. */
  drift: number;
  /** Some goal turns on a delivery. */
  runsWin: boolean;
  penalties: Map<Verdict, Penalty>;
  charts: Map<Square, Map<Square, number>>;
}

/** A verdict is content, so the way to know it is to suffer it. */
function penaltyOf(scenario: SmugglersScenario, verdict: Verdict): Penalty {
  const table = openTable(scenario, undefined, 0) as SmugglersTable;
  const you = table.state.turn;
  const strict = [...scenario.sites.values()].find(({ illegal }) => illegal.length > 0);
  const cargo = strict?.illegal.slice(0, 1) ?? [];
  const ship = Object.assign(shipOf(table, you), { credits: DEEP_POCKETS, bounty: 0, cargo: [...cargo] });
  if (strict?.at) {
    ship.at = strict.at;
    table.state.slots.push(strict.id);
  }
  try {
    runEffect(table, verdict.effect, { you });
    run(table, false);
  } catch (error) {
    // The game reports a broken verdict if it ever comes up.
    if (!(error instanceof PlayError)) throw error;
  }
  return {
    credits: DEEP_POCKETS - ship.credits,
    confiscates: ship.cargo.length < cargo.length,
    bounty: ship.bounty > 0,
  };
}

export const studyOf = oncePer((scenario: SmugglersScenario): Study => {
  const table = openTable(scenario, undefined, 0) as SmugglersTable;
  const [bought, sold] = [mean(rule(table, 'demand-buy')) / 100, mean(rule(table, 'demand-sell')) / 100];
  const price = mean([...scenario.goods.values()].flatMap((good) => good.price ?? []));
  return {
    margin: Math.max(1, price * Math.max(0.1, sold - bought)),
    aboard: (bought + sold) / 2,
    drift: Math.min(0, rule(table, 'movement-bonus')),
    runsWin: scenario.program.goals.some((goal) => JSON.stringify([goal.when, goal.if]).includes('deliver')),
    penalties: new Map([...scenario.verdicts.values()].map((verdict) => [verdict, penaltyOf(scenario, verdict)])),
    charts: new Map(),
  };
});

function chartTo({ grid, laid }: SmugglersScenario, goal: Square): Map<Square, number> {
  const steps = new Map([[goal, 0]]);
  const open = [goal];
  for (const sector of open) {
    const toll = sector !== goal && laid.get(sector)?.type === 'nebula' ? NEBULA_TOLL : 0;
    const further = (steps.get(sector) as number) + 1 + toll;
    for (const next of grid.around(sector)) {
      if (further >= (steps.get(next) ?? Infinity)) continue;
      steps.set(next, further);
      open.push(next);
    }
  }
  return steps;
}

/** The movement that a journey takes, going round nebulae where that is quicker. */
export function stepsBetween(scenario: SmugglersScenario, from: Square, goal: Square): number {
  const { charts } = studyOf(scenario);
  if (!charts.has(goal)) charts.set(goal, chartTo(scenario, goal));
  return charts.get(goal)?.get(from) as number;
}
