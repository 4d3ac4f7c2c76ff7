// A turn, which all play at once: dice, programs, slots, and the passing of the lead.

import { tell } from '../../core/events';
import { count, idOf } from '../../core/fact-types';
import type { Step, StepRules } from '../../core/game';
import { dropSteps, schedule } from '../../core/run';
import { PlayError } from '../../core/source';
import { titled } from '../../core/words';
import { halt } from '../../effects/goals';
import { happen } from '../../effects/moments';
import { countTurn } from '../../effects/turns';
import type { Moments } from '../../effects/vocabulary';
import type { Loss } from './damage';
import { type Rolling, rollDice } from './energy';
import { programDecision } from './programming';
import { MOST_SLOTS } from './settings';
import { powerUp, resolveSlots } from './slots';
import { fromLeader, type MercTable, type Phase, rule, shipOf } from './state';

type TurnStep = (Step & { kind: 'stage'; stage: keyof typeof STAGES }) | (Step & { kind: 'program' });

function then(table: MercTable, stage: keyof typeof STAGES): void {
  schedule<TurnStep>(table, { kind: 'stage', stage });
}

function clearPrograms(table: MercTable): void {
  table.state.slot = 0;
  for (const player of table.scenario.players) {
    Object.assign(shipOf(table, player), { ready: false, die: 0, orders: [], acted: 0, energy: 0, hit: false });
  }
}

export function beginTurn(table: MercTable, newRound: boolean): void {
  const { state } = table;
  state.phase = 'energy';
  tell(table, { type: 'turn', rule: 'SM-TURN-1' }, () => `Turn ${state.turnNumber}. ${titled(state.turn)} leads.`);
  if (newRound) happen(table, 'round-start', {});
  schedule<Rolling>(table, { kind: 'roll' });
  then(table, 'rolled');
}

function endsEvery(table: MercTable, setting: 'round-turns' | 'leader-turns'): boolean {
  return table.state.turnNumber % rule(table, setting) === 0;
}

function lapse(table: MercTable, player: string): void {
  const ship = shipOf(table, player);
  const kept = Math.min(ship.energy, rule(table, 'kept-energy', player));
  const lost = ship.energy - kept;
  ship.saved += kept;
  if (!rule(table, 'guards-outlast-turn', player)) Object.assign(ship, { immune: 0, reflecting: 0 });
  if (lost === 0) return;
  tell(table, { type: 'lapse', player, rule: 'SM-ENERGY-5' }, () => `${titled(player)} loses ${lost} unused energy.`);
}

const STAGES = {
  rolled(table: MercTable): void {
    table.state.phase = 'program';
    for (const player of fromLeader(table)) happen(table, 'turn-start', { player });
    schedule<TurnStep>(table, { kind: 'program' });
  },
  resolve(table: MercTable): void {
    resolveSlots(table);
    then(table, 'resolved');
  },
  resolved(table: MercTable): void {
    for (const player of fromLeader(table)) happen(table, 'turn-end', { player });
    then(table, 'attrition');
  },
  attrition(table: MercTable): void {
    if (table.state.turnNumber >= rule(table, 'sudden-death-turn')) {
      for (const player of fromLeader(table)) {
        happen<Loss>(table, 'sudden-death', { player, amount: rule(table, 'sudden-death-shields', player) });
      }
    }
    if (endsEvery(table, 'round-turns')) happen(table, 'round-end', {});
    then(table, 'next');
  },
  next(table: MercTable): void {
    const { state } = table;
    if (state.turnNumber >= rule(table, 'turn-limit')) {
      halt(table, 'abandoned', 'turn-limit', 'SM-RULING-5', `Nobody has won in ${state.turnNumber} turns.`);
      return;
    }
    const [players, newRound] = [fromLeader(table), endsEvery(table, 'round-turns')];
    for (const player of players) lapse(table, player);
    clearPrograms(table);
    if (endsEvery(table, 'leader-turns')) {
      state.turn = players[1] ?? state.turn;
      tell(
        table,
        { type: 'lead', player: state.turn, rule: 'SM-TURN-7' },
        () => `${titled(state.turn)} takes the lead.`,
      );
    }
    countTurn(table, newRound);
    state.uses.turn = [];
    if (newRound) for (const player of players) shipOf(table, player).dice = [];
    beginTurn(table, newRound);
  },
};

export const turnSteps: StepRules<MercTable, TurnStep> = {
  stage: { run: (table, { stage }) => STAGES[stage](table) },
  program: {
    decision: programDecision,
    run(table): void {
      table.state.phase = 'resolve';
      for (const player of fromLeader(table)) powerUp(table, player);
      STAGES.resolve(table);
    },
  },
};

/** Setting the fact `phase`, once the shop has closed. What follows goes by the facts as they then stand. */
export function restartAt(table: MercTable, phase: Phase): void {
  if (phase === 'shop') throw new PlayError('The shop has closed. Set `PLAYER.items` instead.');
  dropSteps(table);
  clearPrograms(table);
  table.state.phase = phase;
  table.state.uses.turn = [];
  if (phase === 'energy') {
    schedule<Rolling>(table, { kind: 'roll' });
    then(table, 'rolled');
  } else if (phase === 'resolve') then(table, 'resolve');
  else {
    for (const player of fromLeader(table)) if (shipOf(table, player).dice.length === 0) rollDice(table, player);
    schedule<TurnStep>(table, { kind: 'program' });
  }
}

const slot = count(MOST_SLOTS, 1);

export const turnMoments: Moments<MercTable> = {
  launch: {
    description: 'The shop has closed, and a ship is about to enter battle.',
    data: { player: idOf('player') },
  },
  'slot-start': { description: 'A slot comes up, before anyone acts in it.', data: { slot } },
  'slot-end': { description: 'Everyone has acted in a slot.', data: { slot } },
};
