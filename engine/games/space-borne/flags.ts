// Flags: earned in coop and the family game, planted on planets in semi-coop, where they bring control.
import { leaders, sum, sure } from '../../core/data';
import { tell } from '../../core/events';
import type { Decision, MoveRules, Refusal, Step, StepRules } from '../../core/game';
import { schedule } from '../../core/run';
import { counted, titled } from '../../core/words';
import { landedOn } from './galaxy/galaxy';
import { lacksActions, playing, report, rule, type SpaceTable, shipOf } from './state';

export function flagsOn(table: SpaceTable, planet: string): Readonly<Record<string, number>> {
  return sure(table.state.flags[planet], 'a planet');
}

export function setFlags(table: SpaceTable, planet: string, player: string, amount: number): void {
  table.state.flags = { ...table.state.flags, [planet]: { ...flagsOn(table, planet), [player]: amount } };
}

export function setRuler({ state }: SpaceTable, planet: string, ruler: string | undefined): void {
  const { [planet]: _, ...others } = state.rulers;
  state.rulers = ruler === undefined ? others : { ...others, [planet]: ruler };
}

function isSemiCoop({ scenario }: SpaceTable): boolean {
  return scenario.variant === 'semi-coop';
}

/** The flags that count for General (SB-RULING-25). */
export function scoringFlags(table: SpaceTable, player: string): number {
  return isSemiCoop(table)
    ? sum(Object.values(table.state.flags).map((flags) => flags[player] ?? 0))
    : shipOf(table, player).flags;
}

/** The other player with strictly the most flags on this one's planet (SB-SEMI-2, SB-SEMI-3). */
export function controllerOf(table: SpaceTable, player: string): string | undefined {
  if (!isSemiCoop(table) || !table.scenario.players.includes(player)) return undefined;
  const [leader, tied] = leaders(table.scenario.players, (each) => flagsOn(table, player)[each] ?? 0);
  return tied === undefined && leader !== player ? leader : undefined;
}

/** Whose bonus cards and magic crystals a player may use: their own first. */
export function commandedBy(table: SpaceTable, player: string): string[] {
  if (!isSemiCoop(table)) return [player];
  const others = table.scenario.players.filter((other) => controllerOf(table, other) === player);
  return controllerOf(table, player) ? others : [player, ...others];
}

export function spareFlags(table: SpaceTable, player: string): number {
  const marker = controllerOf(table, player) ? 1 : 0;
  return Math.max(
    0,
    rule.flags(table, player) - scoringFlags(table, player) - shipOf(table, player).flagsDestroyed - marker,
  );
}

export function earnFlags(table: SpaceTable, player: string, wanted: number, ruleId?: string): void {
  const amount = Math.min(wanted, spareFlags(table, player));
  shipOf(table, player).flags += amount;
  if (amount > 0) report(table, 'flags', ruleId, player, () => `earns ${counted(amount, 'flag')}.`);
}

function cannotPlant(table: SpaceTable, player: string, planet: string): Refusal | undefined {
  const ruler = table.state.rulers[planet];
  if (ruler !== undefined && ruler !== player) {
    return { why: `${titled(ruler)} rules the ${planet} planet.`, rule: 'SB-SEMI-4' };
  }
  return spareFlags(table, player) === 0
    ? { why: 'No flags are left in the supply.', rule: 'SB-RULING-25' }
    : undefined;
}

export function changeFlags(table: SpaceTable, player: string, planet: string, by: number): void {
  const before = controllerOf(table, planet);
  setFlags(table, planet, player, (flagsOn(table, planet)[player] ?? 0) + by);
  const after = controllerOf(table, planet);
  if (after && after !== before) report(table, 'control', 'SB-SEMI-2', after, () => `controls the ${planet} planet.`);
  else if (before && !after) {
    report(table, 'control', 'SB-SEMI-3', before, () => `no longer controls the ${planet} planet.`);
  }
}

