// What Firefly's lints share: the table as set up, what the content offers, and where to show a warning.
import { layered, NOTHING } from '../../../content/merging';
import type { ProblemCode } from '../../../content/problem';
import type { Json, Mapping } from '../../../core/data';
import { openTable } from '../../../core/table';
import type { Finding, Linting } from '../../../lints/linting';
import { eachMapping } from '../../../lints/mappings';
import type { FireflyCardText, FireflyContent, SectorText } from '../content';
import type { FireflyTable } from '../state';
import { type Entry, latest } from './blame';
import { type Means, meansOf } from './means';

export interface Review {
  linting: Linting<FireflyContent>;
  content: FireflyContent;
  /** The layers beneath the file, merged. They need not make a whole game. */
  before: Partial<FireflyContent>;
  table: FireflyTable;
  means: Means;
  /** The cards and decks that come into play with no shop or contact: by an effect, with a ship, or as `given`. */
  fetched: Set<string>;
  /** The words that cards and effects look for. */
  words: Set<string>;
  /** The entries that can have thrown a switch among the settings. */
  switches(setting: string): Entry[];
}

export function keyOf(parent: object, key: string): Entry {
  return [parent, key, 'key'];
}

/** Every word that stands under one of these keys. */
function wordsUnder(values: Json, keys: string[]): Set<string> {
  const words = new Set<string>();
  const gather = (value: Json | undefined): void => {
    if (typeof value === 'string') words.add(value);
    else if (typeof value === 'object') for (const inner of Object.values(value ?? {})) gather(inner);
  };
  eachMapping(values, (mapping) => {
    for (const key of keys) gather(mapping[key]);
  });
  return words;
}

export function reviewOf(linting: Linting<FireflyContent>): Review {
  const { content, scenario, beneath, owners } = linting;
  const roots = owners.map(({ root }) => ({ abilities: root.abilities ?? [] }));
  const everything = [content as unknown as Mapping, ...roots];
  return {
    linting,
    content,
    before: beneath.reduce((all, pack) => layered(all, pack), NOTHING),
    table: openTable(scenario) as FireflyTable,
    means: meansOf(content, roots),
    fetched: wordsUnder(everything, ['draw', 'place', 'move', 'set', 'drive', 'given']),
    words: wordsUnder(everything, ['site', 'drop-off', 'is', 'has', 'needs', 'ace', 'profession', 'class', 'keyword']),
    switches: (setting) => [
      keyOf(content.rules, setting),
      ...['story', 'setup', 'abilities', 'packs'].map((key) => keyOf(content, key)),
    ],
  };
}

/** It is shown at the first of these entries that the file wrote. With none, it is some other file's matter. */
export function warning(
  { content }: Review,
  code: ProblemCode,
  message: string,
  at: Entry,
  ...causes: Entry[]
): Finding {
  return { code, message, at: latest(content, at, ...causes) };
}

/** The entries of the sectors that were like this beneath the file, which may have changed or removed them. */
export function sectorsThatWere({ before, content }: Review, was: (sector: Partial<SectorText>) => unknown): Entry[] {
  return Object.entries(before.sectors ?? {}).flatMap(([id, sector]) =>
    was(sector) ? [keyOf(content.sectors ?? {}, id)] : [],
  );
}

/** Likewise for cards. */
export function cardsThatWere(
  { before, content }: Review,
  was: (card: FireflyCardText, id: string) => unknown,
): Entry[] {
  return Object.entries(before.cards ?? {}).flatMap(([id, card]) =>
    was(card, id) ? [keyOf(content.cards ?? {}, id)] : [],
  );
}

/** The cards that are dealt into a deck. */
export function cardsIn({ content: { cards = {} } }: Review, deck: string): string[] {
  return Object.keys(cards).filter((id) => cards[id]?.deck === deck && cards[id].count !== 0);
}

/** The entries that can have emptied a deck. */
export function emptiers(review: Review, deck: string): Entry[] {
  return cardsThatWere(review, (card) => card.deck === deck);
}
