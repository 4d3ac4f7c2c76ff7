// The dialogs of an exported page.
import type { VNode } from 'preact';
import { textOn } from '../../engine/cards/face';
import type { Span } from '../../engine/core/source';
import { Picture } from '../drawing/picture';
import { pieceAt } from '../panels/bits';
import { Modal } from '../panels/dialog';
import type { DeskProps } from './header';
import { NoteForm } from './notes';
import { Help, NewGame } from './welcome';

const SHEETS = {
  note: ['Note this moment', NoteForm],
  'new-game': ['New game', NewGame],
  help: ['How this page works', Help],
} as const;

/** Where a designer is shown a piece's YAML, a tester is shown the piece. */
function PieceSheet({ store, play, desk, source }: DeskProps & { source: Span }): VNode | null {
  const { scenario } = play.table;
  const found = pieceAt(scenario, source);
  if (!found) return null;
  const { key, piece } = found;
  function note(): void {
    desk.write({ draft: { text: desk.notebook.draft?.text ?? '', card: piece.id } });
    store.set({ dialog: { sheet: 'note' } });
  }
  return (
    <Modal store={store} title={piece.name}>
      <Picture scenario={scenario} kind={key} id={piece.id} />
      <p class={key === 'cards' ? 'unseen' : ''}>{textOn(scenario, piece)}</p>
      {key === 'cards' && (
        <button type="button" onClick={note}>
          Write about this card
        </button>
      )}
    </Modal>
  );
}

export function Sheets(props: DeskProps): VNode | null {
  const { dialog } = props.state;
  if (!dialog || 'rule' in dialog) return null;
  if ('source' in dialog) return <PieceSheet {...props} source={dialog.source} />;
  const [title, Sheet] = SHEETS[dialog.sheet];
  return (
    <Modal store={props.store} title={title}>
      <Sheet {...props} />
    </Modal>
  );
}
