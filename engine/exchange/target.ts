// The pack that a sheet is imported into, and the cards and decks that it has or builds on.
import { entriesOf } from '../cards/overflow';
import type { Assembled } from '../content/assemble';
import { spliceFor } from '../content/editing/changes';
import { spliced } from '../content/editing/edits';
import type { Files } from '../content/files';
import { type Loaded, loadScenario } from '../content/gate';
import { layered, NOTHING } from '../content/merging';
import { isMapping, type Json, type Mapping } from '../core/data';

export type Cards = Map<string, Mapping>;

export interface Target {
  assembled: Assembled;
  /** The entries that the pack itself has. */
  written: Cards;
  /** The cards of the base game and of the packs that it loads. */
  beneath: Cards;
  /** The two merged. */
  cards: Cards;
  decks: Cards;
}

function tableOf(table: Json | undefined): Cards {
  const entries = Object.entries(isMapping(table) ? table : {});
  return new Map(entries.flatMap(([id, entry]) => (isMapping(entry) ? [[id, entry]] : [])));
}

export function targetOf(assembled: Assembled): Target {
  const beneath = assembled.owners.slice(0, -1).reduce((content, { root }) => layered(content, root), NOTHING);
  return {
    assembled,
    written: tableOf(assembled.layers[0].root.cards),
    beneath: tableOf(beneath.cards),
    cards: tableOf(entriesOf(assembled, 'cards')),
    decks: tableOf(entriesOf(assembled, 'decks')),
  };
}

export function loadAs(files: Files, path: string, text: string): Loaded {
  return loadScenario((each) => (each === path ? text : files(each)), path);
}

export function emptyPack(game: string, name: string): string {
  const text = `format: 1\ngame: ${game}\n`;
  return spliced(text, spliceFor(text, [{ path: ['name'], value: name }]));
}
