import type { VNode } from 'preact';
import type { Props } from '../state/play';

/** Says that the game on the table is from the report, and leads back. */
export function Visiting({ store, state: { visit, lab } }: Props): VNode | null {
  if (!visit) return null;
  return (
    <nav class="row visiting" aria-label={visit.isReport ? "A tester's game" : 'Game from the lab'}>
      <strong class="grow">{visit.title}</strong>
      {/* The link that led here is gone, so the keyboard needs somewhere to go on from. */}
      {!visit.isReport && (
        <button type="button" ref={takeLostFocus} onClick={() => store.prefer({ view: 'lab' })}>
          Back to the report
        </button>
      )}
      {!lab.saved && (
        <button type="button" onClick={() => store.visit(undefined)}>
          Back to my game
        </button>
      )}
    </nav>
  );
}

function takeLostFocus(button: HTMLElement | null): void {
  if (document.hasFocus() && document.activeElement === document.body) button?.focus();
}
