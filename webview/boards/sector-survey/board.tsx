// The sector in play: take up a piece, then click where it should go or what it should map.
import type { Container } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { counted } from '../../../engine/core/words';
import { mappable, mappingsLeft } from '../../../engine/games/sector-survey/mapping';
import { orderFor } from '../../../engine/games/sector-survey/orders';
import { mapRange, moveRange, pathTo, whyIdle } from '../../../engine/games/sector-survey/ranges';
import { type Figure, kindOf, type SurveyTable, shownAt, WAITING } from '../../../engine/games/sector-survey/state';
import type { Reach, Square } from '../../../engine/grid/grid';
import type { Props } from '../../state/play';
import { GridBoard } from '../grid/board';
import { centreOf } from '../grid/layout';
import { drawMark, type Mark } from '../grid/marks';
import { drawWay } from '../grid/pieces';
import type { GridLayers } from '../grid/surface';
import { groupAt } from '../paint';
import { CLICK } from '../touch';
import { About } from './about';
import { berthOf, drawOwned, drawSector, figuresOn, layoutOf } from './sector';

const FLASHES = { map: '#ffc24d', deploy: '#7dffc9', recall: '#ff8a7a', reveal: '#b5e2ff', warp: '#b57bff' };

export function Board(game: Props<SurveyTable>): VNode {
  const { store, state, play } = game;
  const { table, decision, actor } = play;
  const { now, turnNumber, figures } = table.state;
  const layout = useMemo(() => layoutOf(table.scenario, true), [table.scenario]);
  const draw = useCallback((layers: GridLayers) => drawSector(layers, table, layout, state.fresh), [table, layout]);
  const [taken, setTaken] = useState<{ id?: number; turnNumber: number; justMove?: boolean }>({ turnNumber });
  const { id: heldId, justMove = false } = taken.turnNumber === turnNumber ? taken : {};
  const isOurs = decision?.id === 'turn' && actor !== undefined && !state.bots.finishing;
  const usable = figures.filter((figure) => isOurs && !whyIdle(table, figure));
  const held = usable.find(({ id }) => id === heldId) ?? usable.find(({ id }) => id === now.active);
  const others = usable.filter((figure) => figure !== held);
  const canMap = isOurs && mappingsLeft(table) > 0;
  const reach: Reach = held ? moveRange(table, held) : new Map();
  const targets = held && !justMove ? mappable(table, held) : [];
  const isMove = (place: Square): boolean => reach.has(place) && place !== held?.at;

  /** The piece that a click would take up. */
  function pieceOn(place: Square): Figure | undefined {
    const isOther = place !== (held && berthOf(table, held)) && !(justMove && isMove(place));
    return isOther ? others.find((figure) => berthOf(table, figure) === place) : undefined;
  }

  function pick(place: Square): void {
    const piece = targets.includes(place) ? undefined : pieceOn(place);
    const [idle] = figuresOn(table, place);
    const order = (name: 'move' | 'map', figure: Figure): void =>
      void store.make({ by: figure.owner, name, arg: orderFor(table, figure, name === 'map' ? 'at' : 'to', place) });
    if (piece) setTaken({ id: piece.id, turnNumber });
    else if (held && targets.includes(place)) order('map', held);
    else if (held && isMove(place)) {
      order('move', held);
      setTaken({ id: held.id, turnNumber });
    } else if (held && layout.grid.has(place)) {
      // The rules say why not.
      order(table.scenario.spots.has(place) && canMap && !justMove ? 'map' : 'move', held);
    } else if (idle && isOurs && idle !== held) {
      const { why = '', rule } = whyIdle(table, idle) ?? {};
      store.set({ notice: { ok: false, text: why, rule } });
    }
  }

  function actionOn(place: Square): string | undefined {
    if (targets.includes(place)) return `${CLICK} to ${shownAt(table, place) ? 'map' : 'scan'} it.`;
    const piece = pieceOn(place);
    if (piece) return `${CLICK} to take up the ${kindOf(table, piece.kind).name}.`;
    return isMove(place) ? `${CLICK} to move here: ${counted(reach.get(place) ?? 0, 'step')}.` : undefined;
  }

  const rangeMarks = (figure: Figure): Mark[] =>
    canMap ? [...mapRange(table, figure).keys()].map((at) => ({ at, kind: 'range' })) : [];

  /** The way to the square under the pointer, and what the piece could map from there. */
  function preview(layer: Container, place: Square | undefined): void {
    if (!held) return;
    const goes = place !== undefined && isMove(place) && !targets.includes(place) && !pieceOn(place);
    const figure = goes ? { ...held, at: place } : held;
    for (const mark of rangeMarks(figure)) drawMark(layer, layout, mark);
    if (!goes) return;
    drawWay(
      layer,
      [berthOf(table, held), ...pathTo(table, reach, place)].map((each) => centreOf(layout, each)),
    );
    drawOwned(groupAt(layer, centreOf(layout, place)).attr('opacity', 0.6), table, held);
  }

  const marks: Mark[] = [
    ...[...reach.keys()].filter((at) => isMove(at) && !pieceOn(at)).map((at): Mark => ({ at, kind: 'move' })),
    ...others.map((figure): Mark => ({ at: berthOf(table, figure), kind: 'piece' })),
    ...(held ? [{ at: berthOf(table, held), kind: 'chosen' } as const] : []),
    ...targets.map((at): Mark => ({ at, kind: 'target' })),
  ];
  const clashes = justMove || [...reach.keys()].some((at) => isMove(at) && (targets.includes(at) || pieceOn(at)));
  const offers = [
    reach.size > Number(reach.has(held?.at ?? '')) && 'a green square to move',
    targets.length > 0 && 'a bracketed resource to map it',
  ].filter(Boolean);
  const hint = held ? (
    <>
      <span class="grow">
        <strong>{kindOf(table, held.kind).name}.</strong>{' '}
        {offers.length > 0 ? `${CLICK} ${offers.join(', or ')}.` : 'It can do no more here.'}
      </span>
      {others
        .filter(({ at }) => at === held.at && at !== WAITING)
        .map(({ id, kind }) => (
          <button key={id} type="button" onClick={() => setTaken({ id, turnNumber })}>
            Take up the {kindOf(table, kind).name}
          </button>
        ))}
      {clashes && (
        <label
          class="switch"
          title="A click moves the ship, even onto a resource that it could map or a piece of yours"
        >
          <input
            type="checkbox"
            checked={justMove}
            onChange={() => setTaken({ id: held.id, turnNumber, justMove: !justMove })}
          />
          Just move
        </label>
      )}
    </>
  ) : (
    usable.length > 0 && `${CLICK} a piece with a dashed outline to take it up.`
  );
  return (
    <GridBoard
      {...{ game, layout, draw, marks, pick, preview, hint }}
      label="The sector. Enter takes up a piece, moves it or maps."
      flashes={FLASHES}
      describe={(place) => <About table={table} place={place} action={actionOn(place)} />}
      cancel={() => setTaken({ turnNumber })}
    />
  );
}
