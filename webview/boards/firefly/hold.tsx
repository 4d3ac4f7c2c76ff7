// A ship's hold and stash, space by space.
import type { VNode } from 'preact';
import { range, repeated } from '../../../engine/core/data';
import { titled } from '../../../engine/core/words';
import { FREIGHT, type Freight, type Load } from '../../../engine/games/firefly/content';
import { describeLoad, inHold, sizeOf, spacesIn } from '../../../engine/games/firefly/ship/hold';
import { type FireflyTable, shipOf } from '../../../engine/games/firefly/state';
import { Icon } from './icon';
import { FREIGHT_SIGNS } from './signs';

/** Small tokens go two to a space. */
function packed(load: Load): Freight[][] {
  const tokens = FREIGHT.flatMap((kind) => repeated(kind, load[kind] ?? 0));
  const small = tokens.filter((kind) => sizeOf(kind) < 1);
  return [
    ...range(Math.ceil(small.length / 2)).map((pair) => small.slice(2 * pair, 2 * pair + 2)),
    ...tokens.filter((kind) => sizeOf(kind) >= 1).map((kind) => [kind]),
  ];
}

function Bay({ part, load, spaces }: { part: string; load: Load; spaces: number }): VNode {
  const full = packed(load);
  return (
    <div class="bay" data-bay={part}>
      <h3>{titled(part)}</h3>
      <div>
        <div class="spaces" aria-hidden="true">
          {range(Math.max(spaces, full.length)).map((space) => (
            <span key={space} class={space < spaces ? '' : 'over'}>
              {full[space]?.map((kind, index) => (
                <i key={index} class={`${kind} ${sizeOf(kind) < 1 ? 'half' : ''}`} title={titled(kind)}>
                  <Icon sign={FREIGHT_SIGNS[kind]} />
                </i>
              ))}
            </span>
          ))}
        </div>
        <small class="quiet">{full.length > 0 ? describeLoad(load) : <span class="unseen">empty</span>}</small>
      </div>
    </div>
  );
}

export function Hold({ table, player }: { table: FireflyTable; player: string }): VNode {
  const ship = shipOf(table, player);
  const held = Object.fromEntries(FREIGHT.map((kind) => [kind, inHold(ship, kind)]));
  return (
    <>
      <Bay part="hold" load={held} spaces={spacesIn(table, player, 'hold')} />
      <Bay part="stash" load={ship.stash} spaces={spacesIn(table, player, 'stash')} />
    </>
  );
}
