// The keys of a pack that every game has.
import { LIMITS } from '../core/limits';
import {
  ById,
  Defined,
  Either,
  List,
  Maybe,
  Named,
  OneOf,
  Shape,
  Text,
  type TProperties,
  type TSchema,
  Whole,
} from '../core/schema';
import { Abilities, ACondition, ACost, AnEffect, AnUntil, AWho, timing } from './grammar';

const words = {
  name: Maybe(Text('Its name. Made from its id unless stated.')),
  text: Maybe(Text('What it says it does.')),
  flavor: Maybe(Text('A line of story, with no effect.')),
  rule: Maybe(Text('The rule that the log cites for it.')),
};

/** What every card, tile, token and the like has. */
export const pieceKeys: TProperties = {
  ...words,
  abilities: Maybe(Abilities),
  waiver: Maybe(Text('Accepts its text as it stands, until the text or the effect changes. A quick fix writes it.')),
};

/** What a piece that is drawn as a card has. */
export const faceKeys: TProperties = {
  ...pieceKeys,
  art: Maybe(Text('The path of a PNG or a JPEG to draw on it, from the folder of this file.')),
};

const signed = (description: string): TSchema => Whole(description, -LIMITS.number);

/** `more` holds a game's own keys for cards and tokens. */
export function sharedPieces(more: { card: TProperties; token: TProperties }): Record<string, TSchema> {
  return {
    Card: Shape(
      {
        ...faceKeys,
        deck: Named('deck', 'The deck that it belongs to.'),
        count: Maybe(Whole('Copies in the deck. 1 unless stated; with 0, only an effect can bring it in.')),
        tags: Maybe(List(Text('A tag.'), 'Words that queries and rules look for.')),
        cost: Maybe(ACost),
        play: Maybe(Defined('Play')),
        effect: Maybe(AnEffect),
        lasts: Maybe(AnUntil),
        ...more.card,
      },
      'A card.',
    ),
    Play: Either(Named('play', '`never`, for a card that is only held.'), Shape(timing, 'When it can be played.')),
    Deck: Shape(
      {
        name: words.name,
        empty: Maybe(OneOf(['reshuffle', 'nothing'], 'What a draw does when it is empty. `reshuffle` unless stated.')),
        hand: Maybe(Named('hand', 'The hand that its cards go to. With none, they take effect when drawn.')),
      },
      'A deck.',
    ),
    Counter: Shape(
      {
        name: words.name,
        per: Maybe(OneOf(['player', 'game', 'campaign'], 'Who has one. `game` unless stated.')),
        start: Maybe(signed('Its first value. 0 unless stated.')),
        min: Maybe(signed('Its least value. 0 unless stated.')),
        max: Maybe(signed('Its greatest value.')),
      },
      'A number of your own, which becomes a fact.',
    ),
    Token: Shape(
      { ...pieceKeys, supply: Maybe(Whole('How many there are. 1 unless stated.', 0, 1000)), ...more.token },
      'A piece of your own that stands on the board.',
    ),
    Power: Shape(faceKeys, 'Abilities that every player has.'),
    Goal: Shape(
      {
        ...words,
        outcome: OneOf(['won', 'lost', 'drawn', 'abandoned'], 'How the game ends.'),
        when: Maybe(Named('moment', 'The moment at which it is checked. After every step unless stated.')),
        if: Maybe(ACondition),
        winners: Maybe(AWho),
      },
      'A way for the game to end.',
    ),
  };
}

/** The kinds that every game has, as their key in a pack and the definition of one entry. */
export const SHARED_KINDS: Record<string, string> = {
  cards: 'Card',
  decks: 'Deck',
  counters: 'Counter',
  tokens: 'Token',
  powers: 'Power',
  goals: 'Goal',
};

export function tableOf(key: string, definition: string): TSchema {
  return Maybe(ById(Defined(definition), `The ${key}, by id. A new id adds, a known id patches, \`null\` removes.`));
}
