// What a ship that has landed can do: trade, upgrade, or place a Bounty.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Option } from '../../../engine/core/moves';
import { titled } from '../../../engine/core/words';
import type { Part } from '../../../engine/games/smugglers/content';
import { hostOf } from '../../../engine/games/smugglers/market';
import { type Deal, upgradeCost } from '../../../engine/games/smugglers/prices';
import { goodNamed } from '../../../engine/games/smugglers/ship';
import { rule, type SmugglersTable, shipOf } from '../../../engine/games/smugglers/state';
import { MoveButton } from '../../panels/move-button';
import type { Props } from '../../state/play';
import { Crate, priceRange } from './prices';

function BountyForm({ store, play: { table }, player }: Props<SmugglersTable> & { player: string }): VNode {
  const others = table.scenario.players.filter((other) => other !== player);
  const least = rule(table, 'min-bounty', player);
  const [target, setTarget] = useState(others[0] as string);
  const [amount, setAmount] = useState(least);
  const place = (event: Event): void => {
    event.preventDefault();
    store.make({ by: player, name: 'place-bounty', arg: { player: target, amount } });
  };
  return (
    <form class="row" onSubmit={place}>
      <input
        type="number"
        aria-label="Bounty"
        required
        min={least}
        max={shipOf(table, player).credits}
        value={amount}
        onChange={({ currentTarget }) => setAmount(Number(currentTarget.value))}
      />
      on
      <select aria-label="On whom" value={target} onChange={({ currentTarget }) => setTarget(currentTarget.value)}>
        {others.map((other) => (
          <option key={other} value={other}>
            {titled(other)}
          </option>
        ))}
      </select>
      <button type="submit">Place Bounty</button>
    </form>
  );
}

export function Port(props: Props<SmugglersTable> & { player: string }): VNode {
  const { store, play, player } = props;
  const { table, options } = play;
  const planet = hostOf(table, player);
  const named = (...names: string[]): Option[] => options.filter(({ move }) => names.includes(move.name));
  const deals = named('buy', 'sell').filter(({ move }) => typeof move.arg === 'string');
  const [bounty] = named('place-bounty');
  return (
    <div class="port">
      {deals.length > 0 && <h3>Trade</h3>}
      {deals.length > 0 && (
        <div class="row">
          {deals.map((option) => {
            const [deal, good] = [option.move.name as Deal, String(option.move.arg)];
            return (
              <MoveButton key={deal + good} store={store} option={option}>
                <Crate good={goodNamed(table, good)} isWanted={deal === 'sell'} />
                {option.label()}
                <small>{priceRange({ table, player, planet }, deal, good)}</small>
              </MoveButton>
            );
          })}
        </div>
      )}
      <h3>Upgrade</h3>
      <div class="upgrades">
        {named('upgrade').map((option) => {
          const part = option.move.arg as Part;
          return (
            <MoveButton key={part} store={store} option={option}>
              {titled(part)}
              <small>{upgradeCost(table, player, planet, part)}</small>
            </MoveButton>
          );
        })}
      </div>
      <h3>Bounty</h3>
      {bounty?.refusal ? <p class="quiet">{bounty.refusal.why}</p> : <BountyForm {...props} />}
    </div>
  );
}
