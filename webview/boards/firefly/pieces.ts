// What lies on the map in play: ships, alert tokens, havens, goals and the sites of jobs.
import type { Container } from '@svgdotjs/svg.js';
import { own } from '../../../engine/core/data';
import type { GameEvent } from '../../../engine/core/events';
import { alarmsAt } from '../../../engine/games/firefly/flight/alarms';
import { playersAt, sectorOf, sectorsOfSite } from '../../../engine/games/firefly/flight/map';
import type { Patrol } from '../../../engine/games/firefly/flight/patrols';
import { ALARMS, type FireflyTable, type Sector, shipOf } from '../../../engine/games/firefly/state';
import type { Point } from '../../../engine/physics/geometry';
import { type Glide, glide } from '../grid/pieces';
import { groupAt, hueOf, initialOf, shadesOf, stroke } from '../paint';
import { signFor } from '../signs';
import { outline } from './chart';
import { errandsOf, type Stop } from './errands';
import { centreOf } from './layout';
import { drawAlarm, drawBadge, drawFreighter, drawGoal, drawPatrol, drawPin } from './pictures';
import { HOUSE, SIGNS } from './signs';

/** Green is what a click picks, and the line says how. */
const MARKS = {
  burn: stroke('#7dffc9', 3.5, { fill: '#7dffc9', 'fill-opacity': 0.1 }),
  mosey: stroke('#7dffc9', 3.5, { fill: '#7dffc9', 'fill-opacity': 0.14, 'stroke-dasharray': '.1 7' }),
  target: stroke('#7dffc9', 3.5, { fill: '#7dffc9', 'fill-opacity': 0.14, 'stroke-dasharray': '14 8' }),
  here: stroke('#fff', 2),
};
export type MarkKind = keyof typeof MARKS;

export function drawMark(layer: Container, sector: Sector, kind: MarkKind): void {
  const group = groupAt(layer, centreOf(sector)).attr({ 'data-mark': kind, 'data-at': sector.id });
  outline(group, sector.zone, 4, MARKS[kind]);
}

export function patrolsAt({ state }: FireflyTable, sector: string): Patrol[] {
  return [
    ...(['cruiser', 'corvette'] as const).filter((patrol) => state[patrol] === sector),
    ...state.cutters.flatMap((at) => (at === sector ? (['cutter'] as const) : [])),
  ];
}

/** The story's goals in a sector, by their place in its list. */
export function goalsAt(table: FireflyTable, player: string, sector: string): number[] {
  const { goals = [] } = table.scenario.story;
  return goals.flatMap(({ site }, index) => (sectorsOfSite(table, player, site).includes(sector) ? index : []));
}

export function stopsAt(table: FireflyTable, player: string, at: string): (Stop & { letter: string; name: string })[] {
  return errandsOf(table, player).flatMap(({ letter, card: { name }, stops }) =>
    stops
      .filter(({ site }) => sectorsOfSite(table, player, site).includes(at))
      .map((stop) => ({ ...stop, letter, name })),
  );
}

/** Goals and jobs stand in a row under the sector's name, and whatever else is there along its top. */
function drawTokens(group: Container, table: FireflyTable, player: string, { id }: Sector): void {
  const { scenario, state } = table;
  // The middle is left free, so that a route straight up or down stays in sight.
  const inRow = (y: number, draws: ((token: Container) => void)[]): void => {
    const west = Math.ceil(draws.length / 2);
    const apart = Math.min(21, 24 / (west - 1 || 1));
    for (const [index, draw] of draws.entries())
      draw(groupAt(group, [index < west ? -16 - apart * (west - 1 - index) : 16 + apart * (index - west), y]));
  };
  inRow(45, [
    ...goalsAt(table, player, id).map((goal) => (token: Container) => {
      token.attr({ 'data-goal': goal + 1, 'data-at': id, opacity: goal < shipOf(table, player).goals ? 0.45 : 1 });
      drawGoal(token, goal + 1);
    }),
    ...stopsAt(table, player, id).map(({ letter, isNext }) => (token: Container) => {
      token.attr({ 'data-job': letter, 'data-at': id, 'data-next': String(isNext) });
      drawPin(token, letter, player, isNext);
    }),
  ]);
  inRow(-34, [
    ...scenario.players
      .filter((owner) => shipOf(table, owner).haven === id)
      .map(
        (owner) => (token: Container) => drawBadge(token.attr('data-haven', owner), HOUSE, [0, 0], shadesOf(owner)[1]),
      ),
    ...ALARMS.filter((alarm) => alarmsAt(table, alarm, id) > 0).map((alarm) => (token: Container) => {
      drawAlarm(token.attr({ 'data-alarm': alarm, 'data-at': id }), alarm, alarmsAt(table, alarm, id));
    }),
    ...[...scenario.program.tokens.values()].flatMap((piece) =>
      (own(state.tokens, piece.id) ?? [])
        .filter((at) => at === id)
        .map(() => (token: Container) => drawBadge(token, signFor(piece, SIGNS), [0, 0], hueOf(piece.id)[0])),
    ),
  ]);
}

/** A ship that is alone by a planet leaves it in sight. */
function berth({ planet }: Sector, index: number, count: number): [at: Point, scale: number] {
  if (count === 1) return planet ? [[15, -2], 0.78] : [[0, -7], 0.95];
  return [[Math.min(32, 62 / (count - 1)) * (index - (count - 1) / 2), -3], count > 2 ? 0.6 : 0.75];
}

/** `player` is whose jobs are marked. Returns a way to stop the ships that glide in. */
export function drawPieces(
  layer: Container,
  table: FireflyTable,
  player: string,
  fresh: GameEvent[],
  before: FireflyTable['state'] | undefined,
): (() => void) | undefined {
  const sectors = [...table.scenario.sectors.values()];
  for (const sector of sectors) drawTokens(groupAt(layer, centreOf(sector)), table, player, sector);
  const glides = sectors.flatMap((sector) => {
    const [players, patrols] = [playersAt(table, sector.id), patrolsAt(table, sector.id)];
    const moor = (index: number, from: unknown, draw: (hull: Container) => void): Glide => {
      const group = layer.group().attr('data-at', sector.id);
      draw(groupAt(groupAt(group, centreOf(sector)), ...berth(sector, index, players.length + patrols.length)));
      const moved = from !== sector.id && table.scenario.sectors.has(String(from));
      return { group, way: moved ? [centreOf(sectorOf(table, String(from))), centreOf(sector)] : [] };
    };
    return [
      ...patrols.map((patrol, index) => {
        const from = fresh.find(({ type, places }) => type === patrol && places?.[1] === sector.id)?.places?.[0];
        const moored = moor(players.length + index, from, (hull) => drawPatrol(hull, patrol));
        moored.group.attr('data-patrol', patrol);
        return moored;
      }),
      ...players.map((owner, index) => {
        const letter = initialOf(owner);
        const moored = moor(index, before?.ships[owner]?.at, (hull) => drawFreighter(hull, shadesOf(owner), letter));
        moored.group.attr('data-freighter', owner);
        return moored;
      }),
    ];
  });
  return glide(glides);
}
