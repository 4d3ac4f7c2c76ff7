// Cards, abilities and questions are judged by trying them under the real rules, and valuing what comes of it.
import type { Decision } from '../../../core/game';
import { type Move, playOn } from '../../../core/moves';
import { pendingDecision, topStep } from '../../../core/run';
import { PlayError } from '../../../core/source';
import { copyOf } from '../../../core/table';
import { piratesOn } from '../battle/pirates';
import { distance, isAmong } from '../galaxy/hex';
import type { SpaceTable } from '../state';
import type { Almanac } from './almanac';
import { searchesOf } from './intel';
import { answerByHabit } from './questions';
import { WORTH } from './weights';
import { objectiveOf, worth } from './worth';

/** A gain smaller than this is not worth a card. */
export const TRIFLE = 0.02;
/** The verbs that ask their owner one thing, once. */
const OWN_QUESTIONS = ['pick', 'choose', 'may', 'pay'];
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

/** The best answer to a question that an effect asks before it does anything, so that the trial saw all there is to see. */
export interface Foreseen {
  /** The step that asks. */
  cause: number;
  move: Move;
  among: number;
}

export function stillFits(table: SpaceTable, { answers = [], decline }: Decision, { cause, move }: Foreseen): boolean {
  if (topStep(table)?.cause !== cause) return false;
  return move.name === 'decline' ? decline !== undefined : answers.includes(move.arg as string);
}

export interface Tried {
  gain: number;
  foreseen: Foreseen | undefined;
}

/** Of many places, those that an effect is most likely to be for: near the ship's objective, or full of pirates. */
function shortlist(table: SpaceTable, almanac: Almanac, { answers = [], about }: Decision): string[] {
  const { player, goals } = almanac;
  if (about !== 'place' || answers.length <= 3 || goals.length > 0) return answers.slice(0, WIDTH);
  const objective = objectiveOf(table, player, searchesOf(table, player, almanac));
  let [worst, nearest, most, least] = ['', '', -1, Number.POSITIVE_INFINITY];
  for (const answer of answers) {
    const place = Number(answer) | 0;
    const enemies = isAmong(table.state.bases, place) ? 99 : piratesOn(table, place);
    const away = objective === undefined ? 0 : distance(place, objective);
    if (enemies > most) [worst, most] = [answer, enemies];
    if (away < least) [nearest, least] = [answer, away];
  }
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

/** Content that fails counts as the best move of all: the lab is there to find it. */
function orFailure(trial: () => number): number {
  try {
    return trial();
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
  return moves.map((move, at) => {
    const tried = at === moves.length - 1 ? imagined : copyOf(imagined);
    return orFailure(() => settle(tried, almanac, playOn(tried, move, pending), share));
  });
}

/** The first of the best, where a trifle does not count. */
export function firstBest(worths: number[]): number {
  let best = 0;
  for (let at = 1; at < worths.length; at++) if ((worths[at] as number) > (worths[best] as number) + TRIFLE) best = at;
  return best;
}

/** What playing a card or using an ability gains. A question asked by the step `opening` is foreseen. The table is used up. */
export function tryPower(imagined: SpaceTable, almanac: Almanac, move: Move, opening?: number): Tried {
  const before = worth(imagined, almanac);
  let foreseen: Foreseen | undefined;
  const after = orFailure(() => {
    const decision = playOn(imagined, move);
    const asksAtOnce =
      opening !== undefined && topStep(imagined)?.cause === opening && OWN_QUESTIONS.includes(decision?.id ?? '');
    if (!decision || !asksAtOnce) return settle(imagined, almanac, decision);
    const moves = answersTo(imagined, almanac, decision);
    const worths = tryEach(imagined, almanac, moves, decision, {
      depth: FULL_REACH.depth - 1,
      endings: FULL_REACH.endings,
    });
    foreseen = { cause: opening, move: moves[firstBest(worths)] as Move, among: moves.length };
    return Math.max(...worths);
  });
  return { gain: after - before, foreseen };
}
