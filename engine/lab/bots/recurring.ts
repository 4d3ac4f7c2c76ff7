// What an ability that fires every turn or round does each time, by a trial on the sample table.

import { sum } from '../../core/data';
import type { Program } from '../../effects/program';
import type { EffectTable } from '../../effects/vocabulary';
import { type Judge, using } from './counters';
import { EVERY_TURN, readsEvent } from './naming';

/** By number, the gain of each ability that showed any. */
export type Recurring = ReadonlyMap<number, number>;

/** Those that an effect grants, or that a piece of these kinds has. */
export function recurringIn(program: Program, kinds: readonly string[]): number[] {
  return program.abilities.filter((number) => {
    const ability = program.ability(number);
    const { piece } = program.line(number);
    const gained = kinds.includes(piece.kind) || !piece.abilities.includes(number);
    return gained && EVERY_TURN.includes(ability.when ?? '') && !readsEvent(ability);
  });
}

export function recurringOn<T extends EffectTable>(
  sample: T,
  player: string,
  { gainOf, trifle }: Judge<T>,
  kinds: readonly string[] = ['card'],
): Recurring {
  const { program } = sample.scenario;
  const gains = new Map<number, number>();
  for (const number of recurringIn(program, kinds)) {
    const ability = program.ability(number);
    const gain = gainOf(sample, using(player, ability));
    if (gain > trifle || (gain < -trifle && !ability.optional)) gains.set(number, gain);
  }
  return gains;
}

/** Of some abilities, in one turn. Undefined if none showed anything. */
export function incomeOf(recurring: Recurring, abilities: readonly number[]): number | undefined {
  const gains = abilities.flatMap((number) => recurring.get(number) ?? []);
  return gains.length === 0 ? undefined : sum(gains);
}
