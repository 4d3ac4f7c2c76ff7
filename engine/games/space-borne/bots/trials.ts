// Cards, abilities and questions are judged by trying them under the real rules, and valuing what comes of it.

import type { Decision } from '../../../core/game';
import { type Move, playOn } from '../../../core/moves';
import { pendingDecision, run, topStep } from '../../../core/run';
import { copyOf } from '../../../core/table';
import { meanGain, overDice, type Valuer } from '../../../lab/bots/dice';
import { FEWEST_ANSWERS } from '../../../lab/bots/sample';
import { worthOfFailure } from '../../../lab/bots/trials';
import { currentMission } from '../battle/mission';
import { piratesOn } from '../battle/pirates';
import { distance, isAmong } from '../galaxy/hex';
import type { SpaceTable } from '../state';
import type { Almanac } from './almanac';
import { searchesOf } from './intel';
import { answerByHabit } from './questions';
import { mayRoll } from './rollers';
import { WORTH } from './weights';
import { objectiveOf, winChance, worth } from './worth';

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

/** Whether the piece that is asking can move one of the scenario's own goals. */
function isForGoal(table: SpaceTable, { levers }: Almanac): boolean {
  const cause = topStep(table)?.cause;
  return cause !== undefined && levers.pieces.has(table.scenario.program.line(cause).piece);
}

/** Of many places, those that an effect is most likely to be for: near the ship's objective, or full of pirates. */
function shortlist(table: SpaceTable, almanac: Almanac, { answers = [], about }: Decision): string[] {
  const { player } = almanac;
  if (about !== 'place' || answers.length <= 3 || isForGoal(table, almanac)) return answers.slice(0, WIDTH);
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
function settle(
  imagined: SpaceTable,
  almanac: Almanac,
  pending: Decision | undefined,
  { depth, endings }: Reach,
): number {
  let decision = pending;
  let foresight = 0;
  for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
    if (!decision || decision.id === 'turn') break;
    if (decision.id === 'mission') return foresight + withSpoils(imagined, almanac, { depth, endings });
    if (decision.id === 'reorder') foresight = WORTH.foresight;
    const habit = answerByHabit(imagined, almanac, decision);
    const [by] = decision.players;
    if (!habit && depth > 0 && by === almanac.player && decision.answers) {
      const fewest = depth === FULL_REACH.depth ? FEWEST_ANSWERS : 2;
      const moves = answersTo(imagined, almanac, decision).slice(0, Math.max(fewest, endings));
      return foresight + Math.max(...tryEach(imagined, almanac, moves, decision, { depth: depth - 1, endings }));
    }
    const [arg = true] = decision.answers ?? [];
    const plain: Move = decision.decline ? { name: 'decline', arg: true, by } : { name: 'choose', arg, by };
    decision = playOn(imagined, habit ?? plain, decision);
  }
  return foresight + worth(imagined, almanac);
}

/** `worth` knows a mission's risk, and what a base is worth. A battle that content forces may lead to more. */
function withSpoils(imagined: SpaceTable, almanac: Almanac, { depth, endings }: Reach): number {
  const fought = worth(imagined, almanac);
  const mission = currentMission(imagined);
  if (depth === 0 || mission?.enemy === undefined || mission.enemy === 'base') return fought;
  const chance = winChance(imagined, almanac, mission);
  if (chance <= 0) return fought;
  mission.result = 'saved';
  const before = worth(imagined, almanac);
  const value: Valuer<SpaceTable> = (tried, next, ways) =>
    settle(tried, almanac, next, { depth: depth - 1, endings: endings / ways });
  return fought + chance * (overDice(imagined, run, value, endings) - before);
}

/** The worth of a move, by what `value` makes of it. */
function tryMove(
  imagined: SpaceTable,
  almanac: Almanac,
  move: Move,
  pending: Decision | undefined,
  value: Valuer<SpaceTable>,
  endings: number,
): number {
  try {
    if (mayRoll(imagined, almanac.rollers, move))
      return overDice(imagined, (tried) => playOn(tried, move, pending), value, endings);
    return value(imagined, playOn(imagined, move, pending), 1);
  } catch (thrown) {
    return worthOfFailure(thrown);
  }
}

/** The worth of each. The table is used up by the last. */
export function tryEach(
  imagined: SpaceTable,
  almanac: Almanac,
  moves: Move[],
  pending: Decision | undefined = pendingDecision(imagined),
  { depth, endings }: Reach = FULL_REACH,
): number[] {
  const value: Valuer<SpaceTable> = (tried, next, ways) =>
    settle(tried, almanac, next, { depth, endings: endings / moves.length / ways });
  return moves.map((move, at) =>
    tryMove(
      at === moves.length - 1 ? imagined : copyOf(imagined),
      almanac,
      move,
      pending,
      value,
      endings / moves.length,
    ),
  );
}

/** The first of the best, where a trifle does not count. */
export function firstBest(worths: number[]): number {
  let best = 0;
  for (let at = 1; at < worths.length; at++) if ((worths[at] as number) > (worths[best] as number) + TRIFLE) best = at;
  return best;
}

/** What playing a card or using an ability gains. A question asked by the step `opening` is foreseen. The table is used up. */
export function tryPower(imagined: SpaceTable, almanac: Almanac, move: Move, opening?: number): Tried {
  const { depth, endings } = FULL_REACH;
  const before = worth(imagined, almanac);
  let foreseen: Foreseen | undefined;
  const after = tryMove(
    imagined,
    almanac,
    move,
    undefined,
    (tried, decision, ways) => {
      const asksAtOnce = ways === 1 && topStep(tried)?.cause === opening && OWN_QUESTIONS.includes(decision?.id ?? '');
      if (!decision || opening === undefined || !asksAtOnce)
        return settle(tried, almanac, decision, { depth, endings: endings / ways });
      const moves = answersTo(tried, almanac, decision);
      const worths = tryEach(tried, almanac, moves, decision, { depth: depth - 1, endings });
      foreseen = { cause: opening, move: moves[firstBest(worths)] as Move, among: moves.length };
      return Math.max(...worths);
    },
    endings,
  );
  return { gain: after - before, foreseen };
}

/** What an event would change, once any questions about it are settled. */
export function gainOf(
  table: SpaceTable,
  almanac: Almanac,
  event: (tried: SpaceTable) => void,
  endings: number = FULL_REACH.endings,
): number {
  const value: Valuer<SpaceTable> = (tried, pending, ways) =>
    settle(tried, almanac, pending, { depth: FULL_REACH.depth, endings: endings / ways });
  return meanGain(table, event, (each) => worth(each, almanac), value, endings);
}
