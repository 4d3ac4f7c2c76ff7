import type { VNode } from 'preact';
import { Bots } from '../bots/bots';
import type { Props } from '../state/play';
import { useTester } from '../tester';
import { Actions } from './actions';
import { Banners, NoticeBanner } from './banners';
import { Goals } from './goals';
import { Hand } from './hand';
import { HandOver } from './hand-over';
import { Status } from './header';
import { Tabs } from './tabs';
import { TimelineBar } from './timeline';

/** The game in progress. */
export function Playing(props: Props): VNode {
  const { store, state, view } = props;
  const tester = useTester();
  return (
    <main class="table">
      <div class="stage">
        <Status {...props} />
        <Banners {...props} />
        <div class="board-frame">
          <view.Board {...props} />
          <HandOver {...props} />
          <NoticeBanner store={store} state={state} />
        </div>
        {!tester && <TimelineBar {...props} />}
      </div>
      <div class="side">
        {tester ? <tester.Welcome {...props} /> : <Bots {...props} />}
        <Actions {...props} />
        {tester && <TimelineBar {...props} />}
        {tester && <Bots {...props} />}
        <div class="players">
          <Goals {...props} />
          <view.Seats {...props} />
          <Hand {...props} />
        </div>
        <Tabs {...props} />
      </div>
    </main>
  );
}
