// How long a journey takes, and the next move of it.
import { mean } from '../../../core/data';
import type { Move } from '../../../core/moves';
import type { Reach, Square } from '../../../grid/grid';
import { movementLeft, reachOf } from '../movement';
import { facesOf } from '../prices';
import { rule, type SmugglersTable, shipOf } from '../state';
import { stepsBetween, studyOf } from './study';

/** A wormhole is a gamble, so it must save this many turns on average. */
const WORTH_A_WORMHOLE = 0.25;

/** The sectors that a ship moves in a turn, leaving out a passing hindrance. */
export function cruiseOf(table: SmugglersTable, player: string): number {
  const bonus = Math.max(studyOf(table.scenario).drift, rule(table, 'movement-bonus', player));
  return Math.max(1, shipOf(table, player).lightspeed + bonus);
}

/** Whether the player can still move and have an encounter this turn. */
export function isUnderWay({ state }: SmugglersTable, player: string): boolean {
  return state.turn === player && !state.now.over && state.now.phase !== 'planet';
}

function turnsFor(steps: number, left: number, cruise: number): number {
  return Math.max(0, Math.ceil((steps - left) / cruise));
}

/** In how many turns the ship can have an encounter on a sector. 0 is this turn. */
export function turnsTo(table: SmugglersTable, player: string, goal: Square): number {
  const steps = stepsBetween(table.scenario, shipOf(table, player).at, goal);
  const cruise = cruiseOf(table, player);
  return isUnderWay(table, player)
    ? turnsFor(steps, movementLeft(table), cruise)
    : Math.max(1, turnsFor(steps, 0, cruise));
}

/** The anomaly in reach, if any, that beats plain flying. Only a ship with nothing to lose by it slingshots. */
function shortCut(table: SmugglersTable, player: string, goal: Square, reach: Reach, late: boolean): Move | undefined {
  const { scenario, state } = table;
  if (state.now.anomalies >= rule(table, 'anomaly-limit', player)) return undefined;
  const [cruise, flying] = [cruiseOf(table, player), turnsTo(table, player, goal)];
  const { at, run } = shipOf(table, player);
  const from = (sector: Square, left: number): number => turnsFor(stepsBetween(scenario, sector, goal), left, cruise);
  let [best, move]: [number, Move | undefined] = [flying - (late ? 0 : WORTH_A_WORMHOLE), undefined];
  for (const [sector, { type }] of scenario.laid) {
    const left = movementLeft(table) - (reach.get(sector) ?? Infinity);
    let turns = Infinity;
    if (type === 'wormhole' && left >= 0 && (late || run === 0)) {
      const exits = facesOf(table, player).map((face) => scenario.wormholes.get(face));
      const each = exits.map((exit) => (exit === undefined ? flying + 1 : from(exit, left)));
      // A run that is late needs one exit that is in time, whatever the others are.
      turns = late ? Math.min(...each) + 0.5 : mean(each);
    } else if (type === 'black-hole' && left > 0 && late) {
      turns = from(sector, left * rule(table, 'slingshot-factor', player));
    }
    if (turns >= best || (late && turns >= run)) continue;
    best = turns;
    move =
      sector === at
        ? { name: type === 'wormhole' ? 'enter-wormhole' : 'slingshot', arg: true }
        : { name: 'move', arg: sector };
  }
  return move;
}

/** Nothing if the ship can get no nearer this turn. */
export function moveToward(table: SmugglersTable, player: string, goal: Square): Move | undefined {
  const { scenario } = table;
  const { at, run } = shipOf(table, player);
  const reach = reachOf(table, player);
  if (reach.has(goal)) return { name: 'move', arg: goal };
  const cut = shortCut(table, player, goal, reach, run > 0 && turnsTo(table, player, goal) >= run);
  if (cut) return cut;
  let [nearest, least] = [at, stepsBetween(scenario, at, goal)];
  for (const sector of reach.keys()) {
    // Between equals, an empty sector holds no surprise.
    const steps = stepsBetween(scenario, sector, goal) + (scenario.laid.has(sector) ? 0.5 : 0);
    if (steps < least) [nearest, least] = [sector, steps];
  }
  return nearest === at ? undefined : { name: 'move', arg: nearest };
}
