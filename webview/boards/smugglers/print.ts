// Smugglers on paper.
import { joined, titled } from '../../../engine/core/words';
import type { Piece } from '../../../engine/effects/program';
import type { SmugglersScenario } from '../../../engine/games/smugglers/state';
import { counter, gridBoard } from '../grid/print';
import { initialOf, shadesOf } from '../paint';
import type { GamePrint } from '../print';
import { smugglersArt } from './art';
import { drawChart } from './galaxy';
import { drawShip } from './pictures';

function notes({ planets, goods }: SmugglersScenario, { kind, id }: Piece): string[] {
  const planet = kind === 'planet' ? planets.get(id) : undefined;
  if (!planet) return [];
  const listed = (heading: string, ids: string[]): string =>
    ids.length > 0 ? ` ${heading} ${joined(ids.map((good) => goods.get(good)?.name ?? good))}.` : '';
  const { port, sells, buys, illegal } = planet;
  return [`${titled(port)} port.${listed('Sells', sells)}${listed('Buys', buys)}${listed('Illegal:', illegal)}`];
}

export const smugglersPrint: GamePrint<SmugglersScenario> = {
  board: (scenario) => gridBoard('Board', scenario, (layer) => drawChart(layer, scenario, scenario, () => true)),
  counters: ({ players }) =>
    players.map((player) =>
      counter(`${titled(player)} ship`, 1, (parent) => drawShip(parent, shadesOf(player), initialOf(player))),
    ),
  cutout: (scenario, piece) => counter(piece.name, 1, (parent) => smugglersArt.figure(parent, scenario, piece)),
  uncut: ['tiles', 'verdicts'],
  notes,
};
