// Working towards a scenario's own goals.

import { distinct, sum } from '../../../core/data';
import { type Move, makeMove, options, refusalOf } from '../../../core/moves';
import { run } from '../../../core/run';
import { PlayError } from '../../../core/source';
import { copyOf } from '../../../core/table';
import { happen } from '../../../effects/moments';
import type { Piece } from '../../../effects/program';
import { takeToken } from '../../../effects/tokens';
import { losesAt, progress } from '../../../lab/bots/goals';
import { destroyPirates, piratesOn } from '../battle/pirates';
import { board, landedOn, places, tileAt } from '../galaxy/galaxy';
import type { Place } from '../galaxy/hex';
import { centreShip } from '../galaxy/zones';
import { type SpaceTable, shipOf, type Tile } from '../state';
import type { Almanac } from './almanac';
import { imagine } from './imagine';
import type { Task } from './stops';
import { gainOf, TRIFLE } from './trials';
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
    const gain = WORTH.goal * (progressAfter(copyOf(imagined), almanac, (after) => makeMove(after, move)) - before);
    // A rule may depend on a card that the imagined table lacks.
    if (gain > most && !refusalOf(table, move)) [best, most] = [move, gain];
  }
  return best;
}

/** Whether a planned action would cost the goals more than it is worth. */
export function setsBack(table: SpaceTable, almanac: Almanac, { name, arg, worth }: Task): boolean {
  const { player, goals } = almanac;
  const imagined = imagine(table, almanac);
  const before = progress(imagined, player, goals);
  const after = progressAfter(imagined, almanac, (tried) => makeMove(tried, { name, arg, by: player }));
  return WORTH.goal * (before - after) > worth + WORTH.action;
}

/** What a place would do for the scenario's own goals, or against them. */
export interface Lure {
  /** By coming to rest there: what it may bring, and the harm that no trial on the sample table showed. */
  arrival: number;
  harm: number;
  /** By attacking its pirates, and by staying. */
  attack: number;
  post: number;
}

/** For a ship that has just come to lie there. A warp would lead somewhere else. */
function restGain(imagined: SpaceTable, almanac: Almanac, at: Place, pieces: Piece[]): number {
  const { player, goals } = almanac;
  if (losesAt(imagined, player, goals, 'rest')) return -WORTH.game;
  return gainOf(imagined, almanac, (tried) => {
    if (landedOn(tried, player)) happen(tried, 'land', { player, at });
    for (const piece of pieces) if (!piece.verbs.has('warp')) meeting(player, 'rest-here', at, piece)(tried);
  });
}

function lureOf(imagined: SpaceTable, almanac: Almanac, at: Place, start: number): Lure {
  const { player, goals, restWorth } = almanac;
  const there = progress(imagined, player, goals);
  const gainBy = (event: (tried: SpaceTable) => void): number =>
    WORTH.goal * (progressAfter(copyOf(imagined), almanac, event) - there);
  const pieces = board.piecesAt(imagined, at).map(({ piece }) => piece);
  const touches = distinct([tileAt(imagined, at), ...(pieces as Tile[])])
    .filter(({ zones = {} }) => Object.values(zones).some(({ solid }) => solid))
    .map((piece) => gainOf(imagined, almanac, meeting(player, 'touch', at, piece)));
  const rest = restGain(imagined, almanac, at, pieces);
  const known = sum(pieces.map((piece) => Math.min(0, restWorth.get(piece) ?? 0)));
  const battle = imagined.state.bases.includes(at) ? gainBy((tried) => takeToken(tried, 'base', at)) : 0;
  const amount = Math.min(piratesOn(imagined, at), shipOf(imagined, player).weapons);
  return {
    arrival: Math.max(0, rest, ...touches) + battle,
    harm: Math.max(0, known - rest),
    attack: amount > 0 ? gainBy((tried) => destroyPirates(tried, { player, at, amount })) : 0,
    post: WORTH.goal * (there - start),
  };
}

export function luresOn(table: SpaceTable, almanac: Almanac): Map<Place, Lure> {
  const { player, goals } = almanac;
  const lures = new Map<Place, Lure>();
  const imagined = imagine(table, almanac);
  const start = progress(imagined, player, goals);
  for (const at of places(imagined)) {
    centreShip(imagined, player, at);
    const lure = lureOf(imagined, almanac, at, start);
    if (Object.values(lure).some((worth) => Math.abs(worth) > TRIFLE)) lures.set(at, lure);
  }
  return lures;
}

/** The table is used up. Content that fails is reported if it comes up in the game. */
function progressAfter(tried: SpaceTable, { player, goals }: Almanac, event: (tried: SpaceTable) => void): number {
  try {
    event(tried);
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
    shipOf(table, almanac.player).weapons,
    counters,
    tokens,
  ]);
}
