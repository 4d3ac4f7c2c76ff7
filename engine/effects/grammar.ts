// The schemas of the effect language. A step is one mapping of optional verbs, counted in code,
// because a union of verbs turns one typo into dozens of errors.
import { LIMITS } from '../core/limits';
import {
  Anything,
  Defined,
  Either,
  Flag,
  Keyed,
  List,
  Maybe,
  Measure,
  Named,
  NewId,
  OneOf,
  PlaceName,
  Shape,
  Text,
  type TProperties,
  type TSchema,
  Whole,
} from '../core/schema';
import {
  type Ability,
  type Amount,
  type Condition,
  type Cost,
  type Effect,
  type Modify,
  PERIODS,
  type Query,
  type TileFilter,
  type Until,
  type Who,
} from './language';
import type { Vocabulary } from './vocabulary';

export const AnAmount = Defined<Amount>('Amount');
export const AnEffect = Defined<Effect>('Effect');
export const ACondition = Defined<Condition>('Condition');
export const AQuery = Defined<Query>('Query');
export const AWho = Defined<Who>('Who');
export const AnUntil = Defined<Until>('Until');
export const ACost = Defined<Cost>('Cost');
export const AModify = Defined<Modify>('Modify');
export const Abilities = List(Defined<Ability>('Ability'), 'What it changes, and what it does when.');
const ATileFilter = Defined<TileFilter>('TileFilter');

const anyNumber = (description: string): TSchema => Measure(description, -LIMITS.number);
const whose = Maybe(OneOf(['you', 'other', 'any'], 'Whose event it must be. `you` unless stated.'));
const reach = {
  within: Maybe(Defined('Amount', 'At most this many tiles away.')),
  of: Maybe(PlaceName('Where `within` is measured from. `you` unless stated.')),
};

export const timing: TProperties = {
  when: Maybe(Named('moment', 'The moment just after which it happens.')),
  before: Maybe(Named('moment', 'The moment that it interrupts.')),
  during: Maybe(Named('period', 'The part of the game in which it can be chosen.')),
  whose,
  if: Maybe(ACondition),
};

/** A verb whose argument is an amount for some players, and perhaps more. */
export function AmountFor(description: string, more: TProperties = {}): TSchema {
  return Either(Whole(description), Shape({ amount: Maybe(AnAmount), who: Maybe(AWho), ...more }, description));
}

/** A verb that can stand as a bare word. */
export function Bare(description: string, properties: TProperties = {}): TSchema {
  return Either({ ...Flag(description), 'x-bare': true }, Shape(properties, description));
}

