// The state of a game of Sector Survey, and the ways that every rule reads it. All of them work on a seat's view too.
import { own, sure } from '../../core/data';
import { titled } from '../../core/words';
import type { Compiled, Piece } from '../../effects/program';
import { setting } from '../../effects/settings';
import type { EffectScenario, EffectState, EffectTable } from '../../effects/vocabulary';
import type { Grid, Square } from '../../grid/grid';
import type { KindText, ResourceText, Side, TypeText } from './content';
import type { Settings } from './settings';

/** Where a ship is while it is in its owner's Deployment Zone. */
export const WAITING = 'waiting';

/** A square, or `waiting`. */
export type Berth = string;

export interface Stats {
  move: number;
  map: number;
}

/** A kind of piece, with its printed numbers. */
export type Kind = Compiled<KindText> & Stats & { supply: number; start: number; station: boolean };
export type ResourceType = Compiled<TypeText>;
export type Resource = Compiled<ResourceText> & { count: number };

export interface SurveyScenario extends EffectScenario {
  grid: Grid;
  /** The squares that hold a resource, each with `random` or the resource pinned there. */
  spots: Map<Square, string>;
  /** Where each side's ships enter. Which colour has which side is in the state: see `entriesOf`. */
  entries: Record<Side, Square[]>;
  /** The tokens that the board starts with. In play they are in `state.tokens`. */
  terrain: Map<Square, string>;
  /** The ids of the tokens that block. */
  blockers: string[];
  kinds: Map<string, Kind>;
  types: Map<string, ResourceType>;
  resources: Map<string, Resource>;
}

/** One ship or Station of a player's. */
export interface Figure {
  /** Stays the same while it moves. Files never name it. */
  id: number;
  owner: string;
  kind: string;
  at: Berth;
}

export interface Fleet {
  /** The squares that it has mapped, earliest first. The list is replaced, never changed, so it keys a cache. */
  pegs: Square[];
  /** By kind, the printed numbers plus Upgrades. `statOf` adds what lasts only a while. */
  stats: Record<string, Stats>;
  /** By kind, the pieces that cards and effects have deployed. */
  deployed: Record<string, number>;
}

/** What only matters until the turn is over. */
export interface TurnState {
  /** The id of the figure in use: the last to step or map. */
  active: number | null;
  /** The steps that it has taken. */
  steps: number;
  mappings: number;
  /** How many figures have been used, the active one included. */
  used: number;
  /** The ids of the figures that can no longer be used. */
  spent: number[];
  /** Somebody has placed a peg. */
  pegged: boolean;
}

/** Hands are `piles['red.hand']`, and Upgrades are the `cardsInPlay`. */
export interface SurveyState extends EffectState {
  /** The player whose ships enter by the `first` side. */
  first: string;
  /** The resource on each spot. In a view, one that is face down is `HIDDEN`. */
  resources: Record<Square, string>;
  /** The spots that are face up. Every spot with a peg is. */
  revealed: Square[];
  figures: Figure[];
  fleets: Record<string, Fleet>;
  /** Stations that the second player may still place before turn 1. */
  freeStations: number;
  /** Finished turns in a row with no new peg. */
  quietTurns: number;
  now: TurnState;
}

export interface SurveyTable extends EffectTable {
  scenario: SurveyScenario;
  state: SurveyState;
}

export function freshTurn(): TurnState {
  return { active: null, steps: 0, mappings: 0, used: 0, spent: [], pegged: false };
}

export function rule<K extends keyof Settings>(
  table: SurveyTable,
  name: K,
  player: string = table.state.turn,
): Settings[K] {
  return setting(table, name, player) as Settings[K];
}

export function opponentOf(player: string): string {
  return player === 'red' ? 'blue' : 'red';
}

export function fleetOf({ state }: SurveyTable, player: string): Fleet {
  return sure(state.fleets[player], 'a fleet');
}

export function statsOf(table: SurveyTable, player: string, kind: string): Stats {
  return sure(own(fleetOf(table, player).stats, kind), 'a kind of piece');
}

export function kindOf({ scenario }: SurveyTable, kind: string): Kind {
  return sure(scenario.kinds.get(kind), 'a kind of piece');
}

export function figuresOf({ state }: SurveyTable, player: string): Figure[] {
  return state.figures.filter(({ owner }) => owner === player);
}

export function figuresAt({ state }: SurveyTable, square: Square): Figure[] {
  return state.figures.filter(({ at }) => at === square);
}

export function figureById({ state }: SurveyTable, id: number | null): Figure | undefined {
  return id === null ? undefined : state.figures.find((figure) => figure.id === id);
}

export function activeFigure(table: SurveyTable): Figure | undefined {
  return figureById(table, table.state.now.active);
}

/** "Red's Fighter". */
export function nameOf(table: SurveyTable, { owner, kind }: Pick<Figure, 'owner' | 'kind'>): string {
  return `${titled(owner)}'s ${kindOf(table, kind).name}`;
}

export function entriesOf({ scenario, state }: SurveyTable, player: string): Square[] {
  return scenario.entries[player === state.first ? 'first' : 'second'];
}

/** The figures of a kind that nobody owns. */
export function supplyOf(table: SurveyTable, kind: string): number {
  return kindOf(table, kind).supply - table.state.figures.filter((figure) => figure.kind === kind).length;
}

/** The resource on a square, if it is face up. */
export function shownAt({ scenario, state }: SurveyTable, square: Square): Resource | undefined {
  return state.revealed.includes(square) ? scenario.resources.get(state.resources[square] ?? '') : undefined;
}

const tallies = new WeakMap<Square[], Map<string, number>>();

/** By type, how many resources a player has mapped. Every type is there. */
export function mappedBy(table: SurveyTable, player: string): ReadonlyMap<string, number> {
  const { scenario, state } = table;
  const { pegs } = fleetOf(table, player);
  const known = tallies.get(pegs);
  if (known) return known;
  const counts = new Map<string, number>();
  for (const type of scenario.types.keys()) counts.set(type, 0);
  for (const square of pegs) {
    const { type } = sure(scenario.resources.get(state.resources[square] ?? ''), 'a resource');
    counts.set(type, (counts.get(type) ?? 0) + 1);
  }
  tallies.set(pegs, counts);
  return counts;
}

const NOTHING: readonly Piece[] = [];
const holdings = new WeakMap<object, { able: Piece[]; lists: Map<string, Piece[]> }>();

/** The kinds that a player owns and the resources that they have mapped, where those have abilities. */
export function held(table: SurveyTable, player: string): readonly Piece[] {
  const { kinds, resources } = table.scenario;
  let known = holdings.get(kinds);
  if (!known) {
    const able = [...kinds.values(), ...resources.values()].filter(({ abilities }) => abilities.length > 0);
    known = { able, lists: new Map() };
    holdings.set(kinds, known);
  }
  if (known.able.length === 0) return NOTHING;
  const pieces = known.able.filter(({ kind, id }) =>
    kind === 'piece'
      ? table.state.figures.some((figure) => figure.owner === player && figure.kind === id)
      : fleetOf(table, player).pegs.some((square) => table.state.resources[square] === id),
  );
  const key = pieces.map(({ id }) => id).join();
  if (!known.lists.has(key)) known.lists.set(key, pieces);
  return known.lists.get(key) ?? pieces;
}
