// The chance of each outcome of an aim. A hand's errors are tried through the real rules, on copies of the table.
import { range, type Scalar } from '../../../core/data';
import type { Witness } from '../../../core/game';
import { type Move, makeMove, refusalOf } from '../../../core/moves';
import { pendingDecision } from '../../../core/run';
import { PlayError } from '../../../core/source';
import { tableAt } from '../../../core/table';
import type { Happening } from '../../../effects/scope';
import type { Point } from '../../../physics/geometry';
import { copyState } from '../copy';
import type { SpaceTable } from '../state';
import { type Errors, errorsAt, type Skill, strayedFlick } from './hands';

/**
 * `hazard` is a rest on one or a bounce off one. `damage` is from anything that the flick sets off, short of a battle.
 * `back` is a flick that is undone, as by asteroids that hold the ship.
 */
export const RESULTS = ['recon', 'hazard', 'damage', 'fall', 'back'] as const;
export type Result = (typeof RESULTS)[number];
type Odds = Record<Result, number>;

/** A flick or a drift that a player could make now. */
export interface Shot {
  table: SpaceTable;
  player: string;
  move: string;
  skill: Skill;
}

const BITS = 9;
const TRIALS = 2 ** BITS;
/** Content may ask the same question for ever. */
const MOST_QUESTIONS = 50;

/** Sobol's points: the first 2, 4, 8... each cover the square evenly, so an estimate is of use before it is done. */
function sobol(index: number): Point {
  let [x, y, direction] = [0, 0, TRIALS / 2];
  for (let bit = 0; bit < BITS; bit++, direction ^= direction >> 1) {
    if (index & (1 << bit)) [x, y] = [x ^ (TRIALS >> (bit + 1)), y ^ direction];
  }
  // The shift keeps the first points out of the far tails.
  return [((x ^ 0b010110101) + 0.5) / TRIALS, ((y ^ 0b101001110) + 0.5) / TRIALS];
}

let trialErrors: Errors[] | undefined;

/** A flick can lead to a battle or end the turn, and what happens then is not its doing. */
function isSettling({ state }: SpaceTable, turnNumber: number): boolean {
  const moments = (state.stack as Happening[]).map(({ moment }) => moment);
  if (moments.includes('battle')) return false;
  // A drift that goes too far never comes to rest, and still suffers what it met.
  return moments.includes('rest') || moments.includes('fall') || (!state.now.over && state.turnNumber === turnNumber);
}

/** Every chance to step in is let pass, so the odds are those of the flick alone. */
function letSettle(table: SpaceTable, turnNumber: number): void {
  for (let asked = 0; asked < MOST_QUESTIONS && isSettling(table, turnNumber); asked++) {
    const { players: [by] = [], decline, answers: [answer] = [] } = pendingDecision(table) ?? {};
    if (decline) makeMove(table, { name: 'decline', arg: true, by });
    else if (answer !== undefined) makeMove(table, { name: 'choose', arg: answer, by });
    else return;
  }
}

/** `seed` stands in for the game's own, so that the odds take in any roll and give none away. */
function resultsOf({ table, player }: Shot, move: Move, seed: number): Set<Result> {
  const results = new Set<Result>(['back']);
  const isHazard = (body: Scalar | undefined): boolean => table.scenario.tiles.get(String(body))?.type === 'hazard';
  const { turnNumber } = table.state;
  const witness: Witness = {
    happened(moment, data): void {
      if (data.player !== player) return;
      if (moment === 'rest' || moment === 'fall') results.delete('back');
      if (moment === 'recon' || moment === 'fall') results.add(moment);
      if ((moment === 'rest-here' || moment === 'touch') && isHazard(data.body)) results.add('hazard');
      if (moment === 'damage' && Number(data.amount) > 0 && isSettling(copy, turnNumber)) results.add(moment);
    },
    used: () => undefined,
  };
  const copy = tableAt(table.scenario, { ...copyState(table.state), seed }, undefined, witness) as SpaceTable;
  makeMove(copy, move);
  letSettle(copy, turnNumber);
  return results;
}

/** The odds of one aim, worked out a trial at a time, since a flick that bounces takes a millisecond. */
export class Estimate {
  trials = 0;
  /** Why the aim has no odds: the rules refuse it, or content fails on it. */
  obstacle?: string;
  private made = 0;
  private readonly counts: Odds = { recon: 0, hazard: 0, damage: 0, fall: 0, back: 0 };

  constructor(
    private readonly shot: Shot,
    private readonly aimed: Point,
  ) {
    this.obstacle = refusalOf(shot.table, this.moveFor(aimed))?.why;
  }

  get done(): boolean {
    return this.obstacle !== undefined || this.trials === TRIALS;
  }

  get odds(): Odds {
    return Object.fromEntries(RESULTS.map((result) => [result, this.counts[result] / (this.made || 1)])) as Odds;
  }

  /** Makes the next trial. */
  refine(): void {
    const { table, player, skill } = this.shot;
    trialErrors ??= range(TRIALS).map((index) => errorsAt(sobol(index)));
    const errors = trialErrors[this.trials++] as Errors;
    try {
      const move = this.moveFor(strayedFlick(table, player, this.aimed, skill, errors));
      for (const result of resultsOf(this.shot, move, this.trials)) this.counts[result]++;
      this.made++;
    } catch (thrown) {
      if (!(thrown instanceof PlayError)) throw thrown;
      // A flick that strays into a refusal is not made, and the player flicks again.
      if (thrown.details.code !== 'refused') this.obstacle = thrown.message;
    }
  }

  private moveFor(velocity: Point): Move {
    return { name: this.shot.move, by: this.shot.player, arg: { velocity } };
  }
}
