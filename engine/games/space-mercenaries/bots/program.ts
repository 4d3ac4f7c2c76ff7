// A turn's die and program.
import { distinct, sum } from '../../../core/data';
import type { Random } from '../../../core/random';
import { energyWith } from '../energy';
import type { Item } from '../items';
import type { Plan } from '../programming';
import { type MercTable, rule, shipOf } from '../state';
import { addCourse, blend, calm, drift, type Forecast } from './forecast';
import { bestCourse, ordersIn } from './search';
import { situationOf } from './situation';
import { enemiesOf } from './stage';
import { ENERGY, spite } from './standing';
import type { Tactic } from './study';
import { type Fighter, fighterOf, type Terrain, terrainOf } from './terrain';

/** How far an expert trusts the programs that it would write in its enemies' place. */
const TRUST = 0.45;
/** Later energy buys as much as this turn's, once ships have met. */
const NEXT_TURN = 1.3 * ENERGY;
/** The turns after which a bot is as bold as it gets. */
const PATIENCE = 14;

export interface Pilot {
  player: string;
  /** It also writes each enemy's likely programs, and plays against those. */
  guessing: boolean;
  random: Random;
  /** What each enemy's items did when it first tried them. */
  studied: Map<string, Map<Item, Tactic[]>>;
}

function diceOf(view: MercTable, player: string): number[] {
  const { dice } = shipOf(view, player);
  return dice.length > 0 ? distinct(dice) : [0];
}

/** The last shields count for most, to both sides. */
function stakeOf({ shields }: Fighter): number {
  return 0.85 + 0.5 / Math.max(1, shields);
}

/** From 0 to 1. Sudden death favours the most shields, so the others must force a fight before it comes. */
function urgencyOf(view: MercTable, own: Fighter, enemies: Fighter[]): number {
  const ahead = enemies.every(({ shields }) => shields < own.shields);
  return Math.min(1, view.state.turnNumber / Math.min(PATIENCE, rule(view, 'sudden-death-turn'))) * (ahead ? 0.4 : 1);
}

function against(terrain: Terrain, fighter: Fighter, forecasts: Map<Fighter, Forecast>, slots: number): Forecast {
  const all = calm(terrain, slots);
  for (const [other, forecast] of forecasts) {
    if (other !== fighter) blend(all, forecast, 1, spite(forecasts.size - 1) * stakeOf(other));
  }
  return all;
}

export function planTurn(view: MercTable, { player, guessing, random, studied }: Pilot): Plan & { gain: number } {
  const terrain = terrainOf(view, player);
  const own = fighterOf(view, player);
  const enemies = enemiesOf(view, player).map((enemy) => {
    if (!studied.has(enemy)) studied.set(enemy, new Map());
    return fighterOf(view, enemy, studied.get(enemy));
  });
  const slots = Math.max(own.slots, ...enemies.map((each) => each.slots));
  const energiesOf = ({ player }: Fighter): number[] =>
    diceOf(view, player).map((die) => energyWith(view, player, die));
  const drifts = new Map(
    [own, ...enemies].map((fighter) => {
      const energies = energiesOf(fighter);
      return [fighter, drift(terrain, fighter, sum(energies) / energies.length, slots)];
    }),
  );
  const forecasts = new Map(drifts);
  for (const enemy of guessing ? enemies : []) {
    const situation = situationOf(terrain, enemy, against(terrain, enemy, drifts, slots), stakeOf(enemy), 0);
    const forecast = calm(terrain, slots);
    blend(forecast, drifts.get(enemy) as Forecast, 1 - TRUST, 1);
    const energies = energiesOf(enemy);
    for (const energy of [energies[0], energies.at(-1)] as number[]) {
      addCourse(forecast, terrain, bestCourse(situation, energy, { width: 2, whim: 0.12, random }), TRUST / 2);
    }
    forecasts.set(enemy, forecast);
  }
  const urgency = urgencyOf(view, own, enemies);
  const caution = stakeOf(own) * (1 - 0.5 * urgency);
  const situation = situationOf(terrain, own, against(terrain, own, forecasts, slots), caution, 1 + 2 * urgency);
  const plans = diceOf(view, player).map((die) => {
    const course = bestCourse(situation, energyWith(view, player, die), { width: 8, whim: 0.08, random });
    return { die, orders: ordersIn(course), gain: course.gain };
  });
  return plans.reduce((best, each) =>
    each.gain - NEXT_TURN * each.die > best.gain - NEXT_TURN * best.die ? each : best,
  );
}
