// Firefly's line drawings. Each reaches about 13 from the origin.
import type { Freight, Skill } from '../../../engine/games/firefly/content';
import { BOLT, CARDS, CHEVRONS, CROSSHAIR, DROP, REPAIR, SHIELD } from '../signs';

const CRATE = 'M-11-6 0-12 11-6V6L0 12-11 6ZM-11-6 0 0 11-6M0 0V12';
export const PERSON = 'M-5-7a5 5 0 1 0 10 0 5 5 0 1 0-10 0M-11 12a11 10 0 0 1 22 0Z';
export const BASKET = 'M-12-3H12L8 11H-8ZM-6-3-2-12M6-3 2-12';
export const COIN = 'M6-6C4-10-7-10-7-4S7-1 7 5-5 10-7 6M0-13V13';
const WRENCH = 'M-11 8-2-1A8 8 0 0 1 7-12L3-7 7-3 12-7A8 8 0 0 1 1 2L-8 11Z';
export const WARNING = 'M0-12 13 11H-13ZM0-3V3M0 7v.1';
export const FLAG = 'M-8 13V-12H11L6-6 11 0H-8';
export const HOUSE = 'M-12 0 0-12 12 0M-8-3V11H8V-3';
export const STAR = 'M0-13 4-4 13-4 6 3 8 12 0 7-8 12-6 3-13-4-4-4Z';
export const FANGS = 'M-12-9-6 11-2-4H2L6 11 12-9Z';
export const MAST = 'M0-3V13M-5-8a7 7 0 0 0 0 10M5-8a7 7 0 0 1 0 10M-9-12a13 13 0 0 0 0 18M9-12a13 13 0 0 1 0 18';
const SPEECH = 'M-12-10H12V5H0L-7 12V5H-12Z';
const COG = 'M-6 0a6 6 0 1 0 12 0A6 6 0 1 0-6 0M0-12v5M0 7v5M-12 0h5M7 0h5M-9-9l4 4M5 5l4 4M9-9 5-5M-5 5l-4 4';

export const SKILL_SIGNS: Record<Skill, string> = { fight: CROSSHAIR, tech: WRENCH, negotiate: SPEECH };

export const FREIGHT_SIGNS: Record<Freight, string> = {
  cargo: CRATE,
  contraband: 'M-11-11H11V11H-11ZM-11-11 11 11M11-11-11 11',
  fuel: DROP,
  parts: COG,
  passengers: PERSON,
  fugitives: `${PERSON}M-10-7H10`,
};

/** By the first of these words that an effect uses. */
export const SIGNS: Record<string, string> = {
  'fight-bonus': SKILL_SIGNS.fight,
  'tech-bonus': SKILL_SIGNS.tech,
  'negotiate-bonus': SKILL_SIGNS.negotiate,
  'range-bonus': CHEVRONS,
  'hold-bonus': CRATE,
  'stash-bonus': FREIGHT_SIGNS.contraband,
  'crew-bonus': PERSON,
  'burn-fuel': DROP,
  'medic-roll': REPAIR,
  kill: CROSSHAIR,
  'gain-warrant': WARNING,
  'gain-cargo': CRATE,
  'gain-contraband': FREIGHT_SIGNS.contraband,
  'gain-fuel': DROP,
  'gain-parts': COG,
  'gain-money': COIN,
  disgruntle: PERSON,
  'disgruntle-moral': PERSON,
  'cheer-crew': PERSON,
  'gain-actions': BOLT,
  scanner: MAST,
  alert: MAST,
  cancel: SHIELD,
  redraw: CARDS,
  draw: CARDS,
};
