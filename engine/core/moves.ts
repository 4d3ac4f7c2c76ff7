// One source of options serves validation, the view and the bots.
import { has, type Json, own, sure } from './data';
import { endlessTurn, MOST_MOVES_A_TURN } from './endless';
import type { Decision, Game, MoveRule, MoveRules, Refusal, Table } from './game';
import { oncePer } from './once';
import type { Random } from './random';
import { answerDecision, pendingDecision, run } from './run';
import { Anything } from './schema';
import { PlayError } from './source';
import { joined, quoted, titled, unknown, wayOut } from './words';

export interface Move {
  name: string;
  /** `true` for a move that is a bare word. */
  arg: Json;
  by?: string;
  /** The question that a saved answer was meant for. */
  question?: string;
}

export interface Option {
  move: Move & { by: string };
  label(): string;
  /** The argument is still to be filled in. */
  form?: boolean;
  refusal?: Refusal;
}

/** Content that passes a limit while it is merely being considered is not on offer. */
function guarded(refusal: () => Refusal | undefined): Refusal | undefined {
  try {
    return refusal();
  } catch (error) {
    if (error instanceof PlayError) return { why: error.message };
    throw error;
  }
}

const movesOf = oncePer(({ moves }: Game) => Object.entries(moves));

/** The moves that belong to this decision, each with the reason if it is not available. */
export function options(table: Table): Option[] {
  const decision = pendingDecision(table);
  if (!decision) return [];
  const all: Option[] = [];
  for (const [name, rule] of movesOf(table.scenario.game)) {
    if ((rule.during && !rule.during.includes(decision.id)) || rule.absent?.(table)) continue;
    for (const by of rule.during ? decision.players : table.scenario.players) {
      const closed = rule.closed?.(table, by);
      if (closed || !rule.offers) {
        const label = (): string => rule.label(table, by);
        all.push({ move: { name, arg: true, by }, label, form: rule.sample !== undefined, refusal: closed });
        continue;
      }
      for (const arg of rule.offers(table, by)) {
        const label = (): string => rule.label(table, by, arg);
        all.push({
          move: { name, arg: arg as Json, by },
          label,
          refusal: guarded(() => rule.refuse?.(table, by, arg, decision)),
        });
      }
    }
  }
  return all;
}

/** An option as a move that can be made, with any form filled in at random. */
export function filledIn(table: Table, { move }: Option, random: Random): Move {
  const sampled = table.scenario.game.moves[move.name]?.sample?.(table, move.by, random);
  return sampled === undefined ? move : { ...move, arg: sampled as Json };
}

function moveRule(table: Table, name: string): MoveRule<Table, unknown> {
  const { moves } = table.scenario.game;
  const rule = own(moves, name);
  if (!rule) throw new PlayError(unknown('move', name, Object.keys(moves)));
  return rule;
}

function notNow(decision: Decision): Refusal {
  const who = joined(decision.players.map(titled));
  return { why: `The game is waiting for ${who}: ${decision.prompt()}`, rule: decision.rule };
}

export function refusalOf(table: Table, move: Move): Refusal | undefined {
  return refusalAt(table, move, moveRule(table, move.name), pendingDecision(table));
}

function refusalAt(table: Table, move: Move, rule: MoveRule<Table, unknown>, decision?: Decision): Refusal | undefined {
  if (!decision) return { why: 'The game is over.' };
  if (!move.by && decision.players.length > 1 && !rule.forAll)
    return { why: 'Several players are deciding. Name one with `by`.' };
  const player = move.by ?? sure(decision.players[0], 'who decides');
  if (!has(table.scenario.players, player)) throw new PlayError(unknown('player', player, table.scenario.players));
  if (move.question !== undefined && move.question !== decision.id) {
    return {
      why: `That answers ${quoted(move.question)}, but the question is ${quoted(decision.id)}: ${decision.prompt()}`,
    };
  }
  const absent = rule.absent?.(table);
  if (absent) return absent;
  if (rule.during && !(has(rule.during, decision.id) && has(decision.players, player))) return notNow(decision);
  return rule.closed?.(table, player) ?? rule.refuse?.(table, player, move.arg, decision);
}

