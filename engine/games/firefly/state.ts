// The state of a game of Firefly, and the ways that every rule reads it.
import type { Seat } from '../../content/seats';
import { sure } from '../../core/data';
import { dotted } from '../../core/dotted';
import { tell } from '../../core/events';
import { type FactType, idOf } from '../../core/fact-types';
import { ofPlayer } from '../../core/words';
import type { Card, Compiled, Piece } from '../../effects/program';
import { setting } from '../../effects/settings';
import type { EffectScenario, EffectState, EffectTable } from '../../effects/vocabulary';
import type { Branch, ContactText, FireflyCardText, Freight, SectorText, Skill, StoryText, Test } from './content';
import type { Settings } from './settings';

/** No sector, card or player. */
export const NONE = 'none';

export type FireflyCard = Card & Omit<FireflyCardText, keyof Card>;
/** `routes` has every adjacent sector, whichever end lists it. */
export type Sector = Compiled<SectorText> & { planet: boolean; tags: string[]; routes: string[] };
export type Contact = Compiled<ContactText>;
export type Story = Compiled<StoryText>;

export interface FireflyScenario extends EffectScenario {
  seats: Seat[];
  sectors: Map<string, Sector>;
  contacts: Map<string, Contact>;
  stories: Map<string, Story>;
  setups: Map<string, Piece>;
  story: Story;
  /** Where the Cutters start: Reaver Space or, with none, the Cutter start. */
  reaverStarts: string[];
  /** The card of each id that a crew member can go by. */
  memberCards: Map<string, string>;
  /** Every branch and test of the content, so that the state can point at one by its index. */
  branches: (Branch | Test)[];
  branchNumbers: Map<Branch | Test, number>;
}

export interface Member {
  /** Its card's id, or `id-2` for a second copy in the same crew. */
  id: string;
  card: string;
  disgruntled: boolean;
  /** It has a wanted token, whatever its card says. */
  marked: boolean;
  gear: string;
  /** It stays out of the next attempt, or of the rest of this one. */
  aboard: boolean;
}

export interface ActiveJob {
  card: string;
  /** Its load has been picked up, whether or not it is still aboard. */
  loaded: boolean;
  challenge: string;
  /** Its bonus opportunity has paid. */
  seized: boolean;
}

export interface Captive {
  bounty: string;
  crew: string;
}

/** A Buy or a Deal under way. Its cards are the pile `PLAYER.considering`. */
export interface Visit {
  action: 'buy' | 'deal';
  deck: string;
  /** No more cards can be considered. */
  closed: boolean;
  taken: number;
}

export type Stock = Record<Freight, number>;

export interface Ship {
  /** A sector, or `none` before it is placed. */
  at: string;
  haven: string;
  /** Its ship card and its drive card. */
  model: string;
  drive: string;
  money: number;
  warrants: number;
  /** Everything aboard, and the part of that which is in the stash. */
  freight: Stock;
  stash: Stock;
  /** The leader comes first. */
  crew: Member[];
  /** Carried or spare. */
  gear: string[];
  upgrades: string[];
  jobs: ActiveJob[];
  /** Contacts. */
  solid: string[];
  /** The completed jobs that mark those. */
  markers: string[];
  captives: Captive[];
  /** Goal tokens. */
  goals: number;
  visit: Visit | null;
}

export const ACTIONS = ['fly', 'buy', 'deal', 'work'] as const;
export type Action = (typeof ACTIONS)[number];

export interface Flight {
  /** `open` is a Fly that has only scanned so far. */
  manner: 'open' | 'mosey' | 'burn';
  /** Steps of a full burn still to take. */
  left: number;
  stopped: boolean;
  /** Each sector is scanned once, or a permanent alert could be rolled for without end. */
  scanned: string[];
}

/** One Work that can go wrong. */
export interface Attempt {
  of: 'job' | 'opportunity' | 'goal' | 'bounty';
  /** The job or bounty, or `none` for a goal. */
  card: string;
  rival: string;
  /** Misbehave cards to pass, and passed. */
  misbehave: number;
  passed: number;
  /** While the crew is split, those whose step it is. */
  team: string[] | null;
  ended: 'botched' | 'warrant' | null;
}

