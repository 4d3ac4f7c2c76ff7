// Every event passes through the same phases: interrupts, the event itself, goals, reactions,
// and the end of whatever lasted until it.

import { sure } from '../core/data';
import type { StepRules } from '../core/game';
import { inTurnOrder, schedule, topStep } from '../core/run';
import { scheduleTrigger } from './abilities';
import { look } from './budget';
import { checkGoals } from './goals';
import { addBoardAbilities, addOwnAbilities, addTableAbilities, type Held } from './holders';
import type { Whose } from './language';
import { expire } from './lasting';
import { isAnyHeld, openWindows } from './play';
import { type Happening, withEvent } from './scope';
import type { MomentTopics, Topic } from './topics';
import type { EffectTable, EventData, Moment, Placed } from './vocabulary';

export type Phase = 'before' | 'when';

/** The event runs after whatever was scheduled before it, not during this call. */
export function happen<D extends object = EventData>(table: EffectTable, moment: string, data: D): void {
  if (table.scenario.begun === table.state.turnNumber && (moment === 'turn-start' || moment === 'round-start')) return;
  schedule<Happening>(table, {
    kind: 'happening',
    cause: undefined,
    moment,
    data: data as EventData,
    serial: 0,
    phase: 0,
    cancelled: false,
  });
}

/** Whether an event is the concern of `you`. One that is about no player concerns all. */
export function concerns(whose: Whose = 'you', { player }: EventData, you: string): boolean {
  return player === undefined || whose === 'any' || (player === you) === (whose === 'you');
}

function boardListeners(table: EffectTable, { moment, data }: Happening, topic: Topic, you: string): Held[] {
  const { program, vocabulary } = table.scenario;
  const { board } = vocabulary;
  const { player, at, body } = data;
  const heldOn = (placed: Placed[]): Held[] => {
    const all: Held[] = [];
    addBoardAbilities(all, placed, you, topic);
    return all;
  };
  if (vocabulary.moments[moment]?.local) {
    const placed = board.piecesAt(table, at as number).find(({ piece }) => piece.id === body);
    return heldOn(placed ? [placed] : []);
  }
  const everywhere = (): Held[] => heldOn(board.places(table).flatMap((place) => board.piecesAt(table, place)));
  if (player === undefined) return at === undefined ? everywhere() : heldOn(board.piecesAt(table, at));
  const under = heldOn(board.piecesUnder(table, you));
  if (!topic.anyone) return under;
  const anyone = ({ number }: Held): boolean => (program.ability(number).whose ?? 'you') !== 'you';
  return [...under.filter((held) => !anyone(held)), ...everywhere().filter(anyone)];
}

function everyone(table: EffectTable, subject: string): string[] {
  const playing = table.scenario.vocabulary.playing(table);
  return inTurnOrder(table, subject).filter((player) => player === subject || playing.includes(player));
}

/** The board answers first, then the scenario, then each player from the one concerned; then cards. */
function announce(table: EffectTable, happening: Happening, phase: Phase, topic: Topic): void {
  const { program } = table.scenario;
  const { data, serial } = happening;
  const subject = String(data.player ?? table.state.turn);
  if (topic.numbers.size > 0) {
    look(table, table.state.lasting.length);
    const listeners = topic.onBoard ? boardListeners(table, happening, topic, subject) : [];
    addTableAbilities(listeners, table, subject, topic);
    if (data.player !== undefined && !topic.anyone) addOwnAbilities(listeners, table, subject, topic);
    else if (topic.held || topic.ofPowers.length > 0 || topic.granted) {
      const owned: Held[] = [];
      for (const player of everyone(table, subject)) addOwnAbilities(owned, table, player, topic);
      listeners.push(...owned.filter(({ number, scope }) => concerns(program.ability(number).whose, data, scope.you)));
    }
    for (const { number, scope } of listeners) scheduleTrigger(table, number, withEvent(scope, serial));
  }
  if (isAnyHeld(table, topic.cards)) openWindows(table, happening, phase, everyone(table, subject));
}

const [BEFORE, APPLY, GOALS, WHEN, EXPIRE, OVER] = [0, 1, 2, 3, 4, 5];

function takeEffect(table: EffectTable, happening: Happening): void {
  const moment: Moment<EffectTable, unknown> = sure(table.scenario.vocabulary.moments[happening.moment], 'a moment');
  if (happening.cancelled) {
    // Time passes all the same, so what lasts until a moment that only marks it still ends.
    happening.phase = moment.apply || moment.local ? OVER : EXPIRE;
    moment.cancelled?.(table, happening.data);
    return;
  }
  if (moment.apply?.(table, happening.data) === 'nothing') happening.phase = OVER;
  else table.witness?.happened(happening.moment, happening.data);
}

function windUp(table: EffectTable, happening: Happening): void {
  if (table.state.lasting.length > 0) expire(table, happening);
  if (!happening.cancelled) table.scenario.vocabulary.moments[happening.moment]?.after?.(table, happening.data);
}

function runPhase(table: EffectTable, happening: Happening, { before, when, goals }: MomentTopics): void {
  const phase = happening.phase++;
  if (phase === BEFORE && before.heard) announce(table, happening, 'before', before);
  else if (phase === APPLY) takeEffect(table, happening);
  else if (phase === GOALS && goals.length > 0) checkGoals(table, goals, happening);
  else if (phase === WHEN && when.heard) announce(table, happening, 'when', when);
  else if (phase === EXPIRE) windUp(table, happening);
  else if (phase >= OVER) table.state.stack.pop();
}

/** Lets an event that has not happened yet come to nothing, without even being cancelled. */
export function abandon(happening: Happening): void {
  if (happening.phase <= APPLY) Object.assign(happening, { phase: OVER, cancelled: true });
}

export const momentSteps: StepRules<EffectTable, Happening> = {
  happening: {
    run(table, happening): void {
      // Back on the stack, where `event.*` finds it, until its last phase is over.
      table.state.stack.push(happening);
      happening.serial ||= ++table.state.serial;
      const topics = table.scenario.program.topics.moment(happening.moment);
      while (table.scheduled.length === 0 && topStep(table) === happening) runPhase(table, happening, topics);
    },
  },
};
