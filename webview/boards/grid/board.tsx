// A board of squares in play. It answers questions about a place by itself, and shows what the log points at.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { own } from '../../../engine/core/data';
import type { Square } from '../../../engine/grid/grid';
import { intentAt } from '../../bots/seating';
import { type Props, placeOf, placesOnOffer } from '../../state/play';
import { CLICK } from '../touch';
import type { Mark } from './marks';
import { GridSurface, type SurfaceProps } from './surface';

interface GridBoardProps extends Omit<SurfaceProps, 'stroke' | 'pointed' | 'flashes' | 'busy'> {
  game: Props;
  /** By the type of an event, the colour of the ring that spreads from its places. */
  flashes?: Record<string, string>;
  /** One line under the board, on what a click would do. It may hold buttons. */
  hint?: ComponentChildren;
  /** Stands to the west of the board, and covers none of it. */
  beside?: ComponentChildren;
}

export function GridBoard({ game: { store, state, play }, flashes, hint, beside, ...surface }: GridBoardProps): VNode {
  const { fresh, showing, pointedAt, picking } = state;
  const asked = useMemo(() => placesOnOffer(play, picking), [play, picking]);
  const rings = useMemo(
    () =>
      (showing ? [] : fresh).flatMap(({ type, places = [] }) => {
        const colour = own(flashes, type);
        return colour ? places.map((place) => ({ at: String(place), colour })) : [];
      }),
    [fresh, showing],
  );
  const intent = intentAt(play.timeline, state);
  const meant =
    intent && play.sees(intent.player) ? placeOf({ move: { ...intent.move, by: intent.player } }, play) : undefined;
  const answers = [...asked.keys()].map((at): Mark => ({ at, kind: 'target' }));

  function pick(place: Square): void {
    const answer = asked.get(place);
    if (showing) return;
    if (answer) store.make(answer.move);
    else if (asked.size === 0) surface.pick?.(place);
  }

  return (
    <div class="space-board">
      <div class="beside">
        {beside}
        <GridSurface
          {...surface}
          marks={showing ? [] : asked.size > 0 ? answers : surface.marks}
          pick={pick}
          pointed={(pointedAt?.places ?? (meant === undefined ? [] : [meant])).map(String)}
          flashes={rings}
          busy={showing !== undefined}
        />
      </div>
      <div class="row board-hint">{asked.size > 0 && !showing ? `${CLICK} a marked place to answer.` : hint}</div>
    </div>
  );
}
