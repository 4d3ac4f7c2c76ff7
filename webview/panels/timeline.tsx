// Stepping through the game, and its branches.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Timeline } from '../../engine/core/timeline';
import type { Props } from '../state/play';
import { useTester } from '../tester';
import { IconButton } from './bits';
import { useUndoKeys } from './undo';

function Branches({ store, play: { timeline } }: Props): VNode {
  const [mode, setMode] = useState<'rename' | 'remove'>();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), [mode]);
  const { branches, current } = timeline.saved;
  const finish = (next: Timeline): void => {
    setMode(undefined);
    store.travel(next);
  };
  if (mode) {
    const submit = (event: Event): void => {
      event.preventDefault();
      finish(
        mode === 'remove'
          ? timeline.removeBranch()
          : timeline.rename(input.current?.value.trim() || timeline.branch.name),
      );
    };
    return (
      <form class="row branches" onSubmit={submit}>
        {mode === 'rename' && <input ref={input} aria-label="Name of the branch" defaultValue={timeline.branch.name} />}
        <button type="submit">{mode === 'rename' ? 'Rename' : `Delete ${timeline.branch.name}`}</button>
        <IconButton icon="close" label="Cancel" onClick={() => setMode(undefined)} />
      </form>
    );
  }
  const asWritten = timeline.branch.written;
  return (
    <div class="row branches">
      <select
        aria-label="Branch"
        value={current}
        onChange={({ currentTarget }) => store.travel(timeline.switchTo(Number(currentTarget.value)))}
      >
        {branches.map(({ name }, index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
      <IconButton icon="branch" label="Branch from here" onClick={() => store.travel(timeline.fork())} />
      <IconButton icon="rename" label="Name this branch" disabled={asWritten} onClick={() => setMode('rename')} />
      <IconButton icon="remove" label="Delete this branch" disabled={asWritten} onClick={() => setMode('remove')} />
    </div>
  );
}

export function TimelineBar(props: Props): VNode {
  const { store, play } = props;
  const { timeline } = play;
  const { at, end } = timeline;
  const tester = useTester();
  const { turnNumber } = timeline.position.state;
  useUndoKeys(store, (direction) => {
    const latest = store.state.timeline;
    if (latest) store.travel(latest.seek(latest.at + (direction === 'redo' ? 1 : -1)));
  });
  return (
    <nav class="timeline" aria-label="Timeline">
      <IconButton
        icon="turn-back"
        label="Back a turn"
        disabled={at === 0}
        onClick={() => store.travel(timeline.seekTurn(-1))}
      />
      <IconButton icon="undo" label="Undo" disabled={at === 0} onClick={() => store.travel(timeline.seek(at - 1))} />
      <IconButton icon="redo" label="Redo" disabled={at === end} onClick={() => store.travel(timeline.seek(at + 1))} />
      <IconButton
        icon="turn-on"
        label="Forward a turn"
        disabled={at === end}
        onClick={() => store.travel(timeline.seekTurn(1))}
      />
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`Step ${at} of ${end}, turn ${turnNumber}`}
        min={0}
        max={end}
        value={at}
        onInput={({ currentTarget }) => store.travel(timeline.seek(Number(currentTarget.value)))}
      />
      <span class="quiet place">
        {at}/{timeline.line.steps.length}
      </span>
      {!tester && <Branches {...props} />}
    </nav>
  );
}
