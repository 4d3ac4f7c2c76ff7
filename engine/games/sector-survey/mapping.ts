// Mapping a resource: the peg, the Scan and its card.
import { sure } from '../../core/data';
import { tell } from '../../core/events';
import { idOf } from '../../core/fact-types';
import type { MoveRules, Refusal } from '../../core/game';
import { counted, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import { draw } from '../../effects/piles';
import type { Moment, Moments } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import { TECHNOLOGY } from './content';
import { orderMove } from './orders';
import { barredTo, mapRange, mapTargets, spread, statOf } from './ranges';
import {
  type Figure,
  figuresAt,
  fleetOf,
  kindOf,
  nameOf,
  opponentOf,
  rule,
  type SurveyTable,
  shownAt,
  WAITING,
} from './state';

interface Mapping {
  player: string;
  at: Square;
  piece: string;
  scan: boolean;
  /** Both are `none` while the resource is face down. */
  resource: string;
  type: string;
}

/** Why a player can put no peg on a square, wherever their pieces are. */
export function whyNoPeg(table: SurveyTable, player: string, at: Square): Refusal | undefined {
  const { pegs } = fleetOf(table, player);
  if (!table.scenario.spots.has(at)) return { why: `There is no resource on ${at}.`, rule: 'SS-MAP-3' };
  if (pegs.includes(at)) return { why: `${titled(player)} has mapped ${at} already.`, rule: 'SS-MAP-6' };
  const enemy = figuresAt(table, at).find(({ owner }) => owner !== player);
  if (enemy) return { why: `${nameOf(table, enemy)} is on ${at}.`, rule: 'SS-MAP-4' };
  if (pegs.length < rule(table, 'pegs', player)) return undefined;
  return { why: `${titled(player)} has no peg left.`, rule: 'SS-SETUP-3' };
}

export function mappingsLeft(table: SurveyTable): number {
  return Math.max(0, rule(table, 'mappings-per-turn') - table.state.now.mappings);
}

function whyOutOfRange(table: SurveyTable, figure: Figure, at: Square): Refusal | undefined {
  if (mapRange(table, figure).has(at)) return undefined;
  if (figure.at === WAITING && !rule(table, 'waiting-ships-map')) {
    return { why: `${nameOf(table, figure)} must enter the board before it maps.`, rule: 'SS-RULING-8' };
  }
  const map = statOf(table, figure, 'map');
  const steps = spread(table, figure, Number.POSITIVE_INFINITY, barredTo(table, figure.owner), 1).get(at);
  const isBent = spread(table, figure, map, new Set(), 1).has(at);
  if (steps === undefined) return { why: `Every path to ${at} is blocked.`, rule: 'SS-MAP-2' };
  return {
    why: `${at} is ${counted(steps, 'step')} away${isBent ? ', round what is in the way' : ''}, and ${nameOf(table, figure)} has Map ${map}.`,
    rule: isBent ? 'SS-MAP-2' : 'SS-MAP-3',
  };
}

function whyNoMapping(table: SurveyTable, figure: Figure, at: Square): Refusal | undefined {
  if (mappingsLeft(table) === 0) {
    return { why: `A turn has ${counted(rule(table, 'mappings-per-turn'), 'mapping')}.`, rule: 'SS-RULING-3' };
  }
  return whyNoPeg(table, figure.owner, at) ?? whyOutOfRange(table, figure, at);
}

/** The resources that a figure may map right now. */
export function mappable(table: SurveyTable, figure: Figure): Square[] {
  return mapTargets(table, figure).filter((at) => !whyNoMapping(table, figure, at));
}

export function mapResource(table: SurveyTable, player: string, at: Square, piece: string = 'none'): void {
  const shown = shownAt(table, at);
  const { id: resource = 'none', type = 'none' } = shown ?? {};
  happen<Mapping>(table, 'map', { player, at, piece, scan: !shown, resource, type });
}

/** "Iron Ore (Solid)". */
export function describeResource(table: SurveyTable, at: Square): string {
  const resource = shownAt(table, at);
  return resource ? `${resource.name} (${table.scenario.types.get(resource.type)?.name})` : 'a hidden resource';
}

function placePeg(table: SurveyTable, mapping: Mapping): void {
  const { state } = table;
  const { player, at, piece } = mapping;
  if (whyNoPeg(table, player, at)) return;
  const scan = !state.revealed.includes(at);
  if (scan) state.revealed.push(at);
  const { id: resource, type } = sure(shownAt(table, at), 'a resource');
  Object.assign(mapping, { scan, resource, type });
  const fleet = fleetOf(table, player);
  fleet.pegs = [...fleet.pegs, at];
  state.quietTurns = 0;
  state.now.pegged = true;
  const shared = fleetOf(table, opponentOf(player)).pegs.includes(at);
  tell(table, { type: 'map', rule: scan ? 'SS-MAP-8' : shared ? 'SS-MAP-7' : 'SS-MAP-5', player, places: [at] }, () => {
    const who = piece === 'none' ? titled(player) : `${titled(player)}'s ${kindOf(table, piece).name}`;
    return `${who} ${scan ? 'scans' : 'maps'} ${at}: ${describeResource(table, at)}.`;
  });
  if (scan) happen<Mapping>(table, 'scan', { ...mapping });
  else draw(table, player, TECHNOLOGY, rule(table, 'revealed-cards', player), 'SS-MAP-10');
}

const data = {
  player: idOf('player'),
  at: idOf('place'),
  piece: idOf('piece', true),
  resource: idOf('resource', true),
  type: idOf('resource-type', true),
};

const map: Moment<SurveyTable, Mapping> = {
  description:
    'A player maps a resource. Before a Scan its `resource` and `type` are `none`, as is `piece` for an effect.',
  data: { ...data, scan: { kind: 'flag' } },
  reads: (table, { player, at }) => `${titled(player)} maps ${describeResource(table, at)} on ${at}.`,
  apply: placePeg,
};

const scan: Moment<SurveyTable, Mapping> = {
  description: 'A mapping has revealed a resource, and earns its card. Cancelled, the peg stays and no card is drawn.',
  data,
  reads: (table, { player, at }) => `${titled(player)} scans ${describeResource(table, at)} on ${at}.`,
  apply: (table, { player }) => draw(table, player, TECHNOLOGY, rule(table, 'scan-cards', player), 'SS-MAP-9'),
};

export const mappingMoments: Moments<SurveyTable> = { map, scan };

export const mappingMoves: MoveRules<SurveyTable> = {
  map: orderMove({
    description: "Puts a peg on a resource within a piece's Map.",
    key: 'at',
    targets: mappable,
    refuse: whyNoMapping,
    reads: (at) => `maps ${at}`,
    apply(table, figure, at): void {
      table.state.now.mappings += 1;
      mapResource(table, figure.owner, at, figure.kind);
    },
  }),
};
