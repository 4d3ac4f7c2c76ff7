// The screen between one player's secrets and the next's.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { joined, titled } from '../../engine/core/words';
import type { Props } from '../state/play';
import { isFocusLost } from '../windows';
import { Pip } from './bits';

export function HandOver({ store, state, play, view }: Props): VNode | null {
  const people = play.decision?.players.filter((player) => !play.bots.has(player)) ?? [];
  const due = view.handOver && people.length > 0 && !play.actor && !state.showing && !state.bots.finishing;
  const screen = useRef<HTMLElement>(null);
  // The button that ended the last player's go is gone, and the keyboard must not be left nowhere.
  useLayoutEffect(() => {
    if (isFocusLost(store.window)) screen.current?.querySelector('button')?.focus();
  }, [due]);
  if (!due) return null;
  return (
    <section class="hand-over" aria-label="Hand over" ref={screen}>
      <h2>Pass the screen to {joined(people.map(titled), 'or')}</h2>
      <p>Everyone else, look away.</p>
      <div class="row">
        {people.map((player) => (
          <button
            key={player}
            type="button"
            class="primary"
            onClick={() => store.set({ eyes: player, seat: undefined })}
          >
            <Pip player={player} />I am {titled(player)}
          </button>
        ))}
      </div>
      <button type="button" class="link" onClick={() => store.prefer({ hotSeat: false })}>
        Playing every seat yourself? Show everything
      </button>
    </section>
  );
}
