// Where a bot would put patrols.

import { piratesOn, supplyOf } from '../battle/pirates';
import type { Place } from '../galaxy/hex';
import { type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { type Task, task } from './stops';
import { terrainOf } from './terrain';
import { canBeGuarded, type Threats } from './threats';
import { WORTH } from './weights';

/** With this many pirates about, an empty tile is not worth guarding. */
const CROWDED = 10;

/** Best first, and no more than can be placed. One that is worth less than a flick is only for actions that are `spare`. */
export function patrolsFor(table: SpaceTable, almanac: Almanac, threats: Threats, spare: boolean): Task[] {
  const { pirates } = table.state;
  const terrain = terrainOf(table, almanac);
  const most = Math.min(supplyOf(table, 'patrol'), shipOf(table, almanac.player).actions);
  const patrols: Task[] = [];
  if (most <= 0) return patrols;
  const guard = (place: Place, amount: number): void => {
    const least = patrols.length < most ? (spare ? 0 : WORTH.flick) : (patrols[most - 1] as Task).worth;
    const worth = threats.guard(terrain.spotAt(place), amount, least);
    if (worth <= least || !canBeGuarded(table, place)) return;
    let at = Math.min(patrols.length, most - 1);
    for (; at > 0 && (patrols[at - 1] as Task).worth < worth; at--) patrols[at] = patrols[at - 1] as Task;
    patrols[at] = task('patrol', worth, place);
  };
  for (let first = 0, next = 0; first < pirates.length; first = next) {
    const place = pirates[first] as Place;
    while (next < pirates.length && pirates[next] === place) next++;
    guard(place, next - first);
  }
  if (spare && patrols.length < most && pirates.length < CROWDED) {
    for (const place of terrain.marks.layout.dealt) if (piratesOn(table, place) === 0) guard(place, 0);
  }
  return patrols;
}
