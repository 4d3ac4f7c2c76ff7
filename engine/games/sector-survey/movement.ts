// Steps, one at a time or several in a move.
import { tell } from '../../core/events';
import { idOf } from '../../core/fact-types';
import type { MoveRules, Refusal, Step, StepRules } from '../../core/game';
import { schedule } from '../../core/run';
import { counted, joined } from '../../core/words';
import { happen } from '../../effects/moments';
import type { Moment, Moments } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import { orderMove } from './orders';
import { closedTo, moveRange, pathTo, statOf, stepsLeft } from './ranges';
import {
  activeFigure,
  type Berth,
  entriesOf,
  type Figure,
  figureById,
  figuresAt,
  kindOf,
  nameOf,
  rule,
  type SurveyTable,
  WAITING,
} from './state';

/** What is left of a move. It is given up if an effect has put the ship elsewhere or closed the way. */
interface Walk extends Step {
  kind: 'walk';
  from: Berth;
  path: Square[];
}

export interface Arrival {
  player: string;
  piece: string;
  at: Square;
  figure: number;
}

function costOfStep(table: SurveyTable, figure: Figure): number {
  return figure.at === WAITING ? rule(table, 'entry-steps', figure.owner) : 1;
}

function firstSteps(table: SurveyTable, figure: Figure): readonly Square[] {
  return figure.at === WAITING ? entriesOf(table, figure.owner) : table.scenario.grid.around(figure.at);
}

function whyClosed(table: SurveyTable, figure: Figure, to: Square): Refusal | undefined {
  const { name, station } = kindOf(table, figure.kind);
  if (station) return { why: `A ${name} never moves.`, rule: 'SS-STATION-1' };
  if (to === figure.at) return { why: `${nameOf(table, figure)} is on ${to} already.`, rule: 'SS-MOVE-2' };
  if (!closedTo(table, figure).has(to)) return undefined;
  const [other] = figuresAt(table, to);
  if (!other) return { why: `A token blocks ${to}.`, rule: 'SS-MOVE-3' };
  const enemy = kindOf(table, other.kind).station ? 'SS-STATION-5' : 'SS-MOVE-3';
  return { why: `${nameOf(table, other)} is on ${to}.`, rule: other.owner === figure.owner ? 'SS-RULING-4' : enemy };
}

function tooFar(table: SurveyTable, figure: Figure, to: Square): Refusal {
  const steps = moveRange(table, figure, Number.POSITIVE_INFINITY).get(to);
  if (steps === undefined) return { why: `Every way to ${to} is blocked.`, rule: 'SS-MOVE-3' };
  const has = `${stepsLeft(table, figure)} left of its Move of ${statOf(table, figure, 'move')}`;
  return {
    why: `${to} is ${counted(steps, 'step')} away, and ${nameOf(table, figure)} has ${has}.`,
    rule: 'SS-MOVE-1',
  };
}

function whyNoStep(table: SurveyTable, figure: Figure, to: Square): Refusal | undefined {
  const closed = whyClosed(table, figure, to);
  if (closed) return closed;
  const first = firstSteps(table, figure);
  if (first.includes(to)) {
    return stepsLeft(table, figure) < costOfStep(table, figure) ? tooFar(table, figure, to) : undefined;
  }
  return figure.at === WAITING
    ? { why: `A waiting ship enters at ${joined([...first], 'or')}.`, rule: 'SS-MOVE-5' }
    : { why: `${to} is not next to ${figure.at}. Use \`move\` to take several steps.`, rule: 'SS-MOVE-2' };
}

function walk(table: SurveyTable, from: Berth, path: Square[]): void {
  if (path.length > 0) schedule<Walk>(table, { kind: 'walk', from, path });
}

export const movementSteps: StepRules<SurveyTable, Walk> = {
  walk: {
    run(table, { from, path: [at, ...rest] }): void {
      const figure = activeFigure(table);
      if (at === undefined || figure?.at !== from || whyNoStep(table, figure, at)) return;
      // A step that is cancelled is spent all the same.
      table.state.now.steps += costOfStep(table, figure);
      happen<Arrival>(table, 'step', { player: figure.owner, piece: figure.kind, at, figure: figure.id });
      walk(table, at, rest);
    },
  },
};

function arrival(description: string, verb: 'step' | 'warp'): Moment<SurveyTable, Arrival> {
  return {
    description,
    data: { player: idOf('player'), piece: idOf('piece'), at: idOf('place') },
    reads: (table, { player, piece, at }) => `${nameOf(table, { owner: player, kind: piece })} ${verb}s to ${at}.`,
    apply(table, { player, at, figure: id }): void {
      const figure = figureById(table, id);
      if (!figure || whyClosed(table, figure, at)) return;
      const from = figure.at;
      figure.at = at;
      if (!table.events) return;
      const enters = from === WAITING;
      const ruleId = verb === 'warp' ? undefined : enters ? 'SS-MOVE-5' : 'SS-MOVE-2';
      tell(table, { type: verb, rule: ruleId, player, places: enters ? [at] : [from, at] }, () =>
        enters
          ? `${nameOf(table, figure)} enters at ${at}.`
          : `${nameOf(table, figure)} ${verb}s from ${from} to ${at}.`,
      );
    },
  };
}

export const movementMoments: Moments<SurveyTable> = {
  step: arrival('A ship takes one step. Cancelled, the step is spent and the rest of its move is given up.', 'step'),
  warp: arrival('An effect puts a ship on another square.', 'warp'),
};

export const movementMoves: MoveRules<SurveyTable> = {
  move: orderMove({
    description: 'Takes a ship to a square by a shortest way, step by step.',
    key: 'to',
    targets: (table, figure) => [...moveRange(table, figure).keys()].filter((square) => square !== figure.at),
    refuse: (table, figure, to) =>
      whyClosed(table, figure, to) ?? (moveRange(table, figure).has(to) ? undefined : tooFar(table, figure, to)),
    reads: (to) => `to ${to}`,
    apply: (table, figure, to) => walk(table, figure.at, pathTo(table, moveRange(table, figure), to)),
  }),
  step: orderMove({
    description: 'Takes a ship one step: to a neighbouring square, or onto the board.',
    key: 'to',
    targets: (table, figure) => firstSteps(table, figure).filter((to) => !whyNoStep(table, figure, to)),
    refuse: whyNoStep,
    reads: (to) => `steps to ${to}`,
    apply: (table, figure, to) => walk(table, figure.at, [to]),
  }),
};
