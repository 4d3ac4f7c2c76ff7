// Whether a number in the text is the number in the effect.
import type { Claim, Span } from '../claims/claim';
import { means, neighbour, says, type Word } from '../words/words';

/** +1 or -1 if the words round a number make it a change, and not a new value. */
export function directionOf(number: Word, ...tiers: [up: string[], down: string[]][]): number | undefined {
  if (number.count?.sign) return number.count.sign;
  const words = [...number.clause.words, ...number.clause.borrowed];
  for (const [up, down] of tiers) {
    const direction = Number(says(words, ...up)) - Number(says(words, ...down));
    if (direction !== 0) return direction;
  }
  return undefined;
}

export const COMPARATIVES: [string[], string[]][] = [
  [['more'], ['less']],
  [['raise'], ['lower', 'cancel']],
];
export const TRANSFERS: [string[], string[]] = [
  ['gain', 'put'],
  ['lose', 'remove', 'pay'],
];

export function isNewValue(number: Word): boolean {
  return means(neighbour(number, -1), 'to') || directionOf(number, ...COMPARATIVES) === undefined;
}

export function amountAgrees({ amount }: Claim, number: Word): boolean {
  const { count } = number;
  if (!amount || !count) return true;
  const { value, change, from = Number.NaN } = amount;
  if (!change) return count.low === value || count.high === value;
  const [shift, result] = change === 'by' ? [value, from + value] : [value - from, value];
  const multiplies = count.factor === true && Math.abs(from * count.value - result) < 1e-9;
  // "Doubled" is only ever a factor, but "twice" and "3 times" may be how often.
  if (multiplies || (count.factor && count.units.length === 0)) return multiplies;
  const direction = directionOf(number, ...COMPARATIVES, TRANSFERS) ?? Math.sign(shift);
  const asChange = Math.abs(count.value * direction - shift) < 1e-9;
  return isNewValue(number)
    ? count.value === result || (change === 'by' && asChange)
    : asChange || (count.soft === true && count.value === result);
}

/** 1 if the text's range is the condition's, -1 if it is all the rest, and 0 if it is neither. */
export function rangeAgreement({ holds, domain }: Claim, number: Word | undefined): number {
  if (!holds || !domain) return 1;
  const clipped = ({ low, high }: Span): Span => ({
    low: Math.max(low, domain.low),
    high: Math.min(high, domain.high),
  });
  const wanted = clipped(holds);
  const rest =
    wanted.low === domain.low
      ? { low: wanted.high + 1, high: domain.high }
      : wanted.high === domain.high && { low: domain.low, high: wanted.low - 1 };
  const said: Span = number?.count ?? { low: 1, high: Infinity };
  // "Until a flick goes 2 tiles" surely takes in 3. A die's faces are meant exactly.
  const open = said.low === said.high && said.low > 0 && domain.high === Infinity && holds.low !== holds.high;
  const readings =
    open && !number?.count?.exact ? [said, { ...said, high: Infinity }, { ...said, low: -Infinity }] : [said];
  for (const { low, high } of readings.map(clipped)) {
    if (low === wanted.low && high === wanted.high) return 1;
    if (rest && low === rest.low && high === rest.high) return -1;
  }
  return 0;
}
