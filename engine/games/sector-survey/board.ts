// The board as effects see it. A face-down resource is only ever a `hidden-resource`.
import type { Scalar } from '../../core/data';
import type { Board, Placed } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import { LARGEST } from './squares';
import { activeFigure, figuresAt, kindOf, type SurveyTable, shownAt, WAITING } from './state';

const SORTS = new Map<string, (table: SurveyTable, square: Square) => boolean>([
  ['resource', ({ scenario }, square) => scenario.spots.has(square)],
  ['hidden-resource', ({ scenario, state }, square) => scenario.spots.has(square) && !state.revealed.includes(square)],
  ['revealed-resource', ({ state }, square) => state.revealed.includes(square)],
  ['any-ship', (table, square) => figuresAt(table, square).some(({ kind }) => !kindOf(table, kind).station)],
  ['empty-square', (table, square) => !table.scenario.spots.has(square) && figuresAt(table, square).length === 0],
]);

/** What a query can ask a square to be, besides a type, a resource or a kind of piece. */
export const SQUARE_SORTS = [...SORTS.keys()];

/** A player stands where their piece in use does. */
function squareOf(table: SurveyTable, player: Scalar): Square | undefined {
  const figure = activeFigure(table);
  return figure?.owner === player && figure.at !== WAITING ? figure.at : undefined;
}

function piecesAt({ scenario, state }: SurveyTable, here: Scalar): Placed[] {
  const placed: Placed[] = [];
  for (const [id, piece] of scenario.program.tokens) if (state.tokens[id]?.includes(here)) placed.push({ piece, here });
  return placed;
}

export const board: Board<SurveyTable> = {
  words: [],
  places: ({ scenario }) => [...scenario.grid.squares],
  find: (table, name) => (table.scenario.grid.has(name) ? name : squareOf(table, name)),
  distance: (from, to) => LARGEST.distance(String(from), String(to)),
  is(table, place, sort): boolean {
    const square = String(place);
    const test = SORTS.get(sort);
    if (test) return test(table, square);
    const shown = shownAt(table, square);
    return shown?.id === sort || shown?.type === sort || figuresAt(table, square).some(({ kind }) => kind === sort);
  },
  label: (_, place) => String(place),
  piecesAt,
  piecesUnder(table, player): Placed[] {
    const square = squareOf(table, player);
    return square === undefined ? [] : piecesAt(table, square);
  },
};
