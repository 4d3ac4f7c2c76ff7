// The run that wins the game: what it needs, and how likely one under way is to succeed.
import type { Square } from '../../../grid/grid';
import { planetAt, planetNamed, planetsInPlay } from '../board';
import { bribesAffordable, MOST_BRIBES } from '../customs';
import { customsOdds, deliverable } from '../prices';
import { goodNamed } from '../ship';
import { type Planet, rule, type SmugglersTable, shipOf } from '../state';
import { turnsTo } from './course';
import { stepsBetween, studyOf } from './study';

export type Sited = Planet & { at: Square };

export interface RunPlan {
  good: string;
  from: Sited;
  to: Sited;
  /** The Lightspeed that makes it in time. */
  speed: number;
}

/** The shortest run between planets in play, if delivering one can win. */
export function runPlanOf(table: SmugglersTable, player: string): RunPlan | undefined {
  const { scenario } = table;
  if (!studyOf(scenario).runsWin) return undefined;
  let best: RunPlan | undefined;
  for (const from of planetsInPlay(table)) {
    for (const good of from.sells) {
      const { run } = goodNamed(table, good);
      const to = run && (planetNamed(table, run.to) as Sited);
      if (!to || !planetAt(table, to.at)) continue;
      const speed = Math.ceil(stepsBetween(scenario, from.at, to.at) / rule(table, 'run-turns', player));
      if (!best || speed < best.speed) best = { good, from, to, speed };
    }
  }
  return best;
}

function takesBribes(table: SmugglersTable, player: string, planet: Planet): boolean {
  return planet.bribes === true || rule(table, 'bribes-anywhere', player);
}

/** The credits to set out with: the cargo, and as many bribes as make a success cheapest. */
export function runBudget(table: SmugglersTable, player: string, { to }: RunPlan): number {
  const bribe = rule(table, 'bribe-price', player);
  const failing = 1 - customsOdds(table, player, to);
  let [budget, allFail] = [rule(table, 'run-size', player) * rule(table, 'run-price', player), failing];
  for (let bribes = 0; bribes < MOST_BRIBES && takesBribes(table, player, to); bribes++) {
    if ((budget + bribe) * (1 - allFail) >= budget * (1 - allFail * failing)) break;
    budget += bribe;
    allFail *= failing;
  }
  return budget;
}

/** Where the cargo of a run under way is due. */
export function dueAt(table: SmugglersTable, player: string): Sited | undefined {
  return shipOf(table, player).run === 0
    ? undefined
    : planetsInPlay(table).find((planet) => deliverable(table, player, planet));
}

/** What is left of a run's chance when only an anomaly can bring it in on time. */
const LONG_SHOT = 0.1;

export function runChance(table: SmugglersTable, player: string): number {
  const to = dueAt(table, player);
  if (!to) return 0;
  const { turn, now } = table.state;
  // `run` counts a turn that is under way.
  const turnsLeft = shipOf(table, player).run - (turn === player && !now.clockStopped ? 1 : 0);
  const dice = 1 + (takesBribes(table, player, to) ? bribesAffordable(table, player) : 0);
  return customsOdds(table, player, to, dice) * (turnsTo(table, player, to.at) <= turnsLeft ? 1 : LONG_SHOT);
}
