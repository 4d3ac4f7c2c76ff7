// Everything that a ship could set out to do, and which of it pays best for its turns.
import type { Move } from '../../../core/moves';
import { titled } from '../../../core/words';
import type { Square } from '../../../grid/grid';
import { freePods, goodNamed, unitsOf } from '../ship';
import { rule, type SmugglersTable, shipOf } from '../state';
import { cruiseOf, isUnderWay, turnsTo } from './course';
import { bountyToPlace, raidGain } from './raids';
import { refitAt } from './refit';
import { postsFor, rewardFor } from './rewards';
import { dueAt, type RunPlan, runBudget, runPlanOf } from './runs';
import { FREE, likelyHaul, type Market, marketsFor, saleGain } from './trade';
import { WEIGHTS } from './weights';
import { goodWorth, levelsOf, marginOf, needsOf, roundsLeft } from './worth';

interface Venture {
  at: Square;
  /** The encounter: a `meet`, an `end-turn` that holds the sector, or what to do once landed. A delivery needs only the landing. */
  move: Move;
  /** Credits gained for each turn that it takes. */
  rate: number;
  /** What it is for, to follow "It means to". */
  aim(): string;
}

/** Starting a run outbids any trade. */
const URGENCY = 0.5;

/** Whether the ship is fit for a run and could pay for it, once its cargo is sold. */
function readiness(table: SmugglersTable, player: string, plan: RunPlan): 'no' | 'laden' | 'ready' {
  const { credits, cargo } = shipOf(table, player);
  const turns = turnsTo(table, player, plan.from.at) + rule(table, 'run-turns', player);
  if (cruiseOf(table, player) < plan.speed || turns > roundsLeft(table)) return 'no';
  const budget = runBudget(table, player, plan);
  if (credits >= budget && freePods(table, player) >= rule(table, 'run-size', player)) return 'ready';
  return cargo.length > 0 && cargo.reduce((all, good) => all + goodWorth(table, good), credits) >= budget
    ? 'laden'
    : 'no';
}

function bestOnPlanets(table: SmugglersTable, player: string, landed: boolean): Venture | undefined {
  const ship = shipOf(table, player);
  const plan = runPlanOf(table, player);
  const ready = plan ? readiness(table, player, plan) : 'no';
  const markets = marketsFor(table, player);
  const needs = needsOf(table, player);
  const levels = levelsOf(table, player);
  // When only its cargo holds up a run, a ship buys more Pods, or sells even at a loss.
  const blocked = ready === 'laden' && plan !== undefined && ship.credits >= runBudget(table, player, plan);
  if (blocked) needs.pods += ship.cargo.length;
  const room = blocked ? WEIGHTS.room * marginOf(table) : 0;
  const bounty = bountyToPlace(table, player);
  let best: Venture | undefined;
  const weigh = (market: Market): void => {
    const { at, name, buys, sells, id } = market.planet;
    const { odds, loss } = landed ? FREE : market.passage();
    const journey = landed ? 0 : turnsTo(table, player, at);
    if (odds === 0 || journey > roundsLeft(table)) return;
    const welcome = landed ? 0 : rewardFor(market.there, player, 'land', { at, planet: id });
    const offer = (move: Move, gain: number, after: number, aim: () => string): void => {
      const rate = (gain + welcome - loss / odds) / (journey + 1 / odds + after);
      if (rate > (best?.rate ?? 0)) best = { at, move, rate, aim };
    };
    if (welcome > 0) offer({ name: 'land', arg: true }, 0, 0, () => `land on ${name}, for what that brings`);
    const refit = refitAt(market, player, { ...levels }, needs);
    if (refit)
      offer({ name: 'upgrade', arg: refit.first }, refit.gain, 0, () => `buy ${titled(refit.first)} on ${name}`);
    if (landed && table.state.now.upgrading) return;
    for (const good of buys) {
      const aim = (): string => `sell ${goodNamed(table, good).name} on ${name}`;
      if (unitsOf(ship, good) === 0) continue;
      const gain = saleGain(market, player, good) + room * market.unitsTraded(unitsOf(ship, good));
      offer({ name: 'sell', arg: good }, gain, 0, aim);
    }
    for (const good of ready === 'no' ? sells : []) {
      const haul = likelyHaul(markets, market, player, good);
      const aim = (): string => `buy ${goodNamed(table, good).name} on ${name}, to sell on ${haul?.to.name}`;
      if (haul) offer({ name: 'buy', arg: good }, haul.profit, haul.turns, aim);
    }
    if (ready === 'ready' && plan?.from.id === id) {
      const gain = URGENCY * WEIGHTS.win * marginOf(table);
      offer({ name: 'buy', arg: plan.good }, gain, 0, () => `start a run from ${name}`);
    }
    if (bounty) {
      const arg = { player: bounty.on, amount: rule(table, 'min-bounty', player) };
      offer({ name: 'place-bounty', arg }, bounty.gain, 0, () => `put a Bounty on ${titled(bounty.on)} at ${name}`);
    }
  };
  for (const market of markets) if (!landed || market.planet.at === ship.at) weigh(market);
  return best;
}

/** For a ship that has landed, the best thing to do on its planet. */
export function bestHere(table: SmugglersTable, player: string): Venture | undefined {
  return bestOnPlanets(table, player, true);
}

export function bestVenture(table: SmugglersTable, player: string): Venture | undefined {
  const due = dueAt(table, player);
  // `standingOf` counts the chance of a delivery, so it has no rate.
  if (due) return { at: due.at, move: { name: 'land', arg: true }, rate: 0, aim: () => `deliver to ${due.name}` };
  let best = bestOnPlanets(table, player, false);
  for (const [at, gain] of postsFor(table, player)) {
    const rate = gain / (turnsTo(table, player, at) + 1);
    if (rate > (best?.rate ?? 0))
      best = { at, move: { name: 'end-turn', arg: true }, rate, aim: () => `stay on ${at}` };
  }
  // Ships move on, so only one that can be caught this turn is worth chasing.
  for (const rival of isUnderWay(table, player) ? table.scenario.players : []) {
    const { at, away } = shipOf(table, rival);
    if (rival === player || away || turnsTo(table, player, at) > 0) continue;
    const rate = raidGain(table, player, rival);
    if (rate <= (best?.rate ?? 0)) continue;
    best = { at, move: { name: 'meet', arg: rival }, rate, aim: () => `attack ${titled(rival)}` };
  }
  return best;
}
