// The map in play: click a marked sector to fly there or to answer with it, and your own to act in it.
import type { Container } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Option } from '../../../engine/core/moves';
import { type FireflyState, type Sector, shipOf } from '../../../engine/games/firefly/state';
import { intentAt } from '../../bots/seating';
import { seatOnShow } from '../../panels/hand';
import { placesOnOffer } from '../../state/play';
import { CLICK } from '../touch';
import { About } from './about';
import { Key } from './key';
import { boundsOf } from './layout';
import { type Game, isOpen, mannerOf, offered } from './offers';
import { drawMark, drawPieces, type MarkKind } from './pieces';
import { Surface } from './surface';
import { Tray } from './tray';

/** A click on your own sector makes the first of these that is open. */
const HERE = ['stop', 'work', 'turn-in', 'work-goal', 'deal', 'buy'];
const FLYING: Record<string, [MarkKind, string]> = {
  burn: ['burn', 'a green sector to full burn'],
  mosey: ['mosey', 'a dotted sector to mosey'],
  scan: ['target', 'a dashed sector to scan it'],
};

/** A map this many times as wide as it is high has the tray under it, and not beside it. */
const WIDE = 1.6;

function lowered(option: Option): string {
  return option.label().replace(/^./, (letter) => letter.toLowerCase());
}

export function Board(game: Game): VNode {
  const { store, state, play, view } = game;
  const { table, actor, decision, timeline } = play;
  const { sectors } = table.scenario;
  const seat = seatOnShow(game);
  const home = shipOf(table, actor ?? seat).at;
  const asked = placesOnOffer(play);
  const manner = mannerOf(game, actor ?? seat);
  const flights = offered(play, actor ?? '', manner);
  const targets = asked.size > 0 ? asked : new Map(flights.filter(isOpen).map((each) => [String(each.move.arg), each]));
  const [mark = 'target', flying] = asked.size > 0 ? [] : (FLYING[manner] ?? []);
  const here = offered(play, actor ?? '', ...HERE).find(isOpen);

  const drawMarks = useCallback(
    (layer: Container): void => {
      for (const sector of sectors.values()) {
        if (targets.has(sector.id)) drawMark(layer, sector, mark);
        else if (decision && sector.id === home) drawMark(layer, sector, 'here');
      }
    },
    [play, manner],
  );
  const draw = useCallback(
    (layer: Container) => {
      const before = state.fresh.length > 0 ? timeline.line.positions[timeline.at - 1]?.state : undefined;
      return drawPieces(layer, table, seat, state.fresh, before as FireflyState | undefined);
    },
    [table, seat],
  );

  function pick({ id, name }: Sector): void {
    const option = targets.get(id) ?? (id === home ? here : undefined);
    if (option) store.make(option.move);
    else if (decision && asked.size > 0) {
      const isHaunted = ['haven', 'start'].includes(decision.id) && table.state.cutters.includes(id);
      const why = isHaunted ? 'A Cutter is there.' : (view.rules.get(decision.rule ?? '') ?? decision.prompt());
      store.set({ notice: { ok: false, text: `${name} cannot be chosen. ${why}`, rule: decision.rule } });
    }
    // Where it cannot go, the rules say why not.
    else if (actor && id !== home) store.make({ by: actor, name: manner, arg: id });
  }

  function actionOn({ id }: Sector): string | undefined {
    const option = targets.get(id) ?? (id === home ? here : undefined);
    if (option) return asked.has(id) ? `${CLICK} to choose it.` : `${CLICK} to ${lowered(option)}.`;
    return flights.find(({ move }) => move.arg === id)?.refusal?.why;
  }

  const [width, height] = boundsOf(table.scenario).size;
  const isWide = width > WIDE * height;
  const intent = intentAt(timeline, state);
  const meant = intent && play.sees(intent.player) ? [intent.move.arg] : [];
  const hints = [targets.size > 0 && (flying ?? 'a green sector to choose it'), here && `your own to ${lowered(here)}`];
  return (
    <div class="space-board firefly">
      <div class={`beside ${isWide ? 'wide-map' : ''}`}>
        <Tray {...game} />
        <Surface
          {...{ drawMarks, draw, pick, home }}
          chart={table.scenario}
          describe={(sector) => <About table={table} player={seat} sector={sector} action={actionOn(sector)} />}
          stops={[...targets.keys(), ...(here ? [home] : [])]}
          pointed={(state.pointedAt?.places ?? meant).map(String)}
        />
      </div>
      <div class="row board-hint">
        <span class="grow">
          {hints.some(Boolean) &&
            `${CLICK} ${hints
              .filter(Boolean)
              .join(', or ')
              .replace(/^your own/, 'your sector')}.`}
        </span>
        <Key />
      </div>
    </div>
  );
}
