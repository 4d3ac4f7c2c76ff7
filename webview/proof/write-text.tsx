// The button that gives a piece the text that it lacks.
import type { VNode } from 'preact';
import { isUsers } from '../../engine/cards/overflow';
import type { ProofEntry } from '../../engine/cards/sheet';
import { hasErrors } from '../../engine/content/problem';
import { WRITE_TEXT } from '../../engine/text/fixes';
import type { Props } from '../state/play';

type WriteTextProps = Pick<Props, 'store' | 'state'> & { entry: ProofEntry; onPress(): void };

export function WriteText({ store, state, entry, onPress }: WriteTextProps): VNode | null {
  const { key, id, piece, verdict, english } = entry;
  // Not `entry.own`, which also holds in a bundled file, where nothing can be edited.
  if (verdict !== 'no-text' || english === '' || !isUsers(piece) || hasErrors(state.problems)) return null;
  const write = (): void => {
    store.ask({ type: 'write-text', key, id, index: state.opened?.index });
    onPress();
  };
  return (
    <div class="row">
      <button type="button" onClick={write}>
        {WRITE_TEXT}
      </button>
    </div>
  );
}
