// What it is worth to a player that an effect changes a setting, which no trial can show.

import { isMapping, type Json, own, range, sum } from '../../../core/data';
import type { Lasting } from '../../../effects/vocabulary';
import { beforeAndAfter, isForGood } from '../../../lab/bots/leaning';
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

/** In semi-coop, these help only the one whose they are. */
const RIVALROUS = /flags?$|^ruling-lead$|^can-be-ruled$/;

/** Past its end a list repeats its last entry, but for these. A card that cannot be played is as one that costs a turn. */
const PAST_THE_END: Record<string, number> = { 'battle-bonus-cards': 0, 'bonus-play-actions': 4 };
const ENTRIES = 8;

function amountIn(table: SpaceTable, name: string, value: Json): number {
  if (typeof value === 'string') return own(AMOUNTS, value) ?? 1;
  if (!Array.isArray(value)) return Number(value);
  const amounts = value.map((each) => amountIn(table, name, each));
  if (name === 'pirate-track') return entry(amounts, table.state.stage);
  if (name.endsWith('-at')) return sum(amounts);
  // A later entry comes up less often.
  return sum(range(ENTRIES).map((at) => (amounts[at] ?? PAST_THE_END[name] ?? entry(amounts, at)) / 2 ** at));
}

function movedTo(table: SpaceTable, lasting: Lasting, name: string): number {
  const [before, after] = beforeAndAfter(table, lasting, name);
  return amountIn(table, name, after) - amountIn(table, name, before);
}

/** `unseen` is the size of a change that has a direction and no weight. Undefined if it has neither, as with friction. */
export function settingWorth(table: SpaceTable, player: string, lasting: Lasting, unseen: number): number | undefined {
  const { modify, scope } = lasting;
  if (!modify || isMapping(modify.to)) return undefined;
  const { rule: name, to, by = 0 } = modify;
  const moved = to === undefined ? by : movedTo(table, lasting, name);
  const turns = isForGood(lasting) ? LONG_TURNS : 1;
  const each = SETTING_WORTH[name];
  if (each !== undefined) return each * moved * turns;
  const way = Number(HELPS.includes(name as Name)) - Number(HINDERS.includes(name as Name));
  if (way === 0) return undefined;
  const isRivals = table.scenario.variant === 'semi-coop' && !scope.forAll && scope.you !== player;
  return (isRivals && RIVALROUS.test(name) ? -way : way) * Math.sign(moved) * unseen * Math.max(1, turns / 2);
}
