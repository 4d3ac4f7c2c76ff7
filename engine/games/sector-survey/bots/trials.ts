// Cards, abilities, tokens and questions are judged by trying them on a copy, so a bot needs to know none of them.

import type { Decision } from '../../../core/game';
import { type Move, makeMove } from '../../../core/moves';
import { chance, hashOf, shuffled } from '../../../core/random';
import { pendingDecision, topStep } from '../../../core/run';
import { copyOf, viewFor } from '../../../core/table';
import { copiesIn } from '../../../effects/piles';
import { HIDDEN } from '../../../effects/program';
import { gainByStaying } from '../../../lab/bots/standing-on';
import { worthOfFailure } from '../../../lab/bots/trials';
import { TECHNOLOGY } from '../content';
import type { Deploying } from '../fleet';
import { activeFigure, figuresAt, type SurveyTable } from '../state';
import { almanacOf, unseen } from './almanac';
import type { Temper } from './outlook';
import { bestSite, type Plan, planTurn } from './plan';
import { leadOf } from './standing';
import { worthOfSpots } from './worth';

const WIN = 1000;
/** The answers to one question that are tried, and the moves that one thought may try in all. */
const [MOST_ANSWERS, MOST_TRIALS] = [8, 60];

/** The seat's view, with a guess for everything that is face down. */
export function imagine(table: SurveyTable, { player, seed }: Temper): SurveyTable {
  const view = viewFor(table, player) as SurveyTable;
  const { state, scenario } = view;
  state.seed = hashOf(seed, 'guess', state.turnNumber) >>> 0;
  const resources = shuffled(unseen(view), state.seed, 'resources');
  for (const [index, spot] of Object.keys(state.resources).entries()) {
    if (state.resources[spot] === HIDDEN) state.resources[spot] = resources[index % resources.length] ?? HIDDEN;
  }
  for (const [name, cards] of Object.entries(state.piles)) {
    if (!cards.includes(HIDDEN)) continue;
    const deck = name.startsWith('decks.') ? name.slice('decks.'.length) : TECHNOLOGY;
    const guesses = shuffled(copiesIn(scenario.program, deck), state.seed, name);
    state.piles[name] = cards.flatMap((_, index) => guesses[index % guesses.length] ?? []);
  }
  return view;
}

function worthOfEnding({ state: { outcome, winners } }: SurveyTable, player: string): number | undefined {
  if (outcome === 'playing') return undefined;
  return outcome === 'drawn' ? 0 : winners.includes(player) ? WIN : -WIN;
}

/** The best plan that ends the turn with the piece in use where it stands, if a token pays for that. */
export function planToStay(imagined: SurveyTable, temper: Temper): Plan | undefined {
  const { player } = temper;
  // A token does not answer to the start of a turn, when no piece is in use.
  const gain = gainByStaying(imagined, player, (tried) => worthOfEnding(tried, player) ?? leadOf(tried, player), [
    'turn-end',
  ]);
  if (gain <= 0) return undefined;
  const at = activeFigure(imagined)?.at;
  const plan = planTurn(
    imagined,
    temper,
    imagined.scenario.grid.squares.filter((square) => square !== at),
  );
  return { ...plan, score: plan.score + gain };
}

export function appraise(table: SurveyTable, temper: Temper): number {
  const { player } = temper;
  return (
    worthOfEnding(table, player) ??
    leadOf(table, player) + Math.max(planTurn(table, temper).score, planToStay(table, temper)?.score ?? -WIN)
  );
}

/** The square for a Station, if that is the question. */
function siteFor(table: SurveyTable, temper: Temper, { answers = [] }: Decision): string | undefined {
  const step = topStep(table) as Deploying | undefined;
  return step?.kind === 'deploying' ? bestSite(table, temper, step.piece, answers) : undefined;
}

/** Of many answers, the squares with most at stake. */
function likeliest(table: SurveyTable, { player, seed }: Temper, answers: string[]): string[] {
  if (answers.length <= MOST_ANSWERS) return answers;
  const { spots } = almanacOf(table.scenario);
  const worth = worthOfSpots(table, player);
  const stakes = answers.map((answer) => {
    const enemies = figuresAt(table, answer).filter(({ owner }) => owner !== player).length;
    return {
      answer,
      stake: (worth[spots.indexOf(answer)] ?? 0) + 2 * enemies + chance(seed, table.state.turnNumber, answer),
    };
  });
  return stakes
    .sort((a, b) => b.stake - a.stake)
    .slice(0, MOST_ANSWERS)
    .map(({ answer }) => answer);
}

/** The moves that answer a question, the one that does least first. */
export function repliesTo(table: SurveyTable, temper: Temper, decision: Decision): Move[] {
  const site = siteFor(table, temper, decision);
  if (site !== undefined) return [{ name: 'choose', arg: site }];
  const answers = likeliest(table, temper, decision.answers ?? []).map((arg) => ({ name: 'choose', arg }));
  return [...(decision.decline ? [{ name: 'decline', arg: true }] : []), ...answers];
}

/** One thought's worth of trials. */
export class Trials {
  private left = MOST_TRIALS;

  constructor(
    private readonly temper: Temper,
    /** The cards and abilities that a player could use at a table. */
    private readonly powers: (table: SurveyTable) => Move[],
  ) {}

  /** The value of the table after a move and the best answers to what it asks. The opponent is taken to do least. */
  after(table: SurveyTable, move: Move): number {
    const copy = copyOf(table);
    this.left -= 1;
    try {
      makeMove(copy, move);
    } catch (thrown) {
      return worthOfFailure(thrown);
    }
    const decision = pendingDecision(copy);
    if (!decision || decision.id === 'turn' || this.left <= 0) return appraise(copy, this.temper);
    const [player = ''] = decision.players;
    const replies = repliesTo(copy, { ...this.temper, player }, decision);
    const tried = player === this.temper.player ? [...replies, ...this.powers(copy)] : replies.slice(0, 1);
    return this.best(copy, tried)?.value ?? appraise(copy, this.temper);
  }

  /** The first of the best. */
  best(table: SurveyTable, moves: Move[]): { move: Move; value: number } | undefined {
    let best: { move: Move; value: number } | undefined;
    for (const move of moves) {
      if (best && this.left <= 0) break;
      const value = this.after(table, move);
      if (!best || value > best.value) best = { move, value };
    }
    return best;
  }
}
