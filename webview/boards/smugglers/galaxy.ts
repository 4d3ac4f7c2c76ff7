// The galaxy as it is drawn: its sectors, and what is on them.
import type { Container } from '@svgdotjs/svg.js';
import { own } from '../../../engine/core/data';
import type { GameEvent } from '../../../engine/core/events';
import { planetAt } from '../../../engine/games/smugglers/board';
import { goodNamed } from '../../../engine/games/smugglers/ship';
import {
  type Planet,
  type SmugglersScenario,
  type SmugglersTable,
  shipOf,
} from '../../../engine/games/smugglers/state';
import type { Square } from '../../../engine/grid/grid';
import type { Point } from '../../../engine/physics/geometry';
import { centreOf, type GridLayout } from '../grid/layout';
import { caption, crowded, drawToken, drawWay, type Glide, glide } from '../grid/pieces';
import type { GridLayers } from '../grid/surface';
import { dot, groupAt, initialOf, shadesOf, shape, stroke } from '../paint';
import { drawPlanet, drawShip, drawStart, drawTile, SIGNS } from './pictures';

/** What is printed on the board. A planet that is not in play leaves only its outline. */
export function drawChart(
  ground: Container,
  scenario: SmugglersScenario,
  layout: GridLayout,
  isInPlay: (sector: Square) => boolean,
): void {
  const at = (sector: Square): Container => groupAt(ground, centreOf(layout, sector));
  for (const [sector, tile] of scenario.laid) drawTile(at(sector), tile, sector);
  if (!scenario.sites.has(scenario.start)) drawStart(at(scenario.start));
  for (const [sector, planet] of scenario.sites) {
    const group = at(sector);
    if (isInPlay(sector)) drawPlanet(group.attr('data-planet', planet.id), scenario, planet);
    else {
      dot(group.attr('opacity', 0.4), [0, -5], 11, stroke('#aab5ea', 1.2, { 'stroke-dasharray': '2 4' }));
      caption(group, planet.name, [0, 21]);
    }
  }
}

export function shipsOn(table: SmugglersTable, sector: Square): string[] {
  return table.scenario.players.filter((player) => shipOf(table, player).at === sector);
}

/** Where a player's run must end. */
export function runGoalOf(table: SmugglersTable, player: string): Planet | undefined {
  const { run, cargo } = shipOf(table, player);
  const [to] = run > 0 ? cargo.flatMap((good) => goodNamed(table, good).run?.to ?? []) : [];
  return table.scenario.planets.get(to ?? '');
}

function drawSmuggler(layer: Container, table: SmugglersTable, player: string): void {
  const { at, away, bounty } = shipOf(table, player);
  const here = shipsOn(table, at);
  const place = crowded(here.indexOf(player), here.length);
  // A ship alone on a planet or an anomaly leaves it in sight.
  const isBeside = here.length === 1 && (planetAt(table, at) !== undefined || table.scenario.laid.has(at));
  const group = isBeside ? groupAt(layer, [-13, 2], 0.66) : groupAt(layer, place.at, place.scale);
  drawShip(group.attr('opacity', away ? 0.4 : 1), shadesOf(player), initialOf(player));
  if (bounty > 0)
    shape(
      group,
      'M-24 0a24 24 0 1 0 48 0 24 24 0 1 0-48 0M0-29v9M0 20v9M-29 0h9M20 0h9',
      stroke('#ff8a7a', 2.2, { class: 'wanted' }),
    );
}

export function drawGalaxy(
  { ground, pieces }: GridLayers,
  table: SmugglersTable,
  layout: GridLayout,
  fresh: GameEvent[],
): (() => void) | undefined {
  const { scenario, state } = table;
  const centre = (sector: unknown): Point => centreOf(layout, String(sector));
  drawChart(ground, scenario, layout, (sector) => planetAt(table, sector) !== undefined);
  for (const token of scenario.program.tokens.values()) {
    for (const sector of own(state.tokens, token.id) ?? []) drawToken(groupAt(ground, centre(sector)), token, SIGNS);
  }
  const glides = scenario.players.map((player): Glide => {
    const { at } = shipOf(table, player);
    const goal = runGoalOf(table, player)?.at;
    if (goal) drawWay(ground.group().attr('data-run', player), [centre(at), centre(goal)], shadesOf(player)[1]);
    const group = pieces.group().attr({ 'data-smuggler': player, 'data-at': at });
    drawSmuggler(groupAt(group, centre(at)), table, player);
    const { places = [] } = fresh.find((event) => event.type === 'move' && event.player === player) ?? {};
    return { group, way: places.at(-1) === at ? places.map(centre) : [] };
  });
  return glide(glides);
}
