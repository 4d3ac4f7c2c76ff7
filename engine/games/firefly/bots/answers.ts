// The game's own questions, each answered from the odds and from what things are worth.
import { range, sum } from '../../../core/data';
import { anyOf } from '../../../core/random';
import { topStep, waiting } from '../../../core/run';
import type { Freight, Skill } from '../content';
import { stepsBetween } from '../flight/map';
import { memberOf } from '../ship/crew';
import { pointsOf } from '../ship/skills';
import { type Member, NONE } from '../state';
import type { Lot, Proposal } from '../trade/trading';
import { cutOf, owedAt } from '../work/pay';
import { type Asked, best, type Choice, choice, decline, pick } from './choice';
import { menace, towards } from './course';
import type { Outlook } from './outlook';
import { visitErrands } from './visits';
import { ace, bribe, option } from './wagers';
import { handWorth } from './wares';

/** Nothing, if the question is better left to a trial. */
type Habit = (asked: Asked) => Choice | undefined;

/** It pays each cut that costs less than the grudge would, as far as its money goes. */
function cuts({ outlook }: Asked): Choice {
  const { table, ship, thrift } = outlook;
  const owed = owedAt(table);
  const troubled = waiting(table, 'conscience') !== undefined;
  const saving = (member: Member): number => {
    const twice = troubled && outlook.card(member.card).moral;
    return (
      cutOf(table, member) * thrift - outlook.souring({ ...member, disgruntled: member.disgruntled || Boolean(twice) })
    );
  };
  const member = best(owed, saving) as Member;
  const short = sum(owed.map((each) => cutOf(table, each))) > ship.money;
  return short || saving(member) > 0
    ? choice('withhold', member.id, short ? 'It cannot pay everyone.' : 'The cut costs more than the grudge.')
    : choice('pay-cuts', true, 'A content crew is worth its cuts.');
}

function victim(cost: (outlook: Outlook, member: Member) => number): Habit {
  return ({ outlook, decision }) =>
    pick(decision, (id) => -cost(outlook, memberOf(outlook.ship, id) as Member), 'It can best spare this one.');
}

function lossOf(outlook: Outlook, member: Member): number {
  const card = outlook.card(member.card);
  // A leader is not killed, only disgruntled.
  return card.type === 'leader' ? outlook.souring(member) + outlook.turn / 4 : outlook.loss(card) + outlook.turn / 2;
}

function pointsCarried(outlook: Outlook, { card, gear }: Member): number {
  return sum([card, gear].flatMap((id) => (id === NONE ? [] : Object.values(outlook.card(id).skills ?? {}))));
}

/** The first team takes those who are better at the first step's test than at the second's. */
function split({ outlook, decision }: Asked): Choice {
  const [first, second] = (outlook.card(outlook.table.state.facing.at(-1) as string).steps ?? []).map(
    ({ test, options = {} }) => (test ?? Object.values(options).find((each) => each.test)?.test)?.skill,
  );
  const leaning = (id: string): number => {
    const { card, gear } = memberOf(outlook.ship, id) as Member;
    const points = (skill?: Skill): number =>
      sum([card, gear].map((each) => (skill && each !== NONE ? (outlook.card(each).skills?.[skill] ?? 0) : 0)));
    return points(first) - points(second);
  };
  return decision.decline && !decision.answers?.some((id) => leaning(id) > 0)
    ? decline('The rest do better at the second step.')
    : pick(decision, leaning, 'This one does better at the first step.');
}

function strongestSkill({ outlook: { table, player }, decision }: Asked): Choice {
  return pick(decision, (skill) => pointsOf(table, player, skill as Skill), 'It is the best skill of the crew.');
}

function loot({ outlook, decision }: Asked): Choice {
  const worthOf = (good: string): number => outlook.tokenWorth(good as Freight, outlook.ship.freight[good as Freight]);
  return decision.answers?.length
    ? pick(decision, worthOf, 'It is the best of the loot.')
    : decline('There is no room.');
}

function steer(cutter: boolean): Habit {
  return ({ outlook, decision, goal }) =>
    pick(decision, (at) => menace(outlook, cutter, at, goal), 'There it troubles its rivals more than itself.');
}

