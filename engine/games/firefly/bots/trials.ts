// Judging a move by making it on copies of the table. This is how the bot uses effects that it cannot read.

import { own } from '../../../core/data';
import type { Decision } from '../../../core/game';
import { type Move, makeMove, refusalOf } from '../../../core/moves';
import { stream } from '../../../core/random';
import { pendingDecision } from '../../../core/run';
import { copyOf } from '../../../core/table';
import { meanWorth } from '../../../lab/bots/trials';
import type { FireflyTable } from '../state';
import { HABITS } from './answers';
import type { Asked } from './choice';
import { imagined, viewOf } from './imagine';
import { judged } from './judging';
import { Outlook } from './outlook';
import { option } from './wagers';

/** Copies on which a move that meets chance is made. */
const SAMPLES = 6;
/** A trial stops after this many further questions. */
const MOST_QUESTIONS = 12;
const MOST_ANSWERS = 12;
const AT_REST = ['turn', 'fly', 'buy', 'deal'];

type Trial = Omit<Asked, 'decision'>;

/** The cards and abilities that a player could use now. */
export function cardMoves(table: FireflyTable, player: string): Move[] {
  const { use, play } = table.scenario.game.moves;
  return Object.entries({ use, play })
    .flatMap(([name, rule]) => (rule?.offers?.(table, player) ?? []).map((arg) => ({ name, arg }) as Move))
    .filter((move) => !refusalOf(table, { ...move, by: player }));
}

/** A question with no answers of its own is a chance to use a card or an ability. */
export function answersTo(table: FireflyTable, { answers, decline, players: [player = ''] }: Decision): Move[] {
  const moves = answers?.map((arg): Move => ({ name: 'choose', arg })) ?? cardMoves(table, player);
  return decline ? [...moves, { name: 'decline', arg: true }] : moves;
}

/** Everyone answers the game's questions by habit. Of content's, its own next is tried every way. */
function playedOut(asked: Trial, table: FireflyTable, move: Move | undefined, depth: number): number {
  const { player, memory } = asked.outlook;
  if (move) makeMove(table, move);
  for (let count = 0; count < MOST_QUESTIONS; count++) {
    const decision = pendingDecision(table);
    if (!decision || AT_REST.includes(decision.id)) break;
    const [by = player] = decision.players;
    const theirs = {
      ...asked,
      decision,
      outlook: new Outlook(table, by, memory),
      goal: by === player ? asked.goal : undefined,
    };
    const habit = decision.id === 'option' ? option(theirs, true) : own(HABITS, decision.id)?.(theirs);
    const moves = (habit ? [habit.move] : answersTo(table, decision)).map((each) => ({ ...each, by }));
    if (depth > 0 && by === player && moves.length > 1) {
      return Math.max(...moves.slice(0, MOST_ANSWERS).map((each) => playedOut(asked, copyOf(table), each, depth - 1)));
    }
    if (!moves[0]) break;
    makeMove(table, moves[0], decision);
  }
  return judged(asked.outlook, table, asked.goal);
}

/** The mean worth of each move, where `undefined` is to do nothing. All meet the same dice, so that luck does not choose. */
export function tryEach(asked: Trial, moves: (Move | undefined)[]): number[] {
  const { outlook, random } = asked;
  const view = viewOf(outlook);
  const first = Math.floor(random() * 2 ** 30);
  return moves.map((move) =>
    meanWorth(
      SAMPLES,
      (sample) => imagined(outlook, view, first + sample),
      (copy) =>
        playedOut({ ...asked, random: stream(first, 'trial') }, copy, move && { ...move, by: outlook.player }, 1),
    ),
  );
}
