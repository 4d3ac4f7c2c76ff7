// What a scenario's goals ask of a bot, beyond the usual game or instead of it.

import type { Condition } from '../../../effects/language';
import type { Goal, Program } from '../../../effects/program';
import { wordsOf } from '../../../effects/scope';
import { EVERY_TURN, namesIn } from '../../../lab/bots/naming';
import { placingsFor } from '../../../lab/bots/winners';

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

/** The same condition, in which who rules or controls a planet also shows how many flags short they are. */
function byFlags(condition: Condition): Condition {
  const { all, any, fact = '', is } = condition;
  if (all) return { all: all.map(byFlags) };
  if (any) return { any: any.map(byFlags) };
  const [, ruled, planet = ruled] = /^ruler\.([\w-]+)$|^([\w-]+)\.controller$/.exec(fact) ?? [];
  if (planet === undefined || typeof is !== 'string' || is === 'none') return condition;
  const above = { fact: `flags.${planet}.${planet}`, plus: ruled ? { rule: 'ruling-lead', plus: -1 } : 0 };
  return { any: [condition, { all: [condition, { fact: `flags.${planet}.${is}`, above }] }] };
}

export function goalsToChase({ goals }: Program, players: string[]): Goal[] {
  const own = goals.filter((goal) => !isUsual(goal) && !isDeadline(goal));
  // Where a goal has still to be won, vying for a place among its winners would only lose it for all.
  const placings = goals.filter(isDeadline).flatMap((goal) => placingsFor(goal, players));
  return [...own, ...placings].map((goal) => ({ ...goal, if: goal.if && byFlags(goal.if) }));
}

/** The moments that come whether or not any coordinate card is drawn. */
const OF_FLYING = [...EVERY_TURN, 'setup', 'rest', 'land', 'rest-here', 'touch', 'warp', 'attack'];

/** The same for facts, beside a scenario's own counters and tokens. */
const FLYING_FACTS =
  /^(round|turn-number|pirates|bases|event|die)\b|\.(at|landed|shields|weapons|fuel|actions|pilots)$/;

/** Whether a counter or a token is changed only by abilities that need nothing of the usual game. */
function standsApart(program: Program, id: string, seen: string[]): boolean {
  if (seen.includes(id)) return true;
  const names = (node: unknown): boolean => namesIn(node).some(({ words }) => words.includes(id));
  if ([...program.cards.values()].some(({ effect }) => names(effect))) return false;
  return program.abilities.every((number) => {
    const { when = '', if: condition, cost, effect } = program.ability(number);
    if (!names(effect)) return true;
    if (program.line(number).piece.kind === 'card' || ![...OF_FLYING, 'activated'].includes(when)) return false;
    const prices = Object.keys(cost ?? {}).map((key) => ({ fact: `you.${key}` }));
    return isApart(program, [condition, cost, prices, effect], [...seen, id]);
  });
}

/** Whether all that a condition or an effect reads is the time, places, pirates, a ship's stocks, and what stands apart. */
function isApart(program: Program, node: unknown, seen: string[] = []): boolean {
  if (typeof node !== 'object' || node === null) return true;
  const { fact, token, card } = node as Record<string, unknown>;
  const name = fact ?? token;
  if (card !== undefined) return false;
  if (typeof name === 'string') {
    const own = wordsOf(name).find((word) => program.counters.has(word) || program.tokens.has(word));
    if (own === undefined ? fact !== undefined && !FLYING_FACTS.test(name) : !standsApart(program, own, seen))
      return false;
  }
  return Object.values(node).every((each) => isApart(program, each, seen));
}

/** They are worth their risks unless the game is plainly decided in other ways alone. */
export function needsCrystals(program: Program): boolean {
  const isOtherWay = ({ outcome, when, if: condition, winners }: Goal): boolean =>
    outcome === 'won'
      ? (when === undefined || OF_FLYING.includes(when)) && isApart(program, [condition, winners])
      : condition?.fact === 'stage' || isApart(program, condition);
  return !program.goals.some(({ outcome }) => outcome === 'won') || !program.goals.every(isOtherWay);
}
