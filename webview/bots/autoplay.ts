// Makes the moves of the seats that bots have, at a pace that can be watched.
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Props } from '../state/play';
import type { Store } from '../state/store';
import { after } from '../windows';
import { finish } from './finishing';
import { intentOf, noticeOf, stepOf } from './moves';
import { type Intent, intentAt, isHistory, PACES, setBots } from './seating';

/** A fault pauses the bots, or they would run into it again and again. */
export function guarded(store: Store, act: () => void): void {
  try {
    act();
  } catch (thrown) {
    store.set({ notice: noticeOf(thrown), bots: { paused: true } });
  }
}

export function carryOut(store: Store, intent: Intent): void {
  guarded(store, () => {
    if (store.state.timeline === intent.timeline && !store.take(stepOf(intent))) setBots(store, { paused: true });
  });
}

/** A page that has just opened, or that mirrors another, waits to be told. */
export function isPaused({ state }: Props): boolean {
  return state.bots.paused === true || !state.playedHere;
}

export function useAutoplay(props: Props): void {
  const { store, state, play } = props;
  const { timeline, botToMove: player } = play;
  const { finishing } = state.bots;
  const skill = play.bots.get(player ?? '');
  const pace = PACES[state.preferences.bots?.pace ?? 'normal'];
  const unseen = !play.sees(player);
  const held = isPaused(props) || isHistory(timeline) || finishing || state.showing || state.dialog;

  useLayoutEffect(() => {
    if (held || !player || !skill) return undefined;
    let stop = after(store.window, 0, () =>
      guarded(store, () => {
        const known = intentAt(timeline, store.state);
        const intent = known?.skill === skill && known.player === player ? known : intentOf(timeline, player, skill);
        setBots(store, { intent });
        // A pause over a chance that it lets pass would show that it holds a card for it.
        const unnoticed = unseen && intent.move.name === 'decline';
        stop = after(store.window, unnoticed ? 0 : pace, () => carryOut(store, intent));
      }),
    );
    return () => stop();
  }, [store, timeline, player, skill, pace, unseen, !held]);

  useLayoutEffect(() => finishing && finish(store, finishing), [store, finishing]);
  // Nothing starts up by itself on coming back from another view.
  useEffect(() => () => store.set({ playedHere: false, bots: {} }), [store]);
}
