// Estimates in words.
import { titled } from '../core/words';
import type { Estimate, Report } from './report';

/** Halves round away from 0, so that a difference reads the same from either side, in a verdict or a table. */
export function hundredths(share: number, digits: number = 1): string {
  const size = Math.round(Math.abs(share) * 10 ** (2 + digits)) / 10 ** digits;
  return (Math.sign(share) * size + 0).toFixed(digits);
}

export function percent(share: number): string {
  return `${hundredths(share)}%`;
}

function signed(difference: number): string {
  return `${Number(hundredths(difference)) > 0 ? '+' : ''}${hundredths(difference)}`;
}

export function points(difference: number): string {
  return `${hundredths(Math.abs(difference))} points`;
}

export function rateInWords({ value, low, high }: Estimate): string {
  return `${percent(value)} (${percent(low)} to ${percent(high)})`;
}

export function differenceInWords({ value, low, high }: Estimate): string {
  return `${signed(value)} points (${signed(low)} to ${signed(high)})`;
}

export function many(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Among rivals, the rate is the first seat's. */
export function rateName({ rival }: Pick<Report, 'rival'>): string {
  return rival === undefined ? 'Win rate' : `${titled(rival)}'s win rate`;
}

/** "expert bots", or "expert against random bots" where seats differ. */
export function botsInWords(bots: string): string {
  return `${bots.split(',').join(' against ')} bots`;
}
