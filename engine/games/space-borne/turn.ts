// A turn: its actions, what follows them, and passing to the next player.

import { dotted } from '../../core/dotted';
import { idOf } from '../../core/fact-types';
import type { Decision, MoveRules, Step, StepRules } from '../../core/game';
import { dropSteps, inTurnOrder, schedule } from '../../core/run';
import { PlayError } from '../../core/source';
import { counted } from '../../core/words';
import { look } from '../../effects/budget';
import { halt } from '../../effects/goals';
import { happen } from '../../effects/moments';
import { type Discard, draw, pile } from '../../effects/piles';
import { canPlay } from '../../effects/play';
import type { Card } from '../../effects/program';
import { countTurn, startTurn } from '../../effects/turns';
import type { Moments } from '../../effects/vocabulary';
import { cannotBeServed, type Serviced } from './actions';
import { damage } from './battle/damage';
import { piratesOn } from './battle/pirates';
import { closeMission, drawMission, legEnds, readyForMission, whichCrystal } from './family';
import { claimPlanets } from './flags';
import { inFlight, stopInSpace } from './flight/flight';
import { closeReserves, runOnReserve, secondsLeft } from './flight/fuel';
import { washUpStranded } from './galaxy/black-hole';
import { placeName } from './galaxy/galaxy';
import { entry, isFullGame, report, rule, type SpaceTable, shipOf, type TurnState } from './state';

type TurnStep =
  | (Step & { kind: 'turn' })
  | (Step & { kind: 'phase'; phase: keyof typeof PHASES })
  | (Step & { kind: 'recon-draw' })
  | (Step & { kind: 'last-call'; player: string });

export function freshTurnState(): TurnState {
  return {
    over: false,
    lost: false,
    flying: false,
    allowance: 0,
    heading: null,
    intelGiven: 0,
    bonusGiven: 0,
    bonusPlayed: 0,
    fresh: [],
    flagRaised: false,
    piratesDestroyed: 0,
    simulations: 0,
    steadied: false,
    voyage: undefined,
    beforeFlick: undefined,
  };
}

/** Keeps the turn's actions in step with the setting, on top of any gained out of turn. */
export function payActions(table: SpaceTable): void {
  const { now, turn, turnNumber } = table.state;
  if (now.over || turnNumber === 0 || !isFullGame(table)) return;
  const due = rule.actions(table, turn);
  if (due === now.allowance) return;
  const ship = shipOf(table, turn);
  ship.actions = Math.max(0, ship.actions + due - now.allowance);
  now.allowance = due;
}

/** Clears away the last turn and readies a player's, with nothing triggered. */
export function readyTurn(table: SpaceTable, player: string): void {
  const { state } = table;
  state.turn = player;
  state.now = freshTurnState();
  state.uses.turn = [];
  payActions(table);
  if (table.scenario.variant === 'family') readyForMission(table, player);
  schedule<TurnStep>(table, { kind: 'turn' });
}

/** Setting the fact `turn`. */
export function restartTurn(table: SpaceTable, player: string): void {
  const { state } = table;
  if (state.turnNumber === 0) {
    throw new PlayError('`turn` cannot be set until set-up is over. Use `given`, or finish set-up first.');
  }
  dropSteps(table);
  washUpStranded(table);
  for (const ship of Object.values(state.ships)) {
    Object.assign(ship, { actions: 0, recons: 0, strikes: 0, reserveOpen: false });
  }
  Object.assign(state, { outcome: 'playing', reason: 'none', winners: [], general: 'none' });
  readyTurn(table, player);
  runOnReserve(table, player);
}

/** Lets a turn that has been readied begin, ahead of its first decision. */
export function announceTurn(table: SpaceTable, newRound: boolean): void {
  const actions = table.scheduled.splice(0);
  startTurn(table, newRound);
  phases(table, 'reserve');
  table.scheduled.push(...actions);
}

