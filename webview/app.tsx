import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { sure } from '../engine/core/data';
import type { Timeline } from '../engine/core/timeline';
import { VIEWS } from './boards';
import { GalleryContext } from './drawing/gallery';
import { Visiting } from './lab/visiting';
import { NoticeBanner, Problems } from './panels/banners';
import { Dialog } from './panels/dialog';
import { Header } from './panels/header';
import { type Props, playOf } from './state/play';
import type { Store } from './state/store';
import { useTester } from './tester';
import { PAGE_VIEWS, type PageViews } from './views';

type TableProps = Pick<Props, 'store' | 'state'> & { timeline: Timeline; views: PageViews };

function Table({ store, state, timeline, views }: TableProps): VNode {
  const view = sure(VIEWS.get(timeline.scenario.game.id), 'a board');
  // Pointing at the log must not work the options out again, or redraw the board.
  const play = useMemo(
    () => playOf(timeline, state, view),
    [
      timeline,
      state.showing,
      state.eyes,
      state.seat,
      state.preferences.hotSeat,
      state.preferences.bots?.seats,
      state.bots.finishing,
    ],
  );
  const tester = useTester();
  const props: Props = { store, state, play, view };
  const offered = views.filter(({ offered }) => offered?.(props) ?? true);
  const current = offered.find(({ name }) => name === state.preferences.view) ?? views[0];
  return (
    <GalleryContext.Provider value={store.gallery}>
      {tester ? <tester.Header {...props} /> : <Header {...props} views={offered} current={current} />}
      <Visiting {...props} />
      <current.Page {...props} />
      <Dialog store={store} state={state} rules={view.rules} />
      {tester && <tester.Sheets {...props} />}
    </GalleryContext.Provider>
  );
}

export function App({ store, views = PAGE_VIEWS }: { store: Store; views?: PageViews }): VNode {
  const [state, setState] = useState(store.state);
  useLayoutEffect(() => {
    store.onChange = setState;
    setState(store.state);
  }, [store]);
  // The game is only steps and is safe with the host, so a fault in drawing it need not be the end.
  const [fault, retry] = useErrorBoundary();
  useLayoutEffect(() => void (fault && retry()), [state.timeline]);
  if (fault && state.timeline) {
    const { timeline } = state;
    return (
      <main class="empty">
        <h1>This position cannot be shown</h1>
        <p>{String(fault)}</p>
        <button type="button" onClick={() => store.travel(timeline.seek(timeline.at - 1))}>
          Go back a step
        </button>
      </main>
    );
  }
  if (state.timeline) return <Table store={store} state={state} timeline={state.timeline} views={views} />;
  return (
    <main class="empty">
      <h1>{state.problems.length > 0 ? 'The table cannot be set yet' : 'Setting the table...'}</h1>
      {state.problems.length > 0 && <p>It will appear as soon as this is fixed.</p>}
      <Problems store={store} problems={state.problems} most={20} />
      <NoticeBanner store={store} state={state} />
      <Dialog store={store} state={state} rules={new Map()} />
    </main>
  );
}
