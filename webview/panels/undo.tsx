// Undo and redo: the keys, and the buttons for edits of a file.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Direction } from '../host/history';
import type { Store } from '../state/store';
import { IconButton } from './bits';

/** `step` is kept from the first render, so it must read the store for what is current. */
export function useUndoKeys(store: Store, step: (direction: Direction) => void): void {
  useLayoutEffect(() => {
    const { document } = store.window;
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const typing = ['text', 'search', 'textarea'].includes((event.target as HTMLInputElement).type);
      if (typing || !(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key)) return;
      // An editor around the page would otherwise undo some text as well.
      event.preventDefault();
      event.stopPropagation();
      step(event.shiftKey || key === 'y' ? 'redo' : 'undo');
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [store]);
}

export function UndoEdits({ store }: { store: Store }): VNode {
  function step(type: Direction): void {
    // An editor lends the focus to the text for its undo, and gives it back to the page but not to the control.
    const held = store.window.document.activeElement as HTMLElement | null;
    if (store.state.hasEditor) store.window.addEventListener('focus', () => held?.focus(), { once: true });
    store.ask({ type });
  }
  useUndoKeys(store, step);
  return (
    <div class="undo">
      <IconButton icon="undo" label="Undo edit" onClick={() => step('undo')} />
      <IconButton icon="redo" label="Redo edit" onClick={() => step('redo')} />
    </div>
  );
}
