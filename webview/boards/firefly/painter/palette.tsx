// The painter's side: the brushes, and the words that two of them need.
import { SVG, type Svg } from '@svgdotjs/svg.js';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Coat } from '../../../../engine/games/firefly/paint';
import { Brushes, ToolIcon } from '../../swatch';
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
    <Brushes
      {...{ brushes, held, take }}
      picture={({ coat, icon = '' }) => (coat ? <CoatPicture coat={coat} /> : <ToolIcon path={icon} />)}
      after={(group) =>
        group === 'Tools'
          ? field('name', 'Name of the next sector', 'A number, unless typed')
          : group === 'Tags' && field('tag', 'A tag of your own', 'Such as ice-field')
      }
    />
  );
}
