import type { Container } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { RANDOM, SIDES } from '../../../engine/games/sector-survey/content';
import { type Brush, brushesOf } from '../../../engine/games/sector-survey/paint';
import type { SurveyScenario, SurveyTable } from '../../../engine/games/sector-survey/state';
import type { Square } from '../../../engine/grid/grid';
import { centreOf } from '../grid/layout';
import { GridPainter } from '../grid/painter';
import { caption } from '../grid/pieces';
import type { GridLayers } from '../grid/surface';
import { groupAt, hueOf } from '../paint';
import type { PainterProps } from '../view';
import { drawEntry, drawFaceDown, drawResource, drawTerrain } from './pictures';
import { layoutOf } from './sector';

type Laid = Pick<Brush, 'layer' | 'value'>;

/** A designer sees the resource that is pinned to a spot, and sides where players see colours. */
function drawLaid(parent: Container, scenario: SurveyScenario, { layer, value = '' }: Laid, square?: Square): void {
  const token = layer === 'tokens' ? scenario.program.tokens.get(value) : undefined;
  const resource = layer === 'spots' ? scenario.resources.get(value) : undefined;
  const type = scenario.types.get(resource?.type ?? '');
  if (token) drawTerrain(parent, token, square);
  else if (resource && type) {
    drawResource(groupAt(parent, [0, -3]), scenario, type);
    if (square) caption(parent, resource.name, [0, 20]);
  } else if (value === RANDOM) drawFaceDown(parent);
  else if (layer === 'entries') {
    drawEntry(parent, hueOf(value, value === 'first' ? 150 : 35), value === 'first' ? 0 : 180);
    caption(parent, value === 'first' ? '1st' : '2nd', [0, 0], 15);
  }
}

function laidOn({ entries, terrain, spots }: SurveyScenario, square: Square): Laid[] {
  const side = SIDES.find((each) => entries[each].includes(square));
  const all: Laid[] = [
    { layer: 'entries', value: side },
    { layer: 'tokens', value: terrain.get(square) },
    { layer: 'spots', value: spots.get(square) },
  ];
  return all.filter(({ value }) => value !== undefined);
}

export function Painter(game: PainterProps<SurveyTable>): VNode {
  const { scenario } = game.play.table;
  const layout = useMemo(() => layoutOf(scenario, false), [scenario]);
  const brushes = useMemo(() => brushesOf(scenario), [scenario]);
  const draw = useCallback(
    ({ ground }: GridLayers): undefined => {
      for (const square of scenario.grid.squares) {
        for (const laid of laidOn(scenario, square))
          drawLaid(groupAt(ground, centreOf(layout, square)), scenario, laid, square);
      }
    },
    [layout],
  );
  const describe = (square: Square): VNode => (
    <>
      <strong>{square}</strong>
      {laidOn(scenario, square).map(({ layer, value }) => (
        <p key={layer}>{brushes.find((brush) => brush.layer === layer && brush.value === value)?.description}</p>
      ))}
    </>
  );
  return (
    <GridPainter
      {...{ game, layout, brushes, draw, describe }}
      drawBrush={(parent, brush) => drawLaid(parent, scenario, brush)}
    />
  );
}
