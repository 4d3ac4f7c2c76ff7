import type { Container } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { titled } from '../../../engine/core/words';
import { type Brush, brushesOf } from '../../../engine/games/space-mercenaries/paint';
import type { MercScenario, MercTable } from '../../../engine/games/space-mercenaries/state';
import type { Square } from '../../../engine/grid/grid';
import { centreOf } from '../grid/layout';
import { GridPainter } from '../grid/painter';
import { caption, drawPip, drawRock } from '../grid/pieces';
import type { GridLayers } from '../grid/surface';
import { groupAt, shadesOf } from '../paint';
import type { PainterProps } from '../view';
import { drawGround, drawZone } from './arena';
import { drawDevice, drawPortal, STONE } from './pictures';

function drawBrush(parent: Container, { arena, players, tiles }: MercScenario, brush: Brush): void {
  const tile = brush.kind === 'tile' ? tiles.get(brush.value) : undefined;
  if (tile) drawDevice(parent, tile);
  else if (brush.kind === 'zone') drawZone(parent, brush.value, brush.value === 'white' || brush.value === arena.zone);
  else if (brush.kind === 'portal') {
    drawPortal(parent, shadesOf(players[brush.value - 1]));
    drawPip(parent, players[brush.value - 1] ?? '', [0, 0], 9);
  } else drawRock(parent, '', 22, STONE);
}

export function Painter(game: PainterProps<MercTable>): VNode {
  const { scenario } = game.play.table;
  const { arena, players, tiles } = scenario;
  const layout = useMemo(() => ({ grid: scenario.arena.grid }), [scenario]);
  const brushes = useMemo(() => brushesOf(scenario), [scenario]);
  const starter = (square: Square): string | undefined => players[(arena.portals.get(square) ?? 0) - 1];
  const draw = useCallback(
    ({ ground, pieces }: GridLayers): undefined => {
      drawGround(ground, scenario, layout);
      for (const square of arena.grid.squares) {
        const [group, player, zone] = [
          groupAt(pieces, centreOf(layout, square)),
          starter(square),
          arena.zones.get(square),
        ];
        if (arena.asteroids.includes(square)) drawRock(group.attr('data-asteroid', square), square, 22, STONE);
        if (player) drawPip(group, player, [0, 0], 9);
        if (zone) caption(group.group().attr('opacity', 0.6), zone, [0, -23], 8);
      }
    },
    [layout],
  );
  const describe = (square: Square): VNode => {
    const player = starter(square);
    const lines = [
      `${titled(arena.zones.get(square) ?? 'white')}${arena.inPlay.has(square) ? '' : ', and out of play'}`,
      player && `${titled(player)} starts here`,
      arena.asteroids.includes(square) && 'Asteroid',
      tiles.get(arena.tiles.get(square) ?? '')?.name,
    ];
    return (
      <>
        <strong>{square}</strong>
        <p>{lines.filter(Boolean).join('. ')}.</p>
      </>
    );
  };
  return (
    <GridPainter
      {...{ game, layout, brushes, draw, describe }}
      drawBrush={(parent, brush) => drawBrush(parent, scenario, brush)}
    />
  );
}
