// What the board plays out while the slots resolve: one beat to an event, each with the table as it leaves it.

import { causeOf, type EventDetails, tell } from '../../core/events';
import { ofPlayer } from '../../core/words';
import type { Square } from '../../grid/grid';
import type { Order } from './items';
import { type MercTable, ownerOf, type Ship } from './state';

/** Everything on the board that play can change. */
export interface Scene {
  ships: Record<string, Pick<Ship, 'at' | 'shields' | 'energy' | 'immune' | 'reflecting' | 'mark'>>;
  asteroids: Square[];
  tokens: { token: string; at: Square; owner?: string }[];
}

export type Beat =
  /** A slot comes up, and everyone's order in it is turned over. */
  | { kind: 'slot'; orders: Record<string, Order | null> }
  /** An action starts, and is paid for. */
  | { kind: 'action'; order: Order; energy: number }
  /** Each path starts at the square that it is fired from. */
  | { kind: 'shot'; paths: Square[][] }
  /** A ship flies one step or jumps; or an asteroid or a token moves. */
  | { kind: 'fly' | 'jump' | 'asteroid' | 'steer'; from: Square; to: Square }
  /** A move is stopped. There is no `to` at the board's edge. */
  | { kind: 'bump'; from: Square; to?: Square }
  /** Shields are lost or regained; or damage is `stopped` by immunity, or `reflected`. */
  | { kind: 'damage' | 'repair' | 'stopped' | 'reflected'; at: Square; amount: number }
  | { kind: 'deploy' | 'token-gone' | 'asteroid-gone' | 'mark' | 'guard' | 'destroyed'; at: Square }
  | { kind: 'energy' | 'fail' | 'lead' };

/** An event's `shown`. Whose beat it is, is the event's `player`. */
export type Shown = Beat & { slot: number; scene: Scene };

export function sceneOf(table: MercTable): Scene {
  const { ships, asteroids, tokens } = table.state;
  return {
    ships: Object.fromEntries(
      Object.entries(ships).map(([player, { at, shields, energy, immune, reflecting, mark }]) => [
        player,
        { at, shields, energy, immune, reflecting, mark },
      ]),
    ),
    asteroids: [...asteroids],
    tokens: Object.entries(tokens).flatMap(([token, places]) =>
      (places as Square[]).map((at) => ({ token, at, owner: ownerOf(table, token, at) })),
    ),
  };
}

function squaresOf(beat: Beat): Square[] {
  if ('paths' in beat) return [...new Set(beat.paths.flat())];
  if ('from' in beat) return beat.to === undefined ? [beat.from] : [beat.from, beat.to];
  return 'at' in beat ? [beat.at] : [];
}

/** Tells of something that has just happened. Outside the slots there is nothing to play out. */
export function show(table: MercTable, details: Omit<EventDetails, 'type'>, beat: Beat, text: () => string): void {
  if (!table.events) return;
  const { phase, slot } = table.state;
  const shown: Shown | undefined = phase === 'resolve' ? { ...beat, slot, scene: sceneOf(table) } : undefined;
  tell(table, { type: beat.kind, places: squaresOf(beat), shown, ...details }, text);
}

/** The same, for a sentence that starts with the player's name. */
export function report(table: MercTable, rule: string, player: string, beat: Beat, text: () => string): void {
  if (table.events) show(table, { rule, player }, beat, () => ofPlayer(player, text()));
}

/** The rule of the item or token at work, if it names one. */
export function cited(table: MercTable, otherwise: string): string {
  return (table.events && causeOf(table)?.rule) || otherwise;
}

/** An action that comes to nothing. It is paid for all the same. */
export function fail(table: MercTable, player: string, why: () => string, rule: string = 'SM-RULING-11'): void {
  report(table, rule, player, { kind: 'fail' }, () => `'s action fails: ${why()}`);
}
