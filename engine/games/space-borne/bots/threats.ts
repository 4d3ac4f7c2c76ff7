// How much harm the pirates stand to do, and where a patrol would do most good.

import { copiesOf } from '../../../core/data';
import { pile } from '../../../effects/piles';
import { onRim, supplyOf } from '../battle/pirates';
import { exists } from '../galaxy/galaxy';
import { isAmong, type Place } from '../galaxy/hex';
import { rule, type SpaceTable } from '../state';
import type { Spot } from './terrain';
import { WORTH } from './weights';

/** The harm of one more base, which grows with those in play, so the last is feared most. */
export function nextBaseHarm(bases: number): number {
  return WORTH.base * (1 + WORTH.baseGrowth * bases * bases);
}

export class Threats {
  private readonly perBase: number;
  private readonly ripe: number;
  /** Any pirate matters once the supply runs low. */
  private readonly each: number;

  constructor(private readonly table: SpaceTable) {
    this.perBase = rule['pirates-per-base'](table);
    this.ripe = (WORTH.threat * nextBaseHarm(table.state.bases.length)) / WORTH.base;
    this.each = 4 / (1 + supplyOf(table, 'pirate'));
  }

  /** Of this many pirates on a tile. */
  harm(pirates: number): number {
    if (pirates <= 0) return 0;
    if (pirates >= this.perBase) return nextBaseHarm(this.table.state.bases.length);
    let harm = this.ripe;
    for (let more = pirates + 1; more < this.perBase; more++) harm *= WORTH.threatFade;
    return harm + pirates * this.each;
  }

  /** What it is worth to stop the next pirate that is due on a tile; or 0, if that is plainly no more than `least`. */
  guard({ tile, cards }: Spot, pirates: number, least: number): number {
    const saved = this.harm(pirates + 1) - this.harm(pirates);
    if (WORTH.patrol * cards * saved <= least) return 0;
    // Discards come back on top when the black hole grows.
    const due = cards - 0.3 * copiesOf(pile(this.table, 'discards.pirates'), tile.id);
    return Math.min(1, WORTH.patrol * due) * saved;
  }

  total(): number {
    const { pirates, bases, patrols } = this.table.state;
    let total = 0;
    for (let base = 0; base < bases.length; base++) total += nextBaseHarm(base);
    for (let at = 0, first = 0; at < pirates.length; at++) {
      const place = pirates[at] as Place;
      if (pirates[at + 1] === place) continue;
      total += this.harm(at + 1 - first) * (isAmong(patrols, place) ? 0.6 : 1);
      first = at + 1;
    }
    return total - 0.3 * patrols.length;
  }
}

export function canBeGuarded(table: SpaceTable, place: Place): boolean {
  return exists(table, place) && !onRim(table, place) && !isAmong(table.state.patrols, place);
}
