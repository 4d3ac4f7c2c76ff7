// One player's position as the bot weighs it: what the story still asks, and what money, goods and cards are worth.
import { clamp, sum } from '../../../core/data';
import { amountOf } from '../../../effects/evaluate';
import { progress } from '../../../lab/bots/goals';
import { FREIGHT, type Freight, GOODS, type Load, type StoryGoal } from '../content';
import type { Settings } from '../settings';
import { freeSpace, sizeOf } from '../ship/hold';
import { cardOf, type FireflyCard, type FireflyTable, handOf, rule, type Ship, shipOf } from '../state';
import type { Kit } from './kit';
import type { Memory } from './memory';
import type { Study } from './study';
import type { Tariff } from './tariff';
import { WEIGHTS } from './weights';

/** The jobs that it plans for when the story names no sum, and at most. */
const OPEN_JOBS = 4;
const MOST_JOBS = 8;
const TURNS_A_JOB = 3;
/** Past this, a store is mostly in the way. */
const PLENTY: Load = { fuel: WEIGHTS.burns + 2, parts: 3 };

export class Outlook {
  readonly study: Study;
  readonly ship: Ship;
  readonly kit: Kit;
  /** Dollars for a turn. */
  readonly turn: number;
  readonly goals: StoryGoal[];
  /** The money that the story still asks for, all told. */
  readonly target: number;
  /** What a dollar is worth. */
  readonly thrift: number;
  readonly jobsLeft: number;
  readonly turnsLeft: number;
  /** The story asks for something besides money and goal tokens. */
  readonly intricate: boolean;
  private prices?: Tariff;
  private sighted?: string[];
  private space?: number;
  private jobs?: FireflyCard[];
  private readonly rules: Partial<Settings> = {};

  constructor(
    readonly table: FireflyTable,
    readonly player: string,
    readonly memory: Memory,
  ) {
    const { study } = memory;
    const ship = shipOf(table, player);
    this.study = study;
    this.ship = ship;
    this.kit = memory.kitOf(ship);
    this.turn = study.turn;
    this.goals = table.scenario.story.goals?.slice(ship.goals) ?? [];
    const sums = study.clauses.flatMap(({ fact, above }) =>
      fact === 'you.money' && above ? this.amount(above) + 1 : [],
    );
    this.intricate = sums.length < study.goals.length || sums.length < study.clauses.length;
    this.target = Math.max(0, ...sums) + sum(this.goals.map(({ cost }) => this.amount(cost?.money ?? 0)));
    const aimless = study.goals.length === 0 && this.goals.length === 0;
    // Only more jobs will bring a contact's trust, or goods that nobody sells.
    const wanting =
      this.goals.some(({ needs }) => needs?.solid && !ship.solid.includes(needs.solid)) ||
      FREIGHT.some((kind) => this.dueToGoals(kind) > ship.freight[kind]);
    const open = this.intricate || aimless || wanting;
    const short = Math.max(0, this.target - ship.money);
    const cushion = open ? 2 * study.pay : 2 * study.turn;
    this.thrift = aimless || ship.money < this.target + cushion ? 1 : WEIGHTS.spareDollar;
    this.jobsLeft = clamp(short / study.pay, open ? OPEN_JOBS : 0, MOST_JOBS);
    this.turnsLeft = TURNS_A_JOB * (this.jobsLeft + this.goals.length);
  }

  amount(amount: Parameters<typeof amountOf>[2]): number {
    return amountOf(this.table, { you: this.player }, amount);
  }

  rule<K extends keyof Settings>(name: K): Settings[K] {
    this.rules[name] ??= rule(this.table, name, this.player);
    return this.rules[name] as Settings[K];
  }

  card(id: string): FireflyCard {
    return cardOf(this.table, id);
  }

  room(): number {
    this.space ??= freeSpace(this.table, this.player);
    return this.space;
  }

