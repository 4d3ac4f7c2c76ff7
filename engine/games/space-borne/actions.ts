// Refuel, repair, reload, attack and patrol.
import { has, range } from '../../core/data';
import { count, idOf } from '../../core/fact-types';
import type { MoveRule, MoveRules, Refusal } from '../../core/game';
import { Whole } from '../../core/schema';
import { counted, joined, titled } from '../../core/words';
import { happen } from '../../effects/moments';
import { placeToken } from '../../effects/tokens';
import type { Moment, Moments } from '../../effects/vocabulary';
import { destroyPirates, piratesOn, supplyOf } from './battle/pirates';
import { aPlace } from './content';
import { endFlight, inFlight } from './flight/flight';
import { endDryFlight, fillTanks } from './flight/fuel';
import { exists, landedOn, placeName, placeNamed, places } from './galaxy/galaxy';
import { lacksActions, onlyInFullGame, report, rule, type SpaceTable, shipOf, type Tile } from './state';

type Service = 'refuel' | 'repair' | 'reload';
const SITES = { refuel: 'refuel-at', repair: 'repair-at', reload: 'reload-at' } as const;
const AMOUNTS = { repair: 'repair-amount', reload: 'reload-amount' } as const;
const SERVICE_RULES = { refuel: 'SB-ACT-1', repair: 'SB-ACT-2', reload: 'SB-ACT-3' };

export interface Serviced {
  player: string;
  amount: number;
  /** It is the action, and not an effect. */
  action: boolean;
}

export function serves(sites: string[], { type, color }: Pick<Tile, 'type' | 'color'>, player: string): boolean {
  return has(sites, type) || (type === 'planet' && color === player && has(sites, 'home'));
}

export function cannotBeServed(table: SpaceTable, player: string, service: Service): Refusal | undefined {
  const sites = rule[SITES[service]](table, player);
  const body = landedOn(table, player);
  if (body && serves(sites, body, player)) return undefined;
  const where = joined(
    sites.map((site) => (site === 'home' ? 'the home planet' : `a ${site}`)),
    'or',
  );
  return {
    why: where ? `The ship must have landed on ${where}.` : `There is nowhere to ${service}.`,
    rule: SERVICE_RULES[service],
  };
}

function isFull(table: SpaceTable, player: string, service: Service): boolean {
  const stocks = ({ refuel: ['fuel', 'reserve'], repair: ['shields'], reload: ['weapons'] } as const)[service];
  return stocks.every((stock) => shipOf(table, player)[stock] >= rule[stock](table, player));
}

function serviceMove(service: Service, description: string): MoveRule<SpaceTable> {
  return {
    description,
    during: ['turn'],
    absent: onlyInFullGame,
    closed: (table, player) => cannotBeServed(table, player, service) ?? lacksActions(table, player),
    label: (table, player) => titled(service) + (isFull(table, player, service) ? ': already full' : ''),
    apply(table, player): void {
      shipOf(table, player).actions -= 1;
      const amount = service === 'refuel' ? 0 : rule[AMOUNTS[service]](table, player);
      happen<Serviced>(table, service, { player, amount, action: true });
    },
  };
}

function restoring(service: 'repair' | 'reload', stock: 'shields' | 'weapons'): Moment<SpaceTable, Serviced> {
  return {
    description: `A ship regains ${stock}. \`action\` is false when an effect does it.`,
    data: { player: idOf('player'), amount: count(), action: { kind: 'flag' } },
    reads: (_, { player, amount }) => `${titled(player)} ${service}s ${counted(amount, stock.slice(0, -1))}.`,
    apply(table, { player, amount, action }): void {
      const ship = shipOf(table, player);
      const gained = Math.max(0, Math.min(amount, rule[stock](table, player) - ship[stock]));
      ship[stock] += gained;
      report(
        table,
        service,
        action ? SERVICE_RULES[service] : undefined,
        player,
        () => `${service}s ${counted(gained, stock.slice(0, -1))}.`,
      );
    },
  };
}

