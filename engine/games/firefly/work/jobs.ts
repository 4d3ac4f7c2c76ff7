// Working a job: starting it, picking up and dropping off.

import { distinct, takeOut } from '../../../core/data';
import { idOf } from '../../../core/fact-types';
import type { MoveRule, MoveRules, Refusal, Step, StepRules } from '../../../core/game';
import { schedule } from '../../../core/run';
import { Either, Maybe, Named, Shape } from '../../../core/schema';
import { happen } from '../../../effects/moments';
import type { Moment, Moments } from '../../../effects/vocabulary';
import { takeAction, whyNoAction } from '../actions';
import { takeTest } from '../cards/branches';
import { misbehave } from '../cards/encounters';
import { siteName } from '../cards/faces';
import { isLegal } from '../content';
import { isAtSite, sectorUnder } from '../flight/map';
import { changeMoney, describeLoad, holds, spacesFor, stowAll, unstowAll, whyLacking, whyNoRoom } from '../ship/hold';
import { activeJob } from '../ship/reputation';
import {
  type ActiveJob,
  cardOf,
  DOING,
  type Doing,
  doing,
  dollars,
  type FireflyCard,
  type FireflyTable,
  handOf,
  NONE,
  nameOf,
  report,
  rule,
  shipOf,
} from '../state';
import { asWorking, attempt, botchIfDeserted, isAttemptOver, whyUnfit } from './attempts';
import { opportunity, reap } from './opportunities';
import { complete } from './pay';

type WorkOrder = string | { job: string; challenge?: string };
type Casing = Step & { kind: 'casing'; cards: string[] };
type JobStep = Step & { card: string };

function spelledOut(order: WorkOrder): { job: string; challenge?: string } {
  return typeof order === 'string' ? { job: order } : order;
}

export function isPiracy({ kinds }: FireflyCard): boolean {
  return kinds?.includes('piracy') ?? false;
}

/** Active ones first, then those in hand. */
export function jobsOf(table: FireflyTable, player: string): string[] {
  const inHand = handOf(table, player).filter((card) => cardOf(table, card).type === 'job');
  return distinct([...shipOf(table, player).jobs.map(({ card }) => card), ...inHand]);
}

/** Where the next Work on a job is. */
export function nextSite(table: FireflyTable, player: string, card: string): string | undefined {
  return cardOf(table, card)[activeJob(table, player, card)?.loaded ? 'drop-off' : 'site'];
}

export function whyNotStart(table: FireflyTable, player: string, card: string): Refusal | undefined {
  if (!jobsOf(table, player).includes(card))
    return { why: `You have no job ${nameOf(table, card)}.`, rule: 'FF-WORK-1' };
  const limit = rule(table, 'active-job-limit', player);
  return activeJob(table, player, card) || shipOf(table, player).jobs.length < limit
    ? undefined
    : { why: `No more than ${limit} jobs can be active.`, rule: 'FF-DEAL-2' };
}

export function start(table: FireflyTable, player: string, card: string, challenge: string = NONE): ActiveJob {
  const under = activeJob(table, player, card);
  if (under) return under;
  const job = { card, challenge, loaded: false, seized: false };
  for (const each of [card, challenge]) takeOut(handOf(table, player), each);
  shipOf(table, player).jobs.push(job);
  report(table, 'start', 'FF-WORK-6', player, () => `starts ${nameOf(table, card)}.`);
  if (challenge !== NONE)
    report(table, 'challenge', 'FF-BLU-18', player, () => `takes on ${nameOf(table, challenge)} with it.`);
  return job;
}

function whyNotChallenge(table: FireflyTable, player: string, job: FireflyCard, id: string): Refusal | undefined {
  const challenge = cardOf(table, id);
  let why: string | undefined;
  if (!handOf(table, player).includes(id)) why = `${challenge.name} is not in your hand.`;
  else if (activeJob(table, player, job.id)) why = "A challenge attaches at a job's first Work.";
  else if (challenge.legal !== undefined && challenge.legal !== isLegal(job)) {
    why = `${challenge.name} is for ${challenge.legal ? 'legal' : 'illegal'} jobs.`;
  }
  return why === undefined ? undefined : { why, rule: 'FF-BLU-18' };
}

