// Setting free the captives of a bounty that has been jumped.
import type { Decision, Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { toDiscards } from '../../../effects/piles';
import { whyNoBerth } from '../ship/crew';
import { acquire } from '../ship/outfit';
import { type FireflyTable, nameOf, report } from '../state';
import { bountyDeck, giveUp, renewBounties } from './bounties';

export type Rescue = Step & { kind: 'rescue'; bounty: string };
export type Freed = Step & { kind: 'freed'; crew: string };

function release(table: FireflyTable, crew: string, hired: boolean): void {
  const player = table.state.turn;
  report(table, 'rescue', 'FF-PBH-18', player, () => `${hired ? 'hires' : 'lets go of'} ${nameOf(table, crew)}.`);
  if (hired) acquire(table, player, crew);
  else toDiscards(table, crew);
}

export const rescueSteps: StepRules<FireflyTable, Rescue | Freed> = {
  rescue: {
    decision: (table, { bounty }): Decision => ({
      id: 'rescue',
      players: [table.state.turn],
      rule: 'FF-PBH-18',
      answers: ['yes'],
      label: () => 'Rescue them',
      decline: 'Keep the bounty',
      prompt: () => `Rescue the captives of ${nameOf(table, bounty)}?`,
    }),
    answer(table, { bounty }, answer, player): void {
      if (!answer) return;
      for (const { crew } of giveUp(table, player, bounty)) schedule<Freed>(table, { kind: 'freed', crew });
      bountyDeck(table).push(bounty);
      report(
        table,
        'rescue',
        'FF-PBH-18',
        player,
        () => `frees the captives, and ${nameOf(table, bounty)} goes under its deck.`,
      );
      renewBounties(table);
    },
  },
  freed: {
    decision: (table, { crew }): Decision => ({
      id: 'hire',
      players: [table.state.turn],
      rule: 'FF-PBH-18',
      answers: whyNoBerth(table, table.state.turn) ? [] : ['yes'],
      label: () => 'Hire them free',
      decline: 'Let them go',
      prompt: () => `Hire ${nameOf(table, crew)}?`,
    }),
    answer: (table, { crew }, answer) => release(table, crew, answer !== undefined),
    run: (table, { crew }) => release(table, crew, false),
  },
};
