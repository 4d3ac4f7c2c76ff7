// Verbs that bring in, move and take away tokens, cards and tiles.
import { own, takeOut } from '../../core/data';
import { tell } from '../../core/events';
import { LIMITS } from '../../core/limits';
import { countEffectStep } from '../../core/run';
import { Maybe, Named, OneOf, PlaceName, Shape, type TProperties, type TSchema } from '../../core/schema';
import { PlayError } from '../../core/source';
import { titled } from '../../core/words';
import { cardName, describePile, describePlace, describeUnits, spaced } from '../english';
import { howMany } from '../evaluate';
import { AnAmount } from '../grammar';
import type { Amount } from '../language';
import { meaning, placeOf, spelledOut } from '../scope';
import { moveToken, placeToken, takeToken, tokenPlaces } from '../tokens';
import type { Call, EffectTable, Phrasing, Verb, Verbs } from '../vocabulary';

interface Handling {
  token?: string;
  card?: string;
  tile?: string;
  amount?: Amount;
  at?: string | number;
  from?: string | number;
  to?: string | number;
  in?: string;
  position?: 'top' | 'bottom';
  until?: 'campaign-end';
}

type Handle = Call<EffectTable, Handling>;

/** The gate checks `from` and `to` as piles for a card, and as places for a token. */
const where = (description: string): TSchema => Maybe({ ...PlaceName(description), 'x-names': 'place-or-pile' });
const position = Maybe(OneOf(['top', 'bottom'], 'Where in the pile a card goes. `top` unless stated.'));
const pile = Maybe(Named('pile', 'The pile that a card goes in.'));

function handling(check: string, more: TProperties): TSchema {
  const keys = {
    token: Maybe(Named('token', 'A kind of token.')),
    card: Maybe(Named('card', "A card's id or a picked name.")),
    amount: Maybe(AnAmount),
    ...more,
  };
  return { ...Shape(keys, 'A token or a card, and where.'), 'x-check': check };
}

function describeThing({ token, card, tile, amount = 1 }: Handling, scenario: Phrasing, known?: boolean): string {
  if (token !== undefined && amount === 1 && known) return `the ${spaced(token)}`;
  if (token !== undefined) return describeUnits(amount, `${token}s`);
  if (card !== undefined)
    return scenario.program.cards.get(card)
      ? `${describeUnits(amount, 'cards').replace('card', `${cardName(scenario, card)} card`)}`
      : 'that card';
  return `a ${spaced(tile ?? '')} tile`;
}

function describeEnd({ position }: Handling, toEnd: string, toPile: string): string {
  return position ? `${toEnd} the ${position} of` : toPile;
}

/** A picked name or a worked-out amount may hang on a step that was skipped. */
function impersonal({ table, arg: { card, amount, at, from, to } }: Handle): boolean {
  const isFixed = (place: Handling['at']): boolean =>
    typeof place !== 'string' || ['here', 'event.at'].includes(place) || table.scenario.program.tokens.has(place);
  return card === undefined && typeof amount !== 'object' && [at, from, to].every(isFixed);
}

function repeat({ table, scope, arg }: Handle, act: () => unknown): void {
  for (let left = howMany(table, scope, arg.amount); left > 0; left--) {
    countEffectStep(table);
    if (act() === false) return;
  }
}

function pileInLog(name: string | undefined): string {
  if (name === undefined) return 'the box';
  const [owner = '', which = ''] = name.split('.');
  if (owner === 'decks' || owner === 'discards') return describePile(name);
  return `${titled(owner)}'s ${which === 'hand' ? which : `${spaced(which)} cards`}`;
}

/** Moves a card between piles. With no `from` it comes out of the box, and with no `to` it goes back. */
function shiftCard(call: Handle, from: unknown, to: unknown): void {
  const { table, scope, arg } = call;
  const id = String(meaning(table, scope, arg.card ?? ''));
  const [fromName, toName] = [from, to].map((name) =>
    name === undefined ? undefined : spelledOut(table, scope, String(name)),
  );
  const source = fromName === undefined ? undefined : own(table.state.piles, fromName);
  const target = toName === undefined ? undefined : own(table.state.piles, toName);
  if (!table.scenario.program.cards.has(id) || (fromName && !source) || (toName && !target)) return;
  repeat(call, () => {
    if (source && !takeOut(source, id)) return false;
    if (target && target.length >= LIMITS.cards) {
      throw new PlayError(`${toName} passed the limit of ${LIMITS.cards.toLocaleString('en')} cards.`, {
        code: 'limit',
      });
    }
    target?.splice(arg.position === 'bottom' ? target.length : 0, 0, id);
    const journey = `goes from ${pileInLog(fromName)} to ${pileInLog(toName)}.`;
    tell(
      table,
      { type: 'card', player: scope.you, secret: `The card ${cardName(table.scenario, id)} ${journey}` },
      () => `A card ${journey}`,
    );
    return true;
  });
}

