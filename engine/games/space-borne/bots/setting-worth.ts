// What it is worth to a player that an effect changes a setting, which no trial can show.

import { isMapping, type Json, mean, own, sum } from '../../../core/data';
import type { Lasting } from '../../../effects/vocabulary';
import { type Settings, TARGETS } from '../settings';
import { entry, type SpaceTable } from '../state';
import { LONG_TURNS, SETTING_WORTH } from './weights';

type Name = keyof Settings;

// Of the settings that have no weight, those of which a player wants more, and less.
const HELPS: Name[] = [
  'flags',
  'magic-crystals',
  'straddling-is-open',
  'landing-waives-strike',
  'drift-distance',
  'reverse-angle',
  'refuel-at',
  'repair-at',
  'reload-at',
  'repair-amount',
  'reload-amount',
  'end-turn-refuel',
  'auto-deliver',
  'intel-anywhere',
  'lost-keeps-cards',
  'lost-bonus-cards',
  'outer-ring',
  'middle-ring',
  'hole-radius',
  'hole-speed',
  'purple-beyond',
  'launch-line',
  'battle-reserve',
  'near-distance',
  'recovery-bonus-cards',
  'black-hole-seconds',
  'black-hole-bonus-cards',
  'rescue-seconds',
  'helper-bonus-cards',
  'rescue-flags',
  'reinforcement-flags',
  'battle-bonus-cards',
  'base-flags',
  'pirates-per-base',
  'blockade-recon-limit',
  'delivery-flags',
];
const HINDERS: Name[] = [
  'bonus-play-actions',
  'reserve-actions',
  'strike-distance',
  'strike-damage',
  'blind-beside-hole',
  'handicap',
  'handicap-spread',
  'blind-spread',
  'steadied-spread',
  'trade-shields',
  'purple-fails',
  'hit-zone',
  'board-reserve-actions',
  'base-targets',
  'battle-damage',
  'moon-base-range',
  'moon-base-damage',
  'ruling-lead',
  'can-be-ruled',
  'recons-for-flag',
  'pirates-for-flag',
  'ring-per-failure',
];

/** The words that settings take, as amounts. Any other is a kind of body or a handicap, and counts 1. */
const AMOUNTS: Record<string, number> = {
  ...Object.fromEntries(TARGETS.map((target, far) => [target, far])),
  none: 0,
  home: 0.25,
  'outer-ring': 0,
  'middle-ring': 1,
  hole: 2,
};

function amountIn(table: SpaceTable, name: string, value: Json | undefined): number {
  if (typeof value === 'string') return own(AMOUNTS, value) ?? 1;
  if (!Array.isArray(value)) return Number(value);
  const amounts = value.map((each) => amountIn(table, name, each));
  if (name === 'pirate-track') return entry(amounts, table.state.stage);
  // These lists end where they are written, and the last entry of the others repeats.
  return name.endsWith('-at') || name === 'battle-bonus-cards' ? sum(amounts) : mean(amounts);
}

/** `unseen` is the size of a change that has a direction and no weight. Undefined if it has neither, as with friction. */
export function settingWorth(table: SpaceTable, { modify, until }: Lasting, unseen: number): number | undefined {
  if (!modify || isMapping(modify.to)) return undefined;
  const { rule: name, to, by = 0 } = modify;
  const printed = table.scenario.program.rules[name];
  const moved = by + (to === undefined ? 0 : amountIn(table, name, to) - amountIn(table, name, printed));
  const turns = until.length > 0 ? 1 : LONG_TURNS;
  const each = SETTING_WORTH[name];
  if (each !== undefined) return each * moved * turns;
  const way = Number(HELPS.includes(name as Name)) - Number(HINDERS.includes(name as Name));
  return way === 0 ? undefined : way * Math.sign(moved) * unseen * Math.max(1, turns / 2);
}
