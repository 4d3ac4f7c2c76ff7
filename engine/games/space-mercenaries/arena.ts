// The board as it is laid out for a number of players.
import { chessboard, type Grid, type Square } from '../../grid/grid';
import { type BoardText, LONGEST_SIDE, type Zone } from './content';

export interface Arena {
  /** Every square, also those that are out of play. */
  grid: Grid;
  /** The squares in play. */
  squares: readonly Square[];
  inPlay: ReadonlySet<Square>;
  /** The outermost zone in play, which also picks the portals. */
  zone: 'white' | 'grey';
  /** The squares that are not white. */
  zones: Map<Square, Zone>;
  /** The seat that starts on each portal, from 1. It may be a seat that nobody takes. */
  portals: Map<Square, number>;
  /** Those that are there before the dice place any. */
  asteroids: Square[];
  /** The id of the tile on each square that has one, in play or not. */
  tiles: Map<Square, string>;
  /** The board as it is written. */
  text: BoardText;
}

/** `x` counts east and `y` north, both from 1: (3, 2) is `c2`. */
export function squareAt(x: number, y: number): Square {
  return `${String.fromCharCode('a'.charCodeAt(0) + x - 1)}${y}`;
}

export function gridOf({ columns, rows }: Pick<BoardText, 'columns' | 'rows'>): Grid {
  return chessboard(columns, rows);
}

export const ALL_SQUARES = gridOf({ columns: LONGEST_SIDE, rows: LONGEST_SIDE }).squares;

/** What a smaller board leaves outside is dropped, so that a scenario can shrink the board of a pack. */
export function arenaOf(text: BoardText, players: number, greyPlayers: number): Arena {
  const grid = gridOf(text);
  const onGrid = <T>(entries: Record<string, T> = {}): Map<Square, T> =>
    new Map(Object.entries(entries).filter(([square]) => grid.has(square)));
  const zone = players >= greyPlayers ? 'grey' : 'white';
  const zones = new Map([...onGrid(text.zones)].filter(([, each]) => each !== 'white'));
  const squares = grid.squares.filter((square) => !zones.has(square) || zones.get(square) === zone);
  const inPlay = new Set(squares);
  const portals = onGrid(text.portals?.[zone]);
  const isStart = (square: Square): boolean => (portals.get(square) ?? Infinity) <= players;
  const asteroids = Object.keys(text.asteroids ?? {}).filter((square) => inPlay.has(square) && !isStart(square));
  return { grid, squares, inPlay, zone, zones, portals, asteroids, tiles: onGrid(text.tiles), text };
}

/** `seat` counts from 1. */
export function portalsOf({ portals }: Arena, seat: number): Square[] {
  return [...portals.keys()].filter((square) => portals.get(square) === seat);
}
