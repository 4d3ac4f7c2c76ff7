// A question, a move with its reason, and an errand: something worth doing somewhere.
import type { Json } from '../../../core/data';
import type { Decision } from '../../../core/game';
import { type Move, refusalOf } from '../../../core/moves';
import type { Random } from '../../../core/random';
import type { Action } from '../state';
import type { Outlook } from './outlook';

export interface Choice {
  move: Move;
  why(): string;
}

export function choice(name: string, arg: unknown, why: string): Choice {
  return { move: { name, arg: arg as Json }, why: () => why };
}

/** A question, with the sector that the ship is bound for. */
export interface Asked {
  outlook: Outlook;
  decision: Decision;
  goal: string | undefined;
  random: Random;
}

export function pick({ answers = [] }: Decision, score: (answer: string) => number, why: string): Choice {
  return choice('choose', best(answers, score), why);
}

export function decline(why: string): Choice {
  return choice('decline', true, why);
}

export function isAllowed({ table, player }: Outlook, { name, arg }: Move): boolean {
  return refusalOf(table, { name, arg, by: player }) === undefined;
}

export interface Errand {
  /** Any of these sectors will do. */
  sites: string[];
  /** Both are missing if it is enough to get there. */
  action?: Action;
  move?: Move;
  /** Dollars. */
  worth: number;
  /** The turns that it can expect to spend there. */
  tries: number;
  /** What it opens up, such as a drop-off. */
  next?: Errand;
  /** It fills the tanks. */
  refuels?: boolean;
  aim(): string;
}

/** The item that scores most. The first wins a tie. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let [top, most]: [T | undefined, number] = [items[0], -Infinity];
  for (const item of items) {
    const points = score(item);
    if (points > most) [top, most] = [item, points];
  }
  return top;
}