function whyNotWork(table: FireflyTable, player: string, order: WorkOrder): Refusal | undefined {
  const { job: id, challenge: attached } = spelledOut(order);
  const [job, active] = [cardOf(table, id), activeJob(table, player, id)];
  const unstarted = whyNotStart(table, player, id);
  if (unstarted) return unstarted;
  if (isPiracy(job)) return { why: 'A piracy job is worked with `raid`.', rule: attached ? 'FF-BLU-18' : 'FF-PBH-3' };
  const site = nextSite(table, player, id) ?? NONE;
  if (!isAtSite(table, player, site)) {
    const again = active?.loaded && isAtSite(table, player, job.site ?? NONE);
    return again
      ? { why: 'Its load has been picked up, and cannot be picked up again.', rule: 'FF-WORK-7' }
      : { why: `It is worked at ${siteName(site, table.scenario)}.`, rule: 'FF-WORK-1' };
  }
  const challenge = attached ?? active?.challenge ?? NONE;
  const load = job.load ?? {};
  return (
    (attached ? whyNotChallenge(table, player, job, attached) : undefined) ??
    whyUnfit(table, player, isLegal(job), job.needs, challenge === NONE ? undefined : cardOf(table, challenge).needs) ??
    (active?.loaded
      ? whyLacking(shipOf(table, player), load, 'FF-RULING-12')
      : whyNoRoom(table, player, load, 'FF-RULING-3'))
  );
}

/** The Misbehave cards at a job's first site, with a challenge's. */
function misbehaveFor(table: FireflyTable, player: string, cards: FireflyCard[]): number {
  const printed = cards.reduce((total, { misbehave = 0 }) => total + misbehave, 0);
  if (printed === 0) return 0;
  const working = asWorking(table, player, isLegal(cards[0] ?? {}), 'job');
  return Math.max(0, printed + rule(working, 'misbehave-bonus', player));
}

/** The start of an attempt at a job. `cards` are those whose Misbehave cards and tests are due. */
export function setToWork(table: FireflyTable, player: string, card: string, cards: FireflyCard[]): void {
  happen<Working>(table, 'work', { ...doing(table, player), card });
  // Counted after that moment, whose abilities may change the count.
  schedule<Casing>(table, { kind: 'casing', cards: cards.map(({ id }) => id) });
  for (const { name, test } of cards) takeTest(table, player, name, test);
}

function caseTheJob(table: FireflyTable, { cards }: Casing): void {
  const { turn, now } = table.state;
  const printed = cards.map((card) => cardOf(table, card));
  if (now.attempt) now.attempt.misbehave = misbehaveFor(table, turn, printed);
  misbehave(table);
}

const work: MoveRule<FireflyTable, WorkOrder> = {
  description: 'Works a job at its target, pick-up or drop-off. Its first Work may attach a challenge.',
  schema: Either(
    Named('job', 'A job, active or in hand.'),
    Shape(
      { job: Named('job', 'A job in hand.'), challenge: Maybe(Named('challenge', 'A challenge in hand.')) },
      'A job.',
    ),
  ),
  during: ['turn'],
  closed: (table) => whyNoAction(table, 'work'),
  offers(table, player): WorkOrder[] {
    const challenges = distinct(handOf(table, player).filter((card) => cardOf(table, card).type === 'challenge'));
    return jobsOf(table, player)
      .filter((job) => !isPiracy(cardOf(table, job)))
      .flatMap((job) => [
        job,
        ...(activeJob(table, player, job) ? [] : challenges.map((challenge) => ({ job, challenge }))),
      ]);
  },
  refuse: whyNotWork,
  label(table, player, order): string {
    if (order === undefined) return 'Work a job';
    const { job, challenge } = spelledOut(order);
    const verb = activeJob(table, player, job)?.loaded
      ? 'Deliver'
      : cardOf(table, job)['drop-off']
        ? 'Pick up'
        : 'Work';
    return `${verb} ${nameOf(table, job)}${challenge ? `, with ${nameOf(table, challenge)}` : ''}`;
  },
  apply(table, player, order): void {
    const { job: card, challenge: attached } = spelledOut(order);
    const { loaded, challenge } = start(table, player, card, attached);
    const cards = loaded ? [] : [card, challenge].filter((each) => each !== NONE).map((each) => cardOf(table, each));
    attempt(table, player, isLegal(cardOf(table, card)), { of: 'job', card }, () => {
      setToWork(table, player, card, cards);
      schedule(table, { kind: 'job-done', card });
    });
  },
};

