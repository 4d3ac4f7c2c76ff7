// The content's share of set-up.

import { dotted } from '../core/dotted';
import type { State } from '../core/game';
import { counterName } from './facts';
import { copiesIn, shuffle } from './piles';
import type { EffectScenario, EffectState, EffectTable } from './vocabulary';

/** Empty piles and fresh counters. Every key exists from the start, whatever ids a designer chose. */
export function unboxContent({ program, players, vocabulary }: EffectScenario, state: State): EffectState {
  const piles = [
    ...[...program.decks.keys()].flatMap((deck) => [`decks.${deck}`, `discards.${deck}`]),
    ...players.flatMap((owner) => vocabulary.cards.hands.map((hand) => `${owner}.${hand}`)),
  ];
  const counters = [...program.counters].flatMap(([id, { per, start = 0 }]) => {
    const owners = per === 'player' ? players : [''];
    return owners.map((owner) => [counterName(id, per, owner), start]);
  });
  return {
    ...state,
    piles: Object.fromEntries(piles.map((name) => [name, []])),
    counters: Object.fromEntries(counters),
    tokens: Object.fromEntries([...program.tokens.keys()].map((token) => [token, []])),
    lasting: [],
    uses: { turn: [], round: [], game: [], campaign: [] },
    serial: 0,
  };
}

export function shuffleDecks(table: EffectTable, inPlay: (card: string) => boolean): void {
  const { program } = table.scenario;
  for (const deck of program.decks.keys()) {
    table.state.piles[dotted('decks', deck)] = shuffle(table, deck, copiesIn(program, deck, inPlay));
  }
}
