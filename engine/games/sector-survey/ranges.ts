// How far a piece can go and map. The rules, the board's previews and the bots all ask here, and nothing changes.
import { clamp, own } from '../../core/data';
import type { Refusal } from '../../core/game';
import { counted, titled } from '../../core/words';
import type { Reach, Square } from '../../grid/grid';
import { MOST } from './content';
import {
  activeFigure,
  entriesOf,
  type Figure,
  fleetOf,
  kindOf,
  nameOf,
  rule,
  type Stats,
  type SurveyTable,
  statsOf,
  WAITING,
} from './state';

/** Modifiers see the figure as the one in use, so that its kind and the tokens under it count before it has acted. */
function bonusFor(table: SurveyTable, figure: Figure, stat: keyof Stats): number {
  const { now } = table.state;
  const { active } = now;
  now.active = figure.id;
  try {
    return rule(table, stat === 'move' ? 'move-bonus' : 'map-bonus', figure.owner);
  } finally {
    now.active = active;
  }
}

/** A figure's Move or Map, with Upgrades and modifiers. */
export function statOf(table: SurveyTable, figure: Figure, stat: keyof Stats): number {
  if (stat === 'move' && kindOf(table, figure.kind).station) return 0;
  return clamp(statsOf(table, figure.owner, figure.kind)[stat] + bonusFor(table, figure, stat), 0, MOST);
}

/** All of its Move, unless it is the figure in use. */
export function stepsLeft(table: SurveyTable, figure: Figure): number {
  const { active, steps } = table.state.now;
  return Math.max(0, statOf(table, figure, 'move') - (active === figure.id ? steps : 0));
}

/** Why a figure cannot step or map in what is left of this turn. */
export function whyIdle(table: SurveyTable, figure: Figure): Refusal | undefined {
  const { now, turn } = table.state;
  if (figure.owner !== turn) return { why: `It is ${titled(turn)}'s turn.`, rule: 'SS-TURN-2' };
  if (now.active === figure.id) return undefined;
  const allowed = rule(table, 'pieces-per-turn');
  if (now.used >= allowed) {
    const active = activeFigure(table);
    const which = active ? `, and ${nameOf(table, active)} is in use` : '';
    return { why: `A turn uses ${counted(allowed, 'piece')}${which}.`, rule: 'SS-TURN-2' };
  }
  if (!now.spent.includes(figure.id)) return undefined;
  const ruleId = rule(table, 'new-pieces-act') ? 'SS-TURN-2' : 'SS-RULING-7';
  return { why: `${nameOf(table, figure)} must wait for the next turn.`, rule: ruleId };
}

/** The squares with a token that blocks. */
export function walls({ scenario, state }: SurveyTable): Square[] {
  const squares: Square[] = [];
  for (const token of scenario.blockers) squares.push(...((own(state.tokens, token) ?? []) as Square[]));
  return squares;
}

/** The squares that a player's mapping paths must avoid. */
export function barredTo(table: SurveyTable, player: string): Set<Square> {
  const barred = new Set(walls(table));
  for (const { owner, at } of table.state.figures) if (owner !== player) barred.add(at);
  return barred;
}

/** The squares that a figure's steps must avoid. */
export function closedTo(table: SurveyTable, figure: Figure): Set<Square> {
  const closed = barredTo(table, figure.owner);
  if (rule(table, 'friends-share', figure.owner)) return closed;
  for (const { id, at } of table.state.figures) if (id !== figure.id) closed.add(at);
  return closed;
}

/** The fewest steps from a figure to each square, up to `most`. From off the board, an entry square is `first` away. */
export function spread(table: SurveyTable, figure: Figure, most: number, avoided: Set<Square>, first: number): Reach {
  const { grid } = table.scenario;
  const obstacles = { blocked: (square: Square): boolean => avoided.has(square) };
  if (figure.at !== WAITING) return grid.reach([figure.at], most, obstacles);
  if (most < first) return new Map();
  const open = entriesOf(table, figure.owner).filter((square) => !avoided.has(square));
  const reach = grid.reach(open, most - first, obstacles);
  for (const [square, steps] of reach) reach.set(square, steps + first);
  return reach;
}

/** Where a figure can go, with the steps to each square. Its own is there at 0. It does not ask `whyIdle`. */
export function moveRange(table: SurveyTable, figure: Figure, most: number = stepsLeft(table, figure)): Reach {
  return spread(table, figure, most, closedTo(table, figure), rule(table, 'entry-steps', figure.owner));
}

/** The squares that a figure's Map reaches, with their distances. To preview from elsewhere, pass `{...figure, at}`. */
export function mapRange(table: SurveyTable, figure: Figure): Reach {
  if (figure.at === WAITING && !rule(table, 'waiting-ships-map', figure.owner)) return new Map();
  return spread(table, figure, statAt(table, figure, 'map'), barredTo(table, figure.owner), 1);
}

/** `statOf` for a figure that may be imagined on another square. */
export function statAt(table: SurveyTable, figure: Figure, stat: keyof Stats): number {
  const { state } = table;
  if (state.figures.includes(figure) || !table.scenario.program.modified.has(`${stat}-bonus`)) {
    return statOf(table, figure, stat);
  }
  const figures = state.figures.map((each) => (each.id === figure.id ? figure : each));
  return statOf({ ...table, state: { ...state, figures } }, figure, stat);
}

/** The resources in a figure's `mapRange` that have no peg of its owner's. */
export function mapTargets(table: SurveyTable, figure: Figure): Square[] {
  const { pegs } = fleetOf(table, figure.owner);
  const targets: Square[] = [];
  for (const square of mapRange(table, figure).keys()) {
    if (table.scenario.spots.has(square) && !pegs.includes(square)) targets.push(square);
  }
  return targets;
}

interface Way {
  path: Square[];
  cost: number;
}

/** More than the diagonal steps of any path. */
const CROSSING_A_TOKEN = 1000;

/**
 * The squares entered on the way to one in a `moveRange` or a `mapRange`, ending with it. `move` goes this way.
 * Of the shortest ways it crosses fewest tokens, since a step can set one off, and then it is the straightest.
 */
export function pathTo({ scenario: { grid }, state }: SurveyTable, range: Reach, square: Square): Square[] {
  const tokens = Object.values(state.tokens).flat();
  const ways = new Map<Square, Way>();
  const wayTo = (at: Square): Way => {
    const steps = range.get(at) ?? 0;
    if (steps === 0) return { path: [], cost: 0 };
    const [x, y] = grid.xy(at);
    let best: Way | undefined;
    for (const from of grid.around(at)) {
      if (range.get(from) !== steps - 1) continue;
      const way = ways.get(from) ?? wayTo(from);
      ways.set(from, way);
      const [fromX, fromY] = grid.xy(from);
      const cost = way.cost + (fromX !== x && fromY !== y ? 1 : 0);
      if (!best || cost < best.cost) best = { path: way.path, cost };
    }
    return {
      path: [...(best?.path ?? []), at],
      cost: (best?.cost ?? 0) + (tokens.includes(at) ? CROSSING_A_TOKEN : 0),
    };
  };
  return wayTo(square).path;
}
