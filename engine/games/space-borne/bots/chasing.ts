// Working towards a scenario's own goals.

import { distinct } from '../../../core/data';
import { type Move, makeMove, options, refusalOf } from '../../../core/moves';
import { run } from '../../../core/run';
import { PlayError } from '../../../core/source';
import { copyOf } from '../../../core/table';
import { takeToken } from '../../../effects/tokens';
import { progress } from '../../../lab/bots/goals';
import { destroyPirates } from '../battle/pirates';
import { board, places, tileAt } from '../galaxy/galaxy';
import type { Place } from '../galaxy/hex';
import { centreShip } from '../galaxy/zones';
import type { SpaceTable, Tile } from '../state';
import type { Almanac } from './almanac';
import { imagine } from './imagine';
import { gainOf } from './trials';
import { meeting } from './visits';
import { WORTH } from './weights';

/** Cards and abilities have their own trials, and these pass the time without using an action. */
const NOT_ACTIONS = ['play', 'use', 'end-turn', 'stop', 'wait', 'reverse-course'];
/** Of a move with many options, such as a patrol. */
const MOST_TRIED = 4;

/** An ordinary action that brings one nearer, such as a repair that it counts. */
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
    const after = copyOf(imagined);
    try {
      makeMove(after, move);
    } catch (thrown) {
      if (thrown instanceof PlayError) continue;
      throw thrown;
    }
    const gain = WORTH.goal * (progress(after, player, goals) - before);
    // A rule may depend on a card that the imagined table lacks.
    if (gain > most && !refusalOf(table, move)) [best, most] = [move, gain];
  }
  return best;
}

/** What a place would do for the scenario's own goals: by arriving or acting there, and by staying. */
export interface Lure {
  arrival: number;
  post: number;
}

export function luresOn(table: SpaceTable, almanac: Almanac): Map<Place, Lure> {
  const { player, goals } = almanac;
  const lures = new Map<Place, Lure>();
  const imagined = imagine(table, almanac);
  const start = progress(imagined, player, goals);
  const { pirates, bases } = imagined.state;
  for (const at of places(imagined)) {
    centreShip(imagined, player, at);
    const there = progress(imagined, player, goals);
    const events: ((tried: SpaceTable) => void)[] = [];
    for (const { piece } of board.piecesAt(imagined, at)) {
      if (!piece.verbs.has('warp')) events.push(meeting(player, 'rest-here', at, piece));
    }
    const solids = [tileAt(imagined, at), ...board.piecesAt(imagined, at).map(({ piece }) => piece as Tile)];
    for (const piece of distinct(solids)) {
      if (Object.values(piece.zones ?? {}).some(({ solid }) => solid)) events.push(meeting(player, 'touch', at, piece));
    }
    let arrival = Math.max(0, ...events.map((event) => gainOf(imagined, almanac, event)));
    if (pirates.includes(at) || bases.includes(at)) {
      const cleared = copyOf(imagined);
      if (!takeToken(cleared, 'base', at)) destroyPirates(cleared, { player, at, amount: pirates.length });
      arrival += WORTH.goal * Math.max(0, goalsAfter(cleared, almanac) - there);
    }
    const post = WORTH.goal * (there - start);
    if (arrival !== 0 || post !== 0) lures.set(at, { arrival, post });
  }
  return lures;
}

function goalsAfter(tried: SpaceTable, { player, goals }: Almanac): number {
  try {
    run(tried);
  } catch (thrown) {
    if (!(thrown instanceof PlayError)) throw thrown;
  }
  return progress(tried, player, goals);
}

/** Lures hold for as long as this stays the same. */
export function standingOf(table: SpaceTable, almanac: Almanac): string {
  const { uses, counters, tokens } = table.state;
  return JSON.stringify([
    progress(imagine(table, almanac), almanac.player, almanac.goals),
    uses.turn,
    counters,
    tokens,
  ]);
}
