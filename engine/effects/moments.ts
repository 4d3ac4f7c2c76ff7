// Every event passes through the same phases: interrupts, the event itself, goals, reactions,
// and the end of whatever lasted until it.

import type { StepRules } from '../core/game';
import { inTurnOrder, schedule, topStep } from '../core/run';
import { scheduleTrigger } from './abilities';
import { look } from './budget';
import { checkGoal } from './goals';
import { abilitiesOffBoard, addOwnAbilities, addTableAbilities, boardAbilities, type Held, NONE } from './holders';
import type { Whose } from './language';
import { expire, isAwaited } from './lasting';
import { isAnyHeld, openWindows } from './play';
import { type Happening, withEvent } from './scope';
import type { MomentTopics, Topic } from './topics';
import type { EffectTable, EventData } from './vocabulary';

export type Phase = 'before' | 'when';

const [BEFORE, APPLY, GOALS, WHEN, EXPIRE, OVER] = [0, 1, 2, 3, 4, 5];

/** The event runs after whatever was scheduled before it, not during this call. */
export function happen<D extends object = EventData>(table: EffectTable, moment: string, data: D): void {
  if (table.scenario.begun === table.state.turnNumber && (moment === 'turn-start' || moment === 'round-start')) return;
  scheduleEvent(table, moment, data as EventData, BEFORE);
}

/** Only what answers an event, as if it had just happened: its goals and its reactions. */
export function aftermath(table: EffectTable, moment: string, data: EventData): void {
  scheduleEvent(table, moment, data, GOALS);
}

function scheduleEvent(table: EffectTable, moment: string, data: EventData, phase: number): void {
  schedule<Happening>(table, { kind: 'happening', cause: undefined, moment, data, serial: 0, phase, cancelled: false });
}

/** Whether an event that does nothing itself, on a piece with no abilities, would go unnoticed. */
export function isUnheard(table: EffectTable, moment: string): boolean {
  const { before, when, goals } = table.scenario.program.topics.moment(moment, table.scenario.vocabulary);
  const listening = before.offBoard || when.offBoard || before.cards.length + when.cards.length + goals.length > 0;
  return !listening && !isAwaited(table, moment);
}

/** Whether an event is the concern of `you`. One that is about no player concerns all. */
export function concerns(whose: Whose = 'you', { player }: EventData, you: string): boolean {
  return player === undefined || whose === 'any' || (player === you) === (whose === 'you');
}

function boardListeners(
  table: EffectTable,
  { at, body, player }: EventData,
  local: boolean | undefined,
  topic: Topic,
  you: string,
): readonly Held[] {
  const { board } = table.scenario.vocabulary;
  if (local) {
    for (const placed of board.piecesAt(table, at as number)) {
      if (placed.piece.id === body) return boardAbilities([placed], you, topic);
    }
    return NONE;
  }
  if (player === undefined) {
    return at === undefined ? everywhere(table, you, topic) : boardAbilities(board.piecesAt(table, at), you, topic);
  }
  const under = boardAbilities(board.piecesUnder(table, you), you, topic);
  return topic.anyone ? withDistant(table, under, you, topic) : under;
}

function everywhere(table: EffectTable, you: string, topic: Topic): readonly Held[] {
  const { board } = table.scenario.vocabulary;
  return board.places(table).flatMap((place) => boardAbilities(board.piecesAt(table, place), you, topic));
}

/** An ability that listens to other players hears them wherever they are. */
function withDistant(table: EffectTable, under: readonly Held[], you: string, topic: Topic): Held[] {
  const anyone = ({ number }: Held): boolean => (table.scenario.program.ability(number).whose ?? 'you') !== 'you';
  return [...under.filter((held) => !anyone(held)), ...everywhere(table, you, topic).filter(anyone)];
}

function everyone(table: EffectTable, subject: string): string[] {
  const playing = table.scenario.vocabulary.playing(table);
  return inTurnOrder(table, subject).filter((player) => player === subject || playing.includes(player));
}

