// Pieces joining a fleet, and ships sent back to wait.
import { tell } from '../../core/events';
import { idOf } from '../../core/fact-types';
import type { Decision, Refusal, Step, StepRules } from '../../core/game';
import { schedule } from '../../core/run';
import { counted, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import type { Moment, Moments } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import { walls } from './ranges';
import {
  type Berth,
  type Figure,
  figureById,
  figuresAt,
  figuresOf,
  fleetOf,
  kindOf,
  nameOf,
  rule,
  type SurveyTable,
  supplyOf,
  WAITING,
} from './state';

/** A piece on its way into a fleet. A Station waits here for its square. */
export interface Deploying extends Step {
  kind: 'deploying';
  player: string;
  piece: string;
  /** It is the second player's, from set-up. */
  free: boolean;
}

interface Deployment {
  player: string;
  piece: string;
  free: boolean;
  at?: Square;
}

interface Recall {
  player: string;
  piece: string;
  at: Square;
  figure: number;
}

export function addFigure({ state }: SurveyTable, owner: string, kind: string, at: Berth): Figure {
  const figure = { id: Math.max(0, ...state.figures.map(({ id }) => id)) + 1, owner, kind, at };
  state.figures.push(figure);
  return figure;
}

/** Where a player may put a Station. */
function stationSites(table: SurveyTable, player: string): Square[] {
  const taken = new Set(walls(table));
  const shares = rule(table, 'friends-share', player);
  for (const { owner, kind, at } of table.state.figures) {
    if (kindOf(table, kind).station || (owner === player && !shares)) taken.add(at);
  }
  return table.scenario.grid.squares.filter((square) => !taken.has(square));
}

export function whyNoDeployment(table: SurveyTable, player: string, piece: string): Refusal | undefined {
  const { name, station } = kindOf(table, piece);
  if (supplyOf(table, piece) <= 0) return { why: `The supply has no ${name} left.`, rule: 'SS-RULING-13' };
  const bases = rule(table, 'ownership-bases', player);
  if (figuresOf(table, player).length >= bases) {
    return { why: `${titled(player)} has only ${counted(bases, 'ownership base')}.`, rule: 'SS-SETUP-3' };
  }
  if (!station || stationSites(table, player).length > 0) return undefined;
  return { why: `No square is free for a ${name}.`, rule: 'SS-STATION-3' };
}

export function deploy(table: SurveyTable, player: string, piece: string, free: boolean = false): void {
  schedule<Deploying>(table, { kind: 'deploying', player, piece, free });
}

export function recall(table: SurveyTable, { id, owner, kind, at }: Figure): void {
  happen<Recall>(table, 'recall', { player: owner, piece: kind, at, figure: id });
}

export const fleetSteps: StepRules<SurveyTable, Deploying> = {
  deploying: {
    decision(table, { player, piece, free }): Decision | undefined {
      const { name, station } = kindOf(table, piece);
      if (!station || whyNoDeployment(table, player, piece) || (free && table.state.freeStations === 0)) {
        return undefined;
      }
      return {
        id: free ? 'free-station' : 'station',
        players: [player],
        rule: free ? 'SS-SETUP-9' : 'SS-STATION-3',
        about: 'place',
        answers: stationSites(table, player),
        label: (square) => `${name} on ${square}`,
        prompt: () => `Choose a square for your ${free ? 'free ' : ''}${name}.`,
        decline: free ? `No ${name}` : undefined,
      };
    },
    answer(table, { player, piece, free }, at): void {
      if (at === undefined) {
        tell(table, { type: 'setup', rule: 'SS-SETUP-9', player }, () => `${titled(player)} places no free Station.`);
        return;
      }
      happen<Deployment>(table, 'deploy', { player, piece, free, at });
      if (free && --table.state.freeStations > 0) deploy(table, player, piece, true);
    },
    run(table, { player, piece, free }): void {
      if (!kindOf(table, piece).station) happen<Deployment>(table, 'deploy', { player, piece, free });
    },
  },
};

function sendBack(table: SurveyTable, figure: Figure, ruleId?: string): void {
  const { owner, at } = figure;
  figure.at = WAITING;
  tell(
    table,
    { type: 'recall', rule: ruleId, player: owner, places: [at] },
    () => `${nameOf(table, figure)} leaves ${at} for its Deployment Zone.`,
  );
}

function enlist(table: SurveyTable, { player, piece, free, at }: Deployment): void {
  if (whyNoDeployment(table, player, piece) || (at !== undefined && !stationSites(table, player).includes(at))) return;
  const figure = addFigure(table, player, piece, at ?? WAITING);
  const { deployed } = fleetOf(table, player);
  if (!free) deployed[piece] = (deployed[piece] ?? 0) + 1;
  if (!free && player === table.state.turn && !rule(table, 'new-pieces-act')) table.state.now.spent.push(figure.id);
  const ruleId = free ? 'SS-SETUP-9' : at === undefined ? 'SS-TECH-8' : 'SS-STATION-3';
  tell(table, { type: 'deploy', rule: ruleId, player, places: at === undefined ? [] : [at] }, () => {
    const name = nameOf(table, figure).replace(' ', free ? ' free ' : ' new ');
    return at === undefined ? `${name} waits in the Deployment Zone.` : `${name} goes on ${at}.`;
  });
  // Enemies never share a square, so nothing can interrupt an eviction.
  for (const other of at === undefined ? [] : figuresAt(table, at)) {
    if (other.owner !== player) sendBack(table, other, 'SS-STATION-4');
  }
}

const deploying: Moment<SurveyTable, Deployment> = {
  description: 'A piece joins a fleet. Only a Station has an `at`.',
  data: { player: idOf('player'), piece: idOf('piece'), at: idOf('place'), free: { kind: 'flag' } },
  reads: (table, { player, piece }) => `${titled(player)} deploys one ${kindOf(table, piece).name}.`,
  apply: enlist,
};

const recalling: Moment<SurveyTable, Recall> = {
  description: "An effect sends a player's ship back to its Deployment Zone. A Station's eviction is not this moment.",
  data: { player: idOf('player'), piece: idOf('piece'), at: idOf('place') },
  reads: (table, { player, piece, at }) => `${nameOf(table, { owner: player, kind: piece })} is recalled from ${at}.`,
  apply(table, { figure: id }): void {
    const figure = figureById(table, id);
    if (figure && figure.at !== WAITING) sendBack(table, figure);
  },
};

export const fleetMoments: Moments<SurveyTable> = { deploy: deploying, recall: recalling };
