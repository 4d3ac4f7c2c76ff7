// What a ship's stocks are worth. Each one more is worth less than the last.
import { clamp } from '../../../core/data';
import { baseOn } from '../battle/pirates';
import type { Target } from '../settings';
import { rule, type Ship, type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { failChance, flicksIn } from './lane';
import { WORTH } from './weights';

/** More than this many add nothing. */
const PLENTY = 30;

/** By amount, as a multiple of the first. The tuner moves the weights, so no table holds one. */
function fading(fade: number): Float64Array {
  const totals = new Float64Array(PLENTY + 1);
  for (let amount = 1, next = 1; amount <= PLENTY; amount++, next *= fade)
    totals[amount] = (totals[amount - 1] as number) + next;
  return totals;
}

function worthOf(totals: Float64Array, amount: number): number {
  return totals[clamp(Math.ceil(amount), 0, PLENTY)] ?? 0;
}

const SHIELDS = fading(0.55);
const WEAPONS = fading(0.75);
const BONUS_CARDS = fading(0.5);

export function shieldsWorth(amount: number): number {
  return WORTH.shield * worthOf(SHIELDS, amount);
}

export function weaponsWorth(amount: number): number {
  return WORTH.weapon * worthOf(WEAPONS, amount);
}

export function bonusWorth(amount: number): number {
  return WORTH.bonusCard * worthOf(BONUS_CARDS, amount);
}

/** Of being Lost in Space. */
export function lossHarm({ pilots, carrying }: Ship): number {
  return WORTH.loss * (pilots > 1 ? 1 : 1.7) + carrying.length * WORTH.delivered;
}

export function damageHarm(ship: Ship, amount: number): number {
  const { shields } = ship;
  return amount > shields ? lossHarm(ship) : shieldsWorth(shields) - shieldsWorth(shields - amount);
}

/** The fear of running dry, with this many flicks over what the way should take. */
export function shortage({ caution }: Almanac, spare: number): number {
  return WORTH.stranded * clamp((WORTH.spareFlicks - spare / caution) / (2 * WORTH.spareFlicks), 0, 1);
}

/** The same for a ship that lies away from a pump, with this many flicks to get back on. */
export function shortageAway(almanac: Almanac, flicks: number): number {
  return shortage(almanac, flicks - 3 * almanac.caution);
}

/** The flicks that a mission takes, and the chance that it fails. `hit` is the chance of one flick. */
export function missionHarm(table: SpaceTable, player: string, hit: number, seconds: number): number {
  const failure = failChance(hit, flicksIn(table, player, seconds));
  return failure * lossHarm(shipOf(table, player)) + (WORTH.flick * (1 - failure)) / Math.max(0.01, hit);
}

/** Whether a flight would leave the ship an action. */
export function actsAfterFlight(table: SpaceTable, player: string): boolean {
  return shipOf(table, player).actions > (table.state.now.flying ? 0 : 1);
}

export function reconsLeft(table: SpaceTable, player: string): number {
  const limit = rule['recon-limit'](table, player);
  const blockade = baseOn(table, 'satellite', player) ? rule['blockade-recon-limit'](table, player) : limit;
  return Math.min(blockade, limit) - shipOf(table, player).recons;
}

export function flagWorth({ scenario }: SpaceTable): number {
  return scenario.variant === 'semi-coop' ? WORTH.plantedFlag : WORTH.flag;
}

export function baseTarget(table: SpaceTable, player: string): Target {
  const targets = rule['base-targets'](table, player);
  return targets[clamp(table.state.bases.length, 1, targets.length) - 1] as Target;
}
