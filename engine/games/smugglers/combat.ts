// Combat: Engines for the choice, Lasers for the hit, Shields against worse.

import { sum } from '../../core/data';
import type { Decision, Step, StepRules } from '../../core/game';
import { schedule, waiting } from '../../core/run';
import { titled } from '../../core/words';
import { happen } from '../../effects/moments';
import type { Moment, Moments } from '../../effects/vocabulary';
import { damage, settle } from './damage';
import { dice, die, show } from './dice';
import { NOBODY, RIVAL, VISIT, type Visit } from './event-data';
import { strength } from './ship';
import { additionalDamage, offerSpoils } from './spoils';
import { endTurnOf, report, rule, type SmugglersTable, shipOf, winnersRule } from './state';

export interface CardShip {
  name: string;
  engines: number;
  lasers: number;
}

/** A player's id, or a ship from a card. */
type Side = string | CardShip;

/** It stays on the stack, under the steps of the combat, until that is over. */
interface Combat extends Step {
  kind: 'combat';
  /** The player who attacked, or who met the card. */
  attacker: string;
  defender: Side;
  stage: 'engines' | 'fire' | 'over';
  exchanges: number;
  /** Who won the last exchange: a player, or `none` for a card or before any. */
  victor: string;
}

type CombatStep =
  | Combat
  | (Step & { kind: 'fight-or-flee'; player: string })
  | (Step & { kind: 'shields'; player: string; winner: Side });

export interface Clash extends Visit {
  enemy: string;
}

/** The combat under way. */
export function combatOn(table: SmugglersTable): Combat | undefined {
  return waiting<Combat>(table, 'combat');
}

function nameOf(side: Side): string {
  return typeof side === 'string' ? titled(side) : side.name;
}

export function enemyOf({ attacker, defender }: Combat, side: Side): Side {
  return side === attacker ? defender : attacker;
}

function announce(table: SmugglersTable, moment: string, player: Side, enemy: Side): void {
  if (typeof player !== 'string') return;
  const { at } = shipOf(table, player);
  happen<Clash>(table, moment, { player, at, enemy: typeof enemy === 'string' ? enemy : NOBODY });
}

export function startCombat(table: SmugglersTable, attacker: string, defender: Side): void {
  for (const side of [attacker, defender]) if (typeof side === 'string') shipOf(table, side).victorious = false;
  // The dice follow the rules, whichever card set them rolling.
  table.cause = undefined;
  announce(table, 'combat', attacker, defender);
  announce(table, 'combat', defender, attacker);
  schedule<Combat>(table, { kind: 'combat', attacker, defender, stage: 'engines', exchanges: 0, victor: NOBODY });
}

/** Both roll a die and add a system, until one is higher. */
function contest(table: SmugglersTable, { attacker, defender }: Combat, system: 'engines' | 'lasers'): Side {
  const sides = [attacker, defender];
  const modifiers = sides.map((side) => (typeof side === 'string' ? strength(table, side, system) : side[system]));
  const ties = rule(table, 'tie-winner');
  for (;;) {
    const faces = sides.map((side) => die(table, system, typeof side === 'string' ? side : attacker));
    const [first = 0, second = 0] = faces.map((face, index) => face + (modifiers[index] ?? 0));
    const byTie = { reroll: undefined, attacker, defender }[ties];
    const winner = first === second ? byTie : first > second ? attacker : defender;
    const [won, lost] = system === 'engines' ? ['faster', 'slower'] : ['a hit', 'outgunned'];
    for (const [index, side] of sides.entries()) {
      show(table, first === second ? 'SG-RULING-3' : system === 'engines' ? 'SG-COMBAT-1' : 'SG-COMBAT-2', {
        purpose: system,
        player: typeof side === 'string' ? side : undefined,
        roller: nameOf(side),
        dice: faces.slice(index, index + 1),
        modifier: modifiers[index],
        result: winner === undefined ? 'a tie' : winner === side ? won : lost,
      });
    }
    if (winner !== undefined) return winner;
  }
}

