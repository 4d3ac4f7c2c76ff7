// The two tanks, and the sand timer of a mission that touches neither.

import { tenths } from '../../../core/data';
import type { MoveRules, Refusal } from '../../../core/game';
import { Measure } from '../../../core/schema';
import { counted } from '../../../core/words';
import { missionOf } from '../battle/mission';
import { lacksActions, onlyInFullGame, report, rule, type Ship, type SpaceTable, shipOf } from '../state';
import { endFlight } from './flight';

function runningTank({ fuel, reserveOpen }: Ship): 'fuel' | 'reserve' {
  return fuel > 0 || !reserveOpen ? 'fuel' : 'reserve';
}

/** Seconds left on whichever timer is running for this player. */
export function secondsLeft(table: SpaceTable, player: string): number {
  const ship = shipOf(table, player);
  return missionOf(table, player)?.seconds ?? (runningTank(ship) === 'fuel' ? ship.fuel : ship.reserve);
}

export function timerRuns(table: SpaceTable, player: string): boolean {
  const { flying, voyage } = table.state.now;
  return secondsLeft(table, player) > 0 && (missionOf(table, player) !== undefined || flying || voyage !== undefined);
}

/** A flick begun with any fuel counts, and never spills into the next tank (SB-RULING-8). */
export function burn(table: SpaceTable, player: string, seconds: number): void {
  const before = secondsLeft(table, player);
  const left = tenths(Math.max(0, before - seconds));
  const ship = shipOf(table, player);
  const mission = missionOf(table, player);
  const tank = runningTank(ship);
  if (mission?.seconds !== undefined) mission.seconds = left;
  else {
    if (tank === 'fuel') ship.fuel = left;
    else ship.reserve = left;
    if (before > 0 && left === 0) {
      report(table, 'dry', 'SB-FUEL-1', player, () => `'s ${tank === 'fuel' ? 'main' : 'reserve'} tank is dry.`);
    }
  }
}

export function drain(table: SpaceTable, player: string): void {
  burn(table, player, secondsLeft(table, player));
}

export function gainFuel(table: SpaceTable, player: string, seconds: number): void {
  const ship = shipOf(table, player);
  const mission = missionOf(table, player);
  let gained = seconds;
  if (mission?.seconds !== undefined && !mission.result) mission.seconds += gained;
  else {
    endDryFlight(table, player);
    gained = tenths(Math.min(seconds, Math.max(0, rule.fuel(table, player) - ship.fuel)));
    ship.fuel = tenths(ship.fuel + gained);
  }
  report(table, 'fuel', undefined, player, () => `gains ${counted(gained, 'second')} of fuel.`);
}

/** Only the reserve carries a flight on past a dry tank (SB-FLIGHT-1), so other fuel ends it first. */
export function endDryFlight(table: SpaceTable, player: string): void {
  if (secondsLeft(table, player) === 0 && !missionOf(table, player)) endFlight(table, player);
}

export function fillTanks(table: SpaceTable, player: string): void {
  const ship = shipOf(table, player);
  const reserve = rule.reserve(table, player);
  ship.fuel = rule.fuel(table, player);
  ship.reserve = reserve;
  ship.reserveOpen = false;
}

export function runOnReserve(table: SpaceTable, player: string): void {
  const ship = shipOf(table, player);
  if (ship.fuel > 0 || ship.reserve === 0 || ship.reserveOpen) return;
  ship.reserveOpen = true;
  report(table, 'reserve', 'SB-FUEL-4', player, () => 'runs on the reserve.');
}

/** An opened reserve does not outlast the turn (SB-RULING-9). */
export function closeReserves(table: SpaceTable): void {
  for (const player of table.scenario.players) {
    const ship = shipOf(table, player);
    if (!ship.reserveOpen) continue;
    if (ship.reserve > 0) report(table, 'reserve', 'SB-RULING-9', player, () => "'s opened reserve is lost.");
    ship.reserve = 0;
    ship.reserveOpen = false;
  }
}

function reserveActions(table: SpaceTable, player: string): number {
  return rule[missionOf(table, player) ? 'board-reserve-actions' : 'reserve-actions'](table, player);
}

export function cannotOpenReserve(table: SpaceTable, player: string): Refusal | undefined {
  const ship = shipOf(table, player);
  const mission = missionOf(table, player);
  if (table.state.stack.at(-1)?.kind === 'mission' && !mission) return { why: "It is another player's mission." };
  if (mission?.seconds !== undefined) {
    return { why: 'This mission has its own timer and touches no tank.', rule: 'SB-RULING-9' };
  }
  if (mission?.purple) return { why: 'The mission has already failed.', rule: 'SB-BOARD-3' };
  if (ship.fuel > 0) return { why: 'The main tank is not dry.', rule: 'SB-FUEL-3' };
  if (ship.reserveOpen || ship.reserve === 0) {
    return { why: 'The reserve can be opened only once for each refuel.', rule: 'SB-RULING-9' };
  }
  if (mission?.enemy && !rule['battle-reserve'](table, player)) {
    return { why: 'The reserve cannot be opened in a battle.', rule: 'SB-BOARD-4' };
  }
  return lacksActions(table, player, reserveActions(table, player));
}

export const fuelMoves: MoveRules<SpaceTable> = {
  wait: {
    description: 'Lets the timer run with no flick. Real-time play records it when the sand runs out.',
    schema: Measure('Seconds.', 0, 3600),
    during: ['turn', 'mission'],
    offers: () => [],
    refuse: (table, player) =>
      timerRuns(table, player)
        ? undefined
        : { why: 'Time runs only in flight and on the battle board.', rule: 'SB-FUEL-1' },
    label: () => 'Wait',
    apply(table, player, seconds: number): void {
      report(table, 'wait', 'SB-RULING-8', player, () => `lets ${counted(seconds, 'second')} run out.`);
      burn(table, player, seconds);
    },
  },
  'open-reserve': {
    description: 'Opens the reserve once the main tank is dry. A flight or a mission goes on.',
    during: ['turn', 'mission', 'last-chance'],
    absent: onlyInFullGame,
    closed: (table, player) => cannotOpenReserve(table, player),
    label: () => 'Open reserve',
    apply(table, player): void {
      const ship = shipOf(table, player);
      ship.actions -= reserveActions(table, player);
      ship.reserveOpen = true;
      report(
        table,
        'reserve',
        missionOf(table, player) ? 'SB-BOARD-4' : 'SB-FUEL-3',
        player,
        () => 'opens the reserve.',
      );
    },
  },
};
