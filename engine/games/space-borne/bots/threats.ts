// How much harm the pirates stand to do.

import { type Fleet, fleetsOf, piratesOn, supplyOf } from '../battle/pirates';
import { isAmong, type Place } from '../galaxy/hex';
import { rule, type SpaceTable } from '../state';
import { WORTH } from './weights';

/** The harm of one more base, which grows with those in play, so the last is feared most. */
export function nextBaseHarm(bases: number): number {
  return WORTH.base * (1 + WORTH.baseGrowth * bases * bases);
}

/** A tile that is more pirates than this short of a base is no threat. */
const FAR_SHORT = 30;

/** The share of a tile's harm that a patrol leaves. */
const GUARDED = 0.6;

export class Threats {
  /** Most pirates are alone on their tile, and are then mostly no threat. */
  private readonly crowds: Fleet[];
  private readonly perBase: number;
  private readonly base: number;
  private readonly threat: number;
  /** Any pirate matters once the supply runs low. */
  private readonly each: number;

  constructor(private readonly table: SpaceTable) {
    this.crowds = fleetsOf(table, 2);
    this.perBase = rule['pirates-per-base'](table);
    this.base = nextBaseHarm(table.state.bases.length);
    this.threat = (WORTH.threat / WORTH.base) * this.base;
    this.each = 4 / (1 + supplyOf(table, 'pirate'));
  }

  fleets(withLoners: boolean): Fleet[] {
    return withLoners ? fleetsOf(this.table) : this.crowds;
  }

  /** Of this many pirates on a tile. */
  harm(pirates: number): number {
    if (pirates <= 0) return 0;
    if (pirates >= this.perBase) return this.base;
    const short = this.perBase - pirates;
    let threat = short > FAR_SHORT ? 0 : this.threat;
    for (let fewer = 1; fewer < short && threat > 0; fewer++) threat *= WORTH.threatFade;
    return threat + pirates * this.each;
  }

  /** The share of a tile's harm that is left, going by whether a patrol is there. */
  exposure(place: Place): number {
    return isAmong(this.table.state.patrols, place) ? GUARDED : 1;
  }

  total(): number {
    const { bases, patrols, pirates } = this.table.state;
    let total = 0;
    let loners = pirates.length;
    for (let base = 0; base < bases.length; base++) total += nextBaseHarm(base);
    for (const { size } of this.crowds) {
      total += this.harm(size);
      loners -= size;
    }
    for (const place of patrols) total -= 0.3 + (1 - GUARDED) * this.harm(piratesOn(this.table, place));
    return total + loners * this.harm(1);
  }
}
