// Every event passes through the same phases: interrupts, the event itself, goals, reactions,
// and the end of whatever lasted until it.

import { sure, takeOut } from '../core/data';
import type { StepRules } from '../core/game';
import { inTurnOrder, schedule } from '../core/run';
import { scheduleTrigger } from './abilities';
import { look } from './budget';
import { checkGoals } from './goals';
import { boardAbilities, type Held, ownAbilities, tableAbilities } from './holders';
import type { Whose } from './language';
import { expire } from './lasting';
import { openWindows } from './play';
import type { Happening } from './scope';
import type { EffectTable, EventData, Moment } from './vocabulary';

export type Phase = 'before' | 'when';

/** The event runs after whatever was scheduled before it, not during this call. */
export function happen<D extends object = EventData>(table: EffectTable, moment: string, data: D): void {
  schedule<Happening>(table, { kind: 'happening', moment, data: data as EventData, serial: 0, phase: 0 });
}

/** Whether an event is the concern of `you`. One that is about no player concerns all. */
export function concerns(whose: Whose = 'you', { player }: EventData, you: string): boolean {
  return player === undefined || whose === 'any' || (player === you) === (whose === 'you');
}

function momentOf(table: EffectTable, { moment }: Happening): Moment<EffectTable, unknown> {
  return sure(table.scenario.vocabulary.moments[moment], `the moment ${moment}`);
}

function boardListeners(table: EffectTable, happening: Happening, phase: Phase, you: string): Held[] {
  const { program, vocabulary } = table.scenario;
  const { board } = vocabulary;
  const { player, at, body } = happening.data;
  if (momentOf(table, happening).local) {
    const placed = board.piecesAt(table, at as number).find(({ piece }) => piece.id === body);
    return boardAbilities(placed ? [placed] : [], you);
  }
  const everywhere = (): Held[] =>
    boardAbilities(
      board.places(table).flatMap((place) => board.piecesAt(table, place)),
      you,
    );
  if (player === undefined) return at === undefined ? everywhere() : boardAbilities(board.piecesAt(table, at), you);
  const anyone = ({ number }: Held): boolean => (program.ability(number).whose ?? 'you') !== 'you';
  const under = boardAbilities(board.piecesUnder(table, you), you).filter((held) => !anyone(held));
  return program.heard.has(`${phase}:${happening.moment}:anyone`) ? [...under, ...everywhere().filter(anyone)] : under;
}

/** The board answers first, then the scenario, then each player from the one concerned; then cards. */
function announce(table: EffectTable, happening: Happening, phase: Phase): void {
  const { program, vocabulary } = table.scenario;
  const topic = `${phase}:${happening.moment}`;
  if (!program.heard.has(topic)) return;
  const subject = String(happening.data.player ?? table.state.turn);
  const playing = vocabulary.playing(table);
  const players = inTurnOrder(table, subject).filter((player) => player === subject || playing.includes(player));
  look(table, table.state.lasting.length);
  const owned = players.flatMap((player) =>
    ownAbilities(table, player, topic).filter(({ number }) =>
      concerns(program.ability(number).whose, happening.data, player),
    ),
  );
  for (const { number, scope } of [
    ...boardListeners(table, happening, phase, subject),
    ...tableAbilities(table, subject),
    ...owned,
  ]) {
    if (program.ability(number)[phase] === happening.moment) {
      scheduleTrigger(table, number, { ...scope, event: happening.serial });
    }
  }
  if (program.heard.has(`play:${topic}`)) openWindows(table, happening, phase, players);
}

const PHASES: ((table: EffectTable, happening: Happening) => void)[] = [
  (table, happening) => announce(table, happening, 'before'),
  (table, happening) => {
    const moment = momentOf(table, happening);
    if (!happening.cancelled) {
      moment.apply?.(table, happening.data);
      table.witness?.happened(happening.moment, happening.data);
      return;
    }
    // Time passes all the same, so what lasts until a moment that only marks it still ends.
    happening.phase = moment.apply || moment.local ? PHASES.length : PHASES.length - 1;
    moment.cancelled?.(table, happening.data);
  },
  (table, happening) => checkGoals(table, happening),
  (table, happening) => announce(table, happening, 'when'),
  (table, happening) => expire(table, happening),
];

/** Lets an event that has not happened yet come to nothing, without even being cancelled. */
export function abandon(happening: Happening): void {
  if (happening.phase <= 1) Object.assign(happening, { phase: PHASES.length, cancelled: true });
}

export const momentSteps: StepRules<EffectTable, Happening> = {
  happening: {
    run(table, happening): void {
      // Back on the stack, where `event.*` finds it, until its last phase is over.
      table.state.stack.push(happening);
      happening.serial ||= ++table.state.serial;
      while (table.scheduled.length === 0 && table.state.stack.at(-1) === happening) {
        const phase = PHASES[happening.phase++];
        if (phase) phase(table, happening);
        else takeOut<object>(table.state.stack, happening);
      }
    },
  },
};
