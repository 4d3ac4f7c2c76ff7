// The tools and the tiles.
import { SVG, type Svg } from '@svgdotjs/svg.js';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isBasePack } from '../../../../engine/content/files';
import { BLANK } from '../../../../engine/games/space-borne/galaxy/deal';
import type { Swatch } from '../../../../engine/games/space-borne/galaxy/survey';
import type { Tile } from '../../../../engine/games/space-borne/state';
import { Swatch as Choice, ERASER, ToolIcon } from '../../swatch';
import { drawGround, drawTileArt } from '../tiles';
import type { Brush } from './brush';

const TOOLS = [
  { type: 'swap', name: 'Move', hint: 'Drag to swap', icon: 'M3 5h10l-3-3M13 11H3l3 3' },
  { type: 'erase', name: 'Erase', hint: 'Unpin or clear', icon: ERASER },
] as const;

function TilePicture({ tile, size }: { tile: Tile; size: number }): VNode {
  const element = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const drawing = (SVG(element.current) as Svg).viewbox(-size * 0.58, -size / 2, size * 1.16, size).group();
    drawGround(drawing, tile, size, false).attr('fill-opacity', 1);
    drawTileArt(drawing, tile, size);
    return () => void drawing.remove();
  }, [tile, size]);
  return <svg ref={element} class="picture" aria-hidden="true" />;
}

function tally({ tile, pinned, dealt }: Swatch): string {
  if (tile.id === BLANK) return `${pinned} pinned`;
  const boxed = Math.max(0, tile.count - pinned - dealt);
  const parts = [pinned && `${pinned} pinned`, dealt && `${dealt} dealt`, boxed && `${boxed} left`];
  return parts.filter(Boolean).join(', ') + (pinned > tile.count ? ` of ${tile.count}` : '') || 'none';
}

/** The designer's own tiles are the ones most wanted, and in half an editor only the first rows show. */
function ownFirst(swatches: Swatch[]): Swatch[] {
  const rank = ({ tile }: Swatch): number => Number(isBasePack(tile.source()?.file));
  return swatches.toSorted((a, b) => rank(a) - rank(b));
}

interface PaletteProps {
  swatches: Swatch[];
  size: number;
  brush: Brush;
  choose(brush: Brush): void;
}

export function Palette({ swatches, size, brush, choose }: PaletteProps): VNode {
  const choice = (value: Brush, name: string, note: string, picture: ComponentChildren, title?: string): VNode => (
    <Choice
      key={JSON.stringify(value)}
      {...{ name, note, title }}
      chosen={JSON.stringify(value) === JSON.stringify(brush)}
      choose={() => choose(value)}
    >
      {picture}
    </Choice>
  );
  return (
    <div class="palette" role="radiogroup" aria-label="Tool or tile">
      <div class="tools">
        {TOOLS.map(({ type, name, hint, icon }) => choice({ type }, name, hint, <ToolIcon path={icon} />))}
      </div>
      <div class="tiles">
        {ownFirst(swatches).map((swatch) => {
          const { tile } = swatch;
          return choice(
            { type: 'paint', tile: tile.id },
            tile.name,
            tally(swatch),
            <TilePicture tile={tile} size={size} />,
            tile.text,
          );
        })}
      </div>
    </div>
  );
}
