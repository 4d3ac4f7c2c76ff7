import { expect, test } from 'vitest';
import { range } from '../../../engine/core/data';
import { makeMove } from '../../../engine/core/moves';
import { pendingDecision } from '../../../engine/core/run';
import { PlayError } from '../../../engine/core/source';
import { copyOf, openTable } from '../../../engine/core/table';
import { GAMES } from '../../../engine/games';
import { asMade } from '../../../engine/lab/bots/bot';
import { botFor, usualSkillOf } from '../../../engine/lab/bots/bots';
import { playOut } from '../../../engine/lab/bots/play-out';
import { worthOfFailure } from '../../../engine/lab/bots/trials';
import { planOf } from '../../../engine/lab/plan';
import { scenarioOf } from '../../support/files';
import { BAD_ROLL, PATH, reportFor, textsFrom } from '../../support/lab';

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

const SCAM = [{ 'gain-credits': 500 }, { repair: 1 }, { damage: 1 }];
const HURT = { when: 'turn-start', uses: 'once-a-game', effect: [{ damage: 1 }] };

test.each([
  [
    'a power',
    {
      powers: { scam: { abilities: [{ when: 'damage', effect: [{ say: 'Psst.' }, { may: SCAM }] }] } },
      abilities: [HURT],
    },
    'power',
  ],
  ['the scenario', { abilities: [HURT, { when: 'damage', effect: [{ may: SCAM }] }] }, 'scenario'],
])('%s that wearies a bot is flagged', (_, content, kind) => {
  const texts = textsFrom({
    [PATH]: { game: 'smugglers', players: 2, packs: ['./b.pack.yaml'], ...content },
    '/b.pack.yaml': { game: 'smugglers', abilities: [{ when: 'damage', effect: [{ say: 'Ouch.' }] }] },
  });
  const { flags } = reportFor(planOf({ ...texts, games: 1 }));
  expect(flags).toMatchObject([{ kind: 'unlimited', piece: { kind, source: { file: PATH } } }]);
});

test('a bot is not wearied by a question that the playtester rewinds to again and again', () => {
  const scenario = scenarioOf({
    game: 'smugglers',
    players: 2,
    abilities: [{ when: 'turn-start', effect: [{ may: [{ 'gain-credits': 500 }, { damage: 1 }, { repair: 1 }] }] }],
  });
  const start = openTable(scenario);
  const bot = botFor(scenario, start.state.turn, 'smuggler', 1);
  const answers = range(30).map(() => {
    const table = copyOf(start);
    const move = asMade(bot, table, bot.choose(table, pendingDecision(table)));
    makeMove(table, move);
    bot.choose(table, pendingDecision(table));
    return move.name;
  });
  expect(new Set(answers)).toEqual(new Set(['choose']));
});

test('a trial that is refused is the worst, and one that breaks the game the best', () => {
  const worths = ['refused', 'limit'].map((code) => worthOfFailure(new PlayError('No.', { code })));
  expect(worths).toEqual([Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY]);
});

test('an offer that is let pass after each of many moves wearies no bot', () => {
  const scenario = scenarioOf({
    players: 2,
    rules: { 'turn-limit': 4, 'flick-seconds': 1, 'recon-limit': 20 },
    abilities: [{ when: 'rest', effect: [{ may: [{ damage: 9 }] }] }],
  });
  const [steps, wearied] = [[], []];
  const witness = { happened: () => undefined, used: () => undefined, wearied: (cause) => wearied.push(cause) };
  playOut(scenario, 1, 'average', { steps, witness });
  const turns = JSON.stringify(steps).split('end-turn');
  expect(Math.max(...turns.map((turn) => turn.split('decline').length - 1))).toBeGreaterThan(20);
  expect(wearied).toEqual([]);
});
