import { stringify } from 'yaml';
import { playBatch } from '../../engine/lab/counting/batch';
import { reportOf } from '../../engine/lab/findings/findings';
import { planOf } from '../../engine/lab/plan';
import { touchFiles } from '../../engine/lab/version';
import { filesOf } from './files';

export const PATH = '/a.scenario.yaml';

/** Two turns for two players, won by a roll at set-up of `needed` or more. No bot can change that. */
export function diceGame(needed = 4, more = {}) {
  return {
    game: 'space-borne',
    players: 2,
    counters: { luck: { max: 99 } },
    abilities: [{ when: 'setup', effect: ['roll', { add: { luck: { fact: 'die' } } }] }],
    ...more,
    goals: {
      lucky: {
        outcome: 'won',
        if: {
          all: [
            { fact: 'turn-number', above: 2 },
            { fact: 'luck', above: needed - 1 },
          ],
        },
      },
      unlucky: { outcome: 'lost', text: 'Luck ran out.', if: { fact: 'turn-number', above: 2 } },
      ...more.goals,
    },
  };
}

export function diceYaml(needed = 4, more = {}) {
  return stringify(diceGame(needed, more));
}

/** An ability that makes the dice game err on a roll of 6. */
export const BAD_ROLL = { when: 'turn-end', if: { fact: 'luck', is: 6 }, effect: [{ set: { dice: [9] } }, 'roll'] };

/** The first file, with all that it loads. */
export function textsFrom(texts, playtests = []) {
  const [path, files, sources] = [Object.keys(texts)[0], filesOf(texts), {}];
  touchFiles((file) => (sources[file] ??= files(file)), path, playtests);
  return { path, sources };
}

export function planFor(content, request = {}) {
  return planOf({ ...textsFrom({ [PATH]: content }), games: 40, bot: 'random', ...request });
}

export function reportFor(plan) {
  return reportOf(plan, { totals: playBatch(plan, plan.from, plan.to), seconds: 0 });
}
