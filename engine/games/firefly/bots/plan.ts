// Putting errands in order. A gain counts for less the longer that it waits, so near ones that share a road go together.

import type { Random } from '../../../core/random';
import { actionsLeft } from '../actions';
import { rangeOf } from '../flight/flying';
import { ACTIONS, type Action } from '../state';
import type { Errand } from './choice';
import { detours } from './detours';
import { huntErrands } from './hunts';
import { flights } from './kit';
import type { Outlook } from './outlook';
import { visitErrands } from './visits';
import { WEIGHTS } from './weights';
import { workErrands } from './work';

/** How many errands it strings together, and how many of the most promising it strings them from. */
const DEPTH = 3;
const MOST_ERRANDS = 8;
/** Of two orders that take the same turns, the one that does more at once wins. */
const ACTION_TIME = 0.05;

export interface Plan {
  errand: Errand;
  at: string;
}

/** Where the ship would be after some errands. `taken` has a bit for each action of that turn. */
interface Stop {
  at: number;
  time: number;
  fuel: number;
  taken: number;
  left: number;
  /** What the errand that brought it here is worth now, less the fuel. */
  worth: number;
}

function bitOf(action: Action | undefined): number {
  return action ? 1 << ACTIONS.indexOf(action) : 0;
}

const FLY = bitOf('fly');

export function errandsOf(outlook: Outlook, random: Random): Errand[] {
  const { cutters } = outlook.table.state;
  const barred = outlook.rule('mosey-into-cutter') ? [] : cutters.filter((at) => at !== outlook.ship.at);
  const work = workErrands(outlook).filter((errand) => errand !== undefined);
  const jobs = work.filter(({ move }) => move?.name === 'work').length;
  return [...work, ...huntErrands(outlook), ...detours(outlook, random), ...visitErrands(outlook, jobs)].flatMap(
    (errand) => {
      if (!errand || !(errand.worth > 0)) return [];
      const sites = errand.sites.filter((at) => !barred.includes(at));
      return sites.length === 0 ? [] : sites.length === errand.sites.length ? errand : { ...errand, sites };
    },
  );
}

export function planOf(outlook: Outlook, errands: Errand[]): Plan | undefined {
  const { table, player, ship, study, thrift, turn } = outlook;
  const [range, burnFuel, actions] = [rangeOf(table, player), outlook.rule('burn-fuel'), outlook.rule('actions')];
  const burnPrice = burnFuel * outlook.rule('fuel-price') * thrift;
  const lairs = table.state.cutters.map((at) => study.numbers.get(at));
  const decay = Math.log(WEIGHTS.patience);

  function after(from: Stop, { sites, action, tries, worth, refuels }: Errand): Stop {
    const row = study.steps[from.at] as number[];
    let [at, steps] = [from.at, Infinity];
    for (const site of sites) {
      const number = study.numbers.get(site) as number;
      if ((row[number] as number) < steps) [at, steps] = [number, row[number] as number];
    }
    let { time, fuel, taken, left } = from;
    let cost = 0;
    if (steps === Infinity) return { ...from, worth: -Infinity };
    if (steps > 0) {
      if (taken & FLY || left <= 0) [time, taken, left] = [time + 1, 0, actions];
      const burns =
        steps === 1 ? 0 : Math.min(Math.ceil(steps / range), burnFuel ? Math.floor(fuel / burnFuel) : steps);
      const burnt = Math.min(steps, burns * range);
      const turns = flights(burnt, range) + steps - burnt;
      if (turns >= 2) [taken, left] = [0, actions];
      [time, taken, left, fuel] = [time + turns - 1 + ACTION_TIME, taken | FLY, left - 1, fuel - burns * burnFuel];
      cost = burns * burnPrice + (lairs.includes(at) ? 2 * turn : 0);
    }
    const bit = bitOf(action);
    if (bit && (taken & bit || left <= 0)) [time, taken, left] = [time + 1, 0, actions];
    time += tries - 1;
    const gain = (worth - Math.min(cost, 0.9 * worth)) * Math.exp(decay * time);
    return {
      at,
      time: time + ACTION_TIME,
      fuel: refuels ? fuel + WEIGHTS.burns : fuel,
      taken: taken | bit,
      left: left - 1,
      worth: gain,
    };
  }

  /** The worth of the best string that begins with each of some errands. */
  function bestFrom(
    from: Stop,
    open: (Errand | undefined)[],
    depth: number,
    found?: (errand: Errand, at: number) => void,
  ): number {
    let most = 0;
    for (let index = 0; index < open.length; index++) {
      const errand = open[index];
      if (!errand) continue;
      const stop = after(from, errand);
      let { worth } = stop;
      if (depth > 1 && worth > 0) {
        // One visit meets the need that made the others of its kind worth making.
        const visits = errand.action === 'buy' || errand.action === 'deal';
        const rest = open.map((each) =>
          each === errand ? errand.next : visits && each?.move?.name === errand.move?.name ? undefined : each,
        );
        worth += bestFrom(stop, rest, depth - 1);
      }
      if (worth <= most) continue;
      most = worth;
      found?.(errand, stop.at);
    }
    return most;
  }

  const { now } = table.state;
  const aloft = now.flight !== null && !now.flight.stopped;
  const taken = now.taken.reduce((bits, action) => bits | bitOf(action), 0) & ~(aloft ? FLY : 0);
  const start = {
    at: study.numbers.get(ship.at) as number,
    time: 0,
    fuel: ship.freight.fuel,
    taken,
    left: actionsLeft(table) + Number(aloft),
    worth: 0,
  };
  const promising = errands
    .map((errand) => ({ errand, worth: after(start, errand).worth }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_ERRANDS)
    .map(({ errand }) => errand);
  let plan: Plan | undefined;
  bestFrom(start, promising, DEPTH, (errand, at) => {
    plan = { errand, at: study.sectors[at]?.id as string };
  });
  return plan;
}
