// Set-up, a turn, and passing to the next player.

import { tell } from '../../core/events';
import type { Decision, MoveRules, State, Step, StepRule } from '../../core/game';
import { chance } from '../../core/random';
import { dropSteps, inTurnOrder, schedule, topStep } from '../../core/run';
import { PlayError } from '../../core/source';
import { applyGiven } from '../../core/table';
import { counted, joined } from '../../core/words';
import { halt, watchGoals } from '../../effects/goals';
import { happen } from '../../effects/moments';
import { countTurn, startTurn } from '../../effects/turns';
import { shuffleDecks, unboxContent } from '../../effects/unbox';
import { planetNamed, planetUnder, shufflePlanets } from './board';
import { endRun } from './customs';
import { isUnsettled, settle } from './damage';
import { movementLeft } from './movement';
import { newShipParts } from './ship';
import {
  report,
  rule,
  type Ship,
  type SmugglersScenario,
  type SmugglersState,
  type SmugglersTable,
  shipOf,
  type TurnState,
} from './state';

type TurnStep = Step & { kind: 'setup' | 'begin' | 'turn' | 'turn-over' | 'next-turn' };

function freshTurn(): TurnState {
  return { phase: 'destiny', over: false, spent: 0, anomalies: 0, upgrading: false, clockStopped: false };
}

export function unbox(scenario: SmugglersScenario, state: State): SmugglersState {
  const docked = (): Ship => ({
    at: scenario.start,
    away: false,
    lightspeed: 1,
    engines: 0,
    shields: 0,
    lasers: 0,
    pods: 0,
    hull: 1,
    credits: 0,
    bounty: 0,
    cargo: [],
    run: 0,
    deliveries: 0,
    victorious: false,
  });
  return {
    ...unboxContent(scenario, { ...state, stack: [{ kind: 'setup' }] }),
    first: state.turn,
    ships: Object.fromEntries(scenario.players.map((player) => [player, docked()])),
    slots: [],
    planetDeck: [],
    planetDiscards: [],
    drawn: null,
    rolls: [],
    now: freshTurn(),
  };
}

function setUp(table: SmugglersTable): void {
  const { state, scenario } = table;
  const { players, sites } = scenario;
  state.first = state.turn = players[Math.floor(chance(state.seed, 'first') * players.length)] as string;
  shuffleDecks(table, () => true);
  const cards = [...sites.values()].filter(({ fixed }) => !fixed).map(({ id }) => id);
  state.planetDeck = shufflePlanets(table, cards);
  state.slots = state.planetDeck.splice(0, rule(table, 'planet-slots'));
  const planets = state.slots.map((id) => planetNamed(table, id));
  tell(
    table,
    { type: 'setup', rule: 'SG-SETUP-4', places: planets.map(({ at = '' }) => at) },
    () => `The planet slots take ${joined(planets.map(({ name }) => name)) || 'no cards'}.`,
  );
  for (const player of inTurnOrder(table)) {
    const credits = rule(table, 'starting-credits', player);
    Object.assign(shipOf(table, player), newShipParts(table, player), { credits });
    report(table, 'setup', 'SG-SETUP-3', player, () => `starts on ${scenario.start} with ${credits} credits.`);
  }
  happen(table, 'setup', {});
  schedule<TurnStep>(table, { kind: 'begin' });
}

function readyTurn(table: SmugglersTable, player: string): void {
  Object.assign(table.state, { turn: player, now: freshTurn() });
  table.state.uses.turn = [];
  table.state.stack.push({ kind: 'turn' });
}

/** Setting the fact `turn`. */
export function restartTurn(table: SmugglersTable, player: string): void {
  const { state } = table;
  if (state.turnNumber === 0) {
    throw new PlayError('`turn` cannot be set until set-up is over. Use `given`, or finish set-up first.');
  }
  dropSteps(table);
  Object.assign(state, { outcome: 'playing', reason: 'none', winners: [] });
  readyTurn(table, player);
}

