import { expect, test } from 'vitest';
import { runPlaytests } from '../../../engine/content/playtests';
import { sum } from '../../../engine/core/data';
import { planOf } from '../../../engine/lab/plan';
import { replayOf, saveGame } from '../../../engine/lab/replay';
import { filesOf } from '../../support/files';
import { diceGame, reportFor, textsFrom } from '../../support/lab';

function campaignOn(scenario, request, more = {}) {
  const texts = {
    '/c.campaign.yaml': { scenario: './a.scenario.yaml', players: ['North', 'South'], ...more },
    '/a.scenario.yaml': scenario,
    '/late.pack.yaml': {
      game: 'space-borne',
      cards: { latecomer: { deck: 'bonus', count: 30, effect: [{ repair: 1 }] } },
    },
  };
  return planOf({ ...textsFrom(texts), bot: 'random', ...request });
}

test("the General's opening flags make a runaway leader, and without them there is none", () => {
  const verdictWith = (flags) => {
    const rules = { 'general-home-flags': flags, 'general-away-flags': flags };
    return reportFor(campaignOn(diceGame(1, { variant: 'semi-coop', rules }), { games: 60, length: 3 })).campaign;
  };
  const runaway = verdictWith(2);
  expect(runaway).toMatchObject({ campaigns: 20, verdict: expect.stringMatching(/^A lead feeds itself/) });
  expect(runaway.games.map(({ leaderRate }) => leaderRate !== undefined)).toEqual([false, true, true]);
  expect(sum(runaway.people.map(({ titles }) => titles.value))).toBeCloseTo(1);
  expect(verdictWith(0).verdict).not.toMatch(/feeds itself/);
});

test('stickers, memory and unlocks carry on, and a late game replays through the gate', () => {
  const scenario = diceGame(1, { counters: { luck: { max: 99 }, visits: { per: 'campaign' } } });
  scenario.abilities.push({ when: 'game-end', effect: [{ add: { 'campaign.visits': 1 } }] });
  const unlocks = [{ if: { fact: 'campaign.visits', above: 1 }, packs: ['./late.pack.yaml'] }];
  const plan = campaignOn(scenario, { games: 10, length: 4 }, { unlocks, games: [{ outcome: 'lost' }] });
  const report = reportFor(plan);
  expect([report.games, report.campaign.campaigns, report.campaign.recorded]).toEqual([10, 2, 1]);
  expect(report.pieces.find(({ id }) => id === 'latecomer').example.number % 4).toBeOneOf([3, 0]);
  expect(report.advantages.map(({ title }) => title)).toContain('Sticker');

  const game = replayOf(plan, { number: 8 });
  expect(game.with).toMatchObject({ packs: ['/late.pack.yaml'], legacy: { games: 4, counters: { visits: 3 } } });
  expect(game.with.players.flatMap(({ stickers = [] }) => stickers)).toHaveLength(3);
  const { text } = saveGame(plan, game, '/a.playtest.yaml', { unreadable: 'missing' });
  const files = filesOf({ ...plan.request.sources, '/a.playtest.yaml': text });
  expect(runPlaytests(files, '/a.playtest.yaml')).toMatchObject([{ ok: true }]);
});
