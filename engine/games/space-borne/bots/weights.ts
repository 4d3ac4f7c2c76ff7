// What things are worth to a bot, in actions. They were tuned on the bundled scenarios: see docs/bots.md.
export const WORTH = {
  action: 1,
  flick: 0.1,
  /** Ending a flight with no fuel, away from a pump. */
  stranded: 4,
  /** Flicks to keep in hand over those that a route is expected to take. */
  spareFlicks: 2,
  /** The first shield and the first weapon. Each one more is worth less. */
  shield: 2.4,
  weapon: 1.2,
  pilot: 6,
  magicCrystal: 2,
  flag: 0.3,
  /** In semi-coop, where flags are the point. */
  plantedFlag: 0.9,
  bonusCard: 0.5,
  eventCard: 0.5,
  /** A point on one of a player's own counters, which content gives so that it can be spent. */
  counter: 0.7,
  /** A lasting ability, whose use a trial cannot see. */
  ability: 0.8,
  /** A look at the top of a deck. */
  foresight: 0.7,

  /** A coordinate card in the hand of the player who collects its colour, and in another's. */
  cardHome: 4,
  cardAway: 1.2,
  /** Waiting where cards can be handed over. */
  post: 1.5,
  recon: 2.5,
  /** Cards of a colour that the team should expect to hold, beyond those that its crystal takes. */
  spareCards: 2,
  /** The crystal's worth on top of its cards, once found and once delivered. */
  found: 8,
  delivered: 8,
  stage: 3,

  /** A tile that one more pirate would turn into a base. */
  threat: 2.5,
  /** What share of that is left for each pirate fewer. */
  threatFade: 0.45,
  /** The least harm that is worth flying to. */
  detour: 0.8,
  base: 4,
  /** How much worse each base makes the next. */
  baseGrowth: 0.5,
  /** The chance that a pirate card still in the deck comes up while a patrol matters. */
  patrol: 0.35,

  goal: 60,
  game: 200,
};

/** What one more of a setting is worth for a turn. Any other that a player chooses to change counts as an `ability`. */
export const SETTING_WORTH: Record<string, number> = {
  actions: 1,
  shields: 0.15,
  weapons: 0.12,
  fuel: 0.01,
  reserve: 0.005,
  'hand-limit': 0.1,
  'bonus-limit': 0.05,
  'flick-seconds': -0.2,
  'recon-distance': -0.6,
  'recon-limit': 0.9,
  'bonus-distance': -0.3,
  'crystal-cards': -1,
  'pirate-track': -0.8,
  'pirate-damage': -0.2,
  'fall-damage': -0.1,
  'hazard-damage': -0.3,
  simulations: 0.02,
};

/** How many turns a change with no end is counted for. */
export const LONG_TURNS = 6;
