import type { Container } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { type Brush, brushesOf } from '../../../engine/games/smugglers/paint';
import type { SmugglersTable } from '../../../engine/games/smugglers/state';
import type { Square } from '../../../engine/grid/grid';
import { GridPainter } from '../grid/painter';
import type { GridLayers } from '../grid/surface';
import type { PainterProps } from '../view';
import { drawChart } from './galaxy';
import { drawGlobe, drawStart, drawTile } from './pictures';
import { PlanetCard } from './prices';

function drawBrush(parent: Container, { tile, planet }: Brush): void {
  if (tile) drawTile(parent, tile);
  else if (planet) drawGlobe(parent, planet);
  else drawStart(parent);
}

export function Painter(game: PainterProps<SmugglersTable>): VNode {
  const { table } = game.play;
  const { scenario } = table;
  const layout = useMemo(() => ({ grid: scenario.grid }), [scenario]);
  const brushes = useMemo(() => brushesOf(scenario), [scenario]);
  const draw = useCallback(
    ({ ground }: GridLayers): undefined => void drawChart(ground, scenario, layout, () => true),
    [layout],
  );
  const describe = (sector: Square): VNode => {
    const [planet, tile] = [scenario.sites.get(sector), scenario.laid.get(sector)];
    return (
      <>
        <strong>{[sector, planet?.name, tile?.name].filter(Boolean).join(' · ')}</strong>
        {planet && <PlanetCard table={table} player={table.state.turn} planet={planet} />}
      </>
    );
  };
  return <GridPainter {...{ game, layout, brushes, draw, describe, drawBrush }} />;
}
