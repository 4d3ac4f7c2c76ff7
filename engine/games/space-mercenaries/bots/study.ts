// What a ship's actions do. Each is tried by the real rules on a copy, so that a bot knows no item by name.

import { own } from '../../../core/data';
import { whyUnaffordable } from '../../../effects/costs';
import { howMany } from '../../../effects/evaluate';
import type { Amount, Who } from '../../../effects/language';
import type { Call } from '../../../effects/vocabulary';
import { act } from '../actions';
import { patternOf, rangeOf } from '../aiming';
import type { FireArg } from '../board-verbs';
import type { Item, Order } from '../items';
import type { Pattern } from '../patterns';
import { playThrough } from '../preview';
import { MOST } from '../ship-verbs';
import { type MercTable, shipOf } from '../state';
import { chartOf, type Lines } from './chart';
import { enemiesOf, stageOf } from './stage';
import { standing } from './standing';

const VERBS = ['fire', 'fly', 'jump', 'deploy', 'steer', 'pull-asteroid', 'mark-asteroid'] as const;

/** One aimed step of an action, with its numbers worked out. */
export interface Stroke {
  verb: (typeof VERBS)[number];
  pattern?: Pattern;
  range?: number;
  amount: number;
  /** The token that it deploys or steers, or where it fires from. */
  subject: string;
  passesAsteroids: boolean;
  passesShips: boolean;
}

/** One order, with the rays of each stroke as that order aims them. */
export interface Aimed {
  order: Order;
  /** The cell that it is aimed at, or -1. */
  target: number;
  lines: Lines[];
}

/** One way of an item. */
export interface Tactic {
  item: Item;
  strokes: Stroke[];
  aims: Aimed[];
  /** Its price in energy, less any that it gives back. */
  energy: number;
  /** Slots of immunity, and of reflection. */
  immune: number;
  reflecting: number;
  /** What the rest of its effect does to the player's standing. */
  worth: number;
  /** A second use in one turn may not do what the first did. */
  once: boolean;
}

/** It needs no token on the board. */
export function isShipborne(subject: string): boolean {
  return subject === 'ship' || subject === 'mark';
}

export function isGun({ verb, subject }: Stroke): boolean {
  return verb === 'fire' && isShipborne(subject);
}

function strokeOf(call: Call<MercTable, unknown>): Stroke | undefined {
  const arg = call.arg as Partial<FireArg> & { token?: string; who?: Who };
  const verb = VERBS.find((each) => own(call.step, each) !== undefined);
  // Pushing another ship is left to the rules, and counts for the damage that it does.
  if (!verb || (arg.who ?? 'you') !== 'you') return undefined;
  const range: Amount | undefined = arg.range ?? (verb === 'pull-asteroid' ? Infinity : undefined);
  return {
    verb,
    pattern: arg.pattern === undefined ? undefined : patternOf(call.table, arg.pattern),
    range: rangeOf(call, range),
    amount: howMany(call.table, call.scope, arg.amount),
    subject: arg.token ?? arg.from ?? 'ship',
    passesAsteroids: arg.through?.includes('asteroids') ?? false,
    passesShips: arg.through?.includes('ships') ?? false,
  };
}

function tried(view: MercTable, player: string, item: Item, way: number): Tactic {
  const chart = chartOf(view.scenario.arena);
  const aims = item.ways[way]?.aims ?? [];
  const orders: Order[] = aims.length > 0 ? aims.map((aim) => ({ card: item.id, way, aim })) : [{ card: item.id, way }];
  const stage = stageOf(view);
  const plenty = Math.floor(MOST / 2);
  const fresh = { orders: [orders[0]], acted: 0, energy: plenty, immune: 0, reflecting: 0 };
  const ship = Object.assign(shipOf(stage, player), fresh);
  const enemies = enemiesOf(view, player);
  const before = standing(stage, player, enemies);
  const strokes: Stroke[] = [];
  stage.takes = (call): boolean => {
    const stroke = call.scope.you === player ? strokeOf(call) : undefined;
    if (stroke) strokes.push(stroke);
    return stroke !== undefined;
  };
  act(stage, player);
  playThrough(stage, player);
  return {
    item,
    strokes,
    aims: orders.map((order) => ({
      order,
      target: chart.cell(order.aim),
      lines: strokes.map(({ pattern, range }) => (pattern ? chart.lines(pattern, order.aim, range) : [])),
    })),
    energy: plenty - ship.energy,
    immune: ship.immune,
    reflecting: ship.reflecting,
    worth: standing(stage, player, enemies) - before,
    once: item.card.cost !== undefined || strokes.some(({ verb }) => verb === 'pull-asteroid'),
  };
}

export function tacticsOf(view: MercTable, player: string, item: Item): Tactic[] {
  if (whyUnaffordable(view, { you: player }, item.card.cost)) return [];
  return item.ways.map((_, way) => tried(view, player, item, way));
}
