// Any effect can leave a ship over a limit, so that is looked for whenever play comes back to the turn.

import { distinct } from '../../../core/data';
import type { Decision, Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import type { Discard } from '../../../effects/piles';
import { type ActiveJob, type FireflyTable, handOf, nameOf, rule, shipOf, shipRule } from '../state';
import { crewLimit } from './crew';
import { befall } from './harm';
import { type Overload, restow } from './hold';
import { scrapUpgrade, slotsOf } from './outfit';
import { activeJob, discardJob } from './reputation';

type Excess<K> = Step & { kind: K; player: string };

export function trimHand(table: FireflyTable, player: string): void {
  const limit = shipRule(table, 'hand-limit', player);
  if (handOf(table, player).length > limit)
    schedule<Discard>(table, { kind: 'discard', player, hand: 'hand', limit, rule: 'FF-RULING-18' });
}

/** One limit at a time, since meeting it can change the others. This runs after most steps, so it reads few settings. */
export function keepToLimits(table: FireflyTable, players: readonly string[]): void {
  for (const player of players) {
    const { upgrades, crew, jobs } = shipOf(table, player);
    if (upgrades.length > slotsOf(table, player)) schedule<Excess<'slots'>>(table, { kind: 'slots', player });
    else if (crew.length > 1 && crew.length > crewLimit(table, player)) befall(table, player, 'discard-crew', 1);
    else if (jobs.length > 0 && jobs.length > rule(table, 'active-job-limit', player))
      schedule<Excess<'overworked'>>(table, { kind: 'overworked', player });
    else if (restow(table, player) < 0) schedule<Overload>(table, { kind: 'overload', player });
    else if (handOf(table, player).length > 0) trimHand(table, player);
    if (table.scheduled.length > 0) return;
  }
}

function whichGoes(
  table: FireflyTable,
  id: string,
  player: string,
  ruleId: string,
  cards: string[],
  prompt: string,
): Decision {
  const label = (card: string): string => `Discard ${nameOf(table, card)}`;
  return { id, players: [player], rule: ruleId, about: 'card', answers: distinct(cards), label, prompt: () => prompt };
}

export const limitSteps: StepRules<FireflyTable, Excess<'slots'> | Excess<'overworked'>> = {
  slots: {
    decision: (table, { player }) =>
      shipOf(table, player).upgrades.length > slotsOf(table, player)
        ? whichGoes(
            table,
            'discard-upgrade',
            player,
            'FF-SHIP-2',
            shipOf(table, player).upgrades,
            'The ship has too many upgrades.',
          )
        : undefined,
    answer: (table, { player }, card = '') => scrapUpgrade(table, player, card),
  },
  overworked: {
    decision: (table, { player }) =>
      whichGoes(
        table,
        'discard-job',
        player,
        'FF-KAL-15',
        shipOf(table, player).jobs.map(({ card }) => card),
        'Too many jobs are active.',
      ),
    answer: (table, { player }, card = '') =>
      discardJob(table, player, activeJob(table, player, card) as ActiveJob, 'FF-KAL-15'),
  },
};