function phases(table: SpaceTable, ...names: (keyof typeof PHASES)[]): void {
  for (const phase of names) schedule<TurnStep>(table, { kind: 'phase', cause: undefined, phase });
}

/** The next player, and whether a round ends on the way there. Forfeited turns are used up. */
function passTurn(table: SpaceTable, useUp: boolean): { player?: string; newRound: boolean } {
  const seats = inTurnOrder(table);
  let newRound = false;
  for (let step = 1; step <= 2 * seats.length; step++) {
    const player = seats[step % seats.length] as string;
    const { pilots, skips } = shipOf(table, player);
    newRound ||= player === table.state.first;
    if (pilots === 0) continue;
    if (!skips || step > seats.length) return { player, newRound };
    if (!useUp) continue;
    shipOf(table, player).skips = false;
    report(table, 'skip', 'SB-BATTLE-7', player, () => 'forfeits this turn.');
  }
  return { newRound };
}

function discardDown(table: SpaceTable, player: string, hand: string, limit: number): void {
  if (pile(table, dotted(player, hand)).length <= limit) return;
  schedule<Discard>(table, { kind: 'discard', player, hand, limit, rule: 'SB-TURN-4' });
}

/** A bonus card is for its holder's actions, which are over by the last call. */
function eventsHeld(table: SpaceTable, player: string): Card[] {
  const events: Card[] = [];
  const hand = pile(table, dotted(player, 'hand'));
  look(table, hand.length);
  for (const id of hand) {
    const card = table.scenario.program.card(id);
    if (card.playable && card.timing.during === undefined && !events.includes(card)) events.push(card);
  }
  return events;
}

const PHASES = {
  reserve: (table: SpaceTable, player: string): void => runOnReserve(table, player),
  'pirate-damage'(table: SpaceTable, player: string): void {
    if (table.state.now.lost) return;
    if (rule['end-turn-refuel'](table, player) && !cannotBeServed(table, player, 'refuel')) {
      happen<Serviced>(table, 'refuel', { player, amount: 0, action: false });
    }
    if (piratesOn(table, shipOf(table, player).at) > 0) {
      damage(table, player, rule['pirate-damage'](table, player), 'SB-TURN-3');
    }
  },
  draws(table: SpaceTable, player: string): void {
    for (let left = shipOf(table, player).recons; left > 0; left--) schedule<TurnStep>(table, { kind: 'recon-draw' });
  },
  discards(table: SpaceTable, player: string): void {
    discardDown(table, player, 'hand', rule['hand-limit'](table, player));
    discardDown(table, player, 'bonus', rule['bonus-limit'](table, player));
    if (table.scenario.players.every((holder) => eventsHeld(table, holder).length === 0)) return;
    for (const holder of inTurnOrder(table)) schedule<TurnStep>(table, { kind: 'last-call', player: holder });
  },
  pirates(table: SpaceTable, player: string): void {
    draw(table, player, 'pirates', entry(rule['pirate-track'](table), table.state.stage), 'SB-PIRATE-1');
  },
  mission: (table: SpaceTable, player: string): void => closeMission(table, player),
  end(table: SpaceTable, player: string): void {
    claimPlanets(table, player);
    closeReserves(table);
    const ship = shipOf(table, player);
    ship.actions = ship.recons = ship.strikes = 0;
    happen(table, 'turn-end', { player });
  },
  round(table: SpaceTable): void {
    if (passTurn(table, false).newRound) happen(table, 'round-end', {});
  },
  next(table: SpaceTable): void {
    const { state } = table;
    const { player, newRound } = passTurn(table, true);
    if (player === undefined) halt(table, 'lost', 'pilots', 'SB-END-5', 'Nobody has a pilot left.');
    else if (state.turnNumber >= rule['turn-limit'](table)) {
      halt(
        table,
        'abandoned',
        'turn-limit',
        'SB-RULING-21',
        `The game did not end in ${counted(state.turnNumber, 'turn')}.`,
      );
    } else {
      countTurn(table, newRound);
      readyTurn(table, player);
      announceTurn(table, newRound);
    }
  },
};

