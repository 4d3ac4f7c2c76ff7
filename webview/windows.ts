// A table need not be in the window that runs its code: in Obsidian each has a frame, which may be in a pop-out.
// Its document, listeners, observers and clocks must be that window's, since the main one's stop while it is covered.

export type TableWindow = Window & typeof globalThis;

export function windowOf(node: Node): TableWindow {
  return node.ownerDocument?.defaultView ?? window;
}

/** Returns a way to stop. */
export function after(window: Window, milliseconds: number, act: () => void): () => void {
  const timer = window.setTimeout(act, milliseconds);
  return () => window.clearTimeout(timer);
}

/** The control that had the keyboard is gone. It is not lost while somebody types outside the table. */
export function isFocusLost({ document }: Window): boolean {
  return document.hasFocus() && document.activeElement === document.body;
}
