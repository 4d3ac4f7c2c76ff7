// Moving, and the wormholes and black holes on the way.
import { tell } from '../../core/events';

import type { MoveRule, MoveRules, Refusal } from '../../core/game';
import { Named } from '../../core/schema';
import { counted, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import type { Moment, Moments } from '../../effects/vocabulary';
import type { Obstacles, Reach, Square } from '../../grid/grid';
import { sectorName, sectorNamed, tileUnder } from './board';
import type { TileKind } from './content';
import { loseShip } from './damage';
import { die, show } from './dice';
import { VISIT, type Visit } from './event-data';
import { speedOf } from './ship';
import { endTurnOf, report, rule, type SmugglersTable, shipOf } from './state';

/** More than crosses the largest board. */
export const MOST_MOVEMENT = 999;

/** The active ship has entered a nebula, and no later gain takes it on. */
function isHalted(table: SmugglersTable): boolean {
  const { turn, now } = table.state;
  return now.spent > 0 && tileUnder(table, turn)?.type === 'nebula' && rule(table, 'nebula-stops');
}

export function canMoveOn(table: SmugglersTable, player: string): boolean {
  const { turn, now } = table.state;
  return player === turn && now.phase !== 'planet' && !isHalted(table);
}

export function movementLeft(table: SmugglersTable): number {
  const { turn, now } = table.state;
  if (isHalted(table)) return 0;
  return Math.min(MOST_MOVEMENT, Math.max(0, speedOf(table, turn) - now.spent));
}

export function setMovement(table: SmugglersTable, left: number): void {
  table.state.now.spent = speedOf(table, table.state.turn) - Math.min(MOST_MOVEMENT, left);
}

export function obstaclesFor(table: SmugglersTable, player: string): Obstacles {
  const { laid } = table.scenario;
  return rule(table, 'nebula-stops', player) ? { stops: (sector) => laid.get(sector)?.type === 'nebula' } : {};
}

/** The steps to each sector that a ship can reach: with what it has left in its own turn, else in a whole turn. */
export function reachOf(table: SmugglersTable, player: string): Reach {
  const { at, away } = shipOf(table, player);
  const steps = player === table.state.turn ? movementLeft(table) : speedOf(table, player);
  return table.scenario.grid.reach(away ? [] : [at], steps, obstaclesFor(table, player));
}

/** The way that `move` takes to a sector within reach, from the ship's own. */
export function routeTo(table: SmugglersTable, player: string, sector: Square): Square[] {
  return table.scenario.grid.pathTo(reachOf(table, player), sector, obstaclesFor(table, player));
}

/** The steps to one sector if it is within reach. A search no further than the straight way usually finds it. */
function stepsTo(table: SmugglersTable, player: string, sector: Square): number | undefined {
  const { grid } = table.scenario;
  const { at } = shipOf(table, player);
  const straight = grid.distance(at, sector);
  if (straight > movementLeft(table)) return undefined;
  const { stops } = obstaclesFor(table, player);
  const [toX, toY] = grid.xy(sector);
  let [x, y] = grid.xy(at);
  for (let step = 1; step < straight; step++) {
    x += Math.sign(toX - x);
    y += Math.sign(toY - y);
    if (stops?.(grid.at(x, y) as Square)) return reachOf(table, player).get(sector);
  }
  return straight;
}

/** Puts a ship on a sector, by whatever way it came. */
export function arrive(table: SmugglersTable, player: string, at: Square): void {
  const { turn, now } = table.state;
  Object.assign(shipOf(table, player), { at, away: false });
  if (player === turn && obstaclesFor(table, player).stops?.(at) && speedOf(table, turn) > now.spent) {
    setMovement(table, 0);
    report(table, 'nebula', 'SG-ANOMALY-2', player, () => 'is in a nebula, and moves no further.');
  }
  happen<Visit>(table, 'arrive', { player, at });
}

const move: MoveRule<SmugglersTable, string> = {
  description: 'Moves to a sector by the shortest way. A ship may move again while it has movement left.',
  schema: Named('place', 'A sector, or the planet that belongs there.'),
  during: ['turn'],
  closed: (table) => (movementLeft(table) === 0 ? { why: 'No movement is left.', rule: 'SG-TURN-7' } : undefined),
  offers: (table, player) => [...reachOf(table, player).keys()].slice(1),
  refuse(table, player, name): Refusal | undefined {
    const sector = sectorNamed(table, name);
    const { at } = shipOf(table, player);
    if (sector === undefined) return { why: `${name} is not on the board.`, rule: 'SG-TURN-7' };
    if (sector === at) return { why: 'The ship is there already.', rule: 'SG-TURN-7' };
    if (stepsTo(table, player, sector) !== undefined) return undefined;
    const [straight, left] = [table.scenario.grid.distance(at, sector), movementLeft(table)];
    return straight > left
      ? { why: `${sector} is ${counted(straight, 'sector')} away, and ${left} movement is left.`, rule: 'SG-TURN-7' }
      : { why: `Every way to ${sector} that is short enough crosses a nebula.`, rule: 'SG-ANOMALY-2' };
  },
  label: (table, _, name) => (name ? `Move to ${sectorName(table, sectorNamed(table, name) ?? name)}` : 'Move'),
  apply(table, player, name): void {
    const sector = sectorNamed(table, name) as Square;
    const steps = stepsTo(table, player, sector) as number;
    if (table.events) {
      const path = routeTo(table, player, sector);
      tell(
        table,
        { type: 'move', rule: 'SG-TURN-7', player, places: path },
        () => `${titled(player)} moves ${counted(steps, 'sector')} to ${sectorName(table, sector)}.`,
      );
    }
    table.state.now.spent += steps;
    arrive(table, player, sector);
  },
};

function anomalyClosed(table: SmugglersTable, player: string, kind: TileKind, ruleId: string): Refusal | undefined {
  if (tileUnder(table, player)?.type !== kind) {
    return { why: `There is no ${kind.replace('-', ' ')} in this sector.`, rule: ruleId };
  }
  return table.state.now.anomalies >= rule(table, 'anomaly-limit', player)
    ? { why: 'No more wormholes or slingshots can be used this turn.', rule: 'SG-ANOMALY-1' }
    : undefined;
}

function useAnomaly(moment: string): MoveRule<SmugglersTable>['apply'] {
  return (table, player) => {
    table.state.now.anomalies += 1;
    happen<Visit>(table, moment, { player, at: shipOf(table, player).at });
  };
}

/** A roll that is no wormhole's number leaves the ship off the board. Says whether it came out. */
function rollForExit(table: SmugglersTable, player: string, rules: [out: string, adrift: string]): boolean {
  const face = die(table, 'wormhole', player);
  const exit = table.scenario.wormholes.get(face);
  const result = exit === undefined ? 'off the board, and the turn ends' : `out at ${sectorName(table, exit)}`;
  show(table, rules[exit === undefined ? 1 : 0], { purpose: 'wormhole', player, dice: [face], result });
  if (exit !== undefined) arrive(table, player, exit);
  else {
    shipOf(table, player).away = true;
    endTurnOf(table, player);
  }
  return exit !== undefined;
}

export const movementMoves: MoveRules<SmugglersTable> = {
  move,
  'enter-wormhole': {
    description: "Enters the wormhole in the ship's sector, and rolls for where it comes out.",
    during: ['turn'],
    closed: (table, player) => anomalyClosed(table, player, 'wormhole', 'SG-ANOMALY-4'),
    label: () => 'Enter the wormhole',
    apply: useAnomaly('wormhole'),
  },
  'leave-wormhole': {
    description: 'Rolls for the exit of a ship that is off the board.',
    during: ['wormhole'],
    label: () => 'Roll for the exit',
    apply(table, player): void {
      const out = rollForExit(table, player, ['SG-ANOMALY-6', 'SG-RULING-10']);
      if (!out && !rule(table, 'missed-turns-count', player)) table.state.now.clockStopped = true;
    },
  },
  slingshot: {
    description: "Slingshots round the black hole in the ship's sector, to multiply the movement left.",
    during: ['turn'],
    closed: (table, player) =>
      anomalyClosed(table, player, 'black-hole', 'SG-ANOMALY-7') ??
      (movementLeft(table) === 0 ? { why: 'No movement is left to gain from.', rule: 'SG-ANOMALY-7' } : undefined),
    label: () => 'Slingshot',
    apply: useAnomaly('slingshot'),
  },
};

const slingshot: Moment<SmugglersTable, Visit> = {
  description: 'A ship slingshots round a black hole.',
  data: VISIT,
  apply(table, { player }): void {
    const face = die(table, 'slingshot', player);
    const lost = face <= rule(table, 'slingshot-risk', player);
    setMovement(table, lost ? 0 : movementLeft(table) * rule(table, 'slingshot-factor', player));
    const result = lost ? 'the ship is lost' : `${movementLeft(table)} movement left`;
    show(table, lost ? 'SG-ANOMALY-8' : 'SG-ANOMALY-7', { purpose: 'slingshot', player, dice: [face], result });
    if (lost) loseShip(table, player);
  },
};

const wormhole: Moment<SmugglersTable, Visit> = {
  description: 'A ship enters a wormhole.',
  data: VISIT,
  apply: (table, { player }) => void rollForExit(table, player, ['SG-ANOMALY-4', 'SG-ANOMALY-5']),
};

export const movementMoments: Moments<SmugglersTable> = {
  arrive: { description: 'A ship stops in a sector: after a move, a wormhole or a warp.', data: VISIT },
  wormhole,
  slingshot,
};
