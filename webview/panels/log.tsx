// What happened, latest step first, each line with its rule and its YAML.
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GameEvent } from '../../engine/core/events';
import { type Props, textOf } from '../state/play';
import { Pip, RuleLink, SourceLink } from './bits';

const PAGE = 60;

export function Log({ store, play }: Props): VNode {
  const [most, setMost] = useState(PAGE);
  // The same nodes again let Preact skip the list when only the pointer has moved.
  const list = useMemo(() => {
    const line = (event: GameEvent): VNode => {
      const point = (): void => store.set({ pointedAt: event });
      const leave = (): void => store.set({ pointedAt: undefined });
      return (
        <li
          class={`event event-${event.type}`}
          onPointerEnter={point}
          onPointerLeave={leave}
          onFocusIn={point}
          onFocusOut={leave}
        >
          <span class="event-text">
            {event.type === 'turn' && event.player && <Pip player={event.player} />}
            {textOf(event, play)}
          </span>
          <SourceLink store={store} source={event.source}>
            {event.via}
          </SourceLink>
          <RuleLink store={store} rule={event.rule} />
        </li>
      );
    };
    const goTo = (at: number, button: HTMLElement): void => {
      store.travel(play.timeline.seek(at), { pointedAt: undefined });
      // The later steps leave the list, which would carry this one out of sight.
      store.window.requestAnimationFrame(() => button.parentElement?.scrollIntoView({ block: 'nearest' }));
    };
    const steps = [...play.timeline.line.positions.slice(0, play.shownAt + 1).entries()].filter(
      ([, { events }]) => events.length > 0,
    );
    return (
      <>
        <ol class="steps">
          {steps
            .slice(-most)
            .reverse()
            .map(([at, { events }]) => (
              <li key={at} class="step">
                <button
                  type="button"
                  class="link step-number"
                  aria-label={`Go to step ${at}`}
                  title={`Go to step ${at}`}
                  onClick={({ currentTarget }) => goTo(at, currentTarget)}
                >
                  {at}
                </button>
                <ul>{events.map(line)}</ul>
              </li>
            ))}
        </ol>
        {steps.length > most && (
          <button type="button" onClick={() => setMost(most + 5 * PAGE)}>
            Show earlier steps
          </button>
        )}
      </>
    );
  }, [store, play, most]);
  return list;
}
