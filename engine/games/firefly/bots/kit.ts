// A ship's crew and equipment, real or imagined, and what they can be expected to do.
import { distinct, mean, sum } from '../../../core/data';
import type { Effect } from '../../../effects/language';
import { isLegal, type Skill, type Terms } from '../content';
import type { FireflyCard } from '../state';
import { attemptProspect, deckProspect, lacking, type Party, type Prospect, type Stakes } from './odds';
import type { Study } from './study';
import type { Tariff } from './tariff';
import { WEIGHTS } from './weights';

/** No attempt is thought so hopeless that a little more skill would not show. */
const LEAST_ODDS = 0.02;
/** It can pick among the jobs, so only the best of them count. */
const CHOSEN_SHARE = 0.4;
/** The turns that it takes to fly to a job. */
const APPROACH = 1;
const MOST_KNOWN = 50_000;

interface Forecast {
  /** Dollars, once the risks and the cuts are off. */
  worth: number;
  /** The Works that its first site takes. */
  tries: number;
  /** Its worth less the turns that it takes, and less again if the crew cannot start it yet. */
  net: number;
}

function partyOf(crew: FireflyCard[], others: FireflyCard[], solid: string[]): Party {
  const party: Party = { fight: 0, tech: 0, negotiate: 0, kosherized: 0, words: [], solid };
  for (const card of [...crew, ...others]) {
    const { id, type, keywords, professions, skills: { fight = 0, tech = 0, negotiate = 0 } = {} } = card;
    party.words.push(id);
    if (keywords) party.words.push(...keywords);
    if (professions) party.words.push(...professions);
    party.fight += fight;
    party.tech += tech;
    party.negotiate += negotiate;
    if (type !== 'gear') party.kosherized += fight;
  }
  return party;
}

export function bestSkill(party: Pick<Party, Skill>): number {
  return Math.max(party.fight, party.tech, party.negotiate);
}

/** The turns that a flight takes, with fuel to spare. */
export function flights(steps: number, range: number): number {
  return steps <= 1 ? steps : Math.ceil(steps / range) + (steps - 1) * WEIGHTS.delay;
}

const knownOdds = new WeakMap<Study, Map<string, Prospect>>();

/** Many crews come to the same as far as the deck can tell, in one game and the next. */
function misbehaveOdds(study: Study, stakes: Stakes): Prospect {
  const { fight, tech, negotiate, kosherized, words, solid } = stakes.party;
  const telling = distinct([...words, ...solid].filter((word) => study.asked.has(word))).sort();
  const key = `${fight} ${tech} ${negotiate} ${kosherized} ${telling}`;
  const known = knownOdds.get(study) ?? new Map<string, Prospect>();
  const prospect = known.get(key) ?? deckProspect(study.misbehave, stakes);
  if (known.size < MOST_KNOWN) knownOdds.set(study, known.set(key, prospect));
  return prospect;
}

export class Kit {
  readonly crew: FireflyCard[];
  /** The gear that there are hands for. */
  readonly carried: FireflyCard[];
  readonly range: number;
  readonly cuts: number;
  /** What an immoral job costs in ill feeling. */
  readonly qualms: number;
  /** All of the crew, and those who go on illegal jobs. */
  readonly lawful: Stakes;
  private readonly crooked: Stakes;
  private readonly misbehaving = new Map<Stakes, Prospect>();
  private readonly forecasts = new Map<Terms, Forecast>();
  private readonly changes = new Map<string, Kit>();
  private usualNet?: number;

  constructor(
    private readonly study: Study,
    private readonly tariff: Tariff,
    readonly cards: FireflyCard[],
    private readonly solid: string[],
    /** A fair price, by which gear gets the hands that there are. */
    private readonly priceOf: (card: FireflyCard) => number,
    private readonly effectOf: (effect: Effect | undefined) => number,
  ) {
    const { opening, turn } = study;
    const asked = opening.scenario.story.goals?.flatMap(({ needs }) => needs?.keywords ?? []) ?? [];
    const rank = (card: FireflyCard): number =>
      priceOf(card) + (card.keywords?.some((word) => asked.includes(word)) ? study.pay * WEIGHTS.win : 0);
    this.crew = cards.filter(({ type }) => type === 'crew' || type === 'leader');
    const gear = cards
      .filter(({ type }) => type === 'gear')
      .sort((a, b) => rank(b) - rank(a) || (a.id < b.id ? -1 : 1));
    this.carried = gear.slice(0, this.crew.length);
    this.range = cards.find(({ type }) => type === 'drive')?.range ?? 1;
    this.cuts = sum(this.crew.map(({ type, lawman, price = 0 }) => (lawman || type === 'leader' ? 0 : price)));
    this.qualms = this.crew.filter(({ moral }) => moral).length * WEIGHTS.disgruntled * turn;
    const fittings = cards.filter(({ type }) => type === 'upgrade' || type === 'drive');
    const stakesOf = (crew: FireflyCard[]): Stakes => ({
      party: partyOf(crew, [...gear.slice(0, crew.length), ...fittings], solid),
      tariff,
      halt: 1.3 * turn,
      evade: turn,
      warrant: (WEIGHTS.warrant + 3) * turn,
      sides: study.sides,
      bribePrice: study.bribePrice,
      purse: 2 * turn,
    });
    const crooks = this.crew.filter(({ lawman }) => !lawman);
    this.lawful = stakesOf(this.crew);
    this.crooked = crooks.length === this.crew.length ? this.lawful : stakesOf(crooks);
  }

