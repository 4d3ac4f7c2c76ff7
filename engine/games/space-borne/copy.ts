// A copy of a position, written out by hand because a replay makes one for each step, and bots one for each card that they weigh.
// A spread would give each copy a hidden class of its own, and slow every rule that reads it.

import { clone, has } from '../../core/data';
import type { Step } from '../../core/game';
import type { Happening } from '../../effects/scope';
import type { Ship, SpaceState, TurnState } from './state';

function copyEach<T>(record: Record<string, T>, copy: (item: T) => T): Record<string, T> {
  const copied: Record<string, T> = {};
  for (const key in record) copied[key] = copy(record[key] as T);
  return copied;
}

function copyList<T>(list: T[]): T[] {
  return list.slice();
}

function copyShip(ship: Ship): Ship {
  return {
    pilot: ship.pilot,
    position: ship.position,
    at: ship.at,
    site: ship.site,
    shields: ship.shields,
    weapons: ship.weapons,
    pilots: ship.pilots,
    fuel: ship.fuel,
    reserve: ship.reserve,
    reserveOpen: ship.reserveOpen,
    actions: ship.actions,
    recons: ship.recons,
    strikes: ship.strikes,
    magicCrystals: ship.magicCrystals,
    carrying: ship.carrying.slice(),
    flags: ship.flags,
    flagsDestroyed: ship.flagsDestroyed,
    skips: ship.skips,
    challengers: ship.challengers.slice(),
  };
}

function copyTurn(now: TurnState): TurnState {
  return {
    over: now.over,
    lost: now.lost,
    flying: now.flying,
    allowance: now.allowance,
    heading: now.heading,
    intelGiven: now.intelGiven,
    bonusGiven: now.bonusGiven,
    bonusPlayed: now.bonusPlayed,
    fresh: now.fresh.slice(),
    flagRaised: now.flagRaised,
    piratesDestroyed: now.piratesDestroyed,
    simulations: now.simulations,
    steadied: now.steadied,
    voyage: now.voyage && { ...now.voyage },
    beforeFlick: now.beforeFlick,
  };
}

/** No rule changes a step of these kinds. */
const FIXED = ['turn', 'phase', 'arrival', 'effect', 'trigger', 'window'];

function copyStep(step: Step): Step {
  if (step.kind !== 'happening') return has(FIXED, step.kind) ? step : clone(step);
  const { cause, moment, data, serial, phase, cancelled } = step as Happening;
  const copied: Happening = { kind: 'happening', cause, moment, data: { ...data }, serial, phase, cancelled };
  return copied;
}

/** What is only ever replaced is shared: all that the state's type makes read-only, points, and the position before a flick. */
export function copyState(state: SpaceState): SpaceState {
  const { uses, gone } = state;
  return {
    seed: state.seed,
    stack: state.stack.map(copyStep),
    turn: state.turn,
    turnNumber: state.turnNumber,
    round: state.round,
    outcome: state.outcome,
    reason: state.reason,
    winners: state.winners.slice(),
    dice: state.dice.slice(),
    streams: { ...state.streams },
    piles: copyEach(state.piles, copyList),
    counters: { ...state.counters },
    tokens: copyEach(state.tokens, copyList),
    lasting: state.lasting,
    uses: { turn: uses.turn, round: uses.round, game: uses.game, campaign: uses.campaign },
    serial: state.serial,
    first: state.first,
    ships: copyEach(state.ships, copyShip),
    tiles: state.tiles,
    laid: state.laid,
    stage: state.stage,
    swallowed: state.swallowed,
    pirates: state.pirates.slice(),
    bases: state.bases.slice(),
    patrols: state.patrols.slice(),
    gone: { pirate: gone.pirate, base: gone.base, patrol: gone.patrol },
    delivered: state.delivered.slice(),
    deliverers: state.deliverers.slice(),
    dropped: state.dropped.slice(),
    flags: state.flags,
    rulers: state.rulers,
    general: state.general,
    now: copyTurn(state.now),
  };
}