/** Outside semi-coop, flags that would be planted are earned instead (SB-RULING-18). */
export function plantFlags(table: SpaceTable, player: string, planet: string, wanted: number, ruleId?: string): void {
  if (!isSemiCoop(table)) {
    earnFlags(table, player, wanted, ruleId);
    return;
  }
  if (wanted === 0 || cannotPlant(table, player, planet)) return;
  const amount = Math.min(wanted, spareFlags(table, player));
  report(table, 'flags', ruleId, player, () => `plants ${counted(amount, 'flag')} on the ${planet} planet.`);
  changeFlags(table, player, planet, amount);
}

export function destroyFlags(table: SpaceTable, planet: string): void {
  const flags = flagsOn(table, planet);
  const total = sum(Object.values(flags));
  for (const player of table.scenario.players) {
    shipOf(table, player).flagsDestroyed += flags[player] ?? 0;
    if (flags[player]) setFlags(table, planet, player, 0);
  }
  setRuler(table, planet, undefined);
  if (total > 0) {
    tell(table, { type: 'flags', rule: 'SB-PIRATE-5' }, () => `The base destroys ${counted(total, 'flag')} for good.`);
  }
}

/** At the end of a player's turn. */
export function claimPlanets(table: SpaceTable, player: string): void {
  if (!isSemiCoop(table) || !playing(table).includes(player)) return;
  const rivals = table.scenario.players.filter((other) => other !== player);
  for (const planet of rivals) {
    const flags = flagsOn(table, planet);
    const lead = (flags[player] ?? 0) - Math.max(...rivals.map((rival) => flags[rival] ?? 0));
    if (
      table.state.rulers[planet] ||
      lead < rule['ruling-lead'](table, player) ||
      !rule['can-be-ruled'](table, planet)
    ) {
      continue;
    }
    setRuler(table, planet, player);
    report(table, 'control', 'SB-SEMI-4', player, () => `rules the ${planet} planet.`);
  }
}

interface FlagOffer extends Step {
  kind: 'plant';
  player: string;
  planet: string;
  amount: number;
  rule: string;
}

export function offerFlags(table: SpaceTable, player: string, planet: string, amount: number, ruleId: string): void {
  if (!isSemiCoop(table)) earnFlags(table, player, amount, ruleId);
  else if (amount > 0) schedule<FlagOffer>(table, { kind: 'plant', player, planet, amount, rule: ruleId });
}

export const flagSteps: StepRules<SpaceTable, FlagOffer> = {
  plant: {
    decision(table, { player, planet, amount, rule: ruleId }): Decision | undefined {
      if (cannotPlant(table, player, planet)) return undefined;
      const prompt = (): string => `Plant ${counted(amount, 'flag')} on the ${planet} planet?`;
      return { id: 'plant', players: [player], rule: ruleId, prompt, answers: ['yes'], decline: 'No' };
    },
    answer(table, { player, planet, amount, rule: ruleId }, answer): void {
      if (answer) plantFlags(table, player, planet, amount, ruleId);
    },
  },
};

export const flagMoves: MoveRules<SpaceTable> = {
  'raise-flag': {
    description: 'Semi-coop: an action to plant a flag on the planet where the ship has landed, once a turn.',
    during: ['turn'],
    absent: (table) =>
      isSemiCoop(table) ? undefined : { why: 'Flags are raised only in semi-coop.', rule: 'SB-ACT-6' },
    closed(table, player): Refusal | undefined {
      const body = landedOn(table, player);
      if (body?.type !== 'planet' || !body.color) {
        return { why: 'The ship must have landed on a planet.', rule: 'SB-ACT-6' };
      }
      if (table.state.now.flagRaised) return { why: 'Only one flag can be raised a turn.', rule: 'SB-ACT-6' };
      return cannotPlant(table, player, body.color) ?? lacksActions(table, player);
    },
    label: () => 'Raise flag',
    apply(table, player): void {
      shipOf(table, player).actions -= 1;
      table.state.now.flagRaised = true;
      plantFlags(table, player, landedOn(table, player)?.color ?? player, 1, 'SB-ACT-6');
    },
  },
};
