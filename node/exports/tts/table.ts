// Where things lie on Tabletop Simulator's table, and how large. Its sizes are those that mod makers have measured.
import type { Mapping } from '../../../engine/core/data';
import type { Side } from '../items';
import { frameOf, isTile } from './cutouts';

/** A card at scale 1 is 3.06 units long, and stands for 88 mm. */
const UNITS_A_MM = 3.06 / 88;
/** At scale 1: a tile's shorter side, and a token's longer. */
const UNITS = { tile: 2, token: 3.7 };
const SPACING = { x: 3.2, z: 4.2 };
const IN_A_ROW = 10;

export interface Spot {
  posX: number;
  posZ: number;
  /** Its top is away from the near edge unless stated. */
  rotY?: number;
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function rowsFor(piles: number): number {
  return Math.ceil(piles / IN_A_ROW);
}

/** In rows about the middle, read as a page is by whoever sits at the near edge. */
export function spotOf(index: number, piles: number): Spot {
  const centred = (at: number, of: number): number => at - (of - 1) / 2;
  return {
    posX: rounded(centred(index % IN_A_ROW, Math.min(piles, IN_A_ROW)) * SPACING.x),
    posZ: rounded(centred(Math.floor(index / IN_A_ROW), rowsFor(piles)) * -SPACING.z),
  };
}

/** Beyond the farthest row. A long board lies crosswise, so that it stays on the table. */
export function boardSpot({ size: [width, length] }: Side, piles: number): Spot {
  const isLong = length > 2 * width;
  const depth = (isLong ? width : length) * UNITS_A_MM;
  const posZ = piles > 0 ? rounded((rowsFor(piles) * SPACING.z + depth) / 2 + 1) : 0;
  return { posX: 0, posZ, rotY: isLong ? 270 : undefined };
}

/** At which it is as large beside a card as it is in print. */
export function scaleOf(side: Side): number {
  return (Math.min(...frameOf(side)) * UNITS_A_MM) / (isTile(side) ? UNITS.tile : UNITS.token);
}

/** `rotZ` is 180 for face down. */
export function transform({ posX, posZ, rotY = 180 }: Spot, scale: number, rotZ: number): Mapping {
  return { posX, posY: 1.5, posZ, rotX: 0, rotY, rotZ, scaleX: rounded(scale), scaleY: 1, scaleZ: rounded(scale) };
}
