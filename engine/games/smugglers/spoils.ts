// What the winner does to a ship whose Shields are breached.

import { distinct, takeOut } from '../../core/data';
import type { Decision, Step, StepRules } from '../../core/game';
import { schedule } from '../../core/run';
import { counted, titled } from '../../core/words';
import { keepInPlay } from '../../effects/lasting';
import { damage, settle } from './damage';
import { die, show } from './dice';
import { NOBODY } from './event-data';
import { checkRun, freePods, giveUp, goodNamed, keptBy, plainOf } from './ship';
import { lookUp, report, rule, type SmugglersTable, shipOf, winnersRule } from './state';

interface Between extends Step {
  winner: string;
  loser: string;
}

type SpoilsStep =
  | (Between & { kind: 'spoils' })
  | (Between & { kind: 'take-equipment' })
  | (Between & { kind: 'take-goods'; taken: number });

const LABELS: Record<string, string> = {
  equipment: 'Take Equipment',
  goods: 'Take goods',
  damage: 'Roll Additional Damage',
};

export function offerSpoils(table: SmugglersTable, winner: string, loser: string): void {
  schedule<SpoilsStep>(table, { kind: 'spoils', winner, loser });
}

/** `winner` is missing for a card ship, which earns no Bounty (SG-RULING-4). */
export function additionalDamage(table: SmugglersTable, loser: string, roller: string, winner?: string): void {
  const face = die(table, 'damage', winner ?? loser);
  const part = lookUp(winnersRule(table, 'damage-table', winner), face);
  show(table, 'SG-COMBAT-6', { purpose: 'damage', player: winner, roller, dice: [face], result: titled(part) });
  const by = winner !== undefined && rule(table, 'additional-damage-earns-bounty', winner) ? winner : NOBODY;
  damage(table, {
    player: loser,
    part,
    amount: winnersRule(table, 'additional-damage', winner),
    by,
    rule: 'SG-COMBAT-6',
  });
}

export function handOverCard(table: SmugglersTable, card: string, from: string, to: string): void {
  if (giveUp(table, from, card)) keepInPlay(table, to, table.scenario.program.card(card));
}

export function handOverGood(table: SmugglersTable, good: string, from: string, to: string): void {
  if (takeOut(shipOf(table, from).cargo, good)) shipOf(table, to).cargo.push(plainOf(table, good));
  checkRun(table, from);
}

/** How many more goods the winner can take. They need Pods like any others (SG-PLANET-5). */
export function lootable(table: SmugglersTable, winner: string, loser: string, taken: number = 0): number {
  const allowed = rule(table, 'loot-goods', winner) - taken;
  return Math.max(0, Math.min(allowed, freePods(table, winner), shipOf(table, loser).cargo.length));
}

export const spoilsSteps: StepRules<SmugglersTable, SpoilsStep> = {
  spoils: {
    decision: (table, { winner, loser }): Decision => ({
      id: 'spoils',
      players: [winner],
      rule: 'SG-COMBAT-5',
      answers: [
        ...(keptBy(table, loser, 'equipment').length > 0 ? ['equipment'] : []),
        ...(lootable(table, winner, loser) > 0 ? ['goods'] : []),
        'damage',
      ],
      label: (answer) => LABELS[answer] ?? answer,
      prompt: () => `${titled(loser)}'s Shields are breached. Pick one.`,
    }),
    answer(table, { winner, loser }, answer): void {
      if (answer !== 'damage')
        report(
          table,
          'spoils',
          'SG-COMBAT-5',
          winner,
          () => `boards ${titled(loser)} for ${answer === 'goods' ? answer : 'Equipment'}.`,
        );
      if (answer === 'damage') additionalDamage(table, loser, titled(winner), winner);
      else if (answer === 'goods') schedule<SpoilsStep>(table, { kind: 'take-goods', winner, loser, taken: 0 });
      else schedule<SpoilsStep>(table, { kind: 'take-equipment', winner, loser });
    },
  },
  'take-equipment': {
    decision: (table, { winner, loser }): Decision => ({
      id: 'take-equipment',
      players: [winner],
      rule: 'SG-COMBAT-5',
      about: 'card',
      answers: distinct(keptBy(table, loser, 'equipment')),
      label: (card) => `Take ${table.scenario.program.card(card).name}`,
      prompt: () => `Take which of ${titled(loser)}'s Equipment?`,
    }),
    answer(table, { winner, loser }, card = ''): void {
      handOverCard(table, card, loser, winner);
      const { name } = table.scenario.program.card(card);
      report(table, 'loot', 'SG-COMBAT-5', winner, () => `takes ${titled(loser)}'s ${name}.`);
      settle(table);
    },
  },
  'take-goods': {
    decision(table, { winner, loser, taken }): Decision {
      const left = lootable(table, winner, loser, taken);
      return {
        id: 'take-goods',
        players: [winner],
        rule: 'SG-COMBAT-5',
        about: 'good',
        answers: left > 0 ? distinct(shipOf(table, loser).cargo) : [],
        label: (good) => `Take 1 ${goodNamed(table, good).name}`,
        decline: 'Take no more',
        prompt: () => `Take up to ${counted(left, 'good')} from ${titled(loser)}, one at a time.`,
      };
    },
    answer(table, step, good): void {
      if (good === undefined) return;
      const { winner, loser, taken } = step;
      handOverGood(table, good, loser, winner);
      report(
        table,
        'loot',
        'SG-COMBAT-5',
        winner,
        () => `takes 1 ${goodNamed(table, good).name} from ${titled(loser)}.`,
      );
      schedule<SpoilsStep>(table, { ...step, taken: taken + 1 });
    },
  },
};
