// The galaxy painter.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sure } from '../../../../engine/core/data';
import type { Gesture } from '../../../../engine/games/space-borne/galaxy/gestures';
import type { Place } from '../../../../engine/games/space-borne/galaxy/hex';
import {
  type Hex,
  palette,
  pinSpans,
  pinWarnings,
  placesAtCursor,
  survey,
} from '../../../../engine/games/space-borne/galaxy/survey';
import type { SpaceScenario, SpaceTable } from '../../../../engine/games/space-borne/state';
import { lintProblems } from '../../../../engine/lints';
import { NoticeBanner } from '../../../panels/banners';
import { SourceLink } from '../../../panels/bits';
import { usePlace, useTextMark } from '../../text-mark';
import type { PainterProps } from '../../view';
import type { Brush } from './brush';
import { Easel } from './easel';
import { PIN } from './marks';
import { Palette } from './palette';

const HOW: Record<Hex['how'], string> = {
  pinned: ', pinned',
  dealt: ', dealt',
  laid: ', laid by an earlier game',
  empty: '',
  centre: '',
};

function Legend(): VNode {
  return (
    <span class="legend quiet">
      <svg viewBox="-8 -8 16 16" aria-hidden="true">
        <path d={PIN} fill="currentColor" />
      </svg>
      pinned
      <svg viewBox="-8 -8 16 16" aria-hidden="true">
        <path d="M7 0 3.5 6h-7L-7 0l3.5-6h7z" fill="none" stroke-dasharray="2.5 2" />
      </svg>
      dealt
    </span>
  );
}

function Deal({ scenario, make }: { scenario: SpaceScenario; make(gesture: Gesture): void }): VNode {
  const button = (gesture: Gesture, name: string, title: string): VNode => (
    <button type="button" title={title} onClick={() => make(gesture)}>
      {name}
    </button>
  );
  return (
    <div class="row deal">
      {button({ type: 're-deal' }, 'Re-deal', 'Deal the unpinned tiles again, with another seed')}
      {button({ type: 'pin' }, 'Pin the deal', 'Pin every dealt tile where it is')}
      {button({ type: 'unpin-all' }, 'Unpin all', 'Remove every pin')}
      <label class="switch" title="Otherwise unpinned hazards stay in the box">
        <input
          type="checkbox"
          checked={scenario.fill === 'random'}
          onChange={({ currentTarget }) => make({ type: 'fill', fill: currentTarget.checked ? 'random' : 'open' })}
        />
        Deal hazards
      </label>
    </div>
  );
}

export function Painter({ store, state, play: { table }, make, children }: PainterProps<SpaceTable>): VNode {
  const { scenario } = table;
  const { cursor, sources, opened, notice } = state;
  const hexes = useMemo(() => survey(scenario), [scenario]);
  const pins = useMemo(() => pinSpans(sure(opened?.layers, 'the scenario')), [opened]);
  const warnings = useMemo(() => pinWarnings(pins, opened?.assembled ? lintProblems(opened.assembled) : []), [pins]);
  const [brush, setBrush] = useState<Brush>({ type: 'swap' });
  const { hovered, chosen, goTo } = usePlace<Place>({ store, state });
  const hex = hexes.get(hovered ?? chosen ?? -1);
  const pin = hex && pins.get(hex.place);
  const named = useMemo(() => {
    const text = cursor && sources[cursor.file];
    return cursor && typeof text === 'string' ? placesAtCursor(hexes, pins, text, cursor) : [];
  }, [cursor, hexes]);
  const source = useTextMark({ store, state }, pin, hovered, chosen);

  return (
    <>
      <div class="stage">
        {children}
        <div class="board-frame">
          <Easel
            table={table}
            hexes={hexes}
            warnings={warnings}
            brush={brush}
            named={named}
            at={hex?.place}
            goTo={goTo}
            make={make}
          />
          {!notice?.ok && <NoticeBanner store={store} state={state} />}
        </div>
        <div class="place-line">
          <span class="grow" aria-live="polite">
            {hex ? (
              <>
                <strong>{hex.place}</strong> {hex.tile.name}
                {HOW[hex.how]} <SourceLink store={store} source={source} />
              </>
            ) : (
              <span class="quiet">Point at a hex, or use the arrow keys on the board.</span>
            )}
          </span>
          <Legend />
        </div>
      </div>
      <fieldset class="side" disabled={!make} aria-label="Painting tools">
        <Deal scenario={scenario} make={(gesture) => make?.(gesture)} />
        <Palette
          swatches={palette(scenario, hexes)}
          size={scenario.printed['tile-size']}
          brush={brush}
          choose={setBrush}
        />
      </fieldset>
    </>
  );
}