function applyMove(table: Table, move: Move, pending: Decision | undefined): unknown {
  const rule = moveRule(table, move.name);
  const refusal = refusalAt(table, move, rule, pending);
  if (refusal) throw new PlayError(refusal.why, { code: 'refused', rule: refusal.rule });
  const decision = sure(pending, 'the decision');
  return rule.apply(table, move.by ?? sure(decision.players[0], 'who decides'), move.arg, decision);
}

/** Makes a move and runs on to the next decision. Returns the move as a save should hold it. */
export function makeMove(table: Table, move: Move, pending: Decision | undefined = pendingDecision(table)): Move {
  const { turn } = table.state;
  const recorded = applyMove(table, move, pending) as Json | undefined;
  run(table);
  const { id, players } = sure(pending, 'the decision');
  const player = move.by ?? players[0];
  const made: Move = { name: move.name, arg: recorded ?? move.arg };
  if (players.length > 1 || players[0] !== player || player !== turn) made.by = player;
  if (move.name === 'choose') made.question = id;
  return made;
}

/** `makeMove` for those who keep no record. Returns the next decision, which can be dear to work out again. */
export function playOn(
  table: Table,
  move: Move,
  pending: Decision | undefined = pendingDecision(table),
): Decision | undefined {
  applyMove(table, move, pending);
  return run(table);
}

function asked(table: Table, player: string): Decision | undefined {
  const decision = pendingDecision(table);
  return decision?.players.includes(player) ? decision : undefined;
}

/** YAML 1.1 tools save `yes` as `true`, and a place may be named by its tile. */
function answerId(table: Table, decision: Decision, answer: unknown): string {
  if (answer === true) return 'yes';
  const settled = decision.about && table.scenario.game.identify?.(table, decision.about, String(answer));
  return String(settled ?? answer);
}

/** All the answers share one move's budget of effect steps. */
function declineAll(table: Table): void {
  const { turnNumber } = table.state;
  const spent = { effectSteps: 0, looks: 0 };
  let decision = pendingDecision(table);
  for (let moves = 0; decision && table.state.turnNumber === turnNumber; moves++) {
    const { players, decline, answers } = decision;
    if (!decline && !answers) return;
    if (moves === MOST_MOVES_A_TURN) throw endlessTurn(table, decision);
    table.spent = spent;
    answerDecision(table, sure(players[0], 'who decides'), decline ? undefined : answers?.[0]);
    decision = run(table);
  }
}

export const questionMoves: MoveRules<Table> = {
  choose: {
    description: 'Answers the pending question.',
    schema: Anything('The id of an answer.'),
    offers: (table, player) => asked(table, player)?.answers ?? [],
    label: (table, player, answer) => asked(table, player)?.label?.(String(answer)) ?? titled(String(answer)),
    refuse(table, player, answer, decision): Refusal | undefined {
      if (!decision.answers || !decision.players.includes(player)) return notNow(decision);
      if (decision.answers.includes(answerId(table, decision, answer))) return undefined;
      const hint = wayOut(String(answer), decision.answers);
      return { why: `${quoted(answer)} is not an answer to: ${decision.prompt()} ${hint}`, rule: decision.rule };
    },
    apply: (table, player, answer, decision) => answerDecision(table, player, answerId(table, decision, answer)),
  },
  decline: {
    description: 'Says no to the pending question, or lets a chance pass.',
    offers: (table, player) => (asked(table, player)?.decline ? [true] : []),
    label: (table, player) => asked(table, player)?.decline ?? 'Decline',
    refuse: (_table, player, _, decision) =>
      decision.decline && decision.players.includes(player) ? undefined : notNow(decision),
    apply: (table, player) => answerDecision(table, player, undefined),
  },
  'decline-all': {
    description:
      'For playtests. Declines each question of this turn, or else takes its first answer, until none is waiting. It fails if they never stop.',
    offers: () => [],
    forAll: true,
    label: () => 'Decline all',
    apply: declineAll,
  },
};
