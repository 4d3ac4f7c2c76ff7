// What would come out wrong on a piece that is drawn for print.
import { overflowIn } from '../../engine/cards/overflow';
import { type Problem, tidied } from '../../engine/content/problem';
import type { Version } from './exporter';
import type { Lot } from './lots';

export function warningsOn({ assembled }: Version, lots: Lot[]): Problem[] {
  return tidied(lots.flatMap(({ key, piece }) => overflowIn(assembled, key, piece.id)));
}
