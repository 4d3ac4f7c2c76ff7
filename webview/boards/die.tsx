import type { VNode } from 'preact';
import { range } from '../../engine/core/data';

/** The places of the pips on each face, in a square of nine. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

export function Die({ face }: { face: number }): VNode {
  const pips = PIPS[face - 1];
  return (
    <span class="die" role="img" aria-label={String(face)}>
      {pips ? (
        range(9).map((place) => <i key={place} class={pips.includes(String(place)) ? 'lit' : ''} />)
      ) : (
        <b>{face}</b>
      )}
    </span>
  );
}
