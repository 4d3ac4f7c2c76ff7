// The painter of any board of squares.
import type { Container } from '@svgdotjs/svg.js';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Square } from '../../../engine/grid/grid';
import type { GridBrush, GridStroke } from '../../../engine/grid/strokes';
import { squareSpans } from '../../../engine/grid/written';
import { NoticeBanner } from '../../panels/banners';
import { SourceLink } from '../../panels/bits';
import { groupAt } from '../paint';
import { Brushes, ERASER, ToolIcon } from '../swatch';
import { usePlace, useTextMark } from '../text-mark';
import type { PainterProps } from '../view';
import { centreOf } from './layout';
import { SquarePicture } from './square-picture';
import { type GridPicture, GridSurface } from './surface';

interface GridPainterProps<B extends GridBrush> extends GridPicture {
  game: PainterProps;
  /** The one with the id `erase` is drawn as an eraser. */
  brushes: B[];
  /** Draws what a brush lays, about the origin and the size of a square. */
  drawBrush(parent: Container, brush: B): void;
  /** The keys of a scenario under which squares are written. `board` unless stated. */
  keys?: string[];
  /** More tools, above the palette. */
  children?: ComponentChildren;
}

export function GridPainter<B extends GridBrush>(props: GridPainterProps<B>): VNode {
  const { game, brushes, drawBrush, keys = ['board'], layout, draw, describe } = props;
  const { store, state, play, make } = game;
  const { opened, cursor, notice } = state;
  const [held, setHeld] = useState<string>();
  const { hovered, chosen, goTo } = usePlace<Square>(game);
  const brush = brushes.find(({ id }) => id === held) ?? brushes.find(({ id }) => id !== 'erase');
  const spans = useMemo(() => squareSpans(opened?.layers ?? [], keys, layout.grid), [opened, layout]);
  const at = hovered ?? chosen;
  const source = useTextMark(game, spans.get(at ?? '')?.[0], hovered, chosen);
  const named = [...spans].flatMap(([square, written]) =>
    written.some(({ file, line }) => file === cursor?.file && line === cursor.line) ? [square] : [],
  );

  function preview(layer: Container, place: Square | undefined): void {
    if (!make || !brush || brush.id === 'erase' || !layout.grid.has(place)) return;
    drawBrush(groupAt(layer, centreOf(layout, place)).attr('opacity', 0.6), brush);
  }

  return (
    <>
      <div class="stage">
        {game.children}
        <div class="board-frame">
          <GridSurface
            {...{ layout, draw, describe, goTo, preview }}
            label="Board. Enter paints, and Shift with the arrows makes a stroke."
            pointed={named}
            stroke={make && brush && ((squares) => make({ brush: brush.id, squares } satisfies GridStroke))}
          />
          {!notice?.ok && <NoticeBanner store={store} state={state} />}
        </div>
        <div class="place-line">
          <span class="grow quiet" title={brush?.description}>
            {brush?.description}
          </span>
          <SourceLink store={store} source={source} />
        </div>
      </div>
      <fieldset class="side" disabled={!make} aria-label="Painting tools">
        {props.children && <div class="row painter-tools">{props.children}</div>}
        <Brushes
          brushes={brushes}
          held={brush}
          take={setHeld}
          picture={(each) =>
            each.id === 'erase' ? (
              <ToolIcon path={ERASER} />
            ) : (
              <SquarePicture draw={(parent) => drawBrush(parent, each)} of={play.table.scenario} />
            )
          }
        />
      </fieldset>
    </>
  );
}
