import { dotted } from '../../core/dotted';
import { viewFor } from '../../core/table';
import { concealCards } from '../../effects/conceal';
import { HIDDEN } from '../../effects/program';
import { itemsOf, type MercTable, shipOf } from './state';

/** Others' purchases are secret until the battle (SM-SETUP-3), and their die and each order until it comes up (SM-TURN-1). */
export function conceal(table: MercTable, viewer: string): void {
  const { state, scenario } = table;
  const others = scenario.players.filter((player) => player !== viewer);
  const items = others.map((player) => [dotted(player, 'items'), state.phase === 'shop' ? [] : itemsOf(table, player)]);
  concealCards(table, [viewer]);
  Object.assign(state.piles, Object.fromEntries(items));
  for (const player of others) {
    const ship = shipOf(table, player);
    ship.orders = Array.from({ length: state.slot }, (_, index) => ship.orders[index] ?? null);
    if (state.phase !== 'resolve') ship.die = 0;
  }
}

/** A view that the rules can be run on. Its face-down cards are left out, since nothing says what they would do. */
export function playableView(table: MercTable, player: string): MercTable {
  const view = viewFor(table, player) as MercTable;
  const { piles } = view.state;
  for (const name in piles) if (piles[name]?.includes(HIDDEN)) piles[name] = [];
  return view;
}
