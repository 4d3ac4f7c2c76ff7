import type { ComponentChildren, VNode } from 'preact';

interface PlaceNoteProps {
  name: string;
  /** Those that do not apply are left out. */
  lines: (string | false | undefined)[];
  /** What a click would do. */
  action?: string;
  children?: ComponentChildren;
}

/** What is on a place, for its tip. */
export function PlaceNote({ name, lines, action, children }: PlaceNoteProps): VNode {
  return (
    <>
      <strong>{name}</strong>
      {children}
      {lines.map((line, index) => line && <p key={index}>{line}</p>)}
      {action && <p class="how">{action}</p>}
    </>
  );
}
