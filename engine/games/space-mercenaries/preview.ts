// What a program would do, for the sheet on which it is written. The real rules play it out on a copy.
import { distinct, range, sure } from '../../core/data';
import type { GameEvent } from '../../core/events';
import { answerDecision, pendingDecision, run } from '../../core/run';
import { PlayError } from '../../core/source';
import type { Square } from '../../grid/grid';
import { act } from './actions';
import { playableView } from './conceal';
import { type Item, type Order, ordersOf } from './items';
import type { Plan } from './programming';
import { type Scene, type Shown, sceneOf } from './shown';
import { powerUp, wearOff } from './slots';
import { type MercTable, rule, shipOf } from './state';
import { scratchOf } from './ties';

export interface SlotPreview {
  order: Order | null;
  /** Where the ship is before and after. */
  from: Square;
  to: Square;
  /** The squares that the action flies through, fires on, bumps into or puts something on. */
  touched: Square[];
  /** The energy that it costs, and what is left after it. */
  cost: number;
  energy: number;
  /** The shields that the ship loses in this slot, to overspending or to anything else. */
  lost: number;
  overspent: boolean;
  /** The other players whom it would damage, if they stayed where they are. */
  hits: string[];
  /** Why it would come to nothing, or stop short. */
  trouble?: string;
  /** The board after it. */
  scene: Scene;
}

export interface Preview {
  /** The turn's energy on this die, and what the orders cost in all. */
  energy: number;
  spent: number;
  /** What the ship would have left. At 0 it would be destroyed. */
  shields: number;
  /** One for each slot of the sheet. */
  slots: SlotPreview[];
}

/** An item that keeps asking is cut off after this many answers. */
const MOST_ANSWERS = 20;

/** Runs what is scheduled on a copy. Questions are declined, or get their first answer. */
export function playThrough(stage: MercTable, player: string): void {
  try {
    run(stage, false);
    for (let answers = 0; answers < MOST_ANSWERS; answers++) {
      const decision = pendingDecision(stage);
      if (!decision) break;
      answerDecision(
        stage,
        sure(decision.players[0], 'who decides'),
        decision.decline ? undefined : decision.answers?.[0],
      );
      run(stage);
    }
  } catch (thrown) {
    if (!(thrown instanceof PlayError)) throw thrown;
    stage.events?.push({ type: 'fail', player, text: thrown.message });
  }
  Object.assign(stage, { scheduled: [], spent: undefined });
  stage.state.stack = [];
}

/** A copy of what one player knows, at the start of the slots, on which nobody else acts and no ship falls. */
function rehearsalOf(table: MercTable, player: string): MercTable {
  const stage: MercTable = { ...scratchOf(playableView(table, player)), rehearsal: true };
  Object.assign(stage.state, { phase: 'resolve', slot: 0 });
  shipOf(stage, player).acted = 0;
  return stage;
}

function touchedBy(beat: Shown): Square[] {
  if (beat.kind === 'shot') return beat.paths.flatMap((path) => path.slice(1));
  if ('from' in beat) return beat.to === undefined ? [] : [beat.to];
  return beat.kind === 'deploy' || beat.kind === 'mark' ? [beat.at] : [];
}

function previewSlot(stage: MercTable, player: string): SlotPreview {
  const ship = shipOf(stage, player);
  const events: GameEvent[] = [];
  const { at: from, shields, energy } = ship;
  stage.events = events;
  stage.state.slot += 1;
  act(stage, player);
  playThrough(stage, player);
  const beats = events.flatMap(({ shown }) => (shown ? [shown as Shown] : []));
  const cost = beats.find((beat) => beat.kind === 'action')?.energy ?? 0;
  const hit = events.filter((event) => event.type === 'damage' && event.player !== player);
  const scene = sceneOf(stage);
  wearOff(stage);
  return {
    order: ship.orders[stage.state.slot - 1] ?? null,
    from: from as Square,
    to: ship.at as Square,
    touched: distinct(beats.flatMap(touchedBy)),
    cost,
    energy: ship.energy,
    lost: Math.max(0, shields - ship.shields),
    overspent: cost > energy,
    hits: distinct(hit.map((event) => event.player ?? '')),
    trouble: events.find(({ type }) => type === 'fail' || type === 'bump')?.text,
    scene,
  };
}

/** Plays a program through as though every other ship stood still. It reads only what the player may know. */
export function previewPlan(table: MercTable, player: string, { die, orders }: Plan): Preview {
  const stage = rehearsalOf(table, player);
  const ship = Object.assign(shipOf(stage, player), { die, orders });
  powerUp(stage, player);
  const { energy } = ship;
  const slots = range(rule(stage, 'slots', player)).map(() => previewSlot(stage, player));
  return { energy, spent: slots.reduce((total, { cost }) => total + cost, 0), shields: ship.shields, slots };
}

/** What each order of an item would do in one slot of a program. `index` counts from 0. */
export function previewOrders(table: MercTable, player: string, plan: Plan, index: number, item: Item): SlotPreview[] {
  const stage = rehearsalOf(table, player);
  const earlier = range(index).map((at) => plan.orders[at] ?? null);
  Object.assign(shipOf(stage, player), { die: plan.die, orders: earlier });
  powerUp(stage, player);
  for (const _ of earlier) previewSlot(stage, player);
  return ordersOf(item).map((order) => {
    const trial = { ...scratchOf(stage), rehearsal: true };
    shipOf(trial, player).orders.push(order);
    return previewSlot(trial, player);
  });
}
