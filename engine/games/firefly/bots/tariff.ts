// What an effect is worth, read from its verbs. One that cannot be read counts for nothing here, and is left to trials.
import { isMapping } from '../../../core/data';
import type { Cost, Effect, EffectStep } from '../../../effects/language';
import { partsOf } from '../cards/parts';
import type { Branch } from '../content';
import { rule } from '../state';
import type { Study } from './study';
import { WEIGHTS } from './weights';

/** Dollars for each unit of a verb. */
export type Tariff = Record<string, number>;

/** The share of its best price that a good is worth before a buyer is found. */
const UNSOLD = 0.5;

/** For a ship in no particular need. */
export function usualTariff({ turn, resale: { cargo = 0, contraband = 0 }, opening }: Study): Tariff {
  const each = {
    money: 1,
    fuel: rule(opening, 'fuel-price'),
    parts: rule(opening, 'part-price') * 0.4,
    cargo: cargo * UNSOLD,
    contraband: contraband * UNSOLD,
    passengers: 0,
    fugitives: 0,
    warrant: -WEIGHTS.warrant * turn,
  };
  const tariff: Tariff = {
    kill: -WEIGHTS.kill * turn,
    disgruntle: -WEIGHTS.disgruntled * turn,
    'disgruntle-moral': -WEIGHTS.disgruntled * turn,
    'cheer-crew': 0,
    'make-crew-wanted': -2 * WEIGHTS.wanted * turn,
    'send-back': -0.2 * turn,
    seize: -0.6 * turn,
    redraw: -0.3 * turn,
    'steal-job': 0.5 * turn,
    'gain-actions': 0.3 * turn,
    'bring-cutter': -1.5 * turn,
    'bring-cruiser': -0.3 * turn,
    'bring-corvette': -0.3 * turn,
    'reaver-alert': -0.05 * turn,
    'alliance-alert': -0.05 * turn,
  };
  for (const verb of ['patrol-cruiser', 'patrol-cutter', 'patrol-corvette', 'move-cruiser', 'move-cutter', 'alert'])
    tariff[verb] = 0;
  for (const [kind, worth] of Object.entries(each))
    Object.assign(tariff, { [`gain-${kind}`]: worth, [`lose-${kind}`]: -worth });
  return tariff;
}

function stepWorth(step: EffectStep, tariff: Tariff): number | undefined {
  if (typeof step === 'string') return tariff[step];
  for (const verb in step) {
    const [price, arg] = [tariff[verb], step[verb]];
    if (price === undefined || (isMapping(arg) && arg.who !== undefined)) continue;
    const amount = isMapping(arg) ? (arg.amount ?? 1) : arg;
    if (typeof amount === 'number') return price * amount;
  }
  return undefined;
}

export function effectWorth(effect: Effect | undefined, tariff: Tariff): number {
  let worth = 0;
  if (effect) for (const step of effect) worth += stepWorth(step, tariff) ?? 0;
  return worth;
}

export function costWorth(cost: Cost | undefined, tariff: Tariff): number {
  let worth = 0;
  for (const key in cost) {
    const amount = cost[key];
    if (typeof amount === 'number') worth += amount * (tariff[`lose-${key}`] ?? 0);
  }
  return worth;
}

export function canRead(effect: Effect | undefined, tariff: Tariff): boolean {
  return effect?.every((step) => stepWorth(step, tariff) !== undefined) ?? true;
}

const readable = new WeakMap<Branch, boolean>();

export function isReadable(branch: Branch, tariff: Tariff): boolean {
  const known =
    readable.get(branch) ??
    [branch, ...partsOf(branch).map(({ part }) => part)].every((part) => {
      const { effect = [], cost = {} } = part as Branch & { cost?: Cost };
      const steps = [...effect, ...Object.entries(cost).map(([key, amount]) => ({ [`lose-${key}`]: amount }))];
      return canRead(steps as Effect, tariff);
    });
  readable.set(branch, known);
  return known;
}