  /** With one card more, one fewer, or both. */
  changed(added?: FireflyCard, dropped?: FireflyCard): Kit {
    const key = added && !dropped ? added.id : `${added?.id}/${dropped?.id}`;
    let kit = this.changes.get(key);
    if (!kit) {
      const gone = added?.type === 'drive' ? this.cards.find(({ type }) => type === 'drive') : dropped;
      const kept = this.cards.filter((_, at) => !gone || at !== this.cards.indexOf(gone));
      kit = new Kit(this.study, this.tariff, added ? [...kept, added] : kept, this.solid, this.priceOf, this.effectOf);
      this.changes.set(key, kit);
    }
    return kit;
  }

  misbehave(legal: boolean): Prospect {
    const stakes = legal ? this.lawful : this.crooked;
    const prospect = this.misbehaving.get(stakes) ?? misbehaveOdds(this.study, stakes);
    this.misbehaving.set(stakes, prospect);
    return prospect;
  }

  attempt(terms: Terms[], legal: boolean): Prospect {
    return attemptProspect(terms, this.misbehave(legal), legal ? this.lawful : this.crooked);
  }

  /** What completing a job brings, once the crew has had its say. */
  payday(job: FireflyCard, challenge?: FireflyCard): number {
    const { pay = 0, bonus, effect, immoral } = job;
    const extra = bonus && this.lawful.party.words.includes(bonus.profession) ? bonus.pay : 0;
    const reward = challenge ? (challenge.pay ?? 0) + this.effectOf(challenge.effect) : 0;
    return pay + extra + reward + this.effectOf(effect) - this.cuts - (immoral ? this.qualms : 0);
  }

  job(job: FireflyCard, challenge?: FireflyCard): Forecast {
    const known = challenge ? undefined : this.forecasts.get(job);
    if (known) return known;
    const { turn, hauls } = this.study;
    const legal = isLegal(job);
    const { party } = legal ? this.lawful : this.crooked;
    const { pass, warrant, gain } = this.attempt(challenge ? [job, challenge] : [job], legal);
    const tries = 1 / Math.max(LEAST_ODDS, pass + warrant);
    const worth = tries * (pass * this.payday(job, challenge) + gain - warrant * WEIGHTS.warrant * turn);
    const haul = job['drop-off'] === undefined ? 0 : Math.max(1, flights(hauls.get(job.id) ?? 0, this.range));
    const short = lacking(party, job.needs) + lacking(party, challenge?.needs);
    const net = Math.max(0, worth - (turn * (APPROACH + tries - 1 + haul)) / 2) * WEIGHTS.lacking ** short;
    const forecast = { worth, tries, net };
    if (!challenge) this.forecasts.set(job, forecast);
    return forecast;
  }

  /** A goal is tried until it is met, so its worth is all cost. */
  goal(goal: Terms): Forecast {
    const known = this.forecasts.get(goal);
    if (known) return known;
    const { turn } = this.study;
    const { pass, warrant, gain } = this.attempt([goal], true);
    const tries = 1 / Math.max(LEAST_ODDS, pass);
    const worth = tries * (gain - warrant * WEIGHTS.warrant * turn);
    const net = worth - turn * (tries + WEIGHTS.goal * lacking(this.lawful.party, goal.needs));
    this.forecasts.set(goal, { worth, tries, net });
    return { worth, tries, net };
  }

  /** The `net` of a job that it has yet to find. */
  usualJob(): number {
    if (this.usualNet === undefined) {
      const nets = this.study.jobs.map((job) => this.job(job).net).sort((a, b) => b - a);
      this.usualNet = mean(nets.slice(0, Math.ceil(nets.length * CHOSEN_SHARE)));
    }
    return this.usualNet;
  }
}