const refuelled: Moment<SpaceTable, Serviced> = {
  description: 'A ship fills both tanks. `action` is false when an effect does it.',
  data: { player: idOf('player'), action: { kind: 'flag' } },
  reads: (_, { player }) => `${titled(player)} refuels.`,
  apply(table, { player, action }): void {
    endDryFlight(table, player);
    fillTanks(table, player);
    report(table, 'refuel', action ? 'SB-ACT-1' : undefined, player, () => 'refuels.');
  },
};

export const actionMoments: Moments<SpaceTable> = {
  refuel: refuelled,
  repair: restoring('repair', 'shields'),
  reload: restoring('reload', 'weapons'),
};

export function stillFlying(table: SpaceTable, player: string): Refusal | undefined {
  return inFlight(table, player)
    ? { why: 'The ship is in flight. Land or stop first.', rule: 'SB-RULING-7' }
    : undefined;
}

const attack: MoveRule<SpaceTable, number> = {
  description: "An action to remove pirates from the ship's tile, for one weapon each.",
  schema: Whole('How many pirates.', 1, 99),
  during: ['turn'],
  absent: onlyInFullGame,
  closed(table, player): Refusal | undefined {
    const { at, weapons } = shipOf(table, player);
    if (piratesOn(table, at) === 0) return { why: "There are no pirates on the ship's tile.", rule: 'SB-ACT-5' };
    return weapons === 0 ? { why: 'The ship has no weapons.', rule: 'SB-ACT-5' } : lacksActions(table, player);
  },
  offers: (table, player) => range(piratesOn(table, shipOf(table, player).at)).map((index) => index + 1),
  refuse(table, player, amount): Refusal | undefined {
    const { at, weapons } = shipOf(table, player);
    if (amount > piratesOn(table, at)) {
      return { why: `The tile has only ${counted(piratesOn(table, at), 'pirate')}.`, rule: 'SB-ACT-5' };
    }
    return amount > weapons ? { why: `The ship has only ${counted(weapons, 'weapon')}.`, rule: 'SB-ACT-5' } : undefined;
  },
  label: (_table, _player, amount) => (amount === undefined ? 'Attack' : `Attack ${counted(amount, 'pirate')}`),
  apply(table, player, amount): void {
    const ship = shipOf(table, player);
    ship.actions -= 1;
    ship.weapons -= amount;
    destroyPirates(table, { player, at: ship.at, amount, rule: 'SB-ACT-5' });
  },
};

const patrol: MoveRule<SpaceTable, number | string> = {
  description: 'An action to put a patrol on any tile.',
  schema: aPlace,
  during: ['turn'],
  absent: onlyInFullGame,
  closed: (table, player) =>
    supplyOf(table, 'patrol') <= 0
      ? { why: 'No patrols are left.', rule: 'SB-SETUP-6' }
      : (stillFlying(table, player) ?? lacksActions(table, player)),
  offers: (table) => places(table),
  refuse(table, _, name): Refusal | undefined {
    const place = placeNamed(table, name);
    if (place === undefined || !exists(table, place)) return { why: `There is no tile at ${name}.`, rule: 'SB-ACT-10' };
    return table.state.patrols.includes(place)
      ? { why: 'That tile has a patrol already.', rule: 'SB-RULING-19' }
      : undefined;
  },
  label: (table, _, place) =>
    place === undefined ? 'Patrol' : `Patrol ${placeName(table, placeNamed(table, place) ?? 0)}`,
  apply(table, player, name): void {
    shipOf(table, player).actions -= 1;
    endFlight(table, player);
    placeToken(table, 'patrol', placeNamed(table, name) ?? 0);
  },
};

export const actionMoves: MoveRules<SpaceTable> = {
  refuel: serviceMove('refuel', 'An action to fill the main tank and restore the reserve.'),
  repair: serviceMove('repair', 'An action to regain shields.'),
  reload: serviceMove('reload', 'An action to regain weapons.'),
  attack,
  patrol,
};
