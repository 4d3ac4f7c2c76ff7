// Sector Survey on paper.
import type { Container } from '@svgdotjs/svg.js';
import { titled } from '../../../engine/core/words';
import type { Piece } from '../../../engine/effects/program';
import { SIDES } from '../../../engine/games/sector-survey/content';
import type { SurveyScenario } from '../../../engine/games/sector-survey/state';
import { centreOf } from '../grid/layout';
import { drawPip } from '../grid/pieces';
import { counter, gridBoard } from '../grid/print';
import { GREY, groupAt } from '../paint';
import type { Cutout, GamePrint } from '../print';
import { sectorSurveyArt } from './art';
import { drawEntry, drawFaceDown, drawTerrain } from './pictures';
import { layoutOf } from './sector';

/** Ships wait off the board, so it has no Deployment Zones. Either colour may take either side. */
function board(scenario: SurveyScenario): Cutout {
  const layout = layoutOf(scenario, false);
  return gridBoard('Board', layout, (layer) => {
    const at = (square: string): Container => groupAt(layer, centreOf(layout, square));
    for (const side of SIDES) {
      for (const square of scenario.entries[side]) drawEntry(at(square), GREY, side === 'first' ? 0 : 180);
    }
    for (const [square, id] of scenario.terrain) {
      const token = scenario.program.tokens.get(id);
      if (token) drawTerrain(at(square), token, square);
    }
    for (const square of scenario.spots.keys()) drawFaceDown(at(square));
  });
}

function notes({ kinds, resources, types }: SurveyScenario, { kind, id }: Piece): string[] {
  const figure = kind === 'piece' ? kinds.get(id) : undefined;
  const type = kind === 'resource' ? types.get(resources.get(id)?.type ?? '') : undefined;
  if (figure) return [figure.station ? `Map ${figure.map}.` : `Move ${figure.move}, Map ${figure.map}.`];
  return type ? [`${type.name}.`] : [];
}

export const sectorSurveyPrint: GamePrint<SurveyScenario> = {
  board,
  counters: ({ players, program }) =>
    players.map((player) =>
      counter(`${titled(player)} base`, Number(program.rules['ownership-bases']), (parent) =>
        drawPip(parent, player, [0, 0], 27),
      ),
    ),
  cutout: (scenario, piece) =>
    counter(
      piece.name,
      1,
      (parent) => sectorSurveyArt.figure(parent, scenario, piece),
      piece.kind === 'resource' ? drawFaceDown : undefined,
    ),
  notes,
};