const place: Verb<EffectTable, Handling> = {
  description: 'Puts a token from its supply on the board, or a card from the box in a pile.',
  schema: handling('place', { at: Maybe(PlaceName('Where a token goes. `here` unless stated.')), in: pile, position }),
  reads: (arg, scenario) =>
    `put ${describeThing(arg, scenario)} ${arg.in === undefined ? `on ${describePlace(arg.at ?? 'here')}` : `${describeEnd(arg, 'on', 'in')} ${describePile(arg.in)}`}${arg.until ? ' for the rest of the campaign' : ''}`,
  said: { by: ['put|gain', '~become|setup|turn'], also: 'supply new tile permanent', loose: true },
  impersonal,
  run(call): void {
    const { table, scope, arg } = call;
    const { token, tile } = arg;
    const at = placeOf(table, scope, arg.at ?? 'here');
    if (arg.card !== undefined) shiftCard(call, undefined, arg.in);
    else if (at === undefined) return;
    else if (tile !== undefined)
      table.scenario.vocabulary.board.replaceTile?.(table, at, tile, arg.until !== undefined);
    else repeat(call, () => placeToken(table, token ?? '', at));
  },
};

/** `place`, for a game whose board has `replaceTile`. */
export const placeWithTiles: Verb<EffectTable, Handling> = {
  ...place,
  description:
    'Puts a token from its supply on the board, a card from the box in a pile, or a tile in place of another.',
  schema: handling('place', {
    tile: Maybe(Named('tile', 'A tile to lay. It never replaces one that the game needs.')),
    at: Maybe(PlaceName('Where a token or tile goes. `here` unless stated.')),
    in: pile,
    position,
    until: Maybe(OneOf(['campaign-end'], 'Keeps a tile there in the later games of a campaign.')),
  }),
};

const move: Verb<EffectTable, Handling> = {
  description: 'Moves a token to another place, or a card to another pile.',
  schema: handling('move', {
    from: where('Where it is now. A token that is alone on the board needs none.'),
    to: where('Where it goes.'),
    position,
  }),
  reads: (arg, scenario) => {
    const where = (name: string | number): string =>
      arg.card === undefined ? describePlace(name) : describePile(String(name));
    return `move ${describeThing(arg, scenario, arg.from === undefined)}${arg.from === undefined ? '' : ` from ${where(arg.from)}`} ${describeEnd(arg, 'to', 'to')} ${where(arg.to ?? 'here')}`;
  },
  said: { by: ['move', '~give|gain|put'], also: 'tile away direction', loose: true },
  impersonal,
  run(call): void {
    const { table, scope, arg } = call;
    const { token } = arg;
    if (token === undefined) {
      shiftCard(call, arg.from, arg.to);
      return;
    }
    const from = arg.from === undefined ? tokenPlaces(table, token)[0] : placeOf(table, scope, arg.from);
    const to = placeOf(table, scope, arg.to ?? 'here');
    if (from !== undefined && to !== undefined) repeat(call, () => moveToken(table, token, from, to));
  },
};

const remove: Verb<EffectTable, Handling> = {
  description: 'Returns a token to its supply, or a card to the box.',
  schema: handling('remove', {
    at: Maybe(PlaceName('Where the token is. `here` unless stated.')),
    from: Maybe(Named('pile', 'The pile that the card is in.')),
  }),
  reads: (arg, scenario) =>
    `remove ${describeThing(arg, scenario, arg.at === undefined)} from ${arg.card === undefined ? describePlace(arg.at ?? 'here') : describePile(String(arg.from))}`,
  said: { by: ['remove|discard|return|lose', '~pay|destroy'], also: 'supply board box game tile use up', loose: true },
  impersonal,
  run(call): void {
    const { table, scope, arg } = call;
    const { token } = arg;
    const at = placeOf(table, scope, arg.at ?? 'here');
    if (token === undefined) shiftCard(call, arg.from, undefined);
    else if (at !== undefined) repeat(call, () => takeToken(table, token, at));
  },
};

export const pieceVerbs: Verbs<EffectTable> = { place, move, remove };
