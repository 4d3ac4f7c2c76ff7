import { expect, test } from 'vitest';
import { botGames, checkBotsSeeOnlyTheirView } from '../../support/any-game';
import { scenarioOf } from '../../support/files';

const abilities = [{ when: 'turn-end', effect: [{ add: { 'you.score': 1 } }] }];

test.each([
  [
    'smugglers',
    { players: 2, tiles: { hill: { kind: 'landmark', abilities } }, board: { tiles: { 'G-041': 'hill' } } },
  ],
  ['sector-survey', { tokens: { hill: { abilities } }, board: { tokens: { e4: 'hill' } } }],
  ['space-mercenaries', { players: 2, tiles: { hill: { abilities } }, board: { tiles: { b1: 'hill' } } }],
])('the bots of %s hold a hill for a goal', (game, content) => {
  const scenario = scenarioOf({
    game,
    ...content,
    counters: { score: { per: 'player' } },
    goals: { hold: { outcome: 'won', winners: 'you', if: { fact: 'you.score', above: 1 } } },
  });
  expect(botGames(scenario, 10).filter(({ reason }) => reason === 'hold').length).toBeGreaterThan(6);
  checkBotsSeeOnlyTheirView(scenario, 1);
});
