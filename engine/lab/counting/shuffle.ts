// Which cards a game's shuffle put near the top. That is settled before anyone moves, so it is luck alone,
// and can judge a card that nearly every game sees sooner or later.
import type { EffectTable } from '../../effects/vocabulary';

export interface Shuffle {
  /** By deck, the cards that set-up took from it. */
  dealt: Map<string, number>;
  /** Cards that were dealt, or whose first copy lies higher than it does on average. That is about every other game. */
  early: Set<string>;
}

export function shuffleOf({ state: { piles }, scenario: { program } }: EffectTable): Shuffle {
  const { dealt, early }: Shuffle = { dealt: new Map(), early: new Set() };
  const names = Object.keys(piles);
  const isDeck = (name: string): boolean => name.startsWith('decks.');
  for (const name of names.filter((each) => !isDeck(each))) {
    for (const id of piles[name] ?? []) {
      const { deck } = program.card(id);
      dealt.set(deck, (dealt.get(deck) ?? 0) + 1);
      early.add(id);
    }
  }
  for (const name of names.filter(isDeck)) {
    const [deck, cards] = [name.slice('decks.'.length), piles[name] ?? []];
    const gone = dealt.get(deck) ?? 0;
    dealt.set(deck, gone);
    for (const [index, id] of cards.entries()) {
      const card = program.card(id);
      if (card.deck === deck && gone + index < (gone + cards.length) / (card.count + 1)) early.add(id);
    }
  }
  return { dealt, early };
}
