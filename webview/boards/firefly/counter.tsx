// A Buy or a Deal: the discards, the cards being considered, and the goods on sale.
import type { VNode } from 'preact';
import { distinct } from '../../../engine/core/data';
import { dotted } from '../../../engine/core/dotted';
import type { Option } from '../../../engine/core/moves';
import { counted, titled } from '../../../engine/core/words';
import { describeUnits } from '../../../engine/effects/english';
import { pile } from '../../../engine/effects/piles';
import { GOODS } from '../../../engine/games/firefly/content';
import {
  cardOf,
  consideredBy,
  dollars,
  type FireflyTable,
  shipOf,
  type Visit,
} from '../../../engine/games/firefly/state';
import { pricesFor } from '../../../engine/games/firefly/trade/market';
import { roomToConsider, visitDecision } from '../../../engine/games/firefly/trade/visits';
import { Pip } from '../../panels/bits';
import { MoveButton } from '../../panels/move-button';
import { DrawnCard } from './cards';
import { filled, isOpen, type OfPlayer, offered } from './offers';

function Goods({ store, play, player }: OfPlayer): VNode {
  const { table } = play;
  const buttons = offered(play, player, 'stock', 'sell')
    .filter(isOpen)
    .flatMap((form) => {
      const selling = form.move.name === 'sell';
      const prices = pricesFor(table, player, selling ? 'buys' : 'sells');
      return GOODS.filter((good) => prices[good] !== undefined).flatMap((good) =>
        distinct([1, selling ? Math.max(1, shipOf(table, player).freight[good]) : 1]).map((amount) => (
          <MoveButton
            key={`${selling} ${good} ${amount}`}
            store={store}
            option={filled(play, form, { [good]: amount })}
          >
            {selling ? 'Sell' : 'Buy'} {describeUnits(amount, good)}{' '}
            <small>{dollars(amount * (prices[good] ?? 0))}</small>
          </MoveButton>
        )),
      );
    });
  return <>{buttons}</>;
}

/** The print on a small card is too fine for its price. */
function worthOf(table: FireflyTable, id: string): string {
  const { price, pay } = cardOf(table, id);
  return price === undefined ? (pay ? `, pays ${dollars(pay)}` : '') : `, ${dollars(price)}`;
}

export function Counter(props: OfPlayer): VNode {
  const { store, play, player } = props;
  const { table } = play;
  const { action, deck } = shipOf(table, player).visit as Visit;
  const considered = consideredBy(table, player);
  const discards =
    roomToConsider(table, player) > 0 ? distinct(pile(table, dotted('discards', deck)).toReversed()) : [];
  const optionFor = (name: string, id: string): Option | undefined =>
    offered(play, player, name).find(({ move }) => move.arg === id || move.arg === true);
  const [draw] = roomToConsider(table, player) > 0 ? offered(play, player, 'draw') : [];
  const left = pile(table, dotted('decks', deck)).length;
  const [done] = offered(play, player, 'done');
  return (
    <section class={`counter colour-${player}`} aria-label={`${titled(player)}'s ${titled(action)}`}>
      {!play.decision?.players.includes(player) && (
        <p>
          <Pip player={player} />
          <b>{titled(player)} is still picking.</b> {visitDecision(table, player)?.prompt()}
        </p>
      )}
      {!play.sees(player) && (
        <button type="button" class="primary" onClick={() => store.set({ eyes: player })}>
          I am {titled(player)}: let me pick cards
        </button>
      )}
      {considered.length > 0 && (
        <div class="laid">
          <h3>Considering</h3>
          <ul class="spread-out" aria-label="Considering">
            {considered.map((id, index) => {
              const option = optionFor('take', id);
              const note = `${option?.label().split(' ')[0]}${worthOf(table, id)}`;
              return <DrawnCard key={`${id} ${index}`} game={props} {...{ id, option, note }} />;
            })}
          </ul>
        </div>
      )}
      {discards.length > 0 && (
        <div class="laid">
          <h3>Discards, to consider before you draw</h3>
          <ul class="spread-out discards" aria-label="Discards">
            {discards.map((id) => (
              <DrawnCard
                key={id}
                game={props}
                id={id}
                option={optionFor('consider', id)}
                note={`Consider${worthOf(table, id)}`}
              />
            ))}
          </ul>
        </div>
      )}
      <div class="row">
        {draw && (
          <MoveButton store={store} option={draw}>
            {left > 0 && left < roomToConsider(table, player) ? `Draw ${counted(left, 'card')}` : draw.label()}{' '}
            <small>{left} in the deck</small>
          </MoveButton>
        )}
        <Goods {...props} />
        {done && (
          <button type="button" class={draw && isOpen(draw) ? '' : 'primary'} onClick={() => store.make(done.move)}>
            Done
          </button>
        )}
      </div>
    </section>
  );
}
