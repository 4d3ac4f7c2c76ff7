// A copy of a position, written out by hand because bots make one for each card that they weigh.
import { clone } from '../../core/data';
import type { Ship, SpaceState } from './state';

function copyLists<T>(lists: Record<string, T[]>): Record<string, T[]> {
  const copy = { ...lists };
  for (const name in copy) copy[name] = (copy[name] as T[]).slice();
  return copy;
}

function copyShips(ships: Record<string, Ship>): Record<string, Ship> {
  const copy = { ...ships };
  for (const player in copy) {
    const ship = { ...(copy[player] as Ship) };
    ship.carrying = ship.carrying.slice();
    ship.challengers = ship.challengers.slice();
    copy[player] = ship;
  }
  return copy;
}

/** What is only ever replaced is shared: the tiles, which key the layout, points, and the position before a flick. */
export function copyState(state: SpaceState): SpaceState {
  const { uses } = state;
  const now = { ...state.now };
  now.fresh = now.fresh.slice();
  now.voyage &&= { ...now.voyage };
  const flags = { ...state.flags };
  for (const planet in flags) flags[planet] = { ...flags[planet] };
  return {
    seed: state.seed,
    stack: state.stack.map((step) => (step.kind === 'turn' ? { ...step } : clone(step))),
    turn: state.turn,
    turnNumber: state.turnNumber,
    round: state.round,
    outcome: state.outcome,
    reason: state.reason,
    winners: state.winners.slice(),
    dice: state.dice.slice(),
    streams: { ...state.streams },
    piles: copyLists(state.piles),
    counters: { ...state.counters },
    tokens: copyLists(state.tokens),
    lasting: state.lasting.slice(),
    uses: { turn: { ...uses.turn }, round: { ...uses.round }, game: { ...uses.game }, campaign: { ...uses.campaign } },
    serial: state.serial,
    first: state.first,
    ships: copyShips(state.ships),
    tiles: state.tiles,
    laid: { ...state.laid },
    stage: state.stage,
    swallowed: state.swallowed,
    pirates: state.pirates.slice(),
    bases: state.bases.slice(),
    patrols: state.patrols.slice(),
    gone: { ...state.gone },
    delivered: state.delivered.slice(),
    deliverers: state.deliverers.slice(),
    dropped: state.dropped.slice(),
    flags,
    rulers: { ...state.rulers },
    general: state.general,
    now,
  };
}
