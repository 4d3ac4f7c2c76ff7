// Splits what is larger than a page into parts that are joined edge to edge.
import { leaders, range, sure } from '../../../engine/core/data';
import { times } from '../../../engine/physics/geometry';
import type { Item } from '../items';
import type { Sheet } from './arrange';
import { type Paper, SLACK, swapped, waysOn } from './paper';

/** From 0 to `length`: the fewest parts, about equal, and parted at `seams` if that takes no more. */
function cutsAlong(length: number, most: number, seams: number[] = []): number[] {
  const parts = Math.ceil(length / most - SLACK);
  const even = range(parts + 1).map((cut) => (cut * length) / parts);
  const atSeams = even.map((at) => leaders([0, ...seams, length], (seam) => -Math.abs(seam - at))[0] as number);
  const fits = range(parts)
    .map((part) => (atSeams[part + 1] as number) - (atSeams[part] as number))
    .every((size) => size > 0 && size <= most);
  return fits ? atSeams : even;
}

/** Parts are numbered in reading order. */
export function* split(item: Item, paper: Paper, bleed: number): Generator<Sheet> {
  const ways = waysOn(paper).map(({ size, footer, turned }) => {
    const [xs, ys] = ([0, 1] as const).map((axis) =>
      cutsAlong(item.face.size[axis], swapped(size, turned)[axis] - 2 * bleed, item.seams?.[axis]),
    ) as [number[], number[]];
    return { footer, turned, xs, ys, columns: xs.length - 1, rows: ys.length - 1 };
  });
  const { footer, turned, xs, ys, columns, rows } = sure(leaders(ways, (way) => -way.columns * way.rows)[0], 'a way');
  for (let number = 1; number <= columns * rows; number++) {
    const [column, row] = [(number - 1) % columns, Math.floor((number - 1) / columns)];
    const [x = 0, right = 0] = xs.slice(column);
    const [y = 0, bottom = 0] = ys.slice(row);
    const joins = {
      top: row > 0 ? number - columns : undefined,
      right: column < columns - 1 ? number + 1 : undefined,
      bottom: row < rows - 1 ? number + columns : undefined,
      left: column > 0 ? number - 1 : undefined,
    };
    const part = { x, y, width: right - x, height: bottom - y, joins };
    yield {
      title: `${item.name}, part ${number} of ${columns * rows}`,
      footer,
      placed: [{ item, centre: times(paper.size, 0.5), turned, part }],
    };
  }
}
