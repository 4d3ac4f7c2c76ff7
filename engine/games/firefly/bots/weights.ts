// The bot's opinions. Sums are in turns, so that they follow a designer's prices.
import type { Settings } from '../settings';

export const WEIGHTS = {
  /** A turn's income, as a share of a usual job's pay. */
  turn: 0.22,
  /** What a gain is worth for each turn that it is put off. */
  patience: 0.82,
  win: 40,
  /** A goal token, and the whole of a victory condition that is not about money. */
  goal: 7,
  story: 100,
  /** A dollar that the story has no use for. */
  spareDollar: 0.3,
  /** The shares of a job's worth that draw it to the contact, the pick-up and the drop-off. */
  deal: 0.5,
  pickUp: 0.55,
  dropOff: 0.7,
  /** What is left of a job's worth for each need that the crew lacks. */
  lacking: 0.3,
  /** A rival may have flown on by the time that it gets there. */
  chase: 0.5,
  /** A gain from shopping, against the same from work. */
  shopping: 1,
  solid: 0.4,
  warrant: 1.2,
  kill: 1.5,
  disgruntled: 0.55,
  wanted: 0.3,
  /** A point on one of its own counters, where no trial shows it to do harm or good. */
  counter: 0.05,
  /** Money that it does not spend on cards. */
  reserve: 0.8,
  /** The full burns that it fuels for. */
  burns: 6,
  /** The chance that one Nav card cuts a burn short. */
  delay: 0.07,
  /** For each turn still to play: a sector of range, a point of skill outside work, and an ability that it cannot read. */
  range: 0.05,
  point: 0.004,
  ability: 0.03,
  /** What a rival's loss is worth against its own gain, shared among the rivals. */
  spite: 0.5,
};

/** What 1 more of a setting is worth, for each turn still to play. */
export const SETTING_WORTH: Partial<Record<keyof Settings, number>> = {
  actions: 0.3,
  'range-bonus': WEIGHTS.range,
  'burn-fuel': -0.16,
  'fight-bonus': 0.04,
  'tech-bonus': 0.04,
  'negotiate-bonus': 0.04,
  'misbehave-bonus': -0.1,
  'hold-bonus': 0.01,
  'stash-bonus': 0.02,
  'crew-bonus': 0.01,
  'hand-limit': 0.02,
  'active-job-limit': 0.02,
  'cards-considered': 0.02,
  'cards-taken': 0.02,
};

/** How often in a turn a setting that is a sum of money is earned, or else paid. */
export const SETTING_TIMES: Partial<Record<keyof Settings, number>> = {
  'make-work-pay': 0.2,
  'shipping-bonus': 0.07,
  'smuggling-bonus': 0.05,
  'transport-bonus': 0.07,
  'crime-bonus': 0.08,
  'salvage-bonus': 0.02,
  'piracy-bonus': 0.01,
  'fuel-price': -0.6,
  'shore-leave-price': -0.2,
  'bribe-price': -0.1,
  fine: -0.01,
};

/** How often in a turn an ability's moment comes. */
export const MOMENT_TIMES: Record<string, number> = {
  activated: 0.7,
  'turn-start': 1,
  'turn-end': 1,
  'round-start': 1,
  'round-end': 1,
  enter: 2.5,
  nav: 2.3,
  burn: 0.7,
  work: 0.7,
  test: 0.6,
  misbehave: 0.5,
  complete: 0.3,
  'pick-up': 0.2,
  buy: 0.2,
  botch: 0.15,
  deal: 0.15,
};
