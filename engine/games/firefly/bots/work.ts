// The errands that are a Work on a job or a goal, and the flight that ends a story.

import { canAfford } from '../../../effects/costs';
import { holds } from '../../../effects/evaluate';
import { FREIGHT, type Freight, GOODS, isLegal, type Load } from '../content';
import { sectorsOfSite } from '../flight/map';
import { sizeOf, spacesFor } from '../ship/hold';
import { type ActiveJob, type FireflyCard, NONE } from '../state';
import { asWorking, whyUnfit, whyUnready } from '../work/attempts';
import { isPiracy, whyNotStart } from '../work/jobs';
import { paydayOf } from '../work/pay';
import { best, type Errand } from './choice';
import type { Outlook } from './outlook';
import { rewardFor } from './rewards';
import { effectWorth } from './tariff';
import { WEIGHTS } from './weights';

/** The goods that it would dump to make room for a load, cheapest first. Nothing, if that would not be enough. */
export function jetsam(outlook: Outlook, load: Load = {}): Load | undefined {
  const { ship } = outlook;
  let short = spacesFor(load) - Math.max(0, outlook.room());
  const dumped: Load = {};
  const left = (good: Freight): number => ship.freight[good] - (dumped[good] ?? 0);
  while (short > 0) {
    const spare = GOODS.filter((good) => left(good) > outlook.owed(good) + (good === 'fuel' ? 2 : 0));
    const good = best(spare, (each) => -outlook.tokenWorth(each, left(each) - 1) / sizeOf(each));
    if (!good) return undefined;
    dumped[good] = (dumped[good] ?? 0) + 1;
    short -= sizeOf(good);
  }
  return dumped;
}

/** What a job brings besides its pay: the contact, a kind's bonus, the story's reward, and any load that the story wants or forbids. */
export function fringeOf(outlook: Outlook, job: FireflyCard): number {
  let worth = outlook.solidWorth(job.deck) + rewardFor(outlook, 'complete', () => paydayOf(outlook.table, job.id));
  for (const kind of job.kinds ?? []) worth += outlook.rule(`${kind}-bonus`) * outlook.thrift;
  if (outlook.goals.length === 0 && !outlook.intricate) return worth;
  for (const kind of job.load ? FREIGHT : []) {
    const short = Math.max(0, outlook.dueToGoals(kind) - outlook.ship.freight[kind]);
    const loaded = job.load?.[kind] ?? 0;
    const freight = { ...outlook.ship.freight, [kind]: outlook.ship.freight[kind] + loaded };
    worth += 2 * outlook.turn * Math.min(short, loaded) + Math.min(0, outlook.storyGain({ freight }));
  }
  return job.effect
    ? worth + effectWorth(job.effect, outlook.tariff()) - effectWorth(job.effect, outlook.memory.tariff)
    : worth;
}

function isFit({ table, player }: Outlook, job: FireflyCard, challenge?: FireflyCard): boolean {
  return !(job.needs ?? challenge?.needs) || !whyUnfit(table, player, isLegal(job), job.needs, challenge?.needs);
}

/** The challenge in hand that adds most to a job, if any adds. */
function challengeFor(outlook: Outlook, job: FireflyCard): FireflyCard | undefined {
  const fitting = outlook
    .hand()
    .filter(
      (card) => card.type === 'challenge' && (card.legal ?? isLegal(job)) === isLegal(job) && isFit(outlook, job, card),
    );
  return fitting.length === 0 ? undefined : best([undefined, ...fitting], (card) => outlook.kit.job(job, card).net);
}

function dropOff(outlook: Outlook, job: FireflyCard, challenge?: FireflyCard): Errand {
  const { table, player, kit, thrift } = outlook;
  const payday = kit.payday(job, challenge);
  return {
    sites: sectorsOfSite(table, player, job['drop-off'] ?? NONE),
    action: 'work',
    move: { name: 'work', arg: job.id },
    worth: (payday * thrift + fringeOf(outlook, job)) * WEIGHTS.dropOff + outlook.clincher(payday + kit.cuts),
    tries: 1,
    aim: () => `deliver ${job.name}`,
  };
}

