// The lane of the battle board. Its near end is at y = 0, and it runs north.
import type { Json } from '../../../core/data';
import { tell } from '../../../core/events';
import { titled } from '../../../core/words';
import { gap, type Point, point } from '../../../physics/geometry';
import { slide } from '../../../physics/slide';
import type { Surface } from '../../../physics/surface';
import { type Flick, type FlickShow, framesOf, recorded, velocityOf } from '../flight/flick';
import { burn } from '../flight/fuel';
import { surfaceOf } from '../galaxy/zones';
import type { Target } from '../settings';
import { rule, type SpaceTable } from '../state';
import type { Mission } from './mission';

export function launchPoint(table: SpaceTable, player: string): Point {
  return point(0, 0 - rule['launch-line'](table, player));
}

export function targetCentre(table: SpaceTable, target: Target): Point {
  return point(0, -table.scenario.printed['target-distances'][target]);
}

/** Only the mission's own hole is open (SB-BOARD-1). */
export function laneSurface(table: SpaceTable, player: string, target: Target): Surface {
  const hole = {
    centre: targetCentre(table, target),
    radius: rule['hole-radius'](table, player),
    catches: rule['hole-speed'](table, player),
  };
  return surfaceOf(table, player, [hole]);
}

export function laneAim(table: SpaceTable, player: string, target: Target, to: number | string): Point | undefined {
  if (to === 'target') return targetCentre(table, target);
  const nearestRing = targetCentre(table, 'near')[1] + rule['outer-ring'](table, player);
  return to === 'short' ? [0, (launchPoint(table, player)[1] + nearestRing) / 2] : undefined;
}

export function flickOnLane(table: SpaceTable, mission: Mission, flick: Flick, practice: boolean): Json {
  const { player, target } = mission;
  const { printed } = table.scenario;
  const velocity = velocityOf(table, player, flick);
  const slid = slide(laneSurface(table, player, target), launchPoint(table, player), velocity, table.animated);
  const record = recorded(table, player, flick, velocity, slid.rest);
  const [x, y] = slid.rest;
  const ring = rule['hit-zone'](table, player);
  const onLane = Math.abs(x) <= printed['lane-width'] / 2 && y <= 0 && y >= -printed['lane-length'];
  const inRing = ring !== 'hole' && gap(slid.rest, targetCentre(table, target)) <= rule[ring](table, player);
  const hit = onLane && (slid.caught !== undefined || inRing);
  const purple =
    onLane && !hit && rule['purple-fails'](table, player) && Math.abs(x) > rule['purple-beyond'](table, player);

  if (table.events) {
    const shown: FlickShow = {
      board: 'lane',
      frames: framesOf(slid),
      corners: slid.corners,
      fell: slid.caught !== undefined,
    };
    const miss = purple ? 'rests in a purple zone' : 'misses';
    tell(
      table,
      { type: practice ? 'simulation' : 'flick', rule: purple ? 'SB-BOARD-3' : 'SB-BOARD-2', player, shown },
      () => `${titled(player)}${practice ? "'s simulation" : ''} ${hit ? `hits the ${target} target` : miss}.`,
    );
  }
  burn(table, player, record.seconds);
  if (!practice) {
    mission.flicks += 1;
    mission.result = hit ? 'hit' : undefined;
    mission.purple = purple;
    mission.passed = [];
  }
  return record;
}
