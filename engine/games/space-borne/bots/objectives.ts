// What a scenario's goals ask of a bot, beyond the usual game or instead of it.

import { isMapping } from '../../../core/data';
import type { Condition } from '../../../effects/language';
import type { Goal, Program } from '../../../effects/program';
import { wordsOf } from '../../../effects/scope';
import { EVERY_TURN, namesIn } from '../../../lab/bots/naming';

/** The endings that ordinary play already works towards, or against. */
function isUsual({ if: { fact = '', count } = {} }: Goal): boolean {
  return (
    ['delivered.size', 'stage', 'event.deck', 'event.token'].includes(fact) || (count?.player === 'any' && !count.where)
  );
}

/** No move brings it nearer. */
function isDeadline({ when = '', if: condition }: Goal): boolean {
  return condition ? ['round', 'turn-number'].includes(condition.fact ?? '') : EVERY_TURN.includes(when);
}

export function goalsToChase({ goals }: Program): Goal[] {
  return goals.filter((goal) => !isUsual(goal) && !isDeadline(goal));
}

/** The moments that come whether or not any coordinate card is drawn. */
const OF_FLYING = [...EVERY_TURN, 'setup', 'rest', 'land', 'rest-here', 'touch', 'warp', 'attack'];

/** Whether a counter or a token is left alone by cards, and by all else that comes of the usual game. */
function standsApart(program: Program, id: string): boolean {
  const names = (node: unknown): boolean => namesIn(node).some(({ words }) => words.includes(id));
  if ([...program.cards.values()].some(({ effect }) => names(effect))) return false;
  return program.abilities.every((number) => {
    const { when = '', effect } = program.ability(number);
    const { kind } = program.line(number).piece;
    return !names(effect) || (kind !== 'card' && [...OF_FLYING, 'activated'].includes(when));
  });
}

/** Whether a condition is only about the time, places, pirates, and counters and tokens that stand apart. */
function isApart(program: Program, { all, any, not, at, count, fact = '', ...bounds }: Condition): boolean {
  const parts = all ?? any ?? (not && [not]);
  if (parts) return parts.every((each) => isApart(program, each));
  if (at !== undefined) return true;
  if (Object.values(bounds).some(isMapping)) return false;
  const words = wordsOf(count?.token ?? fact);
  const own = words.find((word) => program.counters.has(word) || program.tokens.has(word));
  if (own !== undefined && !standsApart(program, own)) return false;
  if (count) return count.card === undefined && (!count.where || isApart(program, count.where));
  return own !== undefined || /^(round|turn-number|pirates|bases)\b|\.(at|landed)$/.test(fact);
}

/** They are worth their risks unless the game is plainly won in other ways alone. */
export function needsCrystals(program: Program): boolean {
  const wins = program.goals.filter(({ outcome }) => outcome === 'won');
  const isOtherWay = ({ when, if: condition }: Goal): boolean =>
    (when === undefined || OF_FLYING.includes(when)) && (!condition || isApart(program, condition));
  return wins.length === 0 || !wins.every(isOtherWay);
}
