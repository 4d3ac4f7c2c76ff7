// Estimates in words.
import { titled } from '../core/words';
import type { Estimate, Report } from './report';

function hundredths(share: number): string {
  return (Math.round(share * 1000) / 10 + 0).toFixed(1);
}

export function percent(share: number): string {
  return `${hundredths(share)}%`;
}

function signed(difference: number): string {
  return `${Math.round(difference * 1000) > 0 ? '+' : ''}${hundredths(difference)}`;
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