export function grammar({ verbs, board }: Vocabulary): Record<string, TSchema> {
  const stepKeys = Object.entries(verbs).flatMap(([name, verb]) => [
    [name, Maybe({ ...verb.schema, description: verb.description })],
    ...Object.entries(verb.beside ?? {}).map(([key, schema]) => [key, Maybe(schema)]),
  ]);
  const ending = Either(Named('moment', 'The next time that this happens to anyone.'), {
    ...Shape({ when: Named('moment', 'The moment that ends it.'), whose, if: Maybe(ACondition) }, 'When it ends.'),
    'x-check': 'ending',
  });
  return {
    Effect: List(Defined('Step'), 'Steps, run in order.'),
    Step: Either(Text('A verb that needs nothing more.'), Shape(Object.fromEntries(stepKeys), 'One verb.')),
    Amount: Either(
      anyNumber('A number.'),
      Shape(
        {
          fact: Maybe(Named('number-fact', 'The value of a fact.')),
          rule: Maybe(Named('number-setting', 'The value of a setting, for you.')),
          count: Maybe(Defined('Query', 'How many things a query finds.')),
          roll: Maybe(Whole('A roll of a die with this many sides.', 2, 1000)),
          times: Maybe(anyNumber('Multiplies it. The result is rounded down.')),
          plus: Maybe(Defined('Amount', 'Added after `times`.')),
          min: Maybe(anyNumber('The least that it can be.')),
          max: Maybe(anyNumber('The most that it can be.')),
        },
        'A number, or one worked out in play.',
      ),
    ),
    Condition: Shape(
      {
        at: Maybe(Defined('TileFilter', 'You are on such a tile.')),
        fact: Maybe(Named('fact', 'Compares a fact, with `is`, `has`, `above` or `below`.')),
        count: Maybe(Defined('Query', 'Compares how many things a query finds.')),
        is: Maybe(Anything('The value that it must have.')),
        has: Maybe({ ...Anything('An entry that the list must hold.'), type: ['string', 'integer'] }),
        above: Maybe(Defined('Amount', 'It must be more than this.')),
        below: Maybe(Defined('Amount', 'It must be less than this.')),
        all: Maybe(List(ACondition, 'Every one of these holds.')),
        any: Maybe(List(ACondition, 'At least one of these holds.')),
        not: Maybe(Defined('Condition', 'This does not hold.')),
      },
      'Something that holds or does not.',
    ),
    TileFilter: Either(
      Named('tile-or-kind', 'A kind of tile, or the id of one.'),
      Shape(
        {
          is: Maybe(Named('tile-or-kind', 'A kind of tile, or the id of one.')),
          ...(board.ring && { ring: Maybe(Whole('In this ring.', 0, LIMITS.rings)) }),
          ...reach,
        },
        'Which tiles. `{}` is all of them.',
      ),
    ),
    Query: Shape(query(), 'Finds tiles, players, cards or tokens.'),
    Who: Either(
      Named('who', '`you`, `each-player`, `each-other`, `chosen`, a player or a picked name.'),
      Shape(query(), 'The players that a query finds.'),
    ),
    Until: Either(ending, List(ending, 'It ends at the first of these.')),
    Cost: Keyed(AnAmount, 'What it costs, by the name of a fact of yours, or a counter.'),
    Modify: Shape(
      {
        rule: Named('setting', 'The setting to change.'),
        by: Maybe(Defined('Amount', 'Added to it.')),
        to: Maybe(Anything('Its new value. `to` applies before `by`.')),
        until: Maybe(AnUntil),
        who: Maybe(AWho),
      },
      'Changes a setting for its owner, or for all when a scenario owns it.',
    ),
    Ability: Shape(
      {
        id: Maybe(NewId("What `use` calls it. Its owner's id unless stated.")),
        name: Maybe(Text("What the table calls it. Its owner's name unless stated.")),
        rule: Maybe(Text('The rule that the log cites for it.')),
        ...timing,
        cost: Maybe(ACost),
        uses: Maybe(Defined('Uses')),
        optional: Maybe(Flag('Its owner is asked first.')),
        effect: Maybe(AnEffect),
        modify: Maybe(AModify),
      },
      'A standing `modify`, or an `effect` with its moment.',
    ),
    Uses: Either(
      Named('uses', '`once-a-turn`, `once-a-round`, `once-a-game` or `once-a-campaign`.'),
      Shape(
        {
          times: Maybe(Whole('How often. 1 unless stated.', 1)),
          per: OneOf(PERIODS, 'When the count starts again.'),
          pool: Maybe(NewId('Abilities of one piece with the same pool share their uses.')),
        },
        'How often it can be used.',
      ),
    ),
  };
}

function query(): TProperties {
  const player = Either(
    Named('player-filter', '`any`, or `other` for all but you.'),
    Shape({ other: Maybe(Flag('Leaves you out.')), ...reach }, 'Which players.'),
  );
  const card = Shape(
    {
      in: Named('pile', 'Where to look: `you.hand`, `decks.bonus`, `discards.pirates`.'),
      deck: Maybe(Named('deck', 'Only cards of this deck.')),
      tag: Maybe(Text('Only cards with this tag.')),
      top: Maybe(Defined('Amount', 'Only this many from the top.')),
    },
    'Which cards.',
  );
  return {
    tile: Maybe(ATileFilter),
    player: Maybe(player),
    card: Maybe(card),
    token: Maybe(Named('token', 'The place of each such token.')),
    at: Maybe(PlaceName('Only the tokens here.')),
    as: Maybe(NewId('A name for each thing found. `it` unless stated.')),
    where: Maybe(Defined('Condition', 'Only those for which this holds.')),
  };
}
