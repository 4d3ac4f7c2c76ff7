// Judging a move by making it on copies of the table. This is how the bot uses content that it has never seen.

import { dotted } from '../../../core/dotted';
import type { Decision } from '../../../core/game';
import { type Move, makeMove, options } from '../../../core/moves';
import type { Random } from '../../../core/random';
import { pendingDecision } from '../../../core/run';
import { copyOf, viewFor } from '../../../core/table';
import { isCardMove, meanWorth } from '../../../lab/bots/trials';
import { OWN_TURN } from '../destiny';
import type { SmugglersTable } from '../state';
import { imagined, imaginedBy } from './imagine';
import { bestHere, bestVenture } from './ventures';
import { leadOf, worthOfEnding } from './worth';

/** Copies on which a move that meets chance is made. */
const SAMPLES = 12;
/** A trial stops after this many further questions. */
const MOST_QUESTIONS = 12;
/** How many questions deep each of its own answers is tried, before it takes the first that comes. */
const DEPTH = 1;
const MOST_ANSWERS = 12;

type Judge = (table: SmugglersTable) => number;

/** How good a position is: its own standing against its rivals', and what its next venture brings. */
function outlook(table: SmugglersTable, player: string): number {
  const { turn, now } = table.state;
  const ended = worthOfEnding(table, player);
  if (ended !== undefined) return ended;
  const landed = turn === player && now.phase === 'planet' && !now.over;
  return ((landed ? bestHere : bestVenture)(table, player)?.rate ?? 0) + leadOf(table, player);
}

/** What trials are set against. They are made on imagined tables, which leave out the cards in hidden hands. */
export function untried(table: SmugglersTable, player: string): number {
  return outlook(imaginedBy(table, player), player);
}

/** The cards and abilities that a player could use now. */
export function cardMoves(table: SmugglersTable, player: string): Move[] {
  return options(table)
    .filter(({ move, refusal }) => !refusal && move.by === player && isCardMove(move))
    .map(({ move: { name, arg } }) => ({ name, arg }));
}

/** A question with no answers of its own is a chance to use a card or an ability. */
export function answersTo(table: SmugglersTable, { answers, decline, players: [player = ''] }: Decision): Move[] {
  const moves = answers?.map((arg): Move => ({ name: 'choose', arg })) ?? cardMoves(table, player);
  return decline ? [...moves, { name: 'decline', arg: true }] : moves;
}

/** Content's questions, whose first answer is no better than any other. */
const OPEN_QUESTIONS = ['choose', 'pick', 'may', 'pay', 'ability', 'window'];

/** The first answer to each of the game's own questions is the bold one: fight, take, go on. */
function playedOut(table: SmugglersTable, move: Move, depth: number, judge: Judge): number {
  makeMove(table, move);
  for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
    const decision = pendingDecision(table);
    if (!decision || OWN_TURN.includes(decision.id)) break;
    const by = decision.players[0];
    const moves = answersTo(table, decision).map((answer) => ({ ...answer, by }));
    if (depth > 0 && by === move.by && moves.length > 1 && OPEN_QUESTIONS.includes(decision.id)) {
      return Math.max(...moves.slice(0, MOST_ANSWERS).map((each) => playedOut(copyOf(table), each, depth - 1, judge)));
    }
    if (!moves[0]) break;
    makeMove(table, moves[0], decision);
  }
  return judge(table);
}

/** Many rolls of the dice come to the same few positions, and each is weighed once. */
function judgeFor(player: string): Judge {
  const known = new Map<string, number>();
  return (table) => {
    const { ships, now, turn, slots, lasting, counters, tokens, piles, winners } = table.state;
    const hands = table.scenario.players.map((each) => piles[dotted(each, 'hand')]?.length);
    const key = JSON.stringify([ships, now, turn, slots, lasting, counters, tokens, hands, winners]);
    if (!known.has(key)) known.set(key, outlook(table, player));
    return known.get(key) as number;
  };
}

/** The average outlook after each move. All meet the same dice, so that luck does not choose between them. */
export function tryEach(table: SmugglersTable, player: string, moves: Move[], random: Random): number[] {
  const view = viewFor(table, player) as SmugglersTable;
  Object.assign(view.state, { rolls: [], streams: {} });
  const first = Math.floor(random() * 2 ** 30);
  const judge = judgeFor(player);
  return moves.map((move) =>
    meanWorth(
      SAMPLES,
      (sample) => imagined(view, first + sample),
      (copy) => playedOut(copy, { ...move, by: player }, DEPTH, judge),
    ),
  );
}
