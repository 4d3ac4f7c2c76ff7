// A game at the start of its first turn, for those who would look at it with nobody to answer the questions of set-up.

import type { Decision, Scenario, Table } from './game';
import { type Move, playOn } from './moves';
import { pendingDecision } from './run';
import { openTable } from './table';

/** Content may ask the same question for ever. */
export const MOST_QUESTIONS = 40;
const MOST_ANSWERS = 12;

/** The one that does least first. */
export function repliesTo({ answers = [], decline, players: [by] }: Decision): Move[] {
  const moves = answers.slice(0, MOST_ANSWERS).map((arg): Move => ({ name: 'choose', arg, by }));
  return decline ? [{ name: 'decline', arg: true, by }, ...moves] : moves;
}

/** Each question of set-up has its first reply or, at -1, its last. */
export function firstTurnOf(scenario: Scenario, seed: number, replyAt: 0 | -1 = 0): Table {
  const table = openTable(scenario, undefined, seed);
  let decision = pendingDecision(table);
  for (let asked = 0; decision && table.state.turnNumber === 0 && asked < MOST_QUESTIONS; asked++) {
    const reply = repliesTo(decision).at(replyAt);
    decision = reply && playOn(table, reply, decision);
  }
  return table;
}
