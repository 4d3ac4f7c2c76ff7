import type { ComponentChildren, VNode } from 'preact';
import type { Option } from '../../engine/core/moves';
import type { Store } from '../state/store';

/** A move in a game's own form. One that is refused stays in its place, and says why when it is pressed. */
export function MoveButton({
  store,
  option,
  children,
}: {
  store: Store;
  option: Option;
  children: ComponentChildren;
}): VNode {
  const { move, refusal } = option;
  return (
    <button type="button" aria-disabled={refusal !== undefined} title={refusal?.why} onClick={() => store.make(move)}>
      {children}
    </button>
  );
}
