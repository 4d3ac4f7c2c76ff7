// A turn, and passing to the other player.

import { tell } from '../../core/events';
import type { Decision, MoveRules, Step, StepRules } from '../../core/game';
import { dropSteps, schedule, waiting } from '../../core/run';
import { counted, joined, titled } from '../../core/words';
import { halt } from '../../effects/goals';
import { happen } from '../../effects/moments';
import { countTurn, startTurn } from '../../effects/turns';
import { mappingsLeft } from './mapping';
import { stepsLeft } from './ranges';
import { activeFigure, freshTurn, kindOf, opponentOf, rule, type SurveyTable } from './state';

type TurnStep = (Step & { kind: 'turn' }) | (Step & { kind: 'next-turn' });

function clearTurn({ state }: SurveyTable, player: string): void {
  state.turn = player;
  state.now = freshTurn();
  state.uses.turn = [];
}

/** Setting the fact `turn`. Before turn 1 it only says who opens. */
export function restartTurn(table: SurveyTable, player: string): void {
  clearTurn(table, player);
  if (waiting(table, 'begin')) return;
  dropSteps(table);
  Object.assign(table.state, { outcome: 'playing', reason: 'none', winners: [] });
  table.state.turnNumber ||= 1;
  table.state.round ||= 1;
  schedule<TurnStep>(table, { kind: 'turn' });
}

export function announceTurn(table: SurveyTable): void {
  startTurn(table, table.state.turn === table.state.first, 'SS-TURN-1');
  schedule<TurnStep>(table, { kind: 'turn' });
}

function prompt(table: SurveyTable): string {
  const figure = activeFigure(table);
  if (!figure) return 'Choose a piece to move or map with, play a card, or pass.';
  const [steps, mappings] = [stepsLeft(table, figure), mappingsLeft(table)];
  const left = [steps > 0 && counted(steps, 'step'), mappings > 0 && counted(mappings, 'mapping')];
  const has = joined(left.filter((each) => each !== false)) || 'nothing';
  const another = table.state.now.used < rule(table, 'pieces-per-turn') ? ' Another piece may follow it.' : '';
  return `Your ${kindOf(table, figure.kind).name} has ${has} left.${another}`;
}

export const turnSteps: StepRules<SurveyTable, TurnStep> = {
  turn: {
    decision: (table): Decision => ({
      id: 'turn',
      players: [table.state.turn],
      rule: 'SS-TURN-1',
      prompt: () => prompt(table),
    }),
  },
  'next-turn': {
    run(table): void {
      const { state } = table;
      if (state.turnNumber >= rule(table, 'turn-limit')) {
        const text = `The game did not end in ${counted(state.turnNumber, 'turn')}.`;
        halt(table, 'abandoned', 'turn-limit', 'SS-RULING-12', text);
        return;
      }
      clearTurn(table, opponentOf(state.turn));
      countTurn(table, state.turn === state.first);
      announceTurn(table);
    },
  },
};

export const turnMoves: MoveRules<SurveyTable> = {
  'end-turn': {
    description: 'Ends the turn, or passes.',
    during: ['turn'],
    label: ({ state }) => (state.now.used === 0 ? 'Pass' : 'End turn'),
    apply(table, player): void {
      const { state } = table;
      const passes = state.now.used === 0;
      state.stack.pop();
      if (!state.now.pegged) state.quietTurns += 1;
      tell(
        table,
        { type: 'end-turn', rule: passes ? 'SS-RULING-11' : 'SS-TURN-4', player },
        () => `${titled(player)} ${passes ? 'passes' : 'ends the turn'}.`,
      );
      happen(table, 'turn-end', { player });
      if (player !== state.first) happen(table, 'round-end', {});
      schedule<TurnStep>(table, { kind: 'next-turn' });
    },
  },
};
