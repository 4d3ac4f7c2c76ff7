// The programming sheet: a die for the turn, the slots, and the actions that can fill them.
import type { VNode } from 'preact';
import { distinct, type Json } from '../../../engine/core/data';
import { counted, titled } from '../../../engine/core/words';
import type { Item, Order } from '../../../engine/games/space-mercenaries/items';
import { describeOrder } from '../../../engine/games/space-mercenaries/orders';
import type { SlotPreview } from '../../../engine/games/space-mercenaries/preview';
import { writePlan } from '../../../engine/games/space-mercenaries/programming';
import { itemOf, type MercTable, shipOf } from '../../../engine/games/space-mercenaries/state';
import type { Direction } from '../../../engine/grid/grid';
import { Pip } from '../../panels/bits';
import type { Props } from '../../state/play';
import { Die } from '../die';
import { SquarePicture } from '../grid/square-picture';
import { BOLT } from '../signs';
import type { Drafting } from './draft';
import { drawAction } from './pictures';

const ARROWS: Record<string, string | undefined> = {
  north: '↑',
  'north-east': '↗',
  east: '→',
  'south-east': '↘',
  south: '↓',
  'south-west': '↙',
  west: '←',
  'north-west': '↖',
} satisfies Record<Direction, string>;

interface Writing {
  table: MercTable;
  drafting: Drafting;
}

function ActionPicture({ table: { scenario }, item, way }: { table: MercTable; item: Item; way: number }): VNode {
  return (
    <SquarePicture key={`${item.id} ${way}`} draw={(parent) => drawAction(parent, scenario, item, way)} of={scenario} />
  );
}

function Slot({ table, drafting, index }: Writing & { index: number }): VNode {
  const { order, cost, overspent, trouble, lost } = drafting.preview.slots[index] as SlotPreview;
  const words = describeOrder(table.scenario, order);
  return (
    <button
      type="button"
      class={`slot ${overspent || trouble || lost > 0 ? 'troubled' : ''}`}
      aria-pressed={drafting.draft.slot === index}
      title={words}
      onClick={() => drafting.change({ slot: index })}
    >
      <span class="unseen">{`Slot ${index + 1}: ${words}`}</span>
      <small aria-hidden="true">{index + 1}</small>
      {order && (
        <>
          <ActionPicture table={table} item={itemOf(table, order.card)} way={order.way} />
          <span aria-hidden="true">
            <b>{ARROWS[order.aim ?? ''] ?? order.aim}</b>{' '}
            <svg viewBox="-13 -13 26 26" aria-hidden="true">
              <path d={BOLT} />
            </svg>
            {cost}
          </span>
        </>
      )}
    </button>
  );
}

/** Pointing at a button shows its order on the board. */
function trying({ change }: Drafting, order: Order): object {
  const [start, stop] = [(): void => change({ trying: order }), (): void => change({ trying: undefined })];
  return { onPointerEnter: start, onPointerLeave: stop };
}

function Action({ table, drafting, item, way }: Writing & { item: Item; way: number }): VNode {
  const { id, aims = [] } = item.ways[way] ?? {};
  const { held, slot, orders } = drafting.draft;
  const order = { card: item.id, way };
  return (
    <button
      type="button"
      class="action"
      title={item.card.text}
      aria-pressed={aims.length > 0 && held?.card === item.id && held.way === way}
      aria-disabled={slot === orders.length}
      onClick={() => (aims.length > 0 ? drafting.change({ held: order }) : drafting.write(order))}
      {...(aims.length === 0 && trying(drafting, order))}
    >
      <ActionPicture table={table} item={item} way={way} />
      <span>
        {item.name}
        {way > 0 && `: ${id}`}
        <small>
          {item.energy} energy, rank {item.rank}
        </small>
      </span>
    </button>
  );
}

function warningsOf({ preview: { slots, shields } }: Drafting): string[] {
  const warnings = slots.flatMap(({ overspent, trouble, lost }, index) => {
    const said = [
      overspent && 'Not enough energy.',
      trouble,
      lost > 0 && `You lose ${counted(lost, 'shield')}.`,
    ].filter(Boolean);
    return said.length > 0 ? `Slot ${index + 1}: ${said.join(' ')}` : [];
  });
  return shields > 0 ? warnings : [...warnings, 'This program destroys your ship.'];
}

export function Sheet({ store, play: { table }, drafting }: Props<MercTable> & { drafting: Drafting }): VNode {
  const { player, draft, preview, actions, aims, change, write } = drafting;
  const { dice } = shipOf(table, player);
  const { die, slots } = writePlan(table.scenario, draft);
  const handIn = (): void =>
    void store.make({ by: player, name: 'program', arg: { ...(dice.length > 0 && { die }), slots } as Json });
  return (
    <section class="program" aria-label={`${titled(player)}'s program`}>
      <div class="row">
        <strong class="grow">
          <Pip player={player} />
          {titled(player)}'s program
        </strong>
        {distinct(dice).map((face) => (
          <button
            key={face}
            type="button"
            class="energy-die"
            aria-label={`Play the ${face}`}
            title="This turn's energy. The next turn takes what is left"
            aria-pressed={face === draft.die}
            onClick={() => change({ die: face })}
          >
            <Die face={face} />
          </button>
        ))}
        <span class={`energy ${preview.slots.some(({ overspent }) => overspent) ? 'troubled' : ''}`}>
          Energy <b>{preview.spent}</b> of <b>{preview.energy}</b>
        </span>
      </div>
      <div class="slots">
        {preview.slots.map((_, index) => (
          <Slot key={index} {...{ table, drafting, index }} />
        ))}
      </div>
      <div class="armoury">
        {actions.map(({ item, way }) => (
          <Action key={`${item.id} ${way}`} {...{ table, drafting, item, way }} />
        ))}
      </div>
      <div class="row">
        {aims.map(
          ({ order }) =>
            order &&
            ARROWS[order.aim ?? ''] && (
              <button
                key={order.aim}
                type="button"
                aria-label={`Aim ${order.aim}`}
                onClick={() => write(order)}
                {...trying(drafting, order)}
              >
                {ARROWS[order.aim ?? '']}
              </button>
            ),
        )}
        <button type="button" aria-disabled={draft.slot === draft.orders.length} onClick={() => write(null)}>
          Blank
        </button>
        <span class="grow" />
        <button type="button" class="primary" onClick={handIn}>
          Hand in
        </button>
      </div>
      <div class="warnings" aria-live="polite">
        {warningsOf(drafting).map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
      </div>
    </section>
  );
}
