// The questions of a Nav or Misbehave card: what is at stake, and which answer the odds favour.
import { sum } from '../../../core/data';
import { topStep } from '../../../core/run';
import { type Options, optionsAt, type Testing, testAt } from '../cards/branches';
import { isLegal, type Option, type Terms } from '../content';
import { flightOf } from '../flight/flying';
import { stepsBetween } from '../flight/map';
import { partyOf } from '../ship/crew';
import { bonusesFor, keywordsOf, pointsOf } from '../ship/skills';
import { NONE } from '../state';
import { type Asked, type Choice, choice, decline, pick } from './choice';
import { journeyCost } from './course';
import { cardProspect, optionProspect, type Stakes, testProspect } from './odds';
import type { Outlook } from './outlook';
import { isReadable } from './tariff';
import { WEIGHTS } from './weights';

/** What a botch and a warrant would cost the attempt under way. */
function attemptStakes(outlook: Outlook): Partial<Stakes> {
  const { table, kit, turn, goals, ship, thrift } = outlook;
  const { of, card = NONE, misbehave = 0, passed = 0 } = table.state.now.attempt ?? {};
  const job = card === NONE ? undefined : outlook.card(card);
  const terms: Terms = (of === 'goal' ? goals[0] : of === 'opportunity' ? job?.opportunity : job) ?? {};
  const legal = of === 'goal' || !job || isLegal(job);
  const tries = 1 / Math.max(0.2, kit.attempt([terms], legal).pass);
  const rest = passed < misbehave ? kit.attempt([{ ...terms, misbehave: misbehave - passed - 1 }], legal).pass : 1;
  // The last goal is a race, so a turn lost there is worth more than its wage.
  const halt = turn * tries * rest * (of === 'goal' && goals.length === 1 ? 3 : 1);
  const lost = job && of !== 'bounty' ? Math.max(0, kit.payday(job) * thrift * WEIGHTS.dropOff) : 0;
  const due = of === 'goal' ? outlook.amount(goals[0]?.cost?.money ?? 0) : 0;
  return { halt, warrant: halt + lost + WEIGHTS.warrant * turn, purse: ship.money - due };
}

function flightStakes({ outlook, goal }: Asked): Partial<Stakes> {
  const { table, player, ship } = outlook;
  const flight = flightOf(table, player);
  const steps = goal ? stepsBetween(table, ship.at, goal) : 0;
  const onward = journeyCost(outlook, steps, flight && !flight.stopped ? flight.left : 0);
  return {
    halt: journeyCost(outlook, steps, 0) - onward,
    evade: journeyCost(outlook, Math.abs(steps - 1), 0) - onward,
  };
}

function stakesNow(asked: Asked): Stakes {
  const { outlook } = asked;
  const { table, player, kit, ship } = outlook;
  const members = partyOf(table, player);
  const party = {
    fight: pointsOf(table, player, 'fight'),
    tech: pointsOf(table, player, 'tech'),
    negotiate: pointsOf(table, player, 'negotiate'),
    kosherized: sum(bonusesFor(table, player, 'fight', true).map(({ points }) => points)),
    words: [...keywordsOf(table, player), ...members.flatMap(({ card }) => outlook.card(card).professions ?? [])],
    solid: ship.solid,
  };
  const working = table.state.now.attempt !== null && table.state.turn === player;
  const stakes = {
    ...kit.lawful,
    party,
    tariff: outlook.tariff(),
    bribePrice: outlook.rule('bribe-price'),
    purse: ship.money,
  };
  if (!working) return { ...stakes, ...flightStakes(asked) };
  const ends = { ...stakes, ...attemptStakes(outlook) };
  return { ...ends, tariff: { ...ends.tariff, 'gain-warrant': -ends.warrant } };
}

/** With `always`, an effect that it cannot read counts for nothing. */
export function option(asked: Asked, always: boolean = false): Choice | undefined {
  const { outlook, decision } = asked;
  const options = optionsAt(outlook.table, topStep(outlook.table) as Options);
  if (!always && !Object.values(options).every((each) => isReadable(each, outlook.memory.tariff))) return undefined;
  const stakes = stakesNow(asked);
  const worthOf = (id: string): number => {
    const each = options[id] as Option;
    // Money that a goal is about to take cannot be spent on the way to it.
    return outlook.amount(each.cost?.money ?? 0) > stakes.purse ? -stakes.warrant : optionProspect(each, stakes).worth;
  };
  return pick(decision, worthOf, 'By the odds and by what is at stake, this option is worth most.');
}

export function bribe(asked: Asked): Choice {
  const { table } = asked.outlook;
  const { bribes } = testProspect(testAt(table, topStep(table) as Testing), stakesNow(asked));
  const points = Math.min(bribes, asked.decision.answers?.length ?? 0);
  return points > 0
    ? choice('choose', String(points), 'The better odds are worth the money.')
    : decline('A bribe would not pay.');
}

export function ace(asked: Asked): Choice {
  const { outlook } = asked;
  const faced = cardProspect(outlook.card(outlook.table.state.facing.at(-1) as string), stakesNow(asked));
  return faced.worth > 0
    ? decline('The card should bring more than it risks.')
    : choice('choose', 'yes', 'The ace is safe.');
}
