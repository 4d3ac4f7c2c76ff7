// A turn, and passing to the next player.

import type { Decision, MoveRules, Step, StepRule } from '../../core/game';
import { dropSteps, inTurnOrder, schedule, topStep, waiting } from '../../core/run';
import { counted, joined, titled } from '../../core/words';
import { halt, watchGoals } from '../../effects/goals';
import { happen } from '../../effects/moments';
import { toDiscards } from '../../effects/piles';
import { countTurn, startTurn } from '../../effects/turns';
import { actionsLeft } from './actions';
import { meetReavers } from './flight/boarders';
import { companyOf } from './flight/map';
import { keepToLimits } from './ship/limits';
import { type FireflyTable, report, rule, shipOf, type TurnState } from './state';
import { endVisit, hurry, visitDecision } from './trade/visits';
import { watchStory } from './work/story';

type TurnStep = Step & { kind: 'begin' | 'dawn' | 'lookout' | 'reavers' | 'turn' | 'next-turn' };

export function freshTurn(): TurnState {
  return { taken: [], extra: 0, over: false, hunted: false, flight: null, attempt: null, drawn: [] };
}

export function isSettingUp(table: FireflyTable): boolean {
  return waiting(table, 'begin') !== undefined;
}

function readyTurn(table: FireflyTable, player: string): void {
  for (const member of shipOf(table, table.state.turn).crew) member.aboard = false;
  Object.assign(table.state, { turn: player, now: freshTurn() });
  table.state.uses.turn = [];
  table.state.stack.push({ kind: 'turn' });
}

/** Setting the fact `turn`. During set-up it says who starts. */
export function restartTurn(table: FireflyTable, player: string): void {
  const { state } = table;
  if (isSettingUp(table)) {
    state.turn = player;
    return;
  }
  dropSteps(table);
  for (const card of state.facing.splice(0)) toDiscards(table, card);
  if (shipOf(table, player).visit) endVisit(table, player);
  Object.assign(state, { outcome: 'playing', reason: 'none', winners: [] });
  readyTurn(table, player);
}

function turnDecision(table: FireflyTable): Decision | undefined {
  const { turn: player, now } = table.state;
  if (now.over) return undefined;
  const prompt = (): string => {
    const left = actionsLeft(table);
    const done = now.taken.length > 0 ? `, after ${joined(now.taken.map(titled))}` : '';
    return left === 0 ? 'No action is left. End the turn.' : `${counted(left, 'action')} left${done}.`;
  };
  return visitDecision(table, player) ?? { id: 'turn', players: [player], rule: 'FF-TURN-1', prompt };
}

function nextPlayer(table: FireflyTable): string {
  return inTurnOrder(table).at(table.scenario.players.length > 1 ? 1 : 0) as string;
}

function passTurn(table: FireflyTable): void {
  const { state } = table;
  if (state.turnNumber >= rule(table, 'turn-limit')) {
    halt(
      table,
      'abandoned',
      'turn-limit',
      'FF-RULING-19',
      `Nobody finished the story in ${counted(state.turnNumber, 'turn')}.`,
    );
    return;
  }
  const player = nextPlayer(table);
  countTurn(table, player === state.first);
  readyTurn(table, player);
  schedule<TurnStep>(table, { kind: 'dawn' });
}

export const turnSteps: Record<TurnStep['kind'], StepRule<FireflyTable>> = {
  begin: {
    run(table): void {
      const { state } = table;
      // A scenario's `given` may have set these, and the rest of the turn.
      state.turnNumber ||= 1;
      state.round ||= 1;
      state.stack.push({ kind: 'turn' });
      schedule<TurnStep>(table, { kind: 'dawn' });
    },
  },
  dawn: {
    run(table): void {
      const { turn: player, turnNumber, first } = table.state;
      startTurn(table, player === first);
      if (table.scenario.begun !== turnNumber) schedule<TurnStep>(table, { kind: 'lookout' });
      schedule<TurnStep>(table, { kind: 'reavers' });
    },
  },
  lookout: {
    run(table): void {
      const { turn, cutters, now } = table.state;
      now.hunted = cutters.includes(shipOf(table, turn).at);
    },
  },
  // A pause, so that the player can hand out gear, and so that the start of any turn can be saved as a position.
  reavers: {
    decision({ state: { turn, now } }): Decision | undefined {
      const prompt = (): string => "The turn begins in a Cutter's sector. Reavers are boarding.";
      return now.hunted
        ? { id: 'reavers', players: [turn], rule: 'FF-NPC-7', prompt, decline: 'Face them' }
        : undefined;
    },
    answer(table, _, __, player): void {
      table.state.now.hunted = false;
      report(table, 'contact', 'FF-NPC-7', player, () => "begins the turn in a Cutter's sector.");
      meetReavers(table, player);
    },
  },
  turn: {
    decision: turnDecision,
    run(table): void {
      const { turn: player, first } = table.state;
      happen(table, 'turn-end', { player });
      if (nextPlayer(table) === first) happen(table, 'round-end', {});
      hurry(table, nextPlayer(table));
      schedule<TurnStep>(table, { kind: 'next-turn' });
    },
  },
  'next-turn': { run: passTurn },
};

export function watch(table: FireflyTable): void {
  watchGoals(table);
  if (table.state.stack[0]?.kind !== 'begin') watchStory(table);
  const kind = table.scheduled.length === 0 ? topStep(table)?.kind : undefined;
  if (kind === 'turn' || kind === 'late-visit') keepToLimits(table, table.scenario.players);
  else if (kind === 'flight') keepToLimits(table, [table.state.turn]);
}

export const turnMoves: MoveRules<FireflyTable> = {
  'end-turn': {
    description:
      'Ends the turn. In a Buy or Deal that is its last action, the next player begins while you pick cards.',
    during: ['turn', 'buy', 'deal'],
    closed(table, player) {
      const { turn, now } = table.state;
      const picking = shipOf(table, player).visit !== null;
      return turn !== player || now.over || (picking && (actionsLeft(table) > 0 || companyOf(table, player).length > 0))
        ? { why: 'Finish picking cards first, with `done`.', rule: 'FF-TURN-2' }
        : undefined;
    },
    label: (table, player) => (shipOf(table, player).visit ? 'Let the next player begin' : 'End turn'),
    apply(table, player): void {
      const picking = shipOf(table, player).visit !== null;
      table.state.now.over = true;
      report(table, 'end-turn', picking ? 'FF-TURN-2' : 'FF-TURN-1', player, () =>
        picking ? 'goes on picking cards, and lets play move on.' : 'ends the turn.',
      );
    },
  },
};
