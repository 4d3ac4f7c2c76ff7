// Reads the values of flags.
import { InvalidArgumentError } from 'commander';

export function whole(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `It must be a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ''}.`,
    );
  };
}

/** `0.5`, `50%` and `50` are all a half. */
export function rate(text: string): number {
  const [, digits, sign] = /^(\d*\.?\d+)\s*(%?)$/.exec(text) ?? [];
  const value = Number(digits) / (sign || Number(digits) > 1 ? 100 : 1);
  if (value <= 1) return value;
  throw new InvalidArgumentError('It must be a rate from 0 to 1, or a percentage such as 50%.');
}

export function share(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('It must be like 2/4: the second of four, counted from 1.');
}

/** For a flag whose earlier value would otherwise be dropped without a word. */
export function once(text: string, earlier: string | undefined): string {
  if (earlier === undefined) return text;
  throw new InvalidArgumentError('It can only be given once.');
}

/** For a flag that takes commas, and may be given again. */
export function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((name) => name.trim())];
}