  /** The cards that it can see outside the discards. */
  inSight(): string[] {
    if (this.sighted) return this.sighted;
    const { ships, removed } = this.table.state;
    this.sighted = [...removed, ...handOf(this.table, this.player)];
    for (const { crew, gear, upgrades, drive, jobs, markers } of Object.values(ships)) {
      for (const { card } of [...crew, ...jobs]) this.sighted.push(card);
      this.sighted.push(...gear, ...upgrades, drive, ...markers);
    }
    return this.sighted;
  }

  hand(): FireflyCard[] {
    return handOf(this.table, this.player).map((id) => this.card(id));
  }

  /** The table as it would be if the ship differed so. It is only for reading. */
  supposing(change: Partial<Ship>): FireflyTable {
    const { state } = this.table;
    return {
      ...this.table,
      state: { ...state, ships: { ...state.ships, [this.player]: { ...this.ship, ...change } } },
    };
  }

  /** How near the conditions of victory are, in dollars. */
  story(table: FireflyTable = this.table): number {
    return this.intricate ? WEIGHTS.story * this.turn * progress(table, this.player, this.study.goals) : 0;
  }

  storyGain(change: Partial<Ship>): number {
    return this.intricate ? this.story(this.supposing(change)) - this.story() : 0;
  }

  /** More than its worth, if so much money at once would end the game. */
  clincher(income: number): number {
    const wins =
      !this.intricate && this.goals.length === 0 && this.target > 0 && this.ship.money + income >= this.target;
    return wins ? WEIGHTS.goal * this.turn : 0;
  }

  solidWorth(contact: string): number {
    const { solid } = this.ship;
    if (solid.includes(contact)) return 0;
    const asked = this.goals.some(({ needs }) => needs?.solid === contact) ? WEIGHTS.goal : 0;
    return (WEIGHTS.solid * this.thrift + asked) * this.turn + this.storyGain({ solid: [...solid, contact] });
  }

  /** The tokens that its loaded jobs and the goals to come will take. */
  owed(kind: Freight): number {
    let owed = this.dueToGoals(kind);
    for (const { card, loaded } of this.ship.jobs) if (loaded) owed += this.card(card).load?.[kind] ?? 0;
    return owed;
  }

  dueToGoals(kind: Freight): number {
    let due = 0;
    for (const { cost } of this.goals) if (cost?.[kind]) due += this.amount(cost[kind]);
    return due;
  }

  /** What one more token is worth to a ship that has so many. */
  tokenWorth(kind: Freight, held: number): number {
    if (held < this.owed(kind)) return 2 * this.turn;
    const plenty = held >= (PLENTY[kind] ?? Infinity);
    const usual = (this.memory.tariff[`gain-${kind}`] ?? 0) * this.thrift * (plenty ? 0.2 : 1);
    const dry = kind === 'fuel' && held < 3 * this.rule('burn-fuel') ? (1.5 * this.turn) / (held + 1) : 0;
    if (!this.intricate) return usual + dry;
    const having = (amount: number): number => this.storyGain({ freight: { ...this.ship.freight, [kind]: amount } });
    return usual + dry + having(held + 1) - having(held);
  }

  /** The usual tariff, bent to what this ship has and lacks. */
  tariff(): Tariff {
    if (this.prices) return this.prices;
    const { ship, turn, thrift } = this;
    const tariff: Tariff = { ...this.memory.tariff, 'gain-money': thrift, 'lose-money': -thrift };
    const room = this.room();
    for (const kind of FREIGHT) {
      const held = ship.freight[kind];
      tariff[`gain-${kind}`] = room < sizeOf(kind) ? 0 : this.tokenWorth(kind, held);
      tariff[`lose-${kind}`] = held === 0 ? 0 : -this.tokenWorth(kind, held - 1);
    }
    const sourings = ship.crew.map((member) => this.souring(member));
    tariff.disgruntle = -Math.min(...sourings);
    tariff['disgruntle-moral'] = -sum(sourings.filter((_, at) => this.card(ship.crew[at]?.card ?? '').moral));
    tariff['cheer-crew'] = this.discontent();
    tariff['gain-warrant'] = this.storyGain({ warrants: ship.warrants + 1 }) - WEIGHTS.warrant * turn;
    tariff['lose-warrant'] =
      ship.warrants === 0 ? 0 : this.storyGain({ warrants: ship.warrants - 1 }) + (WEIGHTS.warrant * turn) / 2;
    this.prices = tariff;
    return tariff;
  }

