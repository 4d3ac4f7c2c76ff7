// Damage, immunity, and the end of a ship.
import { count, idOf } from '../../core/fact-types';
import type { Step } from '../../core/game';
import { counted, titled } from '../../core/words';
import { halt, watchGoals } from '../../effects/goals';
import { happen } from '../../effects/moments';
import type { Happening } from '../../effects/scope';
import type { Moment, Moments } from '../../effects/vocabulary';
import type { Square } from '../../grid/grid';
import { withdrawTokens } from './devices';
import { report } from './shown';
import { fromLeader, type MercTable, rule, shipOf } from './state';

export const SOURCES = ['attack', 'reflection', 'collision', 'token', 'effect'] as const;

export interface Damage {
  player: string;
  amount: number;
  source: (typeof SOURCES)[number];
  /** Whose doing it is, or `none`. */
  by: string;
  at: Square;
  rule: string;
}

export function damage(table: MercTable, { player, amount, source, by, rule: ruleId }: Omit<Damage, 'at'>): void {
  const { at } = shipOf(table, player);
  if (amount > 0 && at !== null) happen<Damage>(table, 'damage', { player, amount, source, by, at, rule: ruleId });
}

function loseShields(table: MercTable, player: string, amount: number, ruleId: string, how: () => string): void {
  const ship = shipOf(table, player);
  if (ship.at === null || amount === 0) return;
  ship.shields = Math.max(0, ship.shields - amount);
  const beat = { kind: 'damage', at: ship.at, amount } as const;
  report(table, ruleId, player, beat, () => `${how()} (${counted(ship.shields, 'shield')} left).`);
}

const damaged: Moment<MercTable, Damage> = {
  description: 'A ship is dealt damage. If immunity stops it, `event.amount` is 0 afterwards.',
  data: {
    player: idOf('player'),
    amount: count(),
    source: idOf('source'),
    by: idOf('player', true),
    at: idOf('place'),
  },
  reads: (_, { player, amount }) => `${titled(player)} takes ${amount} damage.`,
  apply(table, data): void {
    const { player, amount, source, by } = data;
    const ship = shipOf(table, player);
    const { at } = ship;
    if (at === null || amount === 0) return;
    const physical = source === 'collision' || source === 'token';
    if (ship.immune === 0 || (physical && !rule(table, 'guards-stop-collisions', player))) {
      ship.hit ||= source === 'attack';
      loseShields(table, player, amount, data.rule, () => `takes ${amount} damage`);
      return;
    }
    data.amount = 0;
    if (source === 'attack' && ship.reflecting > 0 && by !== player) {
      const beat = { kind: 'reflected', at, amount } as const;
      report(table, 'SM-ITEM-7', player, beat, () => `sends ${amount} damage back to ${titled(by)}.`);
      damage(table, { player: by, amount, source: 'reflection', by: player, rule: 'SM-ITEM-7' });
    } else
      report(table, 'SM-RULING-14', player, { kind: 'stopped', at, amount }, () => `is immune to ${amount} damage.`);
  },
};

export interface Loss {
  player: string;
  amount: number;
}

/** A loss of shields that is not damage, so that no immunity helps. */
function loss(description: string, ruleId: string, reason: string): Moment<MercTable, Loss> {
  const words = (amount: number): string => `loses ${counted(amount, 'shield')} ${reason}`;
  return {
    description,
    data: { player: idOf('player'), amount: count() },
    reads: (_, { player, amount }) => `${titled(player)} ${words(amount)}.`,
    apply: (table, { player, amount }) => loseShields(table, player, amount, ruleId, () => words(amount)),
  };
}

/** Takes a ship off the board with all that is its own, and passes the lead on if it had it. */
export function withdraw(table: MercTable, player: string): void {
  const gone = { at: null, shields: 0, dice: [], rerolls: 0, energy: 0, immune: 0, reflecting: 0, mark: null };
  Object.assign(shipOf(table, player), gone);
  withdrawTokens(table, player);
  table.state.turn = fromLeader(table)[0] ?? player;
}

const destroyed: Moment<MercTable, { player: string; at: Square }> = {
  description: 'A ship with no shields is destroyed. Cancelled, it is left with 1 shield.',
  data: { player: idOf('player'), at: idOf('place') },
  reads: (_, { player }) => `${titled(player)} is destroyed.`,
  apply(table, { player, at }): 'nothing' | undefined {
    if (shipOf(table, player).shields > 0) return 'nothing';
    const { turn: leader } = table.state;
    withdraw(table, player);
    report(table, 'SM-RULING-4', player, { kind: 'destroyed', at }, () => 'is destroyed.');
    const { turn } = table.state;
    if (turn !== leader) report(table, 'SM-RULING-18', turn, { kind: 'lead' }, () => 'takes over the lead.');
    return undefined;
  },
  cancelled(table, { player, at }): void {
    const ship = shipOf(table, player);
    if (ship.shields > 0) return;
    ship.shields = 1;
    report(table, 'SM-RULING-4', player, { kind: 'repair', at, amount: 1 }, () => 'survives with 1 shield.');
  },
};

export const damageMoments: Moments<MercTable> = {
  damage: damaged,
  overspend: loss('A ship loses shields for energy that it does not have.', 'SM-ENERGY-6', 'for overspending'),
  'sudden-death': loss(
    'A ship loses shields because the battle has gone on too long.',
    'SM-RULING-5',
    'to sudden death',
  ),
  destroyed,
};

function isBlow(step: Step): boolean {
  return step.kind === 'happening' && Object.hasOwn(damageMoments, (step as Happening).moment);
}

/** Ships fall, and the game ends, only once every blow under way has landed: so the last ships can fall together. */
export function watchShips(table: MercTable): void {
  const { state, scenario } = table;
  if (state.phase === 'shop' || state.outcome !== 'playing' || table.rehearsal) return;
  if (scenario.players.some((player) => shipOf(table, player).shields === 0)) {
    if (table.scheduled.some(isBlow) || state.stack.some(isBlow)) return;
    const falling = fromLeader(table).filter((player) => shipOf(table, player).shields === 0);
    if (falling.length > 0) {
      const later = table.scheduled.splice(0);
      table.cause = undefined;
      for (const player of falling) happen(table, 'destroyed', { player, at: shipOf(table, player).at });
      for (const step of later) table.scheduled.push(step);
      return;
    }
  }
  watchGoals(table);
  if (state.outcome === 'playing' && shipOf(table, state.turn).at === null && fromLeader(table).length === 0) {
    halt(table, 'drawn', 'no-ships', 'SM-RULING-4', 'No ship is left.');
  }
}
