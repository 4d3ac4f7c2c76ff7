import type { MoveRule, Refusal } from '../../../core/game';
import { schedule } from '../../../core/run';
import { Named } from '../../../core/schema';
import { runEffect } from '../../../effects/runner';
import { whyNoAction } from '../actions';
import { takeTest } from '../cards/branches';
import { misbehave } from '../cards/encounters';
import { siteName } from '../cards/faces';
import { isLegal } from '../content';
import { isAtSite } from '../flight/map';
import { changeMoney } from '../ship/hold';
import { activeJob } from '../ship/reputation';
import { cardOf, dollars, type FireflyTable, nameOf, report, shipOf } from '../state';
import { attempt, botchIfDeserted, isAttemptOver, whyUnfit } from './attempts';

function whyNoOpportunity(table: FireflyTable, player: string, card: string): Refusal | undefined {
  const [job, { opportunity, name }] = [activeJob(table, player, card), cardOf(table, card)];
  let why: string | undefined;
  if (!opportunity) why = `${name} has no bonus opportunity.`;
  else if (!job) why = 'An opportunity comes between the start of its job and its completion.';
  else if (job.seized) why = 'An opportunity pays once.';
  else if (!isAtSite(table, player, opportunity.site)) why = `It is at ${siteName(opportunity.site, table.scenario)}.`;
  return why ? { why, rule: 'FF-KAL-13' } : whyUnfit(table, player, isLegal(cardOf(table, card)), opportunity?.needs);
}

export const opportunity: MoveRule<FireflyTable, string> = {
  description: "Works an active job's bonus opportunity.",
  schema: Named('job', 'An active job.'),
  during: ['turn'],
  offers: (table, player) =>
    shipOf(table, player).jobs.flatMap(({ card, seized }) => (cardOf(table, card).opportunity && !seized ? card : [])),
  refuse: (table, player, card) => whyNoAction(table, 'work') ?? whyNoOpportunity(table, player, card),
  label: (table, _, card = '') => `Take the opportunity of ${nameOf(table, card)}`,
  apply(table, player, card): void {
    const job = cardOf(table, card);
    report(table, 'opportunity', 'FF-KAL-13', player, () => `tries the opportunity of ${job.name}.`);
    attempt(
      table,
      player,
      isLegal(job),
      { of: 'opportunity', card, misbehave: job.opportunity?.misbehave ?? 0 },
      () => {
        misbehave(table);
        takeTest(table, player, job.name, job.opportunity?.test);
        schedule(table, { kind: 'opportunity-done', card });
      },
    );
  },
};

export function reap(table: FireflyTable, { card }: { card: string }): void {
  const player = table.state.turn;
  botchIfDeserted(table, player);
  const job = activeJob(table, player, card);
  if (!job || isAttemptOver(table, player)) return;
  const { pay = 0, effect } = cardOf(table, card).opportunity ?? {};
  job.seized = true;
  changeMoney(shipOf(table, player), pay);
  report(table, 'opportunity', 'FF-KAL-13', player, () => `makes ${dollars(pay)} on the side.`);
  runEffect(table, effect, { you: player });
}