  /** What the disgruntled tokens aboard are costing it. */
  discontent(): number {
    return this.ship.crew.filter(({ disgruntled }) => disgruntled).length * WEIGHTS.disgruntled * this.turn;
  }

  /** What one more disgruntled token on a member would cost. */
  souring({ card, disgruntled }: Ship['crew'][number]): number {
    const leads = this.card(card).type === 'leader';
    if (!disgruntled) return WEIGHTS.disgruntled * this.turn * (leads ? 1.3 : 1);
    // One who leaves takes a price and a trip to replace.
    const replacement = (this.card(card).price ?? 0) + this.turn / 4;
    return leads
      ? (this.kit.crew.length - 1) * WEIGHTS.kill * this.turn
      : Math.max(replacement, this.loss(this.card(card)));
  }

  /** What a kit would earn and save in the rest of the game. */
  strength(kit: Kit): number {
    const { ship, turn, turnsLeft, jobsLeft } = this;
    const { fight, tech, negotiate } = kit.lawful.party;
    this.jobs ??= [...ship.jobs.map(({ card }) => this.card(card)), ...this.hand()].filter(
      ({ type }) => type === 'job',
    );
    const fromHeld = Math.min(this.jobs.length * 0.8, jobsLeft);
    let worth = jobsLeft > fromHeld ? (jobsLeft - fromHeld) * kit.usualJob() : 0;
    if (fromHeld > 0) for (const job of this.jobs) worth += (kit.job(job).net * fromHeld) / this.jobs.length;
    for (const goal of this.goals) worth += kit.goal(goal).net;
    for (const card of kit.cards) {
      if (card.abilities.length > 0 && (card.type !== 'gear' || kit.carried.includes(card)))
        worth += this.memory.abilitiesOf(card) * turnsLeft;
      if (card.wanted) worth -= WEIGHTS.wanted * turn;
    }
    return worth + turnsLeft * turn * (WEIGHTS.range * kit.range + WEIGHTS.point * (fight + tech + negotiate));
  }

  loss(card: FireflyCard): number {
    return this.strength(this.kit) - this.strength(this.kit.changed(undefined, card));
  }

  /** Everything that it has, on the scale of another outlook, so that the two can be compared. */
  standing(scale: Outlook): number {
    const { ship, turn, kit } = this;
    let worth = ship.money * scale.thrift + scale.strength(kit) + this.story() - this.discontent();
    worth += turn * (ship.goals * WEIGHTS.goal - ship.warrants * WEIGHTS.warrant + ship.solid.length * WEIGHTS.solid);
    worth += turn * WEIGHTS.wanted * (ship.crew.length - ship.crew.filter(({ marked }) => marked).length);
    for (const kind of FREIGHT) {
      const spare = GOODS.some((good) => good === kind)
        ? ship.freight[kind]
        : Math.min(ship.freight[kind], this.owed(kind));
      for (let held = 0; held < spare; held++) worth += scale.tokenWorth(kind, held);
    }
    for (const { card } of ship.jobs) worth += scale.kit.job(this.card(card)).net * WEIGHTS.pickUp;
    for (const card of this.hand()) worth += card.type === 'job' ? scale.kit.job(card).net * WEIGHTS.deal : turn / 4;
    for (const { bounty } of ship.captives) worth += (this.card(bounty).pay ?? 0) * WEIGHTS.pickUp;
    return worth;
  }
}
