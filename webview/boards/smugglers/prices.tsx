// A planet's trade, in words and figures.

import type { VNode } from 'preact';
import { distinct } from '../../../engine/core/data';
import { joined, titled } from '../../../engine/core/words';
import { portOf } from '../../../engine/games/smugglers/board';
import { PARTS } from '../../../engine/games/smugglers/content';
import {
  customsOdds,
  customsReason,
  type Deal,
  isIllegal,
  pricesAt,
  upgradeCost,
} from '../../../engine/games/smugglers/prices';
import { goodNamed } from '../../../engine/games/smugglers/ship';
import type { Good, Planet, SmugglersTable } from '../../../engine/games/smugglers/state';
import { percent } from '../../lab/figures';
import { hueOf } from '../paint';
import { initialsOf } from './pictures';

/** A planet as one player finds it, since cards change prices. */
interface Visit {
  table: SmugglersTable;
  player: string;
  planet: Planet;
}

export function Crate({ good, isWanted }: { good: Good; isWanted?: boolean }): VNode {
  return (
    <span
      class={`crate ${isWanted ? 'wanted' : ''}`}
      style={{ '--colour': hueOf(good.id, good.hue)[1] }}
      title={good.name}
      aria-hidden="true"
    >
      {initialsOf(good)}
    </span>
  );
}

/** The least and the most that Demand can make it. */
export function priceRange({ table, player, planet }: Visit, deal: Deal, good: string): string {
  const prices = pricesAt(table, player, planet, deal, good);
  return distinct([Math.min(...prices), Math.max(...prices)]).join('–');
}

export function Wares({ deal, ...visit }: Visit & { deal: Deal }): VNode {
  const { table, planet } = visit;
  return (
    <>
      {(deal === 'buy' ? planet.sells : planet.buys).map((id) => (
        <span key={id} class="ware">
          <Crate good={goodNamed(table, id)} isWanted={deal === 'sell'} />
          {goodNamed(table, id).name} {priceRange(visit, deal, id)}
          {isIllegal(table, planet, id) && <em> illegal</em>}
        </span>
      ))}
    </>
  );
}

export function PlanetCard(visit: Visit): VNode {
  const { table, player, planet } = visit;
  const slot = table.state.slots.indexOf(planet.id) + 1;
  const upgrades = PARTS.flatMap((part) => {
    const cost = upgradeCost(table, player, planet, part);
    return cost === undefined ? [] : `${titled(part)} ${cost}`;
  });
  return (
    <>
      <p>
        {portOf(table, planet).name} port{slot > 0 && `, in slot ${slot}`}. {planet.text}
      </p>
      {planet.sells.length > 0 && (
        <p>
          Sells <Wares {...visit} deal="buy" />
        </p>
      )}
      {planet.buys.length > 0 && (
        <p>
          Buys <Wares {...visit} deal="sell" />
        </p>
      )}
      {planet.illegal.length > 0 && (
        <p>Illegal here: {joined(planet.illegal.map((id) => goodNamed(table, id).name))}.</p>
      )}
      {upgrades.length > 0 && <p>Upgrades: {upgrades.join(', ')}.</p>}
      {customsReason(table, player, planet) && (
        <p class="how">
          {titled(player)} would face Customs, and pass {percent(customsOdds(table, player, planet))} of the time.
        </p>
      )}
    </>
  );
}
