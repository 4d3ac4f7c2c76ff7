// What an action would do for a scenario's own goals, or against them.

import { type Move, options, playOn, refusalOf } from '../../../core/moves';
import { run } from '../../../core/run';
import { PlayError } from '../../../core/source';
import { copyOf } from '../../../core/table';
import { happen } from '../../../effects/moments';
import { progress } from '../../../lab/bots/goals';
import { isCardMove } from '../../../lab/bots/trials';
import { type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { imagine } from './imagine';
import { type Task, task } from './stops';
import { tryPower } from './trials';
import { WORTH } from './weights';

type Event = (tried: SpaceTable) => void;

/** These pass the time without using an action. */
const NOT_ACTIONS = ['end-turn', 'stop', 'wait', 'reverse-course'];
/** Of a move with many options, such as a patrol. */
const MOST_TRIED = 4;
const LEAST_GAIN = 0.5;

/** On a copy. Content that fails is reported if it comes up in the game. */
function after(imagined: SpaceTable, event: Event): SpaceTable {
  const tried = copyOf(imagined);
  try {
    event(tried);
    run(tried);
  } catch (thrown) {
    if (!(thrown instanceof PlayError)) throw thrown;
  }
  return tried;
}

export function goalGain(
  imagined: SpaceTable,
  { player, goals }: Almanac,
  event: Event,
  before: number = progress(imagined, player, goals),
): number {
  return WORTH.goal * (progress(after(imagined, event), player, goals) - before);
}

/** Of some moves, those that bring a goal nearer, best first. */
export function deedsAmong(imagined: SpaceTable, almanac: Almanac, moves: Move[]): Task[] {
  if (moves.length === 0) return [];
  const before = progress(imagined, almanac.player, almanac.goals);
  const worthOf = (move: Move): number => {
    const gain = goalGain(imagined, almanac, (tried) => playOn(tried, move), before);
    if (gain <= LEAST_GAIN) return 0;
    // It may cost more than it brings. The plan counts the action itself.
    return Math.min(gain, tryPower(copyOf(imagined), almanac, move).gain + WORTH.action);
  };
  return moves
    .map((move) => task(move.name, worthOf(move), move.arg))
    .filter(({ worth }) => worth > LEAST_GAIN)
    .sort((a, b) => b.worth - a.worth);
}

/** What a player could spend an action or a card on, where the ship lies. */
export function actionsOn(imagined: SpaceTable, player: string, except: string[]): Move[] {
  const moves: Move[] = [];
  for (const { move, form, refusal } of options(imagined, [...NOT_ACTIONS, ...except])) {
    if (refusal || form || move.by !== player) continue;
    if (isCardMove(move) || moves.filter(({ name }) => name === move.name).length < MOST_TRIED) moves.push(move);
  }
  return moves;
}

/** An ordinary action that brings a goal nearer, such as a repair that it counts. Cards and abilities have their own trials. */
export function goalMove(table: SpaceTable, almanac: Almanac): Move | undefined {
  const { player: by } = almanac;
  const imagined = imagine(table, almanac);
  const moves = actionsOn(imagined, by, ['play', 'use']);
  // A rule may depend on a card that the imagined table lacks.
  return deedsAmong(imagined, almanac, moves).find(({ name, arg }) => !refusalOf(table, { name, arg, by }));
}

/** Whether it would lose the game, where goals of the scenario's own may forbid it. What only brings a loss nearer may be needed, as a refuelling is. */
export function isFatal(table: SpaceTable, almanac: Almanac, event: Event): boolean {
  if (almanac.goals.length === 0) return false;
  const { outcome, winners } = after(imagine(table, almanac), event).state;
  return outcome !== 'playing' && !winners.includes(almanac.player);
}

export function recon(player: string): Event {
  return (tried) => happen(tried, 'recon', { player, at: shipOf(tried, player).at });
}
