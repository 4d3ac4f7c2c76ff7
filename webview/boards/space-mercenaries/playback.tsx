// The slots of a turn, played out one beat at a time.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { own } from '../../../engine/core/data';
import type { GameEvent } from '../../../engine/core/events';
import { describeOrder } from '../../../engine/games/space-mercenaries/orders';
import type { Shown } from '../../../engine/games/space-mercenaries/shown';
import type { MercTable } from '../../../engine/games/space-mercenaries/state';
import { Pip } from '../../panels/bits';
import type { Props } from '../../state/play';
import { after } from '../../windows';

/** In milliseconds at the normal pace. Any other beat is brief. */
const LENGTHS: Partial<Record<Shown['kind'], number>> = {
  slot: 800,
  shot: 500,
  damage: 550,
  stopped: 550,
  reflected: 550,
  destroyed: 900,
  fail: 700,
  bump: 400,
};
const BRIEF = 240;
/** How many times the normal length a beat lasts. */
const PACES: Record<string, number> = { Normal: 1, Fast: 0.35, 'Step by step': Number.POSITIVE_INFINITY, Instant: 0 };

interface Playback {
  beat?: GameEvent & { shown: Shown };
  /** The beats so far. */
  past: Shown[];
  next(): void;
}

function paceOf({ state }: Props<MercTable>): string {
  return Object.keys(PACES).find((pace) => pace === state.preferences.board.pace) ?? 'Normal';
}

export function usePlayback(game: Props<MercTable>): Playback {
  const { store, state } = game;
  const { showing, fresh } = state;
  const beats = useMemo(
    () =>
      (showing ? fresh : []).filter(
        (event): event is GameEvent & { shown: Shown } => !!event.shown && event.type !== 'energy',
      ),
    [showing],
  );
  const [reached, setReached] = useState({ showing, index: 0 });
  const index = reached.showing === showing ? reached.index : 0;
  const pace = own(PACES, paceOf(game)) ?? 1;
  const beat = pace === 0 ? undefined : beats[index];
  const next = (): void => setReached({ showing, index: index + 1 });
  useLayoutEffect(() => {
    if (showing && !beat) store.set({ showing: undefined });
    if (!beat || pace === Number.POSITIVE_INFINITY) return undefined;
    return after(store.window, (LENGTHS[beat.shown.kind] ?? BRIEF) * pace, next);
  }, [showing, beat, pace]);
  return { beat, past: beats.slice(0, index + 1).map(({ shown }) => shown), next };
}

/** The slot that is being resolved, with everyone's order in it. */
export function SlotCard({ table, playback: { beat, past } }: { table: MercTable; playback: Playback }): VNode | null {
  const { orders = {} } = past.findLast((each) => each.kind === 'slot') ?? {};
  const actor = beat?.player;
  if (!beat || beat.shown.slot === 0) return null;
  return (
    <section class="slot-card" aria-label="Slot">
      <h2>Slot {beat.shown.slot}</h2>
      {Object.entries(orders).map(([player, order]) => (
        <p key={player} class={player === actor ? 'acting' : ''}>
          <Pip player={player} />
          {describeOrder(table.scenario, order)}
        </p>
      ))}
    </section>
  );
}

export function PlaybackBar({ game, playback: { beat, next } }: { game: Props<MercTable>; playback: Playback }): VNode {
  const { store, state, play } = game;
  const { at, line, position } = play.timeline;
  const [event, before] = [position.events.find(({ shown }) => shown), line.positions[at - 1]];
  const pace = paceOf(game);
  const watch =
    event &&
    before &&
    pace !== 'Instant' &&
    ((): void => store.set({ fresh: position.events, showing: { event, before } }));
  return (
    <>
      {beat && pace === 'Step by step' && (
        <button type="button" class="primary" onClick={next}>
          Next
        </button>
      )}
      {(beat || watch) && (
        <button type="button" onClick={beat ? () => store.set({ showing: undefined }) : watch || undefined}>
          {beat ? 'Skip' : 'Watch again'}
        </button>
      )}
      <label class="switch quiet" for="playback">
        Playback
      </label>
      <select
        id="playback"
        title="How fast a turn is played out"
        value={pace}
        onChange={({ currentTarget }) =>
          store.prefer({ board: { ...state.preferences.board, pace: currentTarget.value } })
        }
      >
        {Object.keys(PACES).map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
    </>
  );
}
