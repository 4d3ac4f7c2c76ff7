// The dialogs of an exported page.
import type { VNode } from 'preact';
import { Modal } from '../panels/dialog';
import type { DeskProps } from './header';
import { NoteForm } from './notes';
import { Help, NewGame } from './welcome';

const SHEETS = {
  note: ['Note this moment', NoteForm],
  'new-game': ['New game', NewGame],
  help: ['How this page works', Help],
} as const;

export function Sheets(props: DeskProps): VNode | null {
  const { store, state } = props;
  if (!state.dialog || !('sheet' in state.dialog)) return null;
  const [title, Sheet] = SHEETS[state.dialog.sheet];
  return (
    <Modal store={store} title={title}>
      <Sheet {...props} />
    </Modal>
  );
}
