// The effects that last, sorted by what they do. Play asks at every step, and a long game gathers dozens.

import { has } from '../core/data';
import type { EffectTable, Lasting } from './vocabulary';

interface LastingIndex {
  all: readonly Lasting[];
  /** Those that give abilities. */
  granting: Lasting[];
  /** The settings that any of them changes. */
  modified: string[];
  /** The moments at which any of them may end. */
  awaited: string[];
}

function indexed(all: readonly Lasting[]): LastingIndex {
  const index: LastingIndex = { all, granting: [], modified: [], awaited: [] };
  for (const lasting of all) {
    if (lasting.abilities.length > 0) index.granting.push(lasting);
    if (lasting.modify && !has(index.modified, lasting.modify.rule)) index.modified.push(lasting.modify.rule);
    for (const ending of lasting.until) {
      const moment = typeof ending === 'string' ? ending : ending.when;
      if (!has(index.awaited, moment)) index.awaited.push(moment);
    }
  }
  return index;
}

// A state's list is replaced and never changed, so the same list has the same index.
let latest = indexed([]);

export function lastingIndex({ state: { lasting } }: EffectTable): LastingIndex {
  if (latest.all !== lasting) latest = indexed(lasting);
  return latest;
}
