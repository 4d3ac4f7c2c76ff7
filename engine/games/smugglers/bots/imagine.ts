// A copy of the table to try things on, made from a seat's view so that a trial gives nothing away.

import { clone } from '../../../core/data';
import { anyOf, stream } from '../../../core/random';
import { tableAt, viewFor } from '../../../core/table';
import { copiesIn } from '../../../effects/piles';
import { HIDDEN } from '../../../effects/program';
import { planetsInPlay } from '../board';
import type { SmugglersTable } from '../state';

/** It has dice of its own, and a guess at each face-down card. */
export function imagined(view: SmugglersTable, seed: number): SmugglersTable {
  const table = tableAt(view.scenario, { ...clone(view.state), seed }) as SmugglersTable;
  const { state, scenario } = table;
  const random = stream(seed, 'guess');
  for (const name in state.piles) {
    const cards = state.piles[name] as string[];
    if (!cards.includes(HIDDEN)) continue;
    const copies = name.startsWith('decks.') ? copiesIn(scenario.program, name.slice('decks.'.length)) : [];
    state.piles[name] = copies.length === 0 ? [] : cards.map(() => anyOf(copies, random) as string);
  }
  const seen = [...planetsInPlay(table).map(({ id }) => id), ...state.planetDiscards];
  state.planetDeck = [...scenario.sites.values()].map(({ id }) => id).filter((id) => !seen.includes(id));
  return table;
}

/** For a judgement that takes one copy only. */
export function imaginedBy(table: SmugglersTable, player: string): SmugglersTable {
  return imagined(viewFor(table, player) as SmugglersTable, 0);
}
