// What the report says of a designer's own goals. A goal that the bots never reach has no ending to show it.

import { isBasePack } from '../../content/files';
import { originOfEntry } from '../../content/origins';
import type { Goal } from '../../effects/program';
import { type Tally, UNCLAIMED } from '../counting/tally';
import { many } from '../figures';
import type { Flag } from '../report';
import { allUnlocked } from '../unlocks';
import type { Version } from '../version';
import { ENOUGH_CHANCES } from './pieces';

/** A bundled goal is still bundled with new words. */
export function ownGoalsOf(version: Version): Goal[] {
  const { content, scenario } = allUnlocked(version);
  const isOwn = (id: string, key: string): boolean => {
    const origin = originOfEntry(content.goals?.[id] ?? {}, key);
    return origin !== undefined && !isBasePack(origin.page.file);
  };
  return scenario.program.goals.filter(({ id }) => ['outcome', 'when', 'if'].some((key) => isOwn(id, key)));
}

/** Only for those that win: a deadline, a danger or a forfeit that never comes is no fault. */
export function flagsOnGoals(version: Version, { games, errors, endings }: Tally): Flag[] {
  if (games - errors < ENOUGH_CHANCES) return [];
  return ownGoalsOf(version)
    .filter(({ outcome, winners }) => outcome === 'won' && winners !== 'each-other')
    .filter(({ id }) => !endings[`won/${id}`] && !endings[`${UNCLAIMED}/${id}`])
    .map(({ id, name, source }) => ({
      kind: 'never-reached',
      piece: { kind: 'goal', id, name, source: source() },
      text: `${name} ended none of ${many(games - errors, 'game')}. That goal may be out of reach, or the bots may not see the way to it.`,
    }));
}
