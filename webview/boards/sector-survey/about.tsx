// What is on a square, in words.

import type { VNode } from 'preact';
import { joined, titled } from '../../../engine/core/words';
import { board } from '../../../engine/games/sector-survey/board';
import { SIDES } from '../../../engine/games/sector-survey/content';
import { describeResource } from '../../../engine/games/sector-survey/mapping';
import { statOf } from '../../../engine/games/sector-survey/ranges';
import { fleetOf, nameOf, type SurveyTable, shownAt } from '../../../engine/games/sector-survey/state';
import type { Square } from '../../../engine/grid/grid';
import { PlaceNote } from '../tip';
import { figuresOn, playerOn } from './sector';

function spotLines(table: SurveyTable, square: Square): string[] {
  const shown = shownAt(table, square);
  const pegged = table.scenario.players.filter((player) => fleetOf(table, player).pegs.includes(square));
  if (!table.scenario.spots.has(square)) return [];
  if (!shown) return ['A face-down resource.'];
  const mapped = pegged.length > 0 ? `, mapped by ${joined(pegged.map(titled))}` : '';
  return [`${describeResource(table, square)}${mapped}. ${shown.text ?? ''}`];
}

/** `action` says what a click would do. */
export function About({ table, place, action }: { table: SurveyTable; place: Square; action?: string }): VNode {
  const { grid, entries } = table.scenario;
  const lines = [
    ...figuresOn(table, place).map(
      (figure) =>
        `${nameOf(table, figure)}: Move ${statOf(table, figure, 'move')}, Map ${statOf(table, figure, 'map')}.`,
    ),
    ...spotLines(table, place),
    ...board.piecesAt(table, place).map(({ piece }) => `${piece.name}. ${piece.text ?? piece.flavor ?? ''}`),
    ...SIDES.filter((side) => entries[side].includes(place)).map(
      (side) => `${titled(playerOn(table, side))}'s ships enter here.`,
    ),
  ];
  return <PlaceNote name={grid.has(place) ? place : 'Deployment Zone'} {...{ lines, action }} />;
}
