// How the report writes its numbers.
import { hundredths, many } from '../../engine/lab/figures';
import type { Estimate, Heat } from '../../engine/lab/report';

export function whole(amount: number): string {
  return Math.round(amount).toLocaleString('en');
}

export function games(amount: number): string {
  return many(amount, 'game');
}

/** What happened at all is never rounded to 0%, nor what failed at all to 100%. */
export function percent(share: number, digits: number = 0): string {
  const least = 10 ** -digits;
  if (share > 1e-9 && share * 100 < least / 2) return `<${least}%`;
  if (share < 1 - 1e-9 && share * 100 >= 100 - least / 2) return `>${100 - least}%`;
  return `${hundredths(share, digits)}%`;
}

/** A difference of two shares in percentage points, with its sign. */
export function points(difference: number, digits: number = 1): string {
  const size = hundredths(Math.abs(difference), digits);
  return Number(size) === 0 ? '0' : `${difference < 0 ? '−' : '+'}${size}`;
}

/** The end of an interval in whole points, unless that would hide which side of 0 it is on. */
export function edgeInPoints(difference: number): string {
  return [0, 1, 2].map((digits) => points(difference, digits)).find((text) => text !== '0') ?? '0';
}

export function between({ low, high }: Estimate, write: (value: number) => string): string {
  return `${write(low)} to ${write(high)}`;
}

export type Domain = [low: number, high: number];

/** Room for all these shares, out to the next 5%. */
export function domainOf(estimates: Estimate[]): Domain {
  const low = Math.floor(Math.min(0.95, ...estimates.map((each) => each.low)) * 20) / 20;
  return [low, Math.max(low + 0.05, Math.ceil(Math.max(...estimates.map((each) => each.high)) * 20) / 20)];
}

/** The same room on both sides of no difference. */
export function aroundZero(estimates: Estimate[]): Domain {
  const reach = estimates.reduce((most, { low, high }) => Math.max(most, -low, high), 0.01);
  return [-Math.ceil(reach * 20) / 20, Math.ceil(reach * 20) / 20];
}

/** Whether each place of a heat map has a name of its own. One whose tile is dealt has only its number. */
export function areNamed(places: Heat['places']): boolean {
  const names = places.filter(({ place, label }) => label !== `Place ${place}`).map(({ label }) => label);
  return new Set(names).size === places.length;
}
