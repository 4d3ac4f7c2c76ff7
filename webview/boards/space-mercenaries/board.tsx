// The arena in play. A click aims the action in hand, and a turn is played out slot by slot.
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { joined, titled } from '../../../engine/core/words';
import { describeOrder } from '../../../engine/games/space-mercenaries/orders';
import type { SlotPreview } from '../../../engine/games/space-mercenaries/preview';
import { sceneOf } from '../../../engine/games/space-mercenaries/shown';
import { itemOf, type MercTable } from '../../../engine/games/space-mercenaries/state';
import type { Square } from '../../../engine/grid/grid';
import type { Props } from '../../state/play';
import { GridBoard } from '../grid/board';
import type { Mark } from '../grid/marks';
import { glide } from '../grid/pieces';
import type { GridLayers } from '../grid/surface';
import { shadesOf } from '../paint';
import { CLICK } from '../touch';
import { About } from './about';
import { drawGround, drawScene } from './arena';
import { drawBeat } from './beats';
import { useDrafting } from './draft';
import { aimsBySquare, drawPlan } from './plan';
import { PlaybackBar, SlotCard, usePlayback } from './playback';
import { Shop } from './shop';

export function Board(game: Props<MercTable>): VNode {
  const { store, state, play } = game;
  const { table, decision, actor } = play;
  const { scenario } = table;
  const layout = useMemo(() => ({ grid: scenario.arena.grid }), [scenario]);
  const playback = usePlayback(game);
  const { beat } = playback;
  const draw = useCallback(
    ({ ground, pieces }: GridLayers) => {
      drawGround(ground, scenario, layout);
      const standing = drawScene(pieces, scenario, layout, beat?.shown.scene ?? sceneOf(table));
      return beat && glide(drawBeat(pieces, layout, beat.shown, shadesOf(beat.player), standing));
    },
    [table, layout, beat],
  );
  const drafting = useDrafting(game);
  const aims = drafting ? aimsBySquare(table, drafting) : new Map<Square, SlotPreview>();
  const { held, slot = 0, orders = [] } = drafting?.draft ?? {};
  const item = held && slot < orders.length ? itemOf(table, held.card) : undefined;
  const marks = [...aims].flatMap(([at, { trouble, hits }]): Mark[] =>
    trouble && hits.length === 0 ? [] : [{ at, kind: item?.type === 'move' ? 'move' : 'target' }],
  );

  const nothingToAim =
    slot < orders.length
      ? `Slot ${slot + 1}: pick an action, or leave it blank.`
      : `The sheet is full. ${CLICK} a slot to change it.`;

  function pick(square: Square): void {
    const aim = aims.get(square);
    const text = item ? `${item.name} does not reach ${square} in slot ${slot + 1}.` : nothingToAim;
    if (aim) drafting?.write(aim.order);
    else if (drafting) store.set({ notice: { ok: false, text } });
  }

  function actionOn(square: Square): string | undefined {
    const { order, trouble, hits = [] } = aims.get(square) ?? {};
    const hit = hits.length > 0 ? `It hits ${joined(hits.map(titled))}, if nobody else moves.` : '';
    return order ? `Slot ${slot + 1}: ${describeOrder(scenario, order)}. ${trouble ?? ''} ${hit}` : undefined;
  }

  const asked = item
    ? `Slot ${slot + 1}: ${CLICK.toLowerCase()} a marked square to aim ${item.name}.`
    : drafting && nothingToAim;
  const hint = (
    <>
      <span class="grow beat">{beat ? beat.text : asked}</span>
      {table.state.phase !== 'shop' && <PlaybackBar game={game} playback={playback} />}
    </>
  );
  return (
    <GridBoard
      {...{ game, layout, draw, marks, pick, hint }}
      label="The arena. Enter aims the action in hand."
      describe={(square) => !beat && <About table={table} square={square} action={actionOn(square)} />}
      preview={(layer, square) =>
        drafting && drawPlan(layer, table, layout, drafting, aims.get(square ?? '') ?? drafting.tried)
      }
    >
      <SlotCard table={table} playback={playback} />
      {decision?.id === 'shop' && actor && !state.bots.finishing && <Shop {...game} player={actor} />}
    </GridBoard>
  );
}
