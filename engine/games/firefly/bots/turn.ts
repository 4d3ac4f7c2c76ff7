// The bot's own turn: free moves first, then the next step of its plan.
import { takeOut } from '../../../core/data';
import { anyOf, type Random } from '../../../core/random';
import { actionsLeft } from '../actions';
import { rangeOf } from '../flight/flying';
import { companyOf, routesFrom, stepsBetween } from '../flight/map';
import { handsOf, spareGear } from '../ship/crew';
import { spacesFor } from '../ship/hold';
import { dollars, type Ship } from '../state';
import { best, type Choice, choice, type Errand, isAllowed } from './choice';
import { flyTo } from './course';
import type { Outlook } from './outlook';
import { errandsOf, type Plan, planOf } from './plan';
import { rewardFor } from './rewards';
import { supplyAppraiser } from './wares';
import { jetsam } from './work';

const MAKE_WORK = choice('make-work', true, 'It has a Work to spare.');

function equip({ ship, kit }: Outlook): Choice | undefined {
  if (spareGear(ship).length === 0) return undefined;
  const wanted = kit.carried.map(({ id }) => id);
  const [free] = ship.crew.filter(({ gear }) => !takeOut(wanted, gear));
  const gear = wanted.find((id) => spareGear(ship).includes(id));
  return free && gear ? choice('equip', { crew: free.id, gear }, 'The best gear should be carried.') : undefined;
}

function poach(outlook: Outlook): Choice | undefined {
  const { table, player } = outlook;
  for (const from of companyOf(table, player)) {
    for (const { id, card, disgruntled } of handsOf(table, from)) {
      const made =
        disgruntled && choice('poach', { from, crew: id }, 'They are worth their price, and a rival loses them.');
      if (made && isAllowed(outlook, made.move) && supplyAppraiser(outlook)(outlook.card(card)) > 0) return made;
    }
  }
  return undefined;
}

/** An upgrade or a hand whose abilities only do harm, and more than all that it adds. */
function riddance(outlook: Outlook): Choice | undefined {
  const { table, player, ship, memory } = outlook;
  const harms = (id: string, without: () => Partial<Ship>): boolean =>
    memory.isBurden(outlook.card(id)) && outlook.loss(outlook.card(id)) < outlook.storyGain(without());
  const why = 'It does more harm than good.';
  const upgrades = ship.upgrades.filter((id) =>
    harms(id, () => ({ upgrades: ship.upgrades.filter((each) => each !== id) })),
  );
  const hands = handsOf(table, player).filter((hand) =>
    harms(hand.card, () => ({ crew: ship.crew.filter((each) => each !== hand) })),
  );
  return [...upgrades.map((id) => choice('scrap', id, why)), ...hands.map(({ id }) => choice('dismiss', id, why))].find(
    ({ move }) => isAllowed(outlook, move),
  );
}

export function freeMove(outlook: Outlook): Choice | undefined {
  return riddance(outlook) ?? equip(outlook) ?? poach(outlook);
}

/** An errand's move in this sector, or the dumping that must come before it. */
function attend(outlook: Outlook, { move, action, aim, worth }: Errand): Choice | undefined {
  if (!move || !action || outlook.table.state.now.taken.includes(action)) return undefined;
  if (isAllowed(outlook, move))
    return {
      move,
      why: () =>
        `It reckons that to ${aim()} is worth about ${dollars(10 * Math.round(worth / 10))}, and sees no better use for this action.`,
    };
  if (move.name !== 'work') return undefined;
  const { job = move.arg } = move.arg as { job?: string };
  const dumped = jetsam(outlook, outlook.card(job as string).load);
  return dumped && spacesFor(dumped) > 0 ? choice('dump', dumped, 'It makes room for a load.') : undefined;
}

