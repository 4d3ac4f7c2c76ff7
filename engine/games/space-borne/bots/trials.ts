// Cards, abilities and questions are judged by trying them under the real rules, and valuing what comes of it.
import type { Decision } from '../../../core/game';
import { type Move, playOn } from '../../../core/moves';
import { pendingDecision } from '../../../core/run';
import { PlayError } from '../../../core/source';
import { copyOf } from '../../../core/table';
import { piratesOn } from '../battle/pirates';
import { distance, type Place } from '../galaxy/hex';
import type { SpaceTable } from '../state';
import type { Almanac } from './almanac';
import { searchesOf } from './intel';
import { answerByHabit } from './questions';
import { WORTH } from './weights';
import { objectiveOf, worth } from './worth';

/** Content may ask the same question for ever. */
const MOST_QUESTIONS = 30;
/** The most answers to one question that are tried. */
const WIDTH = 40;

/** How many questions deep a trial may still look, and about how many endings it may try: wide questions multiply. */
interface Reach {
  depth: number;
  endings: number;
}

const FULL_REACH: Reach = { depth: 2, endings: 400 };

/** Of many places, those that an effect is most likely to be for: near the ship's objective, or full of pirates. */
function shortlist(table: SpaceTable, almanac: Almanac, { answers = [], about }: Decision): string[] {
  const { player, goals } = almanac;
  if (about !== 'place' || answers.length <= 3 || goals.length > 0) return answers.slice(0, WIDTH);
  const objective = objectiveOf(table, player, searchesOf(table, player, almanac));
  const most = (score: (place: Place) => number): string =>
    answers.reduce((best, each) => (score(Number(each)) > score(Number(best)) ? each : best));
  const worst = most((place) => (table.state.bases.includes(place) ? 99 : piratesOn(table, place)));
  const nearest = most((place) => (objective === undefined ? 0 : -distance(place, objective)));
  return worst === nearest ? [worst] : [nearest, worst];
}

export function answersTo(table: SpaceTable, almanac: Almanac, decision: Decision): Move[] {
  const by = almanac.player;
  const moves = shortlist(table, almanac, decision).map((arg): Move => ({ name: 'choose', arg, by }));
  return decision.decline ? [{ name: 'decline', arg: true, by }, ...moves] : moves;
}

/** Plays an imagined table on to the next flick or action, and gives its worth there. */
export function settle(
  imagined: SpaceTable,
  almanac: Almanac,
  pending: Decision | undefined,
  { depth, endings }: Reach = FULL_REACH,
): number {
  let decision = pending;
  let foresight = 0;
  for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
    if (!decision || decision.id === 'turn' || decision.id === 'mission') break;
    if (decision.id === 'reorder') foresight = WORTH.foresight;
    const habit = answerByHabit(imagined, almanac, decision);
    const [by] = decision.players;
    if (!habit && depth > 0 && by === almanac.player && decision.answers) {
      const moves = answersTo(imagined, almanac, decision).slice(0, Math.max(2, endings));
      return foresight + Math.max(...tryEach(imagined, almanac, moves, decision, { depth: depth - 1, endings }));
    }
    const [arg = true] = decision.answers ?? [];
    const plain: Move = decision.decline ? { name: 'decline', arg: true, by } : { name: 'choose', arg, by };
    decision = playOn(imagined, habit ?? plain, decision);
  }
  return foresight + worth(imagined, almanac);
}

/**
 * The worth of an imagined table after a move.
 * Content that fails counts as the best move of all: the lab is there to find it.
 */
export function tryInPlace(
  imagined: SpaceTable,
  almanac: Almanac,
  move: Move,
  pending?: Decision,
  reach: Reach = FULL_REACH,
): number {
  try {
    return settle(imagined, almanac, playOn(imagined, move, pending), reach);
  } catch (thrown) {
    if (!(thrown instanceof PlayError)) throw thrown;
    return thrown.details.code === 'refused' ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
  }
}

/** The worth of each. The table is used up by the last. */
export function tryEach(
  imagined: SpaceTable,
  almanac: Almanac,
  moves: Move[],
  pending: Decision | undefined = pendingDecision(imagined),
  reach: Reach = FULL_REACH,
): number[] {
  const share = { depth: reach.depth, endings: reach.endings / moves.length };
  return moves.map((move, at) =>
    tryInPlace(at === moves.length - 1 ? imagined : copyOf(imagined), almanac, move, pending, share),
  );
}
