// What Firefly adds to packs and scenarios. `schemas.ts` holds the schemas of these types.
import type { Content } from '../../content/definition';
import { type Seat, seated } from '../../content/seats';
import type { CardText, Condition, Cost, Effect, PieceText } from '../../effects/language';

export const COLOURS = ['red', 'blue', 'green', 'yellow'] as const;
export const ZONES = ['alliance', 'border', 'rim'] as const;
export const SKILLS = ['fight', 'tech', 'negotiate'] as const;
export const GOODS = ['cargo', 'contraband', 'fuel', 'parts'] as const;
/** What takes up space in a hold or a stash. */
export const FREIGHT = [...GOODS, 'passengers', 'fugitives'] as const;
export const JOB_KINDS = ['shipping', 'smuggling', 'transport', 'crime', 'salvage', 'piracy'] as const;
export const NAV_OUTCOMES = ['keep-flying', 'full-stop', 'evade'] as const;
export const WORK_OUTCOMES = ['proceed', 'botched', 'warrant'] as const;
export const SUPPLY_TYPES = ['crew', 'gear', 'upgrade', 'drive'] as const;
export const CARD_TYPES = [...SUPPLY_TYPES, 'leader', 'ship', 'job', 'challenge', 'bounty', 'alert'] as const;
/** The tags of a sector that the rules look for. */
export const SECTOR_TAGS = ['capital', 'cutter-start', 'reaver-space', 'relay'] as const;
/** The keys under which a card or a goal names a sector. */
export const SITE_KEYS = ['site', 'drop-off', 'last-seen'] as const;

export const MISBEHAVE = 'misbehave';
export const BOUNTIES = 'bounties';
export const ALERTS = 'alerts';
export const LEADERS = 'leaders';
export const SHIPS = 'ships';
/** As a site: the haven of the player who is working. */
export const HAVEN = 'haven';
export const MEDIC = 'medic';

export type Zone = (typeof ZONES)[number];
export type Skill = (typeof SKILLS)[number];
export type Freight = (typeof FREIGHT)[number];
export type Load = Partial<Record<Freight, number>>;
export type JobKind = (typeof JOB_KINDS)[number];
export type Outcome = (typeof NAV_OUTCOMES)[number] | (typeof WORK_OUTCOMES)[number];
export type CardType = (typeof CARD_TYPES)[number];

export interface Needs extends Partial<Record<Skill, number>> {
  keywords?: string[];
  professions?: string[];
  solid?: string;
}

/** One way that a card can go. Its keys are carried out in this order. */
export interface Branch {
  text?: string;
  effect?: Effect;
  options?: Record<string, Option>;
  test?: Test;
  outcome?: Outcome;
}

export interface Option extends Branch {
  name?: string;
  needs?: Needs;
  if?: Condition;
  cost?: Cost;
  salvage?: boolean;
}

export interface Result extends Branch {
  from?: number;
}

export interface Test {
  skill: Skill;
  kosherized?: boolean;
  bribes?: boolean;
  results: Result[];
}

/** What stands between a crew and the end of a job, a challenge, an opportunity or a goal. */
export interface Terms {
  needs?: Needs;
  misbehave?: number;
  test?: Test;
}

export interface Opportunity extends Terms, Branch {
  site: string;
  pay?: number;
}

export interface StoryGoal extends Terms, Branch {
  name?: string;
  site: string;
  cost?: Cost;
}

/** Which keys a card may have depends on its `type`. See `check-cards.ts`. */
export interface FireflyCardText extends CardText, Branch, Terms {
  type?: CardType;
  price?: number;
  skills?: Partial<Record<Skill, number>>;
  keywords?: string[];
  professions?: string[];
  moral?: boolean;
  wanted?: boolean;
  lawman?: boolean;
  'bounty-bonus'?: number;
  range?: number;
  hold?: number;
  stash?: number;
  'crew-limit'?: number;
  slots?: number;
  drive?: string;
  kinds?: JobKind[];
  legal?: boolean;
  immoral?: boolean;
  site?: string;
  'drop-off'?: string;
  load?: Load;
  pay?: number;
  bonus?: { profession: string; pay: number };
  opportunity?: Opportunity;
  loot?: number;
  won?: Branch;
  lost?: Branch;
  target?: string;
  class?: string;
  'last-seen'?: string;
  steps?: Branch[];
  split?: boolean;
  ace?: string;
  reshuffle?: boolean;
}

export interface SectorText extends PieceText {
  zone: Zone;
  at: [x: number, y: number];
  adjacent?: string[];
  planet?: boolean;
  supply?: string;
  contact?: string;
  tags?: string[];
  hue?: number;
}

export interface ContactText extends PieceText {
  alliance?: boolean;
  boss?: boolean;
  buys?: Load;
  sells?: Load;
  hue?: number;
}

export interface StoryText extends PieceText {
  goals?: StoryGoal[];
  victory?: Condition;
  destinations?: boolean;
}

export interface FireflyContent extends Content {
  players?: number | Seat[];
  story?: string;
  setup?: string;
  cards?: Record<string, FireflyCardText>;
  sectors?: Record<string, SectorText>;
  contacts?: Record<string, ContactText>;
  stories?: Record<string, StoryText>;
  setups?: Record<string, PieceText>;
  elsewhere?: Record<string, string>;
}

export function seatsOf({ players }: Pick<FireflyContent, 'players'>): Seat[] {
  return seated(COLOURS, players);
}

export function navDeckOf(zone: Zone): string {
  return `${zone}-nav`;
}

export function isNavDeck(deck: string): boolean {
  return ZONES.some((zone) => navDeckOf(zone) === deck);
}

export function isWare({ type }: Pick<FireflyCardText, 'type'>): boolean {
  return SUPPLY_TYPES.some((each) => each === type);
}

/** Whether a crew can have the card itself, as an ace asks (FF-WORK-10). */
export function canBeAce(card: Pick<FireflyCardText, 'type'>): boolean {
  return isWare(card) || card.type === 'leader';
}

/** FF-WORK-2, unless the card says otherwise. */
export function isLegal({ legal, kinds = [], load }: Pick<FireflyCardText, 'legal' | 'kinds' | 'load'>): boolean {
  const crooked = kinds.some((kind) => kind === 'smuggling' || kind === 'crime' || kind === 'piracy');
  return legal ?? !(crooked || load?.fugitives || load?.contraband);
}

/** Copies of a crew card in one crew go by `id`, `id-2` and so on. */
export function memberIds(card: string, copies: number): string[] {
  return Array.from({ length: Math.max(1, copies) }, (_, copy) => (copy === 0 ? card : `${card}-${copy + 1}`));
}