/** The best use of an action that the plan has no need of. */
function aside(outlook: Outlook, errands: Errand[]): Choice | undefined {
  const wage = isAllowed(outlook, MAKE_WORK.move) ? outlook.rule('make-work-pay') : 0;
  const here = errands.filter((errand) => errand.sites.includes(outlook.ship.at) && attend(outlook, errand));
  const errand = best(here, ({ worth, tries }) => worth / tries);
  if (errand && errand.worth / errand.tries > wage * outlook.thrift + outlook.clincher(wage))
    return attend(outlook, errand);
  return wage > 0 && wage * outlook.thrift + rewardFor(outlook, 'make-work') > 0 ? MAKE_WORK : undefined;
}

/** With nothing to do it lives on make-work. If a Cutter bars its goal, only drawing Nav cards will move it. */
function idling(outlook: Outlook, random: Random): Plan | undefined {
  const { table, study, ship, goals, target } = outlook;
  const planets = study.sectors.filter(({ id, planet }) => planet && !table.state.cutters.includes(id));
  const waiting = goals.length > 0 && ship.money >= target;
  const sector = waiting ? anyOf(planets, random) : best(planets, ({ id }) => -stepsBetween(table, ship.at, id));
  const aim = (): string => (waiting ? 'pass the time' : 'find make-work');
  return sector && { at: sector.id, errand: { sites: [sector.id], worth: 0, tries: 1, aim } };
}

export function planFor(
  outlook: Outlook,
  random: Random,
  errands: Errand[] = errandsOf(outlook, random),
): Plan | undefined {
  const { thrift, ship, table } = outlook;
  const wage = outlook.rule('make-work-pay') * thrift;
  // A trip for less than make-work pays is not worth its fuel.
  const worthwhile = errands.filter(
    ({ worth, sites }) => worth > wage || (sites.includes(ship.at) && !table.scenario.sectors.get(ship.at)?.planet),
  );
  return planOf(outlook, worthwhile) ?? idling(outlook, random);
}

/** Where a Cutter shuts the only way, it flies elsewhere meanwhile: the Cutter moves only by Nav cards. */
function openPlanFor(outlook: Outlook, random: Random, errands: Errand[]): Plan | undefined {
  const { table, ship } = outlook;
  const plan = planFor(outlook, random, errands);
  if (!plan || plan.at === ship.at || table.state.now.taken.includes('fly') || !errands.includes(plan.errand))
    return plan;
  if (!routesFrom(table, ship.at).some((at) => table.state.cutters.includes(at))) return plan;
  const others = errands.filter((errand) => errand !== plan.errand);
  return flyTo(outlook, plan.at, plan.errand.aim) ? plan : openPlanFor(outlook, random, others);
}

/** `begun` is the plan that it has flown on this turn. */
export function takeTurn(outlook: Outlook, random: Random, begun?: Plan): { made: Choice; plan?: Plan } {
  const { table, player, ship } = outlook;
  const end = choice('end-turn', true, 'It has done what it can this turn.');
  if (actionsLeft(table) === 0) return { made: end };
  if (outlook.clincher(outlook.rule('make-work-pay')) > 0 && isAllowed(outlook, MAKE_WORK.move))
    return { made: MAKE_WORK };
  const arrived = begun?.at === ship.at ? attend(outlook, begun.errand) : undefined;
  if (arrived) return { made: arrived };
  const errands = errandsOf(outlook, random);
  const plan = openPlanFor(outlook, random, errands);
  if (!plan) return { made: aside(outlook, errands) ?? end };
  if (plan.at === ship.at) return { made: attend(outlook, plan.errand) ?? aside(outlook, errands) ?? end, plan };
  const flight = table.state.now.taken.includes('fly') ? undefined : flyTo(outlook, plan.at, plan.errand.aim);
  const reach = flight?.move.name === 'mosey' ? 1 : rangeOf(table, player);
  // A flight that cannot arrive leaves the other action free, and this sector may be the better place for it.
  const spare = !flight || (actionsLeft(table) > 1 && stepsBetween(table, ship.at, plan.at) > reach);
  return { made: (spare ? aside(outlook, errands) : undefined) ?? flight ?? end, plan };
}
