// The ids that a Sector Survey scenario knows, and the mistakes that only this game can see.
import type { Report } from '../../content/definition';
import { basePackOf } from '../../content/files';
import { locate } from '../../content/origins';
import { own, sum } from '../../core/data';
import type { Names } from '../../core/facts';
import { counted, didYouMean, quoted, unknown } from '../../core/words';
import type { Grid } from '../../grid/grid';
import { SQUARE_SORTS } from './board';
import { type BoardText, PLAYERS, RANDOM, SIDES, type SurveyContent, TECHNOLOGY, USUAL_SUPPLY } from './content';
import { gridIn, LARGEST, laidOn } from './squares';
import { WAITING } from './state';

const LAYERS = ['spots', 'entries', 'tokens'] as const;
/** A piece or a type is named beside these, in facts such as `red.fighter` and in queries. */
const RESERVED = [
  ...SQUARE_SORTS,
  ...'hand in-play pegs lead squares deployed surveyed-types surveyed-all mastered-types none size'.split(' '),
  RANDOM,
];

function offBoard({ columns, rows, squares }: Grid, square: string): string {
  const corners = `${squares[(rows - 1) * columns]} to ${squares[columns - 1]}`;
  if (squares.includes(square.toLowerCase())) return `A square has a small letter. ${didYouMean(square.toLowerCase())}`;
  return LARGEST.has(square)
    ? `${square} is off the board, which runs from ${corners}. Choose another square, or raise \`board.columns\` or \`board.rows\`.`
    : `${quoted(square)} is not a square. Write a column and a row, from ${corners}.`;
}

export function names(content: SurveyContent, alone: boolean): Names {
  const grid = gridIn(content);
  const squares = (alone ? LARGEST : grid).squares;
  const resources = Object.keys(content.resources ?? {});
  const kinds: Record<string, readonly string[]> = {
    place: squares,
    square: LARGEST.squares,
    berth: [WAITING, ...squares],
    spot: [...laidOn(grid, content.board?.spots).keys()],
    deal: [RANDOM, ...resources],
    'tile-or-kind': [
      ...SQUARE_SORTS,
      ...Object.keys({ ...content['resource-types'], ...content.pieces }),
      ...resources,
    ],
    goal: ['turn-limit'],
  };
  const explain = (kind: string, id: string): string | undefined => {
    if (kind === 'spot' && grid.has(id))
      return `There is no resource on ${id}. Choose a spot, or add one under \`board.spots\`.`;
    if (kind === 'deal') {
      const ofType = resources.filter((each) => content.resources?.[each]?.type === id);
      return ofType.length > 0
        ? `${quoted(id)} is a type. Name a resource of it, such as ${quoted(ofType[0])}.`
        : unknown('resource', id, kinds.deal ?? []);
    }
    const isSquare = ['place', 'square', 'berth', 'spot'].includes(kind) && (kind !== 'berth' || /\d/.test(id));
    return isSquare ? offBoard(grid, id) : undefined;
  };
  return { ids: new Map(Object.entries(kinds).map(([kind, ids]) => [kind, new Set(ids)])), explain };
}

export function check(content: SurveyContent, report: Report): void {
  if (content.board) checkBoard(content, content.board, report);
  else report('schema', 'The board cannot be removed. Patch it instead.', content, 'board', 'key');
  if (!own(content.decks, TECHNOLOGY)) {
    const message = `The rules need the ${quoted(TECHNOLOGY)} deck, so it cannot be removed.`;
    report('schema', message, content.decks ?? content, TECHNOLOGY, 'key');
  }
  checkIds(content, report);
  checkPieces(content, report);
}

function isBase(parent: object, key: string): boolean {
  return locate(parent, key, 'key')?.file === basePackOf('sector-survey');
}

function checkBoard(content: SurveyContent, board: BoardText, report: Report): void {
  const grid = gridIn(content);
  for (const layer of LAYERS.map((key) => board[key] ?? {})) {
    for (const square of Object.keys(layer)) {
      if (!grid.has(square) && !isBase(layer, square))
        report('unknown-id', offBoard(grid, square), layer, square, 'key');
    }
  }
  const entries = [...laidOn(grid, board.entries).values()];
  for (const side of SIDES.filter((each) => !entries.includes(each))) {
    const message = `The ${side} player's ships have nowhere to enter. Give them a square under \`board.entries\`.`;
    report('schema', message, content, 'board', 'key');
  }
  const box = sum(Object.values(content.resources ?? {}).map(({ count = 1 }) => count));
  if (box === 0 && [...laidOn(grid, board.spots).values()].includes(RANDOM)) {
    report('schema', 'There is no resource to deal to the spots. Give one a `count`.', content, 'resources', 'key');
  }
  const laid = new Map<string, number>();
  for (const [square, token] of laidOn(grid, board.tokens)) {
    const { supply = 1 } = own(content.tokens, token) ?? {};
    laid.set(token, (laid.get(token) ?? 0) + 1);
    if (laid.get(token) !== supply + 1) continue;
    const message = `The supply has only ${counted(supply, `${token} token`)}. Raise its \`supply\`.`;
    report('schema', message, board.tokens ?? board, square);
  }
}

function checkIds(content: SurveyContent, report: Report): void {
  const taken = new Set(RESERVED);
  const entries = [content.pieces, content['resource-types'], content.resources, content.tokens].flatMap((table = {}) =>
    Object.keys(table).map((id) => ({ table, id, isOwn: !isBase(table, id) })),
  );
  // Of two that clash, the designer can only rename their own.
  for (const { table, id } of entries.sort((a, b) => Number(a.isOwn) - Number(b.isOwn))) {
    if (taken.has(id) || LARGEST.has(id)) {
      report('schema', `${quoted(id)} already names something else. Choose another id.`, table, id, 'key');
    }
    taken.add(id);
  }
}

function checkPieces({ pieces = {}, rules }: SurveyContent, report: Report): void {
  for (const [id, kind] of Object.entries(pieces)) {
    const { start = 0, supply = USUAL_SUPPLY, move = 0, station } = kind;
    if (station && start > 0) {
      report('schema', 'A Station never waits. Remove `start`, and use `free-stations` or `given`.', kind, 'start');
    } else if (station && move > 0) {
      report('schema', 'A Station never moves. Remove `move`, or `station`.', kind, 'move');
    } else if (start * PLAYERS.length > supply) {
      const message = `The starting fleets take ${start * PLAYERS.length} of these, and the supply has ${supply}. Raise \`supply\` or lower \`start\`.`;
      report('schema', message, pieces, id, 'key');
    }
  }
  const fleet = sum(Object.values(pieces).map(({ start = 0 }) => start));
  if (fleet <= Number(rules['ownership-bases'])) return;
  const message = `A starting fleet has ${counted(fleet, 'ship')}, and each needs a base. Raise \`ownership-bases\`, or lower a \`start\`.`;
  report('schema', message, rules, 'ownership-bases');
}
