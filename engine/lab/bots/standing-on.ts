// What a tile or a token does for whoever stays on it as the turn passes, such as a point for holding a hill.

import { scheduleTrigger } from '../../effects/abilities';
import { boardAbilities, type Held } from '../../effects/holders';
import type { Topic } from '../../effects/topics';
import type { EffectScenario, EffectTable } from '../../effects/vocabulary';
import { needsNoEvent } from './naming';
import { gainOn } from './sample';

const AS_TURNS_PASS = ['turn-end', 'turn-start'];

function topicsOf({ program, vocabulary }: EffectScenario, moments: string[]): Topic[] {
  return moments.map((moment) => program.topics.moment(moment, vocabulary).when).filter(({ onBoard }) => onBoard);
}

/** Whether any piece of the board does so. Mostly none does. */
export function staysCount(scenario: EffectScenario): boolean {
  return topicsOf(scenario, AS_TURNS_PASS).length > 0;
}

/** By a trial, for a player where they are. The table is left as it is. */
export function gainByStaying<T extends EffectTable>(
  imagined: T,
  player: string,
  worth: (table: T) => number,
  moments: string[] = AS_TURNS_PASS,
): number {
  const { program, vocabulary } = imagined.scenario;
  const due = topicsOf(imagined.scenario, moments)
    .flatMap((topic): readonly Held[] => boardAbilities(vocabulary.board.piecesUnder(imagined, player), player, topic))
    .filter(({ number }) => needsNoEvent(program.ability(number)));
  if (due.length === 0) return 0;
  return gainOn(imagined, player, worth, (tried) => {
    for (const { number, scope } of due) scheduleTrigger(tried, number, scope);
  });
}
