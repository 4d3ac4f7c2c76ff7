// Verbs for decks and hands.
import { distinct } from '../../core/data';
import { tell } from '../../core/events';
import { schedule } from '../../core/run';
import { Maybe, Named, Shape } from '../../core/schema';
import { titled } from '../../core/words';
import { cardName, describeDeck, describeUnits, forWhom, spaced } from '../english';
import { howMany, playersIn } from '../evaluate';
import { AnAmount, AWho } from '../grammar';
import type { Amount, Who } from '../language';
import { type Discard, draw, pile, reshuffle, shuffle } from '../piles';
import type { Call, EffectTable, Flow, Verb, Verbs } from '../vocabulary';

interface FromDeck {
  deck: string;
  amount?: Amount;
  who?: Who;
}

const deck = Named('deck', 'Which deck.');
const fromDeck = Shape({ deck, amount: Maybe(AnAmount), who: Maybe(AWho) }, 'Cards of a deck. 1 unless stated.');

function describeCards({ deck, amount = 1 }: FromDeck): string {
  return describeUnits(amount, 'cards').replace('card', `${describeDeck(deck)} card`);
}

const drawCards: Verb<EffectTable, FromDeck> = {
  description: 'Draws cards. Those of a deck with no hand take effect at once.',
  schema: fromDeck,
  reads: (arg) => forWhom(arg.who, `draw ${describeCards(arg)}`),
  said: {
    by: ['draw', 'gain|deal|give|reveal DECK card', '~for DECK card', 'gain|deal|more DECK #'],
    unit: 'card',
    also: 'top deck pile hand add',
  },
  run({ table, scope, arg }): void {
    const amount = howMany(table, scope, arg.amount);
    for (const player of playersIn(table, scope, arg.who)) draw(table, player, arg.deck, amount);
  },
};

const discard: Verb<EffectTable, FromDeck> = {
  description: "Discards held cards of a deck, of their holder's choice.",
  schema: fromDeck,
  reads: (arg) => forWhom(arg.who, `discard ${describeCards(arg)}`),
  said: { by: ['discard|lose card|DECK'], unit: 'card', also: 'hand choose any hold' },
  run({ table, scope, arg }): void {
    const hand = table.scenario.program.decks.get(arg.deck)?.hand;
    const amount = howMany(table, scope, arg.amount);
    if (hand === undefined) return;
    for (const player of playersIn(table, scope, arg.who)) {
      schedule<Discard>(table, { kind: 'discard', player, hand, deck: arg.deck, amount });
    }
  },
};

/** The cards being reordered that have no place yet. `memo` counts those that have. */
function unplaced({ table, scope, arg, memo }: Call<EffectTable, FromDeck>): string[] {
  return pile(table, `decks.${arg.deck}`).slice(memo, howMany(table, scope, arg.amount));
}

const reorder: Verb<EffectTable, FromDeck> = {
  description: 'Looks at the top cards of a deck and puts them back in any order, top first.',
  schema: { ...Shape({ deck, amount: AnAmount }, 'The top of a deck.'), 'x-check': 'asked' },
  useless: (call) => (unplaced(call).length === 0 ? 'The deck is empty.' : undefined),
  reads: (arg) => `reorder the top ${describeCards(arg)}`,
  said: { by: ['reorder'], unit: 'card', also: 'look top next deck pile put back return choose may any', loose: true },
  ask(call) {
    const name = (id: string): string => cardName(call.table.scenario, id);
    const cards = unplaced(call);
    return {
      id: 'reorder',
      about: 'card',
      answers: distinct(cards),
      label: name,
      prompt: () => `Which goes ${call.memo === 0 ? 'on top' : 'next'}: ${cards.map(name).join(', ')}?`,
    };
  },
  answer(call, id = ''): Flow {
    const cards = pile(call.table, `decks.${call.arg.deck}`);
    cards.splice(cards.indexOf(id, call.memo), 1);
    cards.splice(call.memo++, 0, id);
    return 'again';
  },
  run({ table, scope, arg }): void {
    tell(
      table,
      { type: 'reorder', player: scope.you },
      () => `${titled(scope.you)} reorders the top of the ${spaced(arg.deck)} deck.`,
    );
  },
};

const shuffleDeck: Verb<EffectTable, FromDeck> = {
  description: 'Shuffles a deck together with its discards.',
  schema: Shape({ deck }, 'A deck.'),
  reads: (arg) => `shuffle the ${describeDeck(arg.deck)} deck with its discards`,
  said: { by: ['shuffle'], also: 'deck discard discards pile together back each including', loose: true },
  run({ table, arg }): void {
    reshuffle(table, arg.deck);
    table.state.piles[`decks.${arg.deck}`] = shuffle(table, arg.deck, pile(table, `decks.${arg.deck}`));
    tell(table, { type: 'shuffle' }, () => `The ${spaced(arg.deck)} deck is shuffled with its discards.`);
  },
};

export const cardVerbs: Verbs<EffectTable> = { draw: drawCards, discard, reorder, shuffle: shuffleDeck };
