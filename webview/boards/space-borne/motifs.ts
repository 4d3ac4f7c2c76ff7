// What Space Borne's drawings share.
import { polar, through } from '../paint';

export const PIRATE = '#ff7a45';

/** A flat-topped hexagon, by its width across the flats. */
export function hexagon(size: number): string {
  return through(
    [0, 60, 120, 180, 240, 300].map((angle) => polar(size / Math.sqrt(3), angle)),
    true,
  );
}
