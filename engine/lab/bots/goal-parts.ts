// Which parts of a goal a bot should see to first, and which only once those are done.

import { oncePer } from '../../core/once';
import { holds } from '../../effects/evaluate';
import type { Condition } from '../../effects/language';
import type { Program } from '../../effects/program';
import { wordsOf } from '../../effects/scope';
import { isBoardPiece } from '../../effects/topics';
import type { EffectTable, Scope } from '../../effects/vocabulary';
import { changedBy, EVERY_TURN, namesIn, readsEvent, readsPlace } from './naming';

/** A `place` goes by where a player is. A `task` takes work that may lie elsewhere. The `rest` comes with time, or cannot be told of. */
type Part = 'place' | 'task' | 'rest';

/** The clock, and the counters and tokens that only its running changes. */
const tickingIn = oncePer((program: Program): Set<string> => {
  const ticked: string[] = [];
  const worked = [...program.cards.values()].flatMap(({ effect }) => changedBy(effect));
  for (const number of program.abilities) {
    const ability = program.ability(number);
    const { when = '', if: condition, effect } = ability;
    // No trial can show where one that reads an event pays, so the goal's own place is the best guess.
    const isSure = (!condition && !isBoardPiece(program.line(number).piece)) || readsEvent(ability);
    if (when !== 'setup') (EVERY_TURN.includes(when) && isSure ? ticked : worked).push(...changedBy(effect));
  }
  const isOwn = (word: string): boolean => program.counters.has(word) || program.tokens.has(word);
  return new Set(['round', 'turn-number', ...ticked.filter((word) => isOwn(word) && !worked.includes(word))]);
});

const partsIn = oncePer((_: Program) => new Map<Condition, Part>());

function partOf({ scenario: { program, players } }: EffectTable, condition: Condition): Part {
  const known = partsIn(program).get(condition);
  if (known) return known;
  const comes = namesIn(condition).some(({ words }) => words.some((word) => tickingIn(program).has(word)));
  const other = comes || readsEvent(condition) ? 'rest' : 'task';
  const part = readsPlace(condition, players, program.tokens) ? 'place' : other;
  partsIn(program).set(condition, part);
  return part;
}

export function isOfPlace(table: EffectTable, condition: Condition): boolean {
  return partOf(table, condition) === 'place';
}

/** The owners of the facts `NAME.at` that a condition compares. */
const placedIn = oncePer(function placed({ all, any, fact = '' }: Condition): string[] {
  const [owner = '', last] = wordsOf(fact);
  return (all ?? any)?.flatMap(placed) ?? (last === 'at' ? [owner] : []);
});

/** Whether it needs a token to be brought somewhere. */
export function isHaul({ scenario: { program } }: EffectTable, condition: Condition): boolean {
  return placedIn(condition).some((owner) => program.tokens.has(owner));
}

/** Whether every task is done. Until then being somewhere is no step towards the goal, and a bot would only wait there. */
export function isReady(table: EffectTable, scope: Scope, all: Condition[]): boolean {
  return all.every((each) => partOf(table, each) !== 'task' || holds(table, scope, each));
}
