// The notes of a playtest, each leading to its step.
import type { VNode } from 'preact';
import type { Mapping } from '../../engine/core/data';
import { moveIn } from '../../engine/core/script';
import type { Play, Props } from '../state/play';

export function notesIn({ timeline }: Play): { place: number; step: Mapping }[] {
  return timeline.line.steps.flatMap((step, at) =>
    moveIn(step).name === 'note' ? { place: at + 1, step: step as Mapping } : [],
  );
}

export function Notes({ store, play }: Props): VNode {
  const { timeline, table } = play;
  return (
    <ul class="notes-list">
      {notesIn(play).map(({ place, step: { note, card } }) => (
        <li key={place} class="row" aria-current={place === timeline.at && 'step'}>
          <p class="grow note-text">
            {card && <strong>{table.scenario.program.cards.get(String(card))?.name ?? String(card)}: </strong>}
            {String(note)}
          </p>
          {place <= timeline.end ? (
            <button type="button" onClick={() => store.travel(timeline.seek(place))}>
              Step {place}
            </button>
          ) : (
            <span class="quiet">Step {place}, not reached</span>
          )}
        </li>
      ))}
    </ul>
  );
}