function everyonesListeners(table: EffectTable, data: EventData, topic: Topic, subject: string): Held[] {
  const [listeners, owned]: [Held[], Held[]] = [[], []];
  addTableAbilities(listeners, table, subject, topic);
  for (const player of everyone(table, subject)) addOwnAbilities(owned, table, player, topic);
  const { program } = table.scenario;
  return [
    ...listeners,
    ...owned.filter(({ number, scope }) => concerns(program.ability(number).whose, data, scope.you)),
  ];
}

function scheduleAll(table: EffectTable, listeners: readonly Held[], serial: number): void {
  for (let at = 0; at < listeners.length; at++) {
    const { number, scope } = listeners[at] as Held;
    scheduleTrigger(table, number, withEvent(scope, serial));
  }
}

/** The board answers first, then the scenario, then each player from the one concerned; then cards. */
function announce(table: EffectTable, happening: Happening, { rule }: MomentTopics, phase: Phase, topic: Topic): void {
  const { data, serial } = happening;
  const { player } = data;
  const subject = (player ?? table.state.turn) as string;
  if (topic.numbers.size > 0) {
    look(table, table.state.lasting.length);
    if (topic.onBoard) scheduleAll(table, boardListeners(table, data, rule.local, topic, subject), serial);
    if (topic.offBoard) {
      const alone = player !== undefined && !topic.anyone;
      scheduleAll(
        table,
        alone ? abilitiesOffBoard(table, subject, topic) : everyonesListeners(table, data, topic, subject),
        serial,
      );
    }
  }
  if (isAnyHeld(table, topic.cards)) openWindows(table, happening, phase, everyone(table, subject));
}

function takeEffect(table: EffectTable, happening: Happening, moment: MomentTopics['rule']): void {
  if (happening.cancelled) {
    // Time passes all the same, so what lasts until a moment that only marks it still ends.
    happening.phase = moment.apply || moment.local ? OVER : EXPIRE;
    moment.cancelled?.(table, happening.data);
    return;
  }
  if (moment.apply?.(table, happening.data) === 'nothing') happening.phase = OVER;
  else table.witness?.happened(happening.moment, happening.data);
}

/** The first phase from this one on in which there is anything to do. */
function nextPhase(
  table: EffectTable,
  { phase, moment }: Happening,
  { rule, before, when, goals }: MomentTopics,
): number {
  if (phase === BEFORE && before.heard) return BEFORE;
  if (phase <= APPLY) return APPLY;
  if (phase <= GOALS && goals.length > 0) return GOALS;
  if (phase <= WHEN && when.heard) return WHEN;
  // Whatever begins to last from here on waits for the next such event.
  return phase <= EXPIRE && (rule.after || isAwaited(table, moment)) ? EXPIRE : OVER;
}

function runPhase(table: EffectTable, happening: Happening, topics: MomentTopics): void {
  const phase = happening.phase++;
  if (phase === BEFORE) announce(table, happening, topics, 'before', topics.before);
  else if (phase === APPLY) takeEffect(table, happening, topics.rule);
  else if (phase === GOALS) for (const goal of topics.goals) checkGoal(table, goal, happening);
  else if (phase === WHEN) announce(table, happening, topics, 'when', topics.when);
  else {
    expire(table, happening);
    if (!happening.cancelled) topics.rule.after?.(table, happening.data);
  }
}

/** Lets an event that has not happened yet come to nothing, without even being cancelled. */
export function abandon(happening: Happening): void {
  if (happening.phase <= APPLY) Object.assign(happening, { phase: OVER, cancelled: true });
}

export const momentSteps: StepRules<EffectTable, Happening> = {
  happening: {
    run(table, happening): void {
      if (happening.phase >= OVER) return;
      // Back on the stack, where `event.*` finds it, until its last phase is over.
      table.state.stack.push(happening);
      happening.serial ||= ++table.state.serial;
      const topics = table.scenario.program.topics.moment(happening.moment, table.scenario.vocabulary);
      for (;;) {
        happening.phase = nextPhase(table, happening, topics);
        if (table.scheduled.length > 0 || topStep(table) !== happening) return;
        if (happening.phase === OVER) break;
        runPhase(table, happening, topics);
      }
      table.state.stack.pop();
    },
  },
};
