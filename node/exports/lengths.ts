// Reads the lengths that are typed for a print, as a flag or in the editor's form.
import { InvalidArgumentError } from 'commander';

export function millimetres(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = Number(/^([-+]?\d*\.?\d+) ?(mm)?$/.exec(text.trim())?.[1]);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a length in mm, from ${least} to ${most}.`);
  };
}

export function offset(text: string): [number, number] {
  const [x, y, more] = text.split(',').map(millimetres(-10, 10));
  if (x !== undefined && y !== undefined && more === undefined) return [x, y];
  throw new InvalidArgumentError('It must be like 1.5,-0.5: mm to the right, and mm down.');
}
