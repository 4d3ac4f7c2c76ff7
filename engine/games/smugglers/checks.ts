// The ids that a scenario knows, and the mistakes that only this game can see.

import type { Report } from '../../content/definition';
import { isBasePack } from '../../content/files';
import { locate } from '../../content/origins';
import { checkColours, unseated } from '../../content/seats';
import { isMapping, own } from '../../core/data';
import type { Names } from '../../core/facts';
import { joined, quoted } from '../../core/words';
import {
  type BoardText,
  CARD_KINDS,
  COLOURS,
  DESTINY,
  gridOf,
  laidOn,
  PARTS,
  type SmugglersContent,
  TILE_KINDS,
} from './content';
import { tableFacts } from './facts';
import { PHASES } from './state';

/** A playtest may `refuse` any answer that the game could take. */
const ANSWERS = ['fight', 'flee', 'equipment', 'goods', ...Array.from({ length: 100 }, (_, face) => `${face + 1}`)];

/** These stay known on a smaller board, since the designer did not write them. */
function namedByBase(board: BoardText | undefined): string[] {
  const isBase = (parent: object, key: string): boolean => isBasePack(locate(parent, key, 'key')?.file);
  const laid = [board?.planets, board?.tiles].flatMap((layer) =>
    isMapping(layer) ? Object.keys(layer).filter((sector) => isBase(layer, sector)) : [],
  );
  return isMapping(board) && isBase(board, 'start') ? [...laid, board.start] : laid;
}

export function names({ board, cards = {}, tiles = {}, planets = {}, ports = {} }: SmugglersContent): Names {
  const grid = gridOf(board);
  const { squares } = grid;
  const tagged = (tag: string): string[] =>
    Object.keys(cards).filter((id) => Array.isArray(cards[id]?.tags) && cards[id].tags.includes(tag));
  const kinds: Record<string, readonly string[]> = {
    sector: [...squares, ...namedByBase(board)],
    place: [...squares, ...laidOn(grid, board?.planets).map(([, planet]) => planet)],
    'tile-or-kind': [...TILE_KINDS, 'planet', ...[tiles, planets, ports].flatMap((table) => Object.keys(table))],
    equipment: tagged('equipment'),
    friend: tagged('friend'),
    part: PARTS,
    phase: PHASES,
    answer: ANSWERS,
    goal: ['turn-limit'],
  };
  const explain = (kind: string, id: string): string | undefined => {
    if (kind === 'player' && (COLOURS as readonly string[]).includes(id)) {
      return unseated(id);
    }
    if ((kind === 'equipment' || kind === 'friend') && own(cards, id)) {
      return `${quoted(id)} is not tagged \`${kind}\`. Name a card that is.`;
    }
    if (kind !== 'place' && kind !== 'sector') return undefined;
    if (kind === 'place' && own(planets, id))
      return `${quoted(id)} has no sector. Give it one under \`board.planets\`.`;
    const [, letter, row] = /^([a-z])-?(\d{1,3})$/i.exec(id) ?? [];
    if (!letter || !row) return undefined;
    const spelled = `${letter.toUpperCase()}-${row.padStart(3, '0')}`;
    return squares.includes(spelled)
      ? `A sector is a capital, a hyphen and three digits. Did you mean ${quoted(spelled)}?`
      : `${quoted(id)} is off the board, which runs from ${squares[0]} to ${squares.at(-1)}. Name a sector on it, or enlarge \`board\`.`;
  };
  return { ids: new Map(Object.entries(kinds).map(([kind, ids]) => [kind, new Set(ids)])), explain };
}

export function check(content: SmugglersContent, report: Report): void {
  if (!content.board) report('schema', 'The board cannot be removed. Remove this line.', content, 'board', 'key');
  if (!own(content.decks, DESTINY)) {
    const message = `The rules need the ${quoted(DESTINY)} deck, so it cannot be removed.`;
    report('schema', message, content.decks ?? content, DESTINY, 'key');
  }
  checkColours(content.players, report);
  for (const part of [checkBoard, checkTiles, checkGoods, checkCards]) part(content, report);
}

function checkBoard(content: SmugglersContent, report: Report): void {
  const { board, tiles } = content;
  const grid = gridOf(board);
  if (board && !grid.has(board.start) && namedByBase(board).includes(board.start)) {
    const message = `Ships start on ${board.start}, and the board runs from ${grid.squares[0]} to ${grid.squares.at(-1)}. Give it a \`start\` of its own.`;
    report('schema', message, content, 'board', 'key');
  }
  const once = (laid: Record<string, string>, nameOf: (id: string) => string | undefined): void => {
    const seen = new Map<string, string>();
    for (const [sector, id] of laidOn(grid, laid)) {
      const name = nameOf(id);
      const first = name && seen.get(name);
      if (first)
        report('schema', `${name} is already on ${first}. Remove one, as \`${first}: null\` does.`, laid, sector);
      else if (name) seen.set(name, sector);
    }
  };
  once(board?.planets ?? {}, (id) => `The planet ${quoted(id)}`);
  once(board?.tiles ?? {}, (id) => {
    const tile = own(tiles, id);
    return tile?.kind === 'wormhole' && tile.number !== undefined ? `Wormhole ${tile.number}` : undefined;
  });
}

function checkTiles({ tiles = {} }: SmugglersContent, report: Report): void {
  for (const tile of Object.values(tiles)) {
    if (tile.number === undefined || tile.kind === 'wormhole') continue;
    report('schema', 'Only a wormhole has a `number`. Remove it, or change the `kind`.', tile, 'number', 'key');
  }
}

function checkGoods({ goods = {}, planets = {}, counters }: SmugglersContent, report: Report): void {
  for (const [id, good] of Object.entries(goods)) {
    if (id === 'in-play' || tableFacts.some(({ name }) => name === `PLAYER.${id}`) || own(counters, id)) {
      report('schema', `${quoted(id)} is already a fact of each player. Give the good another id.`, goods, id, 'key');
    } else if ((good.price === undefined) === (good.run === undefined)) {
      const message = 'A good has either a `price` or a `run`, whose price is the setting `run-price`. Give it one.';
      report('schema', message, goods, id, 'key');
    } else if (good.run && own(goods, good.run.becomes)?.run) {
      report('schema', 'The cargo of a run becomes a plain good. Name one that has a `price`.', good.run, 'becomes');
    }
  }
  for (const { buys = [] } of Object.values(planets)) {
    const index = buys.findIndex((id) => own(goods, id)?.run);
    if (index >= 0) report('schema', 'The cargo of a run is delivered, not sold. Remove it from `buys`.', buys, index);
  }
}

function checkCards({ cards = {} }: SmugglersContent, report: Report): void {
  for (const card of Object.values(cards)) {
    const kinds = CARD_KINDS.filter((kind) => card.tags?.includes(kind));
    if (kinds.length > 1) {
      report('schema', `A card is of one kind, and this is ${joined(kinds.map(quoted))}. Keep one tag.`, card, 'tags');
    }
  }
}
