// The bot: it plays what helps, then makes the best mapping in reach and stands well for the next.

import { sure, tenths } from '../../../core/data';
import type { Decision } from '../../../core/game';
import { type Move, refusalOf } from '../../../core/moves';
import { counted } from '../../../core/words';
import { usableAbilities } from '../../../effects/abilities';
import { canPlay, cardsHeld } from '../../../effects/play';
import type { Square } from '../../../grid/grid';
import type { Bot } from '../../../lab/bots/bot';
import { MOST_USES } from '../../../lab/bots/trials';
import { describeResource, mappingsLeft } from '../mapping';
import { orderFor } from '../orders';
import { moveRange, pathTo, stepsLeft, whyIdle } from '../ranges';
import { activeFigure, type Figure, figuresOf, kindOf, rule, type SurveyTable } from '../state';
import type { Temper } from './outlook';
import { type Plan, planTurn } from './plan';
import { appraise, imagine, planToStay, repliesTo, Trials } from './trials';

export const SKILLS = {
  novice: { overlooks: 0.6, blocks: false },
  expert: { overlooks: 0, blocks: true },
};

/** A card must gain this much, and a token gain or lose that much, to change its mind. */
const [CARD_MARGIN, TOKEN_MARGIN] = [0.01, 0.25];
const MOST_DETOURS = 4;
/** In pegs. No gain short of a win comes near it. */
const DECISIVE = 500;

function moveTo(table: SurveyTable, figure: Figure, square: Square): Move {
  return { name: 'move', arg: orderFor(table, figure, 'to', square) };
}

/** The squares of the tokens that set something off. A plan already counts what the others modify. */
function liveSquares({ scenario: { program }, state }: SurveyTable): Square[] {
  const live = [...program.tokens.values()].filter(({ abilities }) =>
    abilities.some((each) => program.ability(each).effect),
  );
  return live.flatMap(({ id }) => (state.tokens[id] ?? []) as Square[]);
}

/** A plan whose move has been made. */
interface UnderWay {
  to: Square;
  target?: Square;
  mark: string;
}

/** It tells one position from those that a rewind or an effect could bring about. */
function markOf({ state }: SurveyTable, figure: number, at: Square): string {
  return [state.turnNumber, state.now.mappings, state.revealed.length, state.lasting.length, figure, at].join();
}

/** What is left of the turn, where that needs no thought. */
function remainderOf(table: SurveyTable, underWay: UnderWay | undefined): Plan | undefined {
  const figure = activeFigure(table);
  if (!figure) return undefined;
  const isLast = table.state.now.used >= rule(table, 'pieces-per-turn');
  if (isLast && mappingsLeft(table) + stepsLeft(table, figure) === 0) return { score: 0 };
  if (underWay?.mark !== markOf(table, figure.id, figure.at)) return undefined;
  const { to, target } = underWay;
  if (target === undefined) return isLast ? { score: 0 } : undefined;
  const refusal = refusalOf(table, { name: 'map', arg: orderFor(table, figure, 'at', target) });
  return refusal ? undefined : { score: 0, figure, to, target };
}

export class Surveyor implements Bot<SurveyTable> {
  private readonly temper: Temper;
  private reason: (table: SurveyTable) => string = () => 'It has not moved yet.';
  private turn = 0;
  private uses = 0;
  private underWay: UnderWay | undefined;

  constructor(player: string, skill: keyof typeof SKILLS, seed: number) {
    this.temper = { player, seed, ...SKILLS[skill] };
  }

  why(table: SurveyTable): string {
    return this.reason(table);
  }

  choose(table: SurveyTable, decision: Decision): Move {
    if (table.state.turnNumber !== this.turn) [this.turn, this.uses] = [table.state.turnNumber, 0];
    if (decision.id !== 'turn') return this.answer(table, decision);
    const { underWay } = this;
    this.underWay = undefined;
    return this.improve(table) ?? this.follow(table, remainderOf(table, underWay) ?? this.safePlan(table));
  }

  private because(move: Move, reason: string): Move {
    this.reason = () => reason;
    return move;
  }

