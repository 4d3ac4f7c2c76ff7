// The board, the cards and a ship's own pieces, as the effect language sees them.
import { own, type Scalar } from '../../core/data';
import { dotted } from '../../core/dotted';
import type { Refusal } from '../../core/game';
import { topStep } from '../../core/run';
import type { Piece } from '../../effects/program';
import type { Board, CardRules, Placed } from '../../effects/vocabulary';
import { portalsOf } from './arena';
import { BASIC } from './content';
import { deviceOf } from './devices';
import { caption } from './items';
import { isEmpty, itemsOf, type MercScenario, type MercTable, ownerOf, shipOf, tokensOn } from './state';

export const SQUARE_KINDS = ['empty', 'portal'] as const;

function find(table: MercTable, name: Scalar, you: string): Scalar | undefined {
  const { arena, players } = table.scenario;
  const word = String(name);
  if (arena.inPlay.has(word)) return word;
  if (word === 'home') return portalsOf(arena, players.indexOf(you) + 1)[0];
  return own(table.state.ships, word)?.at ?? undefined;
}

function piecesAt(table: MercTable, place: Scalar): Placed[] {
  const here = String(place);
  const { arena, tiles } = table.scenario;
  const tile = tiles.get(arena.tiles.get(here) ?? '');
  const pieces: Piece[] = tokensOn(table, here).map((token) => deviceOf(table, token));
  return (tile ? [tile, ...pieces] : pieces).map((piece) => ({ piece, here }));
}

export const board: Board<MercTable> = {
  words: ['home'],
  places: ({ scenario }) => [...scenario.arena.squares],
  find,
  // Names say where squares are, whatever the size of the board.
  distance(from, to): number {
    const [start, end] = [String(from), String(to)];
    const across = start.charCodeAt(0) - end.charCodeAt(0);
    return Math.max(Math.abs(across), Math.abs(Number(start.slice(1)) - Number(end.slice(1))));
  },
  is(table, place, kind): boolean {
    const { portals, tiles } = table.scenario.arena;
    const square = String(place);
    if (kind === 'empty') return isEmpty(table, square);
    return kind === 'portal' ? portals.has(square) : tiles.get(square) === kind;
  },
  label: (_, place) => String(place),
  piecesAt,
  // A fielded token works for its owner wherever it stands; anything else, for the ship on its square.
  admits: ({ state }, place) => !state.asteroids.includes(String(place)),
  piecesUnder(table, player): Placed[] {
    const { at } = shipOf(table, player);
    if (at === null) return [];
    const placed = piecesAt(table, at).filter(({ piece }) => piece.kind === 'tile' || !ownerOf(table, piece.id, at));
    for (const { token, at: here, owner } of table.state.fielded) {
      if (owner === player) placed.push({ piece: deviceOf(table, token), here });
    }
    return placed;
  },
};

const loadouts = new WeakMap<string[], { ids: string[]; pieces: Piece[] }>();
const basics = new WeakMap<MercScenario, Piece[]>();

/** Purchases do nothing until the battle, which also keeps them secret. */
export function held(table: MercTable, player: string): readonly Piece[] {
  const { scenario } = table;
  let basic = basics.get(scenario);
  if (!basic) {
    basic = [...scenario.program.cards.values()].filter(
      ({ deck, abilities }) => deck === BASIC && abilities.length > 0,
    );
    basics.set(scenario, basic);
  }
  if (table.state.phase === 'shop') return basic;
  const ids = itemsOf(table, player);
  const known = loadouts.get(ids);
  if (known?.ids.length === ids.length && known.ids.every((id, at) => id === ids[at])) return known.pieces;
  const bought = ids.map((id) => scenario.program.card(id)).filter(({ playable }) => !playable);
  const pieces = [...basic, ...bought];
  loadouts.set(ids, { ids: [...ids], pieces });
  return pieces;
}

/** A player's `turn`, for cards and activated abilities, is while they write their program. */
export function isProgramming(table: MercTable, player: string): boolean {
  return topStep(table)?.kind === 'program' && !shipOf(table, player).ready;
}

export const cardRules: CardRules<MercTable> = {
  hands: ['items', 'hand'],
  pilesOf: ({ state }, player) => (state.phase === 'shop' ? [] : [dotted(player, 'items'), dotted(player, 'hand')]),
  refuse(table, player, card): Refusal | undefined {
    const { when, before } = card.timing;
    if ((when ?? before) !== undefined || isProgramming(table, player)) return undefined;
    return { why: 'A card is played before its holder hands in a program.', rule: 'SM-TURN-1' };
  },
  played: () => 'SM-TURN-1',
  kept: () => undefined,
  resolve: () => false,
  caption,
};
