// Which moves may roll a die. Only those pay for the copy of the table that trying each face takes.

import type { Move } from '../../../core/moves';
import { topStep } from '../../../core/run';
import type { Program } from '../../../effects/program';
import type { SpaceTable } from '../state';

/** The content that rolls dice. */
export interface Rollers {
  /** The cards and abilities that a move can name. */
  ids: Set<string>;
  /** One of them fires by itself, so any move may set it off. */
  triggered: boolean;
}

export function rollersIn(program: Program): Rollers {
  const cards = [...program.cards.values()].filter(({ verbs }) => verbs.has('roll'));
  const abilities = program.abilities.filter((number) => program.line(number).piece.verbs.has('roll'));
  return {
    ids: new Set([...cards.map(({ id }) => id), ...abilities.map((number) => program.title(number).id)]),
    triggered: abilities.some((number) => program.ability(number).when !== 'activated'),
  };
}

export function mayRoll(table: SpaceTable, { ids, triggered }: Rollers, { name, arg }: Move): boolean {
  if (triggered) return true;
  if (name === 'play' || name === 'use') return ids.has(arg as string);
  const asking = topStep(table)?.cause;
  return asking !== undefined && table.scenario.program.line(asking).piece.verbs.has('roll');
}
