// Cards as things to buy and to program, and the orders that each allows.
import { isMapping, type Json, own } from '../../core/data';
import type { Effect } from '../../effects/language';
import type { Card } from '../../effects/program';
import type { Direction, Square } from '../../grid/grid';
import type { Arena } from './arena';
import { type ActionType, type ItemText, isAction, SHOP } from './content';
import type { Pattern } from './patterns';

export type Aim = Direction | Square;

/** What one slot holds. */
export interface Order {
  card: string;
  /** Which of the item's `ways`. */
  way: number;
  aim?: Aim;
}

/** One thing that an action can do. An effect that is a single `choose` has several, and the program picks one. */
export interface Way {
  /** Its first verb, such as `fire`. */
  id: string;
  effect: Effect;
  pointsAt: 'direction' | 'square' | 'nothing';
  /** What may be programmed, whether or not it would work. */
  aims: readonly Aim[];
}

export interface Item {
  id: string;
  name: string;
  card: Card;
  price: number;
  energy: number;
  rank: number;
  type: ActionType | 'passive';
  /** How many one player may buy. */
  stock: number;
  /** Empty for a passive item. */
  ways: Way[];
}

const SQUARE_VERBS = ['jump', 'mark-asteroid'];
const PATTERN_VERBS = ['fire', 'fly', 'steer', 'deploy', 'pull-asteroid'];

function isVerb(key: string): boolean {
  return !['then', 'else', 'do', 'notes'].includes(key) && !key.startsWith('x-');
}

/** By id, the lists of steps that a program chooses between. It takes unchecked data, since ids are needed to check it. */
export function waysIn(effect: unknown): Map<string, Effect> {
  const steps = Array.isArray(effect) ? effect : [];
  const [only] = steps;
  const lists = steps.length === 1 && isMapping(only) && Array.isArray(only.choose) ? only.choose : [steps];
  const ways = new Map<string, Effect>();
  for (const list of lists.filter(Array.isArray)) {
    const [first = 'nothing'] = list;
    const verb = String(isMapping(first) ? Object.keys(first).find(isVerb) : first);
    let id = verb;
    for (let copy = 2; ways.has(id); copy++) id = `${verb}-${copy}`;
    ways.set(id, list as Effect);
  }
  return ways;
}

type Pointing = Pick<Way, 'pointsAt' | 'aims'>;

/** The first step that needs an aim decides what the slot is aimed at. */
function pointingOf(node: Json | undefined, patterns: Map<string, Pattern>, arena: Arena): Pointing | undefined {
  if (!Array.isArray(node)) return undefined;
  for (const step of node) {
    const keys = isMapping(step) ? Object.keys(step) : [step];
    if (SQUARE_VERBS.some((verb) => keys.includes(verb))) return { pointsAt: 'square', aims: arena.squares };
    const arg = isMapping(step) && PATTERN_VERBS.map((verb) => own(step, verb)).find(isMapping);
    const { aims = [] } = (arg && patterns.get(String(arg.pattern))) || {};
    if (aims.length > 0) return { pointsAt: 'direction', aims };
    for (const inner of isMapping(step) ? [step.then, step.else, step.do, step.may, step.choose] : [step]) {
      const found = pointingOf(inner, patterns, arena);
      if (found) return found;
    }
  }
  return undefined;
}

function figuresOf(card: Card): Pick<Item, 'price' | 'energy' | 'rank' | 'type'> {
  const { price = 0, energy = 1, rank = 2, type = 'passive' } = card as Card & Omit<ItemText, 'abilities'>;
  return { price, energy, rank, type };
}

/** The line at a card's foot. */
export function caption(card: Card): string | undefined {
  const { price, energy, rank, type } = figuresOf(card);
  const action = isAction({ type }) ? [`${energy} energy`, `rank ${rank} ${type}`] : [];
  return [...(card.deck === SHOP ? [`Price ${price}`] : []), ...action].join(', ') || undefined;
}

export function itemFrom(card: Card, patterns: Map<string, Pattern>, arena: Arena): Item {
  const { price, energy, rank, type } = figuresOf(card);
  const ways = [...(isAction({ type }) ? waysIn(card.effect) : [])].map(([id, effect]): Way => {
    const { pointsAt = 'nothing', aims = [] } = pointingOf(effect, patterns, arena) ?? {};
    return { id, effect, pointsAt, aims };
  });
  const stock = card.deck === SHOP ? card.count : 0;
  return { id: card.id, name: card.name, card, price, energy, rank, type, stock, ways };
}

/** Every order that an item allows. */
export function ordersOf({ id: card, ways }: Item): Order[] {
  return ways.flatMap(({ aims }, way) => (aims.length > 0 ? aims.map((aim) => ({ card, way, aim })) : { card, way }));
}
