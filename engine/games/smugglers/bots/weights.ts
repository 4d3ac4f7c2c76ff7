// The bot's opinions. Sums are in margins, the usual profit on one unit of goods, so that they follow a designer's prices.
export const WEIGHTS = {
  /** A turn's income. */
  turn: 1.5,
  /** The turns that a lasting income or cost is counted for. */
  horizon: 10,
  /** Winning, on the scale of everything else. */
  win: 100,
  /** A point of Lightspeed up to what a run needs, and then the one that covers a mishap. */
  lightspeed: 3.5,
  spareLightspeed: 2.2,
  /** A Pod up to what a run needs, and then each of the next few. */
  pod: 1.8,
  sparePod: 0.4,
  sparePods: 2,
  /** Emptying a Pod, when cargo is all that holds up a run. */
  room: 3,
  /** The first point over a new ship's. Each further one is worth `fading` of the one before. */
  engines: 1.6,
  shields: 0.4,
  lasers: 2.2,
  fading: 0.8,
  /** The last point of Hull. The second is worth half of it, and so on. */
  hull: 5,
  /** A Friend, Equipment or card in hand, beyond what it adds to the ship. */
  card: 0.6,
  /** A point on one of its own counters, where no trial shows it to do harm or good. */
  counter: 0.1,
  /** Having any Bounty, which means Customs at every planet from then on. */
  wanted: 14,
  /** Credits that upgrades and Bounties must leave for trading. */
  capital: 4.5,
  /** Credits that are enough for any refit and a run. */
  plenty: 60,
  /** What a rival's loss is worth against its own gain, shared among the rivals. */
  spite: 0.8,
  /** The usual harm of Additional Damage. */
  breach: 2.5,
};
