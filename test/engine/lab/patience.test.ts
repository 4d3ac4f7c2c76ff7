import { expect, test } from 'vitest';
import { GAMES } from '../../../engine/games';
import { usualSkillOf } from '../../../engine/lab/bots/bots';
import { playOut } from '../../../engine/lab/bots/play-out';
import { scenarioOf } from '../../support/files';
import { BAD_ROLL } from '../../support/lab';

function playedBy(content, steps) {
  const scenario = scenarioOf(content);
  return playOut(scenario, 1, usualSkillOf(scenario), { steps });
}

test('an offer that renews itself is taken 20 times, and is no loop', () => {
  const again = [{ 'gain-credits': 500 }, { place: { card: 'scam', in: 'decks.scams' } }, { draw: { deck: 'scams' } }];
  const steps = [];
  const { fault } = playedBy(
    {
      game: 'smugglers',
      players: 2,
      decks: { scams: {} },
      cards: { scam: { deck: 'scams', effect: [{ may: again }] } },
      abilities: [{ when: 'turn-start', uses: 'once-a-game', effect: [{ draw: { deck: 'scams' } }] }],
    },
    steps,
  );
  const first = steps.findIndex(({ question }) => question === 'may');
  expect([fault, steps.indexOf('decline', first) - first]).toEqual([undefined, 20]);
});

test.each([...GAMES.keys()])('the bot of %s uses an ability that fails, so that the lab reports it', (game) => {
  const powers = { jam: { abilities: [{ when: 'activated', effect: BAD_ROLL.effect }] } };
  expect(playedBy({ game, powers }).fault?.message).toContain('The queued roll 9');
});
