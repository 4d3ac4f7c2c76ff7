// What an action would do for a scenario's own goals, or against them.

import { clamp, type Json, sure } from '../../../core/data';
import { type Move, playOn, refusalOf } from '../../../core/moves';
import { run } from '../../../core/run';
import { PlayError } from '../../../core/source';
import { copyOf } from '../../../core/table';
import { aftermath, happen } from '../../../effects/moments';
import { progress } from '../../../lab/bots/goals';
import { type SpaceTable, shipOf } from '../state';
import type { Almanac } from './almanac';
import { imagine } from './imagine';
import { type Task, task } from './stops';
import { tryPower } from './trials';
import { WORTH } from './weights';

type Event = (tried: SpaceTable) => void;

/** The actions of a turn, other than flying and using cards and abilities. */
export const ACTIONS = [
  'refuel',
  'repair',
  'reload',
  'attack',
  'patrol',
  'find-crystal',
  'deliver',
  'raise-flag',
  'give',
  'open-reserve',
];
/** Of a move with many options, such as a patrol. */
const MOST_TRIED = 4;
const LEAST_GAIN = 0.5;
/** Of a fall. Bots that fear one more only creep about, and lose to the pirates. */
const MOST_FEAR = 4;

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

/** The ways to take these actions where the ship lies. */
export function actionsOn(table: SpaceTable, by: string, names: string[]): Move[] {
  const moves: Move[] = [];
  for (const name of names) {
    const { absent, closed, offers } = sure(table.scenario.game.moves[name], 'an action');
    if (absent?.(table) || closed?.(table, by)) continue;
    const most = moves.length + MOST_TRIED;
    for (const arg of offers?.(table, by) ?? [true]) {
      const move = { name, arg: arg as Json, by };
      if (!refusalOf(table, move) && moves.push(move) === most) break;
    }
  }
  return moves;
}

/** An ordinary action that brings a goal nearer, such as a repair that it counts. Cards and abilities have their own trials. */
export function goalMove(table: SpaceTable, almanac: Almanac): Move | undefined {
  const { player, levers } = almanac;
  const names = ACTIONS.filter((name) => levers.has(name));
  const moves = actionsOn(table, player, names);
  return moves.length === 0 ? undefined : deedsAmong(imagine(table, almanac), almanac, moves)[0];
}

/** Whether it would lose the game, where goals of the scenario's own may forbid it. What only brings a loss nearer may be needed, as a refuelling is. */
export function isFatal(table: SpaceTable, almanac: Almanac, name: string, event: Event): boolean {
  if (!almanac.levers.mayLose || !almanac.levers.has(name)) return false;
  const { outcome, winners } = after(imagine(table, almanac), event).state;
  return outcome !== 'playing' && !winners.includes(almanac.player);
}

/** What a fall would cost the goals, by itself and by the ship that it loses with the chance `fails`. */
export function fallSetback(table: SpaceTable, almanac: Almanac, into: string, fails: number): number {
  const { player, levers } = almanac;
  const imagined = imagine(table, almanac);
  const { at } = shipOf(table, player);
  const fallen = goalGain(imagined, almanac, (tried) => aftermath(tried, 'fall', { player, at, distance: 2, into }));
  const lost = levers.has('lost') ? goalGain(imagined, almanac, (tried) => happen(tried, 'lost', { player, at })) : 0;
  return clamp(-fallen - fails * lost, 0, MOST_FEAR);
}

export function recon(player: string): Event {
  return (tried) => happen(tried, 'recon', { player, at: shipOf(tried, player).at });
}
