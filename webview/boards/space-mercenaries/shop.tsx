// The shop, laid over the board while one player buys.
import type { VNode } from 'preact';
import { distinct } from '../../../engine/core/data';
import { titled } from '../../../engine/core/words';
import type { Item } from '../../../engine/games/space-mercenaries/items';
import { budgetLeft, forSale, whyNotBuy } from '../../../engine/games/space-mercenaries/shop';
import { itemOf, itemsOf, type MercTable, rule } from '../../../engine/games/space-mercenaries/state';
import { useEnlarged } from '../../drawing/enlarged';
import { Picture } from '../../drawing/picture';
import { Pip } from '../../panels/bits';
import type { Props } from '../../state/play';

type Shopping = Props<MercTable> & { player: string };

function Ware({ store, play: { table }, player, item }: Shopping & { item: Item }): VNode {
  const { id, name, price, card } = item;
  const { handlers, enlarged } = useEnlarged(table.scenario, 'cards', id);
  const owned = itemsOf(table, player).filter((each) => each === id).length;
  const refusal = whyNotBuy(table, player, id);
  const move = owned > 0 && refusal ? 'put-back' : 'buy';
  return (
    <li>
      <button
        type="button"
        class={`card ${owned > 0 ? 'playable' : ''}`}
        aria-disabled={refusal !== undefined && owned === 0}
        aria-description={`Price ${price}. ${card.text ?? ''}`}
        onClick={() => store.make({ by: player, name: move, arg: id })}
        {...handlers}
      >
        <Picture scenario={table.scenario} kind="cards" id={id} />
        <span class="unseen">{`${move === 'buy' ? 'Buy' : 'Put back'} ${name}`}</span>
        <span class="copies price" aria-hidden="true">
          {price}
        </span>
        {owned > 0 && (
          <span class="card-note" aria-hidden="true">
            Yours{owned > 1 && ` x${owned}`}
          </span>
        )}
      </button>
      {enlarged}
    </li>
  );
}

export function Shop(props: Shopping): VNode {
  const wares = forSale(props.play.table.scenario);
  const byType = distinct(wares.map(({ type }) => type)).flatMap((type) => wares.filter((item) => item.type === type));
  return (
    <section class="shop" aria-label="Shop">
      <ul class="cards">
        {byType.map((item) => (
          <Ware key={item.id} {...props} item={item} />
        ))}
      </ul>
    </section>
  );
}

export function Basket({ store, play: { table }, player }: Shopping): VNode {
  const items = itemsOf(table, player);
  return (
    <div class="basket">
      <p>
        <Pip player={player} />
        {titled(player)} has <b>{budgetLeft(table, player)}</b> of {rule(table, 'budget', player)} left to spend, and{' '}
        {items.length} of {rule(table, 'item-limit', player)} items.
      </p>
      <div class="row">
        {items.map((id, index) => (
          <button
            key={index}
            type="button"
            title="Put it back"
            onClick={() => store.make({ by: player, name: 'put-back', arg: id })}
          >
            {itemOf(table, id).name} <span aria-hidden="true">×</span>
          </button>
        ))}
        <button type="button" class="primary" onClick={() => store.make({ by: player, name: 'ready', arg: true })}>
          Finish shopping
        </button>
      </div>
    </div>
  );
}
