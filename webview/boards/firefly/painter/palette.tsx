// The painter's side: the brushes, and the words that two of them need.
import { SVG, type Svg } from '@svgdotjs/svg.js';
import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { distinct } from '../../../../engine/core/data';
import type { Coat } from '../../../../engine/games/firefly/paint';
import { Swatch, ToolIcon } from '../../swatch';
import { type Brush, drawCoat } from './brushes';

function CoatPicture({ coat }: { coat: Coat }): VNode {
  const element = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => drawCoat((SVG(element.current) as Svg).clear().group(), coat), []);
  return <svg ref={element} class="picture coat" viewBox="-50 -50 100 100" aria-hidden="true" />;
}

interface PaletteProps {
  brushes: Brush[];
  held: Brush;
  take(brush: string): void;
  /** The name of the next new sector, and a tag that is not on the map yet. */
  words: Record<'name' | 'tag', string>;
  type(field: 'name' | 'tag', text: string): void;
}

export function Palette({ brushes, held, take, words, type }: PaletteProps): VNode {
  const field = (key: 'name' | 'tag', label: string, placeholder: string): VNode => (
    <label class="palette-field">
      {label}
      <input
        type="text"
        maxLength={40}
        placeholder={placeholder}
        value={words[key]}
        onInput={({ currentTarget }) => type(key, currentTarget.value)}
      />
    </label>
  );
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
                  {brush.coat ? <CoatPicture coat={brush.coat} /> : <ToolIcon path={brush.icon ?? ''} />}
                </Swatch>
              ))}
            {group === 'Tools' && field('name', 'Name of the next sector', 'A number, unless typed')}
            {group === 'Tags' && field('tag', 'A tag of your own', 'Such as ice-field')}
          </Fragment>
        ))}
      </div>
    </div>
  );
}
