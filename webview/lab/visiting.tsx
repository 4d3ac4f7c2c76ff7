import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { baseName } from '../../engine/content/files';
import { joined } from '../../engine/core/words';
import type { Props } from '../state/play';
import { changedSincePlayed } from '../state/visit';

/** Says that the game on the table is from the report, and leads back. */
export function Visiting({ store, state, play: { timeline } }: Props): VNode | null {
  const { visit, lab, sources } = state;
  const changed = useMemo(() => (visit ? changedSincePlayed(visit, sources).map(baseName) : []), [visit, sources]);
  if (!visit) return null;
  const strayed = !timeline.branch.written;
  const cautions = [
    strayed && 'This branch has left it, and may end otherwise.',
    changed.length > 0 && `Played before you changed ${joined(changed)}, so its moves may no longer fit.`,
  ].filter(Boolean);
  const asPlayed = (): void => store.travel(timeline.switchTo(0), { bots: { paused: true } });
  return (
    <nav class="row visiting" aria-label={visit.isReport ? "A tester's game" : 'Game from the lab'}>
      <span class="grow">
        <strong>{visit.title}</strong>
        {cautions.length > 0 && <span class="quiet">. {cautions.join(' ')}</span>}
      </span>
      <button
        type="button"
        title="Go to the last move that was played in this game"
        aria-disabled={!strayed && timeline.at === timeline.end}
        onClick={asPlayed}
      >
        See how it ended
      </button>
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