function turnPrompt(table: SpaceTable, player: string): string {
  const { voyage } = table.state.now;
  const { actions, fuel, reserve } = shipOf(table, player);
  const seconds = counted(secondsLeft(table, player), 'second');
  if (voyage) {
    return `Reach ${legEnds(table, player, voyage)
      .map((place) => placeName(table, place))
      .join(' or ')} within ${seconds}.`;
  }
  if (!isFullGame(table)) return 'Flick as you please.';
  if (inFlight(table, player)) return `In flight with ${seconds} of fuel. Flick again, and land to end the flight.`;
  if (actions === 0) return 'No actions are left. End the turn.';
  const travel = secondsLeft(table, player) > 0 ? 'Flick to fly' : fuel + reserve > 0 ? 'Open the reserve' : 'Drift';
  return `${counted(actions, 'action')} left. ${travel}, act or end the turn.`;
}

export const turnSteps: StepRules<SpaceTable, TurnStep> = {
  turn: {
    decision(table): Decision | undefined {
      const { turn: player, now } = table.state;
      if (now.over || shipOf(table, player).pilots === 0) return undefined;
      if (table.scenario.variant === 'family') {
        if (!now.voyage) return whichCrystal(table, player);
        if (secondsLeft(table, player) === 0) return undefined;
      }
      return { id: 'turn', players: [player], rule: 'SB-TURN-1', prompt: () => turnPrompt(table, player) };
    },
    answer(table, step, crystal = '', player): void {
      drawMission(table, player, crystal);
      schedule(table, { ...step });
    },
    run(table): void {
      const { turn, now } = table.state;
      table.cause = undefined;
      if (table.scenario.variant === 'family' && !now.voyage && !now.over && shipOf(table, turn).pilots > 0) {
        report(table, 'skip', 'SB-RULING-20', turn, () => 'cannot fly, since no crystal has a mission left.');
      }
      table.state.now.over = true;
      table.state.now.beforeFlick = undefined;
      happen(table, 'actions-end', { player: table.state.turn });
      if (isFullGame(table)) phases(table, 'pirate-damage', 'draws', 'discards', 'pirates');
      else phases(table, 'mission');
      phases(table, 'end', 'round', 'next');
    },
  },
  phase: { run: (table, { phase }) => PHASES[phase](table, table.state.turn) },
  'recon-draw': {
    // An earlier card may have swallowed the ship, and its recons with it (SB-RULING-4).
    run: (table) => draw(table, table.state.turn, 'coordinates', table.state.now.lost ? 0 : 1, 'SB-TURN-2'),
  },
  'last-call': {
    decision(table, { player }): Decision | undefined {
      if (!eventsHeld(table, player).some((card) => canPlay(table, player, card))) return undefined;
      const prompt = (): string => 'The pirates are about to move. Play an event card first?';
      return { id: 'last-call', players: [player], rule: 'SB-RULING-27', prompt, decline: 'Not now' };
    },
  },
};

export const turnMoments: Moments<SpaceTable> = {
  'actions-end': {
    description: "A turn's actions are over. Pirate damage, draws, discards and the pirate phase follow.",
    data: { player: idOf('player') },
  },
};

export const turnMoves: MoveRules<SpaceTable> = {
  'end-turn': {
    description: 'Ends the turn. A ship in flight stops first; a family mission is given up.',
    during: ['turn'],
    label(table, player): string {
      if (table.state.now.voyage) return 'Give up the mission';
      return inFlight(table, player) ? 'Stop and end turn: drains the tank' : 'End turn';
    },
    apply(table, player): void {
      stopInSpace(table, player);
      table.state.now.over = true;
      report(table, 'end-turn', 'SB-TURN-2', player, () => 'ends the turn.');
    },
  },
};
