// The galaxy in play: click a sector to fly there, and your own ship for what can be done where it is.
import type { Container } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { counted } from '../../../engine/core/words';
import { reachOf, routeTo } from '../../../engine/games/smugglers/movement';
import { type SmugglersTable, shipOf } from '../../../engine/games/smugglers/state';
import type { Reach, Square } from '../../../engine/grid/grid';
import { type Props, placesOnOffer } from '../../state/play';
import { GridBoard } from '../grid/board';
import { centreOf } from '../grid/layout';
import type { Mark } from '../grid/marks';
import { drawWay } from '../grid/pieces';
import type { GridLayers } from '../grid/surface';
import { CLICK } from '../touch';
import { About } from './about';
import { drawGalaxy } from './galaxy';
import { Tray } from './tray';

const FLASHES = {
  buy: '#ffc24d',
  sell: '#ffc24d',
  planet: '#b5e2ff',
  damage: '#ff8a7a',
  defeat: '#ff8a7a',
  deliver: '#7dffc9',
};

/** A click on your own ship makes the first of these that is open. The rest have buttons. */
const HERE = ['draw', 'leave-wormhole', 'land', 'enter-wormhole', 'slingshot', 'meet'];

export function Board(game: Props<SmugglersTable>): VNode {
  const { store, state, play } = game;
  const { table, decision, actor, options } = play;
  const { turn } = table.state;
  const layout = useMemo(() => ({ grid: table.scenario.grid }), [table.scenario]);
  const draw = useCallback((layers: GridLayers) => drawGalaxy(layers, table, layout, state.fresh), [table, layout]);
  const ship = shipOf(table, turn);
  const moves = placesOnOffer(play, 'move');
  const reach: Reach = moves.size > 0 ? reachOf(table, turn) : new Map();
  const [here] = HERE.flatMap((name) => options.filter(({ move, refusal }) => move.name === name && !refusal));
  const doing = here?.label().replace(/^./, (letter) => letter.toLowerCase());

  function pick(sector: Square): void {
    if (sector === ship.at && here) store.make(here.move);
    // Where it cannot go, the rules say why not.
    else if (actor === turn && sector !== ship.at) store.make({ by: turn, name: 'move', arg: sector });
  }

  function actionOn(sector: Square): string | undefined {
    if (moves.has(sector)) return `${CLICK} to move here: ${counted(reach.get(sector) ?? 0, 'sector')}.`;
    return sector === ship.at && doing ? `${CLICK} to ${doing}.` : undefined;
  }

  function preview(layer: Container, sector: Square | undefined): void {
    if (sector === undefined || !moves.has(sector)) return;
    drawWay(
      layer,
      routeTo(table, turn, sector).map((each) => centreOf(layout, each)),
    );
  }

  const marks: Mark[] = [
    ...[...moves.keys()].map((at): Mark => ({ at, kind: 'move' })),
    ...(decision ? [{ at: ship.at, kind: here ? 'target' : 'chosen' } as const] : []),
  ];
  const offers = [moves.size > 0 && 'a green sector to move', doing && `your ship to ${doing}`].filter(Boolean);
  return (
    <GridBoard
      {...{ game, layout, draw, marks, pick, preview }}
      label="The galaxy. Enter moves to a sector, or acts in your own."
      flashes={FLASHES}
      describe={(sector) => <About table={table} sector={sector} action={actionOn(sector)} />}
      hint={offers.length > 0 && `${CLICK} ${offers.join(', or ')}.`}
      beside={<Tray table={table} />}
    />
  );
}