/** A start beside the best shopping, and a haven near the middle of things. */
function site({ outlook, decision }: Asked): Choice {
  const errands = visitErrands(outlook, outlook.jobsLeft + 1).filter((errand) => errand !== undefined);
  const pulls = (at: string): number[] =>
    errands.map(({ sites: [to = at], worth }) => Math.max(0, worth) / (1 + stepsBetween(outlook.table, at, to)));
  return pick(
    decision,
    (at) => Math.max(0, ...pulls(at)) + sum(pulls(at)) / 4,
    'It is near what the ship needs first.',
  );
}

function lotWorth(
  outlook: Outlook,
  { money = 0, goods = {}, crew = [], gear = [], upgrades = [] }: Lot = {},
  own: boolean,
): number {
  const tariff = outlook.tariff();
  const cards = [...crew.map((id) => outlook.table.scenario.memberCards.get(id) ?? id), ...gear, ...upgrades].map(
    (id) => outlook.card(id),
  );
  const { kit } = outlook;
  const worths = cards.map((card) =>
    own ? Math.max(outlook.loss(card), card.price ?? 0) : outlook.strength(kit.changed(card)) - outlook.strength(kit),
  );
  const tokens = Object.entries(goods).flatMap(([good, amount]) => {
    const held = outlook.ship.freight[good as Freight];
    return range(amount).map((each) => outlook.tokenWorth(good as Freight, own ? held - 1 - each : held + each));
  });
  return money * (tariff['gain-money'] ?? 1) + sum(worths) + sum(tokens);
}

function trade({ outlook }: Asked): Choice {
  const { give, take } = topStep(outlook.table) as unknown as Proposal;
  return lotWorth(outlook, give, false) > lotWorth(outlook, take, true)
    ? choice('choose', 'yes', 'It gets more than it gives.')
    : decline('It would give more than it gets.');
}

/** Picks that are left to chance let the lab compare the cards fairly. */
const anyCard: Habit = ({ decision, random }) =>
  choice('choose', anyOf(decision.answers ?? [], random), 'It picks at random.');

const leastCard: Habit = ({ outlook, decision }) =>
  pick(decision, (id) => -handWorth(outlook, outlook.card(id), outlook.ship.at), 'It is worth least.');

export const HABITS: Record<string, Habit> = {
  leader: anyCard,
  ship: anyCard,
  haven: site,
  start: site,
  keep: ({ outlook, decision }) =>
    pick(decision, (id) => handWorth(outlook, outlook.card(id), outlook.ship.at), 'It is the best job left.'),
  option,
  bribe,
  ace,
  split,
  cuts,
  kill: victim(lossOf),
  'discard-crew': victim(lossOf),
  'send-back': victim(pointsCarried),
  disgruntle: victim((outlook, member) => outlook.souring(member)),
  evade: ({ outlook, decision: { answers = [] }, goal }) =>
    choice('choose', towards(outlook, goal ?? outlook.ship.at, answers), 'It is the best way on.'),
  overload: ({ outlook, decision }) =>
    pick(
      decision,
      (kind) => -outlook.tokenWorth(kind as Freight, outlook.ship.freight[kind as Freight] - 1),
      'It is worth least.',
    ),
  discard: leastCard,
  'discard-job': leastCard,
  'discard-upgrade': ({ outlook, decision }) =>
    pick(decision, (id) => -outlook.loss(outlook.card(id)), 'It is worth least.'),
  boarding: strongestSkill,
  showdown: strongestSkill,
  loot,
  rescue: () => decline('The reward is worth more than a recruit.'),
  hire: () => choice('choose', 'yes', 'They cost nothing to hire.'),
  summon: ({ decision }) =>
    pick(decision, (ship) => Number(ship === 'corvette'), 'The Corvette searches the stash too.'),
  'move-cruiser': steer(false),
  'move-corvette': steer(false),
  'move-cutter': steer(true),
  'which-cutter': ({ outlook, decision, goal }) =>
    pick(decision, (at) => -menace(outlook, true, at, goal), 'That Cutter does it least good where it is.'),
  trade,
};
