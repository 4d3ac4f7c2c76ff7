// Space Mercenaries on paper.
import { titled } from '../../../engine/core/words';
import type { MercScenario } from '../../../engine/games/space-mercenaries/state';
import { drawRock } from '../grid/pieces';
import { counter, gridBoard } from '../grid/print';
import { groupAt, initialOf, shadesOf } from '../paint';
import type { Cutout, GamePrint } from '../print';
import { drawGround } from './arena';
import { spaceMercenariesArt } from './art';
import { drawShip, STONE } from './pictures';

function board(scenario: MercScenario): Cutout {
  const layout = { grid: scenario.arena.grid };
  return gridBoard('Arena', layout, (layer) => drawGround(layer, scenario, layout));
}

function counters({ players, printed, arena }: MercScenario): Cutout[] {
  const rocks = arena.asteroids.length + printed.asteroids + printed['asteroids-per-player'] * players.length;
  return [
    ...players.map((player) =>
      counter(`${titled(player)} ship`, 1, (parent) =>
        drawShip(groupAt(parent, [0, 0], 1.3), shadesOf(player), initialOf(player)),
      ),
    ),
    counter('Asteroid', Math.min(rocks, arena.squares.length), (parent) => drawRock(parent, '', 22, STONE)),
  ];
}

export const spaceMercenariesPrint: GamePrint<MercScenario> = {
  board,
  counters,
  cutout: (scenario, piece) => counter(piece.name, 1, (parent) => spaceMercenariesArt.figure(parent, scenario, piece)),
  uncut: ['tiles'],
};