function turnDecision(table: SmugglersTable): Decision | undefined {
  const { turn: player, now } = table.state;
  const ask = (id: string, ruleId: string, prompt: () => string): Decision => ({
    id,
    players: [player],
    rule: ruleId,
    prompt,
  });
  if (now.over) return undefined;
  if (shipOf(table, player).away) return ask('wormhole', 'SG-ANOMALY-6', () => 'Roll for the exit of the wormhole.');
  if (now.phase === 'destiny') return ask('destiny', 'SG-TURN-1', () => 'Draw a Destiny card.');
  if (now.phase === 'move') {
    return ask('turn', 'SG-TURN-1', () => `${movementLeft(table)} movement left. Move, encounter or end the turn.`);
  }
  const planet = planetUnder(table, player);
  const choices = now.upgrading ? 'upgrade more, or end the turn' : 'buy, sell, upgrade or place a Bounty';
  return planet && ask('planet', 'SG-TURN-8', () => `On ${planet.name}: ${choices}.`);
}

function runClock(table: SmugglersTable, player: string): void {
  const ship = shipOf(table, player);
  if (table.state.now.clockStopped) return;
  ship.run = Math.max(0, ship.run - 1);
  if (ship.run === 0) endRun(table, player, 'SG-WIN-6');
  else report(table, 'run', 'SG-WIN-3', player, () => `has ${counted(ship.run, 'turn')} left for the run.`);
}

function nextPlayer(table: SmugglersTable): string {
  return inTurnOrder(table)[1] as string;
}

function passTurn(table: SmugglersTable): void {
  const { state } = table;
  if (state.turnNumber >= rule(table, 'turn-limit')) {
    halt(
      table,
      'abandoned',
      'turn-limit',
      'SG-RULING-2',
      `The game did not end in ${counted(state.turnNumber, 'turn')}.`,
    );
    return;
  }
  const player = nextPlayer(table);
  const newRound = player === state.first;
  countTurn(table, newRound);
  readyTurn(table, player);
  startTurn(table, newRound);
}

export const turnSteps: Record<TurnStep['kind'], StepRule<SmugglersTable>> = {
  setup: { run: setUp },
  begin: {
    run(table): void {
      const { state, scenario } = table;
      Object.assign(state, { turnNumber: 1, round: 1 });
      readyTurn(table, state.first);
      applyGiven(table);
      // Whoever a scenario has start also begins each round.
      if (!scenario.given.some(({ fact }) => fact === 'first')) state.first = state.turn;
      startTurn(table, true);
    },
  },
  turn: {
    decision: turnDecision,
    run(table): void {
      table.state.now.over = true;
      settle(table);
      schedule<TurnStep>(table, { kind: 'turn-over' });
    },
  },
  'turn-over': {
    run(table): void {
      const { turn: player, first } = table.state;
      runClock(table, player);
      happen(table, 'turn-end', { player });
      if (nextPlayer(table) === first) happen(table, 'round-end', {});
      settle(table);
      schedule<TurnStep>(table, { kind: 'next-turn' });
    },
  },
  'next-turn': { run: passTurn },
};

/** Any effect can wreck or overload a ship, so that is looked for whenever play comes back to the turn. */
export function watch(table: SmugglersTable): void {
  watchGoals(table);
  if (table.scheduled.length > 0 || topStep(table)?.kind !== 'turn' || table.state.now.over) return;
  if (isUnsettled(table)) settle(table);
}

export const turnMoves: MoveRules<SmugglersTable> = {
  'end-turn': {
    description: 'Ends the turn.',
    during: ['turn', 'planet'],
    label: () => 'End turn',
    apply(table, player): void {
      table.state.now.over = true;
      report(table, 'end-turn', 'SG-TURN-1', player, () => 'ends the turn.');
    },
  },
};
