// What every planet offers besides goods: upgrades, and the placing of Bounties.
import { count, idOf } from '../../core/fact-types';
import type { MoveRule, MoveRules, Refusal } from '../../core/game';
import { Named, OneOf, Shape, Whole } from '../../core/schema';
import { titled } from '../../core/words';
import { happen } from '../../effects/moments';
import type { Moments } from '../../effects/vocabulary';
import { PARTS, type Part } from './content';
import { VISIT } from './event-data';
import { hostOf, oneThingOnly } from './market';
import { upgradeCost, whyNoUpgrade } from './prices';
import { changeFunds } from './ship';
import { report, rule, type SmugglersTable, shipOf } from './state';

interface Bounty {
  player: string;
  amount: number;
}

const upgrade: MoveRule<SmugglersTable, Part> = {
  description: 'Buys one point of a system, or repairs one of Hull. Repeat it for more, then end the turn.',
  schema: OneOf(PARTS, 'What to upgrade.'),
  during: ['planet'],
  offers: () => [...PARTS],
  refuse: (table, player, part) => whyNoUpgrade(table, player, hostOf(table, player), part),
  label(table, player, part = 'hull'): string {
    const cost = upgradeCost(table, player, hostOf(table, player), part);
    return `${titled(part)} +1${cost === undefined ? '' : ` for ${cost}`}`;
  },
  apply(table, player, part): void {
    const ship = shipOf(table, player);
    const price = upgradeCost(table, player, hostOf(table, player), part) as number;
    ship.credits -= price;
    ship[part] += 1;
    table.state.now.upgrading = true;
    const ruleId = part === 'hull' ? 'SG-RULING-8' : 'SG-PLANET-7';
    report(table, 'upgrade', ruleId, player, () => `pays ${price} to bring ${titled(part)} to ${ship[part]}.`);
    happen(table, 'upgrade', { player, at: ship.at, part, price });
  },
};

const placeBounty: MoveRule<SmugglersTable, Bounty> = {
  description: "Pays for a Bounty on another player, as the planet's one action. The turn ends.",
  schema: Shape({ player: Named('player', 'On whom.'), amount: Whole('How many credits.') }, 'A Bounty.'),
  during: ['planet'],
  closed(table, player): Refusal | undefined {
    const { bounty, credits } = shipOf(table, player);
    const least = rule(table, 'min-bounty', player);
    if (bounty > 0) return { why: 'A player with a Bounty cannot place one.', rule: 'SG-BOUNTY-6' };
    const poor = { why: `A Bounty is at least ${least}, and you have ${credits}.`, rule: 'SG-BOUNTY-5' };
    return oneThingOnly(table) ?? (credits < least ? poor : undefined);
  },
  offers: (table, you) =>
    table.scenario.players
      .filter((player) => player !== you)
      .map((player) => ({ player, amount: rule(table, 'min-bounty', you) })),
  refuse(table, you, { player, amount }): Refusal | undefined {
    const [least, most] = [rule(table, 'min-bounty', you), shipOf(table, you).credits];
    if (player === you) return { why: 'A Bounty goes on another player.', rule: 'SG-BOUNTY-5' };
    return amount < least || amount > most ? { why: `Pay from ${least} to ${most}.`, rule: 'SG-BOUNTY-5' } : undefined;
  },
  label: (_, __, bounty) => (bounty ? `Bounty of ${bounty.amount} on ${titled(bounty.player)}` : 'Place a Bounty'),
  apply(table, player, { player: target, amount }): void {
    const ship = shipOf(table, player);
    ship.credits -= amount;
    changeFunds(shipOf(table, target), 'bounty', amount);
    table.state.now.over = true;
    const total = shipOf(table, target).bounty;
    report(
      table,
      'bounty',
      'SG-BOUNTY-5',
      player,
      () => `puts ${amount} on ${titled(target)}, whose Bounty is ${total}.`,
    );
    happen(table, 'place-bounty', { player, at: ship.at, target, amount });
  },
};

export const serviceMoves: MoveRules<SmugglersTable> = { upgrade, 'place-bounty': placeBounty };

export const serviceMoments: Moments<SmugglersTable> = {
  upgrade: {
    description: 'A player has bought one point of an upgrade.',
    data: { ...VISIT, part: idOf('part'), price: count() },
  },
  'place-bounty': {
    description: 'A player has placed a Bounty on `target`.',
    data: { ...VISIT, target: idOf('player'), amount: count() },
  },
};
