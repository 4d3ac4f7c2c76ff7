// The choices in a painter's palette. They are radio buttons, so that the arrow keys go through them.

import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { distinct } from '../../engine/core/data';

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

interface Brush {
  id: string;
  name: string;
  group: string;
  description?: string;
}

interface BrushesProps<B> {
  brushes: B[];
  held: B | undefined;
  take(id: string): void;
  picture(brush: B): ComponentChildren;
  /** What follows a group's brushes. */
  after?(group: string): ComponentChildren;
}

/** A palette, with its brushes under the heading of each group. */
export function Brushes<B extends Brush>({ brushes, held, take, picture, after }: BrushesProps<B>): VNode {
  return (
    <div class="palette" role="radiogroup" aria-label="Brush">
      <div class="tiles">
        {distinct(brushes.map(({ group }) => group)).map((group) => (
          <Fragment key={group}>
            <h2>{group}</h2>
            {brushes
              .filter((each) => each.group === group)
              .map((brush) => (
                <Swatch
                  key={brush.id}
                  name={brush.name}
                  title={brush.description}
                  chosen={brush === held}
                  choose={() => take(brush.id)}
                >
                  {picture(brush)}
                </Swatch>
              ))}
            {after?.(group)}
          </Fragment>
        ))}
      </div>
    </div>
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
