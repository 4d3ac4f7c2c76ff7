// A copy of the table to try things on, made from a seat's view so that a trial gives nothing away.

import { clone } from '../../../core/data';
import { anyOf, stream } from '../../../core/random';
import { tableAt, viewFor } from '../../../core/table';
import { HIDDEN } from '../../../effects/program';
import type { FireflyTable } from '../state';
import type { Outlook } from './outlook';

export function viewOf({ table, player }: Outlook): FireflyTable {
  const view = viewFor(table, player) as FireflyTable;
  Object.assign(view.state, { rolls: [], streams: {} });
  return view;
}

/** It has dice of its own, and a guess at each face-down card. */
export function imagined({ study }: Outlook, view: FireflyTable, seed: number): FireflyTable {
  const table = tableAt(view.scenario, { ...clone(view.state), seed }) as FireflyTable;
  const { piles } = table.state;
  const random = stream(seed, 'guess');
  for (const name in piles) {
    const cards = piles[name] as string[];
    if (cards[0] !== HIDDEN) continue;
    const copies = name.startsWith('decks.') ? (study.decks.get(name.slice('decks.'.length)) ?? []) : [];
    piles[name] = copies.length === 0 ? [] : cards.map(() => anyOf(copies, random)?.id as string);
  }
  return table;
}
