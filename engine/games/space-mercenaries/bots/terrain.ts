// What lies on the board, and what it is worth to meet or to own. Tokens and tiles are tried, as actions are.
import { clamp } from '../../../core/data';
import { happen } from '../../../effects/moments';
import type { Square } from '../../../grid/grid';
import { gainByStaying, staysCount } from '../../../lab/bots/standing-on';
import { field, roomFor, touchToken } from '../devices';
import type { Item } from '../items';
import { playThrough } from '../preview';
import { actionsOf } from '../programming';
import { fieldedBy, type MercTable, ownerOf, rule, shipOf } from '../state';
import { type Chart, chartOf } from './chart';
import { enemiesOf, stageOf } from './stage';
import { scoreOf, standing } from './standing';
import { isShipborne, type Stroke, type Tactic, tacticsOf } from './study';

/** A token on the board, or one that a plan puts there. */
export interface Marker {
  token: string;
  cell: number;
  owner?: string;
}

interface TokenWorth {
  /** To its owner, each turn. */
  income: number;
  /** To a ship that touches it. */
  touch: number;
}

export interface Terrain {
  chart: Chart;
  rocks: boolean[];
  /** What a tile does to a ship that enters its cell. */
  tiles: number[];
  /** What it does to one that is there as the turn passes. Empty if none does anything. */
  posts: number[];
  markers: Marker[];
  worthOf(token: string): TokenWorth;
}

/** A ship as a turn starts. */
export interface Fighter {
  player: string;
  cell: number;
  mark: number;
  shields: number;
  slots: number;
  tactics: Tactic[];
  /** The tokens that it can steer or fire from, and `mark` if it can fire from that. */
  uses: Set<string>;
  /** How many more of each token it may deploy. */
  room: Map<string, number>;
  /** By cell, as far as `exitsFrom` has worked them out. */
  exits: number[][];
  /** The shields that it loses for a point overspent, for the edge, an asteroid and a ship. */
  overspend: number;
  edge: number;
  crash: number;
  ram: number;
}

const isUse = ({ verb }: Stroke): boolean => verb === 'fire' || verb === 'steer';

function tokenWorth(view: MercTable, player: string, token: string): TokenWorth {
  const stage = stageOf(view);
  const enemies = enemiesOf(view, player);
  const ship = Object.assign(shipOf(stage, player), { immune: 0, shields: 99 });
  const worth = (): number => standing(stage, player, enemies);
  const before = worth();
  field(stage, player, token, ship.at as Square);
  const income = worth() - before;
  stage.state.fielded.pop();
  const unowned = worth();
  touchToken(stage, player, token, ship.at as Square);
  playThrough(stage, player);
  return { income, touch: worth() - unowned };
}

function tileWorth(view: MercTable, player: string, body: string, at: Square): number {
  const stage = stageOf(view);
  const enemies = enemiesOf(view, player);
  Object.assign(shipOf(stage, player), { at, immune: 0 });
  const before = standing(stage, player, enemies);
  happen(stage, 'touch', { player, at, body, owner: 'none' });
  playThrough(stage, player);
  return standing(stage, player, enemies) - before;
}

function postsOf(view: MercTable, player: string, { squares }: Chart): number[] {
  if (!staysCount(view.scenario)) return [];
  const stage = stageOf(view);
  const enemies = enemiesOf(view, player);
  // The player's own tokens work wherever the ship is.
  stage.state.fielded = stage.state.fielded.filter(({ owner }) => owner !== player);
  return squares.map((at) => {
    Object.assign(shipOf(stage, player), { at, immune: 0 });
    if (view.state.fielded.some((each) => each.at === at)) return 0;
    const gain = gainByStaying(stage, player, (tried) => standing(tried, player, enemies));
    // Only a score draws a ship. Two that each sat on a repair dock would never fight.
    return gain > 0
      ? clamp(
          gainByStaying(stage, player, (tried) => scoreOf(tried, player)),
          0,
          gain,
        )
      : gain;
  });
}

export function terrainOf(view: MercTable, player: string): Terrain {
  const { state, scenario } = view;
  const chart = chartOf(scenario.arena);
  const tiles = chart.blank();
  const tried = new Map<string, number>();
  for (const [at, tile] of scenario.arena.tiles) {
    if (chart.cell(at) < 0) continue;
    if (!tried.has(tile)) tried.set(tile, tileWorth(view, player, tile, at));
    tiles[chart.cell(at)] = tried.get(tile) ?? 0;
  }
  const markers: Marker[] = [];
  for (const [token, squares] of Object.entries(state.tokens)) {
    for (const at of squares as Square[])
      markers.push({ token, cell: chart.cell(at), owner: ownerOf(view, token, at) });
  }
  const worths = new Map<string, TokenWorth>();
  const worthOf = (token: string): TokenWorth => {
    const worth = worths.get(token) ?? tokenWorth(view, player, token);
    worths.set(token, worth);
    return worth;
  };
  return {
    chart,
    rocks: chart.squares.map((square) => state.asteroids.includes(square)),
    tiles,
    posts: postsOf(view, player, chart),
    markers,
    worthOf,
  };
}

/** `studied` keeps what items did when they were first tried, for a ship that need not be known exactly. */
export function fighterOf(view: MercTable, player: string, studied: Map<Item, Tactic[]> = new Map()): Fighter {
  const chart = chartOf(view.scenario.arena);
  const { at, mark, shields } = shipOf(view, player);
  const tactics: Tactic[] = [];
  for (const item of actionsOf(view, player)) {
    const known = studied.get(item) ?? tacticsOf(view, player, item);
    if (known.length > 0) studied.set(item, known);
    tactics.push(...known);
  }
  const room = new Map<string, number>();
  for (const { strokes } of tactics) {
    for (const { verb, subject } of strokes) if (verb === 'deploy') room.set(subject, roomFor(view, player, subject));
  }
  const hasMeans = ({ verb, subject }: Stroke): boolean =>
    verb === 'deploy' || isShipborne(subject) || room.has(subject) || fieldedBy(view, player, subject).length > 0;
  return {
    player,
    cell: chart.cell(at),
    mark: chart.cell(mark),
    shields,
    slots: rule(view, 'slots', player),
    tactics: tactics.filter(({ strokes }) => strokes.length === 0 || strokes.some(hasMeans)),
    uses: new Set(tactics.flatMap(({ strokes }) => strokes.filter(isUse).map(({ subject }) => subject))),
    room,
    exits: [],
    overspend: rule(view, 'overspend-shields', player),
    edge: rule(view, 'edge-damage', player),
    crash: rule(view, 'asteroid-damage', player),
    ram: rule(view, 'collision-damage', player),
  };
}
