// A turn's die and program.
import { distinct, sum } from '../../../core/data';
import type { Random } from '../../../core/random';
import { energyWith } from '../energy';
import type { Plan } from '../programming';
import { type MercTable, shipOf } from '../state';
import { addCourse, blend, calm, drift, type Forecast } from './forecast';
import { bestCourse, ordersIn, situationOf } from './search';
import { ENERGY, spite } from './standing';
import { enemiesOf } from './study';
import { type Fighter, fighterOf, type Terrain, terrainOf } from './terrain';

/** How far an expert trusts the programs that it would write in its enemies' place. */
const TRUST = 0.45;
/** Later energy buys as much as this turn's, once ships have met. */
const NEXT_TURN = 1.3 * ENERGY;

function diceOf(view: MercTable, player: string): number[] {
  const { dice } = shipOf(view, player);
  return dice.length > 0 ? distinct(dice) : [0];
}

/** The last shields count for most, to both sides. */
function stakeOf({ shields }: Fighter): number {
  return 0.85 + 0.5 / Math.max(1, shields);
}

function against(terrain: Terrain, fighter: Fighter, forecasts: Map<Fighter, Forecast>, slots: number): Forecast {
  const all = calm(terrain, slots);
  for (const [other, forecast] of forecasts) {
    if (other !== fighter) blend(all, forecast, 1, spite(forecasts.size - 1) * stakeOf(other));
  }
  return all;
}

/** `guessing` also writes each enemy's likely programs, and plays against those. */
export function planTurn(view: MercTable, player: string, guessing: boolean, random: Random): Plan & { gain: number } {
  const terrain = terrainOf(view, player);
  const own = fighterOf(view, player);
  const enemies = enemiesOf(view, player).map((enemy) => fighterOf(view, enemy));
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
    const situation = situationOf(terrain, enemy, against(terrain, enemy, drifts, slots), stakeOf(enemy));
    const forecast = calm(terrain, slots);
    blend(forecast, drifts.get(enemy) as Forecast, 1 - TRUST, 1);
    const energies = energiesOf(enemy);
    for (const energy of [energies[0], energies.at(-1)] as number[]) {
      addCourse(forecast, terrain, bestCourse(situation, energy, { width: 3, whim: 0.12, random }), TRUST / 2);
    }
    forecasts.set(enemy, forecast);
  }
  const situation = situationOf(terrain, own, against(terrain, own, forecasts, slots), stakeOf(own));
  const plans = diceOf(view, player).map((die) => {
    const course = bestCourse(situation, energyWith(view, player, die), { width: 10, whim: 0.08, random });
    return { die, orders: ordersIn(course), gain: course.gain };
  });
  return plans.reduce((best, each) =>
    each.gain - NEXT_TURN * each.die > best.gain - NEXT_TURN * best.die ? each : best,
  );
}
