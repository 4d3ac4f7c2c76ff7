// The odds on the galaxy: on each tile a number, and a tint that says the same at a glance.
import type { Result } from '../../../../engine/games/space-borne/flight/odds';
import { tileAt } from '../../../../engine/games/space-borne/galaxy/galaxy';
import { centre } from '../../../../engine/games/space-borne/galaxy/zones';
import type { SpaceTable } from '../../../../engine/games/space-borne/state';
import { groupAt, label, shape, stroke } from '../../paint';
import { hexagon } from '../motifs';
import type { Scene } from '../scene';
import type { TileOdds } from './estimates';

const TINTS: Record<Result, string> = {
  recon: '#19c98a',
  hazard: '#ff8a2b',
  damage: '#ffd23f',
  fall: '#ff4d6d',
  back: '#a98bff',
};

/** Whole points, and never 0 or 100 for what only comes close. */
export function points(chance: number): number {
  return chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100;
}

export function drawOdds(
  { odds: layers }: Scene,
  table: SpaceTable,
  tiles: TileOdds | undefined,
  result: Result,
): void {
  const size = table.scenario.printed['tile-size'];
  const [tints, numbers] = [layers.tints.clear(), layers.numbers.clear()];
  for (const [place, { odds, obstacle }] of tiles?.estimates ?? []) {
    const chance = odds[result];
    if (!obstacle && chance === 0) continue;
    const [x, y] = centre(table, place);
    // A wash would turn a player's planet into another's colour.
    const tint = tileAt(table, place).color
      ? stroke(TINTS[result], 4, { opacity: 0.1 + 0.8 * chance })
      : { fill: TINTS[result], opacity: 0.04 + 0.5 * chance };
    shape(groupAt(tints, [x, y]), hexagon(size - 7), obstacle ? { fill: '#000', opacity: 0.45 } : tint);
    // Low on the tile, clear of its picture and of a ship at its centre.
    label(numbers, obstacle ? '×' : String(points(chance)), [x, y + size * 0.27], {
      class: `odds-number ${obstacle || chance < 0.1 ? 'slight' : ''}`,
      'font-size': size * 0.3,
      'data-odds': place,
    });
  }
}