function advance(table: FireflyTable, { card }: JobStep): void {
  const player = table.state.turn;
  botchIfDeserted(table, player);
  const [ship, job] = [shipOf(table, player), activeJob(table, player, card)];
  if (!job || isAttemptOver(table, player)) return;
  const { load = {}, name, 'drop-off': dropOff } = cardOf(table, card);
  const carries = spacesFor(load) > 0;
  if (dropOff === undefined) complete(table, player, card);
  else if (job.loaded) {
    if (!holds(ship, load)) {
      report(table, 'drop-off', 'FF-RULING-12', player, () => `no longer has ${describeLoad(load)} to drop off.`);
      return;
    }
    unstowAll(ship, load);
    report(table, 'drop-off', 'FF-WORK-1', player, () =>
      carries ? `drops off ${describeLoad(load)} for ${name}.` : `works the second site of ${name}.`,
    );
    complete(table, player, card);
  } else if (whyNoRoom(table, player, load, 'FF-RULING-3')) {
    report(table, 'pick-up', 'FF-RULING-3', player, () => `no longer has room for ${describeLoad(load)}.`);
  } else {
    job.loaded = true;
    stowAll(table, player, load);
    const done = carries ? `picks up ${describeLoad(load)}` : 'is done here';
    report(table, 'pick-up', 'FF-WORK-2', player, () => `${done}, bound for ${siteName(dropOff, table.scenario)}.`);
    happen<Working>(table, 'pick-up', { ...doing(table, player), card });
  }
}

const makeWork: MoveRule<FireflyTable> = {
  description: 'A Work in any planetary sector, for a little money.',
  during: ['turn'],
  closed: (table, player) =>
    sectorUnder(table, player)?.planet
      ? whyNoAction(table, 'work')
      : { why: 'Make-work needs a planetary sector.', rule: 'FF-WORK-13' },
  label: (table, player) => `Make-work (${dollars(rule(table, 'make-work-pay', player))})`,
  apply(table, player): void {
    takeAction(table, 'work');
    const earned = changeMoney(shipOf(table, player), rule(table, 'make-work-pay', player));
    report(table, 'make-work', 'FF-WORK-13', player, () => `earns ${dollars(earned)} at make-work.`);
    happen(table, 'make-work', doing(table, player));
  },
};

export const jobMoves: MoveRules<FireflyTable> = { work, opportunity, 'make-work': makeWork };

export const jobSteps: StepRules<
  FireflyTable,
  Casing | (JobStep & { kind: 'job-done' }) | (JobStep & { kind: 'opportunity-done' })
> = {
  casing: { run: caseTheJob },
  'job-done': { run: advance },
  'opportunity-done': { run: reap },
};

export type Working = Doing & { card: string };
const ofJob = (description: string): Moment<FireflyTable> => ({ description, data: { ...DOING, card: idOf('card') } });

export const jobMoments: Moments<FireflyTable> = {
  work: ofJob('A Work on a job begins.'),
  'pick-up': ofJob("A job's load has come aboard."),
  botch: { description: 'An attempt is botched.', data: DOING },
  'make-work': { description: 'A player has been paid for make-work.', data: DOING },
};
