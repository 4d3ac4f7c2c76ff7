import type { VNode } from 'preact';
import type { Props } from '../state/play';

export function HotSeat({ store, play, label }: Props & { label: string }): VNode {
  return (
    <label class="switch" title="Show only what the deciding player may know">
      <input
        type="checkbox"
        checked={play.hotSeat}
        onChange={({ currentTarget }) => store.prefer({ hotSeat: currentTarget.checked })}
      />
      {label}
    </label>
  );
}
