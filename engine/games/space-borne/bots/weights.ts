// What things are worth to a bot, in actions. They were tuned on the bundled scenarios: see docs/bots.md.
export const WORTH = {
  action: 1,
  flick: 0.22,
  /** Ending a flight with no fuel, away from a pump. */
  stranded: 5.5,
  /** Flicks to keep in hand over those that a route is expected to take. */
  spareFlicks: 2.4,
  /** The first shield and the first weapon. Each one more is worth less. */
  shield: 1.6,
  weapon: 1.15,
  /** More than the new ship that a loss brings, so that no trial welcomes one. */
  pilot: 14,
  /** How much a bot fears a loss when it takes a risk. */
  loss: 3.3,
  magicCrystal: 1.5,
  flag: 0.32,
  /** In semi-coop, where flags are the point. */
  plantedFlag: 0.9,
  bonusCard: 0.65,
  eventCard: 0.47,
  /** A point on one of a player's own counters, where no trial shows it to do harm or good. */
  counter: 0.25,
  /** A lasting ability, whose use a trial cannot see. */
  ability: 0.8,
  /** A look at the top of a deck. */
  foresight: 0.7,

  /** A coordinate card in the hand of the player who collects its colour, and in another's. */
  cardHome: 5.5,
  cardAway: 0.73,
  /** Waiting where cards can be handed over. */
  post: 1.7,
  recon: 0.95,
  /** What each round of a long game adds to a recon, so that a table with nothing to fear does not sit still. */
  haste: 0.2,
  /** Cards of a colour that the team should expect to hold, beyond those that its crystal takes. */
  spareCards: 2.4,
  /** The crystal's worth on top of its cards, once found and once delivered. */
  found: 9.5,
  delivered: 10,
  /** The fear of drawing a Black Hole card, which is due in any case. */
  holeDraw: 2.2,
  /** A stage that an effect adds. It must outweigh the pirates and bases that the black hole swallows. */
  stage: 30,

  /** A tile that one more pirate would turn into a base. */
  threat: 1.8,
  /** What share of that is left for each pirate fewer. */
  threatFade: 0.34,
  /** The least harm that is worth flying to. */
  detour: 0.8,
  base: 8.8,
  /** How much worse each base makes the next. */
  baseGrowth: 0.46,
  /** The share of a pirate's harm that a patrol saves, for each card of its tile. */
  patrol: 0.04,

  /** The chance of failure above which a bot would sooner not try the battle board. */
  longOdds: 0.35,

  goal: 60,
  game: 200,
};

/** What one more of a setting is worth for a turn. A change to any other counts as an `ability`, for better or worse. */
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
  'turn-limit': 0,
};

/** How many turns a change with no end is counted for. */
export const LONG_TURNS = 6;

/** A token on the board counts for this share of what resting on it is worth. */
export const TOKEN_SHARE = 0.5;
