// How well a player stands, counted in shields.

import { dotted } from '../../../core/dotted';
import { openTable } from '../../../core/table';
import { pile } from '../../../effects/piles';
import { leaningOf } from '../../../lab/bots/leaning';
import { learning } from '../../../lab/bots/lessons';
import { bonusOf } from '../energy';
import type { Settings } from '../settings';
import { itemsOf, type MercTable, shipOf } from '../state';
import { enemiesOf, stageOf } from './stage';

/** A point of energy next turn. */
export const ENERGY = 0.11;
/** Five slots can spend only so much. */
const USEFUL_BONUS = 3;
/** A card, a lasting effect or a point of a counter with no use in sight, of which a bot knows only that players collect them. */
const ASSET = 0.2;
const ALIVE = 2;
const VICTORY = 20;
const BURDENS: (keyof Settings)[] = [
  'overspend-shields',
  'asteroid-damage',
  'collision-damage',
  'edge-damage',
  'touches-own-tokens',
  'sudden-death-shields',
];

const lessonsOf = learning<MercTable>((scenario) => {
  const sample = stageOf(openTable(scenario, undefined, 0) as MercTable);
  return {
    sample,
    worth: (table, player) => standing(table, player, enemiesOf(sample, player)),
    point: ASSET,
    goal: VICTORY / 2,
  };
});

function holdings(table: MercTable, player: string): number {
  const { at, shields } = shipOf(table, player);
  if (at === null) return 0;
  let assets = itemsOf(table, player).length + pile(table, dotted(player, 'hand')).length;
  const { countersWorth, recurring } = lessonsOf(table.scenario);
  const causes: (number | undefined)[] = [];
  for (const each of table.state.lasting) {
    if (each.scope.you !== player) continue;
    // Each repeat is worth half the last, or an action that leaves one would fill every slot for ever.
    const repeats = causes.filter((cause) => cause === each.cause && each.card === undefined).length;
    const leaning = leaningOf(table, each, { burdens: BURDENS, recurring });
    assets += leaning > 0 ? 2 / 2 ** repeats : 2 * leaning;
    causes.push(each.cause);
  }
  return (
    (shields > 0 ? ALIVE : 0) +
    shields +
    ENERGY * Math.min(USEFUL_BONUS, bonusOf(table, player)) +
    ASSET * assets +
    countersWorth(table, player)
  );
}

/** What an enemy's lost shield is worth. In a crowd, the others gain by it as much as the one who fired. */
export function spite(enemies: number): number {
  return enemies > 1 ? 0.7 : 1;
}

/** The part of a standing that is not about the fight. */
export function scoreOf(table: MercTable, player: string): number {
  return table.state.outcome === 'playing'
    ? lessonsOf(table.scenario).countersWorth(table, player)
    : standing(table, player, []);
}

/** `enemies` are those who had a ship before the trial, so that two standings are on one scale. */
export function standing(table: MercTable, player: string, enemies: string[]): number {
  const { outcome, winners } = table.state;
  if (outcome !== 'playing') return winners.includes(player) ? VICTORY : winners.length > 0 ? -VICTORY : -VICTORY / 2;
  let total = holdings(table, player);
  for (const enemy of enemies) total -= spite(enemies.length) * holdings(table, enemy);
  return total;
}
