// A goal that is met as the first turn begins, which is most often a bound written the wrong way round.

import { firstTurnOf } from '../core/first-turn';
import type { State } from '../core/game';
import { PlayError } from '../core/source';
import { quoted } from '../core/words';
import type { Finding, Linting } from './linting';

function opening({ scenario }: Linting): State | undefined {
  try {
    return firstTurnOf(scenario, scenario.seed).state;
  } catch (thrown) {
    // Other answers to the questions of set-up may not fail.
    if (thrown instanceof PlayError) return undefined;
    throw thrown;
  }
}

export function endsAtOnce(linting: Linting): Finding[] {
  const { content, root, wrote } = linting;
  if (!root.goals && !root.given) return [];
  const state = opening(linting);
  if (!state || state.outcome === 'playing') return [];
  const goal = content.goals?.[state.reason];
  const key = goal && ['if', 'when', 'outcome'].find((each) => wrote(goal, each));
  if (!goal || (!key && !root.given)) return [];
  return [
    {
      code: 'ends-at-once',
      message: `With this seed, ${quoted(state.reason)} ends the game before anyone has moved. Change that goal, or how the game starts.`,
      at: key ? [goal, key, 'key'] : [root, 'given', 'key'],
      dependsOnTable: true,
    },
  ];
}
