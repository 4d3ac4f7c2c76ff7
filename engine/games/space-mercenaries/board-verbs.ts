// The verbs that act on the board.

import { List, Maybe, Named, OneOf, Shape } from '../../core/schema';
import { joined } from '../../core/words';
import { describeUnits, forWhom, spaced, withArticle } from '../../effects/english';
import { howMany, playersIn } from '../../effects/evaluate';
import { AnAmount, AWho, Bare } from '../../effects/grammar';
import type { Amount, Who } from '../../effects/language';
import { happen } from '../../effects/moments';
import type { Verbs } from '../../effects/vocabulary';
import type { Particular } from '../../effects/wording';
import type { Square } from '../../grid/grid';
import { DIRECTIONS } from '../../grid/grid';
import {
  describeShape,
  pointed,
  rangeOf,
  rangeParticular,
  type Shaped,
  shapedKeys,
  shapeParticulars,
  targeted,
} from './aiming';
import { markAsteroid, pullAsteroid } from './asteroids';
import { deviceOf, type Handled } from './devices';
import { fly, jump, steer } from './flight';
import { fire, PASSABLE, type Volley } from './shots';
import { fail } from './shown';
import type { Fielded } from './state';
import { isEmpty, type MercTable, shipOf } from './state';

export type FireArg = Shaped & Partial<Pick<Volley, 'from' | 'through'>> & { amount?: Amount };
type TokenArg = Shaped & { token: string };

const amount = Maybe({ ...AnAmount, description: 'Damage to a ship that it hits. 1 unless stated.' });
const token = Named('own-token', 'A kind of token.');

function where(table: MercTable, player: string): Square {
  return shipOf(table, player).at as Square;
}

function describeOrigin(from: string): string {
  return from === 'mark' ? 'your marked asteroid, or else your ship' : `each ${spaced(from)} of yours`;
}

/** The damage may have a clause of its own, as in "It deals 1 damage", which is then no second step. */
function dealt(amount: Amount = 1): Particular[] {
  if (typeof amount !== 'number') return [];
  return [{ key: 'amount', reads: `${amount} damage`, by: ['deal damage'], unit: 'damage', amount, implied: true }];
}

function fireParticulars({ from = 'ship', through = [], amount, ...shape }: FireArg): Particular[] {
  const origin: Particular =
    from === 'mark'
      ? {
          key: 'from',
          reads: describeOrigin(from),
          by: ['mark'],
          also: 'token:asteroid clear remove otherwise instead',
        }
      : { key: 'from', reads: describeOrigin(from), by: [`token:${from}`], also: 'each together' };
  const passed = through.map((what): Particular => {
    const by = [`through ${what === 'ships' ? 'ship' : 'token:asteroid'}`];
    return { key: 'through', reads: `through ${what}`, by };
  });
  return [...shapeParticulars(shape), ...(from === 'ship' ? [] : [origin]), ...passed, ...dealt(amount)];
}

const fireVerb = pointed<FireArg>(
  {
    description: 'Attacks along a pattern. Each ray stops at the first other ship or asteroid, and destroys tokens.',
    schema: Shape(
      {
        ...shapedKeys,
        amount,
        from: Maybe(
          Named(
            'origin',
            '`ship`, unless stated; `mark`, which uses up your marked asteroid if you have one; or a kind of token, for each of yours.',
          ),
        ),
        through: Maybe(List(OneOf(PASSABLE, 'What it passes.'), 'What does not stop it.', { maxItems: 2 })),
      },
      'An attack.',
    ),
    reads: ({ amount = 1, from = 'ship', through = [], ...shape }) =>
      `fire${describeShape(shape)}${through.length > 0 ? ` ${joined(through.map((what) => `through ${what}`))}` : ''} for ${describeUnits(amount, 'damage')}${from === 'ship' ? '' : ` from ${describeOrigin(from)}`}`,
    said: { by: ['fire damage', 'fire'], unit: 'damage', does: 'deals', also: 'suffer hit first shot' },
    particulars: fireParticulars,
  },
  (call, pattern, aim) => {
    const { table, scope, arg } = call;
    const { from = 'ship', through = [] } = arg;
    const [range, amount] = [rangeOf(call, arg.range), howMany(table, scope, arg.amount)];
    fire(table, scope.you, { pattern, aim, range, amount, from, through });
  },
);

const flyVerb = pointed<Shaped & { who?: Who }>(
  {
    description: "Moves a ship along a pattern's first ray, until something is in its way.",
    schema: Shape({ ...shapedKeys, who: Maybe(AWho) }, 'A move.'),
    reads: (arg) => forWhom(arg.who, `fly${describeShape(arg)}`),
    said: { by: ['fly', '~move'], also: 'exactly full' },
    particulars: shapeParticulars,
  },
  (call, pattern, aim) => {
    const { table, scope, arg } = call;
    const range = rangeOf(call, arg.range);
    for (const player of playersIn(table, scope, arg.who)) {
      const [ray] = pattern.rays(where(table, player), aim, range);
      if (ray) fly(table, player, where(table, player), ray);
    }
  },
);

