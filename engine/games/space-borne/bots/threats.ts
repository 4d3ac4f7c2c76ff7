// How much harm the pirates stand to do.

import { range, repeated } from '../../../core/data';
import { type Fleet, fleetsOf, supplyOf } from '../battle/pirates';
import { isAmong, type Place } from '../galaxy/hex';
import { rule, type SpaceTable } from '../state';
import { WORTH } from './weights';

/** The harm of one more base, which grows with those in play, so the last is feared most. */
export function nextBaseHarm(bases: number): number {
  return WORTH.base * (1 + WORTH.baseGrowth * bases * bases);
}

/** The share of `threat` for a tile that is 1 pirate short of a base, then 2 short, and so on. Past these it is 0. */
const FADES = Float64Array.from(range(30), (short) => repeated(WORTH.threatFade, short).reduce((a, b) => a * b, 1));

export class Threats {
  readonly fleets: Fleet[];
  private readonly perBase: number;
  private readonly base: number;
  private readonly threat: number;
  /** Any pirate matters once the supply runs low. */
  private readonly each: number;

  constructor(private readonly table: SpaceTable) {
    this.fleets = fleetsOf(table);
    this.perBase = rule['pirates-per-base'](table);
    this.base = nextBaseHarm(table.state.bases.length);
    this.threat = (WORTH.threat / WORTH.base) * this.base;
    this.each = 4 / (1 + supplyOf(table, 'pirate'));
  }

  /** Of this many pirates on a tile. */
  harm(pirates: number): number {
    if (pirates <= 0) return 0;
    if (pirates >= this.perBase) return this.base;
    const fade = FADES[this.perBase - pirates - 1] ?? 0;
    return this.threat * fade + pirates * this.each;
  }

  /** The share of a tile's harm that is left, going by whether a patrol is there. */
  exposure(place: Place): number {
    return isAmong(this.table.state.patrols, place) ? 0.6 : 1;
  }

  total(): number {
    const { bases, patrols } = this.table.state;
    let total = 0;
    for (let base = 0; base < bases.length; base++) total += nextBaseHarm(base);
    for (const { place, size } of this.fleets) total += this.harm(size) * this.exposure(place);
    return total - 0.3 * patrols.length;
  }
}
