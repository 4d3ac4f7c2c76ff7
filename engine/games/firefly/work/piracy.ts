// Raiding a rival's ship.
import type { Decision, MoveRule, MoveRules, Refusal, Step, StepRules } from '../../../core/game';
import { chance } from '../../../core/random';
import { nextDraw, schedule } from '../../../core/run';
import { Named, Shape } from '../../../core/schema';
import { titled } from '../../../core/words';
import { describeUnits } from '../../../effects/english';
import { whyNoAction } from '../actions';
import { type Freight, GOODS, isLegal } from '../content';
import { companyOf } from '../flight/map';
import { leaderOf } from '../ship/crew';
import { inHold, stow, unstow, whyNoRoom } from '../ship/hold';
import { cardOf, type FireflyTable, handOf, NONE, nameOf, report, shipOf } from '../state';
import { attempt, isAttemptOver, whyUnfit } from './attempts';
import { isPiracy, jobsOf, setToWork, start, whyNotStart } from './jobs';
import { complete } from './pay';
import { showdown } from './showdown';

interface Raid {
  job: string;
  target: string;
}
type Looting = Step & Raid & { kind: 'loot'; left: number };

export function whyNotAlongside(table: FireflyTable, player: string, rival: string): Refusal | undefined {
  return companyOf(table, player).includes(rival)
    ? undefined
    : { why: `${titled(rival)} is not a rival in this sector.`, rule: 'FF-PBH-1' };
}

const raid: MoveRule<FireflyTable, Raid> = {
  description: 'Works a piracy job on a rival in the same sector.',
  schema: Shape({ job: Named('job', 'A piracy job.'), target: Named('player', 'Whose ship.') }, 'A raid.'),
  during: ['turn'],
  offers: (table, player) =>
    companyOf(table, player).flatMap((target) =>
      jobsOf(table, player).flatMap((job) => (isPiracy(cardOf(table, job)) ? { job, target } : [])),
    ),
  refuse(table, player, { job, target }): Refusal | undefined {
    const card = cardOf(table, job);
    if (!isPiracy(card)) return { why: 'A raid needs a piracy job.', rule: 'FF-PBH-3' };
    return (
      whyNoAction(table, 'work') ??
      whyNotStart(table, player, job) ??
      whyNotAlongside(table, player, target) ??
      whyUnfit(table, player, isLegal(card), card.needs)
    );
  },
  label: (table, _, arg) => (arg ? `Raid ${titled(arg.target)}: ${nameOf(table, arg.job)}` : 'Raid'),
  apply(table, player, { job, target }): void {
    const card = cardOf(table, job);
    start(table, player, job);
    report(table, 'raid', 'FF-PBH-3', player, () => `raids ${titled(target)}.`);
    attempt(table, player, isLegal(card), { of: 'job', card: job, rival: target }, () => {
      setToWork(table, player, job, [card]);
      showdown(table, job, { rival: target });
      schedule<Looting>(table, { kind: 'loot', job, target, left: card.loot ?? 0 });
    });
  },
};

/** Takes a job at random from the hand of the other side in a raid or a hunt (FF-PBH-7). */
export function stealJob(table: FireflyTable, player: string): void {
  const { turn, now } = table.state;
  const sides = [turn, now.attempt?.rival ?? NONE];
  const rival = sides.includes(player) ? (sides.find((side) => side !== player) ?? NONE) : NONE;
  const hand = rival === NONE ? [] : handOf(table, rival);
  const [card] = hand.splice(Math.floor(chance(table.state.seed, 'steal', nextDraw(table, 'steal')) * hand.length), 1);
  if (card === undefined) return;
  handOf(table, player).push(card);
  const from = `from ${titled(rival)}.`;
  report(
    table,
    'steal',
    'FF-PBH-7',
    player,
    () => `steals a job ${from}`,
    () => `steals ${nameOf(table, card)} ${from}`,
  );
}

function finishRaid(table: FireflyTable, { job, target }: Looting): void {
  const player = table.state.turn;
  if (isAttemptOver(table, player)) return;
  const leader = leaderOf(table, target);
  const immoral = leader !== undefined && cardOf(table, leader.card).moral === true;
  if (immoral) report(table, 'raid', 'FF-PBH-4', player, () => 'has robbed a moral leader, which is immoral.');
  complete(table, player, job, immoral);
}

export const piracyMoves: MoveRules<FireflyTable> = { raid };

export const piracySteps: StepRules<FireflyTable, Looting> = {
  loot: {
    decision(table, { target, left }): Decision | undefined {
      const player = table.state.turn;
      const exposed = GOODS.filter((good) => inHold(shipOf(table, target), good) > 0);
      if (isAttemptOver(table, player) || left === 0 || exposed.length === 0) return undefined;
      const fitting = exposed.filter((good) => !whyNoRoom(table, player, { [good]: 1 }, 'FF-PBH-5'));
      return {
        id: 'loot',
        players: [player],
        rule: 'FF-PBH-5',
        // With no answer that fits the question still stands, so that the raider can dump something first.
        answers: fitting.length > 0 ? fitting : undefined,
        label: (good) => `Take ${describeUnits(1, good)}`,
        decline: 'Take no more',
        prompt: () => `Loot ${titled(target)}'s hold: up to ${left} more.`,
      };
    },
    answer(table, step, answer, player): void {
      if (answer === undefined) {
        finishRaid(table, step);
        return;
      }
      stow(table, player, answer as Freight, unstow(shipOf(table, step.target), answer as Freight, 1));
      report(table, 'loot', 'FF-PBH-5', player, () => `takes ${describeUnits(1, answer)} from ${titled(step.target)}.`);
      schedule<Looting>(table, { ...step, left: step.left - 1 });
    },
    run: finishRaid,
  },
};
