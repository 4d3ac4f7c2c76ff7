// One choice in a painter's palette. They are radio buttons, so that the arrow keys go through them.
import type { ComponentChildren, VNode } from 'preact';

interface SwatchProps {
  name: string;
  note?: string;
  title?: string;
  chosen: boolean;
  choose(): void;
  /** Its picture. */
  children: ComponentChildren;
}

export function Swatch({ name, note, title, chosen, choose, children }: SwatchProps): VNode {
  return (
    <label class="swatch" title={title}>
      <input type="radio" name="brush" checked={chosen} onChange={choose} />
      {children}
      <span>
        <span class="name">{name}</span> <small class="quiet">{note}</small>
      </span>
    </label>
  );
}

export const ERASER = 'M6 13 2 9l7-7 5 5-6 6zM5 6l5 5M8 13h6';

export function ToolIcon({ path }: { path: string }): VNode {
  return (
    <svg class="tool" viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