function jobErrand(outlook: Outlook, job: FireflyCard, active?: ActiveJob): Errand | undefined {
  const { table, player, ship, kit, thrift } = outlook;
  const attached = active && active.challenge !== NONE ? outlook.card(active.challenge) : undefined;
  if (isPiracy(job) || !isFit(outlook, job, attached)) return undefined;
  const canSpare = (kind: Freight): boolean =>
    !job.load?.[kind] || ship.freight[kind] - job.load[kind] >= outlook.dueToGoals(kind);
  if (active?.loaded) return FREIGHT.every(canSpare) ? dropOff(outlook, job, attached) : undefined;
  if ((!active && whyNotStart(table, player, job.id)) || (job.load && !jetsam(outlook, job.load))) return undefined;
  const challenge = active ? attached : challengeFor(outlook, job);
  const { worth, tries } = kit.job(job, challenge);
  const next = job['drop-off'] === undefined ? undefined : dropOff(outlook, job, challenge);
  const whole = worth * thrift + fringeOf(outlook, job);
  return {
    sites: sectorsOfSite(table, player, job.site ?? NONE),
    action: 'work',
    move: { name: 'work', arg: challenge && !active ? { job: job.id, challenge: challenge.id } : job.id },
    worth: next ? whole * WEIGHTS.pickUp : whole + outlook.clincher(kit.payday(job, challenge) + kit.cuts),
    tries,
    next,
    aim: () => `${next ? 'pick up' : 'work'} ${job.name}`,
  };
}

function opportunityErrand(outlook: Outlook, { card, seized }: ActiveJob): Errand | undefined {
  const { table, player, kit, turn } = outlook;
  const job = outlook.card(card);
  const { opportunity } = job;
  if (!opportunity || seized || whyUnfit(table, player, isLegal(job), opportunity.needs)) return undefined;
  const { pass, warrant, gain } = kit.attempt([opportunity], isLegal(job));
  const reward = (opportunity.pay ?? 0) * outlook.thrift + effectWorth(opportunity.effect, outlook.tariff());
  return {
    sites: sectorsOfSite(table, player, opportunity.site),
    action: 'work',
    move: { name: 'opportunity', arg: card },
    worth: pass * reward + gain - warrant * (WEIGHTS.warrant * turn + kit.payday(job)),
    tries: 1,
    aim: () => `take the opportunity of ${job.name}`,
  };
}

function goalErrand(outlook: Outlook, ahead: number = 0): Errand | undefined {
  const { table, player, kit, turn, goals, ship } = outlook;
  const goal = goals[ahead];
  if (
    !goal ||
    (goal.needs && whyUnready(asWorking(table, player, true, 'goal'), player, [goal.needs])) ||
    !canAfford(table, { you: player }, goal.cost)
  )
    return undefined;
  const last = ahead === goals.length - 1 && !table.scenario.story.victory;
  return {
    sites: sectorsOfSite(table, player, goal.site),
    action: 'work',
    move: { name: 'work-goal', arg: true },
    worth: (last ? WEIGHTS.win : WEIGHTS.goal) * turn,
    tries: kit.goal(goal).tries,
    next: ahead === 0 ? goalErrand(outlook, 1) : undefined,
    aim: () => `work goal ${ship.goals + ahead + 1}`,
  };
}

/** Where the game would be won by being there. */
function homecoming(outlook: Outlook): Errand | undefined {
  const { study, player, goals, intricate, ship } = outlook;
  if (!intricate || goals.length > 0) return undefined;
  const wins = (at: string): boolean =>
    study.goals.some(
      (goal) => goal.outcome === 'won' && !goal.when && holds(outlook.supposing({ at }), { you: player }, goal.if),
    );
  const sites = study.sectors.flatMap(({ id }) => (id !== ship.at && wins(id) ? id : []));
  return { sites, worth: WEIGHTS.win * outlook.turn, tries: 1, aim: () => 'finish the story' };
}

/** Make-work is an errand only where the story rewards it. */
function oddJob(outlook: Outlook): Errand | undefined {
  const reward = rewardFor(outlook, 'make-work');
  if (reward <= 0) return undefined;
  return {
    sites: outlook.study.sectors.flatMap(({ id, planet }) => (planet ? id : [])),
    action: 'work',
    move: { name: 'make-work', arg: true },
    worth: reward + outlook.rule('make-work-pay') * outlook.thrift,
    tries: 1,
    aim: () => 'do make-work',
  };
}

export function workErrands(outlook: Outlook): (Errand | undefined)[] {
  const { jobs } = outlook.ship;
  return [
    goalErrand(outlook),
    homecoming(outlook),
    oddJob(outlook),
    ...jobs.map((active) => jobErrand(outlook, outlook.card(active.card), active)),
    ...jobs.map((active) => opportunityErrand(outlook, active)),
    ...outlook.hand().map((card) => (card.type === 'job' ? jobErrand(outlook, card) : undefined)),
  ];
}
