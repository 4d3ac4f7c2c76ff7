// What a ship's stocks are worth. Each one more is worth less than the last.
import { clamp } from '../../../core/data';
import { baseOn } from '../battle/pirates';
import type { Target } from '../settings';
import { rule, type Ship, type SpaceTable, shipOf, type Tile } from '../state';
import { failChance, flicksIn } from './lane';
import { WORTH } from './weights';

function fading(first: number, fade: number, amount: number): number {
  let [total, next] = [0, first];
  for (let counted = 0; counted < amount && counted < 30; counted++, next *= fade) total += next;
  return total;
}

export function shieldsWorth(amount: number): number {
  return fading(WORTH.shield, 0.55, amount);
}

export function weaponsWorth(amount: number): number {
  return fading(WORTH.weapon, 0.75, amount);
}

export function bonusWorth(amount: number): number {
  return fading(WORTH.bonusCard, 0.5, amount);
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
export function shortage(spare: number): number {
  return WORTH.stranded * clamp((WORTH.spareFlicks - spare) / (2 * WORTH.spareFlicks), 0, 1);
}

/** The flicks that a mission takes, and the chance that it fails. `hit` is the chance of one flick. */
export function missionHarm(table: SpaceTable, player: string, hit: number, seconds: number): number {
  const failure = failChance(hit, flicksIn(table, player, seconds));
  return failure * lossHarm(shipOf(table, player)) + (WORTH.flick * (1 - failure)) / Math.max(0.01, hit);
}

export function reconsLeft(table: SpaceTable, player: string): number {
  const limit = rule(table, 'recon-limit', player);
  const blockade = baseOn(table, 'satellite', player) ? rule(table, 'blockade-recon-limit', player) : limit;
  return Math.min(blockade, limit) - shipOf(table, player).recons;
}

export function serves(sites: string[], { type, color }: Tile, player: string): boolean {
  return sites.includes(type) || (type === 'planet' && color === player && sites.includes('home'));
}

export function flagWorth({ scenario }: SpaceTable): number {
  return scenario.variant === 'semi-coop' ? WORTH.plantedFlag : WORTH.flag;
}

export function baseTarget(table: SpaceTable, player: string): Target {
  const targets = rule(table, 'base-targets', player);
  return targets[clamp(table.state.bases.length, 1, targets.length) - 1] as Target;
}