/** What only matters until the turn is over. */
export interface TurnState {
  taken: Action[];
  /** Actions gained or lost by effects. */
  extra: number;
  over: boolean;
  /** The turn began in a Cutter's sector, and the Reavers are still to be faced. */
  hunted: boolean;
  flight: Flight | null;
  attempt: Attempt | null;
  /** The Nav and Misbehave cards drawn this turn, oldest first. No rule reads them. */
  drawn: string[];
}

/** One source of points in a test. */
export interface Bonus {
  name: string;
  points: number;
}

/** A roll as the table shows it. */
export interface Roll {
  /** Whose die it is, in words: "Red", or a lone fugitive's name. */
  roller: string;
  /** What it is for, in words: "Kosherized fight", "the medic". */
  purpose: string;
  skill?: Skill;
  dice: number[];
  bonuses: Bonus[];
  total: number;
  /** What came of it, in a few words. */
  result: string;
  turnNumber: number;
}

export const ALARMS = ['alliance', 'reaver'] as const;
export type Alarm = (typeof ALARMS)[number];

export interface FireflyState extends EffectState {
  first: string;
  ships: Record<string, Ship>;
  /** Sectors, or `none` for a ship that is not in play. */
  cruiser: string;
  corvette: string;
  cutters: string[];
  /** A sector for each alert token, but for the permanent ones. */
  alarms: Record<Alarm, string[]>;
  /** Face up. */
  bounties: string[];
  /** The active Alert card, or `none`. */
  alert: string;
  /** Cards that are out of the game. */
  removed: string[];
  /** The Nav and Misbehave cards being resolved, innermost last. */
  facing: string[];
  /** The latest rolls, oldest first. No rule reads them. */
  rolls: Roll[];
  now: TurnState;
}

export interface FireflyTable extends EffectTable {
  scenario: FireflyScenario;
  state: FireflyState;
}

/** What most of the game's moments say: who, and where. */
export interface Doing {
  player: string;
  at: string;
}
export const DOING: Record<keyof Doing, FactType> = { player: idOf('player'), at: idOf('place', true) };

export function doing(table: FireflyTable, player: string): Doing {
  return { player, at: shipOf(table, player).at };
}

export function shipOf(table: FireflyTable, player: string): Ship {
  return sure(table.state.ships[player], 'a ship');
}

export function cardOf({ scenario }: Pick<FireflyTable, 'scenario'>, id: string): FireflyCard {
  return scenario.program.card(id) as FireflyCard;
}

export function nameOf(table: FireflyTable, card: string): string {
  return cardOf(table, card).name;
}

export function handOf(table: FireflyTable, player: string): string[] {
  return sure(table.state.piles[dotted(player, 'hand')], 'a hand');
}

export function consideredBy(table: FireflyTable, player: string): string[] {
  return sure(table.state.piles[dotted(player, 'considering')], 'the considered cards');
}

export function rule<K extends keyof Settings>(
  table: FireflyTable,
  name: K,
  player: string = table.state.turn,
): Settings[K] {
  return setting(table, name, player) as Settings[K];
}

export function attemptBy({ state }: FireflyTable, player: string): Attempt | null {
  return state.turn === player ? state.now.attempt : null;
}

/** Abilities for jobs hold on a job's opportunity too. */
export function jobBeingWorked(table: FireflyTable, player: string): string | undefined {
  const attempt = attemptBy(table, player);
  return attempt?.of === 'job' || attempt?.of === 'opportunity' ? attempt.card : undefined;
}

/** A limit of the ship's, which crew who stay aboard during an attempt change as much as ever. */
export function shipRule<K extends keyof Settings>(table: FireflyTable, name: K, player: string): Settings[K] {
  if (!attemptBy(table, player)) return rule(table, name, player);
  const { state } = table;
  return rule({ ...table, state: { ...state, now: { ...state.now, attempt: null } } }, name, player);
}

export function dollars(amount: number): string {
  return `$${amount}`;
}

/** Logs something that a player did or suffered. The texts follow the player's name. */
export function report(
  table: FireflyTable,
  type: string,
  ruleId: string | undefined,
  player: string,
  text: () => string,
  secretText?: () => string,
): void {
  if (!table.events) return;
  const { at } = shipOf(table, player);
  const secret = secretText && ofPlayer(player, secretText());
  tell(table, { type, rule: ruleId, player, places: at === NONE ? [] : [at], secret }, () => ofPlayer(player, text()));
}
