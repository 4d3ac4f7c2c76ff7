// Where an attack comes from, and what it hits.
import { distinct } from '../../core/data';
import { joined, titled } from '../../core/words';
import type { Direction, Square } from '../../grid/grid';
import { breakAsteroid } from './asteroids';
import { damage } from './damage';
import { deviceOf, shootTokens } from './devices';
import type { Pattern } from './patterns';
import { cited, fail, report } from './shown';
import { fieldedBy, type MercTable, rule, shipOf, shipOn } from './state';

export const PASSABLE = ['asteroids', 'ships'] as const;

export interface Volley {
  pattern: Pattern;
  aim?: Direction;
  range?: number;
  amount: number;
  /** `ship`, `mark`, or a kind of token. */
  from: string;
  through: readonly (typeof PASSABLE)[number][];
}

function originsOf(table: MercTable, player: string, from: string): Square[] {
  const { at, mark } = shipOf(table, player);
  if (at === null) return [];
  if (from === 'ship' || from === 'mark') return [from === 'mark' ? (mark ?? at) : at];
  return fieldedBy(table, player, from);
}

export function fire(table: MercTable, player: string, { pattern, aim, range, amount, from, through }: Volley): void {
  const origins = originsOf(table, player, from);
  if (origins.length === 0) {
    fail(table, player, () => `there is no ${deviceOf(table, from).name} to fire from.`);
    return;
  }
  const paths: Square[][] = [];
  const victims: string[] = [];
  const rocks: Square[] = [];
  for (const origin of origins) {
    // Rays may share their first squares, and one shot hits a ship once.
    const earlier = victims.length;
    for (const { squares } of pattern.rays(origin, aim, range)) {
      const path = [origin];
      for (const square of squares) {
        path.push(square);
        const victim = shipOn(table, square);
        if (victim && victim !== player) {
          if (!victims.includes(victim, earlier)) victims.push(victim);
          if (!through.includes('ships')) break;
        } else if (table.state.asteroids.includes(square) && !through.includes('asteroids')) {
          rocks.push(square);
          break;
        }
      }
      if (path.length > 1) paths.push(path);
    }
  }
  if (from === 'mark') shipOf(table, player).mark = null;
  const ruleId = cited(table, 'SM-RULING-10');
  report(table, ruleId, player, { kind: 'shot', paths }, () => {
    const result = victims.length > 0 ? `hits ${joined(distinct(victims).map(titled))}` : 'hits no ship';
    return `fires from ${joined(origins)} and ${result}.`;
  });
  if (rocks.length > 0 && rule(table, 'shots-break-asteroids', player))
    for (const at of rocks) breakAsteroid(table, at);
  for (const square of distinct(paths.flatMap((path) => path.slice(1)))) shootTokens(table, player, square);
  for (const victim of victims) damage(table, { player: victim, amount, source: 'attack', by: player, rule: ruleId });
}