const jumpVerb = targeted<{ range: Amount }>(
  {
    description: 'Moves your ship to an empty square, touching nothing on the way.',
    schema: Shape({ range: { ...AnAmount, description: 'At most this many squares on each axis.' } }, 'A jump.'),
    reads: ({ range }) => `jump to an empty square within ${describeUnits(range, 'squares')}`,
    said: { by: ['jump'], also: 'empty tile' },
    particulars: ({ range }) => rangeParticular(range),
  },
  (call) => {
    const { table, scope, arg } = call;
    const { squares, grid } = table.scenario.arena;
    const [from, range = 0] = [where(table, scope.you), rangeOf(call, arg.range)];
    return squares.filter((square) => grid.distance(from, square) <= range && isEmpty(table, square));
  },
  (call, square) => {
    const { table, scope, arg } = call;
    jump(table, scope.you, where(table, scope.you), square, rangeOf(call, arg.range) ?? 0);
  },
);

const deployVerb = pointed<TokenArg>(
  {
    description: 'Puts a token of your own at the end of each ray of a pattern, if that square is empty.',
    schema: Shape({ token, ...shapedKeys }, 'A token, and where.'),
    reads: (arg) => `deploy ${withArticle(spaced(arg.token))}${describeShape(arg)}`,
    said: { by: ['put'], also: 'empty tile' },
    particulars: shapeParticulars,
  },
  (call, pattern, aim) => {
    const { table, scope, arg } = call;
    const { you: player } = scope;
    for (const { squares, cut } of pattern.rays(where(table, player), aim, rangeOf(call, arg.range))) {
      const at = squares.at(-1);
      if (cut || at === undefined) fail(table, player, () => 'that square is off the board.');
      else happen<Handled>(table, 'deploy', { player, token: arg.token, at });
    }
  },
);

const steerVerb = pointed<TokenArg>(
  {
    description: "Moves each token of yours of one kind along a pattern's first ray. A ship in its way touches it.",
    schema: Shape({ token, ...shapedKeys }, 'A token, and which way.'),
    reads: (arg) => `steer your ${spaced(arg.token)}${describeShape(arg)}`,
    said: { by: ['move'], also: 'each' },
    particulars: shapeParticulars,
  },
  (call, pattern, aim) => {
    const { table, scope, arg } = call;
    const steered = table.state.fielded.filter(({ token, owner }) => token === arg.token && owner === scope.you);
    if (steered.length === 0) fail(table, scope.you, () => `there is no ${deviceOf(table, arg.token).name} to steer.`);
    const [east, south] = DIRECTIONS[aim ?? 'north'];
    const lead = ({ at }: Fielded): number => {
      const [x, y] = table.scenario.arena.grid.xy(at);
      return x * east + y * south;
    };
    // The foremost goes first, so that two in file do not block each other.
    for (const each of steered.sort((a, b) => lead(b) - lead(a))) {
      const [ray] = pattern.rays(each.at, aim, rangeOf(call, arg.range));
      if (ray) steer(table, each, ray);
    }
  },
);

const pullVerb = pointed<Shaped & { amount?: Amount }>(
  {
    description:
      "Draws the nearest asteroid on each ray to the ray's first square. If a ship is between, the one nearest the asteroid is hit instead.",
    schema: Shape(
      {
        pattern: Named('pattern', 'Where to look.'),
        range: Maybe({ ...AnAmount, description: 'How far. To the edge unless stated.' }),
        amount,
      },
      'A pull.',
    ),
    reads: (arg) =>
      `pull the nearest asteroid${describeShape(arg)} alongside for ${describeUnits(arg.amount ?? 1, 'damage')} to the first ship in its path`,
    said: {
      by: ['move token:asteroid damage', 'move token:asteroid'],
      unit: 'damage',
      does: 'deals',
      also: 'nearest alongside adjacent path way suffer hit first',
    },
    particulars: shapeParticulars,
  },
  (call, pattern, aim) => {
    const { table, scope, arg } = call;
    const amount = howMany(table, scope, arg.amount);
    for (const { squares } of pattern.rays(where(table, scope.you), aim, rangeOf(call, arg.range ?? Infinity))) {
      pullAsteroid(table, scope.you, squares, amount);
    }
  },
);

const markVerb = targeted(
  {
    description: 'Marks an asteroid, for an attack with `from: mark`. A player has one mark.',
    schema: Bare('Takes nothing.'),
    reads: () => 'mark an asteroid',
    said: { by: ['mark token:asteroid'], also: 'any' },
  },
  ({ table }) => [...table.state.asteroids],
  ({ table, scope }, square) => markAsteroid(table, scope.you, square),
);

export const boardVerbs: Verbs<MercTable> = {
  fire: fireVerb,
  fly: flyVerb,
  jump: jumpVerb,
  deploy: deployVerb,
  steer: steerVerb,
  'pull-asteroid': pullVerb,
  'mark-asteroid': markVerb,
};
