// The ids that a Space Mercenaries scenario knows, and the mistakes that only this game can see.

import type { Report } from '../../content/definition';
import { checkColours, unseated } from '../../content/seats';
import { isMapping, own } from '../../core/data';
import type { Names } from '../../core/facts';
import { joined, quoted } from '../../core/words';
import { ALL_SQUARES, type Arena, arenaOf, gridOf, portalsOf } from './arena';
import { SQUARE_KINDS } from './board';
import {
  ACTION_TYPES,
  BASIC,
  type BoardText,
  COLOURS,
  COMPASS,
  isAction,
  type MercContent,
  SHOP,
  SIMPLE_MOVE,
  seatsOf,
} from './content';
import { SOURCES } from './damage';
import { waysIn } from './items';
import { BLANK } from './orders';
import { PHASES } from './state';

const ORIGINS = ['ship', 'mark'];

/** What goes before an aim for the later ways of a card, such as `fire` in `fire-north`. */
function laterWays(card: unknown): string[] {
  return isMapping(card) ? [...waysIn(card.effect).keys()].slice(1) : [];
}

function withWays(ways: string[], aims: readonly string[]): string[] {
  return [...aims, ...[...new Set(ways)].flatMap((way) => [way, ...aims.map((aim) => `${way}-${aim}`)])];
}

export function names(content: MercContent, alone: boolean): Names {
  const { board, cards = {}, tiles = {}, tokens = {} } = content;
  const sized = board?.columns !== undefined && board.rows !== undefined;
  const places = alone || !sized ? ALL_SQUARES : gridOf(board).squares;
  const aims = [...COMPASS, ...(sized ? gridOf(board).squares : [])];
  const kinds: Record<string, readonly string[]> = {
    place: places,
    square: ALL_SQUARES,
    direction: COMPASS,
    aim: withWays(Object.values(cards).flatMap(laterWays), aims),
    order: [BLANK, ...Object.keys(cards), ...withWays(laterWays(own(cards, SIMPLE_MOVE)), aims)],
    origin: [...ORIGINS, ...Object.keys(tokens)],
    'tile-or-kind': [...SQUARE_KINDS, ...Object.keys(tiles)],
    body: [...Object.keys(tiles), ...Object.keys(tokens)],
    goal: ['no-ships', 'turn-limit'],
    phase: PHASES,
    source: SOURCES,
    obstacle: ['asteroid', 'ship'],
    'action-type': ACTION_TYPES,
  };
  return {
    ids: new Map(Object.entries(kinds).map(([kind, ids]) => [kind, new Set(ids)])),
    explain(kind, id): string | undefined {
      if (kind === 'player' && COLOURS.some((colour) => colour === id)) {
        return unseated(id);
      }
      if (kind !== 'place' && kind !== 'square') return undefined;
      const corner = (kind === 'square' ? ALL_SQUARES : places).reduce((a, b) => (b.charAt(0) > a.charAt(0) ? b : a));
      return /^[a-z]?[\d, ]+$/i.test(id)
        ? `${quoted(id)} is not on the board, whose squares run from \`a1\` to ${quoted(corner)}.`
        : undefined;
    },
  };
}

export function arenaFor(content: MercContent): Arena {
  return arenaOf(content.board as BoardText, seatsOf(content).length, Number(content.rules['grey-zone-players']));
}

function checkPortals(content: MercContent, report: Report): void {
  const arena = arenaFor(content);
  const { text, zone, inPlay } = arena;
  const portals = text.portals?.[zone] ?? {};
  for (const [index, { color }] of seatsOf(content).entries()) {
    const seat = `seat ${index + 1} (${color})`;
    const [first, second] = portalsOf(arena, index + 1);
    if (first === undefined) {
      const message = `There is no portal on the board for ${seat}. Add one under \`board.portals.${zone}\`, as \`SQUARE: ${index + 1}\`.`;
      report('setup', message, content, 'board', 'key');
    } else if (second !== undefined) {
      const message = `There are portals for ${seat} on ${joined([first, second])}. Remove one, as \`${first}: null\`.`;
      report('setup', message, portals, second, 'key');
    } else if (!inPlay.has(first)) {
      const message = `The portal of ${seat} is on ${first}, which is out of play. Move the portal, or change the zone.`;
      report('setup', message, text.zones ?? portals, first, 'key');
    }
  }
}

function checkCards({ cards = {} }: MercContent, report: Report): void {
  for (const [id, card] of Object.entries(cards)) {
    if (id === BLANK || COMPASS.some((direction) => direction === id)) {
      report(
        'schema',
        `In a program, ${quoted(id)} already means something. Give the card another id.`,
        cards,
        id,
        'key',
      );
    }
    const stray = isAction(card) ? ['play', 'lasts'].find((key) => key in card) : undefined;
    if (stray) {
      const message = `An action is programmed and never played, so it takes no ${quoted(stray)}. Remove this, or \`type\`.`;
      report('schema', message, card, stray, 'key');
    }
  }
}

function checkIds(content: MercContent, report: Report): void {
  const { tokens = {}, tiles = {} } = content;
  const reserved: readonly string[] = [...ORIGINS, ...SQUARE_KINDS, 'asteroid', 'none'];
  for (const pieces of [tokens, tiles]) {
    for (const id of Object.keys(pieces).filter((each) => reserved.includes(each) || ALL_SQUARES.includes(each))) {
      report('schema', `${quoted(id)} already names something on the board. Choose another id.`, pieces, id, 'key');
    }
  }
}

export function check(content: MercContent, report: Report): void {
  const { players, decks = {}, board } = content;
  checkColours(players, report);
  for (const deck of [SHOP, BASIC].filter((id) => !own(decks, id))) {
    report('schema', `The rules need the deck ${quoted(deck)}. Remove its cards instead.`, decks, deck, 'key');
  }
  if (board) checkPortals(content, report);
  else report('schema', 'The board cannot be removed. Remove this line.', content, 'board', 'key');
  checkCards(content, report);
  checkIds(content, report);
}