  private powers(table: SurveyTable): Move[] {
    const { player } = this.temper;
    if (this.uses >= MOST_USES) return [];
    const cards = cardsHeld(table, player).filter((card) => canPlay(table, player, card));
    return [
      ...cards.map(({ id }) => ({ name: 'play', arg: id })),
      ...usableAbilities(table, player).map((number) => ({
        name: 'use',
        arg: table.scenario.program.title(number).id,
      })),
    ];
  }

  private trials(): Trials {
    return new Trials(this.temper, (table) => this.powers(table));
  }

  private answer(table: SurveyTable, decision: Decision): Move {
    const guess = imagine(table, this.temper);
    const replies = repliesTo(guess, this.temper, decision);
    if (decision.id.endsWith('station')) {
      return this.because(sure(replies[0], 'a square'), 'A Station there reaches or covers the most that matters.');
    }
    const { move } = sure(this.trials().best(guess, [...replies, ...this.powers(table)]), 'an answer');
    if (move.name === 'play' || move.name === 'use') this.uses += 1;
    return this.because(move, 'Of the answers that it tried, this leaves it best placed.');
  }

  /** A card, an ability or a visit to a token that leaves it better off than its plan does. */
  private improve(table: SurveyTable): Move | undefined {
    const live = liveSquares(table);
    const visits = (live.length > 0 ? figuresOf(table, this.temper.player) : []).flatMap((figure) => {
      const range = whyIdle(table, figure) ? undefined : moveRange(table, figure);
      return live.filter((square) => range?.get(square)).map((square) => moveTo(table, figure, square));
    });
    const powers = this.powers(table);
    if (powers.length + visits.length === 0) return undefined;
    const guess = imagine(table, this.temper);
    const now = appraise(guess, this.temper);
    const power = this.trials().best(guess, powers);
    if (power && power.value > now + CARD_MARGIN) {
      this.uses += 1;
      const gain = Math.max(0.1, tenths(power.value - now));
      return this.because(
        power.move,
        gain > DECISIVE
          ? 'Tried on a copy of the table, this decides the game.'
          : `Tried on a copy of the table, this gains it the worth of about ${counted(gain, 'peg')}.`,
      );
    }
    const visit = this.trials().best(guess, visits);
    if (!visit || visit.value <= now + TOKEN_MARGIN) return undefined;
    return this.because(visit.move, 'The token there does more for it than anything else in reach.');
  }

  /** Its best plan whose way crosses no token that does it harm, and that leaves none where it pays to stay. */
  private safePlan(table: SurveyTable): Plan {
    const live = liveSquares(table);
    const holder = activeFigure(table);
    const staying = holder && live.includes(holder.at) && planToStay(imagine(table, this.temper), this.temper);
    if (staying && staying.score > planTurn(table, this.temper).score) {
      return { ...staying, figure: table.state.figures.find(({ id }) => id === staying.figure?.id) };
    }
    const avoided: Square[] = [];
    for (;;) {
      const plan = planTurn(table, this.temper, avoided);
      const { figure, to } = plan;
      if (!figure || to === undefined || live.length === 0 || avoided.length === MOST_DETOURS) return plan;
      if (!pathTo(table, moveRange(table, figure), to).some((square) => live.includes(square))) return plan;
      const guess = imagine(table, this.temper);
      if (this.trials().after(guess, moveTo(table, figure, to)) > appraise(guess, this.temper) - TOKEN_MARGIN)
        return plan;
      avoided.push(to);
    }
  }

  private follow(table: SurveyTable, { figure, to, target, blocks }: Plan): Move {
    if (!figure || to === undefined) {
      return this.because({ name: 'end-turn', arg: true }, 'Nothing that is left to do would gain it anything.');
    }
    const { name } = kindOf(table, figure.kind);
    this.reason = (now) => {
      if (target !== undefined)
        return `The best peg in reach is ${describeResource(now, target)} on ${target}, for its ${name}.`;
      return blocks
        ? `Its ${name} covers a resource that the opponent wants.`
        : `From ${to} its ${name} is best placed for the pegs to come.`;
    };
    if (to === figure.at) return { name: 'map', arg: orderFor(table, figure, 'at', sure(target, 'a target')) };
    this.underWay = { to, target, mark: markOf(table, figure.id, to) };
    return moveTo(table, figure, to);
  }
}
