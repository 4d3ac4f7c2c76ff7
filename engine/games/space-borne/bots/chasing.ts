// An ordinary action that brings one of the scenario's own goals nearer, such as a repair that it counts.
import { type Move, makeMove, options } from '../../../core/moves';
import { PlayError } from '../../../core/source';
import { progress } from '../../../lab/goals';
import type { SpaceTable } from '../state';
import type { Almanac } from './almanac';
import { branch, imagine } from './imagine';
import { WORTH } from './weights';

/** Cards and abilities have their own trials, and these pass the time without using an action. */
const NOT_ACTIONS = ['play', 'use', 'end-turn', 'stop', 'wait', 'reverse-course'];
/** Of a move with many options, such as a patrol. */
const MOST_TRIED = 4;

export function goalMove(table: SpaceTable, almanac: Almanac): Move | undefined {
  const { player, goals } = almanac;
  const imagined = imagine(table, almanac);
  const before = progress(imagined, player, goals);
  const tried: string[] = [];
  let [best, most]: [Move | undefined, number] = [undefined, 0.5 * WORTH.action];
  for (const { move, form, refusal } of options(imagined)) {
    if (refusal || form || move.by !== player || NOT_ACTIONS.includes(move.name)) continue;
    if (tried.filter((name) => name === move.name).length >= MOST_TRIED) continue;
    tried.push(move.name);
    const after = branch(imagined);
    try {
      makeMove(after, move);
    } catch (thrown) {
      if (thrown instanceof PlayError) continue;
      throw thrown;
    }
    const gain = WORTH.goal * (progress(after, player, goals) - before);
    if (gain > most) [best, most] = [move, gain];
  }
  return best;
}
