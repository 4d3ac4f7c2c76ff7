// Where a bot would put patrols.

import { copiesOf } from '../../../core/data';
import { pile } from '../../../effects/piles';
import { onRim, piratesOn, supplyOf } from '../battle/pirates';
import { exists } from '../galaxy/galaxy';
import { isAmong, type Place } from '../galaxy/hex';
import { type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { type Task, task } from './stops';
import { type Spot, terrainOf } from './terrain';
import type { Threats } from './threats';
import { WORTH } from './weights';

/** With this many pirates about, an empty tile is not worth guarding. */
const CROWDED = 10;

function canBeGuarded(table: SpaceTable, place: Place): boolean {
  return exists(table, place) && !onRim(table, place) && !isAmong(table.state.patrols, place);
}

/** Adds a patrol to the best few, if it is worth more than `least`. `saved` is the harm of the next pirate there. */
function weigh(table: SpaceTable, patrols: Task[], most: number, least: number, spot: Spot, saved: number): void {
  const { place, tile, cards } = spot;
  const bar = patrols.length < most ? least : (patrols[most - 1] as Task).worth;
  if (WORTH.patrol * cards * saved <= bar || !canBeGuarded(table, place)) return;
  // Discards come back on top when the black hole grows.
  const due = cards - 0.3 * copiesOf(pile(table, 'discards.pirates'), tile.id);
  const worth = Math.min(1, WORTH.patrol * due) * saved;
  if (worth <= bar) return;
  let at = Math.min(patrols.length, most - 1);
  for (; at > 0 && (patrols[at - 1] as Task).worth < worth; at--) patrols[at] = patrols[at - 1] as Task;
  patrols[at] = task('patrol', worth, place);
}

/** Those worth more than `least`, best first, and no more than can be placed. */
export function patrolsFor(table: SpaceTable, almanac: Almanac, threats: Threats, least: number): Task[] {
  const most = Math.min(supplyOf(table, 'patrol'), shipOf(table, almanac.player).actions);
  const patrols: Task[] = [];
  if (most <= 0) return patrols;
  const terrain = terrainOf(table, almanac);
  const worthSaving = least / (WORTH.patrol * almanac.mostPirateCards);
  const first = threats.harm(1);
  const second = threats.harm(2) - first;
  for (const { place, size } of threats.fleets(second > worthSaving)) {
    const saved = size === 1 ? second : threats.harm(size + 1) - threats.harm(size);
    if (saved > worthSaving) weigh(table, patrols, most, least, terrain.spotAt(place), saved);
  }
  if (first > worthSaving && patrols.length < most && table.state.pirates.length < CROWDED) {
    for (const place of terrain.marks.layout.dealt) {
      if (piratesOn(table, place) === 0) weigh(table, patrols, most, least, terrain.spotAt(place), first);
    }
  }
  return patrols;
}
