// The odds of a test, a card and a whole attempt, worked out from their data.
import { type Branch, type Needs, type Option, SKILLS, type Skill, type Terms, type Test } from '../content';
import type { FireflyCard } from '../state';
import { costWorth, effectWorth, type Tariff } from './tariff';

/** What some crew bring to a card. */
export interface Party extends Record<Skill, number> {
  /** Fight without gear. */
  kosherized: number;
  /** Its cards, professions and keywords. */
  words: string[];
  solid: string[];
}

/** What a card is met with, and what each bad ending would cost, in dollars. */
export interface Stakes {
  party: Party;
  tariff: Tariff;
  /** A botch or a Full Stop. */
  halt: number;
  evade: number;
  warrant: number;
  sides: number;
  bribePrice: number;
  /** The most that it would spend on bribes. */
  purse: number;
}

/** The chances of passing and of a warrant, what effects bring, and that less the cost of the endings. */
export interface Prospect {
  pass: number;
  warrant: number;
  gain: number;
  worth: number;
}

const SURE: Prospect = { pass: 1, warrant: 0, gain: 0, worth: 0 };

/** The chance that a die with its bonus rolls shows at least so much. */
export function atLeast(least: number, sides: number): number {
  if (least <= 1) return 1;
  return least <= sides ? (sides - least + 1) / sides : atLeast(least - sides, sides) / sides;
}

/** The attacker's chance in a showdown, with so many points more than the defender. */
export function showdownOdds(lead: number, sides: number): number {
  let odds = 0;
  for (let roll = 1; roll <= 3 * sides; roll++)
    odds += (atLeast(roll, sides) - atLeast(roll + 1, sides)) * atLeast(roll + 1 - lead, sides);
  return odds;
}

/** About how many more cards it would take to meet some needs. */
export function lacking(party: Party, needs: Needs | undefined): number {
  if (!needs) return 0;
  let short = needs.solid && !party.solid.includes(needs.solid) ? 1 : 0;
  for (const skill of SKILLS)
    if ((needs[skill] ?? 0) > party[skill]) short += 0.5 + ((needs[skill] ?? 0) - party[skill]) / 2;
  for (const word of needs.keywords ?? []) if (!party.words.includes(word)) short += 1;
  for (const word of needs.professions ?? []) if (!party.words.includes(word)) short += 1;
  return short;
}

function then(first: Prospect, next: Prospect): Prospect {
  if (first === SURE) return next;
  return {
    pass: first.pass * next.pass,
    warrant: first.warrant + first.pass * next.warrant,
    gain: first.gain + first.pass * next.gain,
    worth: first.worth + first.pass * next.worth,
  };
}

function blend(prospects: Prospect[], shareOf: (index: number) => number): Prospect {
  const total = { pass: 0, warrant: 0, gain: 0, worth: 0 };
  for (let index = 0; index < prospects.length; index++) {
    const [{ pass, warrant, gain, worth }, share] = [prospects[index] as Prospect, shareOf(index)];
    total.pass += share * pass;
    total.warrant += share * warrant;
    total.gain += share * gain;
    total.worth += share * worth;
  }
  return total;
}

function plus(prospect: Prospect, gain: number): Prospect {
  return gain === 0 ? prospect : { ...prospect, gain: prospect.gain + gain, worth: prospect.worth + gain };
}

function ending(outcome: Branch['outcome'], stakes: Stakes): Prospect {
  if (outcome === undefined || outcome === 'proceed' || outcome === 'keep-flying') return SURE;
  const cost = outcome === 'warrant' || outcome === 'evade' ? stakes[outcome] : stakes.halt;
  return { pass: 0, warrant: Number(outcome === 'warrant'), gain: 0, worth: -cost };
}

/** A test, with the bribes that pay best. */
export function testProspect(test: Test, stakes: Stakes): { prospect: Prospect; bribes: number } {
  const { party, sides, bribePrice, purse, tariff } = stakes;
  const points = test.kosherized && test.skill === 'fight' ? party.kosherized : party[test.skill];
  const { results } = test;
  // A total below every band does nothing.
  const bands = [...results.map((result) => prospectOf(result, stakes)), SURE];
  const bribed = (bribes: number): Prospect => {
    const reach = (band: number): number =>
      band < results.length ? atLeast((results[band]?.from ?? -Infinity) - points - bribes, sides) : 0;
    const rolled = blend(bands, (band) => (band < results.length ? reach(band) - reach(band + 1) : 1 - reach(0)));
    return plus(rolled, bribes * bribePrice * (tariff['lose-money'] ?? 0));
  };
  const most = test.bribes ? Math.min(purse / bribePrice, (results.at(-1)?.from ?? 0) - points - 1) : 0;
  let best = { prospect: bribed(0), bribes: 0 };
  for (let bribes = 1; bribes <= most; bribes++) {
    const prospect = bribed(bribes);
    if (prospect.worth > best.prospect.worth) best = { prospect, bribes };
  }
  return best;
}

export function optionProspect(option: Option, stakes: Stakes): Prospect {
  return plus(prospectOf(option, stakes), costWorth(option.cost, stakes.tariff));
}

function bestOption(options: Record<string, Option>, stakes: Stakes): Prospect {
  let best: Prospect | undefined;
  for (const id in options) {
    const option = options[id] as Option;
    const prospect = lacking(stakes.party, option.needs) > 0 ? undefined : optionProspect(option, stakes);
    if (prospect && (!best || prospect.worth > best.worth)) best = prospect;
  }
  return best ?? ending('botched', stakes);
}

export function prospectOf({ effect, options, test, outcome }: Branch, stakes: Stakes): Prospect {
  let prospect = options ? bestOption(options, stakes) : SURE;
  if (test) prospect = then(prospect, testProspect(test, stakes).prospect);
  if (outcome) prospect = then(prospect, ending(outcome, stakes));
  return plus(prospect, effectWorth(effect, stakes.tariff));
}

/** A Misbehave card as it is printed, with its steps. */
export function cardProspect(card: FireflyCard, stakes: Stakes): Prospect {
  const { party } = stakes;
  const half = (skill: Skill | 'kosherized'): number => Math.ceil(party[skill] / 2);
  const team = card.split && {
    fight: half('fight'),
    tech: half('tech'),
    negotiate: half('negotiate'),
    kosherized: half('kosherized'),
  };
  const met = team ? { ...stakes, party: { ...party, ...team } } : stakes;
  return (card.steps ?? []).reduce((sofar, step) => then(sofar, prospectOf(step, met)), prospectOf(card, stakes));
}

/** One card from a deck, whatever has been drawn already. */
export function deckProspect(cards: FireflyCard[], stakes: Stakes): Prospect {
  const hasAce = ({ ace }: FireflyCard): boolean => ace !== undefined && stakes.party.words.includes(ace);
  const each = cards.map((card) => (hasAce(card) ? SURE : cardProspect(card, stakes)));
  return cards.length === 0 ? SURE : blend(each, () => 1 / cards.length);
}

/** One attempt at all of some terms. */
export function attemptProspect(terms: Terms[], misbehave: Prospect, stakes: Stakes): Prospect {
  let prospect = SURE;
  for (const { misbehave: cards = 0, test } of terms) {
    for (let card = 0; card < cards; card++) prospect = then(prospect, misbehave);
    if (test) prospect = then(prospect, testProspect(test, stakes).prospect);
  }
  return prospect;
}