function exchangeFire(table: SmugglersTable, combat: Combat): void {
  const winner = contest(table, combat, 'lasers');
  const loser = enemyOf(combat, winner);
  combat.exchanges += 1;
  combat.victor = typeof winner === 'string' ? winner : NOBODY;
  if (typeof loser !== 'string') {
    combat.stage = 'over';
    report(table, 'defeat', 'SG-COMBAT-3', combat.attacker, () => `defeats the ${loser.name}.`);
    return;
  }
  const amount = winnersRule(table, 'hit-damage', typeof winner === 'string' ? winner : undefined);
  damage(table, { player: loser, part: 'hull', amount, by: combat.victor, rule: 'SG-COMBAT-2' });
  schedule<CombatStep>(table, { kind: 'shields', player: loser, winner });
}

function finish(table: SmugglersTable, combat: Combat): void {
  const { attacker, defender, victor, exchanges } = combat;
  if (exchanges > 0) {
    const winner = victor === NOBODY ? defender : victor;
    if (victor !== NOBODY) shipOf(table, victor).victorious = true;
    announce(table, 'combat-won', winner, enemyOf(combat, winner));
    announce(table, 'combat-lost', enemyOf(combat, winner), winner);
    if (typeof defender !== 'string' && rule(table, 'card-combat-ends-turn', attacker)) {
      if (table.state.turn === attacker)
        report(table, 'end-turn', 'SG-TURN-6', attacker, () => "'s turn ends in combat.");
      endTurnOf(table, attacker);
    }
  }
  settle(table);
}

function canGoOn(table: SmugglersTable, { attacker, defender, stage, exchanges }: Combat): boolean {
  const afloat = (side: Side): boolean => typeof side !== 'string' || shipOf(table, side).hull > 0;
  return stage !== 'over' && exchanges < rule(table, 'exchanges') && afloat(attacker) && afloat(defender);
}

function advance(table: SmugglersTable, combat: Combat): void {
  if (!canGoOn(table, combat)) {
    finish(table, combat);
    return;
  }
  table.state.stack.push(combat);
  if (combat.stage === 'fire') {
    exchangeFire(table, combat);
    return;
  }
  combat.stage = 'fire';
  const faster = contest(table, combat, 'engines');
  // A card ship always fights (SG-RULING-4).
  if (typeof faster === 'string') schedule<CombatStep>(table, { kind: 'fight-or-flee', player: faster });
}

export const combatSteps: StepRules<SmugglersTable, CombatStep> = {
  combat: { run: advance },
  'fight-or-flee': {
    decision: (table, { player }): Decision => ({
      id: 'fight-or-flee',
      players: [player],
      rule: 'SG-COMBAT-1',
      answers: ['fight', 'flee'],
      prompt: () => `You are faster than ${nameOf(enemyOf(combatOn(table) as Combat, player))}. Fight or flee?`,
    }),
    answer(table, { player }, answer): void {
      const combat = combatOn(table) as Combat;
      report(table, String(answer), 'SG-COMBAT-1', player, () => `${answer}s.`);
      if (answer === 'flee') announce(table, 'flee', player, enemyOf(combat, player));
    },
  },
  shields: {
    run(table, { player, winner }): void {
      const faces = dice(table, 'shields', player, rule(table, 'shield-dice', player));
      const shields = strength(table, player, 'shields');
      const hold = sum(faces) <= shields;
      const result = `Shields of ${shields} ${hold ? 'hold' : 'are breached'}`;
      show(table, hold ? 'SG-COMBAT-4' : 'SG-COMBAT-5', { purpose: 'shields', player, dice: faces, result });
      if (hold) return;
      if (typeof winner === 'string') offerSpoils(table, winner, player);
      else additionalDamage(table, player, winner.name);
    },
  },
};

const CLASH = { ...VISIT, enemy: RIVAL };

const flee: Moment<SmugglersTable, Clash> = {
  description: 'The faster ship flees. Cancelled, it must fight.',
  data: CLASH,
  reads: (_, { player }) => `${titled(player)} flees.`,
  apply(table): void {
    (combatOn(table) as Combat).stage = 'over';
  },
};

export const combatMoments: Moments<SmugglersTable> = {
  combat: { description: 'A combat begins, for each player in it. `enemy` is `none` for a card.', data: CLASH },
  flee,
  'combat-won': { description: 'A player has won a combat.', data: CLASH },
  'combat-lost': { description: 'A player has lost a combat.', data: CLASH },
};
