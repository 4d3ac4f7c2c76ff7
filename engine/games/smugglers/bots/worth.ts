// What a ship and all that it carries are worth, in credits.

import { clamp, sum } from '../../../core/data';
import { dotted } from '../../../core/dotted';
import { isForGood } from '../../../lab/bots/leaning';
import { learning } from '../../../lab/bots/lessons';
import { incomeOf } from '../../../lab/bots/recurring';
import { sampleOf } from '../../../lab/bots/sample';
import { PARTS, type Part } from '../content';
import { goodNamed, keptBy, plainOf } from '../ship';
import { rule, type SmugglersTable, shipOf } from '../state';
import { runChance, runPlanOf } from './runs';
import { studyOf } from './study';
import { WEIGHTS } from './weights';

/** Over the last so many rounds, whatever is not credits loses its worth. */
const ENDGAME = 8;

export function roundsLeft(table: SmugglersTable): number {
  return rule(table, 'round-limit') - table.state.round;
}

/** Turns the bot's weights into credits. */
export function marginOf(table: SmugglersTable): number {
  return studyOf(table.scenario).margin;
}

function fade(table: SmugglersTable): number {
  return Math.min(1, Math.max(0, roundsLeft(table)) / ENDGAME);
}

export function goodWorth(table: SmugglersTable, good: string): number {
  return (goodNamed(table, plainOf(table, good)).price ?? 0) * studyOf(table.scenario).aboard * fade(table);
}

/** The harm of having a Bounty at all. */
export function wantedCost(table: SmugglersTable, player: string): number {
  return rule(table, 'bounty-forces-customs', player) ? WEIGHTS.wanted * marginOf(table) * fade(table) : 0;
}

/** What a rival's loss of one credit is worth. */
export function spiteOf({ scenario }: SmugglersTable): number {
  return WEIGHTS.spite / (scenario.players.length - 1);
}

/** The Lightspeed and the Pods that a ship is being built up to. */
export interface Needs {
  lightspeed: number;
  pods: number;
}

export function needsOf(table: SmugglersTable, player: string): Needs {
  const lightspeed = Math.max(runPlanOf(table, player)?.speed ?? 0, Math.ceil(table.scenario.grid.columns / 3));
  return { lightspeed, pods: rule(table, 'run-size', player) };
}

function pointWeight(table: SmugglersTable, needs: Needs, part: Part, level: number): number {
  if (part === 'hull') return WEIGHTS.hull / level;
  if (part === 'lightspeed') {
    if (level <= needs.lightspeed) return WEIGHTS.lightspeed;
    return WEIGHTS.spareLightspeed / (level - needs.lightspeed);
  }
  if (part === 'pods') {
    if (level <= needs.pods) return WEIGHTS.pod;
    return level <= needs.pods + WEIGHTS.sparePods ? WEIGHTS.sparePod : 0;
  }
  let weight = WEIGHTS[part];
  for (let over = level - rule(table, NEW[part]); over > 1; over--) weight *= WEIGHTS.fading;
  return weight;
}

const NEW = { engines: 'new-engines', shields: 'new-shields', lasers: 'new-lasers' } as const;

/** The worth of the point that brings a part to this level. */
export function pointWorth(table: SmugglersTable, needs: Needs, part: Part, level: number): number {
  return pointWeight(table, needs, part, level) * marginOf(table) * fade(table);
}

/** Each part with what cards add to it, wherever the ship is. */
export function levelsOf(table: SmugglersTable, player: string): Record<Part, number> {
  const ship = shipOf(table, player);
  return {
    lightspeed: ship.lightspeed + Math.max(studyOf(table.scenario).drift, rule(table, 'movement-bonus', player)),
    engines: ship.engines + rule(table, 'engines-bonus', player),
    shields: ship.shields + rule(table, 'shields-bonus', player),
    lasers: ship.lasers + rule(table, 'lasers-bonus', player),
    pods: ship.pods + rule(table, 'pods-bonus', player),
    hull: ship.hull,
  };
}

export const lessonsOf = learning<SmugglersTable>((scenario) => ({
  sample: sampleOf(scenario),
  worth: leadOf,
  point: WEIGHTS.counter * studyOf(scenario).margin,
  goal: (WEIGHTS.win / 2) * studyOf(scenario).margin,
}));

/** From the cards and effects that act every turn or round. */
function incomeToCome(table: SmugglersTable, player: string): number {
  const { recurring } = lessonsOf(table.scenario);
  if (recurring.size === 0) return 0;
  const turns = clamp(roundsLeft(table), 0, WEIGHTS.horizon);
  const own = table.state.lasting.filter(({ scope }) => scope.you === player && !scope.forAll);
  const income = sum(own.map((each) => (incomeOf(recurring, each.abilities) ?? 0) * (isForGood(each) ? turns : 1)));
  // Keeping a card that wins the game must not seem better than winning.
  return clamp(income, -WEIGHTS.win * marginOf(table), WEIGHTS.win * marginOf(table));
}

/** Those beyond any refit and a run, where a run wins. To go after more of them would be to pass up the game. */
export function idleCredits(table: SmugglersTable, player: string): number {
  const { runsWin, margin } = studyOf(table.scenario);
  return runsWin ? Math.max(0, shipOf(table, player).credits - WEIGHTS.plenty * margin) : 0;
}

/** Undefined while the game goes on. */
export function worthOfEnding(table: SmugglersTable, player: string): number | undefined {
  const { outcome, winners } = table.state;
  return outcome === 'playing' ? undefined : (winners.includes(player) ? 10 : -10) * WEIGHTS.win * marginOf(table);
}

/** How a player stands, leaving out where the ship is unless it is on a run. */
export function standingOf(table: SmugglersTable, player: string): number {
  const { credits, cargo, bounty, deliveries } = shipOf(table, player);
  const needs = needsOf(table, player);
  let worth = credits - (bounty > 0 ? wantedCost(table, player) : 0);
  for (const good of cargo) worth += goodWorth(table, good);
  const levels = levelsOf(table, player);
  let points = 0;
  for (const part of PARTS) {
    for (let level = 1; level <= levels[part]; level++) points += pointWeight(table, needs, part, level);
  }
  worth += points * marginOf(table) * fade(table);
  const cards =
    keptBy(table, player, 'equipment').length +
    keptBy(table, player, 'friend').length +
    (table.state.piles[dotted(player, 'hand')]?.length ?? 0);
  worth += lessonsOf(table.scenario).countersWorth(table, player) + incomeToCome(table, player);
  return worth + marginOf(table) * (cards * WEIGHTS.card + (deliveries + runChance(table, player)) * WEIGHTS.win);
}

/** A player's standing against their rivals'. */
export function leadOf(table: SmugglersTable, player: string): number {
  let lead = 0;
  for (const each of table.scenario.players) lead += standingOf(table, each) * (each === player ? 1 : -spiteOf(table));
  return lead;
}
