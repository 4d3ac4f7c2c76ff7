// Flying: the safest short way to a sector, and where to send the ships that nobody owns.
import { sum } from '../../../core/data';
import { alarmsAt } from '../flight/alarms';
import { isOutlaw } from '../flight/boarders';
import { rangeOf } from '../flight/flying';
import { routesFrom, sectorName, stepsBetween } from '../flight/map';
import { isWanted } from '../ship/crew';
import { inHold } from '../ship/hold';
import { type FireflyTable, shipOf } from '../state';
import { best, type Choice, isAllowed } from './choice';
import { flights } from './kit';
import type { Outlook } from './outlook';
import { effectWorth } from './tariff';

/** Tolls are in steps. A Cutter's sector is passed only where there is no other way. */
const CUTTER_TOLL = 30;
const ALERT_TOLL = 1;
const STEPS_A_TURN = 4;
/** The chance that one Nav card brings the Cruiser. */
const CRUISER_CARD = 0.03;

/** The steps out of its way that a ship would go to dodge an Alliance Contact. */
function exposure(table: FireflyTable, player: string): number {
  if (!isOutlaw(table, player)) return 0;
  const ship = shipOf(table, player);
  const wanted = ship.crew.filter((member) => isWanted(table, member)).length;
  return 3 + 4 * (ship.warrants + inHold(ship, 'contraband') + inHold(ship, 'fugitives')) + wanted;
}

/** By sector number, the steps and tolls from entering it to reaching a goal. */
function chartTo({ table, player, study, ship, memory }: Outlook, goal: string): number[] {
  const { cutters, cruiser, corvette, alarms } = table.state;
  const risk = exposure(table, player);
  const tolls = study.sectors.map(({ zone }) => 1 + (zone === 'alliance' ? risk * CRUISER_CARD : CRUISER_CARD));
  const charge = (at: string, toll: number): void => {
    const number = study.numbers.get(at);
    if (number !== undefined) tolls[number] = (tolls[number] as number) + toll;
  };
  for (const at of cutters) charge(at, CUTTER_TOLL);
  for (const at of [...alarms.reaver, ...table.scenario.reaverStarts])
    charge(at, ALERT_TOLL * Math.min(1, alarmsAt(table, 'reaver', at)));
  for (const at of alarms.alliance) charge(at, risk / 6);
  for (const { id, abilities } of study.sectors) {
    for (const { when, effect } of abilities.map((number) => table.scenario.program.ability(number))) {
      if (when === 'enter') charge(id, (STEPS_A_TURN * Math.max(0, -effectWorth(effect, memory.tariff))) / study.turn);
    }
  }
  charge(cruiser, risk);
  charge(corvette, risk + 4 * (ship.stash.contraband + ship.stash.fugitives));
  const chart = tolls.map(() => Infinity);
  const open = [study.numbers.get(goal) as number];
  chart[open[0] as number] = 0;
  for (const at of open) {
    for (const next of study.routes[at] as number[]) {
      const further = (chart[at] as number) + (tolls[next] as number);
      if (further >= (chart[next] as number)) continue;
      chart[next] = further;
      open.push(next);
    }
  }
  return chart;
}

export function towards(outlook: Outlook, goal: string, among: string[]): string | undefined {
  const chart = chartTo(outlook, goal);
  return best(among, (at) => -(chart[outlook.study.numbers.get(at) as number] as number));
}

/** The next move of a Fly, if any brings it nearer. */
export function flyTo(outlook: Outlook, goal: string, aim: () => string): Choice | undefined {
  const { table, ship } = outlook;
  const to = ship.at === goal ? undefined : towards(outlook, goal, routesFrom(table, ship.at));
  if (to === undefined) return undefined;
  const { alliance, reaver } = table.state.alarms;
  const alarming = reaver.includes(to) || (alliance.includes(to) && isOutlaw(table, outlook.player));
  const manners = [...(alarming ? ['scan'] : []), ...(to === goal ? ['mosey', 'burn'] : ['burn', 'mosey'])];
  const name = manners.find((each) => isAllowed(outlook, { name: each, arg: to }));
  return name
    ? { move: { name, arg: to }, why: () => `It is bound for ${sectorName(table, goal)}, to ${aim()}.` }
    : undefined;
}

/** The dollars in time and fuel that still lie between a ship and a goal, with so many steps of its burn to go. */
export function journeyCost(outlook: Outlook, steps: number, left: number): number {
  const beyond = Math.min(outlook.study.sectors.length, Math.max(0, steps - left));
  const fuel = beyond > 1 ? outlook.rule('burn-fuel') * outlook.rule('fuel-price') : 0;
  return flights(beyond, rangeOf(outlook.table, outlook.player)) * outlook.turn * 0.85 + fuel;
}

/** How well it suits a player to have a patrol in a sector: far from their own ship and goal, and near their rivals. */
export function menace(
  { table, player, ship }: Outlook,
  cutter: boolean,
  at: string,
  goal: string | undefined,
): number {
  const near = (to: string): number => 1 / (1 + stepsBetween(table, at, to)) ** 2;
  const fears = (each: string): number => (cutter ? 8 : exposure(table, each));
  const rivals = table.scenario.players.filter((other) => other !== player);
  const harm = sum(rivals.map((rival) => fears(rival) * near(shipOf(table, rival).at)));
  return harm / 2 - fears(player) * (near(ship.at) + (goal ? near(goal) : 0));
}
