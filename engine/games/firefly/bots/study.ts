// What the bot works out once about a scenario: the size of a wage, the cards that can come up, and the map.

import { distinct, listOf, mean, range } from '../../../core/data';
import { oncePer } from '../../../core/once';
import { openTable } from '../../../core/table';
import type { Condition } from '../../../effects/language';
import type { Goal } from '../../../effects/program';
import { partsOf } from '../cards/parts';
import { type Freight, GOODS, isNavDeck, MISBEHAVE } from '../content';
import { sectorsOfSite, stepsBetween } from '../flight/map';
import { cardOf, type FireflyCard, type FireflyScenario, type FireflyTable, rule, type Sector } from '../state';
import { WEIGHTS } from './weights';

/** For a game with no job that lists its pay. */
const USUAL_PAY = 1000;
const SAMPLE_JOBS = 14;

export interface Study {
  /** Dollars for a usual job, and for a turn. */
  pay: number;
  turn: number;
  sides: number;
  bribePrice: number;
  /** By deck, each copy that is in the game. */
  decks: Map<string, FireflyCard[]>;
  /** A spread of the jobs, which stands for those to come. */
  jobs: FireflyCard[];
  /** Every card, profession, keyword and contact that an ace or a need asks for. */
  asked: Set<string>;
  misbehave: FireflyCard[];
  /** The most that any contact pays for each good. */
  resale: Partial<Record<Freight, number>>;
  /** Some ability is used by choice. */
  activated: boolean;
  sectors: Sector[];
  /** A sector's place in `sectors`, by which `steps` and `routes` go. */
  numbers: Map<string, number>;
  steps: number[][];
  routes: number[][];
  /** By job or bounty, the sectors between its two sites. */
  hauls: Map<string, number>;
  /** The story's `victory`, with the scenario's own goals. */
  goals: Goal[];
  /** Their comparisons, out of any `all` and `any`. */
  clauses: Condition[];
  /** A table at the start, for the settings as nobody has changed them. */
  opening: FireflyTable;
}

function clausesOf(condition: Condition | undefined): Condition[] {
  if (!condition) return [];
  return (condition.all ?? condition.any)?.flatMap(clausesOf) ?? [condition];
}

function wordsAskedBy(piece: object): string[] {
  return [piece, ...partsOf(piece).map(({ part }) => part)].flatMap((part) => {
    const { ace, needs: { keywords = [], professions = [], solid } = {} } = part as FireflyCard;
    return [...keywords, ...professions, ...listOf(solid), ...listOf(ace)];
  });
}

function haulOf(table: FireflyTable, card: FireflyCard): number {
  const [from = [], to = []] = [card.site ?? card['last-seen'], card['drop-off']].map((site) =>
    site === undefined ? [] : sectorsOfSite(table, table.state.turn, site),
  );
  if (card['drop-off'] === undefined) return 0;
  const ways = from.flatMap((one) => to.map((other) => stepsBetween(table, one, other)));
  // A haven is not known yet.
  return ways.length === 0 ? Math.sqrt(table.scenario.sectors.size) : Math.min(...ways);
}

function studied(scenario: FireflyScenario): Study {
  const opening = openTable(scenario, undefined, 0) as FireflyTable;
  const { piles, bounties } = opening.state;
  // Sorted, since a deal's order is no business of the bot's.
  const cards = [...Object.values(piles).flat(), ...bounties].sort().map((id) => cardOf(opening, id));
  const decks = new Map(
    distinct(cards.map(({ deck }) => deck)).map((id) => [id, cards.filter(({ deck }) => deck === id)]),
  );
  const jobs = cards.filter(({ type }) => type === 'job');
  const byPay = jobs.filter(({ site }) => site).sort((a, b) => (a.pay ?? 0) - (b.pay ?? 0));
  const spread = Math.min(SAMPLE_JOBS, byPay.length);
  const pay = mean(jobs.flatMap((job) => job.pay || [])) || USUAL_PAY;
  const sectors = [...scenario.sectors.values()];
  const numbers = new Map(sectors.map(({ id }, number) => [id, number]));
  const { victory } = scenario.story;
  const goals = [...scenario.program.goals, ...(victory ? [{ outcome: 'won', if: victory } as Goal] : [])];
  const contacts = [...scenario.contacts.values()];
  return {
    pay,
    turn: Math.max(pay * WEIGHTS.turn, rule(opening, 'make-work-pay')),
    sides: rule(opening, 'die-sides'),
    bribePrice: rule(opening, 'bribe-price'),
    decks,
    jobs: range(spread).map((at) => byPay[Math.floor(((at + 0.5) * byPay.length) / spread)] as FireflyCard),
    asked: new Set([...cards.filter(({ deck }) => !isNavDeck(deck)), scenario.story].flatMap(wordsAskedBy)),
    misbehave: decks.get(MISBEHAVE) ?? [],
    resale: Object.fromEntries(
      GOODS.map((good) => [good, Math.max(0, ...contacts.map(({ buys }) => buys?.[good] ?? 0))]),
    ),
    activated: scenario.program.abilities.some((number) => scenario.program.ability(number).when === 'activated'),
    sectors,
    numbers,
    steps: sectors.map((from) => sectors.map((to) => stepsBetween(opening, from.id, to.id))),
    routes: sectors.map(({ routes }) => routes.map((id) => numbers.get(id) as number)),
    hauls: new Map([...scenario.program.cards.keys()].map((id) => [id, haulOf(opening, cardOf(opening, id))])),
    goals,
    clauses: goals.flatMap((goal) => (goal.outcome === 'won' ? clausesOf(goal.if) : [])),
    opening,
  };
}

export const studyOf = oncePer(studied);
