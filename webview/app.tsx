import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { sure } from '../engine/core/data';
import type { Timeline } from '../engine/core/timeline';
import { VIEWS } from './boards';
import { Actions } from './panels/actions';
import { Banners, NoticeBanner, Problems } from './panels/banners';
import { Dialog } from './panels/dialog';
import { Goals } from './panels/goals';
import { Hand } from './panels/hand';
import { Header, Status } from './panels/header';
import { Tabs } from './panels/tabs';
import { TimelineBar } from './panels/timeline';
import { type Props, playOf } from './play';
import type { PageState, Store } from './store';

function Table({ store, state, timeline }: { store: Store; state: PageState; timeline: Timeline }): VNode {
  // Pointing at the log must not work the options out again, or redraw the board.
  const play = useMemo(() => playOf(timeline, state), [timeline, state.showing, state.eyes, state.preferences.hotSeat]);
  const view = sure(VIEWS.get(timeline.scenario.game.id), 'a board');
  const props: Props = { store, state, play, view };
  return (
    <>
      <Header {...props} />
      <main class="table">
        <div class="stage">
          <Status {...props} />
          <Banners {...props} />
          <div class="board-frame">
            <view.Board {...props} />
            <NoticeBanner store={store} state={state} />
          </div>
          <TimelineBar {...props} />
        </div>
        <div class="side">
          <Actions {...props} />
          <div class="players">
            <Goals {...props} />
            <view.Seats {...props} />
            <Hand {...props} />
          </div>
          <Tabs {...props} />
        </div>
      </main>
      <Dialog store={store} state={state} rules={view.rules} />
    </>
  );
}

export function App({ store }: { store: Store }): VNode {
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
  if (state.timeline) return <Table store={store} state={state} timeline={state.timeline} />;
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
