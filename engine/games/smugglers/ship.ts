// The ship sheet: strengths with their bonuses, credits, cargo, Friends and Equipment.
import { clamp, repeated, sure, takeOut } from '../../core/data';
import { LIMITS } from '../../core/limits';
import { cardsInPlay } from '../../effects/lasting';
import { toDiscards } from '../../effects/piles';
import type { Card } from '../../effects/program';
import { tileUnder } from './board';
import { CARD_KINDS, type CardKind, type Part, SYSTEMS } from './content';
import { type Good, report, rule, type Ship, type SmugglersTable, shipOf } from './state';

export type Kept = Extract<CardKind, 'friend' | 'equipment'>;

/** What a system counts as now, with cards and any nebula. */
export function strength(table: SmugglersTable, player: string, system: Exclude<Part, 'lightspeed' | 'hull'>): number {
  const value = Math.max(0, shipOf(table, player)[system] + rule(table, BONUSES[system], player));
  const dimmed = system === 'shields' && tileUnder(table, player)?.type === 'nebula';
  return dimmed ? Math.min(value, rule(table, 'nebula-shields', player)) : value;
}

const BONUSES = {
  engines: 'engines-bonus',
  shields: 'shields-bonus',
  lasers: 'lasers-bonus',
  pods: 'pods-bonus',
} as const;

/** The sectors that a whole turn allows. */
export function speedOf(table: SmugglersTable, player: string): number {
  return Math.max(0, shipOf(table, player).lightspeed + rule(table, 'movement-bonus', player));
}

export function systemsTotal(ship: Ship): number {
  return SYSTEMS.reduce((total, system) => total + ship[system], 0);
}

export function newShipParts(table: SmugglersTable, player: string): Record<Part, number> {
  return {
    lightspeed: rule(table, 'new-lightspeed', player),
    engines: rule(table, 'new-engines', player),
    shields: rule(table, 'new-shields', player),
    lasers: rule(table, 'new-lasers', player),
    pods: rule(table, 'new-pods', player),
    hull: rule(table, 'max-hull', player),
  };
}

/** Returns the change, which stops at nothing and at the largest number. */
export function changeFunds(ship: Ship, account: 'credits' | 'bounty', by: number): number {
  const before = ship[account];
  ship[account] = clamp(before + by, 0, LIMITS.number);
  return ship[account] - before;
}

export function goodNamed({ scenario }: SmugglersTable, id: string): Good {
  return sure(scenario.goods.get(id), 'a good');
}

/** What a good turns into when it changes hands or its run is over (SG-RULING-12). */
export function plainOf(table: SmugglersTable, good: string): string {
  return goodNamed(table, good).run?.becomes ?? good;
}

export function unitsOf({ cargo }: Ship, good: string): number {
  let units = 0;
  for (const each of cargo) if (each === good) units++;
  return units;
}

export function freePods(table: SmugglersTable, player: string): number {
  return Math.max(0, strength(table, player, 'pods') - shipOf(table, player).cargo.length);
}

export function load(ship: Ship, good: string, units: number): void {
  ship.cargo.push(...repeated(good, units));
}

export function unload(ship: Ship, good: string, units: number): void {
  for (let left = units; left > 0; left--) takeOut(ship.cargo, good);
}

/** A run is over once none of its cargo is aboard. */
export function checkRun(table: SmugglersTable, player: string): void {
  const ship = shipOf(table, player);
  if (!ship.cargo.some((good) => goodNamed(table, good).run)) ship.run = 0;
}

export function kindOfCard({ tags }: Pick<Card, 'tags'>): CardKind {
  return CARD_KINDS.find((kind) => tags.includes(kind)) ?? 'event';
}

/** The ids of a player's Friends or Equipment, which are cards in play. */
export function keptBy(table: SmugglersTable, player: string, kind: Kept): string[] {
  const kept: string[] = [];
  for (const { card, scope } of table.state.lasting) {
    if (card !== undefined && scope.you === player && table.scenario.program.card(card).tags.includes(kind)) {
      kept.push(card);
    }
  }
  return kept;
}

/** Takes a card out of play, and says whether the player had it. */
export function giveUp(table: SmugglersTable, player: string, card: string): boolean {
  const lasting = cardsInPlay(table, player).find((each) => each.card === card);
  table.state.lasting = table.state.lasting.filter((each) => each !== lasting);
  return lasting !== undefined;
}

export function discardKept(table: SmugglersTable, player: string, card: string, ruleId: string | undefined): void {
  if (!giveUp(table, player, card)) return;
  toDiscards(table, card);
  report(table, 'discard', ruleId, player, () => `discards ${table.scenario.program.card(card).name}.`);
}
