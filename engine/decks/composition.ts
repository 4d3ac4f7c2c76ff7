// Each deck as set-up leaves it: what there is to draw, and where its other cards are.
import type { Assembled } from '../content/assemble';
import { distinct, own, sum, sure } from '../core/data';
import { openTable } from '../core/table';
import { pile } from '../effects/piles';
import type { Card } from '../effects/program';
import type { EffectTable } from '../effects/vocabulary';
import { atLeastOne, type Pile } from './odds';

export interface DeckCard {
  card: Card;
  /** Its `count`, or the value of the `setting` that takes its place. */
  count: number;
  setting?: string;
  /** Copies that can be drawn from this deck. */
  inDeck: number;
  /** Where the other copies are. `mixed` ones are in another deck. */
  elsewhere: Record<'dealt' | 'discarded' | 'mixed' | 'boxed', number>;
  /** Copies beyond the count. A card that `given` puts somewhere is not taken from its deck. */
  extra: number;
}

export interface Deck {
  /** Also tells apart the parts of one deck. */
  key: string;
  id: string;
  name: string;
  size: number;
  /** Its own cards, then those of other decks that are mixed into it. */
  cards: DeckCard[];
  tags: { tag: string; cards: Set<string>; inDeck: number }[];
  /** One, unless the deck is stacked. */
  piles: Pile[];
  /** The scenario's `given` lays it out card by card. */
  given: boolean;
}

function tally(cards: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return counts;
}

function tagsOf(cards: DeckCard[]): Deck['tags'] {
  const tags = new Map<string, Deck['tags'][number]>();
  for (const { card, inDeck } of cards) {
    for (const tag of distinct(card.tags)) {
      const entry = tags.get(tag) ?? { tag, cards: new Set(), inDeck: 0 };
      tags.set(tag, { tag, cards: entry.cards.add(card.id), inDeck: entry.inDeck + inDeck });
    }
  }
  return [...tags.values()];
}

export function decksOf(assembled: Assembled): Deck[] {
  const scenario = sure(assembled.scenario, 'the scenario');
  const { program } = scenario;
  const rules = assembled.table.definition.decks;
  const table = openTable(scenario) as EffectTable;
  const within = (names: RegExp): Map<string, number> =>
    tally(Object.entries(table.state.piles).flatMap(([name, cards]) => (names.test(name) ? cards : [])));
  const [decked, discards, anywhere] = [within(/^decks\./), within(/^discards\./), within(/./)];
  const inPlay = tally(table.state.lasting.flatMap(({ card }) => card ?? []));

  function entryFor(card: Card, inDeck: number): DeckCard {
    const copies = (counts: Map<string, number>): number => counts.get(card.id) ?? 0;
    const setting = own(rules?.countedBy, card.id);
    const count = setting === undefined ? card.count : Number(program.rules[setting]);
    const out = copies(anywhere) + copies(inPlay);
    const elsewhere = {
      dealt: out - copies(decked) - copies(discards),
      discarded: copies(discards),
      mixed: copies(decked) - inDeck,
      boxed: Math.max(0, count - out),
    };
    return { card, count, setting, inDeck, elsewhere, extra: Math.max(0, out - count) };
  }

  return [...program.decks.values()].flatMap(({ id, name }) => {
    const held = tally(pile(table, `decks.${id}`));
    const all = [...program.cards.values()];
    const members = [
      ...all.filter(({ deck }) => deck === id),
      ...all.filter((card) => card.deck !== id && held.has(card.id)),
    ];
    const partOf = (card: Card): string | undefined => rules?.partOf(table, card.id);
    const given = scenario.given.some(({ fact }) => fact === `decks.${id}`);
    const parts = members.length > 0 ? distinct(members.map(partOf)) : [undefined];
    return parts.map((part): Deck => {
      const cards = members
        .filter((card) => partOf(card) === part)
        .map((card) => entryFor(card, held.get(card.id) ?? 0));
      const size = sum(cards.map(({ inDeck }) => inDeck));
      const stacked = given || size === 0 || parts.length > 1 ? undefined : rules?.pilesOf(table, id);
      return {
        key: `${id} ${part ?? ''}`,
        id,
        name: part === undefined ? name : `${name}: ${part}`,
        size,
        cards,
        tags: tagsOf(cards),
        piles: stacked ?? [{ size, placed: [] }],
        given,
      };
    });
  });
}

/** The chance of at least one of these cards, of which the deck holds `copies`, among its top `draws`. */
export function oddsOf({ piles }: Deck, cards: Set<string>, copies: number, draws: number): number {
  return atLeastOne(piles, (card) => cards.has(card), copies, draws);
}
