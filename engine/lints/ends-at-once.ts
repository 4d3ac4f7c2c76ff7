// A goal that is met as the first turn begins, which is most often a bound written the wrong way round.

import { isBasePack } from '../content/files';
import { originOfEntry } from '../content/origins';
import { firstTurnOf } from '../core/first-turn';
import type { Scenario } from '../core/game';
import { PlayError } from '../core/source';
import { quoted } from '../core/words';
import type { Finding, Linting } from './linting';

/** The keys by which a file could bring such a goal, or meet one. Any other file is spared the set-up. */
const CAUSES = ['goals', 'given', 'packs', 'variants', 'modes'];

export function endingAtOnce(scenario: Scenario, replyAt: 0 | -1): string | undefined {
  try {
    const { outcome, reason } = firstTurnOf(scenario, scenario.seed, replyAt).state;
    return outcome === 'playing' ? undefined : reason;
  } catch (thrown) {
    // Other answers to the questions of set-up may not fail.
    if (thrown instanceof PlayError) return undefined;
    throw thrown;
  }
}

function blameFor({ root, scenario, wrote }: Linting, goal: object): Finding['at'] | undefined {
  const keys = ['if', 'when', 'outcome'];
  const key = keys.find((each) => wrote(goal, each));
  if (key) return [goal, key, 'key'];
  const isBundled = keys.every((each) => !(each in goal) || isBasePack(originOfEntry(goal, each)?.page.file));
  const isGiven = isBundled || (root.given !== undefined && endingAtOnce({ ...scenario, given: [] }, 0) === undefined);
  const cause = isGiven ? 'given' : 'packs';
  return root[cause] ? [root, cause, 'key'] : undefined;
}

export function endsAtOnce(linting: Linting): Finding[] {
  const { content, root, scenario } = linting;
  const reason = CAUSES.some((key) => root[key]) && endingAtOnce(scenario, 0);
  // An ending that hangs on an answer in set-up is the players' choice.
  if (!reason || endingAtOnce(scenario, -1) !== reason) return [];
  const goal = content.goals?.[reason];
  const at = goal && blameFor(linting, goal);
  if (!at) return [];
  const message = `With this seed, ${quoted(reason)} ends the game before anyone has moved. Change that goal, or how the game starts.`;
  return [{ code: 'ends-at-once', message, at, dependsOnTable: true }];
}
